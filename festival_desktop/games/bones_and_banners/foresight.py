"""Bones & Banners for the search. A stage is a round."""

from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import get_args

from festival_desktop.engine.foresight import Foresight
from festival_desktop.engine.messages import Message, say
from festival_desktop.games.bones_and_banners.pack import Benefit, Deed
from festival_desktop.games.bones_and_banners.secrets import out_of_sight
from festival_desktop.games.bones_and_banners.state import State
from festival_desktop.games.bones_and_banners.strength import banners
from festival_desktop.games.bones_and_banners.terms import ADVISOR, BUILDING, UNIT
from festival_desktop.games.bones_and_banners.worth import worth

_DEEDS, _BENEFITS = get_args(Deed), get_args(Benefit)


def _owned(state: State, seat: int, kind: int) -> int:
    cards = (
        *out_of_sight(state, seat),
        *state.built[seat],
        *(u.card for u in state.units if u.seat == seat and u.face_up),
    )
    return sum(state.box.kinds[card] == kind for card in cards)


class BonesForesight(Foresight[State]):
    def stage(self, state: State) -> int:
        return state.round

    def remaining(self, state: State) -> float:
        return 1 - max(state.cubes) / max(1, state.box.basics.cubes_to_win - 1)

    def features(self, state: State, seat: int) -> Sequence[float]:
        box, (units, buildings, advisors) = state.box, state.hands[seat]
        held, built = ([box.effects[card].does for card in cards] for cards in (advisors, state.built[seat]))
        return (
            len(units),
            min(4, len(units)),
            sum(worth(state, card) for card in units),
            len({symbol for card in units for symbol in box.faces[card].symbols}),
            fmean([worth(state, card) for card in state.decks[seat] or state.unders[seat]] or [0]),
            min(1, len(buildings)),
            sum(banners(state, unit) for unit in state.units if unit.seat == seat),
            state.initiative == seat,
            *map(held.count, _DEEDS),
            *map(built.count, (*_DEEDS, *_BENEFITS)),
        )

    def outcomes(self, before: State, after: State, seat: int) -> Iterator[Message]:
        rival = 1 - seat
        stormed = after.attack_cubes[seat] > before.attack_cubes[seat]
        held = after.cubes[seat] - before.cubes[seat] > stormed
        if stormed and held:
            yield say("wins both cubes this round")
        if stormed:
            yield say("wins the cube at the rival’s village")
        if held:
            yield say("wins the cube at your village")
        if _owned(after, rival, UNIT) < _owned(before, rival, UNIT):
            yield say("costs the rival a unit")
        if len(after.built[seat]) > len(before.built[seat]):
            yield say("gets a building finished")
        gains = {
            UNIT: say("adds a unit to your army"),
            BUILDING: say("gains a building"),
            ADVISOR: say("leaves you one more advisor"),
        }
        yield from (told for kind, told in gains.items() if _owned(after, seat, kind) > _owned(before, seat, kind))


FORESIGHT = BonesForesight()
