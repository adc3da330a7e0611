"""The card that carries a lesson's step or a tip. It finds a place where it covers nothing that matters."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from math import dist, hypot

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from festival_desktop.engine.language import joined, tr
from festival_desktop.live.moment import Advice
from festival_desktop.ui.looks.controls import Button
from festival_desktop.ui.looks.piece import Area, Layer, Look, Piece, Sized, pointed_at
from festival_desktop.ui.looks.tokens import Badge, Spotlight
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.lettering import BOLD, HEADING, text_height
from festival_desktop.ui.paint.shapes import Point, grown, middle
from festival_desktop.ui.paint.theme import BAR_HEIGHT, CREAM, GOLD, HEIGHT, INK, JOURNAL, MUTED, NIGHT, WIDTH, faded
from festival_desktop.ui.table.bar import button, row_of_buttons
from festival_desktop.ui.table.magnifier import Magnifier

_TOP, _TEXT, _Z = 110, 20, Layer.LIFTED + 40
_WIDTHS = (460, 384, 244)
"""A narrower card is used only where a wider one would be in the way."""
_DIMMED, _APART, _MOST_ANCHORS = 0.1, 150, 8
"""In a lesson: how much it matters to cover what is dimmed, and to lie a unit further from what is spoken of."""
_BOARD = QRectF(264, _TOP, 1080, 590)
"""Even where it is empty, something may be about to happen there."""


class CoachCard(Look):
    width: float
    advice: Advice
    is_news = True

    @property
    def spoken(self) -> str:
        return joined((self.advice.title, self.advice.text))

    @property
    def _head(self) -> float:
        return 22 + text_height(self.advice.title, 21, self.width - 66, HEADING)

    @property
    def size(self) -> Point:
        return self.width, round(self._head + text_height(self.advice.text, _TEXT, self.width - 34, BOLD) + 76)

    def draw(self, canvas: Canvas) -> None:
        canvas.raised(self.rect, ("#43307a", "#2a1f55"), 18, GOLD, 3)
        canvas.disc((28, 26), 16, GOLD)
        canvas.icon("school" if self.advice.chapters else "lightbulb-on", (28, 26), 21, INK)
        canvas.text(QRectF(52, 13, self.width - 66, self._head - 20), self.advice.title, 21, GOLD, HEADING, top=True)
        canvas.text(self.rect.adjusted(18, self._head, -16, -68), self.advice.text, _TEXT, CREAM, BOLD, top=True)
        if self.advice.chapters:
            now, count = self.advice.chapters
            step, y = (self.width - 32) / count, self.size[1] - 62
            for chapter in range(count):
                colour = GOLD if chapter < now else CREAM if chapter == now else faded(MUTED, 0.3)
                canvas.box(QRectF(18 + step * chapter, y, step - 4, 5), colour, 2.5, NIGHT, 0.5)


class Shade(Sized):
    """It dims the table, but for some holes: each a left, top, width, height and radius."""

    holes: tuple[tuple[float, float, float, float, float], ...]
    returns = 0

    def draw(self, canvas: Canvas) -> None:
        canvas.box(self.rect, faded(NIGHT, 0.62))
        canvas.painter.save()
        canvas.painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Clear)
        for *place, radius in self.holes:
            canvas.box(QRectF(*place), NIGHT, radius)
        canvas.painter.restore()


def _shade(lit: Sequence[Piece], visible: QRectF) -> Piece:
    """The bar stays bright, as its buttons can still be used."""
    area = QRectF(visible)
    area.setTop(BAR_HEIGHT)
    rects = ((grown(piece.bounds, 14 * (piece.key != "prompt")).translated(-area.topLeft()), piece) for piece in lit)
    holes = tuple((rect.x(), rect.y(), rect.width(), rect.height(), piece.look.radius + 8) for rect, piece in rects)
    return Piece("shade", Shade(area.width(), area.height(), holes), middle(area), Layer.LIFTED - 1, solid=False)


class Coach:
    def __init__(self) -> None:
        self._placed_for: tuple[Advice, frozenset[str], Magnifier] | None = None
        self.place = QRectF()

    def pieces(
        self, advice: Advice, table: Sequence[Piece], moves: Collection[str], lens: Magnifier, visible: QRectF
    ) -> Iterator[Piece]:
        pointed = pointed_at(table, advice.point)
        needed = [*pointed, *(piece for piece in table if piece.move in moves or piece.retracts)]
        beside = (pointed or needed.copy()) if advice.chapters else []
        if beside:
            shown = ("prompt", "side") if moves else ("prompt",)
            needed += (piece for piece in table if piece.key in shown)
            yield _shade(needed, visible)
        for piece in pointed:
            yield from (
                replace(ring, pans=piece.pans) for ring in _ring(piece, piece.move in moves or bool(piece.retracts))
            )
        if self._placed_for != (occasion := (advice, frozenset(moves), lens)):
            last, covered = self._placed_for, _scaled(self.place, lens.power)
            stays = last is not None and (last[0], last[2].power) == (advice, lens.power)
            if not stays or any(grown(piece.bounds, 14).intersects(covered) for piece in needed):
                self.place = _free_place(advice, needed, table, lens, beside)
            self._placed_for = occasion
        card = Piece("coach", CoachCard(self.place.width(), advice), middle(self.place), _Z)
        yield from lens.pinned([card, *(replace(piece, z=_Z + 1) for piece in _buttons(advice, self.place))])


def _scaled(rect: QRectF, scale: float) -> QRectF:
    return QRectF(rect.topLeft() * scale, rect.size() * scale)


def _ring(piece: Piece, is_choice: bool) -> Iterator[Piece]:
    """Round a choice it lies outside the green outline, and has a hand to tell it from the other choices."""
    bounds = grown(piece.bounds, 8 * is_choice)
    look = Spotlight(bounds.width(), bounds.height(), piece.look.radius + 8 * is_choice)
    yield Piece(
        ("pointed", piece.key), look, piece.at, piece.z + (-0.5 if is_choice else 0.5), piece.angle, solid=False
    )
    if is_choice:
        corner = min(bounds.right(), WIDTH - 22), min(bounds.bottom() - 4, HEIGHT - 22)
        yield Piece(("hand", "on", piece.key), Badge(38, 38, "hand-pointing-up", GOLD), corner, _Z - 1, solid=False)


def _buttons(advice: Advice, rect: QRectF) -> Iterator[Piece]:
    y, left = rect.bottom() - 29, []
    main = {
        "tip": button("heed", Button.snug(tr("Got it"), "check-bold", "main")),
        "read": button("heed", Button.snug(tr("Next"), "arrow-right", "main")),
        "wait": button("heed", Button.snug(tr("Cancel"))),
        "riddle": button("heed", Button.snug(tr("Show me"), "eye")),
        "answer": button("back", Button.snug(tr("Back"), "arrow-left", "main")),
        "solved": button("next-puzzle", Button.snug(tr("Next"), "arrow-right", "main")),
        "last": button("play-on", Button.snug(tr("Play on"), "play", "main")),
    }
    if advice.kind in main:
        yield from row_of_buttons([main[advice.kind]], rect.right() - 12, y)
    if advice.kind in ("riddle", "solved") or (advice.kind == "read" and not advice.chapters):
        left.append(button("back", Button(44, 40, "", "arrow-left"), tr("Back")))
    if advice.chapters:
        left.append(button("chapter-back", Button(44, 40, "", "skip-previous"), tr("Go back a chapter")))
        left.append(button("step-back", Button(44, 40, "", "arrow-left"), tr("Back one step")))
        if advice.kind == "last":
            left.append(button("home", Button(44, 40, "", "home"), tr("Home")))
        else:
            left.append(button("chapter-on", Button(44, 40, "", "skip-next"), tr("Skip this chapter")))
    yield from row_of_buttons(left, rect.left() + 4 + 52 * len(left), y)


def _free_place(
    advice: Advice, needed: Sequence[Piece], table: Sequence[Piece], lens: Magnifier, beside: Sequence[Piece]
) -> QRectF:
    """Clear of what is needed, and near it. It covers as little else as can be, unless it is to lie `beside` some."""
    weighed = [(grown(piece.bounds, 20), 400.0) for piece in needed]
    costs = [(rect, weight * (_DIMMED if beside else 1)) for rect, weight in _costs(table)]
    power, room = lens.power, QRectF(0, 0, WIDTH, HEIGHT) if lens.power == 1 else lens.window
    weighed = [(_scaled(rect, 1 / power), weight) for rect, weight in (*weighed, *costs)]

    across, down = room.right() / power, room.bottom() / power
    boxes = [(rect.left(), rect.top(), rect.right(), rect.bottom(), weight) for rect, weight in weighed]
    anchors = boxes[: min(len(beside), _MOST_ANCHORS)]
    near, best = middle(weighed[0][0]) if needed else (across / 2, down / 2), (float("inf"), QRectF())
    for width in _WIDTHS[: 3 if power == 1 and not advice.chapters else 2]:
        height, handicap = CoachCard(width, advice).size[1], 30 * (_WIDTHS[0] - width)
        for top in (min(_TOP + (down - 8 - height - _TOP) * row / 11, down - height) for row in range(12)):
            bottom = top + height
            band = [(a, c, w * (min(d, bottom) - max(b, top))) for a, b, c, d, w in boxes if b < bottom and d > top]
            for left in (8 + (across - 16 - width) * column / 19 for column in range(20)):
                right = left + width
                cost = sum(w * (min(c, right) - max(a, left)) for a, c, w in band if a < right and c > left)
                cost += handicap + 6 * dist(near, (left + width / 2, top + height / 2))
                if anchors and cost < best[0]:
                    cost += _APART * min(
                        hypot(max(0, a - right, left - c), max(0, b - bottom, top - d)) for a, b, c, d, _ in anchors
                    )
                if cost < best[0]:
                    best = cost, QRectF(round(left), round(top), width, height)
    return best[1]


def _costs(table: Sequence[Piece]) -> Iterator[tuple[QRectF, float]]:
    """The card likes to lie on the journal's oldest lines, or where that is folded away, to take a note's place."""
    is_open = any(piece.key == "journal" and piece.bounds == JOURNAL for piece in table)
    yield _BOARD, 0.6
    for piece in table:
        if piece.key == "journal" and is_open:
            yield JOURNAL.adjusted(0, 260, 0, 0), -1
        elif piece.key in ("side", "news") and not is_open:
            yield piece.bounds, -1.5
        elif not isinstance(piece.look, Area):
            yield piece.bounds, 4 if Layer.HAND <= piece.z < Layer.LIFTED else 1
