"""The colours and symbols of this game's cards, and its tiles and signs."""

from dataclasses import dataclass
from itertools import zip_longest

from PySide6.QtCore import QRectF

from festival_desktop.engine.language import cached_in_this_language, joined, tr
from festival_desktop.games.festival.cards import CATEGORIES, FEMALE, POWERS, USUAL_MEMBERS
from festival_desktop.games.festival.pack import Ensemble, Face, Grandeur, Member, Part, SetCards, Symmetry
from festival_desktop.games.festival.rules import wording
from festival_desktop.games.festival.rules.box import FESTIVAL, PREPARATION, Box
from festival_desktop.ui.looks.cards import CardBack, draw_narrowed
from festival_desktop.ui.looks.piece import Look, Sized
from festival_desktop.ui.paint import shapes
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.lettering import BLACK, BOLD, HEADING, text_width
from festival_desktop.ui.paint.shapes import Point
from festival_desktop.ui.paint.theme import CREAM, EMBER, GOLD, INK, NIGHT, SAND, SOFT_INK, faded, lighter

CATEGORY_COLOURS = ("#e58a3a", "#3aa9b8", "#d9749e", "#7c86e0")
PICTURE_ICONS = {
    "tabor": "art/tabor",
    "tambourine": "art/tambourine",
    "cymbals": "art/cymbals",
    "lute": "guitar-acoustic",
    "harp": "art/harp",
    "flute": "art/flute",
    "fiddle": "violin",
    "soprano": "face-woman",
    "alto": "face-woman-profile",
    "tenor": "face-man",
    "bass": "face-man-profile",
    "exotic": "trumpet",
    "minstrel": "drama-masks",
    "bell": "bell",
    "horn": "bugle",
    "keyboard": "piano",
    "pipe": "saxophone",
}
_FURTHER_PICTURES = (("bell", "keyboard"), ("horn",), ("soprano", "alto", "soprano"), ("tenor", "bass", "tenor"))
"""By category, for the members beyond the usual ones."""
_EXOTIC_COLOUR, _MINSTREL_COLOUR = "#e8c23f", "#8fa39a"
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
COUNTED = {
    "percussion": (CATEGORY_COLOURS[0], "art/tabor"),
    "melodic": (CATEGORY_COLOURS[1], "art/harp"),
    "choir": (CATEGORY_COLOURS[2], "face-woman"),
    "exotic": (_EXOTIC_COLOUR, "trumpet"),
    "superset": (CATEGORY_COLOURS[3], "account-group"),
}
"""The colour and icon of each thing that a Finale card may count."""
PAYMENTS = {
    "first-place": (GOLD, "trophy"),
    "second-place": ("#c8c4d8", "medal"),
    "points": (GOLD, "star"),
    "grandeur": (SAND, "cards"),
    "prestige": ("#b08ae0", "crown"),
    "symmetry": (SAND, "link-variant"),
}


@dataclass(frozen=True, slots=True)
class Emblem:
    """How a kind of card is told at a glance. Singers are told apart by their initials."""

    colour: str
    icon: str
    letter: str
    name: str
    art: str
    photo: str
    note: str


def photo_of(face: Member | Face | None) -> str:
    return face.photo if face else ""


@cached_in_this_language
def emblems(box: Box) -> tuple[Emblem, ...]:
    """By kind."""
    return *(emblem for entry in box.sets for emblem in set_emblems(entry)), *other_emblems(box.pack.ensemble)


def set_emblems(entry: SetCards) -> list[Emblem]:
    category, names = CATEGORIES.index(entry.category), list(map(str, wording.member_names(entry)))
    usual, found = (*USUAL_MEMBERS[entry.category], *_FURTHER_PICTURES[category]), []
    for at, name in enumerate(names):
        member = entry.members[at] if entry.members else None
        picture, letter = (member and member.picture) or usual[at], _initials(name, names) * (category >= FEMALE)
        found.append(_emblem(CATEGORY_COLOURS[category], picture, letter, name, member))
    return found


def other_emblems(ensemble: Ensemble) -> tuple[Emblem, Emblem]:
    return (
        _emblem(_EXOTIC_COLOUR, "exotic", "", tr("Exotic"), ensemble.exotic_card),
        _emblem(_MINSTREL_COLOUR, "minstrel", "", tr("Minstrel"), ensemble.minstrel_card),
    )


def _emblem(colour: str, picture: str, letter: str, name: str, face: Member | Face | None) -> Emblem:
    return Emblem(
        colour, PICTURE_ICONS[picture], letter, name, f"festival/{picture}", photo_of(face), wording.note_on(face)
    )


def _initials(name: str, names: list[str]) -> str:
    """Its first letter. If another name has that too, also the first in which they differ: Bs and Br."""
    alike = [other for other in names if other != name and other[0] == name[0]]
    own = (letter for letter, *others in zip_longest(name, *alike, fillvalue="") if letter not in others)
    return name[0] + next(own, "") if alike else name[0]


def power_art(power: int) -> str:
    return f"festival/{POWERS[power]}"


def finale_face(part: Part) -> tuple[str, str]:
    """Its colour and its icon."""
    return COUNTED[part.of] if isinstance(part, Grandeur | Symmetry) else PAYMENTS[part.card]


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
            if len(letter := self.emblem.letter) > 1:
                draw_narrowed(canvas, shapes.grown(self.rect, -1), letter, INK, max(17, round(self.side * 0.5)))
            elif letter:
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
