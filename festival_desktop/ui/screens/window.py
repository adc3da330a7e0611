"""The main window: it shows one screen at a time, and starts, opens and leaves games."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QPoint
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QMainWindow, QWidget

from festival_desktop.engine.chance import fresh_seed
from festival_desktop.engine.driver import Driver
from festival_desktop.engine.game import Game
from festival_desktop.engine.language import tr
from festival_desktop.games import GAMES
from festival_desktop.storage.folder import DataFolder, previous_copy
from festival_desktop.storage.lessons import Lesson
from festival_desktop.storage.settings import read_settings, write_settings
from festival_desktop.storage.sitting import Sitting
from festival_desktop.ui.kit.table import Table
from festival_desktop.ui.model.bot_runner import BotRunner
from festival_desktop.ui.model.controller import Controller
from festival_desktop.ui.model.lesson import LessonController
from festival_desktop.ui.screens import dialogs
from festival_desktop.ui.screens.about import About
from festival_desktop.ui.screens.aftermath import Aftermath
from festival_desktop.ui.screens.home import Home
from festival_desktop.ui.screens.keeper import Keeper, describe
from festival_desktop.ui.screens.menus import Menus
from festival_desktop.ui.screens.new_game import NewGame, Plan, Seats
from festival_desktop.ui.screens.page import SidePage
from festival_desktop.ui.screens.party import seat_styles
from festival_desktop.ui.screens.reference import Reference
from festival_desktop.ui.screens.rewind import Rewind
from festival_desktop.ui.screens.settings import PACE, TEMPO, SettingsPage
from festival_desktop.ui.screens.stack import ScreenStack
from festival_desktop.ui.screens.table.screen import TableScreen
from festival_desktop.ui.tables import table_type


class MainWindow(QMainWindow):
    def __init__(self, folder: DataFolder) -> None:
        super().__init__()
        self.folder = folder
        self.settings = read_settings(folder.settings)
        self.bots = BotRunner(self)
        self.keeper = Keeper(folder, self)
        self.table: TableScreen | None = None
        self._slot = ""
        self.screens = ScreenStack()
        self.aftermath = Aftermath(self.screens, self.bots, self.settings, self.perform)
        self._commands: dict[str, Callable[[], object]] = {
            "new": self._new_game,
            "open": self._pick_file,
            "save-as": self._save_as,
            "home": self._go_home,
            "pass-over": self._pass_over,
            "continue": self._continue,
            "undo": lambda: self._controller.undo(),
            "hide": lambda: self._controller.hide_hand(),
            "hint": lambda: self._controller.ask_for_hint(),
            "back": self.screens.pop,
            "rewind": self._rewind,
            "end": self._end_early,
            "results": self._show_results,
            "table": self.screens.pop,
            "again": self._play_again,
            "menu": lambda: self.menus.popup.popup(self.mapToGlobal(QPoint(12, self.height() // 18))),
            "full-screen": lambda: self.showNormal() if self.isFullScreen() else self.showFullScreen(),
            "settings": self._show_settings,
            "seats": self._show_seats,
            "add-seat": lambda: self._show_seats().editor.add_seat(),
            "rules": self._show_current_rules,
            "chapter-back": lambda: self._lesson.turn_chapter(-1),
            "chapter-on": lambda: self._lesson.turn_chapter(1),
            "play-on": lambda: self.sit_down(self._lesson.sitting),
            "about": lambda: self.screens.open(About()),
            "quit": self.close,
            **self.aftermath.commands,
        }
        self.menus = Menus(self, self.perform)
        self.setWindowTitle("Festival Desktop")
        self.setMinimumSize(960, 540)
        self.setCentralWidget(self.screens)
        self.screens.turned.connect(self._pause_unless_in_sight)
        self.screens.turned.connect(self._update_menus)
        self.keeper.autosave.done.connect(self._report_save)
        self.keeper.saved_as.connect(lambda name: self._at_table.notify(tr("Saved as {file}.", file=name)))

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
        assert isinstance(self._controller, LessonController)
        return self._controller

    def perform(self, command: str) -> None:
        self._commands[command]()

    def show_home(self) -> None:
        self.keeper.autosave.wait()
        latest = self.folder.latest(self.settings.passed_over)
        home = Home(self.settings.party, describe(latest) if latest else None)
        home.requested.connect(self.perform)
        home.play.connect(lambda game: self._set_up(GAMES[game]))
        home.learn.connect(lambda game: self.learn(GAMES[game]))
        home.rules.connect(lambda game: self._show_rules(Plan(GAMES[game], self.settings.party_for(GAMES[game]), {})))
        self._clear()
        self.screens.push(home)

    def start(self, plan: Plan) -> None:
        driver = Driver.start(plan.setup, fresh_seed() if plan.seed is None else plan.seed)
        self.sit_down(Sitting(driver, plan.party, assisted=plan.party.teaching))

    def open_file(self, path: Path) -> None:
        if sitting := self.keeper.read(path):
            self.keeper.leave(partial(self.sit_down, sitting, self.folder.slot_for(path, sitting.driver.setup.game.id)))

    def sit_down(self, sitting: Sitting, slot: str = "") -> None:
        """Show a table. With a `slot`, the game is being resumed, and goes on in that autosave."""
        self._clear()
        controller = Controller(sitting, self.bots, resumed=bool(slot))
        self._slot = slot or self.folder.new_slot(sitting.driver.setup.game.id)
        controller.decided.connect(self._save)
        controller.finished.connect(self._save)
        controller.finished.connect(self._show_results)
        self.keeper.save(self._slot, sitting, False)
        self._lay_table(controller)

    def learn(self, game: Game) -> None:
        """Open a game's lesson at the chapter that was reached, or if it was finished, at its start."""

        def remember(chapter: int) -> None:
            if self.settings.chapters.get(game.id) != chapter:
                self.settings.chapters[game.id] = chapter
                self._store_settings()

        self._clear()
        lesson, chapter = Lesson(game.id), self.settings.chapters.get(game.id, 0)
        party = self.settings.party_for_lesson(lesson.course.players)
        controller = LessonController(lesson, chapter * (chapter < len(lesson.course.chapters)), party, self.bots)
        controller.reached.connect(remember)
        self._lay_table(controller)

    def _lay_table(self, controller: Controller) -> None:
        self.table = TableScreen(controller, controller.sitting.party)
        controller.setParent(self.table)
        self.table.requested.connect(self.perform)
        controller.model.changed.connect(self._update_menus)
        self._apply_settings()
        self.screens.push(self.table)

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.keeper.would_lose_game():
            event.ignore()
            self.keeper.leave(self.close)
        else:
            self._clear()
            self.bots.close()
            self.keeper.autosave.close()

    def _clear(self) -> None:
        if self.table:
            self._controller.close()
            self.keeper.let_go()
            self.table = None
        self.screens.clear()

    def _pause_unless_in_sight(self) -> None:
        if self.page is self.table:
            self._controller.resume()
        elif self.table:
            self._controller.pause()

    def _update_menus(self) -> None:
        moment = self.table.model.moment if self.table and self.page is self.table else None
        can_undo = moment is not None and moment.undoer is not None
        self.menus.enable(
            {
                "save-as": self.table is not None,
                "undo": can_undo,
                "hint": moment is not None and self._controller.can_hint,
                "rewind": can_undo and self._controller.sitting.party.teaching,
                "hide": moment is not None and moment.view.seat is not None and not moment.is_over,
                "end": moment is not None and not moment.is_over and not self._controller.is_practice,
                "rules": self.table is not None and not isinstance(self.page, SidePage),
                "new": not isinstance(self.page, SidePage),
                "settings": not isinstance(self.page, SettingsPage),
                "about": not isinstance(self.page, About),
            }
        )

    def _save(self) -> None:
        self.keeper.save(self._slot, self._controller.sitting, self._controller.results_shown)

    def _save_as(self) -> None:
        self._cover_hand()
        self.keeper.save_as(self._controller.sitting)

    def _pick_file(self) -> None:
        self._cover_hand()
        self.keeper.pick_file(self.open_file)

    def _report_save(self, problem: str) -> None:
        if self.table:
            self.table.show_save_problem(problem)

    def _continue(self) -> None:
        path = self.folder.latest(self.settings.passed_over)
        if path is None:
            self.show_home()
        elif isinstance(describe(path), str):
            self._pass_over()
            self.open_file(previous_copy(path))
        else:
            self.open_file(path)

    def _pass_over(self) -> None:
        """Stop offering the autosave that cannot be opened. The file itself is left alone."""
        if path := self.folder.latest(self.settings.passed_over):
            self.settings.passed_over.append(path.name)
        self.show_home()
        self._store_settings()

    def _go_home(self) -> None:
        if isinstance(page := self.page, Seats):
            page.closed.emit()
        else:
            self.keeper.leave(self.show_home)

    def _cover_hand(self) -> None:
        """A dialog takes the keyboard, and with it the key that hides the hand."""
        if self.table and self._controller.keeps_secrets:
            self._controller.hide_hand()

    def _new_game(self) -> None:
        if self.table:
            self._set_up(self.table.table.setup.game)
        else:
            self._set_up(GAMES.get(self.settings.last_game) or next(iter(GAMES.values())))

    def _set_up(self, game: Game) -> None:
        page = self.screens.open(
            NewGame(game, self.settings.party_for(game), self.settings.options_for(game), self.folder)
        )
        page.rules.connect(lambda: self._show_rules(page.plan))
        page.started.connect(self._remember_and_start)

    def _remember_and_start(self, plan: Plan) -> None:
        self.settings.party, self.settings.last_game = plan.party, plan.game.id
        self.settings.options[plan.game.id] = dict(plan.options)
        self._store_settings()
        self.keeper.leave(partial(self.start, plan))

    def _play_again(self) -> None:
        sitting = self._controller.sitting
        setup = sitting.driver.setup
        self.keeper.leave(partial(self.start, Plan(setup.game, sitting.party, setup.options, pack=setup.pack)))

    def _end_early(self) -> None:
        self._cover_hand()
        question = tr(
            "End this game now, with the standings as they are? To stop and carry on later, just go home or quit."
        )
        dialogs.ask(self, question, {tr("End the game"): self._controller.end_early})

    def _rewind(self) -> None:
        controller = self._controller
        page = self.screens.open(Rewind(controller.turnings(), controller.sitting.party.names))
        page.chosen.connect(controller.rewind)
        page.chosen.connect(self.screens.pop)

    def _show_results(self) -> None:
        self.aftermath.show_results(self._at_table)

    def _show_rules(self, plan: Plan) -> None:
        self._show_guide(table_type(plan.game)(plan.setup, seat_styles(plan.party)))

    def _show_current_rules(self) -> None:
        self._show_guide(self._at_table.table, self._controller.asking)

    def _show_guide(self, table: Table[Any], asked: str = "") -> None:
        self.screens.open(Reference(table.setup.game.title, table.guide(), asked))

    def _show_seats(self) -> Seats:
        def keep() -> None:
            self.settings.party = page.party
            self.show_home()
            self._store_settings()

        page = Seats(self.settings.party)
        page.closed.connect(keep)
        self.screens.push(page)
        return page

    def _show_settings(self) -> None:
        page = self.screens.open(SettingsPage(self.settings, self.folder))
        page.changed.connect(self._apply_settings)
        page.changed.connect(self._store_settings)

    def _apply_settings(self) -> None:
        if self.table:
            self.table.stage.tempo = TEMPO[self.settings.animation]
            self.table.confirm_moves = self.settings.confirm_moves
            self._controller.pace = PACE[self.settings.pace]

    def _store_settings(self) -> None:
        try:
            write_settings(self.settings, self.folder.settings)
        except OSError as error:
            if isinstance(self.page, SettingsPage | Home):
                dialogs.tell(
                    self,
                    tr(
                        "This will be forgotten when you quit, as the settings cannot be saved: {cause}.",
                        cause=error.strerror,
                    ),
                )
