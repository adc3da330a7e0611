"""Festival! as the frame sees it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import ceil

from PySide6.QtCore import QRectF

from festival_desktop.engine.events import Entry
from festival_desktop.engine.game import Setup
from festival_desktop.engine.language import tr
from festival_desktop.engine.pack import PackEntry
from festival_desktop.engine.steps import NOBODY, Move
from festival_desktop.engine.view import View
from festival_desktop.games.festival.rules.box import Box
from festival_desktop.games.festival.rules.drawing import Discard
from festival_desktop.games.festival.rules.finale import PickFinale
from festival_desktop.games.festival.rules.locations import Go, Travel
from festival_desktop.games.festival.rules.performing import Perform
from festival_desktop.games.festival.rules.state import State
from festival_desktop.games.festival.rules.stealing import Steal
from festival_desktop.ui.games.festival import backdrop, board, hand, layout, looks, offers, panels, sketches
from festival_desktop.ui.games.festival.figures import figures
from festival_desktop.ui.games.festival.spectacles import SPECTACLES
from festival_desktop.ui.looks.cards import CardBack, CardFace
from festival_desktop.ui.looks.panels import Note
from festival_desktop.ui.looks.piece import Flight, Layer, Look, Piece
from festival_desktop.ui.looks.spectacle import Spectacle
from festival_desktop.ui.looks.tokens import Badge
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.lettering import BOLD, text_width
from festival_desktop.ui.paint.shapes import middle
from festival_desktop.ui.paint.theme import GOLD, SHELF_TOP, SMALLEST_TEXT, SeatStyle
from festival_desktop.ui.scene.game_table import CARD_WIDTH, Table
from festival_desktop.ui.scene.piece_cache import PieceCache


def _narrow(piece: Piece) -> Piece:
    if isinstance(piece.look, panels.SetGuide | panels.Sum):
        return replace(piece, look=piece.look.narrow)
    if isinstance(piece.look, CardFace) and piece.name.startswith("card"):
        named = ceil(max(text_width(words, SMALLEST_TEXT, BOLD) for words in (piece.look.text, piece.look.caption))) + 8
        return replace(piece, look=replace(piece.look, width=max(CARD_WIDTH, named)))
    return piece


class FestivalTable(Table[State]):
    stat_icons = "cards", "crown", "medal"
    score_icons = "cards", "link-variant", "medal"
    draw_cover = staticmethod(backdrop.draw_cover)
    figures = staticmethod(figures)
    word_picture = staticmethod(sketches.word_picture)

    def __init__(self, setup: Setup, seats: Sequence[SeatStyle]) -> None:
        super().__init__(setup, seats)
        self._places, self._troupes = PieceCache(board.places), PieceCache(board.troupes)

    @staticmethod
    def sketch(entry: PackEntry, box: Box, seats: Sequence[SeatStyle]) -> Look | None:
        return sketches.sketch(entry, box)

    def draw_backdrop(self, canvas: Canvas, visible: QRectF) -> None:
        backdrop.draw_countryside(canvas, visible)

    def pieces(self, view: View[State], actor: int | None, preview: Move | None) -> Iterator[Piece]:
        state, asked = view.state, None if actor is None else view.decision
        yield from self._places(state)
        if isinstance(asked, Travel):
            yield from board.passing_through(asked.options(state, asked.seat))
        yield from board.pawns(
            state,
            self.seats,
            actor if isinstance(asked, Travel) else None,
            preview.place if isinstance(preview, Go) else None,
        )
        yield from board.decks(state)
        yield from self._troupes(state, self.seats, isinstance(asked, Steal))
        about = tr("The turn marker. After each Festival it goes to the seat with the fewest points.")
        yield Piece(
            "marker", Badge(28, 28, "flag-variant", GOLD), self.corner_of(state.marker), Layer.FRAME + 3, about=about
        )
        if state.offer:
            picker = next((step.seat for step in reversed(state.agenda) if isinstance(step, PickFinale)), None)
            yield from offers.finale_offer(state, picker)
        elif isinstance(asked, Steal) and state.robbing != NOBODY:
            yield from offers.plunder(state, asked.principal, self.seats[state.robbing].name)
        elif view.seat is not None:
            yield from hand.hand(state, view.seat, isinstance(asked, Discard))
        if isinstance(asked, Perform):
            yield from panels.performance(state, asked.seat, preview)
        elif actor is not None and preview is not None and (told := self.presenter.preview(view, actor, preview)):
            rect = layout.SIDE_PANEL
            note = Note(rect.width(), rect.height(), self.text(told.title), self.text(told.text), told.warning)
            yield Piece("side", note, middle(rect), Layer.FRAME)
        else:
            yield panels.set_guide(state, view.seat)

    def in_hand(self, view: View[State], pieces: Sequence[Piece]) -> list[Piece]:
        """The hand stays, under whatever has taken its place on the shelf."""
        plunder = [piece for piece in pieces if piece.name.split()[0] in ("plunder", "set", "loot")]
        on_shelf = [piece for piece in pieces if piece.at[1] > SHELF_TOP or piece in plunder]
        loose = sorted(on_shelf, key=lambda piece: piece.z < Layer.HAND)
        loose += (piece for piece in pieces if piece.name.startswith("role"))
        if (
            view.seat is not None
            and view.state.hands[view.seat]
            and not any(piece.name.startswith("card") for piece in loose)
        ):
            loose += (
                replace(piece, z=Layer.BOARD, move="")
                for piece in hand.hand(view.state, view.seat, False)
                if piece.solid
            )
        return list(map(_narrow, loose))

    def spare_room(self, view: View[State], actor: int | None) -> QRectF | None:
        is_taken = view.state.offer or (actor is not None and view.state.robbing != NOBODY)
        return None if is_taken else layout.HAND.adjusted(0, 2, 0, 28)

    def spectacle(self, name: str, before: View[State], after: View[State], news: Entry) -> Spectacle:
        return SPECTACLES[name](before.state, after.state, self.seats, news)

    def lanterns(self, view: View[State]) -> tuple[int, int]:
        return view.state.festivals, view.state.box.basics.festivals

    def flights(self, before: View[State], after: View[State]) -> Iterator[Flight]:
        old, new = before.state, after.state
        for seat in range(new.players):
            home, (x, y) = self.home_of(seat), middle(layout.troupe(seat, new.players))
            for nth in range(len(new.hands[seat]) - len(old.hands[seat]) if seat != after.seat else 0):
                yield Flight(CardBack(44, 60), (layout.DECK[0] - 50 * nth, layout.DECK[1]), home)
            source = home if old.robbing == NOBODY else middle(layout.troupe(old.robbing, new.players))
            played = [
                kind
                for kind in range(new.box.kinds.minstrel)
                if new.real_cards(seat, kind) > old.real_cards(seat, kind)
            ]
            for nth, kind in enumerate(played):
                yield Flight(
                    looks.tile(new.box, kind, 44),
                    (source[0] + 30 * nth, source[1]),
                    (x + 14 * nth - 7 * len(played), y),
                )


TABLE = FestivalTable
