"""The stage for big moments. A grand one has the whole screen, and a brief one a panel on the board."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from festival_desktop.engine.language import joined, tr
from festival_desktop.live.moment import Moment
from festival_desktop.ui.looks.cards import Card
from festival_desktop.ui.looks.controls import Button
from festival_desktop.ui.looks.piece import Layer, Look, Piece, Sized
from festival_desktop.ui.looks.spectacle import Exhibit, Spectacle
from festival_desktop.ui.paint import scenery, shapes
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.lettering import BOLD, HEADING, text_height, text_width
from festival_desktop.ui.paint.shapes import Point, middle
from festival_desktop.ui.paint.theme import BAR_HEIGHT, CREAM, GOLD, NIGHT, WIDTH, SeatStyle, faded

_GRAND_ROW, _BRIEF_CENTRE, _BRIEF_WIDTH = QRectF(70, 172, 1460, 500), (804, 404), 1020
_CAPTION, _HALO = 54, 44
_SPARKS = ((-0.56, -0.3, 15), (-0.6, -0.18, 8), (-0.55, 0.3, 10), (0.57, -0.44, 12), (0.56, 0.12, 8), (0.6, 0.36, 13))


class Veil(Sized):
    returns = 30

    def draw(self, canvas: Canvas) -> None:
        canvas.painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        canvas.box(self.rect, faded("#1d1547", 0.93))
        with canvas.inside(shapes.rounded(self.rect, 0)):
            scenery.rays(canvas, (self.width / 2, self.height * 0.42), self.width, faded("#b070d0", 0.09), 18)


class Placard(Sized):
    """A brief moment's panel."""

    title: str
    why: str
    says = ("title", "why")

    def draw(self, canvas: Canvas) -> None:
        canvas.raised(self.rect, ("#3d2468", "#1f1745"), 22, GOLD, 2.5)
        canvas.text(QRectF(20, 8, self.width - 40, 42), self.title, 32, GOLD, HEADING, "centre")
        low = text_height(self.why, 19, self.width - 40, BOLD)
        canvas.text(QRectF(20, self.height - low - 12, self.width - 40, low), self.why, 19, CREAM, BOLD, "centre")


class Title(Sized):
    text: str
    says = ("text",)

    def draw(self, canvas: Canvas) -> None:
        for down, colour in ((4, NIGHT), (0, CREAM)):
            canvas.text(self.rect.translated(0, down), self.text, 58, colour, HEADING, "centre")


class Ribbon(Sized):
    text: str
    says = ("text",)

    def draw(self, canvas: Canvas) -> None:
        foot = self.height
        for edge, way in ((0, 1), (self.width, -1)):
            tail = ((0, 16), (90, 16), (90, foot), (0, foot), (32, foot / 2 + 8))
            canvas.shape(shapes.polygon((edge + way * x, y) for x, y in tail), "#7c2226")
        band = self.rect.adjusted(56, 0, -56, -14)
        canvas.box(band, ("#c23a3a", "#a8322d"), 6)
        canvas.text(band.adjusted(16, 2, -16, -2), self.text, 30, CREAM, HEADING, "centre")


class Halo(Sized):
    """Behind what has won. It is larger than that by `_HALO` all round."""

    def draw(self, canvas: Canvas) -> None:
        inner, (x, y) = shapes.grown(self.rect, -_HALO), middle(self.rect)
        for spread, opacity in ((22, 0.1), (14, 0.16), (6, 1)):
            canvas.box(shapes.grown(inner, spread), faded(GOLD, opacity), 18 + spread)
        for across, down, size in _SPARKS if inner.width() > 200 else ():
            spark = shapes.star((x + across * inner.width(), y + down * inner.height()), size, size / 4, 4)
            canvas.shape(spark, GOLD if size > 11 else CREAM)


class Caption(Sized):
    seat: SeatStyle | None
    line: str

    @property
    def spoken(self) -> str:
        return joined((self.seat.name if self.seat else "", self.line))

    def draw(self, canvas: Canvas) -> None:
        if self.seat:
            width = min(text_width(self.seat.name, 20, HEADING) + 2, self.width - 30)
            left = (self.width - width - 28) / 2
            canvas.token(self.seat, (left + 11, 15), 11)
            canvas.text(QRectF(left + 28, 2, width, 26), self.seat.name, 20, CREAM, HEADING)
        canvas.text(self.rect.adjusted(0, 28 * bool(self.seat), 0, 0), self.line, 18, GOLD, BOLD, "centre", top=True)


def pieces(spectacle: Spectacle, moment: Moment, visible: QRectF) -> Iterator[Piece]:
    assert moment.occasion
    spectacle = replace(spectacle, why=spectacle.why or str(moment.narration))
    return _grand(spectacle, visible) if moment.occasion.billing.is_grand else _brief(spectacle)


def _grand(spectacle: Spectacle, visible: QRectF) -> Iterator[Piece]:
    cloth = visible.adjusted(-2, BAR_HEIGHT - visible.top() + 1, 2, 2)
    yield _staged("veil", Veil(round(cloth.width()), round(cloth.height())), middle(cloth), 0, enter=None, solid=True)
    yield _staged("title", Title(1200, 76, spectacle.title), (WIDTH / 2, 100), 5, enter=(WIDTH / 2, 40))
    yield from _row(spectacle.exhibits, _GRAND_ROW, 44, 1.3)
    width = min(1400, max(700, round(text_width(spectacle.why, 30, HEADING)) + 180))
    yield _staged("ribbon", Ribbon(width, 90, spectacle.why), (WIDTH / 2, 752), 5, enter=(WIDTH / 2, 820))
    buttons = [("go-on", Button(220, 54, tr("Continue"), "play", "main"))]
    if spectacle.topic:
        buttons.insert(0, ("explain", Button(250, 54, tr("How it works"), "help-circle-outline")))
    x = (WIDTH - sum(look.width + 16 for _, look in buttons)) / 2
    for action, look in buttons:
        yield Piece(("button", action), look, (x + look.width / 2 + 8, 848), Layer.STAGE + 5, action=action)
        x += look.width + 16


def _brief(spectacle: Spectacle) -> Iterator[Piece]:
    exhibits = spectacle.exhibits
    across = sum(map(_width, exhibits)) + 18 * (len(exhibits) - 1)
    width = min(_BRIEF_WIDTH, max(520, across, text_width(spectacle.title, 32, HEADING))) // 1 + 48
    rise, low = 22 * any(each.badge for each in exhibits), text_height(spectacle.why, 19, width - 40, BOLD)
    tall = max(each.look.size[1] for each in exhibits) * min(1, _BRIEF_WIDTH / across) + _captions(exhibits)
    panel = shapes.around(_BRIEF_CENTRE, width, round(rise + tall + low) + 80)
    placard = Placard(panel.width(), panel.height(), spectacle.title, spectacle.why)
    yield _staged("placard", placard, _BRIEF_CENTRE, 0, enter=None, solid=True)
    yield from _row(exhibits, QRectF(panel.left() + 24, panel.top() + 56 + rise, width - 48, tall), 18, 1)


def call() -> Iterator[Piece]:
    """Asks everyone to look before a reveal."""
    look = Button(420, 92, tr("Everyone, look!"), "eye", "main")
    placard = Placard(520, 216, tr("Ready?"), tr("No hand is on screen now."))
    yield _staged("placard", placard, _BRIEF_CENTRE, 0, enter=None, solid=True)
    yield Piece(("button", "go-on"), look, (_BRIEF_CENTRE[0], _BRIEF_CENTRE[1] + 6), Layer.STAGE + 5, action="go-on")


def _width(exhibit: Exhibit) -> float:
    return max(exhibit.look.size[0], 130 * bool(exhibit.seat or exhibit.line))


def _captions(exhibits: Sequence[Exhibit]) -> float:
    return _CAPTION + 6 if any(each.seat or each.line for each in exhibits) else 0


def _row(exhibits: Sequence[Exhibit], area: QRectF, gap: float, most: float) -> Iterator[Piece]:
    """Each comes in from its own side."""
    across, low = sum(map(_width, exhibits)) + gap * (len(exhibits) - 1), _captions(exhibits)
    tallest = max(each.look.size[1] for each in exhibits)
    scale = round(min(most, area.width() / across, (area.height() - low) / tallest), 2)
    x, y = area.center().x() - across * scale / 2, area.center().y() - low / 2
    for at, exhibit in enumerate(exhibits):
        look, room = exhibit.look, _width(exhibit) * scale
        centre, (width, height) = (x + room / 2, y), (length * scale for length in look.size)
        side = (centre[0] - area.center().x()) / area.width()
        tilt = round(12 * side) if most > 1 and isinstance(look, Card) else 0
        start, x = (centre[0] + 500 * side, y + 50), x + room + gap * scale
        if exhibit.shines:
            halo = Halo(round(width) + 2 * _HALO, round(height) + 2 * _HALO)
            yield _staged(f"halo {at}", halo, centre, 1, start, tilt)
        yield _staged(f"exhibit {at}", look, centre, 2, start, tilt, scale)
        if exhibit.badge:
            top = centre[0], y - height / 2 - (4 if most > 1 else 11)
            yield _staged(f"badge {at}", exhibit.badge, top, 3, (top[0], top[1] - 70), tilt, 1.4 if most > 1 else 1)
        if exhibit.seat or exhibit.line:
            under = centre[0], y + height / 2 + _CAPTION / 2 + (18 if most > 1 else 8)
            yield _staged(
                f"caption {at}", Caption(round(room + gap) - 4, _CAPTION, exhibit.seat, exhibit.line), under, 3, under
            )


def _staged(
    name: str,
    look: Look,
    at: Point,
    height: int,
    enter: Point | None,
    angle: float = 0,
    scale: float = 1,
    solid: bool = False,
) -> Piece:
    """The look is part of its key, so that each big moment makes its own entrance."""
    key = "stage", name, type(look).__name__ if name in ("veil", "placard") else look.spoken
    return Piece(key, look, at, Layer.STAGE + height, angle, scale, solid=solid, enter=enter)
