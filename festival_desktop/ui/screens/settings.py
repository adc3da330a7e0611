"""The settings page. A change takes effect at once."""

from functools import partial

from PySide6.QtCore import QRectF, Signal

from festival_desktop.engine.language import language_name, languages, tr
from festival_desktop.storage.folder import DataFolder
from festival_desktop.storage.settings import Animation, Pace, Settings
from festival_desktop.ui.kit.canvas import Canvas
from festival_desktop.ui.kit.lettering import HEADING
from festival_desktop.ui.kit.theme import GOLD, MUTED
from festival_desktop.ui.screens.page import SidePage

TEMPO: dict[Animation, float] = {"normal": 1, "fast": 0.5, "off": 0}
PACE: dict[Pace, float] = {"relaxed": 1.8, "normal": 1, "brisk": 0.45, "none": 0}


class SettingsPage(SidePage):
    changed = Signal()
    reworded = Signal()
    """Every screen has to be built again."""

    def __init__(self, settings: Settings, folder: DataFolder) -> None:
        super().__init__(tr("Settings"))
        self._settings, self._folder = settings, folder
        animations = {"normal": tr("Normal"), "fast": tr("Fast"), "off": tr("Off")}
        self.choice(
            QRectF(760, 176, 510, 48), tr("Animation"), animations, settings.animation, partial(self._set, "animation")
        )
        paces = {"relaxed": tr("Relaxed"), "normal": tr("Normal"), "brisk": tr("Brisk"), "none": tr("None")}
        self.choice(QRectF(760, 322, 510, 48), tr("Pauses"), paces, settings.pace, partial(self._set, "pace"))
        spoken = {"": tr("System"), **{code: language_name(code) for code in languages()}}
        chosen = settings.language if settings.language in spoken else ""
        self.choice(QRectF(560, 614, 710, 48), tr("Language"), spoken, chosen, partial(self._reword, "language"))
        note = tr("A move that cannot be undone takes a second click. With this off, the first click plays it.")
        self.switch(
            QRectF(320, 452, 950, 80),
            tr("Confirm moves"),
            note,
            settings.confirm_moves,
            partial(self._set, "confirm_moves"),
        )

    def _set(self, name: str, value: object) -> None:
        setattr(self._settings, name, value)
        self.changed.emit()

    def _reword(self, name: str, value: object) -> None:
        self._set(name, value)
        self.reworded.emit()

    def draw(self, canvas: Canvas, visible: QRectF) -> None:
        super().draw(canvas, visible)
        sections = (
            (136, tr("Animation"), tr("How quickly cards and pieces travel. Off makes every change instant."), 410),
            (282, tr("Pauses"), tr("How long each automatic step stays on screen. A click always skips ahead."), 410),
            (574, tr("Language"), "", 220),
            (720, tr("Where games are saved"), str(self._folder.unfinished), 940),
        )
        canvas.panel(QRectF(300, 428, 1000, 128), radius=20)
        for top, title, note, width in sections:
            canvas.panel(QRectF(300, top, 1000, 128), radius=20)
            canvas.text(QRectF(328, top + 16, width, 34), title, 24, GOLD, HEADING)
            canvas.text(QRectF(328, top + 56, width, 66), note, 18, MUTED, top=True)
