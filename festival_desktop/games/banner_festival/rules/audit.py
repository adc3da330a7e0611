"""What must hold in every state. Saves are checked against it, and so is every step of the conformance suite."""

from festival_desktop.engine.language import tr
from festival_desktop.engine.steps import NOBODY
from festival_desktop.games.banner_festival.pack import SUITS
from festival_desktop.games.banner_festival.rules.box import PLACES, REGIONS, TOWERS
from festival_desktop.games.banner_festival.rules.state import State


def faults(state: State) -> list[str]:
    if not _has_its_shape(state):
        return [tr("its lists do not fit the number of seats")]
    box, seats = state.box, range(state.players)
    seating = box.seating[state.players]
    kept = [card for cards in state.kept for card in cards]
    on_table = [card for card in state.played if card != NOBODY and not (state.face_up and card in kept)]
    cards = [*state.deck, *state.discards, *kept, *on_table, *(card for hand in state.hands for card in hand)]
    counts = [
        state.gate,
        *state.boats,
        *state.banners,
        *state.supply,
        *state.fruit,
        *state.banner_profit,
        *state.feast_profit,
    ]
    found = []
    if sorted(cards) != box.deck(state.players) or not set(state.last_bout) <= set(cards):
        found.append(tr("a card is missing or doubled"))
    if len({len(state.hands[seat]) + (state.played[seat] != NOBODY) for seat in seats}) > 1:
        found.append(tr("the hands differ in size"))
    if any(
        state.supply[seat] + sum(state.banners[seat * PLACES : (seat + 1) * PLACES]) != box.basics.banners
        for seat in seats
    ):
        found.append(tr("a banner is missing or doubled"))
    if not (
        all(0 <= count < 10**9 for count in counts)
        and 0 <= state.pool <= seating.pool
        and NOBODY <= state.lead < state.players
        and NOBODY <= state.scoring < REGIONS
        and 0 <= state.round <= box.basics.rounds
        and 0 <= state.bout <= seating.hand
        and 0 <= state.last_quadrant < len(SUITS)
    ):
        found.append(tr("a number is out of range"))
    return found


def _has_its_shape(state: State) -> bool:
    if state.players not in state.box.seating:
        return False
    per_seat = (
        state.boats,
        state.hands,
        state.kept,
        state.supply,
        state.fruit,
        state.banner_profit,
        state.feast_profit,
    )
    in_bout = state.box.seating[state.players].cards_in_bout
    return (
        all(len(values) == state.players for values in per_seat)
        and len(state.played) == in_bout
        and len(state.last_bout) in (0, in_bout)
        and len(state.banners) == state.players * PLACES
        and len(state.taken) == TOWERS
    )
