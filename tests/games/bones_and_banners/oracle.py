"""The secrets of Bones & Banners: the rival's hand, deck, face-down cards and draft, and the order of all piles."""

from collections import Counter

from festival_desktop.engine.steps import NOBODY
from festival_desktop.games.bones_and_banners.terms import BUILDING, KINDS, SEATS, UNIT


def _sees(unit, viewer):
    return unit.face_up or unit.seat == viewer or (unit.spied and viewer is not None)


def _recruiter(state):
    return next((step.seat for step in state.agenda if step.tag == "keep-or-swap"), NOBODY)


def scramble(state, viewer, chance):
    """Cards that a seat is known to own stay its own. Any other may change places with one in a pile."""
    for seat in SEATS:
        if seat != viewer:
            _scramble_seat(state, seat, viewer, chance)
    if _recruiter(state) not in (NOBODY, viewer):
        pile = state.piles[state.box.kinds[state.drawn]]
        pile.insert(chance.below(len(pile) + 1), state.drawn)
        state.drawn = pile.pop()
    for cards in (*state.decks, *state.piles):
        chance.shuffle(cards)
    if state.drafter not in (NOBODY, viewer):
        state.picked = state.hands[state.drafter][UNIT][: len(state.picked)]
        if state.invoked in state.box.advisors:
            state.clear_draft()


def _scramble_seat(state, seat, viewer, chance):
    units = [unit for unit in state.units if unit.seat == seat and not unit.face_up]
    hidden = [unit for unit in units if not _sees(unit, viewer)]
    on_table, site = [unit.card for unit in hidden], [card for card in [state.sites[seat]] if card != NOBODY]
    under = sorted((Counter(state.unders[seat]) - Counter(state.seen_under[seat])).elements())
    owned = Counter(state.known[seat]) - Counter(state.seen_under[seat])
    owned -= Counter(unit.card for unit in units if _sees(unit, viewer))
    elsewhere = {UNIT: [state.decks[seat], under, on_table], BUILDING: [site]}
    for kind in KINDS:
        zones, pile = [state.hands[seat][kind], *elsewhere.get(kind, ())], state.piles[kind]
        held = Counter(card for zone in zones for card in zone)
        strangers = sorted((held - owned).elements())
        pile += strangers
        chance.shuffle(pile)
        cards = [*sorted((held & owned).elements()), *(pile.pop() for _ in strangers)]
        chance.shuffle(cards)
        for zone in zones:
            zone[:] = [cards.pop() for _ in zone]
        state.hands[seat][kind].sort()
    for unit, card in zip(hidden, on_table, strict=True):
        state.update(unit._replace(card=card))
    state.unders[seat], state.sites[seat] = sorted(state.seen_under[seat] + under), site[0] if site else NOBODY


def secret_words(state, viewer):
    """The names of the cards that this reader has had no way of seeing."""
    seen = [*state.known, *state.tableau, *state.built, state.lost, [u.card for u in state.units if _sees(u, viewer)]]
    if viewer is not None:
        seen += [*state.hands[viewer], state.decks[viewer], state.unders[viewer], [state.sites[viewer]]]
        seen.append([state.drawn] * (_recruiter(state) == viewer))
    return {card.title for at, card in enumerate(state.box.cards) if not any(at in cards for cards in seen)}
