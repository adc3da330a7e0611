"""The main window: its screens, its menus, and the parts that answer their commands."""

from collections.abc import Sequence
from contextlib import nullcontext, suppress
from pathlib import Path

from PySide6.QtCore import QEvent, QKeyCombination, QPoint, QSize
from PySide6.QtGui import QCloseEvent, QKeyEvent, QKeySequence, QShowEvent
from PySide6.QtWidgets import QApplication, QMainWindow, QWidget

from festival_desktop.engine.language import tr
from festival_desktop.storage.folder import DataFolder
from festival_desktop.storage.sharing import is_shared_pack
from festival_desktop.ui.input.file_drops import Drops
from festival_desktop.ui.input.keyboard import latin_key
from festival_desktop.ui.pages.about import About
from festival_desktop.ui.pages.as_text import TextPage, lines_of, shows_a_hand
from festival_desktop.ui.pages.keys import KeysPage
from festival_desktop.ui.pages.replay.page import ReplayPage
from festival_desktop.ui.pages.settings import MAGNIFICATION, SettingsPage
from festival_desktop.ui.pages.widgets.page import AidPage, SidePage
from festival_desktop.ui.paint import lettering
from festival_desktop.ui.runtime import memory
from festival_desktop.ui.table.screen import TableScreen
from festival_desktop.ui.window.coaching import Coaching
from festival_desktop.ui.window.family import FamilyActions
from festival_desktop.ui.window.faults import Faults
from festival_desktop.ui.window.library import LibraryActions
from festival_desktop.ui.window.lobby import Lobby
from festival_desktop.ui.window.menus import Menus
from festival_desktop.ui.window.playing import Playing
from festival_desktop.ui.window.shell import Shell
from festival_desktop.ui.window.stack import ShowsSecrets

_MENU_TEXT = 16


class MainWindow(QMainWindow):
    def __init__(self, folder: DataFolder) -> None:
        super().__init__()
        self.shell = shell = Shell(folder, self)
        self.playing = Playing(shell)
        self.lobby = Lobby(shell, self.playing)
        self.library = LibraryActions(shell, self.playing, self.lobby)
        self.family = FamilyActions(shell, self.playing, self.lobby)
        self.coaching = Coaching(shell, self.playing)
        self.faults = Faults(shell, self.playing, self.lobby)
        self.sweeper = memory.Sweeper(self._is_at_rest, self)
        self.menus = Menus(self, shell.perform)
        shell.commands |= {
            "open": lambda: shell.saver.pick_file(lambda path: self.open_files([path])),
            "hide": self._hide,
            "mute": self._switch_sound,
            "menu": lambda: self.menus.popup.popup(self.mapToGlobal(QPoint(12, self.height() // 18))),
            "full-screen": lambda: self.showNormal() if self.isFullScreen() else self.showFullScreen(),
            "keys": lambda: shell.screens.open(KeysPage(self.menus.actions.values())),
            "as-text": lambda: shell.screens.open(TextPage(lines_of(self.page), shows_a_hand(self.page))),
            "quit": self.close,
        }
        self._drops = Drops(self)
        self._drops.dropped.connect(self.open_files)
        self.setAcceptDrops(True)
        self.setWindowTitle("Festival Desktop")
        # At a large display scale, a whole screen may have fewer pixels than the smallest comfortable window.
        self.setMinimumSize(QSize(960, 540).boundedTo(self.screen().availableSize() * 0.85))
        self.setCentralWidget(shell.screens)
        self.apply_settings()
        shell.screens.turned.connect(self._update_menus)
        self.playing.changed.connect(self._update_menus)
        self.playing.replay_asked.connect(self.library.replay_table)
        self.lobby.puzzles_asked.connect(self.coaching.show_puzzles)
        shell.screens.dropped.connect(self.sweeper.owe_sweep)
        self.playing.cleared.connect(self.sweeper.forget_screens)
        self.lobby.settings_changed.connect(self.apply_settings)
        self.lobby.language_changed.connect(self._rebuild_menus)
        if isinstance(app := QApplication.instance(), QApplication):
            app.commitDataRequest.connect(shell.saver.flush)

    @property
    def page(self) -> QWidget:
        return self.shell.page

    @property
    def table(self) -> TableScreen | None:
        return self.playing.table

    def open_files(self, paths: Sequence[Path]) -> None:
        """One game is played, and several are added to the library. The pack editor takes pictures and spreadsheets."""
        if is_shared_pack(paths[0]):
            self.lobby.receive_pack(paths[0])
        elif (editing := self.lobby.editing) and editing.page is self.page:
            editing.take_file(paths[0])
        elif len(paths) == 1:
            self.shell.saver.open(paths[0])
        else:
            self.library.show_library(paths)

    def apply_settings(self) -> None:
        face = lettering.font(round(_MENU_TEXT * MAGNIFICATION[self.shell.settings.text_size]))
        if face != QApplication.font():
            QApplication.setFont(face)
        self.shell.screens.apply_settings()
        self.playing.apply_settings()
        self.shell.speaker.apply_settings()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.WindowBlocked:
            with suppress(Exception) if self.shell.saver.halted else nullcontext():  # A broken table may not be drawn.
                self.shell.screens.cover_secrets()
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Qt finds a letter's shortcut in another alphabet only if a Latin layout is installed too."""
        if (key := latin_key(event)) == event.key() or event.isAutoRepeat():
            super().keyPressEvent(event)
        else:
            self.menus.trigger(QKeySequence(QKeyCombination(event.modifiers(), key)))

    def showEvent(self, event: QShowEvent) -> None:
        self.windowHandle().installEventFilter(self._drops)

    def closeEvent(self, event: QCloseEvent) -> None:
        saver = self.shell.saver
        if saver.would_lose_game():
            event.ignore()
            saver.leave(self.close)
        else:
            self.playing.leave()
            saver.let_go()
            self.shell.people.close()
            self.shell.host.close()
            self.sweeper.clock.stop()
            saver.autosave.close()
            self.coaching.writer.wait()
            self.coaching.writer.close()

    def _rebuild_menus(self) -> None:
        self.menus.remove_from(self)
        self.menus = Menus(self, self.shell.perform)

    def _is_at_rest(self) -> bool:
        """Nothing moves, and nothing will until a person acts."""
        if self.shell.host.bots.is_busy or self.shell.host.adviser.is_busy:
            return False
        table = self.coaching.practice or self.table
        return not table or self.page is not table or not (table.sprite_scene.is_moving or table.model.moment.plays_on)

    def _update_menus(self) -> None:
        page, table, on_side_page = self.page, self.table, isinstance(self.page, SidePage)
        is_real = table is not None and not table.game.mode.is_practice
        available = dict.fromkeys(("undo", "hint", "rewind", "change-players", "phones", "last-round", "end"), False)
        available["hide"] = isinstance(page, ShowsSecrets)
        if table and page is table:
            moment = table.model.moment
            available |= dict.fromkeys(("change-players", "phones", "end"), is_real and not moment.is_over)
            available |= {
                "last-round": is_real and not moment.is_over and bool(table.game.earliest_last_round),
                "undo": moment.undoer is not None,
                "hint": table.laptop.can_hint,
                "rewind": moment.undoer is not None and table.game.sitting.party.teaching,
                "hide": moment.view.seat is not None and not moment.is_over,
            }
        self.menus.enable(
            available
            | {
                "save-as": table is not None,
                "replay": is_real and not on_side_page and page is not self.coaching.practice,
                "rules": isinstance(page, TableScreen) or (table is not None and not on_side_page),
                "keys": not isinstance(page, AidPage),
                "as-text": not isinstance(page, AidPage),
                "new": not on_side_page,
                "settings": not isinstance(page, SettingsPage),
                "about": not isinstance(page, About),
            }
        )

    def _switch_sound(self) -> None:
        shell = self.shell
        shell.settings.muted = not shell.settings.muted
        shell.speaker.apply_settings()
        shell.voice.hush()
        shell.store_settings()
        if isinstance(self.page, TableScreen):
            self.page.notify(tr("Sound is off. M turns it on again.") if shell.settings.muted else tr("Sound is on."))
        elif isinstance(self.page, SettingsPage):
            self.page.show_muting()

    def _hide(self) -> None:
        if self.table and self.page is self.table:
            self.table.laptop.hide_hand()
        elif isinstance(self.page, ReplayPage):
            self.page.viewers.setCurrentIndex(0)
        else:
            self.shell.screens.cover_secrets()
