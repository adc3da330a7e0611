"""All that comes before a game: home, the seats, setting up, the rules and the settings."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from festival_desktop.engine.errors import PackError, SaveError
from festival_desktop.engine.game import FIRST_SEAT, Game
from festival_desktop.games import GAMES
from festival_desktop.live.plan import Plan
from festival_desktop.storage import sharing
from festival_desktop.storage.folder import previous_copy
from festival_desktop.storage.saves.files import read_summary
from festival_desktop.storage.saves.summary import Summary
from festival_desktop.storage.settings import write_settings
from festival_desktop.ui.pages.about import About
from festival_desktop.ui.pages.home import Damaged, Home
from festival_desktop.ui.pages.rules.page import RulesPage
from festival_desktop.ui.pages.settings import SettingsPage
from festival_desktop.ui.pages.setup.new_game import NewGame, SeatsPage
from festival_desktop.ui.pages.setup.packs import Packs
from festival_desktop.ui.pages.widgets import dialogs
from festival_desktop.ui.paint.fit import Fit
from festival_desktop.ui.paint.theme import seat_styles
from festival_desktop.ui.runtime.localising import use_language
from festival_desktop.ui.scene.game_table import table_type
from festival_desktop.ui.window.playing import Playing
from festival_desktop.ui.window.shell import Shell
from festival_desktop.ui.window.warm_up import prepare_table

if TYPE_CHECKING:
    from festival_desktop.ui.window.editing import Editing


class Lobby(QObject):
    settings_changed = Signal()
    language_changed = Signal()
    puzzles_asked = Signal(object)
    lesson_asked = Signal(object)
    """Both for that game."""

    def __init__(self, shell: Shell, playing: Playing) -> None:
        super().__init__(shell.window)
        self._shell, self._playing, self._saver, self._folder = shell, playing, shell.saver, shell.folder
        self._settings, self._screens, self._people = shell.settings, shell.screens, shell.people
        self._offered: Path | None = None
        """The autosave that home offers to continue."""
        self._offered_game: Game | None = None
        self.editing: Editing | None = None
        """The last one. Its page may have gone."""
        self._on_phones = False
        """Unlike the rest of the set-up, it is forgotten on quitting."""
        playing.changed.connect(self._note_phones)
        shell.commands |= {
            "home": self._go_home,
            "new": self._new_game,
            "continue": self._continue,
            "fall-back": partial(self._continue, previous=True),
            "pass-over": self._dismiss,
            "settings": self._show_settings,
            "seats": self._show_seats,
            "add-seat": lambda: self._show_seats().editor.add_seat(),
            "about": lambda: self._screens.open(About()),
        }
        self._saver.fell_back.connect(self._pass_over)

    def show_home(self) -> None:
        self.put_game_away()
        self._screens.push(self._home())

    def put_game_away(self) -> None:
        """It leaves no screen at all."""
        self._saver.let_go()
        self._playing.leave()

    def warm_up(self) -> Iterator[object]:
        """Steps that do some of Continue's work beforehand. They end when home is left."""
        if self._offered and self._offered_game:
            steps = prepare_table(self._offered_game, self._offered, Fit.of(self._screens))
            while isinstance(self._shell.page, Home) and (step := next(steps, None)) is not None:
                yield step

    def _note_phones(self) -> None:
        if (table := self._playing.table) and not table.game.mode.is_practice:
            self._on_phones = bool(table.laptop.phones)

    def _go_home(self) -> None:
        if isinstance(page := self._shell.page, SeatsPage):
            page.closed.emit()
        else:
            self._saver.leave(self.show_home)

    def _home(self) -> Home:
        settings = self._settings
        latest = self._folder.latest(settings.passed_over)
        unfinished: Summary | Damaged | None = None
        if latest:
            try:
                unfinished = read_summary(latest)
            except SaveError as error:
                unfinished = Damaged(str(error), previous_copy(latest).is_file())
        people = self._people
        home = Home(people.refreshed(settings.party), unfinished, people.all, people.learner)
        home.learner_picked.connect(people.pick_learner)
        home.learner_picked.connect(lambda: home.mark(people.learner))
        home.requested.connect(self._shell.perform)
        home.play.connect(lambda game: self._set_up(GAMES[game]))
        home.learn.connect(lambda game: self.lesson_asked.emit(GAMES[game]))
        home.puzzles.connect(lambda game: self.puzzles_asked.emit(GAMES[game]))
        home.rules.connect(lambda game: self._show_plain_rules(GAMES[game]))
        self._offered = latest
        self._offered_game = GAMES[unfinished.game] if isinstance(unfinished, Summary) else None
        return home

    def _continue(self, previous: bool = False) -> None:
        """It opens the game that home shows, though another copy of the app may have saved a later one since."""
        if not (self._offered and self._offered.exists()):
            self.show_home()
        elif previous:
            self._saver.open_previous(self._offered)
        else:
            self._saver.open(self._offered)

    def _dismiss(self) -> None:
        if self._offered:
            self._settings.passed_over.append(self._offered.name)
        self.show_home()
        self._shell.store_settings()

    def _pass_over(self, name: str) -> None:
        """Stop offering the autosave that cannot be opened. The file itself is left alone."""
        if name not in self._settings.passed_over:
            self._settings.passed_over.append(name)
            with suppress(OSError):
                write_settings(self._settings, self._folder.settings)

    def _new_game(self) -> None:
        if table := self._playing.table:
            self._set_up(table.table.setup.game)
        else:
            self._set_up(GAMES.get(self._settings.last_game) or next(iter(GAMES.values())))

    def _set_up(self, game: Game) -> NewGame:
        settings = self._settings
        party, options = self._people.refreshed(settings.party).fitted(game.seats), settings.options_for(game)
        plan = Plan(game, party, options, draws_first_seat=settings.draws_first_seat(game), on_phones=self._on_phones)
        page = NewGame(plan, self._people.company(game), self._folder)
        self._screens.open(page)
        page.rules.connect(lambda: self._show_rules(page.plan))
        page.packs_opened.connect(self._open_packs)
        page.started.connect(self._remember_and_start)
        return page

    def _open_packs(self, page: Packs) -> None:
        page.edit_asked.connect(self._edit)
        page.shared_pack_picked.connect(self.receive_pack)
        self._screens.open(page)

    def _edit(self, path: Path) -> None:
        from festival_desktop.ui.window.editing import Editing

        try:
            self.editing = Editing(self._shell, path)
        except PackError as error:
            dialogs.tell(self._shell.window, str(error))

    def receive_pack(self, path: Path) -> None:
        """A pack that was shared goes on its game's shelf, and is shown there."""

        def show() -> None:
            self.show_home()
            self._set_up(shelf.game).show_packs().point_out(kept)

        try:
            shelf, kept = sharing.receive(path, self._folder)
        except PackError as error:
            dialogs.tell(self._shell.window, str(error))
        else:
            self._saver.leave(show)

    def _remember_and_start(self, plan: Plan) -> None:
        plan = replace(plan, party=self._people.enrolled(plan.party))
        self._settings.remember(plan.party)
        self._settings.last_game = plan.game.id
        self._settings.options[plan.game.id] = dict(plan.options)
        if plan.draws_first_seat:
            del self._settings.options[plan.game.id][FIRST_SEAT]
        self._shell.store_settings()
        self._saver.leave(partial(self._gather if plan.on_phones else self._playing.start, plan))

    def _gather(self, plan: Plan) -> None:
        if self._playing.table:
            self.show_home()
        self._playing.phones.gather(plan, self._playing.start)

    def _show_plain_rules(self, game: Game) -> None:
        self._show_rules(Plan(game, self._settings.party.fitted(game.seats), {}))

    def _show_rules(self, plan: Plan) -> None:
        self._screens.open(RulesPage(table_type(plan.game)(plan.setup, seat_styles(plan.party))))

    def _show_seats(self) -> SeatsPage:
        def keep() -> None:
            self._settings.party = self._people.enrolled(page.editor.party)
            self.show_home()
            self._shell.store_settings()

        page = SeatsPage(self._people.refreshed(self._settings.party), self._people.company())
        page.closed.connect(keep)
        self._screens.push(page)
        return page

    def _show_settings(self) -> SettingsPage:
        page = self._screens.open(SettingsPage(self._settings, self._folder))
        page.changed.connect(self.settings_changed)
        page.changed.connect(self._shell.store_settings)
        page.tried.connect(self._shell.speaker.play)
        page.voice_asked.connect(lambda: page.show_voice(self._shell.voice.engine is not None))
        page.reworded.connect(self._reword)
        return page

    def _reword(self) -> None:
        """Every screen is built again, and the keyboard keeps its place."""
        use_language(self._settings.language)
        self.language_changed.emit()
        (self._playing.lay_again if self._playing.table else self.show_home)()
        self._show_settings().language.setFocus()
