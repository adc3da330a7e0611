"""Festival Desktop: board games to play in a window or from Python.

The names in `__all__` are the public interface; see docs/api.md. They load on first use, and none imports Qt.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from festival_desktop.bots import make_bot
    from festival_desktop.bots.coach.hints import advise
    from festival_desktop.engine.errors import IllegalMove, PackError, SaveError
    from festival_desktop.games import GAMES
    from festival_desktop.match import Match, review

__version__ = "0.2.0"
__all__ = ["GAMES", "IllegalMove", "Match", "PackError", "SaveError", "advise", "make_bot", "review"]

_HOMES = {
    "GAMES": "games",
    "IllegalMove": "engine.errors",
    "Match": "match",
    "PackError": "engine.errors",
    "SaveError": "engine.errors",
    "advise": "bots.coach.hints",
    "make_bot": "bots",
    "review": "match",
}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
