"""The Tactical phase: each die plays a unit face down, or recruits a card."""

from collections.abc import Sequence
from itertools import count

from festival_desktop.engine.events import Weight
from festival_desktop.engine.messages import Message, Who, say
from festival_desktop.engine.steps import NOBODY, Automatic, Context, Move
from festival_desktop.games.bones_and_banners.rules import army, moves, wording
from festival_desktop.games.bones_and_banners.rules.aiming import aimed, aims
from festival_desktop.games.bones_and_banners.rules.moves import Aim, CardMove, Numbered
from festival_desktop.games.bones_and_banners.rules.state import State, Unit
from festival_desktop.games.bones_and_banners.rules.steps.asking import Ask
from festival_desktop.games.bones_and_banners.terms import ATTACK, KINDS, TACTICAL, UNIT


def next_die(state: State) -> tuple[int, int] | None:
    """Who acts, and with which symbol: the earliest, and whoever has more of it, or in a tie the initiative."""
    faces, holders = state.faces, state.holders
    ready = [(faces[die], holders[die]) for die, used in enumerate(state.used) if not used]
    if not ready:
        return None
    symbol, first = min(ready)[0], state.initiative
    return first if ready.count((symbol, first)) >= ready.count((symbol, 1 - first)) else 1 - first, symbol


def unit_to_play(state: State, seat: int, card: int, dice: int) -> Unit:
    """As it would be with the seat's next die, before it is aimed."""
    taken = {unit.number for unit in state.units}
    return Unit(next(n for n in count(1) if n not in taken), seat, card, state.ready_dice(seat)[0], dice, ATTACK)


class BeginTactics(Automatic[State], tag="begin-tactics"):
    def run(self, state: State, context: Context) -> None:
        state.phase = TACTICAL
        state.push(Activate())


class Activate(Ask, tag="activate"):
    def seats(self, state: State) -> tuple[int, ...]:
        if state.drafter != NOBODY:
            return (state.drafter,)
        turn = next_die(state)
        return turn[:1] if turn else ()

    def own_options(self, state: State, seat: int) -> list[Move]:
        if state.picked:
            dice = state.ready_dice(seat)
            return [*aims(state), *[moves.BOLSTER] * (dice.count(dice[0]) > 1 and not state.bolstering)]
        found: list[Move] = [state.box.chooses[card] for card in dict.fromkeys(state.hands[seat][UNIT])]
        for kind in KINDS:
            if state.piles[kind]:
                found.append(moves.RECRUIT[kind])
            else:
                found += [state.box.takes[card] for card in dict.fromkeys(state.tableau[kind])]
        return found or [moves.PASS]

    def is_countable(self, state: State, seat: int) -> bool:
        return Ask.is_countable(self, state, seat) and not state.hands[seat][UNIT]

    def own_draft(self, state: State) -> Sequence[Move]:
        return [*(state.box.chooses[card] for card in state.picked), *[moves.BOLSTER] * state.bolstering]

    def answer(self, state: State, seat: int, move: Move, context: Context) -> None:
        symbol, dice = state.ready_dice(seat)[0], 1 + state.bolstering
        state.push(self)
        if isinstance(move, Aim):
            unit = aimed(state, unit_to_play(state, seat, state.picked[0], dice), move)
            state.hands[seat][UNIT].remove(unit.card)
            state.units.append(unit)
        elif isinstance(move, Numbered):
            state.drawn = state.piles[move.number].pop()
            context.reveal()
            state.push(KeepOrSwap(seat, move.number))
        elif isinstance(move, CardMove):
            state.tableau[state.box.kinds[move.card]].remove(move.card)
            army.take_in_hand(state, seat, move.card, seen=True)
        for die in state.dice(seat, symbol)[:dice]:
            state.used[die] = True
        if context.telling:
            self._tell(state, seat, move, wording.dice(symbol, dice), context)

    @staticmethod
    def _tell(state: State, seat: int, move: Move, spent: Message, context: Context) -> None:
        who = Who(seat)
        if isinstance(move, Aim):
            told = say(
                "{who} plays {unit} face down with {dice}, aimed at {target}.",
                who=who,
                unit=wording.named(state, state.units[-1]),
                dice=spent,
                target=wording.target(state, state.units[-1]),
            )
            context.tell("unit-played", seat, told)
        elif isinstance(move, Numbered):
            public = say(
                "{who} spends {dice} to draw {kind}.", who=who, dice=spent, kind=wording.ONE_OF_KIND[move.number]
            )
            private = say(
                "{who} spends {dice}, and draws {card}.", who=who, dice=spent, card=state.box.names[state.drawn]
            )
            context.tell("recruited", seat, public, Weight.MINOR, private)
        elif isinstance(move, CardMove):
            name = state.box.names[move.card]
            context.tell("recruited", seat, say("{who} spends {dice} to take {card}.", who=who, dice=spent, card=name))
        else:
            context.tell("die-passed", seat, say("{who} has no use for {dice}, and passes it.", who=who, dice=spent))

    def why_not(self, state: State, seat: int, verb: str, noun: str) -> Message:
        if verb == "build":
            return say("Buildings wait for the Building phase, once every die has been used.")
        if state.picked:
            if verb == "bolster":
                return say("Bolstering takes a second unused die with the same symbol.")
            return say(
                "Aim {card} at a target, or pick it again to put it back.", card=state.box.names[state.picked[0]]
            )
        if verb == "take":
            return say("Draw from its pile first. You may then swap what you drew for this card.")
        if verb == "recruit":
            return say("That pile is empty. A die may take one of its face-up cards instead, if any is left.")
        if verb == "pass":
            return say("A die is passed only when it has no possible use.")
        return say("Choose a unit from your hand first, and then its target. Or draw from a pile.")


class KeepOrSwap(Ask, tag="keep-or-swap"):
    interruptible = False
    seat: int
    kind: int

    def seats(self, state: State) -> tuple[int, ...]:
        return (self.seat,)

    def own_options(self, state: State, seat: int) -> list[Move]:
        return [moves.KEEP, *[state.box.swaps[card] for card in dict.fromkeys(state.tableau[self.kind])]]

    def answer(self, state: State, seat: int, move: Move, context: Context) -> None:
        drawn, state.drawn, names = state.drawn, NOBODY, state.box.names
        if isinstance(move, CardMove):
            row = state.tableau[self.kind]
            row[row.index(move.card)] = drawn
            army.take_in_hand(state, seat, move.card, seen=True)
            context.reveal()
            if context.telling:
                told = say(
                    "{who} drew {drawn}, and swaps it for {card}.",
                    who=Who(seat),
                    drawn=names[drawn],
                    card=names[move.card],
                )
                context.tell("swapped", seat, told)
        else:
            army.take_in_hand(state, seat, drawn, seen=False)
            if context.telling:
                told = say("{who} drew {kind}, and keeps it.", who=Who(seat), kind=wording.ONE_OF_KIND[self.kind])
                context.tell("kept", seat, told)

    def why_not(self, state: State, seat: int, verb: str, noun: str) -> Message:
        return say(
            "You drew {kind}. Keep it, or swap it for a face-up card of the same kind.",
            kind=wording.ONE_OF_KIND[self.kind],
        )
