"""The settings page. A change takes effect at once."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from festival_desktop.engine.language import language_name, languages, tr
from festival_desktop.storage.folder import DataFolder
from festival_desktop.storage.party import TextSize
from festival_desktop.storage.settings import LOUDEST, Animation, Pace, Settings
from festival_desktop.ui.pages.widgets.boxes import Column, Row, panel, sized
from festival_desktop.ui.pages.widgets.controls import Choice, Slider, Switch
from festival_desktop.ui.pages.widgets.labels import Text, heading
from festival_desktop.ui.pages.widgets.page import SidePage
from festival_desktop.ui.paint.lettering import BOLD
from festival_desktop.ui.paint.theme import CREAM, GOLD, MUTED

TEMPO: dict[Animation, float] = {"normal": 1, "fast": 0.5, "off": 0}
PACE: dict[Pace, float] = {"relaxed": 1.8, "normal": 1, "brisk": 0.45, "none": 0}
MAGNIFICATION: dict[TextSize, float] = {"normal": 1, "large": 1.25, "larger": 1.5, "largest": 2}


class SettingsPage(SidePage):
    changed = Signal()
    reworded = Signal()
    """Every screen has to be built again."""
    tried = Signal(str)
    """A cue, to hear the new volume by."""
    voice_asked = Signal()

    def __init__(self, settings: Settings, folder: DataFolder) -> None:
        super().__init__(tr("Settings"))
        self._settings = settings
        spoken = {"": tr("System"), **{code: language_name(code) for code in languages()}}
        chosen = settings.language if settings.language in spoken else ""
        language = Choice(tr("Language"), spoken, chosen, self._reword, 52)
        self.language = language.buttons[chosen]
        sizes = {size: tr("{n}%", n=round(100 * power)) for size, power in MAGNIFICATION.items()}
        animations = {"normal": tr("Normal"), "fast": tr("Fast"), "off": tr("Off")}
        paces = {"relaxed": tr("Relaxed"), "normal": tr("Normal"), "brisk": tr("Brisk"), "none": tr("None")}
        calm = tr("Pieces fade into place. Nothing travels, turns or flies.")
        confirm = tr("A choice with a padlock cannot be undone, and takes a second click. With this off, one will do.")
        switches = (
            Switch(label, note, getattr(settings, name), partial(self._set, name))
            for name, label, note in (
                ("reduced_motion", tr("Reduce motion"), calm),
                ("confirm_moves", tr("Confirm moves"), confirm),
            )
        )
        sections = (
            self._section(
                "text_size", tr("Text size"), tr("Pages reflow to fit. At a table, the board scrolls."), sizes
            ),
            Column(*switches, pad=18, draw=panel),
            self._section(
                "animation",
                tr("Animation"),
                tr("How quickly cards and pieces travel. Off makes every change instant."),
                animations,
            ),
            self._section(
                "pace",
                tr("Pauses"),
                tr("How long each automatic step stays on screen. A click always skips ahead."),
                paces,
            ),
        )
        self._muting = Switch(tr("Mute everything"), tr("M does it too."), settings.muted, partial(self._set, "muted"))
        note = tr("Lessons, tips, prompts and what you point at. It can also be set for one seat.")
        self._no_voice = Text("", 17, GOLD)
        reading = Column(Switch(tr("Read aloud"), note, settings.read_aloud, self._read_aloud), self._no_voice, space=0)
        volumes = Column(self._volume("effects_volume", tr("Effects")), self._volume("music_volume", tr("Music")))
        self.lay_out(
            Row(sized(heading(tr("Language")), 266), sized(language, 640, grow=1), pad=16, draw=panel),
            Row(*(sized(section, 560, 180, 1) for section in sections[:2]), space=16),
            Row(*(sized(section, 560, 160, 1) for section in sections[2:]), space=16),
            Row(sized(volumes, 420, grow=1), sized(self._muting, 340), sized(reading, 460, grow=1), pad=16, draw=panel),
            Column(heading(tr("Where games are saved")), Text(folder.unfinished, 19, MUTED), pad=16, draw=panel),
        )

    def show_muting(self) -> None:
        self._muting.toggle.setChecked(self._settings.muted)

    def show_voice(self, is_there: bool) -> None:
        self._no_voice.tell("" if is_there else tr("This computer has no voice. On Linux, install speech-dispatcher."))

    def _read_aloud(self, is_on: bool) -> None:
        self._set("read_aloud", is_on)
        if is_on:
            self.voice_asked.emit()

    def _volume(self, name: str, label: str) -> QWidget:
        slider = Slider(label, LOUDEST)
        slider.setPageStep(2)
        slider.setValue(getattr(self._settings, name))
        slider.valueChanged.connect(partial(self._set, name))
        if name == "effects_volume":
            slider.valueChanged.connect(lambda: self.tried.emit("piece"))
        return Row(sized(Text(label, 20, CREAM, BOLD), 120), sized(slider, 200, grow=1))

    def _section(self, name: str, title: str, note: str, labels: Mapping[Any, str]) -> QWidget:
        choice = Choice(title, labels, getattr(self._settings, name), partial(self._set, name), 52)
        return Column(heading(title), sized(Column(Text(note, 19, MUTED)), tall=True), choice, pad=16, draw=panel)

    def _set(self, name: str, value: object) -> None:
        setattr(self._settings, name, value)
        self.changed.emit()

    def _reword(self, language: str) -> None:
        self._set("language", language)
        self.reworded.emit()
