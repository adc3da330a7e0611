"""Bones & Banners as the frame sees it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from PySide6.QtCore import QRectF

from festival_desktop.engine.events import Entry
from festival_desktop.engine.language import tr
from festival_desktop.engine.pack import PackEntry
from festival_desktop.engine.steps import NOBODY, Move
from festival_desktop.engine.view import View
from festival_desktop.games.bones_and_banners.presenter.choice import Choosing
from festival_desktop.games.bones_and_banners.rules.box import Box
from festival_desktop.games.bones_and_banners.rules.state import State
from festival_desktop.games.bones_and_banners.rules.steps.tactical import next_die
from festival_desktop.games.bones_and_banners.terms import KINDS, SEATS, TACTICAL
from festival_desktop.ui.games.bones_and_banners import backdrop, camps, layout, looks, notes, sketches, stores
from festival_desktop.ui.games.bones_and_banners.cards import Back, Face
from festival_desktop.ui.games.bones_and_banners.field import Field, Rows, unit_look
from festival_desktop.ui.games.bones_and_banners.figures import figures
from festival_desktop.ui.games.bones_and_banners.hand import hand
from festival_desktop.ui.games.bones_and_banners.sight import Sight
from festival_desktop.ui.games.bones_and_banners.spectacles import SPECTACLES
from festival_desktop.ui.looks.piece import Flight, Layer, Look, Piece
from festival_desktop.ui.looks.spectacle import Spectacle
from festival_desktop.ui.looks.tokens import Picture
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.shapes import middle
from festival_desktop.ui.paint.theme import GOLD, SeatStyle
from festival_desktop.ui.scene.game_table import Region, Table


class BonesTable(Table[State]):
    wide = True
    stat_icons = looks.KIND_ICONS
    score_icons = "sword-cross", "shield"
    draw_cover = staticmethod(backdrop.draw_cover)
    figures = staticmethod(figures)
    word_picture = staticmethod(sketches.word_picture)

    @staticmethod
    def sketch(entry: PackEntry, box: Box, seats: Sequence[SeatStyle]) -> Look | None:
        return sketches.sketch(entry, box)

    def panel_of(self, seat: int) -> QRectF:
        return layout.panel(seat)

    def draw_backdrop(self, canvas: Canvas, visible: QRectF) -> None:
        backdrop.draw_meadow(canvas, visible)

    def pieces(self, view: View[State], actor: int | None, preview: Move | None) -> Iterator[Piece]:
        sight, state = Sight(view, actor, preview, self.seats), view.state
        field = Field(sight)
        if view.seat is not None:
            yield from hand(sight, view.seat, field.drops(view.seat))
        yield from field.pieces()
        for part in (camps.strip, camps.camps, camps.pool, stores.in_the_lane, stores.lost_pile, stores.reserve):
            yield from part(sight)
        yield camps.initiative(self.corner_of(state.initiative))
        turn = next_die(state) if state.phase == TACTICAL else None
        order = looks.DiceOrder(layout.ORDER.width(), layout.ORDER.height(), turn[1] if turn else NOBODY)
        about = tr("Within a symbol, whoever has more such dice left acts next. In a tie, the initiative does.")
        yield Piece("order", order, middle(layout.ORDER), Layer.FRAME, about=about, public=True)
        if actor is not None and sight.has_note:
            yield from notes.side(sight, actor)

    def room_for_news(self, view: View[State], actor: int | None) -> QRectF | None:
        has_note = Choosing(view, actor, None).has_note
        if view.seat is None:
            return layout.HAND.adjusted(0, -2, 0, 0) if has_note else layout.HAND.united(layout.SIDE)
        return None if has_note else layout.SIDE

    def in_hand(self, view: View[State], pieces: Sequence[Piece]) -> list[Piece]:
        """A drawn card comes along, and so does the Lost Pile when it is spread out. Every card has its full size."""
        lifted = [piece for piece in pieces if piece.key == "drawn" or piece.z >= Layer.LIFTED + 10]
        loose = sorted((*lifted, *super().in_hand(view, pieces)), key=lambda piece: piece.key == "order")
        return [
            replace(piece, look=replace(piece.look, width=118, height=148)) if isinstance(piece.look, Face) else piece
            for piece in loose
        ]

    def regions(self) -> list[Region]:
        return [Region(tr("Reserve"), "cards", layout.RESERVE), Region(tr("Battlefield"), "sword-cross", layout.SHEET)]

    def in_sight(self, view: View[State]) -> QRectF | None:
        return layout.SHEET if view.state.units and view.state.drawn == NOBODY else None

    def spare_room(self, view: View[State], actor: int | None) -> QRectF | None:
        return self.room_for_news(view, actor)

    def spectacle(self, name: str, before: View[State], after: View[State], news: Entry) -> Spectacle:
        return SPECTACLES[name](before.state, after.state, self.seats, news)

    def lanterns(self, view: View[State]) -> tuple[int, int]:
        return 0, 0

    def flights(self, before: View[State], after: View[State]) -> Iterator[Flight]:
        old, new = before.state, after.state
        rows, lost = Rows(old.units), Counter(new.lost) - Counter(old.lost)
        for unit in old.units:
            if not new.unit(unit.number):
                is_lost = unit.card in lost if unit.face_up else any(card < len(old.box.faces) for card in lost)
                look = unit_look(old, unit, rows.widths[unit.seat], self.seats[unit.seat])
                yield Flight(look, rows.places[unit.number], middle(layout.LOST) if is_lost else layout.deck(unit.seat))
        for seat in SEATS:
            if new.cubes[seat] > old.cubes[seat] and new.contested != NOBODY:
                yield Flight(
                    Picture(64, 64, "cube", GOLD), middle(layout.village(new.contested)), middle(layout.camp(seat))
                )
            for kind in KINDS:
                if len(new.hands[seat][kind]) > len(old.hands[seat][kind]) and seat != after.seat:
                    carried_off = old.sites[1 - seat] != NOBODY == new.sites[1 - seat]
                    source = middle(layout.village(1 - seat)) if carried_off else layout.LANE
                    yield Flight(Back(64, 84, kind), source, self.home_of(seat))


TABLE = BonesTable
