"""Keeping games: the autosave, Save As, Open and Continue, and what to say when one of them fails."""

from collections.abc import Callable
from datetime import date
from pathlib import Path

from PySide6.QtCore import QObject, QStandardPaths, Signal
from PySide6.QtWidgets import QWidget

from festival_desktop.engine.errors import SaveError
from festival_desktop.engine.language import tr
from festival_desktop.storage.folder import DataFolder
from festival_desktop.storage.saves import SUFFIX, read_save, write_save
from festival_desktop.storage.sitting import Sitting
from festival_desktop.ui.model.autosave import Autosave
from festival_desktop.ui.screens import dialogs
from festival_desktop.ui.screens.home import Unfinished
from festival_desktop.ui.screens.party import seat_styles


class Keeper(QObject):
    saved_as = Signal(str)
    """The name of the file that Save As has written."""

    def __init__(self, folder: DataFolder, window: QWidget) -> None:
        super().__init__(window)
        self.autosave = Autosave(folder, self)
        self._folder, self._window = folder, window
        self._unsaved: Sitting | None = None
        """The game at the table, while it has decisions that only the autosave could hold."""
        self._last_folder: Path | None = None

    def save(self, slot: str, sitting: Sitting, finished: bool) -> None:
        self._unsaved = sitting
        self.autosave.save(slot, sitting, finished)

    def let_go(self) -> None:
        self._unsaved = None

    def would_lose_game(self) -> bool:
        return bool(self.autosave.wait()) and self._unsaved is not None

    def leave(self, then: Callable[[], object]) -> None:
        """Leave the game at the table, but ask first if it could not be saved."""

        def anyway() -> None:
            self.let_go()
            then()

        if (sitting := self._unsaved) and self.would_lose_game():
            question = tr("{problem}\n\nIf you leave now, the latest moves are lost.", problem=self.autosave.wait())
            dialogs.ask(
                self._window, question, {tr("Save as…"): lambda: self.save_as(sitting), tr("Leave anyway"): anyway}
            )
        else:
            then()

    def save_as(self, sitting: Sitting) -> None:
        def write(path: Path) -> None:
            try:
                write_save(sitting, path)
            except SaveError as error:
                dialogs.tell(self._window, str(error))
            else:
                self._unsaved, self._last_folder = None, path.parent
                self.saved_as.emit(path.name)

        documents = Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation))
        name = f"{sitting.driver.setup.game.id}-{date.today()}{SUFFIX}"
        dialogs.pick_save(self._window, tr("Save as"), (self._last_folder or documents) / name, True, write)

    def pick_file(self, picked: Callable[[Path], object]) -> None:
        start = self._last_folder or (self._folder.unfinished if self._folder.unfinished.is_dir() else Path.home())
        dialogs.pick_save(self._window, tr("Open a saved game"), start, False, picked)

    def read(self, path: Path) -> Sitting | None:
        """The game in a file. If there is none, a message says why."""
        self.autosave.wait()
        try:
            return read_save(path)
        except SaveError as error:
            dialogs.tell(self._window, tr("{problem}\n\nThe file has been left as it was.", problem=error))
            return None


def describe(path: Path) -> Unfinished | str:
    """What Continue shows of an autosave, or why it cannot be opened."""
    try:
        sitting, saved = read_save(path), date.fromtimestamp(path.stat().st_mtime)
    except (SaveError, OSError) as error:
        return str(error)
    setup, scores = sitting.driver.setup, zip(seat_styles(sitting.party), sitting.scores, strict=True)
    return Unfinished(setup.game, str(setup.rules.progress(sitting.driver.state)), tuple(scores), saved)
