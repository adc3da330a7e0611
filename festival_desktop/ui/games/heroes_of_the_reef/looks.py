"""The pieces on the board and on a hero's own board that are neither cards nor dice."""

from PySide6.QtCore import QRectF

from festival_desktop.engine.language import joined
from festival_desktop.games.heroes_of_the_reef.terms import HEROES
from festival_desktop.ui.games.heroes_of_the_reef.symbols import (
    HERO_FILLS,
    SHELL,
    TRAIT_FILLS,
    TRAIT_ICONS,
    Rewards,
    draw_rewards,
)
from festival_desktop.ui.looks.controls import icon_and_text
from festival_desktop.ui.looks.piece import Look, Sized
from festival_desktop.ui.paint import shapes
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.lettering import BLACK, BOLD, HEADING
from festival_desktop.ui.paint.theme import (
    ACCENT,
    CREAM,
    GOLD,
    INK,
    MUTED,
    NIGHT,
    PAPER,
    RAISED,
    SAND,
    SOFT_INK,
    SeatStyle,
    faded,
    lighter,
)


class Sign(Sized):
    icon: str
    name: str
    bonus: str
    says = ("name", "bonus")

    def draw(self, canvas: Canvas) -> None:
        canvas.paper(self.rect, self.radius)
        canvas.icon(self.icon, (21, self.height / 2), 26, ACCENT)
        canvas.text(QRectF(40, 4, self.width - 44, 26), self.name, 19, INK, HEADING)
        canvas.text(QRectF(40, 29, self.width - 43, 22), self.bonus, colour=SOFT_INK)


class Round(Sized):
    @property
    def radius(self) -> float:
        return self.width / 2


class Space(Round):
    """An open space has a dashed rim. A used one is dark."""

    rewards: Rewards
    open: bool = False
    used: bool = False

    def draw(self, canvas: Canvas) -> None:
        centre = shapes.middle(self.rect)
        canvas.disc((centre[0], centre[1] + 3), self.radius, faded(NIGHT, 0.3))
        canvas.disc(centre, self.radius, "#5a4a78" if self.used else PAPER, NIGHT, 2)
        if self.open:
            canvas.shape(shapes.ellipse(centre, self.width - 11, self.width - 11), None, SOFT_INK, 1.5, dashed=True)
        if not self.used:
            self._draw_rewards(canvas)

    def _draw_rewards(self, canvas: Canvas) -> None:
        x, y = shapes.middle(self.rect)
        if len(self.rewards) > 2:
            draw_rewards(canvas, self.rewards[:2], (x, y - 11), 18)
            draw_rewards(canvas, self.rewards[2:], (x, y + 11), 18)
        elif len(self.rewards) > 1 and any(abs(count) > 1 for _, count in self.rewards):
            for reward, offset in zip(self.rewards, (-12, 13), strict=True):
                draw_rewards(canvas, (reward,), (x, y + offset), 24)
        else:
            draw_rewards(canvas, self.rewards, (x, y), 32 if len(self.rewards) == 1 else 27)


class Buoy(Look):
    rewards: Rewards

    @property
    def size(self) -> shapes.Point:
        return 8 + sum(22 + 11 * (abs(count) > 1) for _, count in self.rewards), 30

    def draw(self, canvas: Canvas) -> None:
        canvas.box(self.rect, PAPER, 15, NIGHT, 1.3)
        draw_rewards(canvas, self.rewards, shapes.middle(self.rect), 20)


class Standee(Round):
    hero: int
    seat: SeatStyle

    def draw(self, canvas: Canvas) -> None:
        x, y = shapes.middle(self.rect)
        canvas.disc((x, y + 3), self.radius + 1, faded(NIGHT, 0.45))
        canvas.disc((x, y), self.radius - 1, lighter(HERO_FILLS[self.hero], 0.3))
        with canvas.inside(shapes.ellipse((x, y), self.width - 3, self.width - 3)):
            canvas.art(f"hero-{HEROES[self.hero]}", (x, y + self.width / 14), self.width / 165)
        canvas.disc((x, y), self.radius - 1.5, None, NIGHT, 6)
        canvas.disc((x, y), self.radius - 1.5, None, self.seat.colour, 3.5)
        canvas.token(self.seat, (x, self.height - 1), 8.5)


class Pile(Sized):
    """A face-down deck, seen from its side."""

    text: str
    says = ("text",)

    @property
    def radius(self) -> float:
        return 8

    def draw(self, canvas: Canvas) -> None:
        canvas.box(self.rect.translated(2, 3), SAND, 8, faded(NIGHT, 0.5))
        canvas.box(self.rect, PAPER, 8)
        canvas.box(shapes.grown(self.rect, -2.5), ("#6b3a78", "#241a4e"), 6)
        canvas.text(self.rect, self.text, 17, CREAM, BOLD, "centre")


class Dial(Sized):
    """`rises` are the notches at which its level goes up."""

    trait: int
    name: str
    notch: int
    notches: int
    rises: tuple[int, ...]
    level: int
    meaning: str
    says = ("name", "level", "meaning")

    def draw(self, canvas: Canvas) -> None:
        centre, colour, sweep = (self.width / 2, 56), TRAIT_FILLS[self.trait], 280 / self.notches
        canvas.disc(centre, 44, NIGHT, "#b8843c", 1.5)
        for at in range(self.notches):
            start = -140 + sweep * at
            canvas.shape(shapes.sector(centre, 29, 39, start + 2, sweep - 4), colour if at < self.notch else "#4a3f78")
            if at + 1 in self.rises:
                canvas.disc(shapes.polar(centre, 34, start + sweep / 2), 2.6, NIGHT if at < self.notch else CREAM)
        with canvas.at(centre, angle=-140 + sweep * self.notch):
            canvas.shape(shapes.polygon([(0, -36), (-6, -48), (6, -48)]), CREAM, NIGHT, 1.5)
        canvas.icon(TRAIT_ICONS[self.trait], (centre[0], centre[1] - 11), 24, colour)
        canvas.text(shapes.around((centre[0], centre[1] + 18), 40, 34), str(self.level), 28, CREAM, BLACK, "centre")
        canvas.text(QRectF(-2, 106, self.width + 4, 22), self.name, 17, lighter(colour, 0.1), BOLD, "centre")
        canvas.text(QRectF(-2, 128, self.width + 4, 22), self.meaning, colour=MUTED, align="centre")


class Shield(Sized):
    """Shells over its limit close up."""

    label: str
    shells: int
    limit: int
    says = ("label", "shells")

    def draw(self, canvas: Canvas) -> None:
        canvas.box(self.rect, faded(NIGHT, 0.6), 10)
        canvas.text(QRectF(10, 0, 62, self.height), self.label, colour=MUTED)
        places = max(self.limit, self.shells)
        for at in range(places):
            centre = 72 + (self.width - 78) * (at + 0.5) / places, self.height / 2
            if at < self.shells:
                canvas.icon(SHELL, centre, 25)
            else:
                canvas.disc(centre, 9, None, faded(MUTED, 0.6), 1.5)


class Ability(Sized):
    """One of the shield's paid uses, with its price in shells."""

    name: str
    cost: int
    says = ("name", "cost")

    def draw(self, canvas: Canvas) -> None:
        canvas.box(self.rect, RAISED, self.radius, faded(CREAM, 0.2))
        canvas.text(QRectF(10, 0, self.width - 54, self.height), self.name, weight=BOLD)
        canvas.text(QRectF(self.width - 54, 0, 24, self.height), str(self.cost), 17, GOLD, BLACK, "right")
        canvas.icon(SHELL, (self.width - 18, self.height / 2), 19)


class Label(Sized):
    text: str
    colour: str = MUTED
    icon: str = ""
    heading: bool = False
    says = ("text",)
    role = "words"

    def draw(self, canvas: Canvas) -> None:
        if self.icon:
            icon_and_text(canvas, self.rect, self.icon, self.text, 17, self.colour)
        elif self.heading:
            canvas.text(self.rect, self.text, 22, self.colour, HEADING)
        else:
            canvas.text(self.rect, self.text, colour=self.colour)


class Mat(Sized):
    """A dark panel with nothing on it."""

    role = "holder"

    def draw(self, canvas: Canvas) -> None:
        canvas.panel(self.rect)


class Felt(Sized):
    """A wooden tray lined with cloth."""

    returns = 10
    role = "holder"

    def draw(self, canvas: Canvas) -> None:
        canvas.box(self.rect.translated(0, 2), None, 23, faded(NIGHT, 0.5), 9)
        canvas.box(shapes.grown(self.rect, -9), "#1d3350", 14)
        canvas.box(shapes.grown(self.rect, -12), None, 12, faded(NIGHT, 0.45), 6)
        canvas.box(shapes.grown(self.rect, -5), None, 18, "#8a5636", 12)
        canvas.box(shapes.grown(self.rect, -4), None, 19, "#c08a52", 6)


class Well(Sized):
    """A hollow in the tray for some of the dice."""

    title: str
    note: str = ""
    says = ("title", "note")
    role = "holder"

    def draw(self, canvas: Canvas) -> None:
        canvas.box(self.rect, "#15253e", 14, faded(CREAM, 0.16))
        canvas.text(QRectF(14, 6, self.width * 0.4, 26), self.title, 19, GOLD, HEADING)
        canvas.text(QRectF(self.width * 0.4, 6, self.width * 0.6 - 14, 26), self.note, colour=MUTED, align="right")


class Chances(Sized):
    """Each row is a label, a figure, the same exactly, how much of its bar is filled, and the bar's colour."""

    title: str
    rows: tuple[tuple[str, str, str, float, str], ...]

    @property
    def spoken(self) -> str:
        return joined((self.title, *(joined(row[:3], ",") for row in self.rows)))

    def draw(self, canvas: Canvas) -> None:
        canvas.paper(self.rect)
        canvas.text(QRectF(14, 6, self.width - 28, 30), self.title, 20, INK, HEADING)
        step, width = (self.height - 44) / len(self.rows), self.width - 28
        for at, (label, figure, exact, share, colour) in enumerate(self.rows):
            top = 38 + step * at + (step - 58) / 2
            canvas.text(QRectF(14, top, width - 96, 22), label, 18, INK, BOLD)
            canvas.text(QRectF(14, top + 21, width - 86, 22), exact, colour=SOFT_INK)
            canvas.text(QRectF(width - 84, top, 98, 42), figure, 27, INK, BLACK, "right")
            canvas.box(QRectF(14, top + 45, width, 8), SAND, 4)
            if share:
                canvas.box(QRectF(14, top + 45, max(6, width * share), 8), colour, 4)
