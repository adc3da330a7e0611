"""The main window: it shows one screen at a time, and starts, opens and leaves games."""

from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from PySide6.QtCore import QPoint, QStandardPaths
from PySide6.QtGui import QCloseEvent, QShowEvent
from PySide6.QtWidgets import QMainWindow, QStackedWidget, QWidget

from festival_desktop.engine.chance import fresh_seed
from festival_desktop.engine.driver import Driver
from festival_desktop.engine.errors import SaveError
from festival_desktop.engine.game import Game
from festival_desktop.engine.language import tr
from festival_desktop.games import GAMES
from festival_desktop.storage.folder import DataFolder, previous_copy
from festival_desktop.storage.packs import make_setup
from festival_desktop.storage.party import Party
from festival_desktop.storage.saves import SUFFIX, read_save, write_save
from festival_desktop.storage.settings import read_settings, write_settings
from festival_desktop.storage.sitting import Sitting
from festival_desktop.ui.kit.table import Table
from festival_desktop.ui.model.autosave import Autosave
from festival_desktop.ui.model.bot_runner import BotRunner
from festival_desktop.ui.model.controller import Controller
from festival_desktop.ui.screens import dialogs
from festival_desktop.ui.screens.about import About
from festival_desktop.ui.screens.echo import EchoGuard
from festival_desktop.ui.screens.home import Home, Unfinished
from festival_desktop.ui.screens.how_to_play import HowToPlay
from festival_desktop.ui.screens.menus import Menus
from festival_desktop.ui.screens.new_game import NewGame, Plan, Seats
from festival_desktop.ui.screens.page import SidePage
from festival_desktop.ui.screens.party import seat_styles
from festival_desktop.ui.screens.results import Results
from festival_desktop.ui.screens.rewind import Rewind
from festival_desktop.ui.screens.settings import PACE, TEMPO, SettingsPage
from festival_desktop.ui.screens.table.screen import TableScreen
from festival_desktop.ui.tables import table_type

P = TypeVar("P", bound=SidePage)


class MainWindow(QMainWindow):
    """Its screens are a stack: home or a table at the bottom, with results and side pages opened over it."""

    def __init__(self, folder: DataFolder) -> None:
        super().__init__()
        self.folder = folder
        self.settings = read_settings(folder.settings)
        self.bots = BotRunner(self)
        self.autosave = Autosave(folder, self)
        self.table: TableScreen | None = None
        self._slot = ""
        self._unsaved = False
        """There are decisions that neither the autosave nor Save As is known to hold."""
        self._echo_guard = EchoGuard(self)
        self._last_folder: Path | None = None
        self._stack = QStackedWidget()
        self._commands: dict[str, Callable[[], object]] = {
            "new": self._new_game,
            "open": self._pick_file,
            "save-as": self._save_as,
            "home": self._go_home,
            "pass-over": self._pass_over,
            "continue": self._continue,
            "undo": lambda: self._controller.undo(),
            "hide": lambda: self._controller.hide_hand(),
            "rewind": self._rewind,
            "end": self._end_early,
            "results": self._show_results,
            "table": self._back,
            "again": self._play_again,
            "menu": lambda: self.menus.popup.popup(self.mapToGlobal(QPoint(12, self.height() // 18))),
            "full-screen": lambda: self.showNormal() if self.isFullScreen() else self.showFullScreen(),
            "settings": self._show_settings,
            "seats": self._show_seats,
            "add-seat": lambda: self._show_seats().editor.add_seat(),
            "rules": lambda: self._show_guide(self._at_table.table),
            "about": lambda: self._open(About()),
            "quit": self.close,
        }
        self.menus = Menus(self, self.perform)
        self.setWindowTitle("Festival Desktop")
        self.setMinimumSize(960, 540)
        self.setCentralWidget(self._stack)
        self.autosave.done.connect(self._report_save)

    @property
    def page(self) -> QWidget:
        return self._stack.currentWidget()

    @property
    def _at_table(self) -> TableScreen:
        """For the commands that are only on offer during a game."""
        assert self.table is not None
        return self.table

    @property
    def _controller(self) -> Controller:
        return self._at_table.controller

    def perform(self, command: str) -> None:
        self._commands[command]()

    def show_home(self) -> None:
        self.autosave.wait()
        home = Home(self.settings.party, self._unfinished())
        home.requested.connect(self.perform)
        home.play.connect(lambda game: self._set_up(GAMES[game]))
        home.rules.connect(lambda game: self._show_rules(GAMES[game], self.settings.party_for(GAMES[game])))
        self._replace_all(home)

    def start(self, plan: Plan) -> None:
        setup = make_setup(plan.game.id, len(plan.party.players), plan.options)
        driver = Driver.start(setup, fresh_seed() if plan.seed is None else plan.seed)
        self.sit_down(Sitting(driver, plan.party, assisted=plan.party.teaching))

    def open_file(self, path: Path) -> None:
        self.autosave.wait()
        try:
            sitting = read_save(path)
        except SaveError as error:
            dialogs.tell(self, tr("{problem}\n\nThe file has been left as it was.", problem=error))
        else:
            self._leave(partial(self.sit_down, sitting, self.folder.slot_for(path, sitting.driver.setup.game.id)))

    def sit_down(self, sitting: Sitting, slot: str = "") -> None:
        """Show a table. With a `slot`, the game is being resumed, and goes on in that autosave."""
        self._replace_all(None)
        controller = Controller(sitting, self.bots, resumed=bool(slot))
        self._slot = slot or self.folder.new_slot(sitting.driver.setup.game.id)
        self.table = TableScreen(controller, sitting.party)
        controller.setParent(self.table)
        self.table.requested.connect(self.perform)
        controller.decided.connect(self._save)
        controller.finished.connect(self._save)
        controller.finished.connect(self._show_results)
        controller.model.changed.connect(self._update_menus)
        self._apply_settings()
        self._save()
        self._push(self.table)

    def showEvent(self, event: QShowEvent) -> None:
        self.windowHandle().installEventFilter(self._echo_guard)

    def closeEvent(self, event: QCloseEvent) -> None:
        if self._would_lose_game():
            event.ignore()
            self._leave(self.close)
        else:
            self._replace_all(None)
            self.bots.close()
            self.autosave.close()

    def _push(self, page: QWidget) -> None:
        self._stack.addWidget(page)
        self._show_top()

    def _open(self, page: P) -> P:
        page.closed.connect(self._back)
        self._push(page)
        return page

    def _back(self) -> None:
        self._drop(self.page)
        self._show_top()

    def _drop(self, page: QWidget) -> None:
        self._stack.removeWidget(page)
        page.deleteLater()

    def _replace_all(self, page: QWidget | None) -> None:
        if self.table:
            self._controller.close()
            self.table, self._unsaved = None, False
        while self._stack.count():
            self._drop(self.page)
        if page:
            self._push(page)

    def _show_top(self) -> None:
        self._stack.setCurrentIndex(self._stack.count() - 1)
        self.page.setFocus()
        self._echo_guard.screen_changed()
        if self.page is self.table:
            self._controller.resume()
        elif self.table:
            self._controller.pause()
        self._update_menus()

    def _update_menus(self) -> None:
        moment = self.table.model.moment if self.table and self.page is self.table else None
        can_undo = moment is not None and moment.undoer is not None
        self.menus.enable(
            {
                "save-as": self.table is not None,
                "undo": can_undo,
                "rewind": can_undo and self._controller.sitting.party.teaching,
                "hide": moment is not None and moment.view.seat is not None and not moment.is_over,
                "end": moment is not None and not moment.is_over,
                "rules": self.table is not None and not isinstance(self.page, SidePage),
                "new": not isinstance(self.page, SidePage),
                "settings": not isinstance(self.page, SettingsPage),
                "about": not isinstance(self.page, About),
            }
        )

    def _would_lose_game(self) -> bool:
        return bool(self.autosave.wait()) and self._unsaved

    def _leave(self, then: Callable[[], object]) -> None:
        """Leave the game, but ask first if it could not be saved."""

        def anyway() -> None:
            self._unsaved = False
            then()

        if self._would_lose_game():
            question = tr("{problem}\n\nIf you leave now, the latest moves are lost.", problem=self.autosave.wait())
            dialogs.ask(self, question, {tr("Save as…"): self._save_as, tr("Leave anyway"): anyway})
        else:
            then()

    def _save(self) -> None:
        self._unsaved = True
        self.autosave.save(self._slot, self._controller.sitting, self._controller.results_shown)

    def _report_save(self, problem: str) -> None:
        if self.table:
            self.table.show_save_problem(problem)

    def _save_as(self) -> None:
        sitting = self._controller.sitting

        def write(path: Path) -> None:
            try:
                write_save(sitting, path)
            except SaveError as error:
                dialogs.tell(self, str(error))
            else:
                self._unsaved, self._last_folder = False, path.parent
                self._at_table.notify(tr("Saved as {file}.", file=path.name))

        self._cover_hand()
        documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
        name = f"{sitting.driver.setup.game.id}-{date.today()}{SUFFIX}"
        dialogs.pick_save(self, tr("Save as"), (self._last_folder or Path(documents)) / name, True, write)

    def _pick_file(self) -> None:
        self._cover_hand()
        start = self._last_folder or (self.folder.unfinished if self.folder.unfinished.is_dir() else Path.home())
        dialogs.pick_save(self, tr("Open a saved game"), start, False, self.open_file)

    def _unfinished(self) -> Unfinished | str | None:
        path = self.folder.latest(self.settings.passed_over)
        if path is None:
            return None
        try:
            sitting, saved = read_save(path), date.fromtimestamp(path.stat().st_mtime)
        except (SaveError, OSError) as error:
            return str(error)
        setup, scores = sitting.driver.setup, zip(seat_styles(sitting.party), sitting.scores, strict=True)
        return Unfinished(setup.game, str(setup.rules.progress(sitting.driver.state)), tuple(scores), saved)

    def _continue(self) -> None:
        path = self.folder.latest(self.settings.passed_over)
        if path is None:
            self.show_home()
        elif isinstance(self._unfinished(), str):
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
            self._leave(self.show_home)

    def _cover_hand(self) -> None:
        """A dialog takes the keyboard, and with it the key that hides the hand."""
        if self.table and len(self._controller.sitting.party.people) > 1:
            self._controller.hide_hand()

    def _new_game(self) -> None:
        if self.table:
            self._set_up(self.table.table.setup.game)
        else:
            self._set_up(GAMES.get(self.settings.last_game) or next(iter(GAMES.values())))

    def _set_up(self, game: Game) -> None:
        page = self._open(NewGame(game, self.settings.party_for(game), self.settings.options_for(game)))
        page.rules.connect(lambda: self._show_rules(game, page.party))
        page.started.connect(self._remember_and_start)

    def _remember_and_start(self, plan: Plan) -> None:
        self.settings.party, self.settings.last_game = plan.party, plan.game.id
        self.settings.options[plan.game.id] = dict(plan.options)
        self._store_settings()
        self._leave(partial(self.start, plan))

    def _play_again(self) -> None:
        sitting = self._controller.sitting
        self._leave(partial(self.start, Plan(sitting.driver.setup.game, sitting.party, sitting.driver.setup.options)))

    def _end_early(self) -> None:
        self._cover_hand()
        question = tr(
            "End this game now, with the standings as they are? To stop and carry on later, just go home or quit."
        )
        dialogs.ask(self, question, {tr("End the game"): self._controller.end_early})

    def _rewind(self) -> None:
        controller = self._controller
        page = self._open(Rewind(controller.turnings(), controller.sitting.party.names))
        page.chosen.connect(controller.rewind)
        page.chosen.connect(self._back)

    def _show_results(self) -> None:
        results = Results(self._controller.sitting, self._at_table.table.score_words())
        results.requested.connect(self.perform)
        self._push(results)

    def _show_rules(self, game: Game, party: Party) -> None:
        self._show_guide(table_type(game)(make_setup(game.id, len(party.players)), seat_styles(party)))

    def _show_guide(self, table: Table[Any]) -> None:
        self._open(HowToPlay(table.setup.game.title, table.guide()))

    def _show_seats(self) -> Seats:
        def keep() -> None:
            self.settings.party = page.party
            self.show_home()
            self._store_settings()

        page = Seats(self.settings.party)
        page.closed.connect(keep)
        self._push(page)
        return page

    def _show_settings(self) -> None:
        page = self._open(SettingsPage(self.settings, self.folder))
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
