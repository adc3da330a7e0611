"""Pointing, focusing, selecting and dragging: what a person is about to choose, before it is a move."""

from collections.abc import Container, Hashable, Iterable, Iterator, Sequence
from dataclasses import replace
from enum import IntEnum

from PySide6.QtCore import QRectF

from festival_desktop.engine.steps import Move
from festival_desktop.ui.looks.controls import Button, Tip
from festival_desktop.ui.looks.highlight import FocusRing
from festival_desktop.ui.looks.piece import Area, Layer, Look, Mark, Piece
from festival_desktop.ui.paint.shapes import Point
from festival_desktop.ui.paint.theme import HEIGHT, WIDTH

CLOSE = "close"
"""The action of a button that puts spread-out contents away."""


class Group(IntEnum):
    CHOICES = 0
    BUTTONS = 1
    REST = 2


class Picker:
    def __init__(self) -> None:
        self.pieces: dict[Hashable, Piece] = {}
        """As the table placed them, before any is lifted."""
        self.moves: dict[str, Move] = {}
        self.locked: Container[str] = ()
        """The notations of those that have to be confirmed."""
        self.selected = ""
        """The notation of the move that is waiting to be confirmed."""
        self.hovered: Hashable = None
        self.opened: Hashable = None
        """The key of the piece whose contents are spread out."""
        self.by_keyboard = False
        self.group = Group.CHOICES
        """Where the arrow keys move."""
        self.dragged_to: Point | None = None
        self.tip_shown = False
        self.just_played = False
        """The piece under the pointer has just been played, so what it did is shown, not what it would do again."""
        self.refusal: tuple[str, QRectF] | None = None
        self.board_window = QRectF()
        """Where the pieces that pan can be seen."""
        self.text_scale = 1.0

    def offer(self, moves: Sequence[Move]) -> None:
        offered = {move.notation: move for move in moves}
        if offered != self.moves:
            self.selected, self.refusal, self.opened = "", None, None
            if self.group is Group.BUTTONS:
                self.group = Group.CHOICES
        self.moves = offered

    def forget(self) -> None:
        """Drop all that could show what the last viewer was thinking of."""
        self.selected, self.opened = "", None
        self.hover(None)

    def open(self, piece: Piece | None) -> bool:
        """Spread out or put away contents, for a click on that piece. Returns whether that was all that it meant."""
        if opened := self.pieces.get(self.opened):
            if piece and piece.key in {content.key for content in opened.contents} and piece.action != CLOSE:
                return False
            self.opened = None
            return not (piece and piece.action not in ("", CLOSE))
        if piece and piece.contents and piece.move not in self.moves:
            self.opened = piece.key
        return self.opened is not None

    def hover(self, key: Hashable, by_keyboard: bool = False) -> None:
        self.hovered, self.by_keyboard, self.just_played = key, by_keyboard, False
        self.tip_shown, self.refusal, self.dragged_to = False, None, None
        self.group = Group.CHOICES

    def piece_at(self, point: Point) -> Piece | None:
        """The topmost solid piece. A lifted one still counts where it lay, or it would slip from under the pointer."""
        hits = [
            piece
            for piece in self.pieces.values()
            if piece.solid and (not piece.pans or self.board_window.contains(*point))
            if piece.contains(point) or (piece.lifts and self._lifted(piece).contains(point))
        ]
        top = max(reversed(hits), key=lambda piece: (not piece.pans, piece.z), default=None)
        return self.pieces.get(top.stands_for, top) if top else None

    def is_choice(self, piece: Piece) -> bool:
        return piece.move in self.moves or bool(piece.retracts and self.moves)

    def choices(self) -> list[Piece]:
        return [piece for piece in self.pieces.values() if self.is_choice(piece)]

    @property
    def focused(self) -> Piece | None:
        return self.pieces.get(self.hovered) if self.by_keyboard else None

    def drop_move(self) -> str:
        """What letting go of the dragged piece would try."""
        piece = self.pieces.get(self.hovered)
        if piece is None or self.dragged_to is None:
            return ""
        return next((drop.move for drop in piece.drops if drop.area.contains(*self.dragged_to)), "")

    @property
    def preview(self) -> Move | None:
        piece = self.pieces.get(self.hovered)
        pointed = self.drop_move() or (piece.move if piece and not self.just_played else "")
        return self.moves.get(pointed) or self.moves.get(self.selected)

    def dress(self, pieces: Iterable[Piece]) -> Iterator[Piece]:
        """The pieces as they are to be shown: highlighted, lifted, and with any tip."""
        self.pieces = {piece.key: piece for piece in pieces}
        if (opened := self.pieces.get(self.opened)) and opened.contents:
            self.pieces.update((piece.key, piece) for piece in opened.contents)
        else:
            self.opened = None
        for piece in self.pieces.values():
            if isinstance(piece.look, Area):
                continue
            shown = self._lifted(piece)
            if piece.key == self.hovered:
                if self.dragged_to:
                    shown = replace(shown, at=self.dragged_to, z=Layer.FLYING, orbit=None, pans=False)
                elif isinstance(piece.look, Button):
                    shown = replace(shown, look=replace(piece.look, hot=True))
            if self.is_choice(piece):
                focused = self.by_keyboard and piece.key == self.hovered
                mark = Mark.SELECTED if self.is_selected(piece) else Mark.FOCUSED if focused else Mark.LEGAL
                shown = replace(shown, mark=mark, is_locked=piece.move in self.locked)
            yield shown
        if target := self.focused:
            target = self._lifted(target)
            ring = FocusRing(round(target.bounds.width()), round(target.bounds.height()))
            yield Piece(
                ("focus", target.key), ring, target.at, Layer.TIP - 1, target.angle, solid=False, pans=target.pans
            )
        yield from self._tips()

    def is_selected(self, piece: Piece) -> bool:
        return bool(piece.retracts) or (bool(piece.move) and piece.move == self.selected)

    def _lifted(self, piece: Piece) -> Piece:
        selected, hovered = self.is_selected(piece), piece.key == self.hovered
        if not piece.lifts or not (selected or hovered):
            return piece
        at = piece.at[0], piece.at[1] - (20 if selected else 12)
        return replace(piece, at=at, angle=0, scale=piece.scale * (1.08 if hovered else 1), z=Layer.LIFTED + hovered)

    def _tips(self) -> Iterator[Piece]:
        piece = self.pieces.get(self.hovered)
        if self.refusal:
            yield self._beside("refusal", Tip(self.refusal[0], refusal=True), self.refusal[1])
        elif piece and not self.dragged_to:
            anchor = self._lifted(piece).bounds
            if piece.zoom:
                zoom = self._beside("zoom", piece.zoom, anchor)
                anchor = anchor.united(zoom.bounds)
                # A pointer that is only passing on its way to a choice must not have that choice covered.
                if self.tip_shown or not any(zoom.bounds.intersects(choice.bounds) for choice in self.choices()):
                    yield zoom
            if piece.about and self.tip_shown and piece.move not in self.moves:  # A legal move has its preview.
                yield self._beside("tip", Tip(piece.about), anchor)

    def _beside(self, key: str, look: Look, anchor: QRectF) -> Piece:
        """Above the anchor if there is room, and else below it. It keeps clear of a magnified board's scroll bars."""
        right, bottom = (
            (WIDTH, HEIGHT) if self.text_scale == 1 else (self.board_window.right(), self.board_window.bottom())
        )
        scale = min(self.text_scale, (bottom - 16) / look.size[1])
        width, height = look.size[0] * scale, look.size[1] * scale
        x = min(max(anchor.center().x(), width / 2 + 8), right - width / 2 - 8)
        y = anchor.top() - height / 2 - 20
        if y - height / 2 < 108 * scale:
            y = anchor.bottom() + height / 2 + 12
        return Piece(key, look, (x, min(y, bottom - height / 2 - 8)), Layer.TIP, scale=scale, solid=False)
