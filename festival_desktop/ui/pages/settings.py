"""The settings page. A change takes effect at once."""

from functools import partial

from PySide6.QtCore import QRectF, Signal

from festival_desktop.engine.language import language_name, languages, tr
from festival_desktop.storage.folder import DataFolder
from festival_desktop.storage.settings import Animation, Pace, Settings, TextSize
from festival_desktop.ui.pages.widgets.page import SidePage
from festival_desktop.ui.paint import scenery
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.lettering import HEADING
from festival_desktop.ui.paint.theme import GOLD, MUTED
from festival_desktop.ui.window.stack import ScreenStack

TEMPO: dict[Animation, float] = {"normal": 1, "fast": 0.5, "off": 0}
PACE: dict[Pace, float] = {"relaxed": 1.8, "normal": 1, "brisk": 0.45, "none": 0}
MAGNIFICATION: dict[TextSize, float] = {"normal": 1, "large": 1.25, "larger": 1.5, "largest": 2}

_LANGUAGE = QRectF(32, 100, 1536, 92)
_TEXT, _ANIMATION = QRectF(32, 208, 760, 196), QRectF(32, 420, 760, 196)
_CONFIRM, _PAUSES = QRectF(808, 208, 760, 196), QRectF(808, 420, 760, 196)
_FOLDER = QRectF(32, 632, 1536, 132)


def _foot(panel: QRectF) -> QRectF:
    return QRectF(panel.left() + 26, panel.bottom() - 72, panel.width() - 52, 52)


class SettingsPage(SidePage):
    changed = Signal()
    reworded = Signal()
    """Every screen has to be built again."""

    def __init__(self, settings: Settings, folder: DataFolder) -> None:
        super().__init__(tr("Settings"))
        self._settings, self._folder = settings, folder
        spoken = {"": tr("System"), **{code: language_name(code) for code in languages()}}
        chosen = settings.language if settings.language in spoken else ""
        self.choice(_LANGUAGE.adjusted(300, 20, -26, -20), tr("Language"), spoken, chosen, self._reword)
        sizes = {size: tr("{n}%", n=round(100 * power)) for size, power in MAGNIFICATION.items()}
        self.choice(_foot(_TEXT), tr("Text size"), sizes, settings.text_size, partial(self._set, "text_size"))
        switches = (
            ("reduced_motion", tr("Reduce motion"), tr("Pieces fade into place. Nothing travels, turns or flies.")),
            (
                "confirm_moves",
                tr("Confirm moves"),
                tr("A move that cannot be undone takes a second click. With this off, the first click plays it."),
            ),
        )
        for at, (name, label, note) in enumerate(switches):
            rect = QRectF(_CONFIRM.left() + 18, _CONFIRM.top() + 12 + 84 * at, _CONFIRM.width() - 36, 84 + 6 * at)
            self.switch(rect, label, note, getattr(settings, name), partial(self._set, name))
        animations = {"normal": tr("Normal"), "fast": tr("Fast"), "off": tr("Off")}
        self.choice(_foot(_ANIMATION), tr("Animation"), animations, settings.animation, partial(self._set, "animation"))
        paces = {"relaxed": tr("Relaxed"), "normal": tr("Normal"), "brisk": tr("Brisk"), "none": tr("None")}
        self.choice(_foot(_PAUSES), tr("Pauses"), paces, settings.pace, partial(self._set, "pace"))

    def _set(self, name: str, value: object) -> None:
        setattr(self._settings, name, value)
        self.changed.emit()

    def _reword(self, language: str) -> None:
        """This page is replaced too, and the keyboard keeps its place on the new one."""
        screens, place = self.parentWidget(), self.place_of(self.focusWidget())
        self._set("language", language)
        self.reworded.emit()
        if place and isinstance(screens, ScreenStack) and isinstance(page := screens.currentWidget(), SettingsPage):
            page.focus_near(place)

    def draw(self, canvas: Canvas, visible: QRectF) -> None:
        super().draw(canvas, visible)
        canvas.panel(_CONFIRM, radius=20)
        canvas.panel(_LANGUAGE, radius=20)
        canvas.text(QRectF(60, _LANGUAGE.top(), 260, _LANGUAGE.height()), tr("Language"), 24, GOLD, HEADING)
        sections = (
            (_TEXT, tr("Text size"), tr("Everything grows with the text, and the window scrolls.")),
            (_ANIMATION, tr("Animation"), tr("How quickly cards and pieces travel. Off makes every change instant.")),
            (_PAUSES, tr("Pauses"), tr("How long each automatic step stays on screen. A click always skips ahead.")),
            (_FOLDER, tr("Where games are saved"), str(self._folder.unfinished)),
        )
        for panel, title, note in sections:
            left, width = panel.left() + 28, panel.width() - 56
            canvas.panel(panel, radius=20)
            canvas.text(QRectF(left, panel.top() + 18, width, 34), title, 24, GOLD, HEADING)
            canvas.text(QRectF(left, panel.top() + 60, width, 60), note, 19, MUTED, top=True)
        scenery.floating_lanterns(canvas, 40, 1560, 832, 15)
