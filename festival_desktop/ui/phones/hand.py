"""A seat's moment, as the parts of a phone's page."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import reduce
from typing import Any

from PySide6.QtCore import QRectF

from festival_desktop.engine.language import tr
from festival_desktop.engine.steps import Move
from festival_desktop.live.client import SHORTCUTS
from festival_desktop.phones.screens import Hand, Parts
from festival_desktop.ui.access.outline import outline
from festival_desktop.ui.looks.controls import Button
from festival_desktop.ui.looks.piece import Area, Layer, Piece, pointed_at
from festival_desktop.ui.looks.tokens import Badge
from festival_desktop.ui.paint.shapes import grown
from festival_desktop.ui.paint.theme import GOLD, JOURNAL, SHELF_TOP
from festival_desktop.ui.phones.pictures import Backdrop, Sketchbook
from festival_desktop.ui.phones.rows import groups
from festival_desktop.ui.scene.game_table import PHONE_WIDTH, Region, Table
from festival_desktop.ui.table.frame import Frame
from festival_desktop.ui.table.journal import FOLDED

_FEW_ROWS = 6
"""More choices on the board than this are sorted by its regions."""


class HandPage:
    def __init__(self, hand: Hand, table: Table[Any], sketch: Sketchbook) -> None:
        self._hand, self._table, self._sketch = hand, table, sketch
        self._moment = moment = replace(hand.moment, actor=None, moves=()) if hand.is_paused else hand.moment
        self._frame = Frame(table, hand.venue.party, is_practice=False)
        self._moves = {move.notation: move for move in moment.moves}
        self._labels = {str(move): table.text(table.presenter.label(moment.view, move)) for move in moment.moves}
        self._prompt = self._frame.words(moment, None)[1]
        self._previewed = self._moves.get(hand.move)
        pieces = self._lay(None)
        self._loose = table.in_hand(moment.view, pieces)
        self._foreseen = self._lay(self._previewed) if self._previewed else pieces
        self._board = self._on_board(self._foreseen)
        outlined = (*outline(self._board, self._labels), *outline(self._loose, self._labels))
        self._names = {item.piece.key: item.name for item in outlined}
        self._buttons = [piece for piece in self._loose if isinstance(piece.look, Button) and piece.move]

    def parts(self) -> Parts:
        moment, advice = self._moment, self._moment.advice
        return {
            "head": self._head(),
            "prompt": self._prompt_line(),
            "advice": advice and {"title": advice.title, "text": advice.text, "done": self._heed_label()},
            "groups": self._groups(piece for piece in self._loose if piece not in self._buttons),
            "targets": self._targets(),
            "board": self._whole_board(),
            "buttons": list(self._move_buttons()),
            "tools": {"hint": moment.actor is not None, "undo": moment.undoer is not None and not self._hand.is_paused},
            "ticks": list(self._ticks()),
            "sheet": self._sheet(),
        }

    def _lay(self, preview: Move | None) -> list[Piece]:
        moment, table = self._moment, self._table
        told = table.illustration(moment.view, moment.narration) if moment.narration else ()
        return [piece for piece in (*table.pieces(moment.view, moment.actor, preview), *told) if piece.z < Layer.TIP]

    def _on_board(self, pieces: Sequence[Piece]) -> list[Piece]:
        loose = {piece.key for piece in self._loose}
        seats = self._frame.seat_panels(self._moment, [("seat", seat) for seat in range(len(self._table.seats))])
        on_board = (piece for piece in pieces if piece.key not in loose and piece.at[1] < SHELF_TOP)
        return sorted((*seats, *on_board), key=lambda piece: piece.z)

    def _head(self) -> Parts:
        view, words = self._moment.view, self._table.presenter.score_words
        assert view.seat is not None
        score = view.scores[view.seat]
        return {
            "seat": view.seat,
            "progress": tr("Game over") if self._moment.is_over else str(view.setup.rules.progress(view.state)),
            "score": score,
            "unit": str(words.unit_of_one if score == 1 else words.unit),
        }

    def _prompt_line(self) -> Parts:
        moment, text = self._moment, self._table.text
        if self._hand.is_paused:
            return {"text": tr("The game is paused."), "hint": tr("Another page is open on the laptop.")}
        if moment.actor is not None:
            return {"text": text(self._prompt.text), "hint": text(self._prompt.hint), "turn": True}
        hint = "" if moment.narration or moment.is_over else tr("Read your cards in the meantime.")
        return {"text": text(self._prompt.text), "hint": hint, "awaited": list(moment.view.to_act)}

    def _heed_label(self) -> str:
        return tr("Cancel") if self._moment.advice and self._moment.advice.kind == "wait" else tr("Got it")

    def _describe(self, piece: Piece) -> Parts:
        """What a tap on it does: `move` is legal, `tries` is not, and `retract` takes back a part of the draft."""
        retract, move = piece.switches or (piece.retracts, piece.move)
        retract, advice = retract if self._moves else "", self._moment.advice
        data: Parts = {
            "key": piece.name,
            "name": self._names.get(piece.key, piece.look.spoken),
            "ringed": bool(advice and pointed_at([piece], advice.point)),
        }
        if retract:
            data |= {"retract": retract, "instead": move}
        elif move in self._moves:
            data |= {"move": move, "label": self._labels[move], "atOnce": self._is_played_at_once(piece)}
        else:
            data["tries"] = move if self._moves else ""
        return {name: value for name, value in data.items() if value}

    def _is_played_at_once(self, piece: Piece) -> bool:
        """A part of a draft can be taken back, and a button that settles one is a confirmation already."""
        move, (view, actor) = self._moves[piece.move], (self._moment.view, self._moment.actor)
        has_draft = view.decision and actor is not None and view.decision.draft(view.state, actor)
        return move.draft or (isinstance(piece.look, Button) and bool(move.deliberate or has_draft))

    def _groups(self, pieces: Iterable[Piece]) -> list[Parts]:
        return groups(list(pieces), self._describe, self._sketch)

    def _move_buttons(self) -> Iterator[Parts]:
        text = self._table.text
        own = [Piece(move, Button(0, 0, text(label)), (0, 0), move=move) for label, move in self._prompt.buttons]
        for piece in (*self._buttons, *own):
            assert isinstance(piece.look, Button)
            yield {**self._describe(piece), "text": piece.look.text, "main": piece.look.kind == "main"}
        for action, shortcut in zip(SHORTCUTS, self._prompt.shortcuts, strict=False):
            yield {"key": action, "action": action, "text": text(shortcut.label), "main": shortcut.is_urged}

    def _ticks(self) -> Iterator[Parts]:
        if self._prompt.closes:
            yield {"action": "closes", "text": tr("Then end turn"), "on": self._hand.closes_turn}
        if self._prompt.unasked:
            yield {"action": "unasked", "text": self._table.text(self._prompt.unasked), "on": not self._hand.is_asked}

    def _targets(self) -> Parts | None:
        """The choices that lie on the board, as rows, and the parts of it to show with them."""
        in_hand = {piece.move for piece in self._loose}
        targets = {
            piece.move or f"retract {piece.retracts}": piece
            for piece in sorted(self._board, key=lambda piece: -_place_among(piece.move, self._moves))
            if self._moves and (piece.retracts or (piece.move in self._moves and piece.move not in in_hand))
        }
        pieces, first = list(reversed(targets.values())), next(iter(self._moves), "")
        wanted = self._table.in_sight(self._moment.view) if self._moves else None
        if not pieces:
            return None if wanted is None else {"regions": [{"name": "", "area": _area(wanted), "rows": []}]}
        known = self._table.regions() if len(pieces) > _FEW_ROWS else ()
        sorted_pieces: dict[int, list[Piece]] = {}
        for piece in sorted(pieces, key=lambda piece: bool(piece.retracts)):
            at = next((at for at, region in enumerate(known) if region.area.contains(*piece.at)), -1)
            if piece.retracts and at not in sorted_pieces:  # Every region has a move to make.
                at = next(iter(sorted_pieces), at)
            sorted_pieces.setdefault(at, []).append(piece)
        regions = [
            self._region(known[at] if at >= 0 else _round(inside, wanted), inside, len(pieces) <= 2 * _FEW_ROWS)
            for at, inside in sorted_pieces.items()
        ]
        return {"regions": regions, "afterCards": first in in_hand}

    def _region(self, region: Region, pieces: Sequence[Piece], previewed: bool) -> Parts:
        previews = [self._preview(self._moves.get(piece.move) if previewed else None) for piece in pieces]
        leads = [text.partition("\n")[0] for _, text, _ in previews]
        if len(pieces) > 1 and len(set(leads)) == 1:  # What is true of them all tells none apart.
            leads = [piece.zoom.spoken if piece.zoom else "" for piece in pieces]
        return {
            "name": region.name,
            "picture": self._sketch(Badge(26, 26, region.icon, GOLD)),
            "area": _area(region.area),
            "rows": [
                self._row(piece, lead, told[0]) for piece, lead, told in zip(pieces, leads, previews, strict=True)
            ],
        }

    def _row(self, piece: Piece, lead: str, title: str) -> Parts:
        """Under its label is the first of its short descriptions that adds something."""
        row, (width, height) = self._describe(piece), piece.look.size
        label = row.setdefault("label", tr("Put back"))
        if not isinstance(piece.look, Area) and width < 1.6 * height and max(width, height) < 230:
            row["picture"] = self._sketch(piece.look)
        details = (lead, title, piece.about, piece.look.spoken, piece.label)
        adding = (each for each in details if len(each) < 120 and _words(each) - _words(label))
        return row | {"detail": next(adding, "")}

    def _preview(self, move: Move | None) -> tuple[str, str, bool]:
        """Its title, its text, and whether it is a warning."""
        moment, text = self._moment, self._table.text
        told = move and moment.actor is not None and self._table.presenter.preview(moment.view, moment.actor, move)
        return (text(told.title), text(told.text), told.warning) if told else ("", "", False)

    def _whole_board(self) -> Parts:
        top = JOURNAL.top() - 8
        area = (0, top, (FOLDED if self._table.wide else JOURNAL).left(), SHELF_TOP - top)
        by_key = {piece.key: piece for piece in (*self._board, *self._loose)}
        return {
            "area": area,
            "backdrop": self._sketch(Backdrop(self._hand.venue, area)),
            "pieces": [
                {
                    **self._describe(piece),
                    "at": [round(piece.at[0]), round(piece.at[1])],
                    "size": piece.look.size,
                    "scale": piece.scale,
                    "angle": piece.angle,
                    "radius": piece.look.radius,
                    "solid": piece.solid,
                    "isRead": piece.key in self._names,
                    "standsFor": self._describe(by_key[piece.stands_for]) if piece.stands_for in by_key else None,
                    "picture": None if isinstance(piece.look, Area) else self._sketch(piece.look),
                }
                for piece in self._board
            ],
        }

    def _sheet(self) -> Parts | None:
        """About what is pointed at: a move's preview or its refusal, or a piece's words and what it holds."""
        hand = self._hand
        piece = next((piece for piece in (*self._loose, *self._board) if piece.name == hand.piece), None)
        if not (piece or hand.refusal or self._previewed):
            return None
        title, text, warning = self._preview(self._previewed)
        zoom = piece.zoom if piece else None
        if zoom and zoom.size[0] > PHONE_WIDTH:
            text, zoom = text or zoom.spoken, None
        if piece and not self._previewed:
            title = "" if piece.zoom or piece.contents or piece.look.spoken in piece.about else piece.look.spoken
            text = "\n".join((text, piece.about))
        contents = [each for each in piece.contents if not each.action] if piece and not self._previewed else []
        if self._previewed and not text:  # Whatever the scene adds to its shelf is then the preview.
            laid = {each.key for each in self._loose}
            contents = [each for each in self._table.in_hand(self._moment.view, self._foreseen) if each.key not in laid]
        return {
            "title": title,
            "lines": list(filter(None, text.split("\n"))),
            "warning": warning,
            "refusal": hand.refusal,
            "zoom": zoom and {"picture": self._sketch(zoom), "name": zoom.spoken},
            "groups": self._groups(contents),
        }


def _round(pieces: Sequence[Piece], wanted: QRectF | None) -> Region:
    if wanted is None or not all(wanted.contains(*piece.at) for piece in pieces):
        wanted = grown(reduce(QRectF.united, (piece.bounds for piece in pieces)), 40)
    return Region(tr("Board"), "map", wanted)


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w{2,}", text.lower()))


def _place_among(move: str, moves: Iterable[str]) -> int:
    return next((at for at, each in enumerate(moves) if each == move), -1)


def _area(rect: QRectF) -> list[int]:
    return [round(length) for length in (rect.left(), rect.top(), rect.width(), rect.height())]
