"""Festival! for the search. A stage is a round."""

from collections.abc import Iterator, Sequence

from festival_desktop.engine.foresight import Foresight
from festival_desktop.engine.messages import Message, say
from festival_desktop.games.festival import wording
from festival_desktop.games.festival.box import FESTIVAL
from festival_desktop.games.festival.cards import MINSTREL, POWERS, counts_of
from festival_desktop.games.festival.finale import finale_worth
from festival_desktop.games.festival.knowledge import promise
from festival_desktop.games.festival.pack import Grandeur, Prestige, Symmetry
from festival_desktop.games.festival.road import BETWEEN, CITY, PLACES, VILLAGE
from festival_desktop.games.festival.rounds import turn_order
from festival_desktop.games.festival.state import State


class FestivalForesight(Foresight[State]):
    def stage(self, state: State) -> int:
        return state.round

    def remaining(self, state: State) -> float:
        return 1 - state.festivals / state.box.basics.festivals

    def features(self, state: State, seat: int) -> Sequence[float]:
        hand, place, today, order = state.hands[seat], state.places[seat], state.today == FESTIVAL, turn_order(state)
        held = [state.box.finale[card] for card in state.finales[seat]]
        near = [other for other in order if state.places[other] in (CITY, VILLAGE)]
        staged = today and seat in near[: state.players - 1]
        worth, in_town = promise(state.box.prices, counts_of(hand)), place in (CITY, VILLAGE, BETWEEN)
        return (
            len(hand),
            max(0, len(hand) - 5),
            worth,
            worth * in_town,
            hand.count(MINSTREL),
            finale_worth(state, seat),
            *(sum(isinstance(card, kind) for card in held) for kind in (Grandeur, Symmetry, Prestige)),
            state.card_points[seat],
            len(state.groups_of(seat)),
            *(place == each for each in range(len(PLACES))),
            today * (place == BETWEEN),
            staged,
            staged * worth,
            staged * (seat in near[:1]),
            order.index(seat) / state.players,
            *(state.has(seat, power) for power in range(len(POWERS))),
        )

    def outcomes(self, before: State, after: State, seat: int) -> Iterator[Message]:
        points = after.card_points[seat] + after.set_points[seat] - before.card_points[seat] - before.set_points[seat]
        drawn = len(after.hands[seat]) - len(before.hands[seat])
        if points:
            yield say("scores {points} at once", points=wording.points(points))
        if len(after.finales[seat]) > len(before.finales[seat]):
            yield say("wins you a Finale card")
        if (gain := finale_worth(after, seat) - finale_worth(before, seat)) > 0:
            yield say("raises what your Finale cards are worth by {points}", points=wording.points(gain))
        if after.powers[seat] != before.powers[seat]:
            yield say("gains a Palace card")
        if drawn > 0:
            yield say("adds {cards} to your hand", cards=wording.cards(drawn))
        if after.places[seat] in (CITY, VILLAGE) and after.agenda:
            yield say("leaves you one step from the stages")


FORESIGHT = FestivalForesight()
