"""What the parts of the window share."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from festival_desktop.engine.language import tr
from festival_desktop.live.laptop import Laptop
from festival_desktop.storage.files import system_cause
from festival_desktop.storage.folder import DataFolder
from festival_desktop.storage.people.family import Family
from festival_desktop.storage.settings import read_settings, write_settings
from festival_desktop.ui.pages.home import Home
from festival_desktop.ui.pages.settings import SettingsPage
from festival_desktop.ui.pages.widgets import dialogs
from festival_desktop.ui.paint import photos
from festival_desktop.ui.runtime.qt_host import QtHost
from festival_desktop.ui.sound.speaker import Speaker
from festival_desktop.ui.sound.voice import Voice
from festival_desktop.ui.table.audio import Audio
from festival_desktop.ui.table.screen import TableScreen
from festival_desktop.ui.window.people import People
from festival_desktop.ui.window.saving import GameSaver
from festival_desktop.ui.window.stack import ScreenStack


class Shell:
    def __init__(self, folder: DataFolder, window: QWidget) -> None:
        self.folder, self.window, self.settings = folder, window, read_settings(folder.settings)
        photos.look_in(folder.photos)
        self.people = People(Family(folder), self.settings, self.store_settings, window)
        self.host, self.saver, self.screens = QtHost(window), GameSaver(self.people, window), ScreenStack(self.settings)
        self.speaker, self.voice = Speaker(self.settings, window), Voice(self.settings, window)
        self.commands: dict[str, Callable[[], object]] = {"back": self.screens.pop}
        """What the menus and buttons can ask for. Each part adds its own."""

    @property
    def page(self) -> QWidget:
        return self.screens.currentWidget()

    def perform(self, command: str) -> None:
        self.commands[command]()

    def screen_for(self, laptop: Laptop) -> TableScreen:
        screen = TableScreen(laptop)
        screen.requested.connect(self.perform)
        screen.model.changed.connect(self.screens.follow_holder)
        Audio(screen, self.settings, self.speaker, self.voice)
        return screen

    def store_settings(self) -> None:
        try:
            write_settings(self.settings, self.folder.settings)
        except OSError as error:
            if isinstance(self.page, SettingsPage | Home):
                text = tr(
                    "This will be forgotten when you quit, as the settings cannot be saved: {cause}.",
                    cause=system_cause(error),
                )
                dialogs.tell(self.window, text)
