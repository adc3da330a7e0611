"""The printed matter of a game's rules pages."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF

from festival_desktop.engine.language import tr
from festival_desktop.ui.looks.piece import Look
from festival_desktop.ui.paint import shapes
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.lettering import BLACK, BOLD, HEADING, text_height
from festival_desktop.ui.paint.theme import ACCENT, CREAM, GOLD, INK, NIGHT
from festival_desktop.ui.scene.game_table import Guide, Topic


def draw_summary(canvas: Canvas, area: QRectF, guide: Guide) -> None:
    canvas.text(QRectF(area.left() + 4, area.top() - 10, area.width(), 44), guide.goal, 22, CREAM, BOLD)
    for at, topic in enumerate(guide.topics):
        row, column = divmod(at, 3)
        _draw_topic(canvas, QRectF(area.left() + 518 * column, area.top() + 40 + 346 * row, 500, 334), at + 1, topic)


def draw_ours(canvas: Canvas, area: QRectF, guide: Guide) -> None:
    _draw_list(canvas, area.adjusted(0, 0, -518, 0), tr("Rulings, where the rulebook is silent"), guide.rulings)
    _draw_list(canvas, area.adjusted(area.width() - 500, 0, 0, 0), tr("House components"), guide.house_parts)


def draw_article(canvas: Canvas, rect: QRectF, topic: Topic) -> None:
    """The sheet is only as long as its text needs."""
    band = 0 if not topic.pictures else 270 if rect.width() < 600 else 220
    needed = band + 86 + sum(text_height(point, 23, rect.width() - 78) + 14 for point in topic.text.split("\n"))
    rect = QRectF(rect.left(), rect.top(), rect.width(), min(rect.height(), needed))
    canvas.paper(rect, 20)
    if band:
        _draw_pictures(canvas, QRectF(rect.left() + 8, rect.top() + 8, rect.width() - 16, band), topic.pictures)
    _draw_list(canvas, rect.adjusted(0, band, 0, 0), topic.title, topic.text.split("\n"), paper=False)


def _draw_pictures(canvas: Canvas, band: QRectF, pictures: Sequence[Look]) -> None:
    canvas.box(band, ("#12566a", "#0c2f4a"), 14)
    canvas.glow(shapes.middle(band), band.height() / 2, "#2fb5ae", 0.35)
    wide = (band.width() - 24 * len(pictures)) / sum(look.size[0] for look in pictures)
    scale = min(1.7, wide, (band.height() - 18) / max(look.size[1] for look in pictures))
    x = band.center().x() - (sum(look.size[0] * scale + 24 for look in pictures) - 24) / 2
    for look in pictures:
        look.draw_at(canvas, (x + look.size[0] * scale / 2, band.center().y()), scale)
        x += look.size[0] * scale + 24


def _draw_topic(canvas: Canvas, rect: QRectF, number: int, topic: Topic) -> None:
    canvas.paper(rect, 20)
    _draw_pictures(canvas, QRectF(rect.left() + 8, rect.top() + 8, rect.width() - 16, 150), topic.pictures)
    centre = rect.left() + 36, rect.top() + 182
    canvas.disc(centre, 15, GOLD, NIGHT, 1.5)
    canvas.text(shapes.around(centre, 28, 28), str(number), 18, INK, BLACK, "centre")
    canvas.text(QRectF(rect.left() + 60, rect.top() + 166, rect.width() - 76, 32), topic.title, 24, INK, HEADING)
    canvas.text(rect.adjusted(20, 203, -18, -6), topic.text, 19, INK, top=True)


def _draw_list(canvas: Canvas, rect: QRectF, title: str, items: Sequence[str], paper: bool = True) -> None:
    if paper:
        canvas.paper(rect, 20)
    canvas.text(QRectF(rect.left() + 26, rect.top() + 16, rect.width() - 52, 36), title, 26, ACCENT, HEADING)
    width, y = rect.width() - 78, rect.top() + 66
    heights = {size: [text_height(item, size, width) for item in items] for size in range(23, 16, -1)}
    size = next((size for size, each in heights.items() if sum(each) + 14 * len(each) < rect.height() - 70), 17)
    for item, height in zip(items, heights[size], strict=True):
        canvas.icon("star-four-points", (rect.left() + 34, y + 0.6 * size), 16, ACCENT)
        canvas.text(QRectF(rect.left() + 52, y, width, min(height, rect.bottom() - y)), item, size, INK, top=True)
        y += height + 14
