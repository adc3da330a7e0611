"""Dice. One that has not been rolled shows its level in pips: round for red, and diamonds for blue.

A rolled one keeps one pip in its corner.
"""

from PySide6.QtCore import QRectF

from festival_desktop.engine.language import joined, tr
from festival_desktop.games.heroes_of_the_reef.rules.box import Box, Face
from festival_desktop.games.heroes_of_the_reef.rules.wording import DIE_NAMES, face_name
from festival_desktop.games.heroes_of_the_reef.terms import BLUE, DIE_COLOURS, DIE_LEVELS, WHITE, WILD
from festival_desktop.ui.games.heroes_of_the_reef.symbols import BLACK_DIE, DIE_FILLS, TRAIT_FILLS, TRAIT_ICONS
from festival_desktop.ui.looks.piece import Look, Sized
from festival_desktop.ui.looks.tokens import side_by_side
from festival_desktop.ui.paint import shapes
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.lettering import BLACK, HEADING
from festival_desktop.ui.paint.shapes import Point
from festival_desktop.ui.paint.theme import CREAM, INK, NIGHT, PANEL, darker, faded, lighter

_FIRST_GUILD = DIE_LEVELS.index(4)
_DANGER_FILLS = (CREAM, "#f8d648", "#f08a3c")


class Cube(Look):
    side: float

    @property
    def size(self) -> Point:
        return self.side, self.side

    @property
    def radius(self) -> float:
        return self.side / 5

    def draw_body(self, canvas: Canvas, fill: str) -> QRectF:
        """Returns its top face."""
        top = self.rect.adjusted(0, 0, 0, -self.side / 12)
        canvas.box(self.rect.translated(0, self.side / 20), faded(NIGHT, 0.4), self.radius)
        canvas.box(self.rect, darker(fill, 0.35), self.radius, NIGHT, 1.5)
        rim = "#6a6284" if fill == BLACK_DIE else NIGHT
        canvas.box(top, (lighter(fill, 0.16), fill), self.radius, rim, 1.2)
        return top


class Die(Cube):
    kind: int
    face: Face | None = None
    spent: bool = False

    @property
    def spoken(self) -> str:
        face = "" if self.face is None else str(face_name(self.face))
        return joined((tr("{kind} die", kind=DIE_NAMES[self.kind]), face, tr("used") if self.spent else ""), ",")

    def draw(self, canvas: Canvas) -> None:
        level, colour = DIE_LEVELS[self.kind], DIE_COLOURS[self.kind]
        top = self.draw_body(canvas, BLACK_DIE if level > 2 else DIE_FILLS[colour])
        if level == 3:
            canvas.box(shapes.grown(top, -self.side / 10), DIE_FILLS[colour], self.radius * 0.6)
        ink = TRAIT_FILLS[self.kind - _FIRST_GUILD] if level == 4 else INK if colour == WHITE else CREAM
        x, y = shapes.middle(top)
        if self.face is not None:
            self._draw_face(canvas, self.face, (x, y), ink)
            if level < 4 and colour != WHITE:
                corner = self.side * 0.83, self.side * 0.17
                canvas.shape(shapes.symbol("diamond" if colour == BLUE else "circle", corner, self.side * 0.08), CREAM)
        elif level == 4:
            canvas.icon(TRAIT_ICONS[self.kind - _FIRST_GUILD], (x, y), self.side * 0.56, ink)
        else:
            for pip in range(level):
                offset = (pip - (level - 1) / 2) * self.side * (0.3 if level == 2 else 0.2)
                shape = "diamond" if colour == BLUE else "circle"
                canvas.shape(shapes.symbol(shape, (x + offset, y - offset), self.side * 0.095), ink)
        if self.spent:
            canvas.box(self.rect, faded(PANEL, 0.55), self.radius)
            corner = self.side - 6, self.side - 7
            canvas.disc(corner, 10, NIGHT)
            canvas.icon("sleep", corner, 14)

    def _draw_face(self, canvas: Canvas, face: Face, centre: Point, ink: str) -> None:
        icons = [
            icon
            for shown in face
            for icon in (["star"] if shown == WILD else [i for at, i in enumerate(TRAIT_ICONS) if shown >> at & 1])
        ]
        x, y, reach = *centre, self.side * 0.165
        if len(icons) == 1:
            canvas.icon(icons[0], centre, self.side * 0.62, ink)
        elif icons:
            for icon, offset in zip(icons, (-reach, reach), strict=True):
                canvas.icon(icon, (x + offset, y + offset), self.side * 0.37, ink)
            if len(face) == 1:
                canvas.line((x - 1.4 * reach, y + 1.4 * reach), (x + 1.4 * reach, y - 1.4 * reach), ink, self.side / 36)


class DangerDie(Cube):
    level: int
    marks: int | None = None
    roll: int = 0
    """Which roll this is, so that it turns over even when it lands the same way."""

    @property
    def spoken(self) -> str:
        return joined(
            (tr("Danger die, level {level}", level=self.level), "" if self.marks is None else str(self.marks)), ":"
        )

    def draw(self, canvas: Canvas) -> None:
        centre = shapes.middle(self.draw_body(canvas, _DANGER_FILLS[self.level - 1]))
        if self.marks is None:
            canvas.icon("alert", centre, self.side * 0.58, "#8a1f24")
        for mark in range(self.marks or 0):
            size = self.side * (0.7 if self.marks == 1 else 0.5)
            canvas.icon("close-thick", side_by_side(centre, mark, self.marks or 0, self.side * 0.4), size, "#8a1f24")


class Chart(Look):
    """A titled row of dice, such as the six faces of one. `counts` go under them."""

    title: str
    dice: tuple[Cube, ...]
    counts: tuple[int, ...] = ()

    @property
    def size(self) -> Point:
        return 22 + 50 * len(self.dice), 98 + 22 * bool(self.counts)

    @property
    def spoken(self) -> str:
        faces = [_face_in_words(die) for die in self.dice]
        faces = [f"{face} ×{count}" for face, count in zip(faces, self.counts, strict=False)] or faces
        return joined((self.title, joined(faces, ",")), ":")

    def draw(self, canvas: Canvas) -> None:
        canvas.paper(self.rect)
        canvas.text(QRectF(14, 6, self.size[0] - 28, 30), self.title, 20, INK, HEADING)
        for at, die in enumerate(self.dice):
            die.draw_at(canvas, (36 + 50 * at, 63))
        for at, count in enumerate(self.counts):
            canvas.text(shapes.around((36 + 50 * at, 102), 46, 22), str(count), 18, INK, BLACK, "centre")


def _face_in_words(die: Cube) -> str:
    if isinstance(die, DangerDie):
        return str(die.marks)
    return str(face_name(die.face)) if isinstance(die, Die) and die.face is not None else die.spoken or ""


def faces_of(box: Box, kind: int) -> Chart:
    return Chart(tr("{kind} die", kind=DIE_NAMES[kind]), tuple(Die(44, kind, face) for face in box.faces[kind]))


def danger_faces(box: Box, level: int) -> Chart:
    faces = box.pack.danger[level - 1].faces
    return Chart(tr("Danger die, level {level}", level=level), tuple(DangerDie(44, level, marks) for marks in faces))


class DieTile(Sized):
    """A die to choose, with what it would become, and the faces of that if there is room."""

    dice: tuple[Die, ...]
    caption: str
    faces: tuple[Die, ...]

    @property
    def spoken(self) -> str:
        return joined((self.caption, joined((die.spoken for die in self.dice), " →")))

    def draw(self, canvas: Canvas) -> None:
        canvas.paper(self.rect, self.radius)
        roomy, centre = self.height >= 120, self.width / 2
        y = 12 + self.dice[0].side / 2 if roomy else (self.height - 22) / 2
        for at, die in enumerate(self.dice):
            die.draw_at(canvas, side_by_side((centre, y), at, len(self.dice), die.side + 34))
        if len(self.dice) > 1:
            canvas.icon("arrow-right-bold", (centre, y), 24, INK)
        foot = self.height - (44 if roomy else 2)
        canvas.text(QRectF(2, foot - 24, self.width - 4, 24), self.caption, 18, INK, BLACK, "centre")
        step = min(33, (self.width - 8) / 6)
        for at, face in enumerate(self.faces if roomy else ()):
            face.draw_at(canvas, side_by_side((centre, self.height - 24), at, len(self.faces), step), step / 33)
