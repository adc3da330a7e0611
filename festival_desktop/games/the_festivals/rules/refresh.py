"""Phase 3: spent tickets go to the islands' centres, the festival changes, and a typhoon may move."""

from collections.abc import Sequence

from festival_desktop.engine.events import Weight
from festival_desktop.engine.messages import Message, Who, say, say_count
from festival_desktop.engine.steps import NOBODY, Automatic, Context, Decision, Move
from festival_desktop.games.the_festivals.pack import ISLANDS
from festival_desktop.games.the_festivals.rules.box import (
    LEAVE,
    PICK,
    RETURN,
    LiftTyphoon,
    PickSeat,
    PlaceTyphoon,
    ReturnTicket,
    counts_at,
)
from festival_desktop.games.the_festivals.rules.state import State
from festival_desktop.games.the_festivals.rules.wording import COLOUR_NAMES, ISLAND_NAMES, route_name


def excess(state: State, island: int) -> int:
    return sum(counts_at(state.piles, island)) - sum(state.box.rests[state.players][island])


def destinations(state: State, typhoon: int) -> list[int]:
    """The routes to which a typhoon can move: any open one that is not an island's last."""
    neighbours = state.box.neighbours(route for route in state.typhoons if route != typhoon)
    return [
        route
        for route, (first, second) in enumerate(state.box.routes)
        if route not in state.typhoons and len(neighbours[first]) > 1 and len(neighbours[second]) > 1
    ]


def trailing(state: State) -> list[int]:
    scores = state.scores()
    return [seat for seat, score in enumerate(scores) if score == min(scores)]


class GatherTickets(Automatic[State], tag="gather-tickets"):
    def run(self, state: State, context: Context) -> None:
        spaces = list(state.box.spaces[state.players])
        if state.free != spaces:
            context.tell("tickets-gathered", None, say("Spent tickets went to their islands’ piles."), Weight.MINOR)
        state.piles = [pile + space - free for pile, space, free in zip(state.piles, spaces, state.free, strict=True)]
        state.free = spaces
        state.push(*[Trim(island) for island in range(len(ISLANDS)) if excess(state, island) > 0])


class Trim(Decision[State], tag="trim"):
    private = False
    island: int

    def seats(self, state: State) -> tuple[int, ...]:
        return (state.airplane,) if excess(state, self.island) > 0 else ()

    def options(self, state: State, seat: int) -> Sequence[Move]:
        return [move for move in RETURN if state.piles[3 * self.island + move.colour]]

    def resolve(self, state: State, seat: int, move: ReturnTicket, context: Context) -> None:
        state.piles[3 * self.island + move.colour] -= 1
        state.pool[move.colour] += 1
        state.agenda.append(self)
        if context.telling:
            told = say(
                "{who} sent a {colour} ticket from {island} to the pool.",
                who=Who(seat),
                colour=COLOUR_NAMES[move.colour],
                island=ISLAND_NAMES[self.island],
            )
            context.tell("pile-trimmed", seat, told, Weight.MINOR)

    def refusal(self, state: State, seat: int, notation: str) -> Message:
        return say_count(
            "{island} can store only {n} ticket. Send one from its pile to the pool.",
            "{island} can store only {n} tickets. Send one from its pile to the pool.",
            sum(state.box.rests[state.players][self.island]),
            island=ISLAND_NAMES[self.island],
        )


class ChangeFestival(Automatic[State], tag="change-festival"):
    def run(self, state: State, context: Context) -> None:
        context.reveal()
        state.past = sorted([*state.past, state.active])
        state.active, state.arrivals, state.shown = state.deck.pop(), [], []
        announce_festival(state, context)


def announce_festival(state: State, context: Context) -> None:
    name, island = state.box.festivals[state.active].name, ISLAND_NAMES[state.festival_island]
    context.tell("festival-changed", None, say("Now it is {festival}, on {island}.", festival=name, island=island))


class OfferTyphoon(Automatic[State], tag="offer-typhoon"):
    def run(self, state: State, context: Context) -> None:
        last, *tied = trailing(state)
        if not tied:
            state.push(MoveTyphoon(last))
        elif state.airplane_breaks_typhoon_tie:
            state.push(BreakTyphoonTie())
        else:
            context.tell("typhoon-tied", None, say("Last place is tied, so no typhoon moves."), Weight.MINOR)


class BreakTyphoonTie(Decision[State], tag="break-typhoon-tie"):
    private = False

    def seats(self, state: State) -> tuple[int, ...]:
        return (state.airplane,)

    def options(self, state: State, seat: int) -> Sequence[Move]:
        return [PICK[tied] for tied in trailing(state)]

    def resolve(self, state: State, seat: int, move: PickSeat, context: Context) -> None:
        told = say("{who} broke a tie: {chosen} may move a typhoon.", who=Who(seat), chosen=Who(move.seat))
        context.tell("typhoon-tie-broken", seat, told, Weight.MINOR)
        state.push(MoveTyphoon(move.seat))

    def refusal(self, state: State, seat: int, notation: str) -> Message:
        return say("First pick which of {tied} may move a typhoon.", tied=tuple(map(Who, trailing(state))))


class MoveTyphoon(Decision[State], tag="move-typhoon"):
    private = False
    seat: int

    def seats(self, state: State) -> tuple[int, ...]:
        return (self.seat,)

    def options(self, state: State, seat: int) -> Sequence[Move]:
        if state.lifted != NOBODY:
            return [state.box.placings[route] for route in destinations(state, state.lifted)]
        return [*[state.box.lifts[route] for route in state.typhoons if destinations(state, route)], LEAVE]

    def resolve(self, state: State, seat: int, move: Move, context: Context) -> None:
        if isinstance(move, LiftTyphoon):
            state.lifted = move.route
            state.agenda.append(self)
        elif isinstance(move, PlaceTyphoon):
            old, new = route_name(state.box, state.lifted), route_name(state.box, move.route)
            state.typhoons = sorted(move.route if route == state.lifted else route for route in state.typhoons)
            state.lifted = NOBODY
            told = say("{who} moved a typhoon from {old} to {new}.", who=Who(seat), old=old, new=new)
            context.tell("typhoon-moved", seat, told)
        else:
            context.tell("typhoon-left", seat, say("{who} moved no typhoon.", who=Who(seat)), Weight.MINOR)

    def draft(self, state: State, seat: int) -> Sequence[Move]:
        return [] if state.lifted == NOBODY else [state.box.lifts[state.lifted]]

    def clear_draft(self, state: State, seat: int) -> None:
        state.lifted = NOBODY

    def refusal(self, state: State, seat: int, notation: str) -> Message:
        if state.lifted == NOBODY:
            return say("First pick a typhoon to move, or leave them where they are.")
        if any(move.notation == notation and move.route not in state.typhoons for move in state.box.placings):
            return say("Every island must keep at least one open route.")
        return say("Put the typhoon on a route that has none.")
