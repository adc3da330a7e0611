"""Colours and measures. Everything is designed at 1600 x 900 and scaled as a whole."""

from dataclasses import dataclass, replace

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor

from festival_desktop.engine.language import END_ISOLATE, ISOLATE, isolated
from festival_desktop.storage.party import Party

WIDTH, HEIGHT = 1600, 900
SMALLEST_TEXT = 17
"""13.6 px in a 1280 x 720 window."""
SMALLEST_TARGET = 40
"""32 px in a 1280 x 720 window."""

BAR_HEIGHT = 48
SHELF_TOP = 700
SEATS = QRectF(16, 60, 236, 628)
JOURNAL = QRectF(1356, 60, 228, 628)

NIGHT = "#17122e"
PANEL = "#271f47"
RAISED = "#3a2f63"
HAIRLINE = "#24fff4de"
CREAM = "#fff4de"
PAPER = (CREAM, "#f8e7c4")
SAND = "#f0ddb6"
INK = "#2a1b33"
SOFT_INK = "#63506a"
ACCENT = "#a8322d"
MUTED = "#cfc3e3"
GOLD = "#ffc15a"
EMBER = "#e8603c"
PINK = "#e878b0"
WOOD = "#b57a48"
DARK_WOOD = "#7a4a2e"
DRAWN_SEAT_COLOUR = "#ff7a52"
"""The colour in a drawing that stands for its seat's."""
FIREFLY = "#d9ff70"
"""Reserved for what can be chosen now."""


@dataclass(frozen=True, slots=True)
class SeatStyle:
    """How a seat is shown. The symbol always goes with the colour, so that colour is never the only cue."""

    name: str
    colour: str
    symbol: str
    avatar: str = ""
    second: str = ""
    """A further letter, where another seat has the same initial."""

    @property
    def initial(self) -> str:
        """The first letter of the name, or for a name like "Player 2", its number."""
        name = self.name.strip(ISOLATE + END_ISOLATE)
        last = name.rpartition(" ")[2]
        if len(last) == 1 and last.isdigit():
            return last
        return name[0].upper()[0] + self.second if name[:1].isalnum() else ""


SEAT_COLOURS = {
    "coral": ("#ff7a52", "circle"),
    "sky": ("#5dbbf5", "square"),
    "ivory": ("#f7f0e0", "triangle"),
    "orchid": ("#d873b4", "diamond"),
    "jade": ("#2aa574", "hexagon"),
    "lemon": ("#f2dc4b", "star"),
    "iris": ("#8c83f5", "cross"),
}


def seat_style(name: str, colour: str, avatar: str = "") -> SeatStyle:
    return SeatStyle(name, *SEAT_COLOURS[colour], avatar)


def faded(colour: str, opacity: float) -> str:
    return f"#{round(opacity * 255):02x}{colour[-6:]}"


def mixed(colour: str, other: str, share: float) -> str:
    """`colour` with that share of `other` stirred in."""
    first, second = QColor(colour).rgb(), QColor(other).rgb()
    parts = (round((first >> bit & 255) * (1 - share) + (second >> bit & 255) * share) for bit in (16, 8, 0))
    return "#" + "".join(f"{part:02x}" for part in parts)


def lighter(colour: str, share: float = 0.25) -> str:
    return mixed(colour, "#ffffff", share)


def darker(colour: str, share: float = 0.25) -> str:
    return mixed(colour, NIGHT, share)


def seat_styles(party: Party) -> tuple[SeatStyle, ...]:
    named = list(zip(party.names, party.players, strict=True))
    styles = [seat_style(isolated(name), player.colour, player.avatar) for name, player in named]
    initials, taken = [style.initial for style in styles], set[str]()
    for seat, (name, _) in enumerate(named):
        if initials.count(initials[seat]) > 1:
            rivals = [
                other.lower() for at, (other, _) in enumerate(named) if at != seat and initials[at] == initials[seat]
            ]
            letters = [(at, letter) for at, letter in enumerate(name.lower()) if at and letter.isalnum()]
            telling = [letter for at, letter in letters if all(other[at : at + 1] != letter for other in rivals)]
            free = (
                each
                for each in (*telling, *(each for _, each in letters), str(seat + 1))
                if initials[seat] + each not in taken
            )
            styles[seat] = replace(styles[seat], second=next(free, ""))
            taken.add(initials[seat] + styles[seat].second)
    return tuple(styles)
