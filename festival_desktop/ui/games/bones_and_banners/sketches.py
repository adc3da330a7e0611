"""The pictures in the pack editor."""

from festival_desktop.engine.pack import PackEntry
from festival_desktop.engine.steps import NOBODY
from festival_desktop.games.bones_and_banners.pack import Basics, CardEntry
from festival_desktop.games.bones_and_banners.pictures import PICTURES
from festival_desktop.games.bones_and_banners.rules.box import Box
from festival_desktop.games.bones_and_banners.terms import ADVISOR, BUILDING, SYMBOLS, UNIT
from festival_desktop.ui.games.bones_and_banners import layout
from festival_desktop.ui.games.bones_and_banners.camps import Camp
from festival_desktop.ui.games.bones_and_banners.cards import Face, Print, drawing_of
from festival_desktop.ui.games.bones_and_banners.looks import KIND_COLOURS, Die
from festival_desktop.ui.looks.piece import Look, Sized
from festival_desktop.ui.looks.tokens import Badge
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.illustration import illustrate
from festival_desktop.ui.paint.theme import CREAM

_SIDE = 28
_ICONS = {
    UNIT: {
        "attack": "sword-cross",
        "defend": "castle",
        "slay": "skull",
        "duel": "fencing",
        "protect": "shield-account",
        "revive": "hand-heart",
        "elusive": "run-fast",
        "piercing": "arrow-projectile",
        "both": "star-plus",
        "against": "dice-5",
        "alone": "account",
        "together": "account-multiple",
        "attacking": "sword-cross",
        "defending": "castle",
        "behind": "trending-down",
        "ahead": "trending-up",
        "initiative": "flag-variant",
        "building": "hammer",
        "duelling": "fencing",
        "retreat": "arrow-u-left-bottom",
        "lose": "skull",
    },
    ADVISOR: {
        "add-banners": "flag-variant-plus",
        "turn-die": "dice-multiple",
        "peek": "eye",
        "expose": "magnify",
        "redirect": "sign-direction",
        "withdraw": "undo-variant",
        "repel": "hand-front-right",
        "draw": "cards",
    },
    BUILDING: {
        "defence": "castle",
        "assault": "sword-cross",
        "rally": "bugle",
        "wild": "star",
        "win-ties": "equal",
        "draw-on-loss": "grave-stone",
    },
}
"""By the kind of card whose colour they have."""


class Thumbnail(Sized):
    picture: str

    def draw(self, canvas: Canvas) -> None:
        illustrate(canvas, self.rect, KIND_COLOURS[UNIT], drawing_of(self.picture), self.picture)


def sketch(entry: PackEntry, box: Box) -> Look | None:
    if isinstance(entry, CardEntry):
        return Face(156, 196, Print.of_entry(entry))
    if isinstance(entry, Basics):
        area, cubes = layout.camp(0), entry.cubes_to_win
        return Camp(area.width(), area.height(), cubes, cubes, ("",) * entry.dice_each, NOBODY, len(box.army))
    return None


def word_picture(word: str) -> Look | None:
    if word in SYMBOLS:
        return Die(SYMBOLS.index(word), _SIDE)
    for kind, icons in _ICONS.items():
        if word in icons:
            return Badge(_SIDE, _SIDE, icons[word], KIND_COLOURS[kind], CREAM)
    return Thumbnail(_SIDE, _SIDE, word) if word in PICTURES else None
