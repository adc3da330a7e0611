"""A turn: travel to another place, and do what that place offers."""

from bisect import insort
from collections.abc import Sequence

from festival_desktop.engine.events import Weight
from festival_desktop.engine.messages import Message, Who, say
from festival_desktop.engine.steps import Automatic, Context, Decision, Move
from festival_desktop.games.festival.cards import CAPTAIN, CARAVAN, KNIGHT, PRINCIPALS
from festival_desktop.games.festival.rules.box import FESTIVAL
from festival_desktop.games.festival.rules.drawing import Draw
from festival_desktop.games.festival.rules.performing import Perform
from festival_desktop.games.festival.rules.road import BETWEEN, CITY, COUNTRY, PALACE, PLACES, VILLAGE, within_reach
from festival_desktop.games.festival.rules.state import State
from festival_desktop.games.festival.rules.stealing import Steal
from festival_desktop.games.festival.rules.wording import PLACE_NAMES, POWER_NAMES, power_text


class Go(Move):
    place: int
    declines: bool = False
    """The seat takes none of that place's cards."""


GO = tuple(Go(f"go {name}", place) for place, name in enumerate(PLACES))
PASS_THROUGH = {place: Go(f"{GO[place]} without drawing", place, True) for place in (PALACE, VILLAGE, COUNTRY)}
_NO_FESTIVAL, _STAGES_FULL = say("The stages open only during a Festival."), say("Every stage is taken.")
_PALACE_FULL = say("The Palace is full.")
_VISITED = say("Nobody may visit the Palace twice before the first Festival.")


def palace_seats(state: State) -> int:
    return 2 if state.players >= state.box.basics.second_palace_seat_from else 1


def reach(state: State, seat: int) -> tuple[int, ...]:
    return within_reach(state.places[seat], state.has(seat, CAPTAIN), state.has(seat, CARAVAN))


def why_closed(state: State, seat: int, place: int) -> Message | None:
    if place == BETWEEN:
        return (
            _NO_FESTIVAL
            if state.today != FESTIVAL
            else _STAGES_FULL
            if len(state.stages) >= state.players - 1
            else None
        )
    if place == PALACE:
        if seat in state.palace_visitors and not state.festivals:
            return _VISITED
        if state.places.count(PALACE) >= palace_seats(state):
            return _PALACE_FULL
    return None


def destinations(state: State, seat: int) -> list[int]:
    return [place for place in reach(state, seat) if not why_closed(state, seat, place)]


def cards_drawn_at(state: State, place: int) -> int:
    return state.box.basics.village_draw if place == VILLAGE else state.box.basics.country_draw


class Travel(Decision[State], tag="travel"):
    """It is private because a seat chooses with an eye on its hand."""

    seat: int

    def seats(self, state: State) -> tuple[int, ...]:
        return (self.seat,)

    def is_private(self, state: State, seat: int) -> bool:
        return bool(state.hands[seat])

    def options(self, state: State, seat: int) -> Sequence[Move]:
        places = destinations(state, seat)
        return [*(GO[place] for place in places), *(PASS_THROUGH[place] for place in places if place in PASS_THROUGH)]

    def usual(self, state: State, seat: int) -> Move | None:
        """With only one place to go, it is to draw there, unless the hand is full and Dragons could only shrink it."""
        place, *others = destinations(state, seat)
        has_room = len(state.hands[seat]) < state.hand_limit(seat)
        return GO[place] if not others and (has_room or state.has(seat, KNIGHT)) else None

    def resolve(self, state: State, seat: int, move: Go, context: Context) -> None:
        place = state.places[seat] = move.place
        if place == BETWEEN:
            state.stages.append(seat)
            told = say("{who} took stage {number}.", who=Who(seat), number=len(state.stages))
            context.tell("stage-taken", seat, told)
            state.push(*[Steal(seat, principal) for principal in PRINCIPALS if state.has(seat, principal)])
            if state.hands[seat]:
                state.push(Perform(seat))
            else:
                context.tell("nothing-performed", seat, say("{who} has no cards to perform.", who=Who(seat)))
            return
        if place == PALACE and seat not in state.palace_visitors:
            insort(state.palace_visitors, seat)
        if move.declines:
            told = say("{who} went to {place}, and drew nothing.", who=Who(seat), place=PLACE_NAMES[place])
            context.tell("travelled", seat, told)
            return
        if context.telling:
            told = say("{who} went to {place}.", who=Who(seat), place=PLACE_NAMES[place])
            context.tell("travelled", seat, told, Weight.MINOR)
        state.push(
            VisitPalace(seat)
            if place == PALACE
            else Perform(seat)
            if place == CITY
            else Draw(seat, cards_drawn_at(state, place))
        )

    def refusal(self, state: State, seat: int, notation: str) -> Message:
        place = next((move.place for move in (*GO, *PASS_THROUGH.values()) if move.notation == notation), None)
        if place is None:
            return say("Travel first: every turn starts with a move to another place.")
        if place == state.places[seat] != BETWEEN:
            return say("A turn cannot end where it began.")
        return why_closed(state, seat, place) or say("It is too far to {place}.", place=PLACE_NAMES[place])


class VisitPalace(Automatic[State], tag="visit-palace"):
    seat: int

    def run(self, state: State, context: Context) -> None:
        seat, who = self.seat, Who(self.seat)
        if not state.palace_deck:
            context.tell("palace-empty", seat, say("The Palace had no card left for {who}.", who=who))
            return
        context.reveal()
        power = state.palace_deck.pop()
        if state.has(seat, power):
            insort(state.palace_discards, power)
            context.tell(
                "power-repeated",
                seat,
                say("{who} drew a second {power}, and discarded it.", who=who, power=POWER_NAMES[power]),
            )
        else:
            state.powers[seat] |= 1 << power
            if context.telling:
                told = say(
                    "{who} gained the {power}: {text}.",
                    who=who,
                    power=POWER_NAMES[power],
                    text=power_text(state.box, power),
                )
                context.tell("power-gained", seat, told, Weight.MAJOR)
