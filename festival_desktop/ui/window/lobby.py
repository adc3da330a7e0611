"""All that comes before a game: home, the seats, setting up, the rules and the settings."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from festival_desktop.engine.errors import SaveError
from festival_desktop.engine.game import FIRST_SEAT, Game
from festival_desktop.engine.language import tr
from festival_desktop.games import GAMES
from festival_desktop.storage.files import system_cause
from festival_desktop.storage.folder import previous_copy
from festival_desktop.storage.saves.files import read_summary
from festival_desktop.storage.saves.summary import Summary
from festival_desktop.storage.settings import write_settings
from festival_desktop.ui.games import table_type
from festival_desktop.ui.pages.home import Damaged, Home
from festival_desktop.ui.pages.settings import SettingsPage
from festival_desktop.ui.pages.setup.party_editor import seat_styles
from festival_desktop.ui.pages.widgets import dialogs
from festival_desktop.ui.paint.fit import Fit
from festival_desktop.ui.runtime.localising import use_language

if TYPE_CHECKING:
    from festival_desktop.ui.pages.setup.new_game import Plan, Seats
    from festival_desktop.ui.scene.game_table import Table
    from festival_desktop.ui.window.main import MainWindow


class Lobby:
    def __init__(self, window: MainWindow) -> None:
        self._window, self._folder = window, window.folder
        self._settings, self._screens = window.settings, window.screens
        self._offered: Path | None = None
        """The autosave that home offers to continue."""
        self._offered_game: Game | None = None
        self.commands: dict[str, Callable[[], object]] = {
            "new": self._new_game,
            "continue": self._continue,
            "fall-back": partial(self._continue, previous=True),
            "pass-over": self._dismiss,
            "settings": self._show_settings,
            "seats": self._show_seats,
            "add-seat": lambda: self._show_seats().editor.add_seat(),
            "about": self._show_about,
        }
        window.saver.fell_back.connect(self._pass_over)

    def home(self) -> Home:
        window, settings = self._window, self._settings
        latest = self._folder.latest(settings.passed_over)
        unfinished: Summary | Damaged | None = None
        if latest:
            try:
                unfinished = read_summary(latest)
            except SaveError as error:
                unfinished = Damaged(str(error), previous_copy(latest).is_file())
        home = Home(settings.party, unfinished)
        home.requested.connect(window.perform)
        home.play.connect(lambda game: self._set_up(GAMES[game]))
        home.learn.connect(lambda game: window.learn(GAMES[game]))
        home.rules.connect(lambda game: self._show_plain_rules(GAMES[game]))
        self._offered = latest
        self._offered_game = GAMES[unfinished.game] if isinstance(unfinished, Summary) else None
        return home

    def warm_up(self) -> Iterator[object]:
        """Steps that do some of Continue's work beforehand. They end when home is left."""
        from festival_desktop.ui.window.warm_up import prepare_table

        if self._offered and self._offered_game:
            steps = prepare_table(self._offered_game, self._offered, Fit.of(self._screens))
            while isinstance(self._window.page, Home) and (step := next(steps, None)) is not None:
                yield step

    def show_guide(self, table: Table[Any], asked: str = "") -> None:
        from festival_desktop.ui.pages.rules.page import RulesPage

        self._screens.open(RulesPage(table.setup.game.title, table.guide(), asked))

    def store_settings(self) -> None:
        try:
            write_settings(self._settings, self._folder.settings)
        except OSError as error:
            if isinstance(self._window.page, SettingsPage | Home):
                text = tr(
                    "This will be forgotten when you quit, as the settings cannot be saved: {cause}.",
                    cause=system_cause(error),
                )
                dialogs.tell(self._window, text)

    def _continue(self, previous: bool = False) -> None:
        """It opens the game that home shows, though another copy of the app may have saved a later one since."""
        if not (self._offered and self._offered.exists()):
            self._window.show_home()
        elif previous:
            self._window.saver.open_previous(self._offered)
        else:
            self._window.open_file(self._offered)

    def _dismiss(self) -> None:
        if self._offered:
            self._settings.passed_over.append(self._offered.name)
        self._window.show_home()
        self.store_settings()

    def _pass_over(self, name: str) -> None:
        """Stop offering the autosave that cannot be opened. The file itself is left alone."""
        if name not in self._settings.passed_over:
            self._settings.passed_over.append(name)
            with suppress(OSError):
                write_settings(self._settings, self._folder.settings)

    def _new_game(self) -> None:
        if table := self._window.table:
            self._set_up(table.table.setup.game)
        else:
            self._set_up(GAMES.get(self._settings.last_game) or next(iter(GAMES.values())))

    def _set_up(self, game: Game) -> None:
        from festival_desktop.ui.pages.setup.new_game import NewGame

        settings = self._settings
        party, options = settings.party_for(game), settings.options_for(game)
        page = self._screens.open(NewGame(game, party, options, self._folder, settings.draws_first_seat(game)))
        page.rules.connect(lambda: self._show_rules(page.plan))
        page.started.connect(self._remember_and_start)

    def _remember_and_start(self, plan: Plan) -> None:
        self._settings.party, self._settings.last_game = plan.party, plan.game.id
        self._settings.options[plan.game.id] = dict(plan.options)
        if plan.draws_first_seat:
            del self._settings.options[plan.game.id][FIRST_SEAT]
        self.store_settings()
        self._window.saver.leave(partial(self._window.start, plan))

    def _show_about(self) -> None:
        from festival_desktop.ui.pages.about import About

        self._screens.open(About())

    def _show_plain_rules(self, game: Game) -> None:
        from festival_desktop.ui.pages.setup.new_game import Plan

        self._show_rules(Plan(game, self._settings.party_for(game), {}))

    def _show_rules(self, plan: Plan) -> None:
        self.show_guide(table_type(plan.game)(plan.setup, seat_styles(plan.party)))

    def _show_seats(self) -> Seats:
        from festival_desktop.ui.pages.setup.new_game import Seats

        def keep() -> None:
            self._settings.party = page.party
            self._window.show_home()
            self.store_settings()

        page = Seats(self._settings.party)
        page.closed.connect(keep)
        self._screens.push(page)
        return page

    def _show_settings(self) -> None:
        page = self._screens.open(SettingsPage(self._settings, self._folder))
        page.changed.connect(self._window.apply_settings)
        page.changed.connect(self.store_settings)
        page.reworded.connect(self._reword)

    def _reword(self) -> None:
        use_language(self._settings.language)
        self._window.build_again()
        self._show_settings()
