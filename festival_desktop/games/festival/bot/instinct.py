"""What each choice is worth, by a small neural network that has learnt from play what a troupe will go on to score.

A choice is followed only as far as the next card that is drawn, so weighing it takes no luck and no playout.
The inputs speak of whole sets and never of one kind, so they fit a pack whose sets have other sizes.
"""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from math import inf
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from festival_desktop.engine.chance import Chance
from festival_desktop.engine.steps import Context, Move
from festival_desktop.engine.strategy import Choices, Parts
from festival_desktop.engine.view import View
from festival_desktop.games.festival.bot.knowledge import (
    FINALE_CARD,
    everything,
    in_prospect,
    points_now,
    promise,
    ripe_cards,
)
from festival_desktop.games.festival.cards import FAMILIES, POWERS, PRINCIPALS
from festival_desktop.games.festival.pack import Grandeur, Prestige, Symmetry
from festival_desktop.games.festival.rules.box import FESTIVAL
from festival_desktop.games.festival.rules.drawing import Discard
from festival_desktop.games.festival.rules.finale import PickFinale, finale_worth
from festival_desktop.games.festival.rules.locations import Go, Travel, cards_drawn_at, reach
from festival_desktop.games.festival.rules.performing import PERFORM, DrawCards, Perform, select_moves
from festival_desktop.games.festival.rules.road import BETWEEN, CITY, PALACE, PLACES
from festival_desktop.games.festival.rules.rounds import is_last_festival, turn_order
from festival_desktop.games.festival.rules.sets import Prices
from festival_desktop.games.festival.rules.state import State
from festival_desktop.resources import ASSETS

Array: TypeAlias = NDArray[np.float64]
NETWORK = ASSETS / "judges" / "festival-network.json"
UNIT = 10
"""The points that the network counts as 1."""
_PRIZED = (*FAMILIES, "exotic", "superset")


class Stop(NamedTuple):
    """Where a choice leads, with these cards still to be drawn."""

    parts: Parts
    state: State
    draws: int = 0
    draws_power: bool = False


@dataclass(slots=True)
class Network:
    """Weights and biases take turns."""

    layers: list[Array]

    @staticmethod
    @cache
    def trained() -> "Network":
        return Network(list(map(np.array, json.loads(NETWORK.read_text("utf-8")))))

    def activations(self, inputs: Array) -> list[Array]:
        found = [inputs]
        for at in range(0, len(self.layers), 2):
            sums = found[-1] @ self.layers[at] + self.layers[at + 1]
            found.append(sums if at + 2 == len(self.layers) else np.maximum(sums, 0))
        return found


def choices(view: View[State]) -> Choices:
    """Each has one trait: the final score that it should lead to."""
    assert view.seat is not None
    if not (found := list(stops(view))):
        return {}
    ahead = Network.trained().activations(np.array([inputs(stop, view.seat) for stop in found], float))[-1]
    best: dict[Parts, float] = {}
    for stop, (more,) in zip(found, ahead.tolist(), strict=True):
        worth = banked(stop.state, view.seat) + UNIT * more + _denied(stop.state, view.seat)
        best[stop.parts] = max(best.get(stop.parts, -inf), round(worth, 3))
    return {parts: {"score": score} for parts, score in best.items()}


def banked(state: State, seat: int) -> int:
    return state.card_points[seat] + state.set_points[seat] + finale_worth(state, seat)


def _denied(state: State, seat: int) -> float:
    """The network counts only the seat's own points. But on a stage, it may keep a rival from a Finale card."""
    order = turn_order(state)
    coming = sum(BETWEEN in reach(state, other) for other in order[order.index(seat) + 1 :])
    return FINALE_CARD / (state.players - 1) * (seat in state.stages and len(state.stages) + coming >= state.players)


def stops(view: View[State]) -> Iterator[Stop]:
    """A journey to the City or a stage has one for each thing that could be done there. A theft has none."""
    state, seat, decision = view.state, view.seat, view.decision
    assert seat is not None
    if isinstance(decision, Perform):
        yield from _performances(state, seat)
    for move in view.legal_moves if isinstance(decision, Travel | Discard | PickFinale) else ():
        after, parts = _after(state, decision, seat, move), (move.notation,)  # type: ignore[arg-type]
        if not isinstance(move, Go) or move.declines:
            yield Stop(parts, after)
        elif move.place in (CITY, BETWEEN):
            yield from (stop._replace(parts=parts) for stop in _performances(after, seat))
        elif move.place == PALACE:
            yield Stop(parts, after, draws_power=bool(state.palace_deck))
        else:
            yield Stop(parts, after, cards_drawn_at(state, move.place))


def _after(state: State, decision: Travel | Perform | Discard | PickFinale, seat: int, move: Move) -> State:
    after = state.copy()
    decision.resolve(after, seat, move, Context(Chance(0), telling=False))  # type: ignore[arg-type]
    return after


def _performances(state: State, seat: int) -> Iterator[Stop]:
    for move in Perform(seat).options(state, seat):
        if isinstance(move, DrawCards):
            yield Stop((move.notation,), state, move.count)
    select = select_moves(state.box.kinds)
    for play in dict.fromkeys(_plays(state.box.prices, state.box.kinds.count(state.hands[seat]))):
        chosen = state.copy()
        chosen.selected = [kind for kind, count in enumerate(play) for _ in range(count)]
        parts = (*(select[kind].notation for kind in chosen.selected), PERFORM.notation)
        yield Stop(parts, _after(chosen, Perform(seat), seat, PERFORM))


def _plays(prices: Prices, hand: tuple[int, ...]) -> Iterator[tuple[int, ...]]:
    """Everything; what is ripe, with more or fewer cards kept; all but one family; and nothing."""
    yield everything(prices, hand)
    yield from (ripe_cards(prices, hand, most) for most in range(sum(hand)))
    for kept in prices.kinds.in_family.values():
        yield ripe_cards(prices, tuple(count * (kind not in kept) for kind, count in enumerate(hand)), 0)
    yield (0,) * len(hand)


def inputs(stop: Stop, seat: int) -> list[float]:
    """Each is about 1 at most. After a change, train the network again."""
    return [*_hand(stop, seat), *_display(stop.state, seat), *_road(stop.state, seat)]


def _hand(stop: Stop, seat: int) -> Sequence[float]:
    state, kinds, held = stop.state, stop.state.box.kinds, len(stop.state.hands[seat])
    hand, room = kinds.count(state.hands[seat]), state.hand_limit(seat) - held
    return (
        *(sum(hand[kind] > least for kind in members) / len(members) for members in kinds.members for least in (0, 1)),
        *(sum(hand[kind] for kind in members) / 3 for members in kinds.members),
        *(min(hand[kind] for kind in members) for members in kinds.members),
        *(count / 2 for count in hand[kinds.exotic :]),
        held / 5,
        room / 5,
        promise(state.box.prices, hand) / UNIT,
        points_now(state.box.prices, hand) / UNIT,
        sum(in_prospect(kinds, part, hand) for part in state.finale_parts(seat)) / 5,
        stop.draws / 2,
        max(0, stop.draws - room) / 2,
        stop.draws_power,
    )


def _display(state: State, seat: int) -> Sequence[float]:
    kinds, held, groups = state.box.kinds, state.finale_parts(seat), state.groups_of(seat)
    loose = state.loose[state.slot(seat, 0) : state.slot(seat + 1, 0)]
    return (
        *(
            sum(part.points for part in held if isinstance(part, kind) and part.of == of) / size
            for kind, size in ((Grandeur, 2), (Symmetry, 5))
            for of in _PRIZED
        ),
        sum(part.points for part in held if isinstance(part, Prestige)) / UNIT,
        *(sum(group.category in family for group in groups) / 2 for family in FAMILIES.values()),
        *(sum(loose[kind] for kind in kinds.in_family[family]) / 4 for family in FAMILIES),
        loose[kinds.exotic] / 2,
        state.supersets(seat),
        *(state.has(seat, power) for power in range(len(POWERS))),
    )


def _road(state: State, seat: int) -> Sequence[float]:
    basics, order, today = state.box.basics, turn_order(state), state.today == FESTIVAL
    rivals, left = [other for other in order if other != seat], basics.festivals - state.festivals
    quiet = max(today, basics.quiet_rounds - state.round)
    soon = (state.box.pack.festival_deck.festivals - state.festivals) / max(1, len(state.festival_deck))
    scores, near = [state.score(other) for other in rivals], BETWEEN in reach(state, seat)
    staged = seat in state.stages and not state.offer and not isinstance(state.agenda[-1], PickFinale)
    ready = [BETWEEN in reach(state, other) for other in rivals]
    return (
        *(state.places[seat] == place for place in range(len(PLACES))),
        *(left == count for count in range(4)),
        left / 4,
        today,
        is_last_festival(state),
        quiet / 2,
        soon,
        soon * (not quiet),
        near * soon * (not quiet),
        near,
        min(2, left / (4 * soon)) if soon else 0,
        staged,
        state.stages.index(seat) / 2 if staged else 0,
        order.index(seat) / len(rivals),
        seat == order[-1],
        all(ready),
        all(ready[: order.index(seat)]) and seat == order[-1],
        (seat - min(order, key=state.score)) % state.players / len(rivals),
        max(-2, min(2, (state.score(seat) - min(scores)) / UNIT)),
        any(state.places[other] == PALACE for other in rivals),
        seat in state.palace_visitors and not state.festivals,
        len(state.palace_deck) / 20,
        sum(state.has(other, power) for other in rivals for power in PRINCIPALS) / 2,
        state.players / 4,
    )
