"""Finale cards: the draft after each Festival, and what they pay at the end."""

from bisect import insort
from collections.abc import Sequence

from festival_desktop.engine.messages import Message, Who, say
from festival_desktop.engine.steps import Automatic, Context, Decision, Move
from festival_desktop.games.festival.cards import FAMILIES, GOVERNOR, PRINCIPALS, Kinds
from festival_desktop.games.festival.pack import Bonus, Finale, Grandeur, Part, Prestige, Prize, Symmetry, parts_of
from festival_desktop.games.festival.rules import wording
from festival_desktop.games.festival.rules.state import State


class TakeFinale(Move):
    card: int


def finale_move(state: State, card: int) -> TakeFinale:
    """A pack may have two entries with the same name; the later ones are numbered."""
    names = [
        f"{entry.card} {entry.of}" if isinstance(entry, Grandeur | Symmetry) else entry.card
        for entry in state.box.finale[: card + 1]
    ]
    repeat = names.count(names[-1])
    return TakeFinale(f"take {names[-1]}" + (f" {repeat}" if repeat > 1 else ""), card)


def worth(state: State, seat: int, card: Finale) -> int:
    """What a Finale card would pay that seat if the game ended now."""
    return sum([_pays(state, seat, part) for part in parts_of(card)])


def counted_by(kinds: Kinds, part: Grandeur) -> tuple[int, ...]:
    return (kinds.exotic,) if part.of == "exotic" else kinds.in_family[part.of]


def _pays(state: State, seat: int, part: Part) -> int:
    match part:
        case Grandeur():
            times = sum(state.real_cards(seat, kind) for kind in counted_by(state.box.kinds, part))
        case Prestige():
            times = sum(state.has(seat, power) for power in (GOVERNOR, *PRINCIPALS))
        case Symmetry(of=of):
            times = (
                state.supersets(seat)
                if of == "superset"
                else sum(group.category in FAMILIES[of] for group in state.groups_of(seat))
            )
        case Prize() | Bonus():
            times = 1
    return times * part.points


def finale_worth(state: State, seat: int) -> int:
    return sum([_pays(state, seat, part) for part in state.finale_parts(seat)])


class OfferFinales(Automatic[State], tag="offer-finales"):
    def run(self, state: State, context: Context) -> None:
        state.offer = sorted(state.finale_deck.pop() for _ in state.stages[: len(state.finale_deck)])
        if state.offer:
            context.reveal()
            context.tell("finales-offered", None, say("The seats on the stages now pick Finale cards."))
            state.push(*map(PickFinale, state.stages))


class PickFinale(Decision[State], tag="pick-finale"):
    private = False
    seat: int

    def seats(self, state: State) -> tuple[int, ...]:
        return (self.seat,) if state.offer else ()

    def options(self, state: State, seat: int) -> Sequence[Move]:
        return [finale_move(state, card) for card in dict.fromkeys(state.offer)]

    def resolve(self, state: State, seat: int, move: TakeFinale, context: Context) -> None:
        state.offer.remove(move.card)
        insort(state.finales[seat], move.card)
        if context.telling:
            told = say("{who} took {card}.", who=Who(seat), card=wording.finale_in_brief(state.box.finale[move.card]))
            context.tell("finale-taken", seat, told)

    def refusal(self, state: State, seat: int, notation: str) -> Message:
        return say("Pick one of the Finale cards on offer.")


class PayFinale(Automatic[State], tag="pay-finale"):
    seat: int
    card: int

    def run(self, state: State, context: Context) -> None:
        card = state.box.finale[self.card]
        points = worth(state, self.seat, card)
        state.finale_points[self.seat] += points
        if context.telling:
            context.tell(
                "finale-scored",
                self.seat,
                say(
                    "{who} scored {points} for {card}.",
                    who=Who(self.seat),
                    points=points,
                    card=wording.finale_in_brief(card),
                ),
            )
