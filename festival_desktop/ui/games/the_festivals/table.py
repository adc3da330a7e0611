"""The Festivals as the frame sees it."""

from collections.abc import Iterator

from PySide6.QtCore import QRectF

from festival_desktop.engine.language import tr, tr_count
from festival_desktop.engine.messages import spell
from festival_desktop.engine.steps import NOBODY, Move
from festival_desktop.engine.view import View
from festival_desktop.games.the_festivals.rules import wording
from festival_desktop.games.the_festivals.rules.action import BreakTie, Rest, Sail, Stop, pool_offer
from festival_desktop.games.the_festivals.rules.box import (
    BID,
    LEAVE,
    REST_ON_ISLAND,
    AddTicket,
    LiftTyphoon,
    PickSeat,
    PlaceTyphoon,
    ReturnTicket,
    SailTo,
    counts_at,
    with_one,
)
from festival_desktop.games.the_festivals.rules.planning import Bid
from festival_desktop.games.the_festivals.rules.refresh import BreakTyphoonTie, MoveTyphoon, Trim, excess
from festival_desktop.games.the_festivals.rules.rounds import EndRound
from festival_desktop.games.the_festivals.rules.state import State
from festival_desktop.games.the_festivals.rules.wording import COLOUR_NAMES, ISLAND_NAMES
from festival_desktop.ui.games.the_festivals import backdrop, board, guide, layout, looks, shelf
from festival_desktop.ui.games.the_festivals.preview import Forecast, bid_forecast, step_forecast
from festival_desktop.ui.looks.panels import Note, Tray, move_button
from festival_desktop.ui.looks.piece import Flight, Layer, Piece
from festival_desktop.ui.looks.preview import DashedFrame
from festival_desktop.ui.looks.tokens import Badge, Picture
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.shapes import grown, middle
from festival_desktop.ui.paint.theme import GOLD
from festival_desktop.ui.scene.game_table import Guide, Prompt, ScoreWords, SeatSummary, Stat, Table


class FestivalsTable(Table[State]):
    draw_cover = staticmethod(backdrop.draw_cover)

    def draw_backdrop(self, canvas: Canvas, visible: QRectF) -> None:
        backdrop.draw_chart(canvas, visible, self.setup.pack.box)

    def pieces(self, view: View[State], actor: int | None, preview: Move | None) -> Iterator[Piece]:
        state, asked = view.state, None if actor is None else view.decision
        forecast = self._forecast(view, actor, preview)
        if actor is not None:
            yield from forecast.pieces(state, self.seats[actor])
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
        note = Note(rect.width(), rect.height(), forecast.title, forecast.text, forecast.warning, 66 if bidding else 0)
        yield Piece("note", note, middle(rect), Layer.FRAME)
        if bidding and actor is not None:
            count = sum(counts_at(state.bids, actor))
            label = tr_count("Bid {n} ticket", "Bid {n} tickets", count) if count else tr("Rest")
            yield move_button(
                BID.notation,
                QRectF(rect.left() + 16, rect.bottom() - 56, rect.width() - 32, 46),
                label,
                "ticket" if count else "sleep",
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

    def _forecast(self, view: View[State], actor: int | None, preview: Move | None) -> Forecast:
        state, decision = view.state, view.decision
        if actor is not None and isinstance(decision, Bid):
            bid = counts_at(state.bids, actor)
            forecast = bid_forecast(state, actor, bid)
            if isinstance(preview, AddTicket):
                more = bid_forecast(state, actor, with_one(bid, preview.colour))
                text = tr(
                    "One more {colour}: {outcome}.", colour=COLOUR_NAMES[preview.colour], outcome=more.title.lower()
                )
                return Forecast(forecast.title, text, forecast.warning, more.ends, more.legs)
            return forecast
        if actor is not None and isinstance(decision, Sail):
            return step_forecast(state, actor, preview if isinstance(preview, SailTo) else None)
        if preview is not None and actor is not None:
            return Forecast(tr("If you choose this"), self._consequence(view, actor, preview))
        prize = state.next_prize
        if state.shown and not any(isinstance(step, EndRound) for step in state.agenda):
            return Forecast(tr("The round is over"), tr("Spent tickets join the piles, and the next festival begins."))
        if not prize:
            return Forecast(tr("The prizes are gone"), tr("Get ready for the next festival."))
        text = tr_count(
            "The next to stop on {island} scores {n} point.",
            "The next to stop on {island} scores {n} points.",
            prize,
            island=ISLAND_NAMES[state.festival_island],
        )
        return Forecast(tr("Up for grabs"), text)

    def _consequence(self, view: View[State], actor: int, move: Move) -> str:
        state, decision = view.state, view.decision
        if isinstance(move, PickSeat):
            name = self.seats[move.seat].name
            return (
                tr("{name} goes next.", name=name)
                if isinstance(decision, BreakTie)
                else tr("{name} may move a typhoon.", name=name)
            )
        if isinstance(move, ReturnTicket):
            return tr("One {colour} ticket goes to the pool.", colour=COLOUR_NAMES[move.colour])
        if isinstance(decision, Rest):
            here = state.travellers[actor]
            taken = counts_at(state.piles, here) if move == REST_ON_ISLAND else pool_offer(state, here)
            return tr("You take {tickets}.", tickets=spell(wording.tickets(taken)))
        if move == LEAVE:
            return tr("The same routes stay closed.")
        assert isinstance(move, LiftTyphoon | PlaceTyphoon)
        route = wording.route_name(state.box, move.route)
        return (
            tr("{route} closes.", route=route)
            if isinstance(move, PlaceTyphoon)
            else tr("{route} opens again.", route=route)
        )

    def prompt(self, view: View[State], actor: int) -> Prompt:
        name, decision = self.seats[actor].name, view.decision
        match decision:
            case Sail():
                return Prompt(
                    tr("{name}, spend a ticket to move on.", name=name),
                    tr("Click a marked space on a neighbouring island."),
                )
            case Rest():
                return Prompt(
                    tr("{name}, rest and take tickets.", name=name), tr("Click the pile on your island, or the pool.")
                )
            case BreakTie():
                return Prompt(
                    tr("{name}, break the tie: who goes next?", name=name),
                    tr("You hold the airplane. Click a marked traveller."),
                )
            case BreakTyphoonTie():
                return Prompt(
                    tr("{name}, pick who may move a typhoon.", name=name),
                    tr("Last place is tied. Click a marked traveller."),
                )
            case Trim(island=island):
                hint = tr_count(
                    "{island} has {n} too many.",
                    "{island} has {n} too many.",
                    excess(view.state, island),
                    island=ISLAND_NAMES[island],
                )
                return Prompt(tr("{name}, send a ticket back to the pool.", name=name), hint)
            case MoveTyphoon() if view.state.lifted == NOBODY:
                return Prompt(
                    tr("{name}, you may move a typhoon.", name=name),
                    tr("Click one to pick it up."),
                    ((tr("Leave them"), LEAVE.notation),),
                )
            case MoveTyphoon():
                return Prompt(
                    tr("{name}, pick a route to close.", name=name), tr("Or click the typhoon to put it back.")
                )
        return Prompt(
            tr("{name}, bid tickets in secret, or rest.", name=name),
            tr("Each ticket is one step, and the biggest bid moves first."),
        )

    def question(self, view: View[State], move: Move) -> str:
        if isinstance(move, SailTo):
            return tr("Take {colour} to {island}?", colour=COLOUR_NAMES[move.colour], island=ISLAND_NAMES[move.island])
        return tr("Bid no tickets, and rest?") if move == BID else self._consequence(view, view.to_act[0], move)

    def summary(self, view: View[State], seat: int) -> SeatSummary:
        state = view.state
        counts = [str(count) if state.shown else "?" for count in counts_at(state.bids, seat)]
        stats = tuple(
            Stat(looks.TICKET_ART[colour], count, str(COLOUR_NAMES[colour])) for colour, count in enumerate(counts)
        )
        if state.shown:
            status = tr("Bid {count}", count=state.shown[seat]) if state.shown[seat] else tr("Resting")
        else:
            status = tr("Ready") if state.bidding and seat not in state.bidding else ""
        return SeatSummary(
            stats, status, tr("The three numbers are the tickets of its bid that are still to be spent.")
        )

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

    def guide(self) -> Guide:
        return guide.guide(self.setup.pack.box, self.seats)

    def score_words(self) -> ScoreWords:
        icons = ("numeric-1-circle", "numeric-2-circle", "numeric-3-circle")
        return ScoreWords(
            tr("points"), tr("Where the points came from"), tr("Points, round by round"), icons, tr("point")
        )


TABLE = FestivalsTable
