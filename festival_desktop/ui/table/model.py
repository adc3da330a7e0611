"""The observable table. It holds only what the current viewer may know, so whatever follows it cannot leak."""

from PySide6.QtCore import QObject, Signal

from festival_desktop.live.client import Client
from festival_desktop.live.moment import Moment


class TableModel(QObject):
    changed = Signal()

    def __init__(self, client: Client, parent: QObject) -> None:
        super().__init__(parent)
        self.moment = self.previous = client.moment
        client.on_moment = self._publish

    def _publish(self, moment: Moment) -> None:
        self.previous, self.moment = self.moment, moment
        self.changed.emit()
