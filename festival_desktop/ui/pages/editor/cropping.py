"""Cropping and turning a photo."""

from functools import partial

from PySide6.QtCore import QPointF, QRect, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QImage, QMouseEvent, QPainterPath, QTransform

from festival_desktop.engine.language import tr
from festival_desktop.ui.pages.editor.pictures import as_photo
from festival_desktop.ui.pages.widgets.boxes import Column, Row, panel, sized, unit
from festival_desktop.ui.pages.widgets.controls import PushButton, Slider
from festival_desktop.ui.pages.widgets.labels import Drawing, Text
from festival_desktop.ui.pages.widgets.page import SidePage
from festival_desktop.ui.paint import shapes
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.lettering import BOLD
from festival_desktop.ui.paint.theme import CREAM, GOLD, MUTED, NIGHT, faded

_LEAST = 5
"""In hundredths of the picture: how much is always left."""


class _Easel(Drawing):
    """A drag moves the nearest corner."""

    def __init__(self, picture: QImage, edges: list[Slider]) -> None:
        super().__init__(self._draw_picture, 900, 400, tr("The photo"))
        self.photo, self._edges, self._corner = picture, edges, (0, 1)
        self.setCursor(Qt.CursorShape.CrossCursor)

    def kept(self, whole: QRectF) -> QRectF:
        left, top, right, bottom = (edge.value() / 100 for edge in self._edges)
        return whole.adjusted(
            left * whole.width(), top * whole.height(), -right * whole.width(), -bottom * whole.height()
        )

    @property
    def _area(self) -> QRectF:
        room = QSizeF(self.size()) * (1 / unit(self))
        size = QSizeF(self.photo.size()).scaled(room - QSizeF(24, 24), Qt.AspectRatioMode.KeepAspectRatio)
        return shapes.around((room.width() / 2, room.height() / 2), size.width(), size.height())

    def _draw_picture(self, canvas: Canvas, _rect: QRectF) -> None:
        area, kept = self._area, self.kept(self._area)
        canvas.painter.drawImage(area, self.photo)
        (cut := QPainterPath()).addRect(area)
        cut.addRect(kept)
        canvas.shape(cut, faded(NIGHT, 0.7))
        canvas.box(kept, None, 0, GOLD, 3)
        for corner in (kept.topLeft(), kept.topRight(), kept.bottomLeft(), kept.bottomRight()):
            canvas.disc((corner.x(), corner.y()), 10, GOLD, NIGHT, 2)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point, middle = event.position() * (1 / unit(self)), self.kept(self._area).center()
        self._corner = 0 if point.x() < middle.x() else 2, 1 if point.y() < middle.y() else 3
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point: QPointF = event.position() * (1 / unit(self)) - self._area.topLeft()
        for edge, share in zip(
            self._corner, (point.x() / self._area.width(), point.y() / self._area.height()), strict=True
        ):
            self._edges[edge].setValue(round(100 * (share if edge < 2 else 1 - share)))


class CropPage(SidePage):
    cropped = Signal(bytes)

    def __init__(self, picture: QImage, card: str) -> None:
        super().__init__(tr("Photo of {card}", card=card))
        names = tr("Cut from the left"), tr("Cut from the top"), tr("Cut from the right"), tr("Cut from the bottom")
        self._edges = [Slider(name, 100 - _LEAST) for name in names]
        self._easel = _Easel(picture, self._edges)
        for at, edge in enumerate(self._edges):
            edge.valueChanged.connect(partial(self._cut, at))
        turns = (
            PushButton(label, icon, partial(self._turn, quarters), size=(44, 52))
            for label, icon, quarters in ((tr("Turn left"), "rotate-left", -1), (tr("Turn right"), "rotate-right", 1))
        )
        self.first_focus = use = PushButton(tr("Use this photo"), "check-bold", self._use, "main", (44, 64))
        tools = Column(
            Text(
                tr("Drag the corners in. On the card, the middle of what is left fills the place of the picture."),
                18,
                MUTED,
            ),
            Row(*(sized(each, grow=1) for each in turns)),
            *(
                Column(Text(name, 18, CREAM, BOLD), edge, space=0)
                for name, edge in zip(names, self._edges, strict=True)
            ),
            use,
            space=14,
            pad=18,
            draw=panel,
        )
        self.lay_out(sized(Row(sized(self._easel, 800, 400, 1), sized(tools, 400), space=16), tall=True))

    def _cut(self, at: int, value: int) -> None:
        opposite = self._edges[(at + 2) % 4]
        opposite.setValue(min(opposite.value(), 100 - _LEAST - value))
        self._easel.update()

    def _turn(self, quarters: int) -> None:
        self._easel.photo = self._easel.photo.transformed(QTransform().rotate(90 * quarters))
        cuts = [edge.value() for edge in self._edges]
        for at, edge in enumerate(self._edges):
            edge.setValue(cuts[(at - quarters) % 4])
        self._easel.update()

    def _use(self) -> None:
        photo = self._easel.photo
        crop: QRect = self._easel.kept(QRectF(photo.rect())).toAlignedRect()
        self.cropped.emit(as_photo(photo, crop.intersected(photo.rect())))
