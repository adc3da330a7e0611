"""One background writer, which saves in order."""

from functools import partial

from PySide6.QtCore import QObject

from festival_desktop.engine.errors import SaveError
from festival_desktop.storage.folder import DataFolder
from festival_desktop.storage.sitting import Sitting
from festival_desktop.ui.model.background import Background


class Autosave(Background):
    """The result of a write is why it failed, or an empty text."""

    def __init__(self, folder: DataFolder, parent: QObject) -> None:
        super().__init__("autosave", parent)
        self._folder = folder
        self._slot = ""

    def save(self, slot: str, sitting: Sitting, finished: bool) -> None:
        """If the disk has fallen behind, a write that has not begun gives way to this newer one."""
        if slot == self._slot:
            self.cancel()
        self._slot = slot
        self.start(partial(_write, self._folder, slot, sitting.copy(), finished))


def _write(folder: DataFolder, slot: str, sitting: Sitting, finished: bool) -> str:
    try:
        folder.store(slot, sitting, finished)
    except SaveError as error:
        return str(error)
    return ""
