"""The secrets of Heroes of the Reef: cards drawn unseen or not kept, face-down goals, and the order of every deck."""


def _others(state, viewer):
    return [seat for seat in range(state.players) if seat != viewer]


def _drawn_unseen(state, viewer):
    cards = [card for seat in _others(state, viewer) for card in state.hands[seat] if card not in state.known]
    return cards + list(state.drawn if state.studying != viewer else ())


def _face_down(state, viewer):
    return [seat for seat in _others(state, viewer) if state.goals[seat] >= 0 and seat not in state.open_goals]


def _deal_character_cards_again(state, seat, chance):
    own = [card for card, power in enumerate(state.box.powers) if state.round and card not in state.powers[seat]]
    own = [card for card in own if card in state.box.powers_of[state.heroes[seat]]]
    dealt = own.copy()
    chance.shuffle(dealt)
    swap = dict(zip(own, dealt, strict=True))
    state.offer, state.passed[seat] = (
        tuple(swap.get(c, c) for c in held) for held in (state.offer, state.passed[seat])
    )


def scramble(state, viewer, chance):
    hidden = _drawn_unseen(state, viewer) + state.challenge_deck
    dealt = hidden.copy()
    chance.shuffle(dealt)
    swap = dict(zip(hidden, dealt, strict=True))
    state.hands = [tuple(sorted(swap.get(card, card) for card in hand)) for hand in state.hands]
    state.drawn = tuple(sorted(swap.get(card, card) for card in state.drawn))
    state.challenge_deck = [swap[card] for card in state.challenge_deck]
    state.stunt_deck += [card for seat in _others(state, viewer) for card in state.stunts[seat]]
    under_the_top = state.monster_deck[:-1]
    for deck in (state.stunt_deck, state.market_deck, under_the_top):
        chance.shuffle(deck)
    state.monster_deck[:-1] = under_the_top
    for seat in _others(state, viewer):
        _deal_character_cards_again(state, seat, chance)
    for seat in _others(state, viewer):
        state.stunts[seat] = tuple(sorted(state.stunt_deck.pop() for _ in state.stunts[seat]))
    for seat in _face_down(state, viewer):
        state.goals[seat] = chance.pick(state.box.goals_of[state.heroes[seat]])


def secret_words(state, viewer):
    box, seen = state.box, {*state.stunt_discards, *(() if viewer is None else state.stunts[viewer])}
    cards = [box.challenges[card] for card in _drawn_unseen(state, viewer)]
    cards += [box.stunts[card] for held in state.stunts for card in held if card not in seen]
    cards += [box.goals[state.goals[seat]] for seat in _face_down(state, viewer)]
    cards += [box.monsters[card] for card in state.monster_deck]
    return {card.name for card in cards}
