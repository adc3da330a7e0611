"""Drawing Ensemble cards: the hand limit, Dragons and the Knight."""

from bisect import insort
from collections.abc import Sequence
from functools import cache

from festival_desktop.engine.events import Weight
from festival_desktop.engine.messages import Message, Who, say, say_count
from festival_desktop.engine.steps import NOBODY, Automatic, Context, Decision, Move
from festival_desktop.games.festival.cards import KNIGHT, Kinds
from festival_desktop.games.festival.rules import wording
from festival_desktop.games.festival.rules.state import State
from festival_desktop.games.festival.rules.wording import kind_name


class DiscardCard(Move):
    kind: int


@cache
def discard_moves(kinds: Kinds) -> tuple[DiscardCard, ...]:
    return tuple(DiscardCard(f"discard {name}", kind) for kind, name in enumerate(kinds.names))


def _discard(state: State, card: int, known_to: int) -> None:
    state.discards.append(card)
    state.discarders.append(known_to)


class Draw(Automatic[State], tag="draw"):
    seat: int
    count: int

    def run(self, state: State, context: Context) -> None:
        seat, slain, first_dragon = self.seat, 0, state.box.kinds.dragon
        kept: list[int] = []
        dragons: list[int] = []
        context.reveal()
        while len(kept) + len(dragons) < self.count and (state.deck or self._reshuffle(state, context)):
            card = state.deck.pop()
            if card < first_dragon:
                kept.append(card)
            elif state.has(seat, KNIGHT):
                insort(state.slain, card)
                slain += 1
            else:
                dragons.append(card)
        state.hands[seat] = sorted(state.hands[seat] + kept)
        for dragon in dragons:
            _discard(state, dragon, NOBODY)
        if context.telling:
            self._tell(state, kept, len(dragons), slain, context)
        if dragons:
            state.push(LoseCards(seat, sum([dragon - first_dragon + 1 for dragon in dragons])))
        state.push(Discard(seat))

    def _tell(self, state: State, kept: list[int], dragons: int, slain: int, context: Context) -> None:
        seat, who = self.seat, Who(self.seat)
        if slain:
            told = say_count("{who}’s Knight slew {n} Dragon.", "{who}’s Knight slew {n} Dragons.", slain, who=who)
            context.tell("dragon-slain", seat, told)
        beasts = [say_count("a Dragon", "{n} Dragons", dragons)] if dragons else []
        public = say(
            "{who} drew {cards}.",
            who=who,
            cards=(*([wording.cards(len(kept))] if kept or not dragons else []), *beasts),
        )
        private = (
            say("{who} drew {cards}.", who=who, cards=(*[kind_name(state.box, card) for card in kept], *beasts))
            if kept
            else None
        )
        context.tell("drew", seat, public, Weight.NORMAL, private)

    @staticmethod
    def _reshuffle(state: State, context: Context) -> bool:
        if state.discards:
            state.deck, state.discards, state.discarders = sorted(state.discards), [], []
            context.chance.shuffle(state.deck)
            context.tell("shuffled", None, say("The discards were shuffled into a new deck."), Weight.MINOR)
        return bool(state.deck)


class Discard(Decision[State], tag="discard"):
    """Not countable: playing it unasked would show that the whole hand is of one kind."""

    concealed = True
    countable = False
    seat: int

    def seats(self, state: State) -> tuple[int, ...]:
        return (self.seat,) if len(state.hands[self.seat]) > state.hand_limit(self.seat) else ()

    def options(self, state: State, seat: int) -> Sequence[Move]:
        moves = discard_moves(state.box.kinds)
        return [moves[kind] for kind in dict.fromkeys(state.hands[seat])]

    def resolve(self, state: State, seat: int, move: DiscardCard, context: Context) -> None:
        state.hands[seat].remove(move.kind)
        _discard(state, move.kind, seat)
        state.agenda.append(self)
        if context.telling:
            private = say("{who} discarded {card}.", who=Who(seat), card=kind_name(state.box, move.kind))
            context.tell("discarded", seat, say("{who} discarded a card.", who=Who(seat)), Weight.MINOR, private)

    def refusal(self, state: State, seat: int, notation: str) -> Message:
        return say(
            "You may hold only {cards}. Discard one from your hand.", cards=wording.cards(state.hand_limit(seat))
        )


class LoseCards(Automatic[State], tag="lose-cards"):
    seat: int
    count: int

    def run(self, state: State, context: Context) -> None:
        hand = state.hands[self.seat]
        lost = [hand.pop(context.chance.below(len(hand))) for _ in range(min(self.count, len(hand)))]
        for card in lost:
            _discard(state, card, self.seat)
        if not context.telling:
            return
        who = Who(self.seat)
        if lost:
            public = say("{who} lost {cards} to the flames.", who=who, cards=wording.cards(len(lost)))
            private = say(
                "{who} lost {cards} to the flames.", who=who, cards=tuple([kind_name(state.box, card) for card in lost])
            )
            context.tell("burnt", self.seat, public, Weight.NORMAL, private)
        else:
            context.tell("nothing-burnt", self.seat, say("{who} had no card to lose.", who=who))
