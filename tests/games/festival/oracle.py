"""The secrets of Festival!: other hands, selections and discards, and the order of the four decks."""

from festival_desktop.games.festival.rules.secrets import displayed
from festival_desktop.games.festival.rules.wording import kind_name


def _hidden_slots(state, viewer):
    slots = [(state.deck, at) for at, card in enumerate(state.deck) if card < state.box.kinds.dragon]
    slots += [(hand, at) for seat, hand in enumerate(state.hands) if seat != viewer for at in range(len(hand))]
    return slots + [(state.discards, at) for at, who in enumerate(state.discarders) if who >= 0 and who != viewer]


def scramble(state, viewer, chance):
    slots = _hidden_slots(state, viewer)
    cards = [zone[at] for zone, at in slots]
    chance.shuffle(cards)
    for (zone, at), card in zip(slots, cards, strict=True):
        zone[at] = card
    for hand in state.hands:
        hand.sort()
    for deck in (state.deck, state.festival_deck, state.palace_deck, state.finale_deck):
        chance.shuffle(deck)
    if state.agenda and state.agenda[-1].tag == "perform" and state.agenda[-1].seat != viewer:
        state.selected, state.pinned = state.hands[state.agenda[-1].seat][: chance.below(2)], []


def secret_words(state, viewer):
    """The names of the kinds of which that seat has seen none."""
    own = [] if viewer is None else state.hands[viewer]
    discarded = [card for card, who in zip(state.discards, state.discarders, strict=True) if who == viewer]
    return {
        str(kind_name(state.box, kind))
        for kind in set(range(len(state.box.kinds.names))) - {*own, *discarded, *displayed(state)}
    }
