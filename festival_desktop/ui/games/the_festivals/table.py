"""The Festivals as the frame sees it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from PySide6.QtCore import QRectF

from festival_desktop.engine.events import Entry
from festival_desktop.engine.language import tr
from festival_desktop.engine.messages import spell
from festival_desktop.engine.pack import PackEntry
from festival_desktop.engine.steps import Move
from festival_desktop.engine.view import View
from festival_desktop.games.the_festivals.presenter import previews
from festival_desktop.games.the_festivals.rules.action import BreakTie, Rest, Sail, Stop
from festival_desktop.games.the_festivals.rules.box import (
    BID,
    Box,
    counts_at,
)
from festival_desktop.games.the_festivals.rules.planning import Bid
from festival_desktop.games.the_festivals.rules.refresh import BreakTyphoonTie, MoveTyphoon, Trim
from festival_desktop.games.the_festivals.rules.state import State
from festival_desktop.ui.games.the_festivals import backdrop, board, layout, looks, shelf, sketches
from festival_desktop.ui.games.the_festivals.figures import figures
from festival_desktop.ui.games.the_festivals.spectacles import SPECTACLES
from festival_desktop.ui.looks.panels import Note, Tray, move_button
from festival_desktop.ui.looks.piece import Flight, Layer, Look, Piece
from festival_desktop.ui.looks.preview import DashedFrame
from festival_desktop.ui.looks.spectacle import Spectacle
from festival_desktop.ui.looks.tokens import Badge, Picture
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.shapes import grown, middle
from festival_desktop.ui.paint.theme import GOLD, SHELF_TOP, SeatStyle
from festival_desktop.ui.scene.game_table import Table


class FestivalsTable(Table[State]):
    stat_icons = looks.TICKET_ART
    score_icons = "numeric-1-circle", "numeric-2-circle", "numeric-3-circle"
    draw_cover = staticmethod(backdrop.draw_cover)
    figures = staticmethod(figures)
    word_picture = staticmethod(sketches.word_picture)

    @staticmethod
    def sketch(entry: PackEntry, box: Box, seats: Sequence[SeatStyle]) -> Look | None:
        return sketches.sketch(entry, box)

    def draw_backdrop(self, canvas: Canvas, visible: QRectF) -> None:
        backdrop.draw_chart(canvas, visible, self.setup.pack.box)

    def pieces(self, view: View[State], actor: int | None, preview: Move | None) -> Iterator[Piece]:
        state, asked = view.state, None if actor is None else view.decision
        forecast = previews.forecast(view, actor, preview)
        if actor is not None:
            yield from board.ghosts(state, self.seats[actor], forecast)
        yield from board.islands(
            state,
            state.travellers[asked.seat] if isinstance(asked, Rest) else None,
            actor if isinstance(asked, Sail) else None,
        )
        yield from board.travellers(state, self.seats, isinstance(asked, BreakTie | BreakTyphoonTie), forecast.ends)
        yield from board.typhoons(state, isinstance(asked, MoveTyphoon))
        yield from board.festival_signs(state)
        about = tr("The airplane. Its holder settles ties, and it passes on after each round.")
        yield Piece(
            "airplane", Badge(30, 30, "airplane", GOLD), self.corner_of(state.airplane), Layer.FRAME + 3, about=about
        )
        yield from shelf.pocket(state, view.seat)
        yield from self._middle_tray(view, actor)
        yield from shelf.festivals(state, self.seats)
        rect, bidding = layout.NOTE, isinstance(asked, Bid)
        title, text = self.text(forecast.title), self.text(forecast.text)
        note = Note(rect.width(), rect.height(), title, text, forecast.warning, 66 if bidding else 0)
        yield Piece("note", note, middle(rect), Layer.FRAME)
        if bidding and actor is not None:
            count = sum(counts_at(state.bids, actor))
            label = self.text(self.presenter.label(view, BID)) if count else tr("Rest")
            yield move_button(
                BID.notation,
                QRectF(rect.left() + 16, rect.bottom() - 56, rect.width() - 32, 46),
                label,
                "ticket" if count else "sleep",
                "main" if count and not forecast.warning else "outline",
            )

    def _middle_tray(self, view: View[State], actor: int | None) -> Iterator[Piece]:
        state = view.state
        mover = next((step.seat for step in reversed(state.agenda) if isinstance(step, Stop)), None)
        if isinstance(view.decision, Trim):
            yield from shelf.crowded_pile(state, view.decision.island)
            frame = grown(layout.plaque(view.decision.island), 5)
            yield Piece(
                "crowded", DashedFrame(frame.width(), frame.height()), middle(frame), Layer.PREVIEW, solid=False
            )
        elif mover is not None:
            yield from shelf.shown_tickets(state, mover, self.seats[mover], actor is not None)
        elif view.seat is not None and not state.shown:
            yield from shelf.own_bid(state, view.seat)
        else:
            rect = layout.BID
            yield Piece(
                "bid",
                Tray(rect.width(), rect.height(), tr("Bids"), self._order_of_play(view)),
                middle(rect),
                Layer.FRAME,
            )

    def _order_of_play(self, view: View[State]) -> str:
        state = view.state
        if not state.shown:
            return (
                tr("They are secret until all are ready.")
                if state.bidding
                else tr("The next round’s are yet to be made.")
            )
        resting = [view.decision.seat] if isinstance(view.decision, Rest) else []
        names = spell(tuple(self.seats[seat].name for seat in (*resting, *state.waiting)))
        return tr("Still to act: {names}.", names=names) if names else tr("Everyone has acted.")

    def in_hand(self, view: View[State], pieces: Sequence[Piece]) -> list[Piece]:
        on_shelf = sorted((piece for piece in pieces if piece.at[1] > SHELF_TOP), key=lambda piece: piece.at[0])
        return [replace(piece, scale=0.68) if piece.z == Layer.HAND else piece for piece in on_shelf]

    def in_sight(self, view: View[State]) -> QRectF:
        return layout.CHART

    def spare_room(self, view: View[State], actor: int | None) -> QRectF:
        return layout.POCKET

    def spectacle(self, name: str, before: View[State], after: View[State], news: Entry) -> Spectacle:
        return SPECTACLES[name](before.state, after.state, self.seats, news)

    def lanterns(self, view: View[State]) -> tuple[int, int]:
        """The leader's way to the target."""
        return min(10, 10 * max(view.scores) // view.state.box.seating[view.state.players].target), 10

    def flights(self, before: View[State], after: View[State]) -> Iterator[Flight]:
        old, new = before.state, after.state
        for at, (had, has) in enumerate(zip(old.known, new.known, strict=True)):
            seat, colour = divmod(at, 3)
            source = middle(layout.POOL) if new.pool != old.pool else layout.pile(new.travellers[seat])
            for nth in range(has - had):
                yield Flight(
                    Picture(40, 40, looks.TICKET_ART[colour]),
                    (source[0] + 34 * (colour - 1), source[1] + 12 * nth),
                    self.home_of(seat),
                )
        for at, (had, has) in enumerate(zip(old.piles, new.piles, strict=True)):
            island, colour = divmod(at, 3)
            ticket = Picture(40, 40, looks.TICKET_ART[colour])
            if has > had:
                yield Flight(ticket, layout.space(island, colour, 3), layout.pile(island))
            elif has < had and new.pool[colour] > old.pool[colour]:
                yield Flight(ticket, layout.pile(island), middle(layout.POOL))


TABLE = FestivalsTable
