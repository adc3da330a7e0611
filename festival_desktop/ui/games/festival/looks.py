"""The pictures of this game's cards and signs."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF

from festival_desktop.engine.language import cached_in_this_language, joined, tr
from festival_desktop.games.festival.cards import CATEGORY_OF, EXOTIC, KINDS, MUSICIANS, POWERS
from festival_desktop.games.festival.pack import Finale, Grandeur, Prize, Symmetry
from festival_desktop.games.festival.rules import wording
from festival_desktop.games.festival.rules.box import FESTIVAL, PREPARATION, Box
from festival_desktop.ui.looks.cards import CardBack, CardFace
from festival_desktop.ui.looks.piece import Look, Sized
from festival_desktop.ui.paint import shapes
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.lettering import BLACK, BOLD, HEADING, text_width
from festival_desktop.ui.paint.shapes import Point
from festival_desktop.ui.paint.theme import CREAM, EMBER, GOLD, INK, NIGHT, SOFT_INK, faded, lighter

CATEGORY_COLOURS = ("#e58a3a", "#3aa9b8", "#d9749e", "#7c86e0")
KIND_COLOURS = (*(CATEGORY_COLOURS[category] for category in CATEGORY_OF), "#e8c23f", "#8fa39a")
KIND_ICONS = (
    *("art/tabor", "art/tambourine", "art/cymbals"),
    *("guitar-acoustic", "art/harp", "art/flute", "violin"),
    *("face-woman", "face-woman-profile", "face-man", "face-man-profile"),
    *("trumpet", "drama-masks"),
)
_PICTURES = dict(zip(KINDS, KIND_ICONS, strict=True)) | {
    "bell": "bell",
    "horn": "bugle",
    "keyboard": "piano",
    "pipe": "saxophone",
}
POWER_COLOUR = "#c9b0f0"
POWER_ICONS = (
    "anchor",
    "caravan",
    "key-variant",
    "chess-knight",
    "gift",
    "playlist-music",
    "fountain-pen-tip",
    "account-voice",
)
DAY_FACES = {PREPARATION: ("#5fae6e", "hammer-wrench"), FESTIVAL: (EMBER, "party-popper")}
"""The colour and icon of each card of the Festival deck."""
_VOICES = range(7, MUSICIANS)
_OF = {
    "percussion": (CATEGORY_COLOURS[0], "art/tabor"),
    "melodic": (CATEGORY_COLOURS[1], "art/harp"),
    "choir": (CATEGORY_COLOURS[2], "face-woman"),
    "exotic": (KIND_COLOURS[EXOTIC], "trumpet"),
    "superset": (CATEGORY_COLOURS[3], "account-group"),
}


@dataclass(frozen=True, slots=True)
class Emblem:
    """How a kind of card is told at a glance. Singers are told apart by their initials."""

    colour: str
    icon: str
    letter: str
    name: str
    art: str


@cached_in_this_language
def emblems(box: Box) -> tuple[Emblem, ...]:
    """By kind."""
    found = []
    for kind, usual in enumerate(KINDS):
        picture = (box.members[kind].picture if kind in box.members else None) or usual
        letter = str(wording.kind_name(box, kind))[:1] if kind in _VOICES else ""
        found.append(
            Emblem(
                KIND_COLOURS[kind], _PICTURES[picture], letter, str(wording.kind_name(box, kind)), f"festival/{picture}"
            )
        )
    return tuple(found)


@cached_in_this_language
def ensemble_card(box: Box, kind: int, width: float = 124, height: float = 146, caption: str = "") -> CardFace:
    """A card too narrow for its name shows its picture alone."""
    name = str(wording.kind_name(box, kind))
    points = box.prices.exotic if kind == EXOTIC else box.prices.card
    caption, name = (text if text_width(text, 17, BOLD) <= width - 6 else "" for text in (caption, name))
    emblem = emblems(box)[kind]
    return CardFace(width, height, emblem.colour, emblem.icon, str(points), caption, name, 1, emblem.letter, emblem.art)


def dragon_art(toll: int) -> str:
    return f"festival/dragon-{min(toll, 3)}"


def power_art(power: int) -> str:
    return f"festival/{POWERS[power]}"


def dragon_card(toll: int) -> CardFace:
    return CardFace(124, 146, EMBER, "fire", "", tr("Dragon"), tr("Lose {count}", count=toll), 1, art=dragon_art(toll))


def palace_card(power: int) -> CardFace:
    return CardFace(
        124, 146, POWER_COLOUR, POWER_ICONS[power], text=str(wording.POWER_NAMES[power]), art=power_art(power)
    )


def day_card(card: int) -> CardFace:
    name, art = (tr("Festival"), "festival") if card == FESTIVAL else (tr("Preparation"), "preparation")
    return CardFace(124, 146, *DAY_FACES[card], text=name, art=f"festival/{art}")


def finale_face(card: Finale) -> tuple[str, str]:
    """Its colour and its icon."""
    if isinstance(card, Grandeur | Symmetry):
        return _OF[card.of]
    if isinstance(card, Prize):
        return (GOLD, "trophy") if card.card == "first-place" else ("#c8c4d8", "medal")
    return "#b08ae0", "crown"


def finale_card(card: Finale, width: float = 138) -> CardFace:
    colour, icon = finale_face(card)
    return CardFace(
        width, 154, colour, icon, str(card.points), str(wording.finale_title(card)), str(wording.finale_text(card)), 2
    )


class Tile(Look):
    """A card in small. One that is `missing` is only an outline."""

    emblem: Emblem
    side: float
    missing: bool = False

    @property
    def size(self) -> Point:
        return self.side, self.side

    @property
    def radius(self) -> float:
        return self.side / 5

    @property
    def spoken(self) -> str:
        return self.emblem.name

    def draw(self, canvas: Canvas) -> None:
        colour, centre = self.emblem.colour, shapes.middle(self.rect)
        with canvas.at((0, 0), opacity=0.3 if self.missing else 1):
            canvas.box(self.rect, lighter(colour, 0.3), self.radius)
            if letter := self.emblem.letter:
                canvas.text(self.rect, letter, max(17, round(self.side * 0.65)), INK, BLACK, "centre")
            else:
                canvas.icon(self.emblem.icon, centre, self.side * 0.84, INK)

    def put(self, canvas: Canvas, left: float, top: float) -> None:
        """Displays have a great many tiles, so each is painted once."""
        with canvas.at((left, top)):
            canvas.stamp(self, self.rect, self.draw)


def tile(box: Box, kind: int, side: float) -> Tile:
    return Tile(emblems(box)[kind], side)


class Sign(Sized):
    """A place's name, and in pictures what it offers: cards to draw, and other icons."""

    name: str
    draws: int
    icons: tuple[str, ...]
    words: str
    closed: bool = False
    says = ("name", "words")

    def draw(self, canvas: Canvas) -> None:
        canvas.raised(self.rect, ("#d9cdb8", "#cbbda4") if self.closed else (CREAM, "#f8e7c4"), 12)
        canvas.text(QRectF(6, 5, self.width - 12, 24), self.name, 20, INK, HEADING, "centre")
        step = 17 if 17 * self.draws + 24 * len(self.icons) + text_width(self.words, 17) + 12 < self.width else 3
        lead = step * self.draws + (17 - step) + 24 * len(self.icons) + 4
        width = min(text_width(self.words, 17) + 1, self.width - 8 - lead)
        x = (self.width - lead - width) / 2
        for _ in range(self.draws):
            canvas.box(QRectF(x, 31, 14, 20), ("#6b3a78", "#241a4e"), 3, GOLD)
            x += step
        x += 17 - step
        for icon in self.icons:
            canvas.icon(icon, (x + 11, 41), 20, SOFT_INK)
            x += 24
        canvas.text(QRectF(x + 4, 30, width, 22), self.words, colour=INK if self.closed else SOFT_INK)


class StageBooth(Look):
    lit: bool

    @property
    def size(self) -> Point:
        return 86, 96

    def draw(self, canvas: Canvas) -> None:
        if self.lit:
            canvas.glow((43, 52), 64, GOLD, 0.7)
        canvas.art("stage", (43, 58), 1, None if self.lit else {"#c23a3a": "#7a3550", "#ffc15a": "#b08a62"})


class Needs(Look):
    """Under some cards of a hand: the one that would finish their set."""

    emblem: Emblem

    @property
    def spoken(self) -> str:
        return joined((tr("Needs"), self.emblem.name), ":")

    @property
    def size(self) -> Point:
        return text_width(tr("Needs"), 17, BOLD) + 48, 30

    def draw(self, canvas: Canvas) -> None:
        canvas.box(self.rect, NIGHT, 10, faded(CREAM, 0.6), 1.5)
        canvas.text(QRectF(10, 0, self.size[0] - 44, 30), tr("Needs"), weight=BOLD)
        Tile(self.emblem, 24).put(canvas, self.size[0] - 29, 3)


def deck_pile(count: int) -> CardBack:
    return CardBack(54, 72, str(count))
