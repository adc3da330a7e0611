"""What must hold in every state. Saves are checked against it, and so is every step of the conformance suite."""

from collections import Counter
from itertools import chain

from festival_desktop.engine.language import tr
from festival_desktop.engine.steps import NOBODY
from festival_desktop.games.bones_and_banners.rules.secrets import all_cards, out_of_sight
from festival_desktop.games.bones_and_banners.rules.state import State, Unit
from festival_desktop.games.bones_and_banners.rules.steps.parts import ChoosePart
from festival_desktop.games.bones_and_banners.rules.steps.tactical import KeepOrSwap
from festival_desktop.games.bones_and_banners.terms import AIMS, BUILDING, KINDS, PHASES, SEATS, SYMBOLS, UNIT


def faults(state: State) -> list[str]:
    if not _has_its_shape(state):
        return [tr("its lists do not fit the number of seats")]
    if sorted(all_cards(state)) != state.box.everything:
        return [tr("a card is missing or doubled")]
    if not _cards_are_in_place(state):
        return [tr("a card is somewhere that it cannot be")]
    return [] if _is_in_range(state) and _units_make_sense(state) else [tr("a number is out of range")]


def _has_its_shape(state: State) -> bool:
    per_seat = (
        *(state.cubes, state.attack_cubes, state.cubes_before, state.decks, state.unders, state.hands),
        *(state.known, state.seen_under, state.sites, state.built, state.resting),
    )
    return (
        all(len(values) == len(SEATS) for values in per_seat)
        and all(len(values) == len(KINDS) for values in (state.piles, state.tableau, *state.hands))
        and len(state.faces) == len(state.holders) == len(state.used) in (0, 2 * state.box.basics.dice_each)
    )


def _cards_are_in_place(state: State) -> bool:
    kinds = state.box.kinds
    zones = [(kind, rows[kind]) for rows in (state.piles, state.tableau, *state.hands) for kind in KINDS]
    zones += [(UNIT, cards) for cards in (*state.decks, *state.unders, [unit.card for unit in state.units])]
    zones += [(BUILDING, cards) for cards in (*state.built, [card for card in state.sites if card != NOBODY])]
    recruiting = [step.kind for step in state.agenda if isinstance(step, KeepOrSwap)]
    return (
        all(kinds[card] == kind for kind, cards in zones for card in cards)
        and recruiting == ([] if state.drawn == NOBODY else [kinds[state.drawn]])
        and all(len(row) <= size for row, size in zip(state.tableau, state.box.tableau, strict=True))
        and all(
            Counter(state.seen_under[seat]) <= Counter(state.known[seat]) <= Counter(out_of_sight(state, seat))
            and Counter(state.seen_under[seat]) <= Counter(state.unders[seat])
            for seat in SEATS
        )
    )


def _is_in_range(state: State) -> bool:
    maybe_seats = chain(state.holders, (state.contested, state.drafter))
    return (
        all(0 <= count < 10**5 for count in (state.round, state.idle_rounds))
        and all(0 <= count <= state.box.basics.cubes_to_win + 1 for count in (*state.cubes, *state.cubes_before))
        and all(0 <= won <= count for won, count in zip(state.attack_cubes, state.cubes, strict=True))
        and state.phase in PHASES
        and state.initiative in SEATS
        and all(seat in (NOBODY, *SEATS) for seat in maybe_seats)
        and all(state.holders.count(seat) <= state.box.basics.dice_each for seat in SEATS)
        and all(face in range(len(SYMBOLS)) for face in state.faces)
        and state.invoked in (NOBODY, *state.box.deeds)
        and all(
            step.seat in SEATS and step.part in range(len(state.box.deeds.get(step.card, ())))
            for step in state.agenda
            if isinstance(step, ChoosePart)
        )
        and Counter(state.picked) <= Counter(() if state.drafter == NOBODY else state.hands[state.drafter][UNIT])
    )


def _units_make_sense(state: State) -> bool:
    targets = {unit.number: unit.target for unit in state.units}

    def chain_ends(unit: Unit) -> bool:
        number = unit.target
        for _ in state.units:
            number = targets.get(number, number)
        return number == NOBODY

    return len(targets) == len(state.units) and all(
        0 < unit.number < 1000
        and unit.seat in SEATS
        and unit.symbol in range(len(SYMBOLS))
        and unit.dice in range(3)
        and unit.aim in AIMS
        and 0 <= unit.extra < 10**5
        and chain_ends(unit)
        for unit in state.units
    )
