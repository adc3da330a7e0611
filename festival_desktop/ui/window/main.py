"""The main window: it shows one screen at a time, and lays and clears the table."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import nullcontext, suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QKeyCombination, QPoint, QSize
from PySide6.QtGui import QCloseEvent, QKeyEvent, QKeySequence, QShowEvent
from PySide6.QtWidgets import QApplication, QMainWindow, QWidget

from festival_desktop.engine.game import Game, Level
from festival_desktop.engine.language import tr
from festival_desktop.storage.folder import DataFolder
from festival_desktop.storage.settings import read_settings
from festival_desktop.storage.sitting import Sitting
from festival_desktop.ui.input.file_drops import Drops
from festival_desktop.ui.input.keyboard import latin_key
from festival_desktop.ui.pages.settings import MAGNIFICATION, PACE, TEMPO, SettingsPage
from festival_desktop.ui.pages.widgets import dialogs
from festival_desktop.ui.pages.widgets.page import AidPage, SidePage
from festival_desktop.ui.runtime import memory
from festival_desktop.ui.runtime.bot_runner import BotRunner
from festival_desktop.ui.scene import staged
from festival_desktop.ui.window.faults import Faults
from festival_desktop.ui.window.lens import Lens
from festival_desktop.ui.window.library import Librarian
from festival_desktop.ui.window.lobby import Lobby
from festival_desktop.ui.window.menus import Menus
from festival_desktop.ui.window.results import Aftermath
from festival_desktop.ui.window.saving import GameSaver
from festival_desktop.ui.window.stack import ScreenStack, ShowsSecrets

if TYPE_CHECKING:
    from festival_desktop.live.game import Controller
    from festival_desktop.live.lesson import LessonController
    from festival_desktop.ui.pages.setup.new_game import Plan
    from festival_desktop.ui.table.screen import TableScreen


class MainWindow(QMainWindow):
    def __init__(self, folder: DataFolder) -> None:
        super().__init__()
        self.folder = folder
        self.settings = read_settings(folder.settings)
        self.bots = BotRunner(self)
        self.saver = GameSaver(folder, self)
        self.table: TableScreen | None = None
        self.screens = ScreenStack()
        self.sweeper = memory.Sweeper(self._is_at_rest, self)
        self.lobby, self.librarian, self.faults = Lobby(self), Librarian(self), Faults(self)
        self.aftermath = Aftermath(self.screens, self.bots, self.settings, self.perform)
        self.commands: dict[str, Callable[[], object]] = {
            "open": self._pick_file,
            "save-as": self._save_as,
            "home": self._go_home,
            "undo": lambda: self._controller.undo(),
            "hide": self._hide,
            "hint": lambda: self._controller.ask_for_hint(),
            "back": self.screens.pop,
            "rewind": self._rewind,
            "change-players": self._offer_hand_over,
            "end": self._end_early,
            "results": self._show_results,
            "table": self.screens.pop,
            "again": self._play_again,
            "menu": lambda: self.menus.popup.popup(self.mapToGlobal(QPoint(12, self.height() // 18))),
            "full-screen": lambda: self.showNormal() if self.isFullScreen() else self.showFullScreen(),
            "rules": lambda: self.lobby.show_guide(self._at_table.table, self._controller.asking),
            "chapter-back": lambda: self._lesson.turn_chapter(-1),
            "chapter-on": lambda: self._lesson.turn_chapter(1),
            "play-on": lambda: self.sit_down(self._lesson.sitting),
            "keys": self._show_keys,
            "as-text": self._show_as_text,
            "quit": self.close,
            **self.lobby.commands,
            **self.librarian.commands,
            **self.aftermath.commands,
        }
        self.menus = Menus(self, self.perform)
        self._drops = Drops(self)
        self._drops.dropped.connect(self.open_files)
        self.setAcceptDrops(True)
        self.setWindowTitle("Festival Desktop")
        # At a large display scale, a whole screen may have fewer pixels than the smallest comfortable window.
        self.setMinimumSize(QSize(960, 540).boundedTo(self.screen().availableSize() * 0.85))
        self.lens = Lens(self.screens)
        self.setCentralWidget(self.lens)
        self.apply_settings()
        self.screens.turned.connect(self._pause_unless_in_sight)
        self.screens.turned.connect(self._update_menus)
        self.saver.autosave.done.connect(self._report_save)
        self.saver.opened.connect(self.sit_down)
        self.saver.saved_as.connect(self._report_saved_as)
        if isinstance(app := QApplication.instance(), QApplication):
            app.commitDataRequest.connect(self.saver.flush)

    @property
    def page(self) -> QWidget:
        return self.screens.currentWidget()

    @property
    def _at_table(self) -> TableScreen:
        """For the commands that are only on offer during a game."""
        assert self.table is not None
        return self.table

    @property
    def _controller(self) -> Controller:
        return self._at_table.controller

    @property
    def _lesson(self) -> LessonController:
        from festival_desktop.live.lesson import LessonController

        assert isinstance(self._controller, LessonController)
        return self._controller

    def perform(self, command: str) -> None:
        self.commands[command]()

    def show_home(self) -> None:
        self.saver.let_go()
        self._clear()
        self.screens.push(self.lobby.home())

    def start(self, plan: Plan) -> None:
        self.sit_down(Sitting(plan.deal(), plan.party, assisted=plan.party.teaching))

    def open_file(self, path: Path) -> None:
        self.saver.open(path)

    def open_files(self, paths: Sequence[Path]) -> None:
        """One is played. Several are added to the library."""
        if len(paths) == 1:
            self.open_file(paths[0])
        else:
            self.librarian.show_library(paths)

    def sit_down(self, sitting: Sitting, slot: str = "") -> None:
        """Show a table. With a `slot`, the game is being resumed, and goes on in that autosave."""
        from festival_desktop.live.game import Controller

        self._clear()
        self.saver.begin(sitting, slot)
        controller = Controller(sitting, self.bots, resumed=bool(slot))
        controller.decided.connect(self.save)
        controller.finished.connect(self.save)
        controller.finished.connect(self._show_results)
        self._lay_table(controller)

    def learn(self, game: Game) -> None:
        """Open a game's lesson at the chapter that was reached, or if it was finished, at its start."""
        from festival_desktop.live.lesson import LessonController
        from festival_desktop.storage.lessons import Lesson

        def remember(chapter: int) -> None:
            if self.settings.chapters.get(game.id) != chapter:
                self.settings.chapters[game.id] = chapter
                self.lobby.store_settings()

        self.saver.let_go()
        self._clear()
        lesson, chapter = Lesson(game.id), self.settings.chapters.get(game.id, 0)
        party = self.settings.party_for_lesson(lesson.course.players)
        controller = LessonController(lesson, chapter * (chapter < len(lesson.course.chapters)), party, self.bots)
        controller.reached.connect(remember)
        self._lay_table(controller)

    def save(self) -> None:
        self.saver.save(self._controller.sitting, self._controller.results_shown)

    def apply_settings(self) -> None:
        staged.Motion.calm = self.settings.reduced_motion
        self.lens.magnify(MAGNIFICATION[self.settings.text_size])
        if self.table:
            self.table.sprite_scene.tempo = TEMPO[self.settings.animation]
            self.table.confirm_moves = self.settings.confirm_moves
            self._controller.pace = PACE[self.settings.pace]

    def build_again(self) -> None:
        """After a change to the language or the lettering: the same game, lesson or home, with nothing over it."""
        from festival_desktop.live.lesson import LessonController

        self.menus.remove_from(self)
        self.menus = Menus(self, self.perform)
        if not self.table:
            self.show_home()
        elif isinstance(self._controller, LessonController):
            self.learn(self._at_table.table.setup.game)
        else:
            self.sit_down(self._controller.sitting, self.saver.slot)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.WindowBlocked:
            with suppress(Exception) if self.saver.halted else nullcontext():  # A broken table may not be drawn.
                self.screens.cover_secrets()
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
        if self.saver.would_lose_game():
            event.ignore()
            self.saver.leave(self.close)
        else:
            self._clear()
            self.saver.let_go()
            self.bots.close()
            self.sweeper.clock.stop()
            self.saver.autosave.close()

    def _lay_table(self, controller: Controller) -> None:
        from festival_desktop.ui.table.screen import TableScreen

        self.table = TableScreen(controller, controller.sitting.party)
        controller.setParent(self.table)
        self.table.requested.connect(self.perform)
        controller.model.changed.connect(self._update_menus)
        self.apply_settings()
        self.screens.push(self.table)

    def _clear(self) -> None:
        if self.table:
            self._controller.close()
            self.table = None
            self.sweeper.forget_screens()
        self.screens.clear()

    def _is_at_rest(self) -> bool:
        """Nothing moves, and nothing will until a person acts."""
        if self.bots.is_thinking or self.bots.adviser.is_busy:
            return False
        table = self.table
        return not table or self.page is not table or not (table.sprite_scene.is_moving or table.model.moment.plays_on)

    def _pause_unless_in_sight(self) -> None:
        if self.page is self.table:
            self._controller.resume()
        elif self.table:
            self._controller.pause()

    def _update_menus(self) -> None:
        moment = self.table.model.moment if self.table and self.page is self.table else None
        can_undo = moment is not None and moment.undoer is not None
        is_live = moment is not None and not moment.is_over and not self._controller.is_practice
        on_side_page = isinstance(self.page, SidePage)
        self.menus.enable(
            {
                "save-as": self.table is not None,
                "undo": can_undo,
                "hint": moment is not None and self._controller.can_hint,
                "rewind": can_undo and self._controller.sitting.party.teaching,
                "replay": self.table is not None and not (on_side_page or self._controller.is_practice),
                "hide": (moment.view.seat is not None and not moment.is_over)
                if moment
                else isinstance(self.page, ShowsSecrets),
                "change-players": is_live,
                "end": is_live,
                "rules": self.table is not None and not on_side_page,
                "keys": not isinstance(self.page, AidPage),
                "as-text": not isinstance(self.page, AidPage),
                "new": not on_side_page,
                "settings": not isinstance(self.page, SettingsPage),
                "about": self.page.objectName() != "about",
            }
        )

    def _hide(self) -> None:
        from festival_desktop.ui.pages.replay.page import ReplayPage

        if self.page is self.table:
            self._controller.hide_hand()
        elif isinstance(self.page, ReplayPage):
            self.page.viewers.setCurrentIndex(0)
        else:
            self.screens.cover_secrets()

    def _show_keys(self) -> None:
        from festival_desktop.ui.pages.keys import KeysPage

        self.screens.open(KeysPage(self.menus.actions.values()))

    def _show_as_text(self) -> None:
        from festival_desktop.ui.pages.as_text import TextPage, lines_of, shows_a_hand

        self.screens.open(TextPage(lines_of(self.page), shows_a_hand(self.page)))

    def _save_as(self) -> None:
        self.saver.save_as(self._controller.sitting)

    def _pick_file(self) -> None:
        self.saver.pick_file(self.open_file)

    def _report_save(self, problem: str) -> None:
        if self.table and self.saver.slot:
            self.table.show_save_problem(problem)

    def _report_saved_as(self, name: str) -> None:
        if self.table:
            self.table.notify(tr("Saved as {file}.", file=name))

    def _go_home(self) -> None:
        from festival_desktop.ui.pages.setup.new_game import Seats

        if isinstance(page := self.page, Seats):
            page.closed.emit()
        else:
            self.saver.leave(self.show_home)

    def _play_again(self) -> None:
        from festival_desktop.ui.pages.setup.new_game import Plan

        self.saver.leave(partial(self.start, Plan.after(self._controller.sitting)))

    def _end_early(self) -> None:
        question = tr(
            "End this game now, with the standings as they are? To stop and carry on later, just go home or quit."
        )
        dialogs.ask(self, question, {tr("End the game"): self._controller.end_early})

    def _rewind(self) -> None:
        from festival_desktop.ui.pages.rewind import Rewind

        controller = self._controller
        page = self.screens.open(Rewind(controller.rewind_points(), controller.sitting.party.names))
        page.chosen.connect(controller.rewind)
        page.chosen.connect(self.screens.pop)

    def _offer_hand_over(self) -> None:
        from festival_desktop.ui.pages.change_players import ChangePlayersPage

        def hand_over(bots: Sequence[Level | None]) -> None:
            for seat, bot in enumerate(bots):
                sitting.change_player(seat, bot)
            self.sit_down(sitting, self.saver.slot)

        sitting = self._controller.sitting
        self.screens.open(ChangePlayersPage(sitting)).chosen.connect(hand_over)

    def _show_results(self) -> None:
        self.aftermath.show_results(self._at_table)
