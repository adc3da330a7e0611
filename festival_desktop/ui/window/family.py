"""What the buttons on the family's pages do."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import date
from functools import partial
from pathlib import Path

from festival_desktop.engine.errors import FamilyError
from festival_desktop.engine.game import Game
from festival_desktop.engine.language import tr
from festival_desktop.games import GAMES
from festival_desktop.storage.lessons import read_course
from festival_desktop.storage.people import backup, ratings, results, roster
from festival_desktop.storage.people.database import Db
from festival_desktop.storage.people.person import Person
from festival_desktop.storage.people.records import Outing
from festival_desktop.ui.pages.family.editing import PersonPage
from festival_desktop.ui.pages.family.page import BadgesPage, FamilyPage, WhoPage
from festival_desktop.ui.pages.family.results import ResultsPage
from festival_desktop.ui.pages.library.listing import day
from festival_desktop.ui.pages.widgets import dialogs
from festival_desktop.ui.window.lobby import Lobby
from festival_desktop.ui.window.playing import Playing
from festival_desktop.ui.window.shell import Shell

_EDITED = "name", "avatar", "colour", "text_size", "read_aloud"


class FamilyActions:
    def __init__(self, shell: Shell, playing: Playing, lobby: Lobby) -> None:
        self._shell, self._playing, self._lobby = shell, playing, lobby
        self._window, self._screens, self._people = shell.window, shell.screens, shell.people
        self._family = shell.people.family
        shell.commands["family"] = lambda: shell.saver.leave(self.show)
        lobby.lesson_asked.connect(self._ask_who_learns)

    def warm_up(self) -> Iterator[object]:
        """Steps that take in the library's games while home is idle. Whoever needs them next finishes the work."""
        with suppress(FamilyError):
            self._family.database.keep_copy()  # Which checks it.
            yield 0
            for share in self._family.catching_up():
                if self._playing.table:
                    return
                yield share
        self._people.tell_of_damage()
        yield from (read_course(game) for game in GAMES if not self._playing.table)

    def show(self, chosen: str = "") -> None:
        self._lobby.put_game_away()
        page = self._people.attempt(partial(self._page, chosen or self._shell.settings.learner))
        if page is None:
            self._lobby.show_home()
            return
        page.closed.connect(self._lobby.show_home)
        page.requested.connect(partial(self._answer, page))
        self._screens.push(page)

    def _page(self, chosen: str) -> FamilyPage:
        self._people.catch_up()
        return FamilyPage(self._family, chosen)

    def _answer(self, page: FamilyPage, request: str) -> None:
        person, folder, kind = (
            page.chosen,
            self._shell.saver.start_folder,
            dialogs.FileKind(tr("Backups"), (backup.SUFFIX,)),
        )
        if request == "add":
            self._add(lambda added: self.show(added.id))
        elif request == "edit" and person:
            self._edit(person)
        elif request == "badges" and person and page.portrait:
            self._screens.open(BadgesPage(person, page.portrait.badges))
        elif request == "results":
            self._show_results(person.id if person else "")
        elif request == "back-up":
            name = folder / f"family-{date.today()}{backup.SUFFIX}"
            dialogs.pick_new_file(self._window, tr("Back up…"), name, kind, self._back_up)
        elif request == "restore":
            dialogs.pick_file(self._window, tr("Restore…"), folder, kind, self.restore)
        else:
            self._lobby.show_home()
            self._shell.perform(request)

    def _change(self, work: Callable[[Db], object]) -> bool:
        def change(db: Db) -> bool:
            work(db)
            ratings.rate(db)
            return True

        return bool(self._people.attempt(partial(self._family.change, change)))

    def _add(self, then: Callable[[Person], object]) -> None:
        def save(person: Person) -> None:
            if self._change(lambda db: roster.keep(db, person)):
                then(person)

        others = self._people.all
        self._screens.open(PersonPage(Person.new("?", others), others, is_new=True)).saved.connect(save)

    def _edit(self, person: Person) -> None:
        def apply(work: Callable[[Db, Person], object], shown: str) -> None:
            if self._change(lambda db: (now := roster.find(db, person.id)) and work(db, now)):
                self.show(shown)

        def save(edited: Person) -> None:
            apply(
                lambda db, now: roster.keep(db, now.but(**{name: getattr(edited, name) for name in _EDITED})), person.id
            )

        def merge(kept: Person) -> None:
            question = tr(
                "Give all of {old}’s results, lessons and puzzles to {name}? This cannot be undone.",
                old=person.name,
                name=kept.name,
            )
            dialogs.ask(
                self._window,
                question,
                {tr("Merge"): partial(apply, lambda db, now: roster.merge(db, now, kept), kept.id)},
            )

        def remove() -> None:
            question = tr(
                "Remove {name}, with their results, lessons and badges? The others keep their games together. "
                "This cannot be undone.",
                name=person.name,
            )
            dialogs.ask(self._window, question, {tr("Remove"): partial(apply, roster.remove, "")})

        others = [each for each in self._people.all if each.id != person.id]
        page = self._screens.open(PersonPage(person, others, is_new=False))
        page.saved.connect(save)
        page.merged.connect(merge)
        page.removed.connect(remove)

    def _show_results(self, who: str) -> None:
        if page := self._people.attempt(partial(ResultsPage, self._family, who)):
            page.closed.connect(partial(self.show, who))
            page.forgotten.connect(partial(self._forget, page))
            self._screens.push(page)

    def _forget(self, page: ResultsPage, outing: Outing) -> None:
        def forget() -> None:
            if self._change(lambda db: results.forget(db, outing.result)):
                page.refresh(page.players.current or "")

        question = tr(
            "Forget the game of {game} on {day}, for everyone who played it? This cannot be undone. "
            "Its save stays in the library.",
            game=GAMES[outing.game].title,
            day=day(outing.date),
        )
        dialogs.ask(self._window, question, {tr("Forget it"): forget})

    def _back_up(self, path: Path) -> None:
        def write() -> None:
            backup.write_backup(self._family, path)
            dialogs.tell(self._window, tr("Saved as {file}. It holds everyone’s names and every hand.", file=path.name))

        self._people.attempt(write)

    def restore(self, path: Path) -> None:
        if added := self._people.attempt(partial(backup.restore_backup, self._family, path)):
            self.show()
            news = tr(
                "The backup is restored. New people: {people}. New results: {results}. New games, "
                "puzzles and packs: {files}.",
                people=added.people,
                results=added.results,
                files=added.files,
            )
            dialogs.tell(self._window, news)

    def _ask_who_learns(self, game: Game) -> None:
        def learn(person_id: str) -> None:
            self._people.pick_learner(person_id)
            self._playing.learn(game)

        def note(person: Person) -> str:
            return (
                tr("Learnt") if game.id in person.learnt else tr("Lesson begun") if person.chapters.get(game.id) else ""
            )

        page = self._screens.open(WhoPage(tr("{game}: who is learning?", game=game.title), self._people.all, note))
        page.picked.connect(learn)
        page.added.connect(lambda: self._add(lambda person: learn(person.id)))
