"""What must hold in every state. Saves are checked against it, and so is every step of the conformance suite."""

from festival_desktop.engine.language import tr
from festival_desktop.engine.steps import NOBODY
from festival_desktop.games.the_festivals.pack import ISLANDS, PLACES
from festival_desktop.games.the_festivals.rules.box import counts_at
from festival_desktop.games.the_festivals.rules.refresh import excess
from festival_desktop.games.the_festivals.rules.secrets import accounted_for
from festival_desktop.games.the_festivals.rules.state import State


def faults(state: State) -> list[str]:
    if not _has_its_shape(state):
        return [tr("its lists do not fit the number of seats")]
    box, seats, found = state.box, range(state.players), []
    if sorted([state.active, *state.deck, *state.past]) != list(range(len(box.festivals))):
        found.append(tr("a card is missing or doubled"))
    if (
        any(
            accounted_for(state, colour) + sum(state.hands[colour::3]) != box.pack.basics.tickets for colour in range(3)
        )
        or any(
            sum(counts_at(state.hands, seat)) != sum(counts_at(state.known, seat)) + state.unknown[seat]
            for seat in seats
        )
        or any(sure > held for sure, held in zip(state.known, state.hands, strict=True))
        or any(bid > held and not state.shown for bid, held in zip(state.bids, state.hands, strict=True))
    ):
        found.append(tr("a ticket is missing or doubled"))
    counts = [
        state.round,
        *state.hands,
        *state.bids,
        *state.known,
        *state.shown,
        *state.piles,
        *state.pool,
        *state.points,
    ]
    lists_of_seats = [state.bidding, state.waiting, state.staying, state.arrivals, [state.airplane]]
    if not (
        all(0 <= count < 10**4 for count in counts)
        and all(0 <= free <= spaces for free, spaces in zip(state.free, box.spaces[state.players], strict=True))
        and all(len(set(listed) & set(seats)) == len(listed) for listed in lists_of_seats)
        and len(state.arrivals) <= PLACES
        and set(state.travellers) <= set(range(len(ISLANDS)))
        and len(set(state.typhoons) & set(range(len(box.routes)))) == len(state.typhoons)
        and state.lifted in (NOBODY, *state.typhoons)
        and all(state.neighbours)
        and not (state.bidding and any(excess(state, island) > 0 for island in range(len(ISLANDS))))
    ):
        found.append(tr("a number is out of range"))
    return found


def _has_its_shape(state: State) -> bool:
    players = state.players
    return (
        players in state.box.seating
        and len(state.travellers) == len(state.unknown) == players
        and len(state.shown) in (0, players)
        and len(state.hands) == len(state.bids) == len(state.known) == 3 * players
        and len(state.points) == PLACES * players
        and len(state.free) == len(state.piles) == 3 * len(ISLANDS)
        and len(state.pool) == 3
    )
