"""What a seat cannot see: other hands, face-down cards and the deck."""

from festival_desktop.engine.chance import Chance
from festival_desktop.engine.steps import HIDDEN, NOBODY
from festival_desktop.engine.unseen import dealt, shuffled_rest
from festival_desktop.games.banner_festival.rules.state import State


def redact(state: State, seat: int | None) -> State:
    known = state.copy()
    known.deck = [HIDDEN] * len(state.deck)
    known.hands = [hand if owner == seat else [HIDDEN] * len(hand) for owner, hand in enumerate(known.hands)]
    if not state.face_up:
        open_dummies = state.open_dummies
        for position, card in enumerate(state.played):
            if card != NOBODY and position != seat and position not in open_dummies:
                known.played[position] = HIDDEN
    return known


def unseen(known: State) -> list[int]:
    """The cards whose place a redacted state does not give."""
    seen = set(known.played).union(known.discards, *known.hands, *known.kept)
    return [card for card in known.box.deck(known.players) if card not in seen]


def fill(state: State, chance: Chance) -> None:
    cards = shuffled_rest(chance, unseen(state))
    for zone in (state.deck, state.played, *state.hands):
        zone[:] = dealt(zone, cards)
    for hand in state.hands:
        hand.sort()
