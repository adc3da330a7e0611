"""Banner Festival as the frame sees it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from PySide6.QtCore import QRectF

from festival_desktop.engine.events import Entry
from festival_desktop.engine.language import tr
from festival_desktop.engine.steps import Move
from festival_desktop.engine.view import View
from festival_desktop.games.banner_festival.rules import wording
from festival_desktop.games.banner_festival.rules.bout import ChooseGate
from festival_desktop.games.banner_festival.rules.box import REGIONS, TOWERS, MoveGate, PlayCard
from festival_desktop.games.banner_festival.rules.state import State
from festival_desktop.ui.games.banner_festival import backdrop, board, layout, looks, shelf, sketches
from festival_desktop.ui.games.banner_festival.figures import figures
from festival_desktop.ui.games.banner_festival.preview import CardPreview, gate_ghost, panel
from festival_desktop.ui.games.banner_festival.spectacles import SPECTACLES
from festival_desktop.ui.looks.piece import Flight, Layer, Piece
from festival_desktop.ui.looks.spectacle import Spectacle
from festival_desktop.ui.looks.tokens import Picture
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.shapes import around, middle
from festival_desktop.ui.scene.game_table import CARD_WIDTH, Table


class BannerTable(Table[State]):
    stat_icons = "art/fruit", "flag", "sail-boat"
    score_icons = "flag", "star", "sail-boat", "cards"
    draw_cover = staticmethod(backdrop.draw_cover)
    figures = staticmethod(figures)
    sketch = staticmethod(sketches.sketch)
    word_picture = staticmethod(sketches.word_picture)

    def draw_backdrop(self, canvas: Canvas, visible: QRectF) -> None:
        backdrop.draw_harbour(canvas, visible, self.setup.pack.box)

    def pieces(self, view: View[State], actor: int | None, preview: Move | None) -> Iterator[Piece]:
        state, seat, quadrant = view.state, view.seat, view.state.quadrant
        ghost_boats: dict[int, int] = {}
        if seat is None:
            if state.face_up or state.last_bout:
                yield from shelf.ranked_bout(state, self.seats, around((layout.CENTRE[0], 804), 780, 172))
        elif isinstance(preview, PlayCard):
            card = CardPreview(state, seat, self.seats[seat], preview.card)
            ghost_boats = card.ghost_boats
            yield from card.pieces()
            yield panel(state, seat, preview)
        elif isinstance(preview, MoveGate):
            quadrant = state.box.quadrants[preview.space]
            yield from (gate_ghost(state, preview.space), panel(state, seat, preview))
        elif state.face_up or state.last_bout:
            yield from shelf.ranked_bout(state, self.seats, layout.SIDE_PANEL)
        else:
            yield shelf.legend()
        if seat is not None:
            yield from shelf.hand(state, seat, quadrant)
            yield shelf.racer(state, seat, self.seats[seat])
        about = tr(
            "How the suits rank while the gate is in {suit}. "
            "Any card of a higher suit beats every card of a lower one.",
            suit=wording.SUIT_NAMES[quadrant],
        )
        yield Piece(
            "order",
            looks.SuitOrder(quadrant, isinstance(preview, MoveGate)),
            layout.SUIT_ORDER,
            Layer.TOKENS,
            about=about,
            public=True,
        )
        yield from board.track(state, actor is not None and isinstance(view.decision, ChooseGate))
        yield from board.boats(state, self.seats, ghost_boats)
        yield from board.docks(state, self.seats)
        yield from board.towers(state, self.seats)
        yield from board.stalls(state, self.seats, seat)

    def in_hand(self, view: View[State], pieces: Sequence[Piece]) -> list[Piece]:
        order = next(piece for piece in pieces if piece.key == "order")
        brief = replace(order, key=("order",), look=looks.SuitOrder(view.state.quadrant, is_brief=True))
        cards = () if view.seat is None else shelf.hand(view.state, view.seat, view.state.quadrant, CARD_WIDTH)
        return [brief, *cards, *(piece for piece in super().in_hand(view, pieces) if piece.z < Layer.HAND)]

    def spare_room(self, view: View[State], actor: int | None) -> QRectF:
        room = layout.SIDE_PANEL.united(layout.RACER)
        if view.state.face_up or view.state.last_bout:
            room.setWidth(386)
        return room

    def spectacle(self, name: str, before: View[State], after: View[State], news: Entry) -> Spectacle:
        return SPECTACLES[name](before.state, after.state, self.seats, news)

    def lanterns(self, view: View[State]) -> tuple[int, int]:
        return view.state.bout, view.state.box.seating[view.state.players].hand

    def flights(self, before: View[State], after: View[State]) -> Iterator[Flight]:
        for seat, style in enumerate(self.seats):
            home = self.home_of(seat)
            for nth in range(after.state.fruit[seat] - before.state.fruit[seat]):
                yield Flight(Picture(40, 40, "art/fruit"), (layout.CENTRE[0] + 26 * nth, layout.CENTRE[1] - 24), home)
            for tower in range(TOWERS, TOWERS + REGIONS):
                for nth in range(after.state.banners_on(seat, tower) - before.state.banners_on(seat, tower)):
                    x, y = middle(layout.place_rect(tower))
                    yield Flight(looks.Banner(style), (home[0] + 34 * nth, home[1]), (x + 20 * nth, y - 20))


TABLE = BannerTable
