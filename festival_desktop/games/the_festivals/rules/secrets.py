"""What a seat cannot see: other hands, bids that are not yet shown, and the festivals below the next one."""

from festival_desktop.engine.chance import Chance
from festival_desktop.engine.steps import HIDDEN
from festival_desktop.games.the_festivals.rules.state import State


def redact(state: State, seat: int | None) -> State:
    known = state.copy()
    known.deck[:-1] = [HIDDEN] * (len(state.deck) - 1)
    known.hands = [HIDDEN] * len(state.hands)
    if not state.shown:
        known.bids = known.hands[:]
    if seat is not None:
        own = slice(3 * seat, 3 * seat + 3)
        known.hands[own], known.bids[own] = state.hands[own], state.bids[own]
    return known


def accounted_for(state: State, colour: int) -> int:
    """The tickets of one colour that are in plain sight."""
    on_spaces = sum(state.box.spaces[state.players][colour::3]) - sum(state.free[colour::3])
    return (
        state.pool[colour]
        + sum(state.piles[colour::3])
        + on_spaces
        + (sum(state.bids[colour::3]) if state.shown else 0)
    )


def fill(state: State, chance: Chance) -> None:
    festivals = [
        card for card in range(len(state.box.festivals)) if card not in (state.active, *state.past, *state.deck)
    ]
    chance.shuffle(festivals)
    state.deck[:-1] = festivals
    others = [seat for seat in range(state.players) if state.hands[3 * seat] == HIDDEN]
    state.hands = [sure if count == HIDDEN else count for count, sure in zip(state.hands, state.known, strict=True)]
    bag = [
        colour
        for colour in range(3)
        for _ in range(state.box.pack.basics.tickets - accounted_for(state, colour) - sum(state.hands[colour::3]))
    ]
    chance.shuffle(bag)
    for seat in others:
        for _ in range(state.unknown[seat]):
            state.hands[3 * seat + bag.pop()] += 1
    for at, count in enumerate(state.bids):
        if count == HIDDEN:
            settled = at // 3 not in state.bidding and _is_bidding_phase(state)
            state.bids[at] = chance.below(min(2, state.hands[at]) + 1) if settled else 0


def _is_bidding_phase(state: State) -> bool:
    """The bids are not shown during the refresh either, but then there are none."""
    return any(step.tag == "show-bids" for step in state.agenda)
