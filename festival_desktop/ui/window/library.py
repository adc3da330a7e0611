"""What the library's buttons do, and the way to replays."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TypeVar

from festival_desktop.engine.chance import fresh_seed
from festival_desktop.engine.errors import SaveError
from festival_desktop.engine.language import tr, tr_count
from festival_desktop.live.timeline import Timeline, Watcher
from festival_desktop.storage.library.games import Deleted, Entry, Library
from festival_desktop.storage.saves.files import read_save
from festival_desktop.storage.sitting import Sitting
from festival_desktop.ui.pages.library.page import LibraryPage
from festival_desktop.ui.pages.replay.hands import HandsPage
from festival_desktop.ui.pages.replay.page import ReplayPage
from festival_desktop.ui.pages.settings import PACE
from festival_desktop.ui.pages.widgets import dialogs
from festival_desktop.ui.window.lobby import Lobby
from festival_desktop.ui.window.playing import Playing
from festival_desktop.ui.window.save_lock import SaveLock
from festival_desktop.ui.window.shell import Shell

T = TypeVar("T")
_MOST_PROBLEMS = 5


class LibraryActions:
    def __init__(self, shell: Shell, playing: Playing, lobby: Lobby) -> None:
        self._shell, self._playing, self._lobby = shell, playing, lobby
        self._window, self._screens, self._saver = shell.window, shell.screens, shell.saver
        self._library = Library(shell.folder)
        self._deleted: list[Deleted] = []
        shell.commands |= {
            "library": self.show_library,
            "replay": self.replay_table,
        }

    def show_library(self, imports: Sequence[Path] = ()) -> None:
        self._from_home(partial(self._open_library, imports))

    def _from_home(self, show: Callable[[], None]) -> None:
        """The game at the table is put away first, so that it is in the library like any other."""

        def go() -> None:
            if self._playing.table or self._screens.count() != 1:
                self._lobby.show_home()
            self._library.scan()
            show()

        self._saver.leave(go)

    def _open_library(self, imports: Sequence[Path]) -> None:
        page = LibraryPage(self._library, bool(self._deleted))
        page.closed.connect(self._lobby.show_home)
        page.resumed.connect(self._resume)
        page.replayed.connect(self._replay_entry)
        page.renamed.connect(partial(self._rename, page))
        page.exported.connect(partial(self._export, page))
        page.deleted.connect(partial(self._delete, page))
        for asked in (page.resumed, page.replayed, page.renamed, page.exported, page.deleted):
            asked.connect(partial(self._drop_if_gone, page))
        page.undeleted.connect(partial(self._restore, page))
        page.imported.connect(lambda: self._saver.pick_files(tr("Import games"), partial(self._import, page)))
        self._screens.push(page)
        if imports:
            self._import(page, imports)

    def _drop_if_gone(self, page: LibraryPage, entry: Entry, _name: str = "") -> None:
        """Another copy of the app may have finished or deleted the game since it was listed."""
        if self._shell.page is page and entry in self._library.entries and not entry.path.exists():
            self._refresh(page, "")

    def _resume(self, entry: Entry) -> None:
        if entry.problem:
            self._saver.open_previous(entry.path)
        else:
            self._saver.open(entry.path)

    def _rename(self, page: LibraryPage, entry: Entry, title: str) -> None:
        if self._amend(entry.path, title=title):
            self._refresh(page, tr("Renamed."), entry.path)

    def _export(self, page: LibraryPage, entry: Entry) -> None:
        if sitting := self._attempt(partial(read_save, entry.path, False)):
            self._saver.export(
                tr("Export"), sitting, lambda name: self._refresh(page, tr("Saved as {file}.", file=name), entry.path)
            )

    def _delete(self, page: LibraryPage, entry: Entry, name: str) -> None:
        if entry.is_over and not self._shell.people.attempt(partial(self._shell.people.family.secure, entry.path)):
            return
        if deleted := self._alone(entry.path, partial(self._library.delete, entry.path)):
            self._deleted.append(deleted)
            self._screens.double_click_guard.screen_changed()  # Or a double click would take the next game too.
            self._refresh(page, tr("Deleted “{name}”. Any result of it is kept.", name=name))

    def _restore(self, page: LibraryPage) -> None:
        path = self._attempt(partial(self._library.restore, self._deleted[-1]))
        if path or not self._deleted[-1].kept.exists():
            self._deleted.pop()
            self._refresh(page, tr("The game is back.") if path else "", path)

    def _import(self, page: LibraryPage, paths: Sequence[Path]) -> None:
        before, added, problems = {entry.path for entry in self._library.entries}, [], []
        with dialogs.progress(self._window, tr("Importing games…"), len(paths)) as bar:
            for done, path in enumerate(paths):
                bar.setValue(done)
                if bar.wasCanceled():
                    break
                try:
                    added.append(self._library.add(path))
                except SaveError as error:
                    problems.append(str(error))
        notice = tr_count("Imported {n} game.", "Imported {n} games.", count := len(set(added) - before))
        if added and not count:
            notice = tr("Nothing new: that was in the library already.")
        self._refresh(page, notice, added[-1] if added else None)
        if (more := len(problems) - _MOST_PROBLEMS) > 0:
            problems[_MOST_PROBLEMS:] = [tr_count("{n} more file failed.", "{n} more files failed.", more)]
        if problems:
            dialogs.tell(self._window, "\n\n".join(problems))

    def _refresh(self, page: LibraryPage, notice: str, chosen: Path | None = None) -> None:
        self._library.scan()
        page.refresh(notice, bool(self._deleted), chosen)

    def _replay_entry(self, entry: Entry) -> None:
        if sitting := self._attempt(partial(read_save, entry.path)):
            self._shell.people.show_hands(sitting, entry.path.name)
            self._replay(sitting, partial(self._amend, entry.path, assisted=True))

    def replay_table(self, moves: int = 0) -> None:
        """It opens after that many moves."""

        def mark() -> bool:
            sitting.assisted = True
            self._playing.save()
            return True

        assert self._playing.table
        sitting = self._playing.table.game.sitting
        page = self._replay(sitting, mark)
        if moves:
            page.slider.setValue(page.timeline.stop_before(moves))

    def _replay(self, sitting: Sitting, mark_assisted: Callable[[], bool]) -> ReplayPage:
        timeline = Timeline(sitting)

        def branch(at: int, viewer: Watcher) -> None:
            if sitting.is_over or sitting.assisted or mark_assisted():
                game = timeline.branch(at, viewer, fresh_seed())
                slot = self._shell.folder.new_slot(game.driver.setup.game.id)
                self._saver.leave(partial(self._playing.sit_down, game, slot))

        def offer(at: int, viewer: Watcher) -> None:
            if sitting.is_over:
                branch(at, viewer)
            else:
                question = tr(
                    "This starts a new game from here, with every card that you cannot see now dealt afresh. "
                    "The unfinished game stays in the library, and both are marked as assisted."
                )
                dialogs.ask(self._window, question, {tr("Play on from here"): partial(branch, at, viewer)})

        page = ReplayPage(timeline, PACE[self._shell.settings.pace])
        page.hands_asked.connect(lambda views: self._screens.open(HandsPage(page.table.table, views)))
        self._screens.open(page).branched.connect(offer)
        return page

    def _amend(self, path: Path, **changes: object) -> bool:
        return bool(self._alone(path, partial(self._library.amend, path, **changes)))

    def _alone(self, path: Path, change: Callable[[], T]) -> T | None:
        """Change a game, unless another copy of the app has it open."""
        lock = SaveLock(self._shell.folder, path.name)
        if not lock.take():
            dialogs.tell(
                self._window, tr("This game is open in another window of Festival Desktop. Close it there first.")
            )
            return None
        try:
            return self._attempt(change)
        finally:
            lock.release()

    def _attempt(self, action: Callable[[], T]) -> T | None:
        try:
            return action()
        except SaveError as error:
            dialogs.tell(self._window, str(error))
            return None
