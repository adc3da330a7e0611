"""What a seat cannot see: other hands, selections and discards, and the order of every deck."""

from festival_desktop.engine.chance import Chance
from festival_desktop.engine.steps import HIDDEN, NOBODY
from festival_desktop.engine.unseen import dealt, shuffled_rest
from festival_desktop.games.festival.cards import POWERS
from festival_desktop.games.festival.rules.performing import Perform
from festival_desktop.games.festival.rules.state import State


def redact(state: State, seat: int | None) -> State:
    known = state.copy()
    known.deck = [HIDDEN] * len(state.deck)
    known.festival_deck = [HIDDEN] * len(state.festival_deck)
    known.palace_deck = [HIDDEN] * len(state.palace_deck)
    known.finale_deck = [HIDDEN] * len(state.finale_deck)
    known.hands = [hand if owner == seat else [HIDDEN] * len(hand) for owner, hand in enumerate(known.hands)]
    known.discards = [
        card if who in (seat, NOBODY) else HIDDEN for card, who in zip(state.discards, state.discarders, strict=True)
    ]
    if state.selected and state.agenda[-1] != Perform(NOBODY if seat is None else seat):
        known.selected, known.pinned = [], []
    return known


def displayed(state: State) -> list[int]:
    """Every Ensemble card that has been played."""
    kinds = state.box.kinds
    cards = [at % len(kinds.names) for at, count in enumerate(state.loose) for _ in range(count)]
    cards += [
        kind if group.has_real(kind) else kinds.minstrel
        for group in state.groups
        for kind in kinds.members[group.category]
    ]
    return cards + [kinds.minstrel] * sum(state.stand_ins)


def held_powers(state: State) -> list[int]:
    return [power for seat in range(state.players) for power in range(len(POWERS)) if state.has(seat, power)]


def fill(state: State, chance: Chance) -> None:
    box, dragon = state.box, state.box.kinds.dragon
    state.festival_deck = shuffled_rest(chance, box.festival_deck, state.turned)
    state.palace_deck = shuffled_rest(chance, box.palace_deck, held_powers(state), state.palace_discards)
    state.finale_deck = shuffled_rest(chance, box.finale_deck, state.offer, *state.finales)
    unseen = shuffled_rest(chance, box.ensemble, displayed(state), state.slain, state.discards, *state.hands)
    musicians = [card for card in unseen if card < dragon]  # A Dragon is seen as soon as it leaves the deck.
    for zone in (state.discards, *state.hands):
        zone[:] = dealt(zone, musicians)
    for hand in state.hands:
        hand.sort()
    state.deck = musicians + [card for card in unseen if card >= dragon]
    chance.shuffle(state.deck)
