"""The secrets of The Festivals: tickets dealt at random and not yet shown, unshown bids, and the deck's order."""


def scramble(state, viewer, chance):
    below = state.deck[:-1]
    chance.shuffle(below)
    state.deck[:-1] = below
    others = [at for at in range(3 * state.players) if at // 3 != viewer]
    unseen = [(at // 3, at % 3) for at in others for _ in range(state.hands[at] - state.known[at])]
    colours = [colour for _, colour in unseen]
    chance.shuffle(colours)
    for (seat, old), new in zip(unseen, colours, strict=True):
        state.hands[3 * seat + old] -= 1
        state.hands[3 * seat + new] += 1
    for at in others if state.bidding else ():
        state.bids[at] = chance.below(state.hands[at] + 1)


def secret_words(state, viewer):
    festivals = {state.box.festivals[card].name for card in state.deck[:-1]}
    return festivals | {f"Player {seat + 1} bid" for seat in range(state.players) if seat != viewer}
