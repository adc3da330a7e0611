"""A lesson at the table: the script moves for the rivals, and the learner may make only the move that is taught."""

from collections import Counter
from dataclasses import replace
from itertools import count, takewhile

from PySide6.QtCore import Signal

from festival_desktop.engine.language import tr
from festival_desktop.live.game import Controller
from festival_desktop.storage.lessons import LEARNER, Cue, Lesson
from festival_desktop.storage.party import Party
from festival_desktop.storage.sitting import Sitting
from festival_desktop.ui.runtime.bot_runner import BotRunner
from festival_desktop.ui.table.model import Advice, Moment


class LessonController(Controller):
    reached = Signal(int)
    """The learner has come to that chapter, or past the last."""

    def __init__(self, lesson: Lesson, chapter: int, party: Party, bots: BotRunner) -> None:
        self.lesson = lesson
        self._at, self._read = lesson.first_cue(chapter), False
        super().__init__(Sitting(lesson.position(self._at), party, assisted=True), bots)

    @property
    def is_practice(self) -> bool:
        return True

    @property
    def cue(self) -> Cue | None:
        """None once the lesson is over."""
        return self.lesson.cues[self._at] if self._at < len(self.lesson.cues) else None

    @property
    def chapter(self) -> int:
        return self.cue.chapter if self.cue else len(self.lesson.course.chapters)

    @property
    def _wanted(self) -> list[str]:
        """The moves that the learner may make now. The parts of a draft may come in any order that the rules allow."""
        made, line = len(self._driver.moves), self.lesson.line
        if made not in (own := self.cue.own if self.cue else ()):
            return []
        if made not in self.lesson.drafts:
            return [line[made][1]]
        drafts = self.lesson.drafts.intersection(own)
        first = min(takewhile(drafts.__contains__, count(made, -1)))
        parts = [line[at][1] for at in takewhile(drafts.__contains__, count(first))]
        return list(Counter(parts) - Counter(move.notation for move in self._driver.moves[first:]))

    def heed(self) -> None:
        if self.cue and not self.cue.own and not self._beats:
            self._read = True
            self._advance()

    def turn_chapter(self, direction: int) -> None:
        """Going back goes to the start of this chapter first."""
        begun = self._at > self.lesson.first_cue(self.chapter)
        self._go_to(self.lesson.first_cue(max(0, self.chapter + direction + (direction < 0 and begun))))
        self._start_afresh()

    def refusal(self, notation: str) -> str:
        moment = self.model.moment
        if not self.cue:
            return tr("The lesson is over. Press “Play on” to finish this game against bots.")
        if moment.narration:
            return super().refusal(notation)
        if not self._wanted:
            return tr("Read the lesson’s note first, and press “Next”.")
        if notation in map(str, self._driver.options(LEARNER)) or notation in self._driver.draft(LEARNER):
            return tr(self.cue.step.why)
        return super().refusal(notation)

    def may_retract(self) -> bool:
        return False

    def _go_to(self, cue: int) -> None:
        self._at, self._read, self._person = cue, False, None
        if not self.cue or self.cue.start != len(self._driver.moves):
            self.sitting.driver = self.lesson.position(cue)
        self.reached.emit(self.chapter)

    def _automatic_move(self) -> tuple[int, str] | None:
        while (cue := self.cue) and (cue.own or self._read) and not self._wanted:
            if (made := len(self._driver.moves)) < cue.end:
                return self.lesson.line[made]
            self._go_to(self._at + 1)
        return None

    def _ask(self) -> None:
        self._person, self._hurried = LEARNER if LEARNER in self._driver.to_act else None, False

    def _moment(self) -> Moment:
        moment, cue, chapters = super()._moment(), self.cue, self.lesson.course.chapters
        if moment.narration or moment.curtain:
            return moment
        wanted = self._wanted
        moves = tuple(move for move in moment.moves if move.notation in wanted)
        if cue is None:
            text = tr("That is all you need. Finish this game against casual bots, or start a fresh one from home.")
            advice = Advice(tr("Well done!"), text, "last", chapters=(len(chapters), len(chapters)))
        else:
            title, place = tr(chapters[cue.chapter].title), (cue.chapter, len(chapters))
            advice = Advice(title, tr(cue.step.say), "do" if cue.own else "read", cue.step.point, place)
        return replace(moment, moves=moves, advice=advice)
