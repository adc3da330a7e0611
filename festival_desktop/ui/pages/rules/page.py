"""A game's rules at hand: a one-page summary, the rules in full, its cards, our rulings, and a search of them all."""

import unicodedata
from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QLineEdit, QWidget

from festival_desktop.engine.language import tr, tr_count
from festival_desktop.ui.looks.controls import Button
from festival_desktop.ui.pages.rules import sheets
from festival_desktop.ui.pages.widgets.controls import Choice, Framed, LookButton
from festival_desktop.ui.pages.widgets.page import SidePage
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.lettering import BOLD
from festival_desktop.ui.paint.theme import CREAM, MUTED
from festival_desktop.ui.scene.game_table import Guide, Topic

_BODY = QRectF(32, 168, 1536, 708)
_LIST = QRectF(32, 168, 400, 708)
_ARTICLE = QRectF(450, 168, 1118, 708)
_GRID = QRectF(32, 222, 1070, 600)
_EXHIBIT = QRectF(1120, 222, 448, 654)
_MORE = QRectF(32, 830, 220, 46)
LISTED = 16


def _plain(text: str) -> str:
    """Without case or accents."""
    letters = unicodedata.normalize("NFKD", text.replace("’", "'").casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def search(guide: Guide, query: str) -> list[Topic]:
    """All that has every word of the query: first whatever has them in its title, then the most mentions."""
    words = _plain(query).split()
    ours = (
        *(Topic(tr("Ruling {number}", number=at + 1), text, ()) for at, text in enumerate(guide.rulings)),
        Topic(tr("House components"), "\n".join(guide.house_parts), ()),
    )
    everything = (*guide.articles, *(card for _, cards in guide.gallery for card in cards), *ours)
    found = [topic for topic in everything if all(word in _plain(f"{topic.title} {topic.text}") for word in words)]

    def rank(topic: Topic) -> tuple[int, int]:
        return -sum(word in _plain(topic.title) for word in words), -sum(map(_plain(topic.text).count, words))

    return sorted(found, key=rank)


def grid_shape(cards: Sequence[Topic]) -> tuple[int, int]:
    """How many cards fit across and down, at their own size."""
    width, height = (max(card.pictures[0].size[axis] for card in cards) + 16 for axis in (0, 1))
    return max(1, int(_GRID.width() // width)), max(1, int(_GRID.height() // height))


class RulesPage(SidePage):
    def __init__(self, title: str, guide: Guide, asked: str = "") -> None:
        """With the tag of the decision that is being `asked`, it opens at the rules for that."""
        super().__init__(title)
        self._guide = guide
        self._now = next((article for article in guide.articles if asked in article.asked), None)
        self._tab, self._group, self._page = "rules" if self._now else "play", 0, 0
        self._shown = self._now
        self._topics: Sequence[Topic] = ()
        self._controls: list[QWidget] = []
        self._query = self.put(QLineEdit(), QRectF(32, 100, 400, 48))
        self._query.setMaxLength(60)
        self._query.setPlaceholderText(tr("Search the rules and cards"))
        self._query.setAccessibleName(tr("Search"))
        self._query.textEdited.connect(lambda: self._turn(page=0))
        tabs = {
            "play": tr("How to play"),
            "rules": tr("Rules"),
            "cards": tr("Cards"),
            "ours": tr("Rulings and house parts"),
        }
        self.choice(QRectF(672, 100, 896, 48), tr("Show"), tabs, self._tab, self._open)
        self.setFocusProxy(self._query)
        self._turn(page=self._now_page)

    @property
    def _searching(self) -> bool:
        return bool(self._query.text().strip())

    @property
    def _per_page(self) -> int:
        if self._searching or self._tab != "cards":
            return LISTED if len(self._topics) <= LISTED else LISTED - 1
        across, down = grid_shape(self._topics)
        return across * down

    @property
    def _now_page(self) -> int:
        articles = self._guide.articles
        return articles.index(self._now) // (LISTED - 1) if self._now and len(articles) > LISTED else 0

    @property
    def _pages(self) -> int:
        return max(1, -(-len(self._topics) // self._per_page))

    def _open(self, tab: str) -> None:
        self._tab, self._shown = tab, self._now
        self._query.clear()
        self._turn(page=self._now_page if tab == "rules" else 0)

    def _open_group(self, group: int) -> None:
        self._group = group
        self._turn(page=0)

    def _turn(self, page: int) -> None:
        """Lay out the controls under the tabs afresh."""
        self.remove(self._controls)
        before, guide = set(self.controls), self._guide
        if self._searching:
            self._topics, self._shown = search(guide, self._query.text()), None
        else:
            self._topics = {"rules": guide.articles, "cards": guide.gallery[self._group][1]}.get(self._tab, ())
        self._page = page % self._pages
        topics = self._topics[self._page * self._per_page :][: self._per_page]
        self._shown = self._shown if self._shown in topics else next(iter(topics), None)
        buttons = self._grid(topics) if self._tab == "cards" and not self._searching else self._list(topics)
        chosen = topics.index(self._shown) if self._shown else 0
        Choice(dict(enumerate(buttons)), chosen, lambda at: self._show(topics[at]))
        if self._pages > 1:
            self.button(_MORE, tr("More"), "arrow-right", partial(self._turn, self._page + 1))
        self._controls = [control for control in self.controls if control not in before]
        self.redraw()

    def _list(self, topics: Sequence[Topic]) -> list[LookButton]:
        buttons = []
        for at, topic in enumerate(topics):
            rect = QRectF(_LIST.left(), _LIST.top() + 44.25 * at, _LIST.width(), 43)
            look = Button(rect.width(), rect.height(), topic.title, "map-marker" if topic is self._now else "")
            buttons.append(self.look_button(rect, look, topic.title))
        return buttons

    def _grid(self, topics: Sequence[Topic]) -> list[LookButton]:
        groups = {at: title for at, (title, _) in enumerate(self._guide.gallery)}
        row = QRectF(_BODY.left(), 164, min(_BODY.width(), 230 * len(groups)), 46)
        self.choice(row, tr("Cards"), groups, self._group, self._open_group)
        (across, down), buttons = grid_shape(self._topics), []
        for at, topic in enumerate(topics):
            look, (line, column) = Framed(topic.pictures[0]), divmod(at, across)
            step = min(_GRID.width() / across, look.size[0] + 60), min(_GRID.height() / down, look.size[1] + 30)
            rect = QRectF(_GRID.left() + step[0] * column, _GRID.top() + step[1] * line, *look.size)
            buttons.append(self.look_button(rect, look, topic.title))
        return buttons

    def _show(self, topic: Topic) -> None:
        self._shown = topic
        self.redraw()

    def draw(self, canvas: Canvas, visible: QRectF) -> None:
        super().draw(canvas, visible)
        if self._searching:
            count = tr_count("{n} result", "{n} results", len(self._topics))
            canvas.text(QRectF(450, 100, 210, 48), count, 20, CREAM, BOLD)
            if not self._topics:
                advice = tr("Nothing has all of those words. Try fewer, or a word from a card.")
                canvas.text(_BODY.adjusted(0, 0, 0, -400), advice, 24, MUTED, align="centre")
        if self._pages > 1:
            place = tr("Page {page} of {pages}", page=self._page + 1, pages=self._pages)
            canvas.text(_MORE.translated(234, 0).adjusted(0, 0, -50, 0), place, 19, CREAM, BOLD)
        if self._shown:
            sheets.draw_article(
                canvas, _EXHIBIT if self._tab == "cards" and not self._searching else _ARTICLE, self._shown
            )
        elif self._tab == "play" and not self._searching:
            sheets.draw_summary(canvas, _BODY, self._guide)
        elif not self._searching:
            sheets.draw_ours(canvas, _BODY, self._guide)
