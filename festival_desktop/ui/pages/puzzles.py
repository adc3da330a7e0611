"""A game's puzzles, by grade, and the mistakes that people here have made."""

from collections.abc import Collection, Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from festival_desktop.engine.game import Game
from festival_desktop.engine.language import tr
from festival_desktop.storage.people.person import Person
from festival_desktop.storage.puzzles import GRADES, OWN, Puzzle
from festival_desktop.ui.pages.widgets.boxes import Column, Row, framed, panel, sized
from festival_desktop.ui.pages.widgets.controls import Dropdown, PushButton
from festival_desktop.ui.pages.widgets.labels import Drawing, Text, heading
from festival_desktop.ui.pages.widgets.page import SidePage
from festival_desktop.ui.paint.covers import draw_cover
from festival_desktop.ui.paint.theme import MUTED

MOST_OWN = 12
"""Those that have yet to be solved come first."""


def grade_name(grade: int) -> str:
    return (tr("Your own mistakes"), tr("Easy"), tr("Tricky"), tr("Hard"))[grade]


class PuzzlesPage(SidePage):
    picked = Signal(object)
    solver_picked = Signal(str)
    lanterns = 5

    def __init__(self, game: Game, puzzles: Sequence[Puzzle], people: Sequence[Person], solver: Person) -> None:
        solved = solver.solved
        super().__init__(tr("Puzzles: {game}", game=game.title))
        own = sorted((each for each in puzzles if each.grade == OWN), key=lambda each: each.id in solved)[:MOST_OWN]
        self.puzzles = [*(each for each in puzzles if each.grade != OWN), *own]
        self._counts = {grade: Text("", 18, MUTED, align="right") for grade in (*GRADES, OWN)}
        self._buttons = {
            each.id: PushButton("", "", partial(self.picked.emit, each), size=(104, 92)) for each in self.puzzles
        }
        about = Text(tr("In each, one choice is clearly best, on what you can see."), 20)
        ids, names = [*(each.id for each in people), ""], [*(each.name for each in people), tr("A guest")]
        who = Dropdown(tr("Who is solving"), names)
        who.setCurrentIndex(ids.index(solver.id))
        who.currentIndexChanged.connect(lambda row: self.solver_picked.emit(ids[row]))
        asking = [Column(Text(tr("Who is solving"), 18, MUTED), who, space=4)] if people else []
        side = Column(
            Drawing(framed(partial(draw_cover, game.id)), 300, 300), about, *asking, space=16, pad=16, draw=panel
        )
        grades = Column(*map(self._group, self._counts), space=14)
        self.lay_out(Row(sized(side, 340), sized(grades, 700, grow=1), space=16))
        self.mark(solved)

    def title_of(self, puzzle: Puzzle) -> str:
        if puzzle.grade == OWN:
            return tr("{name}’s mistake {number}", name=puzzle.owner, number=self._number(puzzle))
        return tr("{grade} puzzle {number}", grade=grade_name(puzzle.grade), number=self._number(puzzle))

    def mark(self, solved: Collection[str]) -> None:
        for puzzle in self.puzzles:
            is_solved, name = puzzle.id in solved, self.title_of(puzzle)
            label = f"{self._number(puzzle)} · {puzzle.owner[:12]}" if puzzle.owner else str(self._number(puzzle))
            name = tr("{puzzle}, solved", puzzle=name) if is_solved else name
            self._buttons[puzzle.id].relabel(label, "check-bold" * is_solved, "main" if is_solved else "dark", name)
        for grade, count in self._counts.items():
            if ids := [each.id for each in self._of(grade)]:
                count.setText(
                    tr("{solved} of {total} solved", solved=sum(each in solved for each in ids), total=len(ids))
                )

    def _of(self, grade: int) -> list[Puzzle]:
        return [each for each in self.puzzles if each.grade == grade]

    def _number(self, puzzle: Puzzle) -> int:
        return self._of(puzzle.grade).index(puzzle) + 1

    def _group(self, grade: int) -> QWidget:
        none = tr("Review a finished game, and its mistakes will come back here.")
        buttons = Row(*(self._buttons[each.id] for each in self._of(grade))) if self._of(grade) else Text(none, 18)
        top = Row(heading(grade_name(grade)), sized(self._counts[grade], 100, grow=1))
        return Column(top, buttons, pad=16, draw=panel)
