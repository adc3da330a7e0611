"""A game's rules at hand: a one-page summary, the rules in full, its cards, our rulings, and a search of them all."""

import unicodedata
from collections.abc import Sequence
from typing import Any

from PySide6.QtWidgets import QAbstractButton, QWidget

from festival_desktop.engine.language import tr, tr_count
from festival_desktop.engine.presenter import Guide, Topic, article
from festival_desktop.ui.access.listening import announce
from festival_desktop.ui.pages.rules import sheets
from festival_desktop.ui.pages.widgets.boxes import Column, Row, Scroller, sized
from festival_desktop.ui.pages.widgets.controls import Choice, LookButton, PushButton, line_edit, radio_group
from festival_desktop.ui.pages.widgets.labels import Text
from festival_desktop.ui.pages.widgets.page import SidePage
from festival_desktop.ui.paint.lettering import BOLD
from festival_desktop.ui.paint.theme import CREAM, MUTED
from festival_desktop.ui.scene.game_table import Table


def _plain(text: str) -> str:
    """Without case or accents."""
    letters = unicodedata.normalize("NFKD", text.replace("’", "'").casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def search(guide: Guide, query: str) -> list[Topic]:
    """All that has every word of the query: first whatever has them in its title, then the most mentions."""
    words = _plain(query).split()
    ours = (
        *(article("", tr("Ruling {number}", number=at + 1), text) for at, text in enumerate(guide.rulings)),
        article("", tr("House components"), *guide.house_parts),
    )
    everything = (*guide.articles, *(card for _, cards in guide.gallery for card in cards), *ours)
    texts = [(topic, _plain(str(topic.title)), _plain(" ".join(map(str, topic.points)))) for topic in everything]
    found = [(topic, title, text) for topic, title, text in texts if all(word in f"{title} {text}" for word in words)]
    found.sort(key=lambda each: (-sum(word in each[1] for word in words), -sum(map(each[2].count, words))))
    return [topic for topic, _, _ in found]


class RulesPage(SidePage):
    def __init__(self, table: Table[Any], asked: str = "") -> None:
        """With the tag of the decision that is being `asked`, or with an article's figure, it opens there."""
        super().__init__(table.setup.game.title)
        self.guide, self._figures = table.presenter.guide(table.setup), table.figures(table.setup.pack.box, table.seats)
        self._now = next((topic for topic in self.guide.articles if asked in (*topic.asked, topic.figure)), None)
        self.shown: Topic | None = None
        self._tab, self._count, self._content = "rules" if self._now else "play", Text("", 20, CREAM, BOLD), Column()
        self.first_focus = self._query = line_edit(tr("Search"), tr("Search the rules and cards"), 60)
        self._query.textEdited.connect(self._fill)
        labels = {
            "play": tr("How to play"),
            "rules": tr("Rules"),
            "cards": tr("Cards"),
            "ours": tr("Rulings and house parts"),
        }
        tabs = Choice(tr("Show"), labels, self._tab, self._open)
        for tab, button in tabs.buttons.items():
            button.clicked.connect(lambda _=False, tab=tab: self._open(tab) if self._query.text() else None)
        head = Row(sized(self._query, 400, 48), sized(self._count, 120, grow=0.4), sized(tabs, 620, grow=1), space=16)
        self.lay_out(head, sized(self._content, tall=True))
        self._fill()

    def _open(self, tab: str) -> None:
        self._tab = tab
        self._query.clear()
        self._fill()

    def _fill(self) -> None:
        guide, query = self.guide, self._query.text().strip()
        found = search(guide, query) if query else []
        self.shown = None
        self._count.tell(tr_count("{n} result", "{n} results", len(found)) if query else "")
        content: QWidget
        if query and not found:
            content = Text(
                tr("Nothing has all of those words. Try fewer, or a word from a card."), 24, MUTED, align="centre"
            )
        elif query or self._tab == "rules":
            content = self._articles(found or guide.articles)
        elif self._tab == "cards":
            content = self._gallery()
        else:
            content = sheets.summary(guide, self._figures) if self._tab == "play" else sheets.ours(guide)
        self._content.fill([sized(content, tall=True)])

    def _articles(self, topics: Sequence[Topic]) -> QWidget:
        buttons = [PushButton(str(topic.title), "map-marker" * (topic is self._now), size=(44, 42)) for topic in topics]
        index, sheet = Column(*buttons, space=1), self._sheet_for(topics, buttons, 210)
        return Row(sized(Scroller(index), 400, 220, 0.01), sized(sheet, 560, grow=1), space=18)

    def _gallery(self) -> QWidget:
        def show(group: int) -> None:
            cards = self.guide.gallery[group][1]
            buttons = [LookButton(self._figures[card.figure][0], str(card.title), margin=8) for card in cards]
            grid, sheet = Scroller(Column(Row(*buttons))), self._sheet_for(cards, buttons, 270)
            shelf.fill([sized(Row(sized(grid, 520, 300, 1), sized(sheet, 448, grow=0.01), space=18), tall=True)])

        shelf = Column()
        groups = Choice(tr("Cards"), {at: str(title) for at, (title, _) in enumerate(self.guide.gallery)}, 0, show, 46)
        show(0)
        return Column(groups, sized(shelf, tall=True))

    def _sheet_for(self, topics: Sequence[Topic], buttons: Sequence[QAbstractButton], band: float) -> QWidget:
        """It shows the topic whose button is chosen."""

        def show(at: int) -> None:
            self.shown = topics[at]
            sheet.fill([sheets.article_sheet(topics[at], self._figures, band)])
            announce(self, map(str, topics[at].points))

        sheet, first = Column(), next((at for at, topic in enumerate(topics) if topic is self._now), 0)
        radio_group(sheet, dict(enumerate(buttons)), first, show)
        show(first)
        return sheet
