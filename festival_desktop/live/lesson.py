"""A lesson: the script moves for the rivals, and the learner may make only the move that is taught."""

from collections import Counter
from collections.abc import Callable
from itertools import count, takewhile

from festival_desktop.engine.driver import Driver
from festival_desktop.engine.language import tr
from festival_desktop.live.mode import Mode
from festival_desktop.live.moment import Advice
from festival_desktop.storage.lessons import LEARNER, Cue, Lesson
from festival_desktop.storage.party import Party
from festival_desktop.storage.sitting import Sitting


class LessonMode(Mode):
    is_practice = True
    may_retract = False
    confirms = False

    def __init__(self, lesson: Lesson, chapter: int, reached: Callable[[int], None] = lambda _: None) -> None:
        """`reached` is told whenever the learner comes to a chapter, or past the last."""
        self.lesson, self._reached = lesson, reached
        self._at, self._read = lesson.first_cue(chapter), False
        self._notes_read = 0

    def begin(self, party: Party) -> Sitting:
        return Sitting(self.lesson.position(self._at), party, assisted=True)

    @property
    def cue(self) -> Cue | None:
        """None once the lesson is over."""
        return self.lesson.cues[self._at] if self._at < len(self.lesson.cues) else None

    @property
    def chapter(self) -> int:
        return self.cue.chapter if self.cue else len(self.lesson.course.chapters)

    def step_back(self, sitting: Sitting) -> None:
        """From the middle of a step, it goes to the start of that one."""
        has_begun = self.cue is not None and len(sitting.driver.moves) > self.cue.start
        self._go_to(sitting, max(0, self._at - (not has_begun)))

    def turn_chapter(self, sitting: Sitting, direction: int) -> None:
        """Going back goes to the start of this chapter first."""
        begun = self._at > self.lesson.first_cue(self.chapter)
        self._go_to(sitting, self.lesson.first_cue(max(0, self.chapter + direction + (direction < 0 and begun))))

    def automatic_move(self, sitting: Sitting, in_play: bool) -> tuple[int, str] | None:
        while (cue := self.cue) and (cue.own or self._read) and not self._wanted(sitting.driver):
            if (made := len(sitting.driver.moves)) < cue.end:
                return cue.game.moves[made].seat, cue.game.moves[made].notation
            self._go_to(sitting, self._at + 1)
        return None

    def refusal(self, sitting: Sitting, notation: str) -> str:
        driver = sitting.driver
        if not self.cue:
            return tr("The lesson is over. Press “Play on” to finish this game against bots.")
        if not (wanted := self._wanted(driver)):
            return tr("Read the lesson’s note first, and press “Next”.")
        is_legal = notation in map(str, driver.options(LEARNER)) or notation in driver.draft(LEARNER)
        return tr(self.cue.step.why) if is_legal and notation not in wanted else ""

    def advice(self, sitting: Sitting) -> Advice:
        cue, chapters = self.cue, self.lesson.course.chapters
        if cue is None:
            text = tr("That is all you need. Finish this game against casual bots, or start a fresh one from home.")
            return Advice(tr("Well done!"), text, "last", chapters=(len(chapters), len(chapters)))
        title, place = tr(chapters[cue.chapter].title), (cue.chapter, len(chapters))
        return Advice(title, tr(cue.step.say), "do" if cue.own else "read", cue.step.point, place)

    def note(self, events: int) -> Advice | None:
        cue, chapters = self.cue, self.lesson.course.chapters
        if cue is None or self._notes_read == len(cue.notes):
            return None
        at, note = cue.notes[self._notes_read]
        title, place = tr(chapters[cue.chapter].title), (cue.chapter, len(chapters))
        return Advice(title, tr(note.say), "read", note.point, place) if at < events else None

    def heed_note(self) -> None:
        self._notes_read += 1

    def heed(self, sitting: Sitting) -> None:
        self._read = bool(self.cue and not self.cue.own)

    def _wanted(self, driver: Driver) -> list[str]:
        """The moves that the learner may make now. The parts of a draft may come in any order that the rules allow."""
        if not (cue := self.cue) or (made := len(driver.moves)) not in cue.own:
            return []
        line = cue.game.moves
        if not line[made].draft:
            return [line[made].notation]
        drafts = {at for at in cue.own if line[at].draft}
        first = min(takewhile(drafts.__contains__, count(made, -1)))
        parts = [line[at].notation for at in takewhile(drafts.__contains__, count(first))]
        return list(Counter(parts) - Counter(move.notation for move in driver.moves[first:]))

    def _go_to(self, sitting: Sitting, cue: int) -> None:
        self._at, self._read, self._notes_read = cue, False, 0
        if not self.cue or (self.cue.game.seed, self.cue.start) != (sitting.driver.seed, len(sitting.driver.moves)):
            sitting.driver = self.lesson.position(cue)
        self._reached(self.chapter)
