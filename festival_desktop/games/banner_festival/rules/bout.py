"""One bout: the gate moves, everyone plays a card face down, the cards are ranked, and each seat acts."""

from bisect import insort
from collections.abc import Sequence
from functools import cache

from festival_desktop.engine.events import Weight
from festival_desktop.engine.messages import Message, Who, say, say_count
from festival_desktop.engine.steps import NOBODY, Automatic, Context, Decision, Move
from festival_desktop.games.banner_festival.pack import TRACK
from festival_desktop.games.banner_festival.rules.actions import Rank, act
from festival_desktop.games.banner_festival.rules.box import CARD_MOVES, GATE_MOVES, PLACES, MoveGate, PlayCard, dock_of
from festival_desktop.games.banner_festival.rules.feast import Feast
from festival_desktop.games.banner_festival.rules.state import State, ranking
from festival_desktop.games.banner_festival.rules.wording import CARD_NAMES, SUIT_NAMES

_GATE_NOTATIONS = frozenset(move.notation for move in GATE_MOVES)
_CARDS = {move.notation: move.card for move in CARD_MOVES}


class BeginBout(Automatic[State], tag="begin-bout"):
    def run(self, state: State, context: Context) -> None:
        state.bout += 1
        if context.telling:
            told = say("Round {round}, bout {bout}", round=state.round, bout=state.bout)
            context.tell("bout-began", None, told, Weight.HEADING)
        if context.telling and state.bout == 1:
            told = say_count("Everyone was dealt {n} card.", "Everyone was dealt {n} cards.", len(state.hands[0]))
            context.tell("dealt", None, told)
        state.push(DealDummies(), ChooseCards(), Reveal(), EndBout())
        if state.lead != NOBODY:
            state.push(ChooseGate())
        elif (state.round, state.bout) != (1, 1):
            state.push(DriftGate())


class ChooseGate(Decision[State], tag="choose-gate"):
    """It is private because the lead chooses with an eye on their hand."""

    def seats(self, state: State) -> tuple[int, ...]:
        return (state.lead,)

    def options(self, state: State, seat: int) -> Sequence[Move]:
        return [GATE_MOVES[(state.gate + spaces) % TRACK] for spaces in range(1, state.box.basics.gate_reach + 1)]

    def resolve(self, state: State, seat: int, move: MoveGate, context: Context) -> None:
        state.gate += (move.space - state.gate) % TRACK
        if context.telling:
            suit = SUIT_NAMES[state.quadrant]
            context.tell(
                "gate-moved",
                seat,
                say(
                    "{who} moved the gate to space {space}, in {suit}.", who=Who(seat), space=move.space + 1, suit=suit
                ),
            )

    def refusal(self, state: State, seat: int, notation: str) -> Message:
        if notation in _CARDS:
            return say("Move the gate first. Cards are played after that.")
        if notation in _GATE_NOTATIONS:
            return say("The gate must move 1 to {reach} spaces clockwise.", reach=state.box.basics.gate_reach)
        return Decision.refusal(self, state, seat, notation)


class DriftGate(Automatic[State], tag="drift-gate"):
    """A dummy was lowest, so nobody chooses."""

    def run(self, state: State, context: Context) -> None:
        spaces = state.box.basics.gate_drift
        state.gate += spaces
        told = say_count(
            "Nobody leads, so the gate drifted {n} space, into {suit}.",
            "Nobody leads, so the gate drifted {n} spaces, into {suit}.",
            spaces,
            suit=SUIT_NAMES[state.quadrant],
        )
        context.tell("gate-drifted", None, told)


class DealDummies(Automatic[State], tag="deal-dummies"):
    def run(self, state: State, context: Context) -> None:
        for dummy in range(state.players, len(state.played)):
            card = state.played[dummy] = state.deck.pop()
            if dummy in state.open_dummies:
                context.reveal()
                told = say("The open dummy card is {card}.", card=CARD_NAMES[card])
                context.tell("dummy-shown", None, told, Weight.MINOR)


@cache
def _put_down(seat: int, card: int) -> tuple[Message, Message]:
    who = Who(seat)
    return say("{who} put a card down.", who=who), say("{who} put {card} face down.", who=who, card=CARD_NAMES[card])


class ChooseCards(Decision[State], tag="choose-cards"):
    concealed = True

    def seats(self, state: State) -> tuple[int, ...]:
        played = state.played
        return tuple([seat for seat in range(state.players) if played[seat] == NOBODY])

    def options(self, state: State, seat: int) -> Sequence[Move]:
        return [CARD_MOVES[card] for card in state.hands[seat]]

    def resolve(self, state: State, seat: int, move: PlayCard, context: Context) -> None:
        state.hands[seat].remove(move.card)
        state.played[seat] = move.card
        state.agenda.append(self)
        if context.telling:
            public, private = _put_down(seat, move.card)
            context.tell("card-played", seat, public, Weight.MINOR, private)

    def refusal(self, state: State, seat: int, notation: str) -> Message:
        if notation in _CARDS:
            return say("You do not hold {card}.", card=CARD_NAMES[_CARDS[notation]])
        if notation in _GATE_NOTATIONS:
            return say("The gate stays where it is for this bout. Play a card.")
        return Decision.refusal(self, state, seat, notation)


@cache
def _ranks(cards: int) -> tuple[int, ...]:
    return tuple(int(Rank.at(position, cards)) for position in range(cards))


class Reveal(Automatic[State], tag="reveal"):
    def run(self, state: State, context: Context) -> None:
        state.face_up = True
        context.reveal()
        order = ranking(state.played, state.quadrant)
        if context.telling:
            cards = tuple([CARD_NAMES[state.played[position]] for position in order])
            context.tell("ranked", None, say("From high to low: {cards}.", cards=cards), Weight.MAJOR)
        state.lead = order[-1] if order[-1] < state.players else NOBODY
        ranks = _ranks(len(order))
        state.push(*[Act(seat, ranks[at]) for at, seat in enumerate(order) if seat < state.players])


class Act(Automatic[State], tag="act"):
    """Seats act one by one only so that each can be watched: no action depends on another in the same bout."""

    seat: int
    rank: int

    def run(self, state: State, context: Context) -> None:
        gained = act(state, self.seat, state.played[self.seat], self.rank)
        if not context.telling:
            return
        who, gains = Who(self.seat), tuple(gained) or say("nothing")
        if self.rank == Rank.HIGHEST:
            kind, told = "highest", say("{who} was highest: {gains}.", who=who, gains=gains)
        elif self.rank == Rank.MIDDLE:
            kind, told = "middle", say("{who} was in the middle: {gains}.", who=who, gains=gains)
        else:
            kind, told = "lowest", say("{who} was lowest: {gains}.", who=who, gains=gains)
        context.tell(kind, self.seat, told)


class EndBout(Automatic[State], tag="end-bout"):
    def run(self, state: State, context: Context) -> None:
        for place in dock_of(state.quadrant):
            state.taken[place] = state.taken[place] or any(state.banners[place::PLACES])
        for position, card in enumerate(state.played):
            if position >= state.players or card not in state.kept[position]:
                insort(state.discards, card)
        state.last_bout, state.last_quadrant = state.played, state.quadrant
        state.played, state.face_up = [NOBODY] * len(state.played), False
        if state.hands[0]:
            state.push(TallyScores(), BeginBout())
        if not state.pool:
            state.push(Feast(final=False))


class TallyScores(Automatic[State], tag="tally"):
    def run(self, state: State, context: Context) -> None:
        if context.telling:
            context.tally(state.round, [state.profit(seat) for seat in range(state.players)])
