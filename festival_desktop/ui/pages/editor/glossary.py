"""What the editor calls a pack's parts, fields, words and entries."""

from collections.abc import Mapping
from typing import Any

from festival_desktop.engine.game import Game
from festival_desktop.engine.language import capital, tr
from festival_desktop.engine.presenter import presenter_of
from festival_desktop.storage.packs.blanks import NAMES
from festival_desktop.storage.packs.schema import Route
from festival_desktop.storage.packs.text import shortened
from festival_desktop.ui.looks.piece import Look
from festival_desktop.ui.scene.game_table import table_type

_KNOWN_BY = "number", "seats", "quadrant", "category", "between", "die", "card", "trait", "island"
"""The fields that tell entries without a name apart."""


class Glossary:
    def __init__(self, game: Game) -> None:
        self._table = table_type(game)
        self._words = {"note": tr("Note in your own words"), "photo": tr("Photo"), **presenter_of(game).pack_words()}

    def field(self, route: Route) -> str:
        """Of the last key on the route."""
        key = _last_key(route)
        return self._first(f"{route[0]}.{key}", key) or capital(shortened(key).replace("_", " "))

    def word(self, route: Route, word: object) -> str:
        key = _last_key(route)
        return self._first(f"{route[0]}.{key}.{word}", f"{key}.{word}", str(word)) or capital(shortened(str(word)))

    def picture(self, word: object) -> Look | None:
        return self._table.word_picture(word) if isinstance(word, str) else None

    def entry(self, route: Route, values: Any) -> str:
        table: Mapping[str, Any] = values if isinstance(values, dict) else {}
        if name := next((table[key] for key in NAMES if table.get(key)), None):
            return shortened(str(name))
        if len(route) == 1:
            return self.field(route)
        for key in (key for key in _KNOWN_BY if key in table):
            given = table[key] if isinstance(table[key], list) else [table[key]]
            named = " – ".join(self.word((*route, key), each) for each in given[:2])
            return tr("{label}: {value}", label=self.field((*route, key)), value=named) if named.isdigit() else named
        return tr("No. {number}", number=int(route[1]) + 1)

    def _first(self, *keys: str) -> str:
        return next((capital(str(self._words[key])) for key in keys if key in self._words), "")


def _last_key(route: Route) -> str:
    return next(step for step in reversed(route) if isinstance(step, str))
