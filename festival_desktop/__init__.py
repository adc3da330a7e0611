"""Festival Desktop: board games to play in a window or from Python.

The names in `__all__` are the public interface; see docs/api.md. None of them imports Qt.
"""

from festival_desktop.bots import make_bot
from festival_desktop.engine.errors import IllegalMove, PackError, SaveError
from festival_desktop.games import GAMES
from festival_desktop.match import Match

__version__ = "0.2.0"
__all__ = ["GAMES", "IllegalMove", "Match", "PackError", "SaveError", "make_bot"]
