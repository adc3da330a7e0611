"""A finished game's review, worked out one decision at a time; and a second try at one of those decisions."""

from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from festival_desktop.bots.coach import Mistake, Survey, SurveyJob, TurnJob
from festival_desktop.engine.chance import derive_seed
from festival_desktop.engine.driver import Driver
from festival_desktop.engine.language import tr
from festival_desktop.live.game import Controller
from festival_desktop.live.hints import pointer
from festival_desktop.live.history import replay
from festival_desktop.storage.lessons import taught_moves
from festival_desktop.storage.sitting import Sitting
from festival_desktop.ui.runtime.bot_runner import BotRunner
from festival_desktop.ui.runtime.job_runner import JobRunner
from festival_desktop.ui.table.model import Advice, Moment


class Review(QObject):
    """The game's moves must replay from its seed."""

    changed = Signal()

    def __init__(self, sitting: Sitting, thinker: JobRunner, parent: QObject) -> None:
        super().__init__(parent)
        self.sitting, self._thinker = sitting, thinker
        self.survey: Survey | None = None
        self.mistakes: list[Mistake] = []
        self.judged = 0
        self.worlds: int | None = None
        """With a number, it searches that many worlds instead of by the clock."""

    @property
    def is_done(self) -> bool:
        return self.survey is not None and self.judged == len(self.survey.turns)

    def go_on(self) -> None:
        driver = self.sitting.driver
        assert driver.seed is not None
        if self.survey is None:
            moves = [(made.seat, made.notation) for made in driver.moves]
            survey = SurveyJob(driver.setup, driver.seed, moves, self.sitting.party.people, taught_moves(driver))
            self._thinker.ask(survey, self._surveyed)
        elif not self.is_done:
            job = TurnJob(self.survey.turns[self.judged], derive_seed(driver.seed, self.judged), self.worlds)
            self._thinker.ask(job, self._judged)

    def pause(self) -> None:
        self._thinker.cancel()

    def _surveyed(self, survey: Survey) -> None:
        self.survey = survey
        self.go_on()
        self.changed.emit()

    def _judged(self, mistake: Mistake | None) -> None:
        self.judged += 1
        self.mistakes += filter(None, [mistake])
        self.go_on()
        self.changed.emit()


class SecondTry(Controller):
    """The person chooses again, and is then told how that compares. No move is ever settled."""

    def __init__(self, sitting: Sitting, mistake: Mistake, bots: BotRunner) -> None:
        driver, seat = sitting.driver, mistake.turn.view.seat
        assert driver.seed is not None
        assert seat is not None
        then = replay(Driver.start(driver.setup, driver.seed), driver.moves[: mistake.turn.moves])
        self._mistake, self._seat, self._verdict = mistake, seat, ""
        players = tuple(replace(player, new=False) for player in sitting.party.players)
        party = replace(sitting.party, players=players, open_hands=True)
        super().__init__(Sitting(then, party), bots)

    @property
    def is_practice(self) -> bool:
        return True

    def choose(self, notation: str) -> None:
        if self._is_draft(notation):
            super().choose(notation)
            return
        tried = sorted([*self._driver.draft(self._seat), notation])
        if tried == sorted(self._mistake.better.parts):
            self._tell(tr("Yes, that is the better choice."))
        elif tried == sorted(self._mistake.turn.parts):
            self._tell(tr("That is what you played. The gold ring leads through the better choice."))
        else:
            self._tell(tr("The gold ring leads through the choice that the review found."))

    def heed(self) -> None:
        self._tell(tr("The gold ring leads through the better choice."))

    def is_final(self, notation: str) -> bool:
        return False

    def _tell(self, verdict: str) -> None:
        self._verdict = verdict
        self._driver.redraft(self._seat, ())
        self._advance()

    def _automatic_move(self) -> None:
        return None

    def _ask(self) -> None:
        self._person = self._seat
        self._handover.ask(self._seat, private=True)

    def _moment(self) -> Moment:
        better = self._mistake.better
        if self._verdict:
            text = tr("{verdict} {reason}", verdict=self._verdict, reason=better.reason)
            advice = Advice(tr("The answer"), text, "answer", pointer(better.parts, self._driver.draft(self._seat)))
        else:
            advice = Advice(tr("Try again"), tr("There was a better choice here. Can you find it?"), "riddle")
        return replace(super()._moment(), advice=advice)
