"""What must hold in every state. Saves are checked against it, and so is every step of the conformance suite."""

from itertools import chain

from festival_desktop.engine.language import tr
from festival_desktop.engine.steps import NOBODY
from festival_desktop.games.festival.rules.box import FESTIVAL, PREPARATION
from festival_desktop.games.festival.rules.locations import palace_seats
from festival_desktop.games.festival.rules.road import PALACE, PLACES
from festival_desktop.games.festival.rules.secrets import displayed, held_powers
from festival_desktop.games.festival.rules.state import State


def faults(state: State) -> list[str]:
    if not _has_its_shape(state):
        return [tr("its lists do not fit the number of seats")]
    if not _is_in_range(state):
        return [tr("a number is out of range")]
    box = state.box
    decks = (
        (box.ensemble, chain(state.deck, state.discards, state.slain, displayed(state), *state.hands)),
        (box.festival_deck, chain(state.festival_deck, state.turned)),
        (box.palace_deck, chain(state.palace_deck, state.palace_discards, held_powers(state))),
        (box.finale_deck, chain(state.finale_deck, state.offer, *state.finales)),
    )
    return [tr("a card is missing or doubled") for whole, found in decks if list(whole) != sorted(found)]


def _has_its_shape(state: State) -> bool:
    per_seat = (
        state.places,
        state.hands,
        state.powers,
        state.finales,
        state.card_points,
        state.set_points,
        state.finale_points,
    )
    return (
        all(len(values) == state.players for values in per_seat)
        and len(state.loose) == len(state.stand_ins) == state.players * len(state.box.kinds.names)
        and len(state.discards) == len(state.discarders)
    )


def _is_in_range(state: State) -> bool:
    seats, kinds = range(state.players), state.box.kinds
    counts = chain(
        [state.round],
        state.loose,
        state.stand_ins,
        state.powers,
        state.card_points,
        state.set_points,
        state.finale_points,
    )
    return (
        all(0 <= count < 10**5 for count in counts)
        and all(seat in seats for seat in (state.marker, *state.stages, *state.palace_visitors))
        and state.robbing in (NOBODY, *state.stages)
        and state.today in (NOBODY, PREPARATION, FESTIVAL)
        and len(state.stages) < state.players
        and all(place in range(len(PLACES)) for place in state.places)
        and state.places.count(PALACE) <= palace_seats(state)
        and all(
            len(hand) <= 12 and all(0 <= card < kinds.dragon for card in hand)
            for hand in (*state.hands, state.selected)
        )
        and all(0 <= kind < kinds.exotic for kind in state.pinned)
        and all(
            group.seat in seats
            and group.category in range(len(kinds.members))
            and any(map(group.has_real, kinds.members[group.category]))
            for group in state.groups
        )
    )
