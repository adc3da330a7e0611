"""One background writer, which saves in order."""

from concurrent.futures import wait
from functools import partial

from PySide6.QtCore import QObject, Signal

from festival_desktop.engine.errors import SaveError
from festival_desktop.engine.language import tr
from festival_desktop.storage.people.family import Family, Recorder
from festival_desktop.storage.sitting import Sitting
from festival_desktop.ui.runtime.background import Background
from festival_desktop.ui.runtime.timers import timer

PATIENCE_S = 0.5
"""How long a decision waits for the one before it to reach the disk."""


class Autosave(Background):
    """The result of a write is why it failed, or an empty text."""

    faulted = Signal(object)
    """The exception, when saving has failed through a fault of the app's own. Only the first is reported."""

    def __init__(self, family: Family, parent: QObject) -> None:
        super().__init__("autosave", parent)
        self._recorder = Recorder(family)
        self._slot = ""
        self._faults: list[Exception] = []
        self._reported = False
        self._same_click = timer(self, None, once=True)
        self.done.connect(self._report_fault)

    def save(self, slot: str, sitting: Sitting, finished: bool) -> None:
        """The disk is never more than one decision behind, unless it stalls. Then a waiting write gives way."""
        if self._latest and not self._same_click.isActive():
            wait([self._latest], PATIENCE_S)
        if slot == self._slot:
            self.cancel()
        self._slot = slot
        self._same_click.start()
        self.start(partial(_write, self._recorder, slot, sitting.copy(), finished, self._faults))

    def _report_fault(self) -> None:
        if self._faults and not self._reported:
            self._reported = True
            self.faulted.emit(self._faults[0])


def _write(recorder: Recorder, slot: str, sitting: Sitting, finished: bool, faults: list[Exception]) -> str:
    try:
        recorder.store(slot, sitting, finished)
    except SaveError as error:
        return str(error)
    except Exception as error:
        faults[1:] = [error]
        return tr("The game cannot be saved, because of a fault in the app.")
    return ""
