"""Phase 2: travellers move, from the biggest bid down, and then those with no bid rest."""

from collections.abc import Sequence

from festival_desktop.engine.events import Weight
from festival_desktop.engine.messages import Message, Who, say, say_count
from festival_desktop.engine.steps import Automatic, Context, Decision, Move
from festival_desktop.games.the_festivals.pack import PLACES
from festival_desktop.games.the_festivals.rules import wording
from festival_desktop.games.the_festivals.rules.box import (
    PICK,
    REST_FROM_POOL,
    REST_ON_ISLAND,
    SAIL,
    PickSeat,
    SailTo,
    counts_at,
)
from festival_desktop.games.the_festivals.rules.state import State
from festival_desktop.games.the_festivals.rules.wording import COLOUR_NAMES, ISLAND_NAMES

_SAILINGS = {move.notation: move for move in SAIL}


def next_up(state: State) -> list[int]:
    """The seat that acts next, or the tied seats of which the airplane holder picks one."""
    most = max(state.shown[seat] for seat in state.waiting)
    if most:
        return [seat for seat in state.waiting if state.shown[seat] == most]
    first = min(state.waiting, key=lambda seat: (seat - state.airplane) % state.players)
    return [seat for seat in state.waiting if state.travellers[seat] == state.travellers[first]]


def sailings(state: State, seat: int) -> list[SailTo]:
    bids, free, first = state.bids, state.free, 3 * seat
    return [
        SAIL[3 * island + colour]
        for island in state.neighbours[state.travellers[seat]]
        for colour in range(3)
        if bids[first + colour] and free[3 * island + colour]
    ]


def pool_offer(state: State, island: int) -> list[int]:
    """The pictured tickets that the pool still has."""
    return [min(wanted, left) for wanted, left in zip(state.box.rests[state.players][island], state.pool, strict=True)]


def _take_turn(state: State, seat: int) -> None:
    state.waiting.remove(seat)
    if state.shown[seat]:
        state.push(Sail(seat), Stop(seat), NextTurn())
    else:
        state.push(Rest(seat), Arrive(seat), NextTurn())


class NextTurn(Automatic[State], tag="next-turn"):
    def run(self, state: State, context: Context) -> None:
        if state.staying and not any(state.shown[seat] for seat in state.waiting):
            state.push(Arrive(state.staying.pop(0)), self)
        elif state.waiting:
            first, *tied = next_up(state)
            if tied:
                state.push(BreakTie())
            else:
                _take_turn(state, first)


class BreakTie(Decision[State], tag="break-tie"):
    private = False

    def seats(self, state: State) -> tuple[int, ...]:
        return (state.airplane,)

    def options(self, state: State, seat: int) -> Sequence[Move]:
        return [PICK[tied] for tied in next_up(state)]

    def resolve(self, state: State, seat: int, move: PickSeat, context: Context) -> None:
        told = say("{who} broke a tie: {chosen} goes next.", who=Who(seat), chosen=Who(move.seat))
        context.tell("tie-broken", seat, told, Weight.MINOR)
        _take_turn(state, move.seat)

    def refusal(self, state: State, seat: int, notation: str) -> Message:
        return say("First pick which of {tied} goes next.", tied=tuple(map(Who, next_up(state))))


class Sail(Decision[State], tag="sail"):
    """Asked for as long as any shown ticket fits a free space next door."""

    private = False
    binding = True
    seat: int

    def seats(self, state: State) -> tuple[int, ...]:
        return (self.seat,) if sailings(state, self.seat) else ()

    def options(self, state: State, seat: int) -> Sequence[Move]:
        return sailings(state, seat)

    def resolve(self, state: State, seat: int, move: SailTo, context: Context) -> None:
        state.bids[3 * seat + move.colour] -= 1
        state.free[3 * move.island + move.colour] -= 1
        state.travellers[seat] = move.island
        state.agenda.append(self)
        if context.telling:
            told = say(
                "{who} took {colour} to {island}.",
                who=Who(seat),
                colour=COLOUR_NAMES[move.colour],
                island=ISLAND_NAMES[move.island],
            )
            context.tell("sailed", seat, told)

    def refusal(self, state: State, seat: int, notation: str) -> Message:
        move, here = _SAILINGS.get(notation), state.travellers[seat]
        if move is None:
            return say("Shown tickets must be spent: choose a free space on a neighbouring island.")
        island, colour = ISLAND_NAMES[move.island], COLOUR_NAMES[move.colour]
        if move.island == here:
            return say("You are on {island} already. A ticket goes on the island that you move to.", island=island)
        if move.island not in state.box.neighbours(())[here]:
            return say("No route joins {here} to {island}.", here=ISLAND_NAMES[here], island=island)
        if move.island not in state.neighbours[here]:
            return say("A typhoon has closed the route to {island}.", island=island)
        if not state.free[3 * move.island + move.colour]:
            return say("{island} has no free {colour} space.", island=island, colour=colour)
        return say("You have no {colour} ticket to spend.", colour=colour)


class Stop(Automatic[State], tag="stop"):
    seat: int

    def run(self, state: State, context: Context) -> None:
        seat, island = self.seat, state.travellers[self.seat]
        left = counts_at(state.bids, seat)
        if any(left):
            for colour, count in enumerate(left):
                state.piles[3 * island + colour] += count
                state.bids[3 * seat + colour] = 0
            if context.telling:
                told = say(
                    "{who} was blocked on {island}, and left {tickets} there.",
                    who=Who(seat),
                    island=ISLAND_NAMES[island],
                    tickets=wording.tickets(left),
                )
                context.tell("blocked", seat, told)
        if sum(left) == state.shown[seat]:
            state.staying.append(seat)
        else:
            state.push(Arrive(seat))


class Rest(Decision[State], tag="rest"):
    private = False
    seat: int

    def seats(self, state: State) -> tuple[int, ...]:
        return (self.seat,)

    def options(self, state: State, seat: int) -> Sequence[Move]:
        return (
            (REST_ON_ISLAND, REST_FROM_POOL)
            if any(counts_at(state.piles, state.travellers[seat]))
            else (REST_FROM_POOL,)
        )

    def resolve(self, state: State, seat: int, move: Move, context: Context) -> None:
        island, who = state.travellers[seat], Who(seat)
        if move == REST_ON_ISLAND:
            taken = list(counts_at(state.piles, island))
            state.piles[3 * island : 3 * island + 3] = 0, 0, 0
            told = say(
                "{who} rested, and took {tickets} from {island}.",
                who=who,
                tickets=wording.tickets(taken),
                island=ISLAND_NAMES[island],
            )
        else:
            taken = pool_offer(state, island)
            state.pool = [left - count for left, count in zip(state.pool, taken, strict=True)]
            told = say("{who} rested, and took {tickets} from the pool.", who=who, tickets=wording.tickets(taken))
        for colour, count in enumerate(taken):
            state.give(seat, colour, count)
        context.tell("rested", seat, told)

    def refusal(self, state: State, seat: int, notation: str) -> Message:
        if notation == REST_ON_ISLAND.notation:
            return say("There are no tickets in the centre of {island}.", island=ISLAND_NAMES[state.travellers[seat]])
        return say("You bid no tickets, so you rest: take the pile on your island, or tickets from the pool.")


class Arrive(Automatic[State], tag="arrive"):
    """A seat has ended its turn. On the festival's island it takes the best place that is left."""

    seat: int

    def run(self, state: State, context: Context) -> None:
        if state.travellers[self.seat] != state.festival_island:
            return
        who, prize, name = Who(self.seat), state.next_prize, state.box.festivals[state.active].name
        if prize:
            state.points[PLACES * self.seat + len(state.arrivals)] += prize
            state.arrivals.append(self.seat)
            told = say_count(
                "{who} scored {n} point at {festival}.",
                "{who} scored {n} points at {festival}.",
                prize,
                who=who,
                festival=name,
            )
            context.tell("scored", self.seat, told, Weight.MAJOR)
        else:
            told = say("{who} came too late to score at {festival}.", who=who, festival=name)
            context.tell("too-late", self.seat, told)
