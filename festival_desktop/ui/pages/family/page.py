"""The family's page."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QRectF, Signal
from PySide6.QtWidgets import QWidget

from festival_desktop.engine.game import Feat
from festival_desktop.engine.language import tr, tr_count
from festival_desktop.storage.people import records, roster
from festival_desktop.storage.people.badges import BADGES
from festival_desktop.storage.people.family import Family
from festival_desktop.storage.people.person import Person
from festival_desktop.ui.looks.people import PersonCard, Rosette, style_of
from festival_desktop.ui.pages.family.leaderboard import Leaderboard
from festival_desktop.ui.pages.family.portrait import Portrait, portrait_parts
from festival_desktop.ui.pages.family.tonight import tonight
from festival_desktop.ui.pages.widgets.boxes import Column, Row, paper, sized
from festival_desktop.ui.pages.widgets.controls import LookButton, PushButton
from festival_desktop.ui.pages.widgets.labels import Text, heading, still
from festival_desktop.ui.pages.widgets.page import SidePage
from festival_desktop.ui.paint import scenery
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.theme import INK, SOFT_INK, seat_style


class FamilyPage(SidePage):
    requested = Signal(str)
    """add, edit, results or badges, of the `chosen` person; back-up, restore or new."""
    margins = 24, 12

    def __init__(self, family: Family, chosen: str) -> None:
        """Raises `FamilyError`."""
        super().__init__(tr("Our family"))
        self._family, ask = family, partial(partial, self.requested.emit)
        self._people = {person.id: person for person in family.look(roster.people)}
        self.chosen: Person | None = None
        self.portrait: Portrait | None = None
        played, width = family.look(records.games_played), max(130, min(190, 800 // max(1, len(self._people)) - 8))
        self._cards = {
            each.id: LookButton(
                PersonCard(width, 186, style_of(each), tr_count("{n} game", "{n} games", played[each.id])),
                each.name,
                partial(self._choose, each),
            )
            for each in self._people.values()
        }
        add = PushButton("", "account-plus", ask("add"), size=(96, 186), name=tr("Add a person"))
        add.setToolTip(tr("Add a person"))
        self._board = Leaderboard(
            self._people, lambda *wanted: family.look(lambda db: records.leaderboard(db, *wanted))
        )
        self._panel = Column(space=6, pad=12, draw=paper)
        evening = tonight(family.look(records.tonight), self._people)
        left = Column(Row(*self._cards.values(), add), evening, sized(self._board, tall=True), space=10)
        self.lay_out(
            sized(Row(sized(left, 916, grow=1), sized(self._panel, 600, grow=0.01), space=14), tall=True),
            corner=(
                PushButton(tr("Results"), "chart-line", ask("results")),
                PushButton(tr("Back up…"), "content-save", ask("back-up")),
                PushButton(tr("Restore…"), "backup-restore", ask("restore")),
                PushButton(tr("Play another"), "play", ask("new"), "main", (220, 52)),
            ),
        )
        if person := self._people.get(chosen) or next(iter(self._people.values()), None):
            self._choose(person)
        else:
            about = tr(
                "Each person keeps their own lessons, puzzles, results and badges. "
                "A name that you type for a new game becomes one, too."
            )
            button = PushButton(tr("Add the first person"), "account-plus", ask("add"), "main", (300, 60))
            self._panel.fill([heading(tr("Nobody is here yet"), 30, INK), Text(about, 20, INK), button])

    def draw_backdrop(self, canvas: Canvas, visible: QRectF) -> None:
        scenery.night(canvas, visible)
        scenery.lantern_string(canvas, (470, visible.top() - 4), (860, visible.top() - 4), 5, 14, 0.8)

    def _choose(self, person: Person) -> None:
        self.chosen, self._board.chosen = person, person.id
        self.portrait = self._family.look(partial(Portrait.of, person))
        self._panel.fill(portrait_parts(self.portrait, self._people, self.requested.emit))
        self._board.update()
        for who, card in self._cards.items():
            card.look = replace(card.look, is_chosen=who == person.id)  # type: ignore[call-arg]
            card.update()


class BadgesPage(SidePage):
    def __init__(self, person: Person, earned: Sequence[Feat]) -> None:
        super().__init__(tr("{name}’s badges", name=person.name))
        cells = (
            sized(
                Row(
                    still(Rosette.of(each, each in earned, 130, 112)),
                    sized(Text(each.how, 17, SOFT_INK), 150, grow=1),
                    space=4,
                ),
                370,
            )
            for each in BADGES
        )
        self.lay_out(Row(*cells, space=6, pad=14, draw=paper))


class WhoPage(SidePage):
    """It asks who is about to do something."""

    picked = Signal(str)
    """A person's id, or empty for a guest."""
    added = Signal()
    lanterns = 15

    def __init__(self, title: str, people: Sequence[Person], note: Callable[[Person], str]) -> None:
        super().__init__(title)
        choices = [(each.id, each.name, PersonCard(230, 250, style_of(each), note(each))) for each in people]
        guest = PersonCard(230, 250, seat_style(tr("A guest"), "iris", "bones/phantom"))
        cards: list[QWidget] = [
            LookButton(card, name, partial(self.picked.emit, who))
            for who, name, card in (*choices, ("", tr("A guest"), guest))
        ]
        self.first_focus = cards[0]
        add = PushButton(tr("Add a person"), "account-plus", self.added.emit, size=(240, 60))
        self.lay_out(Row(*cards, space=16), Row(add))
