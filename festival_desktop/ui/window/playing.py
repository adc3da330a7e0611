"""The game at the table, from sitting down to its results."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from festival_desktop.bots.coach.hints import WarmUp
from festival_desktop.engine.game import Game
from festival_desktop.engine.language import tr
from festival_desktop.live.game import LiveGame
from festival_desktop.live.laptop import Laptop
from festival_desktop.live.lesson import LessonMode
from festival_desktop.live.plan import Plan
from festival_desktop.live.review import Review
from festival_desktop.storage.lessons import Lesson
from festival_desktop.storage.party import Party, Player
from festival_desktop.storage.phones import read_seating
from festival_desktop.storage.sitting import Sitting
from festival_desktop.ui.pages.change_players import ChangePlayersPage
from festival_desktop.ui.pages.results.page import Results
from festival_desktop.ui.pages.rewind import Rewind
from festival_desktop.ui.pages.rules.page import RulesPage
from festival_desktop.ui.pages.settings import PACE
from festival_desktop.ui.pages.widgets import dialogs
from festival_desktop.ui.paint.covers import forget_covers
from festival_desktop.ui.runtime.timers import timer
from festival_desktop.ui.table.screen import TableScreen
from festival_desktop.ui.window.shell import Shell

if TYPE_CHECKING:
    from festival_desktop.ui.window.phones import Phones

PONDERING_MS = 1500
"""Someone who takes this long over a choice may soon ask for a hint."""


class Playing(QObject):
    changed = Signal()
    """The table shows another moment."""
    cleared = Signal()
    replay_asked = Signal(int)
    """After how many moves the replay is to open."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell.window)
        self._shell, self._screens, self._saver = shell, shell.screens, shell.saver
        self.table: TableScreen | None = None
        self.review: Review | None = None
        self._phones: Phones | None = None
        self._pondering = timer(self, self._get_hints_ready, PONDERING_MS, once=True)
        self._warmed: set[str] = set()
        self.changed.connect(self._pondering.start)
        shell.commands |= {
            "save-as": lambda: self._saver.save_as(self._game.sitting),
            "undo": lambda: self._game.undo(self._table.laptop),
            "hint": lambda: self._table.laptop.ask_for_hint(),
            "rewind": self._rewind,
            "change-players": self._change_players,
            "end": self._end_early,
            "last-round": self._offer_last_round,
            "results": self._show_results,
            "table": self._screens.pop,
            "again": lambda: self._saver.leave(partial(self.start, self._plan_again())),
            "phones": lambda: self.phones.invite(self._table.laptop, self._reseat),
            "to-laptop": self._bring_to_laptop,
            "rules": self._show_rules,
            "explain": lambda: self._screens.open(RulesPage(self._table.table, self._table.topic)),
            "step-back": self._step_back,
            "chapter-back": partial(self._turn_chapter, -1),
            "chapter-on": partial(self._turn_chapter, 1),
            "play-on": lambda: self.sit_down(self._game.sitting),
        }
        self._screens.turned.connect(self._pause_unless_in_sight)
        self._saver.autosave.done.connect(self._report_save)
        self._saver.opened.connect(self.sit_down)
        self._saver.saved_as.connect(self._report_saved_as)

    @property
    def _table(self) -> TableScreen:
        """For the commands that are only on offer during a game."""
        assert self.table is not None
        return self.table

    @property
    def _game(self) -> LiveGame:
        return self._table.game

    @property
    def phones(self) -> "Phones":
        from festival_desktop.ui.window.phones import Phones

        self._phones = self._phones or Phones(self._shell)
        return self._phones

    def start(self, plan: Plan) -> None:
        self.sit_down(
            Sitting(plan.deal(), plan.party, assisted=plan.party.teaching, own_box=plan.own_box),
            on_phones=plan.on_phones,
        )

    def sit_down(self, sitting: Sitting, slot: str = "", on_phones: bool = False) -> None:
        """Show a table. With a `slot`, the game is being resumed, and goes on in that autosave."""
        self.clear()
        self._saver.begin(sitting, slot)
        game = LiveGame(sitting, self._shell.host)
        game.on_decision, game.on_finish = self.save, self._finish
        laptop = Laptop(game, resumed=bool(slot))
        folder = self._shell.folder
        seating = read_seating(folder.phones, slot) if slot and not (folder.finished / slot).exists() else None
        if seating or self._phones:
            self.phones.follow(laptop, on_phones, seating)
        self._lay_table(laptop)

    def leave(self) -> None:
        """Close the table, and stop letting phones in."""
        self.clear()
        self._shell.speaker.set_music("")
        if self._phones:
            self._phones.close()

    def learn(self, game: Game) -> None:
        """Open a game's lesson at the chapter that the learner has reached, or if it was finished, at its start."""
        people = self._shell.people
        lesson, learner = Lesson(game.id), people.learner
        chapters, reached = len(lesson.course.chapters), learner.chapters.get(game.id, 0)

        def remember(chapter: int) -> None:
            nonlocal reached
            if chapter != reached:
                reached, learnt = chapter, {game.id} if chapter >= chapters else set()
                people.amend(
                    learner, lambda now: now.but(chapters=now.chapters | {game.id: chapter}, learnt=now.learnt | learnt)
                )

        self._saver.let_go()
        self.leave()
        mode, seats = LessonMode(lesson, reached * (reached < chapters), remember), lesson.course.players
        player = learner.seated() if learner.id else Player(colour=learner.colour)
        sitting = mode.begin(Party(players=(player,)).fitted(range(seats, seats + 1)))
        self._lay_table(Laptop(LiveGame(sitting, self._shell.host, mode)))

    def lay_again(self) -> None:
        """After a change of language: the same game or lesson, with nothing over it."""
        if self._game.mode.is_practice:
            self.learn(self._table.table.setup.game)
        else:
            self.sit_down(self._game.sitting, self._saver.slot)

    def save(self) -> None:
        self._saver.save(self._game.sitting, self._game.results_shown)

    def clear(self) -> None:
        """Take every screen away."""
        if self.table:
            self._game.pause()
            self.table = self.review = None
            self.cleared.emit()
        self._screens.clear()

    def apply_settings(self) -> None:
        if self.table:
            self.table.confirm_moves = self._shell.settings.confirm_moves
            self._game.pace = PACE[self._shell.settings.pace]

    def _lay_table(self, laptop: Laptop) -> None:
        self.table = self._shell.screen_for(laptop)
        self._shell.speaker.set_music(laptop.game.sitting.driver.setup.game.id)
        self.table.model.changed.connect(self.changed)
        self.apply_settings()
        self._screens.push(self.table)
        forget_covers()

    def _get_hints_ready(self) -> None:
        adviser = self._shell.host.adviser
        if self.table and self.table.laptop.can_hint and not adviser.is_busy:
            view = self.table.model.moment.view
            if view.legal_moves and view.setup.game.id not in self._warmed:
                self._warmed.add(view.setup.game.id)
                adviser.ask(WarmUp(view), lambda _: None)

    def _pause_unless_in_sight(self) -> None:
        self._shell.voice.hush()
        if self.table:
            (self._game.resume if self._shell.page is self.table else self._game.pause)()

    def _report_save(self, problem: str) -> None:
        if self.table and self._saver.slot:
            self.table.show_save_problem(problem)

    def _report_saved_as(self, name: str) -> None:
        if self.table:
            self.table.notify(tr("Saved as {file}.", file=name))

    def _step_back(self) -> None:
        assert isinstance(self._game.mode, LessonMode)
        self._game.mode.step_back(self._game.sitting)
        self._game.start_afresh()

    def _turn_chapter(self, direction: int) -> None:
        assert isinstance(self._game.mode, LessonMode)
        self._game.mode.turn_chapter(self._game.sitting, direction)
        self._game.start_afresh()

    def _show_rules(self) -> None:
        """Those of a puzzle's game, if one is on top."""
        table = page if isinstance(page := self._shell.page, TableScreen) else self._table
        sitting = table.game.sitting
        self._screens.open(RulesPage(table.table, "" if sitting.is_over else sitting.driver.decision.tag))

    def _end_early(self) -> None:
        question = tr(
            "End this game now, with the standings as they are? To stop and carry on later, just go home or quit."
        )
        dialogs.ask(self._shell.window, question, {tr("End the game"): self._game.end_early})

    def _offer_last_round(self) -> None:
        def agree() -> None:
            self._game.sitting.finish_after_this_round()
            self.sit_down(self._game.sitting, self._saver.slot)

        question = tr(
            "Make round {round} the last? The game is then scored as at its end, and counts as a short game. "
            "This is a house option.",
            round=self._game.earliest_last_round,
        )
        dialogs.ask(self._shell.window, question, {tr("Make it the last"): agree})

    def _rewind(self) -> None:
        game = self._game
        points = list(game.history.rewind_points(game.sitting.driver.moves))
        page = self._screens.open(Rewind(points, game.sitting.party.names))
        page.chosen.connect(game.rewind)
        page.chosen.connect(self._screens.pop)

    def _change_players(self) -> None:
        self._screens.open(ChangePlayersPage(self._game.sitting.party)).chosen.connect(self._give_seats)

    def _give_seats(self, party: Party) -> None:
        self._game.sitting.change_party(party)
        self.sit_down(self._game.sitting, self._saver.slot)

    def _reseat(self, party: Party) -> None:
        if party == self._game.sitting.party:
            self._screens.pop()
        else:
            self._give_seats(party)

    def _bring_to_laptop(self) -> None:
        if self.phones.hub and (seat := self._table.model.moment.unreachable) is not None:
            self.phones.hub.room.place(seat, on_phone=False)

    def _plan_again(self) -> Plan:
        return replace(Plan.after(self._game.sitting), on_phones=self._table.laptop.phones is not None)

    def _finish(self) -> None:
        self.save()
        self._show_results()

    def _show_results(self) -> None:
        game, host = self._game, self._shell.host
        if self.review is None or self.review.survey.driver.moves != game.sitting.driver.moves:
            runners = host.adviser, host.bots
            self.review = Review(game.sitting, game.history.origin, runners) if game.history.is_whole else None
        self._saver.autosave.wait()
        badges = self._shell.people.new_badges(game.sitting)
        results = Results(game.sitting, self.review.survey if self.review else None, badges)
        results.requested.connect(self._shell.perform)
        results.replayed.connect(self.replay_asked)
        self._screens.push(results)
