"""The family's records as the window's parts use them, with plain messages where they fail."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TypeVar

from PySide6.QtWidgets import QWidget

from festival_desktop.engine.errors import FamilyError
from festival_desktop.engine.game import Feat, Game, Level
from festival_desktop.engine.language import tr
from festival_desktop.games import GAMES
from festival_desktop.storage.lessons import read_course
from festival_desktop.storage.party import Party
from festival_desktop.storage.people import badges, deals, records, roster
from festival_desktop.storage.people.database import Db
from festival_desktop.storage.people.family import Family
from festival_desktop.storage.people.person import Person
from festival_desktop.storage.settings import Settings
from festival_desktop.storage.sitting import Sitting
from festival_desktop.ui.pages.setup.party_editor import Company
from festival_desktop.ui.pages.widgets import dialogs

T = TypeVar("T")


class People:
    def __init__(self, family: Family, settings: Settings, store_settings: Callable[[], None], window: QWidget) -> None:
        self.family, self._settings, self._store_settings, self._window = family, settings, store_settings, window

    def attempt(self, work: Callable[[], T], quietly: bool = False) -> T | None:
        """None if it fails. What is only on the way to a game fails `quietly`: the game can be taken in later."""
        try:
            return work()
        except FamilyError as error:
            if not quietly:
                dialogs.tell(self._window, str(error))
            return None
        finally:
            self.tell_of_damage()

    def catch_up(self) -> None:
        """Raises `FamilyError`. If it is cancelled, the rest is taken in another time."""
        with dialogs.progress(self._window, tr("Reading the games…"), 1000) as bar:
            for share in self.family.catching_up():
                bar.setValue(min(999, int(1000 * share)))
                if bar.wasCanceled():
                    break

    def close(self) -> None:
        """Lessons and puzzles reach the good copy now.

        Damage that this finds is left for a launch that can tell of it.
        """
        with suppress(FamilyError):
            self.family.database.keep_copy(mends=False)

    def tell_of_damage(self) -> None:
        database = self.family.database
        if notice := database.notice:
            database.notice = ""
            dialogs.tell(self._window, notice)

    @property
    def all(self) -> list[Person]:
        return self.attempt(self.family.people, quietly=True) or []

    @property
    def learner(self) -> Person:
        """A guest has no id, and their progress is in the settings."""
        settings = self._settings
        if settings.learner and (person := self.attempt(partial(self.family.find, settings.learner), quietly=True)):
            return person
        chapters = {game: at for game, at in settings.chapters.items() if game in GAMES}
        learnt = frozenset(game for game, at in chapters.items() if at >= len(read_course(game).chapters))
        first = settings.party.players[next(iter(settings.party.people), 0)]
        return Person.model_construct(
            id="",
            name="",
            avatar="",
            colour=first.colour,
            chapters=chapters,
            learnt=learnt,
            solved=frozenset(settings.solved),
        )

    def pick_learner(self, person_id: str) -> None:
        if person_id != self._settings.learner:
            self._settings.learner = person_id
            self._store_settings()

    def amend(self, person: Person, change: Callable[[Person], Person]) -> None:
        if person.id:
            self.attempt(partial(self.family.amend, person.id, change), quietly=True)
        else:
            guest = change(self.learner)
            self._settings.chapters |= guest.chapters
            self._settings.solved = sorted(guest.solved)
            self._store_settings()

    def refreshed(self, party: Party) -> Party:
        return self.attempt(partial(self.family.refreshed, party), quietly=True) or party

    def enrolled(self, party: Party) -> Party:
        return self.attempt(partial(self.family.enrolled, party), quietly=True) or party

    def company(self, game: Game | None = None) -> Company:
        def levels(db: Db) -> dict[str, Level]:
            found = ((each.id, records.suggested_level(db, each.id, game.id if game else "")) for each in people)
            return {who: level for who, level in found if level}

        people, tables = self.all, list(map(self.refreshed, self._settings.tables))
        return Company(people, tables, self.attempt(partial(self.family.look, levels), quietly=True) or {})

    def seat(self, sitting: Sitting, slot: str) -> None:
        """A game comes to the table.

        If its deal has been seen, it is assisted. Nobody gets a tip that they have had.
        """
        is_first = self.attempt(
            lambda: self.family.database.write(lambda db: deals.claim(db, sitting, slot)), quietly=True
        )
        sitting.assisted |= is_first is False and not sitting.is_over
        people = {person.id: person for person in self.all}
        for seat, player in enumerate(sitting.party.players):
            if player.new and player.person in people:
                had = people[player.person].tips.get(sitting.driver.setup.game.id, ())
                sitting.tips[seat] = tuple(sorted({*sitting.tips.get(seat, ()), *had}))

    def leave(self, sitting: Sitting, slot: str) -> None:
        def with_tips(tips: tuple[str, ...], person: Person) -> Person:
            return person.joined_by(person.but(tips={sitting.driver.setup.game.id: frozenset(tips)}))

        def work() -> None:
            self.family.database.write(lambda db: deals.leave(db, sitting, slot))
            for seat, player in enumerate(sitting.party.players):
                if player.person and sitting.tips.get(seat):
                    self.family.amend(player.person, partial(with_tips, sitting.tips[seat]))

        self.attempt(work, quietly=True)

    def new_badges(self, sitting: Sitting) -> list[tuple[int, Feat]]:
        """Those that a finished game has brought, with their seats."""

        def find(db: Db) -> list[tuple[int, Feat]]:
            seated = ((seat, roster.find(db, sitting.party.players[seat].person)) for seat in sitting.party.people)
            return [
                (seat, badge)
                for seat, person in seated
                if person
                for badge in badges.brought(db, person, sitting.fingerprint)
            ]

        return self.attempt(partial(self.family.database.read, find), quietly=True) or []

    def deal_owner(self, sitting: Sitting) -> str | None:
        return self.attempt(lambda: self.family.database.read(lambda db: deals.owner(db, sitting.deal)), quietly=True)

    def show_hands(self, sitting: Sitting, slot: str) -> None:
        self.attempt(lambda: self.family.database.write(lambda db: deals.show(db, sitting, slot)), quietly=True)

    def move_deal(self, old_slot: str, slot: str) -> None:
        self.attempt(lambda: self.family.database.write(lambda db: deals.move(db, old_slot, slot)), quietly=True)
