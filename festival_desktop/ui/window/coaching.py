"""The review and the puzzles, and the tables for practice that open over them."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject

from festival_desktop.engine.coaching import Finding
from festival_desktop.engine.errors import SaveError
from festival_desktop.engine.game import Game
from festival_desktop.engine.language import tr
from festival_desktop.live.findings import kind_of
from festival_desktop.live.game import LiveGame
from festival_desktop.live.laptop import Laptop
from festival_desktop.live.play_out import PlayOut
from festival_desktop.live.review import Review
from festival_desktop.live.second_try import SecondTry
from festival_desktop.storage.puzzles import Puzzle, built_in_puzzles, keep_as_puzzle, own_puzzles
from festival_desktop.ui.pages.puzzles import PuzzlesPage
from festival_desktop.ui.pages.review.page import ReviewPage
from festival_desktop.ui.pages.widgets import dialogs
from festival_desktop.ui.runtime.background import Background
from festival_desktop.ui.table.screen import TableScreen
from festival_desktop.ui.window.playing import Playing
from festival_desktop.ui.window.shell import Shell


class Coaching(QObject):
    def __init__(self, shell: Shell, playing: Playing) -> None:
        super().__init__(shell.window)
        self._shell, self._screens, self._playing = shell, shell.screens, playing
        self.practice: TableScreen | None = None
        self.writer = Background("puzzles", self)
        self._next_puzzle: Callable[[], None] = lambda: None
        shell.commands |= {"review": self._show_review, "next-puzzle": lambda: self._next_puzzle()}
        self._screens.turned.connect(self._pause_unless_in_sight)
        self._screens.dropped.connect(self._let_go)

    def show_puzzles(self, game: Game) -> None:
        self.writer.wait()
        puzzles = [*built_in_puzzles(game.id), *own_puzzles(self._shell.folder, game.id)]
        people = self._shell.people
        page = self._screens.open(PuzzlesPage(game, puzzles, people.all, people.learner))
        page.solver_picked.connect(people.pick_learner)
        page.solver_picked.connect(lambda: page.mark(people.learner.solved))
        page.picked.connect(partial(self._set_puzzle, page))

    def _show_review(self) -> None:
        review, table = self._playing.review, self._playing.table
        assert review
        assert table
        review.on_report = partial(self._keep, review)
        page = self._screens.open(ReviewPage(review, table.table))
        page.asked.connect(partial(self._answer, review))
        page.replayed.connect(self._playing.replay_asked)

    def _keep(self, review: Review, seat: int) -> None:
        def write() -> None:
            for finding in mistakes:
                keep_as_puzzle(self._shell.folder, review.riddle(seat, finding))

        mistakes = [each for each in review.report(seat).findings if each.is_fault]
        self._playing.save()
        self.writer.start(write)

    def _answer(self, review: Review, request: str, seat: int, finding: Finding) -> None:
        if request == "play-on":
            game = review.play_on(seat, finding)
            slot = self._shell.folder.new_slot(game.driver.setup.game.id)
            self._shell.saver.leave(partial(self._playing.sit_down, game, slot))
        elif request == "watch":
            came_to = review.survey.chance_after(finding.moves, seat)
            self._lay(PlayOut(review.riddle(seat, finding), review.sitting.driver.moves, came_to))
        else:
            title = tr("Try again") if request == "try" else kind_of(finding)
            mode = SecondTry(review.riddle(seat, finding), self._shell.host.adviser, title)
            if request == "enlarge":
                mode.heed(mode.begin())
            mode.on_change = self._lay(mode).publish

    def _set_puzzle(self, page: PuzzlesPage, puzzle: Puzzle) -> None:
        def solve() -> None:
            people.amend(solver, lambda now: now.but(solved=now.solved | {puzzle.id}))
            page.mark(people.learner.solved)

        def go_on() -> None:
            self._screens.pop()
            self._set_puzzle(page, later[0])

        people = self._shell.people
        solver = people.learner
        later = [each for each in page.puzzles[page.puzzles.index(puzzle) + 1 :] if each.id not in solver.solved]
        try:
            riddle = puzzle.open()
            party = riddle.sitting.party
            own = replace(party.players[riddle.seat], text_size=solver.text_size, read_aloud=solver.read_aloud)
            riddle.sitting.party = party.with_player(riddle.seat, own)
            mode = SecondTry(riddle, self._shell.host.adviser, page.title_of(puzzle), bool(later))
        except SaveError as error:
            dialogs.tell(self._shell.window, str(error))
            return
        mode.on_solved, self._next_puzzle = solve, go_on
        mode.on_change = self._lay(mode).publish

    def _lay(self, mode: SecondTry | PlayOut) -> LiveGame:
        game = LiveGame(mode.begin(), self._shell.host, mode)
        self.practice = screen = self._shell.screen_for(Laptop(game))
        self._screens.push(screen)
        return game

    def _pause_unless_in_sight(self) -> None:
        if self.practice:
            (self.practice.game.resume if self._shell.page is self.practice else self.practice.game.pause)()

    def _let_go(self, screen: object) -> None:
        if self.practice and screen is self.practice:
            self.practice.game.pause()
            self.practice = None
