"""Measures each text's contrast against the pixels that are really painted behind its letters."""

from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import QPoint, QPointF, QRect, QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from festival_desktop.ui.looks.controls import Tip
from festival_desktop.ui.paint import lettering
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.theme import CREAM, NIGHT, SMALLEST_TEXT
from tests.ui.person import draw_part, painted_parts

SCREEN = QRectF(0, 0, 1600, 900)
STRAY = 5
"""This percentage of a text's pixels may do worse than its figure, as where a star or a ripple passes behind it."""


@dataclass(frozen=True)
class Measure:
    ratio: float
    text: str
    colour: str
    source: str


def luminance(rgb):
    share = np.asarray(rgb) / 255
    return np.where(share <= 0.04045, share / 12.92, ((share + 0.055) / 1.055) ** 2.4) @ (0.2126, 0.7152, 0.0722)


def contrast(first, second):
    """As WCAG 2 defines it."""
    one, other = luminance(first) + 0.05, luminance(second) + 0.05
    return np.maximum(one, other) / np.minimum(one, other)


def pixels(image):
    image = image.convertToFormat(QImage.Format.Format_RGBA8888)
    return np.array(image.constBits()).reshape(image.height(), image.width(), 4)


class Meter(Canvas):
    def __init__(self, painter):
        super().__init__(painter)
        self.measures, self.source = [], ""

    def text(self, rect, text, size=SMALLEST_TEXT, colour=CREAM, weight=lettering.BODY, align="left", top=False):
        transform, image = self.painter.transform(), self.painter.device()
        area = transform.mapRect(rect.adjusted(0, -8, 0, 8)).toAlignedRect() & image.rect()
        if text.strip() and not area.isEmpty():
            mask = QImage(area.size(), QImage.Format.Format_ARGB32_Premultiplied)
            mask.fill(0)
            with QPainter(mask) as painter:
                painter.translate(-area.topLeft())
                painter.setTransform(transform, True)
                Canvas(painter).text(rect, text, size, "#000000", weight, align, top)
            behind, ink = pixels(image.copy(area))[pixels(mask)[..., 3] > 127][:, :3], QColor(colour)
            if len(behind):
                cover = ink.alphaF() * self.painter.opacity()
                seen = cover * np.array(ink.getRgb()[:3]) + (1 - cover) * behind
                self.measures.append(Measure(np.percentile(contrast(seen, behind), STRAY), text, colour, self.source))
        return super().text(rect, text, size, colour, weight, align, top)


def measure(draw):
    image = QImage(1600, 900, QImage.Format.Format_RGB32)
    image.fill(QColor(NIGHT))
    with QPainter(image) as painter:
        meter = Meter(painter)
        draw(meter)
    return meter.measures


def on_table(view, seen):
    """The whole scene, and then each enlargement and tip that is not in `seen`."""

    def draw(meter):
        meter.source = "backdrop"
        view.draw_backdrop(meter, SCREEN)
        pieces = sorted((sprite.piece for sprite in view.sprite_scene.sprites.values()), key=lambda piece: piece.z)
        for piece in pieces:
            meter.source = type(piece.look).__name__
            piece.look.draw_at(meter, piece.at, piece.scale, piece.angle)
        for look in {piece.zoom for piece in pieces if piece.zoom} - seen | {Tip("Tip"), Tip("No", True)} - seen:
            meter.source = type(look).__name__
            look.draw_at(meter, (800, 450))
            seen.add(look)

    return measure(draw)


def on_page(page):
    """Each widget's letters are measured on a picture of all that lies behind that widget."""
    measures = []
    for widget, place in list(painted_parts(page)):
        if not widget.isEnabled():
            continue
        policy = widget.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        widget.setSizePolicy(policy)
        widget.hide()
        behind = page.grab(QRect(widget.mapTo(page, QPoint()), widget.size()) & page.rect())
        widget.show()

        def draw(meter, widget=widget, place=place, behind=behind):
            meter.source = f"{type(page).__name__} {type(widget).__name__}"
            meter.painter.drawPixmap(QRectF(QPointF(), place.size()).toRect(), behind)
            draw_part(meter, widget, place.size())

        if widget.visibleRegion().boundingRect() == widget.rect():
            measures += measure(draw)
    return measures
