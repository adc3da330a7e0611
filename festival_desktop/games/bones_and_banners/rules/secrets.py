"""What a seat cannot see: the rival's hand, deck, face-down cards and draft, and the order of every deck and pile."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import chain

from festival_desktop.engine.chance import Chance
from festival_desktop.engine.steps import HIDDEN, NOBODY
from festival_desktop.engine.unseen import dealt
from festival_desktop.games.bones_and_banners.rules.state import State, Unit
from festival_desktop.games.bones_and_banners.rules.steps.tactical import KeepOrSwap
from festival_desktop.games.bones_and_banners.terms import BUILDING, KINDS, SEATS, UNIT


def recruiting(state: State) -> KeepOrSwap:
    """The decision that waits on `state.drawn`."""
    return next(step for step in reversed(state.agenda) if isinstance(step, KeepOrSwap))


def redact(state: State, seat: int | None) -> State:
    known = state.copy()
    known.piles = _backs(state.piles)
    for owner in SEATS:
        if owner == seat:
            known.decks[owner].sort()
            continue
        seen = state.seen_under[owner]
        known.decks[owner] = [HIDDEN] * len(state.decks[owner])
        known.unders[owner] = seen + [HIDDEN] * (len(state.unders[owner]) - len(seen))
        known.hands[owner] = _backs(state.hands[owner])
        if state.sites[owner] != NOBODY:
            known.sites[owner] = HIDDEN
        if seat is None:  # Only the two seats see a building that is carried off.
            known.known[owner] = [card for card in state.known[owner] if state.box.kinds[card] != BUILDING]
    for at, unit in enumerate(state.units):
        if not (unit.seat == seat or unit.face_up or (unit.spied and seat is not None)):
            known.units[at] = _face_down(unit)
    if state.drawn != NOBODY and recruiting(state).seat != seat:
        known.drawn = HIDDEN
    if state.drafter != seat:
        known.clear_draft()
    return known


def _backs(zones: list[list[int]]) -> list[list[int]]:
    units, buildings, advisors = zones
    return [[HIDDEN] * len(units), [HIDDEN] * len(buildings), [HIDDEN] * len(advisors)]


@lru_cache(maxsize=64)
def _face_down(unit: Unit) -> Unit:
    return unit._replace(card=HIDDEN)


def out_of_sight(state: State, seat: int) -> Iterator[int]:
    """A seat's cards that are not face up."""
    units = (unit.card for unit in state.units if unit.seat == seat and not unit.face_up)
    site = [state.sites[seat]] * (state.sites[seat] != NOBODY)
    return chain(state.decks[seat], state.unders[seat], *state.hands[seat], units, site)


def all_cards(state: State) -> Iterator[int]:
    face_up = (unit.card for unit in state.units if unit.face_up)
    drawn = [state.drawn] * (state.drawn != NOBODY)
    held = (out_of_sight(state, seat) for seat in SEATS)
    return chain(*state.piles, *state.tableau, state.lost, *state.built, face_up, drawn, *held)


def remembered(state: State, seat: int) -> Counter[int]:
    """In a view: the cards that are known to be in that seat's HIDDEN places."""
    return Counter(state.known[seat]) - Counter(out_of_sight(state, seat))


def never_seen(state: State) -> Counter[int]:
    """In a view: the cards that are in a pile, or that a seat has drawn from one and kept."""
    return Counter(state.box.everything) - Counter(all_cards(state)) - remembered(state, 0) - remembered(state, 1)


def fill(state: State, chance: Chance) -> None:
    def by_kind(cards: Counter[int]) -> list[list[int]]:
        return [[card for card in sorted(cards.elements()) if state.box.kinds[card] == kind] for kind in KINDS]

    state.piles, owned = by_kind(never_seen(state)), [by_kind(remembered(state, seat)) for seat in SEATS]
    for pile in state.piles:
        chance.shuffle(pile)
    for seat in SEATS:
        units = [unit for unit in state.units if unit.seat == seat]
        on_table, site = [unit.card for unit in units], [state.sites[seat]]
        elsewhere = {UNIT: [state.decks[seat], state.unders[seat], on_table], BUILDING: [site]}
        for kind in KINDS:
            zones = [state.hands[seat][kind], *elsewhere.get(kind, ())]
            cards = owned[seat][kind]
            cards += [state.piles[kind].pop() for _ in range(sum(zone.count(HIDDEN) for zone in zones) - len(cards))]
            chance.shuffle(cards)
            for zone in zones:
                zone[:] = dealt(zone, cards)
            state.hands[seat][kind].sort()
        for unit, card in zip(units, on_table, strict=True):
            state.update(unit._replace(card=card))
        state.sites[seat] = site[0]
        state.unders[seat].sort()
        chance.shuffle(state.decks[seat])
    if state.drawn == HIDDEN:
        state.drawn = state.piles[recruiting(state).kind].pop()
