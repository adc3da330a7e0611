"""Moving the keyboard's focus over a table, whose pieces fall into three groups: choices, buttons, and the rest."""

from festival_desktop.ui.input.arrows import nearest
from festival_desktop.ui.input.picker import Group, Picker
from festival_desktop.ui.looks.controls import Button
from festival_desktop.ui.looks.piece import Layer, Piece
from festival_desktop.ui.paint.shapes import Point
from festival_desktop.ui.paint.theme import BAR_HEIGHT


class Focus:
    def __init__(self, picker: Picker) -> None:
        self._picker = picker

    def tab(self, step: int) -> None:
        """Through the choices and then the buttons. Someone who is looking round the table stays there."""
        self._step(self._rest() if self._picker.group is Group.REST else self._choices() + self._buttons(), step)

    def arrow(self, way: Point) -> None:
        """Left and right pass every piece of the group in turn. Up and down take a short cut if there is one."""
        groups, piece = self._groups(), self._picker.pieces.get(self._picker.hovered)
        group = groups[self._picker.group] or next(filter(None, groups), [])
        places = {other.key: other.bounds for other in group}
        if way[1] and piece and piece.key in places and (key := nearest(piece.bounds, way, places)) is not None:
            self._go(self._picker.pieces[key])
        else:
            self._step(group, round(sum(way)))

    def next_group(self, step: int) -> None:
        groups, at = self._groups(), self._picker.group
        for turn in (1, 2, 3):
            if group := groups[(at + step * turn) % 3]:
                self._go(group[0])
                return

    def go_to_first(self) -> None:
        if first := next(filter(None, self._groups()), None):
            self._go(first[0])

    def back_out(self) -> bool:
        """Leave the innermost thing: a selection, spread-out contents, or the focus. Returns whether there was one."""
        picker = self._picker
        key = (picker.hovered if picker.selected or picker.refusal else picker.opened) if picker.by_keyboard else None
        was_in = bool(picker.selected) or picker.by_keyboard or picker.opened is not None
        picker.forget()
        if piece := picker.pieces.get(key):
            self._go(piece)
        return was_in

    def _go(self, piece: Piece) -> None:
        picker = self._picker
        picker.hover(piece.key, by_keyboard=True)
        if not picker.is_choice(piece):
            picker.group = (
                Group.BUTTONS if _is_button(piece) else Group.REST if picker.opened is None else Group.CHOICES
            )

    def _step(self, group: list[Piece], step: int) -> None:
        keys = [piece.key for piece in group]
        if keys:
            at = keys.index(self._picker.hovered) + step if self._picker.hovered in keys else min(0, step)
            self._go(group[at % len(group)])

    def _groups(self) -> tuple[list[Piece], ...]:
        return self._choices(), self._buttons(), self._rest()

    def _choices(self) -> list[Piece]:
        """While contents are spread out, they stand in for the choices, and nothing else can be reached."""
        if opened := self._picker.pieces.get(self._picker.opened):
            contents = [piece for piece in opened.contents if _can_be_read(piece) and not _is_button(piece)]
            return sorted(contents, key=lambda piece: not (piece.move or piece.zoom))
        return self._picker.choices()

    def _buttons(self) -> list[Piece]:
        """Whatever lies on top comes first, such as the curtain's button; the top bar comes after the prompt's."""
        opened = self._picker.pieces.get(self._picker.opened)
        pieces = opened.contents if opened else self._picker.pieces.values()
        buttons = [piece for piece in pieces if _is_button(piece) and not self._picker.is_choice(piece)]
        return sorted(buttons, key=lambda p: (p.z < Layer.LIFTED, not p.action, p.at[1] < BAR_HEIGHT, p.at[1], p.at[0]))

    def _rest(self) -> list[Piece]:
        picker = self._picker
        pieces = picker.pieces.values() if picker.opened is None else ()
        rest = [piece for piece in pieces if not (picker.is_choice(piece) or _is_button(piece)) and _can_be_read(piece)]
        return sorted(rest, key=lambda piece: not (isinstance(piece.key, tuple) and piece.key[0] == "seat"))


def _is_button(piece: Piece) -> bool:
    return piece.solid and bool(piece.action or piece.switches or isinstance(piece.look, Button))


def _can_be_read(piece: Piece) -> bool:
    has_more = piece.about or piece.zoom or piece.move or piece.contents or piece.label
    return piece.solid and piece.stands_for is None and bool(has_more or piece.look.spoken)
