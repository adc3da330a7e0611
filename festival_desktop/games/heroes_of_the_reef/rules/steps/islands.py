"""The challenge pool at the Citadel of Time, and the market at the Droska Ring."""

from collections.abc import Sequence

from festival_desktop.engine.messages import Who, say, say_count
from festival_desktop.engine.steps import NOBODY, Context
from festival_desktop.games.heroes_of_the_reef.rules.moves import FRUIT, PASS, PICK_DECK, TAKE_DECK, TAKE_PICKED, Choice
from festival_desktop.games.heroes_of_the_reef.rules.state import State, minus, plus
from festival_desktop.games.heroes_of_the_reef.rules.steps.characters import triggered
from festival_desktop.games.heroes_of_the_reef.rules.steps.effects import (
    Do,
    Question,
    carries_out,
    draw,
    refill,
    steps_for,
    tell,
    tell_drawn,
)
from festival_desktop.games.heroes_of_the_reef.rules.steps.extras import TurnQuestion, may_have_extras


def refill_pool(state: State, context: Context) -> None:
    refill(state.pool, state.box.basics.pool, state.challenge_deck, state.challenge_discards, context)


def refill_market(state: State, context: Context) -> None:
    refill(state.market, state.box.basics.market, state.market_deck, state.market_discards, context)


def _draw_challenges(state: State, seat: int, count: int, context: Context) -> list[int]:
    cards = draw(state.challenge_deck, state.challenge_discards, count, context.chance)
    if cards:
        context.reveal()
    if cards and context.telling:
        public = say_count("{who} draws a challenge.", "{who} draws {n} challenges.", len(cards), who=Who(seat))
        tell_drawn(context, seat, public, [state.box.challenges[card].name for card in cards])
    return cards


def _names(state: State, cards: Sequence[int]) -> tuple[str, ...]:
    return tuple(state.box.challenges[card].name for card in cards)


class TakeChallenges(TurnQuestion, tag="take-challenges"):
    """All but the last are picked as a draft, in which NOBODY is the deck. The last one takes them all."""

    task = say("Take challenges from the pool or the deck first.")
    n: int

    def own_options(self, state: State, seat: int) -> list[Choice]:
        last = len(state.draft) + 1 >= self.n
        moves = [(state.box.take if last else state.box.pick)[card] for card in state.pool if card not in state.draft]
        if len(state.challenge_deck) + len(state.challenge_discards) > state.draft.count(NOBODY):
            moves.append(TAKE_DECK if last else PICK_DECK)
        return [*moves, TAKE_PICKED] if state.draft else moves or [PASS]

    def draft(self, state: State, seat: int) -> list[Choice]:
        return [PICK_DECK if card == NOBODY else state.box.pick[card] for card in state.draft]

    def settle(self, state: State, seat: int, move: Choice, context: Context) -> None:
        if move == PASS:
            return
        picked, state.draft = state.draft + (move.item,) * (move != TAKE_PICKED), ()
        if seen := [card for card in picked if card != NOBODY]:
            state.pool = [NOBODY if card in seen else card for card in state.pool]
            state.known = plus(state.known, seen)
            if context.telling:
                told = say("{who} signs up for {cards}.", who=Who(seat), cards=_names(state, seen))
                context.tell("challenges-taken", seat, told)
        state.hands[seat] = plus(state.hands[seat], seen + _draw_challenges(state, seat, picked.count(NOBODY), context))
        refill_pool(state, context)
        state.push(Do(seat, "challenge", self.n - len(picked)))


@carries_out("challenge")
def _take(step: Do, state: State, context: Context) -> None:
    if state.pool or state.challenge_deck or state.challenge_discards:
        state.push(TakeChallenges(step.seat, step.n))
    else:
        tell(context, "deck-empty", step.seat, say("There is no challenge left to take."))


class ReplaceChallenges(Question, tag="replace-challenges"):
    task = say("Choose the challenges to discard from the pool first.")
    n: int

    def options(self, state: State, seat: int) -> list[Choice]:
        last = len(state.draft) + 1 >= min(self.n, len(state.pool))
        return [(state.box.discard if last else state.box.pick)[card] for card in state.pool if card not in state.draft]

    def draft(self, state: State, seat: int) -> list[Choice]:
        return [state.box.pick[card] for card in state.draft]

    def resolve(self, state: State, seat: int, move: Choice, context: Context) -> None:
        state.draft += (move.item,)
        if move.draft:
            state.agenda.append(self)
            return
        cards, state.draft = state.draft, ()
        state.pool = [NOBODY if card in cards else card for card in state.pool]
        state.challenge_discards += cards
        if context.telling:
            told = say("{who} discards {cards} from the pool.", who=Who(seat), cards=_names(state, cards))
            tell(context, "pool-discarded", seat, told)
        refill_pool(state, context)


@carries_out("replace")
def _replace(step: Do, state: State, context: Context) -> None:
    ReplaceChallenges(step.seat, step.n).put(state, context)


class KeepChallenge(Question, tag="keep-challenge"):
    task = say("Choose the challenge to keep first.")

    def options(self, state: State, seat: int) -> list[Choice]:
        return [state.box.keep[card] for card in state.drawn]

    def resolve(self, state: State, seat: int, move: Choice, context: Context) -> None:
        others, state.drawn, state.studying = minus(state.drawn, move.item), (), NOBODY
        state.hands[seat] = plus(state.hands[seat], [move.item])
        state.challenge_discards += others
        if others:
            context.reveal()
            told = say("{who} keeps one and discards {cards}.", who=Who(seat), cards=_names(state, others))
            tell(context, "challenge-kept", seat, told)


@carries_out("study")
def _study(step: Do, state: State, context: Context) -> None:
    if cards := _draw_challenges(state, step.seat, step.n, context):
        state.drawn, state.studying = plus((), cards), step.seat
        KeepChallenge(step.seat).put(state, context)
    else:
        tell(context, "deck-empty", step.seat, say("There is no challenge left to draw."))


def price(state: State, seat: int, card: int) -> int:
    return max(0, state.box.wares[card].cost - state.boost("discount") * (seat == state.turn))


class Shop(TurnQuestion, tag="shop"):
    task = say("Finish at the market first.")
    or_fruit: bool

    def own_options(self, state: State, seat: int) -> list[Choice]:
        cards = [card for card in dict.fromkeys(state.market) if price(state, seat, card) <= state.fruit[seat]]
        return [*[state.box.buy[card] for card in cards], FRUIT if self.or_fruit else PASS]

    def settle(self, state: State, seat: int, move: Choice, context: Context) -> None:
        if move.verb != "buy":
            state.push(Do(seat, "fruit", int(self.or_fruit)))
            return
        ware, cost = state.box.wares[move.item], price(state, seat, move.item)
        state.fruit[seat] -= cost
        state.market[state.market.index(move.item)] = NOBODY
        if ware.kept:
            state.kept += ((seat, move.item),)
        else:
            state.market_discards.append(move.item)
        state.note(seat, "purchases")
        if context.telling:
            told = say("{who} buys {card} for {cost} fruit.", who=Who(seat), card=ware.name, cost=cost)
            context.tell("bought", seat, told)
        refill_market(state, context)
        state.push(*steps_for(seat, () if ware.kept else ware.reward), *triggered(state, seat, "buy"))


@carries_out("buy", "trade")
def _shop(step: Do, state: State, context: Context) -> None:
    seat, shop = step.seat, Shop(step.seat, step.deed == "trade")
    state.push(Do(seat, step.deed, step.n - 1))
    options = shop.own_options(state, seat)
    if len(options) > 1 or may_have_extras(state, seat):
        state.push(shop)
    else:
        shop.settle(state, seat, options[0], context)
