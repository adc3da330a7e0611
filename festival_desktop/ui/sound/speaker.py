"""Plays effects and music. With no audio device, or no library to reach one, it is silent."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QLoggingCategory, QObject, QTimer, QUrl

from festival_desktop.resources import ASSETS
from festival_desktop.storage.settings import LOUDEST, Settings
from festival_desktop.ui import system

if TYPE_CHECKING:
    from PySide6.QtMultimedia import QSoundEffect

SOUNDS = ASSETS / "sounds"
_LONGEST_EFFECT_MS = 7000


class Speaker(QObject):
    def __init__(self, settings: Settings, parent: QObject) -> None:
        super().__init__(parent)
        self._settings, self._game = settings, ""
        self._music: QSoundEffect | None = None

    @cached_property
    def effects(self) -> "dict[str, QSoundEffect]":
        """By name. Loading them takes a moment, so it is done while home is idle."""
        names = [path.stem for path in SOUNDS.glob("*.wav") if not path.stem.startswith("music-")]
        return {name: self._load(name) for name in names} if _has_a_device() else {}

    def play(self, cue: str) -> None:
        """Each effect is played once. A second time, Qt would first play up to 150 ms of left-over silence."""
        if (volume := self._volume(self._settings.effects_volume)) and (effect := self.effects.get(cue)):
            effect.setVolume(volume)
            effect.play()
            QTimer.singleShot(_LONGEST_EFFECT_MS, effect, effect.deleteLater)
            self.effects[cue] = self._load(cue)

    def set_music(self, game_id: str) -> None:
        """That game's, or with an empty id, none."""
        if game_id != self._game:
            self._game = game_id
            self._stop_music()
        self.apply_settings()

    def apply_settings(self) -> None:
        volume = self._volume(self._settings.music_volume)
        if not (volume and self._game and self.effects):
            self._stop_music()
        elif self._music:
            self._music.setVolume(volume)
        else:
            self._music = self._load(f"music-{self._game}")
            self._music.setLoopCount(self._music.Loop.Infinite.value)
            self._music.setVolume(volume)
            self._music.play()

    def _stop_music(self) -> None:
        if self._music:
            self._music.stop()
            self._music.deleteLater()
            self._music = None

    def _volume(self, setting: int) -> float:
        """The ear hears even steps in a curve like this."""
        return 0 if self._settings.muted else float((setting / LOUDEST) ** 1.7)

    def _load(self, name: str) -> "QSoundEffect":
        from PySide6.QtMultimedia import QSoundEffect

        effect = QSoundEffect(self)
        effect.setSource(QUrl.fromLocalFile(SOUNDS / f"{name}.wav"))
        return effect


def _has_a_device() -> bool:
    """WAV files need none of Qt's media backends, of which FFmpeg's would take 12 MB. Qt need not warn of that."""
    QLoggingCategory.setFilterRules("qt.multimedia*=false\ndefault.warning=false")
    try:
        with system.with_variables({"QT_MEDIA_BACKEND": "none"}):
            from PySide6.QtMultimedia import QMediaDevices

            return bool(QMediaDevices.audioOutputs())
    except ImportError:
        return False
    finally:
        QLoggingCategory.setFilterRules("qt.multimedia*=false")
