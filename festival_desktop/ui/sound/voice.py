"""Speaks with the system's own voice, in the app's language if it has that."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QLocale, QObject

from festival_desktop.engine.language import current_language
from festival_desktop.storage.settings import Settings

if TYPE_CHECKING:
    from PySide6.QtTextToSpeech import QTextToSpeech

UNREAL_ENGINES = ("mock",)


class Voice(QObject):
    def __init__(self, settings: Settings, parent: QObject) -> None:
        super().__init__(parent)
        self._settings, self._language = settings, ""

    @cached_property
    def engine(self) -> "QTextToSpeech | None":
        """None if the system has no voice."""
        try:
            from PySide6.QtTextToSpeech import QTextToSpeech
        except ImportError:
            return None
        names = (name for name in QTextToSpeech.availableEngines() if name not in UNREAL_ENGINES)
        engines = (QTextToSpeech(name, self) for name in names)
        return next((engine for engine in engines if engine.state() != QTextToSpeech.State.Error), None)

    def say(self, text: str) -> None:
        """In the place of whatever it was saying."""
        if self._settings.muted or not self.engine:
            return
        if self._language != current_language():
            self._language = current_language()
            wanted = QLocale(self._language).language()
            locales = [
                each for each in (QLocale.system(), *self.engine.availableLocales()) if each.language() == wanted
            ]
            for locale in locales[:1]:
                self.engine.setLocale(locale)
        self.engine.say(text.replace("<", "‹").replace(">", "›"))  # Some systems would read a name as markup.

    def hush(self) -> None:
        if self._language and self.engine:
            self.engine.stop()
