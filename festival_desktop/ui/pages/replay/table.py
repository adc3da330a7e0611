"""The table of a replay. It shows the moment that it is given. Pieces can be read and spread out, but not moved."""

from collections.abc import Iterator

from PySide6.QtCore import Qt, Signal

from festival_desktop.live.moment import Moment
from festival_desktop.live.timeline import Timeline
from festival_desktop.ui.looks.piece import Layer, Piece
from festival_desktop.ui.paint.shapes import middle
from festival_desktop.ui.scene.scene_view import Press
from festival_desktop.ui.table.bar import PromptLine
from festival_desktop.ui.table.curtain import curtain_pieces
from festival_desktop.ui.table.framed_view import FramedView


class ReplayTable(FramedView):
    lifted = Signal()
    seat_picked = Signal(int)

    def __init__(self, timeline: Timeline) -> None:
        super().__init__(timeline.sitting.driver.setup, timeline.sitting.party, is_practice=True)
        self.moment, self._caption, self._step = timeline.moment(0, None), "", ""
        for widget in (self, self.viewport()):
            widget.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def present(self, moment: Moment, caption: str, step: str, new_viewer: bool) -> None:
        self.moment, self._caption, self._step = moment, caption, step
        self.journal.show(moment.journal)
        self.refresh(new_viewer)

    def pieces(self) -> Iterator[Piece]:
        moment, told, rect = self.moment, self.moment.narration, self.prompt_place()
        yield from self.board(moment, None)
        seat = self.table.seats[told.seat] if told and told.seat is not None else None
        line = PromptLine(rect.width(), rect.height(), seat, self._caption, self._step, 0)
        yield from self.magnifier.pinned([Piece("prompt", line, middle(rect), Layer.FRAME)])
        yield from self.side_panels(moment)
        if moment.curtain:
            yield from curtain_pieces(moment.curtain, self.table.seats, self.fit.visible, False, None)

    def pressed(self, press: Press) -> bool:
        return not (press.repeat and self.moment.curtain)

    def picked(self, piece: Piece | None, press: Press) -> None:
        action = piece.action if piece else ""
        if piece and isinstance(piece.key, tuple) and piece.key[0] == "seat":
            self.seat_picked.emit(piece.key[1])
        if self.picker.open(piece):
            self.picker.hover(None)
        elif action == "lift":
            self.lifted.emit()
        elif action in ("fold", "newer", "older"):
            self.turn_journal(action)
        else:
            self.picker.tip_shown = True
        self.refresh()

    def dropped(self, piece: Piece, move: str) -> None:
        self.picker.hover(None)
        self.refresh()
