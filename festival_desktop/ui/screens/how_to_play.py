"""A game's page of rules: How to Play, and beside it our rulings and house components."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF

from festival_desktop.engine.language import tr
from festival_desktop.ui.kit import shapes
from festival_desktop.ui.kit.canvas import Canvas
from festival_desktop.ui.kit.lettering import BLACK, BOLD, HEADING, text_height
from festival_desktop.ui.kit.table import Guide, Topic
from festival_desktop.ui.kit.theme import ACCENT, CREAM, GOLD, INK, NIGHT
from festival_desktop.ui.screens.page import SidePage

Listed = tuple[str, tuple[str, ...]]


class HowToPlay(SidePage):
    def __init__(self, title: str, guide: Guide) -> None:
        super().__init__(title)
        self._guide = guide
        self._tab, self._page = "play", 0
        self._pages = card_pages(guide.cards)
        self._more = self.button(QRectF(32, 100, 220, 48), tr("More cards"), "arrow-right", self._turn_page)
        self._more.hide()
        tabs = {"play": tr("How to play"), "cards": tr("Cards"), "ours": tr("Rulings and house parts")}
        if not guide.cards:
            del tabs["cards"]
        self.choice(
            QRectF(1568 - 224 * len(tabs), 100, 224 * len(tabs), 48), tr("Show"), tabs, self._tab, self._turn_to
        )

    def _turn_to(self, tab: str) -> None:
        self._tab = tab
        self._more.setVisible(tab == "cards" and len(self._pages) > 1)
        self.redraw()

    def _turn_page(self) -> None:
        self._page = (self._page + 1) % len(self._pages)
        self.redraw()

    def draw(self, canvas: Canvas, visible: QRectF) -> None:
        super().draw(canvas, visible)
        guide, intro = self._guide, QRectF(36, 94, 840 if self._guide.cards else 1060, 60)
        if self._tab == "play":
            canvas.text(intro, guide.goal, 22, CREAM, BOLD)
            for at, topic in enumerate(guide.topics):
                row, column = divmod(at, 3)
                _draw_topic(canvas, QRectF(32 + 518 * column, 168 + 362 * row, 500, 346), at + 1, topic)
        elif self._tab == "cards":
            step = 1554 / len(self._pages[0])
            if len(self._pages) > 1:
                place = tr("Page {page} of {pages}", page=self._page + 1, pages=len(self._pages))
                canvas.text(QRectF(270, 100, 400, 48), place, 20, CREAM, BOLD)
            for at, (title, items) in enumerate(self._pages[self._page]):
                _draw_list(canvas, QRectF(32 + step * at, 168, step - 18, 708), title, items)
        else:
            canvas.text(
                intro,
                tr("Where the rulebook is silent, or only the printed components would tell, we had to decide."),
                22,
                CREAM,
                BOLD,
            )
            _draw_list(canvas, QRectF(32, 168, 1018, 708), tr("Rulings"), guide.rulings)
            _draw_list(canvas, QRectF(1068, 168, 500, 708), tr("House components"), guide.house_parts)


def card_pages(lists: Sequence[Listed]) -> list[list[Listed]]:
    """Up to three columns to a page. A list that is too long for one goes on in the next."""
    across, columns = min(3, max(1, len(lists))), list[Listed]()
    for title, items in lists:
        room = 0.0
        for item in items:
            height = text_height(item, 17, 1554 / across - 96) + 14
            if height >= room:
                columns.append((title, ()))
                room = 638
            columns[-1], room = (title, (*columns[-1][1], item)), room - height
    return [columns[at : at + across] for at in range(0, len(columns), across)]


def _draw_topic(canvas: Canvas, rect: QRectF, number: int, topic: Topic) -> None:
    canvas.paper(rect, 20)
    picture = QRectF(rect.left() + 8, rect.top() + 8, rect.width() - 16, 150)
    canvas.box(picture, ("#12566a", "#0c2f4a"), 14)
    canvas.glow(shapes.middle(picture), 75, "#2fb5ae", 0.35)
    scale = min(1.7, 132 / max(look.size[1] for look in topic.pictures))
    x = picture.center().x() - (sum(look.size[0] * scale + 24 for look in topic.pictures) - 24) / 2
    for look in topic.pictures:
        look.draw_at(canvas, (x + look.size[0] * scale / 2, picture.center().y()), scale)
        x += look.size[0] * scale + 24
    centre = rect.left() + 36, rect.top() + 186
    canvas.disc(centre, 15, GOLD, NIGHT, 1.5)
    canvas.text(shapes.around(centre, 28, 28), str(number), 18, INK, BLACK, "centre")
    canvas.text(QRectF(rect.left() + 60, rect.top() + 170, rect.width() - 76, 32), topic.title, 24, INK, HEADING)
    canvas.text(rect.adjusted(20, 210, -18, -10), topic.text, 19, INK, top=True)


def _draw_list(canvas: Canvas, rect: QRectF, title: str, items: Sequence[str]) -> None:
    canvas.paper(rect, 20)
    canvas.text(QRectF(rect.left() + 26, rect.top() + 16, rect.width() - 52, 36), title, 26, ACCENT, HEADING)
    width, y = rect.width() - 78, rect.top() + 66
    heights = {size: [text_height(item, size, width) for item in items] for size in range(23, 16, -1)}
    size = next((size for size, each in heights.items() if sum(each) + 14 * len(each) < rect.height() - 70), 17)
    for item, height in zip(items, heights[size], strict=True):
        canvas.icon("star-four-points", (rect.left() + 34, y + 11), 16, ACCENT)
        canvas.text(QRectF(rect.left() + 52, y, width, min(height, rect.bottom() - y)), item, size, INK, top=True)
        y += height + 14
