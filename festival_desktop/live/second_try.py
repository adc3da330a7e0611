"""A puzzle, or a second try at a decision that the review has found."""

from collections.abc import Callable
from functools import partial

from festival_desktop.bots.coach.weighing import CompareJob
from festival_desktop.engine.coaching import Comparison, in_points
from festival_desktop.engine.language import tr
from festival_desktop.engine.steps import Move
from festival_desktop.engine.strategy import Parts
from festival_desktop.live.hints import pointer
from festival_desktop.live.host import Runner
from festival_desktop.live.mode import Mode
from festival_desktop.live.moment import Advice
from festival_desktop.storage.puzzles import Riddle, alone_at
from festival_desktop.storage.sitting import Sitting

AS_GOOD = 0.01
"""A guess that is close to the answer, and within this much of its chance to win, is an answer too."""


class SecondTry(Mode):
    """The person chooses, and is told how that very choice compares. No move is ever settled."""

    is_practice = True
    confirms = False

    def __init__(self, riddle: Riddle, runner: Runner, title: str, has_next: bool = False) -> None:
        self.on_change: Callable[[], None] = lambda: None
        self.on_solved: Callable[[], None] = lambda: None
        """It is not told of an answer that was shown first."""
        self._riddle, self._runner, self._title, self._has_next = riddle, runner, title, has_next
        self._sitting = alone_at(riddle.sitting, riddle.seat)
        self._view, self._names = riddle.sitting.driver.view(riddle.seat), riddle.sitting.party.names
        self._verdict, self._is_weighing, self._is_shown = "", False, False

    def begin(self) -> Sitting:
        return self._sitting

    def automatic_move(self, sitting: Sitting, in_play: bool) -> None:
        return None

    def takes_over(self, sitting: Sitting, seat: int, move: Move) -> bool:
        if move.draft:
            return False
        guess, answer = (*sitting.driver.draft(seat), move.notation), self._riddle.comparison
        self.stop()
        sitting.driver.redraft(seat, ())
        if sorted(guess) == sorted(answer.better.parts):
            self._solve(tr("Yes, that is the best choice."))
        elif sorted(guess) == sorted(answer.worse.parts) and self._riddle.was_played:
            self._verdict = tr("That is what you played. Think about {theme}.", theme=answer.theme)
        elif sorted(guess) == sorted(answer.worse.parts):
            self._verdict = self._falls_short(answer)
        else:
            self._compare(answer.better.parts, guess, partial(self._against_the_answer, guess))
        return True

    def advice(self, sitting: Sitting) -> Advice:
        answer, game = self._riddle.comparison, sitting.driver.setup.game
        if self._is_weighing:
            return Advice(self._title, tr("Trying your choice out…"), "wait")
        if not self._is_shown:
            asked = tr("There was a better choice here. Can you find it?") if self._riddle.was_played else ""
            return Advice(
                self._title, self._verdict or asked or tr("One choice here is clearly best. Can you find it?"), "riddle"
            )
        told = answer.text(game, self._names)
        point = pointer(answer.better.parts, sitting.driver.draft(self._riddle.seat))
        return Advice(self._title, f"{self._verdict}\n{told}".strip(), "solved" if self._has_next else "answer", point)

    def heed(self, sitting: Sitting) -> None:
        if not self._is_weighing:
            self._verdict, self._is_shown = "", True
            sitting.driver.redraft(self._riddle.seat, ())
        self.stop()

    def stop(self) -> None:
        if self._is_weighing:
            self._runner.cancel()
            self._is_weighing = False

    def _compare(self, first: Parts, second: Parts, then: Callable[[Comparison], None]) -> None:
        def arrive(found: Comparison) -> None:
            self._is_weighing = False
            then(found)
            self.on_change()

        self._is_weighing = True
        self._runner.ask(CompareJob(self._view, (first, second), len(self._sitting.driver.moves)), arrive)

    def _against_the_answer(self, guess: Parts, found: Comparison) -> None:
        if found.better.parts == guess or (found.is_close and found.better.chance - found.worse.chance <= AS_GOOD):
            name = (found.better if found.better.parts == guess else found.worse).name.text(self._names)
            self._solve(tr("“{guess}” does just as well as the coach’s choice:", guess=name))
            return
        self._verdict = self._falls_short(found)
        if self._riddle.was_played:
            self._compare(self._riddle.comparison.worse.parts, guess, partial(self._against_the_played, guess))

    def _against_the_played(self, guess: Parts, found: Comparison) -> None:
        if found.is_close:
            self._verdict += " " + tr("It is about as good as what you played.")
        elif found.better.parts == guess:
            self._verdict += " " + tr("Still, it beats what you played.")
        else:
            self._verdict += " " + tr("What you played was better than this.")

    def _falls_short(self, found: Comparison) -> str:
        cost = round(100 * (found.better.chance - found.worse.chance))
        loss = tr("{n} chances in 100", n=cost) if cost > 1 else in_points(self._view.setup.game, found.gain)
        return tr(
            "“{guess}” gives up about {loss}. The best choice does more for {theme}.",
            guess=found.worse.name.text(self._names),
            loss=loss,
            theme=found.theme,
        )

    def _solve(self, verdict: str) -> None:
        if not self._is_shown:
            self.on_solved()
        self._verdict, self._is_shown = verdict, True
