"""Keeping the game at the table: its autosave, Save As and Open, and what to say when one of them fails."""

from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QStandardPaths, Signal
from PySide6.QtWidgets import QWidget

from festival_desktop.engine.errors import SaveError
from festival_desktop.engine.language import tr
from festival_desktop.storage.files import file_name
from festival_desktop.storage.folder import previous_copy
from festival_desktop.storage.library.games import Library
from festival_desktop.storage.saves.files import SUFFIX, read_head, read_save, write_save
from festival_desktop.storage.sitting import Sitting
from festival_desktop.ui.pages.widgets import dialogs
from festival_desktop.ui.runtime.timers import timer
from festival_desktop.ui.window.autosave import Autosave
from festival_desktop.ui.window.people import People
from festival_desktop.ui.window.save_lock import SaveLock

RETRY_MS = 3000


class GameSaver(QObject):
    saved_as = Signal(str)
    """The name of the file that Save As has written."""
    opened = Signal(object, str)
    """A game has been read and the last one left: the sitting, and the autosave that it goes on in."""
    fell_back = Signal(str)
    """The name of a damaged autosave, whose previous copy has been opened in its place."""

    def __init__(self, people: People, window: QWidget) -> None:
        super().__init__(window)
        self.autosave, self._people, folder = Autosave(people.family, self), people, people.family.folder
        self.kept: Sitting | None = None
        """The game at the table, as it was at its last good decision."""
        self.halted = False
        """After a fault, whatever is at the table is not to be trusted."""
        self._folder, self._window = folder, window
        self._lock: SaveLock | None = None
        self._unsaved: Sitting | None = None
        """The game at the table, while it has decisions that only the autosave could hold."""
        self._filed = ""
        """The fingerprint of a finished game that was opened from a file, and that the library has already."""
        self._last_folder: Path | None = None
        self._finished = False
        self._retry = timer(self, self._save_again, RETRY_MS, once=True)
        self.autosave.done.connect(self._note_outcome)

    @property
    def slot(self) -> str:
        return self._lock.slot if self._lock else ""

    def begin(self, sitting: Sitting, slot: str = "") -> None:
        """Keep this game from now on, in that autosave or a new one."""
        if not slot or slot != self.slot:
            self.let_go()
            self._lock = SaveLock(self._folder, slot or self._folder.new_slot(sitting.driver.setup.game.id))
        self.halted = False
        self.autosave.wait()
        self._people.seat(sitting, self.slot)
        self.save(sitting, sitting.is_over and (self._folder.finished / self.slot).is_file())

    def save(self, sitting: Sitting, finished: bool) -> None:
        if self.halted or self._lock is None:
            return
        if self._filed and self._filed == sitting.fingerprint:
            return
        self._filed = ""
        if not self._lock.take():  # Another copy of the app took it while this one could not write.
            self._lock = SaveLock(self._folder, self._folder.new_slot(sitting.driver.setup.game.id))
            self._lock.take()
            self._people.seat(sitting, self.slot)
        self.kept = self._unsaved = sitting.copy()
        self._finished = finished
        self.autosave.save(self.slot, sitting, finished)

    def flush(self) -> str:
        """Wait for the autosave, and if it failed, try once more. Returns why that failed too, or an empty text."""
        if self.autosave.wait():
            self._save_again()
        return str(self.autosave.wait())

    def _note_outcome(self, problem: str) -> None:
        self._people.tell_of_damage()
        if problem:
            self._retry.start()
        else:
            self._retry.stop()

    def _save_again(self) -> None:
        if self.kept and self._lock and self._lock.take():
            self.autosave.save(self.slot, self.kept, self._finished)

    def let_go(self) -> None:
        self._retry.stop()
        if self._lock:
            if not self.autosave.wait() and self.kept:
                self._people.leave(self.kept, self.slot)
            self._lock.release()
        self._lock = self.kept = self._unsaved = None
        self.halted, self._filed = False, ""

    def would_lose_game(self) -> bool:
        return bool(self.flush()) and self._unsaved is not None

    def leave(self, then: Callable[[], object]) -> None:
        """Leave the game at the table, but ask first if it could not be saved."""

        def anyway() -> None:
            self._unsaved = None
            then()

        if (sitting := self._unsaved) and self.would_lose_game():
            question = tr("{problem}\n\nIf you leave now, the latest moves are lost.", problem=self.autosave.wait())
            dialogs.ask(
                self._window, question, {tr("Save as…"): lambda: self.save_as(sitting), tr("Leave anyway"): anyway}
            )
        else:
            then()

    def save_as(self, sitting: Sitting) -> None:
        def written(name: str) -> None:
            self._unsaved = None
            self.saved_as.emit(name)

        self.export(tr("Save as"), sitting, written)

    def export(self, title: str, sitting: Sitting, written: Callable[[str], object]) -> None:
        def write(path: Path) -> None:
            try:
                if self._folder.is_autosave(path) and path.name != self.slot and path.exists():
                    raise SaveError(tr("{file} is another game’s autosave. Choose another name.", file=path.name))
                write_save(sitting, path)
            except SaveError as error:
                dialogs.tell(self._window, str(error))
            else:
                self._last_folder = path.parent
                written(path.name)

        name = file_name(sitting.title) or f"{sitting.driver.setup.game.id}-{date.today()}"
        dialogs.pick_new_file(self._window, title, self.start_folder / f"{name}{SUFFIX}", dialogs.saves(), write)

    def pick_file(self, picked: Callable[[Path], object]) -> None:
        dialogs.pick_file(self._window, tr("Open a saved game"), self.start_folder, dialogs.saves(), picked)

    def pick_files(self, title: str, picked: Callable[[list[Path]], object]) -> None:
        dialogs.pick_saves(self._window, title, self.start_folder, picked)

    def open(self, path: Path) -> None:
        """If the file cannot be opened, a message says why and the game at the table goes on."""
        self.leave(partial(self._open, path))

    def open_previous(self, path: Path) -> None:
        """It goes on in a new autosave, so the damaged file stays as it is."""

        def fall_back() -> None:
            if sitting := self._read(previous_copy(path)):
                self.fell_back.emit(path.name)
                slot = self._folder.new_slot(sitting.driver.setup.game.id)
                self._people.move_deal(path.name, slot)
                self.opened.emit(sitting, slot)

        self.leave(fall_back)

    @property
    def start_folder(self) -> Path:
        documents = Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation))
        return self._last_folder or (documents if documents.is_dir() else Path.home())

    def _open(self, path: Path) -> None:
        """The lock comes first, or another copy of the app could move on between the reading and the locking."""
        lock = None
        if self._folder.is_autosave(path):
            lock = self._lock if path.name == self.slot else SaveLock(self._folder, path.name)
        if lock and not lock.take():
            question = tr(
                "This game is open in another window of Festival Desktop. Close it there first, "
                "or play a separate copy. Both are then marked as assisted."
            )
            dialogs.ask(self._window, question, {tr("Play a copy"): partial(self._open_copy, path)})
        elif (sitting := self._read(path)) and (original := self._original(sitting, path)):
            if lock and lock is not self._lock:
                lock.release()
            self._offer(original, path, sitting)
        elif sitting:
            if lock is None or lock is not self._lock:
                self.let_go()
                self._lock = lock or SaveLock(self._folder, self._folder.new_slot(sitting.driver.setup.game.id))
            if lock:
                Library(self._folder).spare_namesake(path, sitting)
            elif sitting.is_over and Library(self._folder).find(sitting):
                self._filed = sitting.fingerprint
            self.opened.emit(sitting, self.slot)
        elif lock and lock is not self._lock:
            lock.release()

    def _original(self, sitting: Sitting, path: Path) -> Path | None:
        """The unfinished game that this file is a copy of, if that could still count."""
        slot = self._people.deal_owner(sitting)
        original = self._folder.unfinished / slot if slot else None
        return original if original and original.is_file() and not original.samefile(path) else None

    def _offer(self, original: Path, path: Path, copy: Sitting) -> None:
        """A copy that has not been left behind is the same game, and goes on in the original."""
        head = read_head(original)
        if head and head.standing and head.standing.fingerprint == copy.fingerprint:
            self._open(original)
            return
        question = tr(
            "This is a copy of a game that is unfinished in the library, at another point. "
            "It would show that game’s cards, so opening it marks both as assisted."
        )
        answers: dict[str, Callable[[], object]] = {
            tr("Resume the library’s game"): partial(self._open, original),
            tr("Play a copy"): partial(self._open_copy, path),
        }
        dialogs.ask(self._window, question, answers)

    def _open_copy(self, path: Path) -> None:
        if sitting := self._read(path):
            sitting.assisted = sitting.assisted or not sitting.is_over
            self.opened.emit(sitting, self._folder.new_slot(sitting.driver.setup.game.id))

    def _read(self, path: Path) -> Sitting | None:
        self.autosave.wait()
        try:
            return read_save(path)
        except SaveError as error:
            text = str(error)
            if path.exists():
                text = tr("{problem}\n\nThe file has been left as it was.", problem=error)
            if previous_copy(path).is_file():
                dialogs.ask(self._window, text, {tr("Try the copy before it"): partial(self.open_previous, path)})
            else:
                dialogs.tell(self._window, text)
            return None
