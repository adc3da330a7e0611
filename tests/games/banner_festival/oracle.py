"""Banner Festival's secrets: other hands, face-down cards and the deck."""

from festival_desktop.games.banner_festival.rules.wording import CARD_NAMES


def _hidden_slots(state, viewer):
    slots = [(state.deck, at) for at in range(len(state.deck))]
    for seat, hand in enumerate(state.hands):
        slots += [(hand, at) for at in range(len(hand)) if seat != viewer]
    open_dummy = state.players if state.players < 4 else None
    for at, card in enumerate(state.played):
        if card >= 0 and not state.face_up and at not in (viewer, open_dummy):
            slots.append((state.played, at))
    return slots


def scramble(state, viewer, chance):
    slots = _hidden_slots(state, viewer)
    cards = [zone[at] for zone, at in slots]
    chance.shuffle(cards)
    for (zone, at), card in zip(slots, cards, strict=True):
        zone[at] = card


def secret_words(state, viewer):
    return {str(CARD_NAMES[zone[at]]) for zone, at in _hidden_slots(state, viewer)}
