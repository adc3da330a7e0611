"""Trait dials, and the character cards that Synergy brings."""

from collections.abc import Collection, Sequence

from festival_desktop.engine.chance import Chance, derive_seed
from festival_desktop.engine.messages import Who, say, say_count
from festival_desktop.engine.steps import NOBODY, Automatic, Context, Step
from festival_desktop.games.heroes_of_the_reef.pack import Power
from festival_desktop.games.heroes_of_the_reef.rules.moves import SKIP_POWER, TRAIN, USE_POWER, Choice
from festival_desktop.games.heroes_of_the_reef.rules.state import Held, State, minus
from festival_desktop.games.heroes_of_the_reef.rules.steps.effects import Do, Question, carries_out, steps_for, tell
from festival_desktop.games.heroes_of_the_reef.rules.wording import TRAIT_NAMES
from festival_desktop.games.heroes_of_the_reef.terms import ISLANDS, MIXED_BLESSINGS, SYNERGY, Trigger


def notches_left(state: State, seat: int, trait: int) -> int:
    return len(state.box.levels[trait]) - 1 - state.notch(seat, trait)


def advances(seat: int, traits: Sequence[int]) -> list[Do]:
    """One notch for each symbol that was matched."""
    return [Do(seat, "train", traits.count(trait), trait) for trait in sorted(set(traits))]


class ChooseTrait(Question, tag="choose-trait"):
    task = say("Choose a dial to advance first.")
    n: int

    def options(self, state: State, seat: int) -> list[Choice]:
        return [move for move in TRAIN if notches_left(state, seat, move.item)]

    def resolve(self, state: State, seat: int, move: Choice, context: Context) -> None:
        state.push(Do(seat, "train", self.n, move.item))


@carries_out("train")
def _train(step: Do, state: State, context: Context) -> None:
    seat, trait = step.seat, step.trait
    if trait == NOBODY:
        ChooseTrait(seat, step.n).put(state, context)
        return
    who, name = Who(seat), TRAIT_NAMES[trait]
    notches, level = min(step.n, notches_left(state, seat, trait)), state.level(seat, trait)
    if not notches:
        tell(context, "dial-full", seat, say("{who} has no more {trait} to gain.", who=who, trait=name))
        return
    state.notches[4 * seat + trait] += notches
    if context.telling:
        text = say_count(
            "{who} advances {trait} {n} notch.", "{who} advances {trait} {n} notches.", notches, who=who, trait=name
        )
        tell(context, "dial-advanced", seat, text)
    if trait == SYNERGY:
        state.push(*[Do(seat, "power", state.box.basics.synergy_powers)] * (state.level(seat, trait) - level))
    elif state.level(seat, trait) > level:
        told = say("{who} reaches {trait} {level}.", who=who, trait=name, level=state.level(seat, trait))
        context.tell("trait-rose", seat, told)


class LearnPower(Question, tag="learn-power"):
    task = say("Choose one of the character cards first.")

    def options(self, state: State, seat: int) -> list[Choice]:
        return [state.box.learn[card] for card in state.offer]

    def resolve(self, state: State, seat: int, move: Choice, context: Context) -> None:
        if state.round:  # At set-up the others are shuffled back instead.
            state.passed[seat] += minus(state.offer, move.item)
        state.offer = ()
        state.powers[seat] += (move.item,)
        power = state.box.powers[move.item]
        context.tell("power-learnt", seat, say("{who} learns {power}.", who=Who(seat), power=power.name))
        if power.when == "always" and seat == state.turn:
            state.push(*steps_for(seat, power.effect))


@carries_out("power")
def _draw_powers(step: Do, state: State, context: Context) -> None:
    seat = step.seat
    deck = [
        card for card in state.box.powers_of[state.heroes[seat]] if card not in state.powers[seat] + state.passed[seat]
    ]
    for _ in range(step.n):
        if deck:
            state.offer += (deck.pop(context.chance.below(len(deck))),)
        else:
            state.offer, state.passed[seat] = state.offer + state.passed[seat][:1], state.passed[seat][1:]
    if not state.round:
        state.offer = with_starting_card(state, seat, context.chance)
    LearnPower(seat).put(state, context)


def with_starting_card(state: State, seat: int, chance: Chance) -> Held:
    """The opening offer: the starting card, and as many others as were drawn. It leaves the game's luck as it is."""
    hero = state.heroes[seat]
    starting, spare = state.box.starting_power[hero], [c for c in state.box.powers_of[hero] if c not in state.offer]
    others = tuple(card for card in state.offer if card != starting)
    if starting in state.offer and spare:
        others += (Chance(derive_seed(chance.state, seat)).pick(spare),)
    return starting, *others


class PowerActs(Automatic[State], tag="power-acts"):
    seat: int
    card: int

    def run(self, state: State, context: Context) -> None:
        power = state.box.powers[self.card]
        if context.telling:
            tell(context, "power-used", self.seat, say("{who} uses {power}.", who=Who(self.seat), power=power.name))
        state.push(*steps_for(self.seat, power.effect))


class OfferPower(Question, tag="offer-power"):
    """A card that acts by itself waits for its owner's word if it might not help."""

    task = say("Say whether to use your character card first.")
    card: int

    def options(self, state: State, seat: int) -> list[Choice]:
        return [USE_POWER, SKIP_POWER]

    def usual(self, state: State, seat: int) -> Choice | None:
        """One that comes with a visit would otherwise break up most turns there."""
        return USE_POWER if state.box.powers[self.card].when == "visit" else None

    def resolve(self, state: State, seat: int, move: Choice, context: Context) -> None:
        if move == USE_POWER:
            state.push(PowerActs(seat, self.card))
        else:
            name = state.box.powers[self.card].name
            tell(context, "power-declined", seat, say("{who} does not use {power}.", who=Who(seat), power=name))


class OfferPowerOpenly(OfferPower, tag="offer-power-openly"):
    """Outside the seat's own turn, it takes no curtain."""

    private = False


def might_not_help(power: Power) -> bool:
    return any(effect.do in MIXED_BLESSINGS for effect in power.effect)


def set_off(state: State, seat: int, card: int) -> Step:
    if not might_not_help(state.box.powers[card]):
        return PowerActs(seat, card)
    return OfferPower(seat, card) if seat == state.turn else OfferPowerOpenly(seat, card)


def applies(state: State, seat: int, power: Power, island: int, challenge: int, feats: Collection[str] = ()) -> bool:
    """Whether a power's conditions hold on that island. `feats` are the circumstances of a completion."""
    if power.island and power.island != ISLANDS[island]:
        return False
    if challenge != NOBODY and not state.box.suits(power, challenge):
        return False
    if power.only in ("crowded", "alone"):
        crowded = any(there == island for other, there in enumerate(state.islands) if other != seat)
        return crowded == (power.only == "crowded")
    return state.judge == island if power.only == "judge" else power.only is None or power.only in feats


def triggered(state: State, seat: int, when: Trigger, feats: Collection[str] = ()) -> list[Step]:
    powers, island = state.box.powers, state.islands[seat]
    return [
        set_off(state, seat, card)
        for card in state.powers[seat]
        if powers[card].when == when and applies(state, seat, powers[card], island, state.challenge, feats)
    ]
