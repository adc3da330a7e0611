"""The game's picture language: traits, arenas, rewards and the symbols that dice have to match."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeAlias

from PySide6.QtCore import QRectF

from festival_desktop.engine.language import joined, tr
from festival_desktop.games.heroes_of_the_reef.pack import Effect
from festival_desktop.games.heroes_of_the_reef.rules import wording
from festival_desktop.games.heroes_of_the_reef.terms import PENALTIES, TRAIT_COLOURS, Deed
from festival_desktop.ui.looks.piece import Sized
from festival_desktop.ui.paint import shapes
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.lettering import BLACK, text_width
from festival_desktop.ui.paint.shapes import Point
from festival_desktop.ui.paint.theme import CREAM, GOLD, INK, NIGHT, SOFT_INK, SeatStyle, lighter

TRAIT_ICONS = ("eye", "fire", "shield-half-full", "infinity")
TRAIT_FILLS = ("#f2b13c", "#f0705a", "#4fb3e8", "#6fd0a0")
ISLAND_ICONS = ("timer-sand", "sail-boat", "store", "clock-outline", "sword-cross")
ARENA_FILLS = ("#9670dc", "#2fb5ae", "#e0963c")
HERO_FILLS = ("#3aa9d8", "#d9a441", "#2a9c94", "#8c9cec")
DIE_FILLS = (CREAM, "#c9393a", "#2468c4")
"""By the rules' colour of a die."""
BLACK_DIE = "#1c1826"
KEPT, REWARD = "bookmark", "gift"
_LOSS = "#c9393a"
SHELL, FRUIT = "art/shell", "art/fruit"

DEED_ICONS: dict[Deed, str] = {
    "fruit": FRUIT,
    "shells": SHELL,
    "charge": "shield-plus",
    "champion": "trophy",
    "stunt": "run-fast",
    "challenge": "cards",
    "study": "card-search",
    "replace": "swap-horizontal-bold",
    "die": "dice-5",
    "refresh": "refresh",
    "upgrade": "arrow-up-bold-box",
    "train": "gauge",
    "marker": "flag-variant",
    "boat": "sail-boat",
    "buy": "cart",
    "trade": "cart",
    "turn": "auto-fix",
    "reroll": "dice-multiple-outline",
    "lose-die": "dice-1-outline",
    "lose-fruit": FRUIT,
    "lose-shells": SHELL,
    "fall": "trophy-broken",
    "roll": "dice-multiple",
    "guard": "shield-check",
    "calm": "weather-windy",
    "discount": "sale",
    "pierce": "spear",
    "salvage": "lifebuoy",
    "style": "sword",
    "spirit": "fire",
    "leap": "clock-fast",
}

Rewards: TypeAlias = tuple[tuple[str, int], ...]
"""Icons, each with how many. A loss is below zero, and is struck through."""


def rewards(effects: Sequence[Effect]) -> Rewards:
    """A die's level is shown by its pips."""
    return tuple(
        (f"dice-{min(effect.n, 4)}", 1)
        if effect.do == "die"
        else (DEED_ICONS[effect.do], -effect.n if effect.do in PENALTIES else effect.n)
        for effect in effects
    )


def draw_rewards(canvas: Canvas, shown: Rewards, centre: Point, size: int, colour: str = INK) -> None:
    figures = max(17, round(size * 0.72))
    leads = [text_width(str(abs(count)), figures, BLACK) + 1 if abs(count) > 1 else 0 for _, count in shown]
    x, y = centre[0] - (sum(leads) + size * len(shown)) / 2, centre[1]
    for (icon, count), lead in zip(shown, leads, strict=True):
        if lead:
            canvas.text(QRectF(x, y - 15, lead, 30), str(abs(count)), figures, colour, BLACK)
        canvas.icon(icon, (x + lead + size / 2, y), size, colour)
        if count < 0:
            canvas.line((x + lead + 2, y + size / 2 - 2), (x + lead + size - 2, y - size / 2 + 2), _LOSS, size / 8)
        x += lead + size


@dataclass(frozen=True, slots=True)
class Spot:
    """A symbol on a card. An armoured one looks like the least die that can hit it."""

    trait: int
    level: int = 1
    trophy: bool = False
    push: bool = False
    covered: bool = False
    by: SeatStyle | None = None
    partner: int = 0
    """1 if it is paired with the next spot, and -1 with the one before."""

    @property
    def spoken(self) -> str:
        return (
            tr("{symbol} paired with the next", symbol=self._name)
            if self.partner > 0 and not self.covered
            else self._name
        )

    @property
    def _name(self) -> str:
        if self.covered:
            return joined((tr("Taken"), self.by.name if self.by else ""), ":")
        trait = str(wording.TRAIT_NAMES[self.trait])
        if self.level > 1:
            return f"{trait} ({wording.A_DIE_OF_LEVEL[self.level - 1]})"
        return tr("Push It: {trait}", trait=trait) if self.push else trait

    def draw(self, canvas: Canvas, centre: Point, size: float) -> None:
        radius, icon = size / 2, TRAIT_ICONS[self.trait]
        if self.covered:
            canvas.disc(centre, radius, NIGHT if self.by else SOFT_INK)
            if self.by:
                canvas.token(self.by, centre, min(14, radius * 0.56))
            else:
                canvas.icon("close-thick", centre, size * 0.6, "#b8a8c0")
            return
        if self.level > 1:
            face = shapes.around(centre, size - 1, size - 1)
            canvas.box(face, BLACK_DIE, size / 5)
            edge = size / 7 if self.level > 2 else 1
            canvas.box(shapes.grown(face, -edge), DIE_FILLS[TRAIT_COLOURS[self.trait]], size / 6)
            canvas.icon(icon, centre, size * 0.62, CREAM)
        elif self.push:
            outline = shapes.ellipse(centre, size - 1.5, size - 1.5)
            canvas.shape(outline, lighter(TRAIT_FILLS[self.trait], 0.75), INK, 1.5, dashed=True)
            canvas.icon(icon, centre, size * 0.62, INK)
        else:
            canvas.disc(centre, radius - 0.5, TRAIT_FILLS[self.trait], NIGHT, 1.3)
            canvas.icon(icon, centre, size * 0.68, INK)
        if self.trophy:
            corner = centre[0] + radius * 0.72, centre[1] - radius * 0.8
            canvas.disc(corner, size * 0.22, GOLD, NIGHT, 1)
            canvas.icon("trophy", corner, size * 0.3, INK)


def _draw_link(canvas: Canvas, centre: Point, size: float) -> None:
    canvas.disc(centre, size / 2, CREAM, NIGHT, 1.3)
    canvas.icon("link-variant", centre, size * 0.8, INK)


def draw_spots(canvas: Canvas, spots: Sequence[Spot], centre: Point, step: float) -> None:
    """A pair lies on a dark band, with a link between its two."""
    joints = [(centre[0] + step * (at + 1 - len(spots) / 2), centre[1]) for at, s in enumerate(spots) if s.partner > 0]
    for joint in joints:
        canvas.box(shapes.around(joint, 2 * step, step + 2), NIGHT, step / 3)
    for at, spot in enumerate(spots):
        spot.draw(
            canvas,
            (centre[0] + step * (at - (len(spots) - 1) / 2), centre[1]),
            step - (step > 22) * 2 - 3 * abs(spot.partner),
        )
    for x, y in joints:
        _draw_link(canvas, (x, y + step * 0.25), step * 0.48)


class Aim(Sized):
    """A symbol in the dice tray, with a tick once the dice match it."""

    spot: Spot
    matched: bool = False

    @property
    def radius(self) -> float:
        return self.width / (2 if self.spot.level == 1 else 5)

    @property
    def spoken(self) -> str:
        return tr("{symbol}, matched", symbol=self.spot.spoken) if self.matched else self.spot.spoken

    def draw(self, canvas: Canvas) -> None:
        centre = shapes.middle(self.rect)
        if partner := self.spot.partner:
            canvas.box(shapes.around((centre[0] + partner * self.width / 2, centre[1]), 16, 14), CREAM, 2)
        canvas.box(shapes.grown(self.rect, 1.5), CREAM, self.radius + 1.5)
        self.spot.draw(canvas, centre, self.width)
        if partner:
            _draw_link(canvas, (centre[0] + partner * (self.width / 2 - 5), self.height - 5), 18)
        if self.matched:
            foot = centre[0], self.height + 3
            canvas.disc(foot, 12, CREAM, NIGHT, 2)
            canvas.icon("check-bold", foot, 17, "#1b7a4a")
