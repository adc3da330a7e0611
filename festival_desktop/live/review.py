"""A finished game's review, worked out one decision at a time."""

from collections.abc import Callable

from festival_desktop.bots.coach import Mistake, Survey, SurveyJob, TurnJob
from festival_desktop.engine.chance import derive_seed
from festival_desktop.live.host import Runner
from festival_desktop.storage.lessons import taught_moves
from festival_desktop.storage.sitting import Sitting


class Review:
    """The game's moves must replay from its seed."""

    def __init__(self, sitting: Sitting, runner: Runner) -> None:
        self.on_change: Callable[[], None] = lambda: None
        self.sitting, self._runner = sitting, runner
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
            self._runner.ask(survey, self._surveyed)
        elif not self.is_done:
            job = TurnJob(self.survey.turns[self.judged], derive_seed(driver.seed, self.judged), self.worlds)
            self._runner.ask(job, self._judged)

    def pause(self) -> None:
        self._runner.cancel()

    def _surveyed(self, survey: Survey) -> None:
        self.survey = survey
        self.go_on()
        self.on_change()

    def _judged(self, mistake: Mistake | None) -> None:
        self.judged += 1
        self.mistakes += filter(None, [mistake])
        self.go_on()
        self.on_change()
