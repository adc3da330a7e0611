"""The printed matter of a game's rules pages."""

from collections.abc import Sequence
from itertools import accumulate

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QWidget

from festival_desktop.engine.language import tr
from festival_desktop.engine.messages import Words, together
from festival_desktop.engine.presenter import Guide, Topic
from festival_desktop.ui.looks.piece import Look
from festival_desktop.ui.pages.widgets.boxes import Column, Draw, Row, paper, sized
from festival_desktop.ui.pages.widgets.labels import STAR, Drawing, Points, Text, heading
from festival_desktop.ui.paint import shapes
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.lettering import BLACK, BOLD
from festival_desktop.ui.paint.theme import ACCENT, CREAM, GOLD, INK, NIGHT
from festival_desktop.ui.scene.game_table import Figures


def picture_band(pictures: Sequence[Look], height: float, cut_off: bool = False) -> Drawing:
    """The pictures shrink to fit, or with `cut_off`, those that do not fit are left out."""

    def draw(canvas: Canvas, band: QRectF) -> None:
        canvas.box(band, ("#12566a", "#0c2f4a"), 14)
        canvas.glow(shapes.middle(band), band.height() / 2, "#2fb5ae", 0.35)
        scale = min(1.7, (band.height() - 18) / max(look.size[1] for look in pictures))
        ends = accumulate(look.size[0] * scale + 24 for look in pictures)
        shown = pictures[: max(1, sum(end < band.width() for end in ends))] if cut_off else pictures
        scale = min(scale, (band.width() - 24 * len(shown)) / sum(look.size[0] for look in shown))
        x = band.center().x() - (sum(look.size[0] * scale + 24 for look in shown) - 24) / 2
        for look in shown:
            look.draw_at(canvas, (x + look.size[0] * scale / 2, band.center().y()), scale)
            x += look.size[0] * scale + 24

    return Drawing(draw, 1, height)


def summary(guide: Guide, figures: Figures) -> QWidget:
    cards = (sized(_topic(number, topic, figures), 440, grow=1) for number, topic in enumerate(guide.topics, 1))
    return Column(Text(guide.goal, 22, CREAM, BOLD), sized(Row(*cards, space=16), tall=True), space=12)


def ours(guide: Guide) -> QWidget:
    rulings = _list(tr("Rulings, where the rulebook is silent"), guide.rulings, 19, paper)
    parts = _list(tr("House components"), guide.house_parts, 19, paper)
    return Row(sized(rulings, 760, grow=2), sized(parts, 380, grow=1), space=18)


def article_sheet(topic: Topic, figures: Figures, band: float) -> QWidget:
    pictures = [picture_band(figures[topic.figure], band)] if figures.get(topic.figure) else []
    return Column(*pictures, _list(topic.title, topic.points, 21), space=0, pad=8, draw=paper)


def _topic(number: int, topic: Topic, figures: Figures) -> QWidget:
    def draw_number(canvas: Canvas, rect: QRectF) -> None:
        canvas.disc(shapes.middle(rect), 15, GOLD, NIGHT, 1.5)
        canvas.text(rect, str(number), 18, INK, BLACK, "centre")

    title = Row(Drawing(draw_number, 32, 32), sized(heading(topic.title, 24, INK), 1, grow=1))
    words = Column(title, Text(together(topic.points), 19, INK), space=4, pad=10)
    return Column(picture_band(figures[topic.figure], 140), words, space=0, pad=8, draw=paper)


def _list(title: Words, points: Sequence[Words], size: int, draw: Draw | None = None) -> QWidget:
    starred = Points(((STAR, point) for point in points), size)
    return Column(heading(title, 26, ACCENT), starred, space=12, pad=20 if draw else 14, draw=draw)
