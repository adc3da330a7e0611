"""What a seat may do between the parts of its turn: a stunt, a paid power, a kept market card, or the Shell Shield."""

from abc import abstractmethod
from collections.abc import Sequence

from festival_desktop.engine.messages import Who, say
from festival_desktop.engine.steps import NOBODY, Context
from festival_desktop.games.heroes_of_the_reef.pack import Effect
from festival_desktop.games.heroes_of_the_reef.rules.moves import LEAP, MEMORY, PASS, Choice, numbered
from festival_desktop.games.heroes_of_the_reef.rules.state import State, minus
from festival_desktop.games.heroes_of_the_reef.rules.steps.characters import PowerActs, triggered
from festival_desktop.games.heroes_of_the_reef.rules.steps.effects import Do, Question, carries_out, steps_for, tell
from festival_desktop.games.heroes_of_the_reef.rules.wording import A_DIE, face_name
from festival_desktop.games.heroes_of_the_reef.terms import DICE_TRICKS, PENALTIES, TRAITS, WILD

EXTRAS = ("stunt", "use", "play", "leap", "memory")


def turnable(state: State, trait: int = NOBODY) -> list[int]:
    """The rolled dice. With a trait, only those that show it, which a wild does not."""
    faces = state.box.faces
    return [
        at
        for at, face in enumerate(state.faces)
        if trait == NOBODY or any(shown != WILD and shown >> trait & 1 for shown in faces[state.tray[at]][face])
    ]


def better_faces(state: State, at: int) -> tuple[int, ...]:
    """Those of a rolled die's other faces that none of its faces outdoes."""
    return state.box.better_faces[state.tray[at]][state.faces[at]]


def _has_a_use(state: State, seat: int, effect: Effect) -> bool:
    match effect.do:
        case "turn":
            return bool(turnable(state, TRAITS.index(effect.trait) if effect.trait else NOBODY))
        case "reroll":
            return bool(state.faces)
        case "refresh":
            return bool(state.spent[seat])
        case "guard" | "calm":
            return state.is_attempting
        case "roll":
            return state.is_attempting and not state.rolls
    return effect.do not in PENALTIES


def _lacks_a_die(state: State, seat: int, effects: Sequence[Effect]) -> bool:
    return effects[0].do in DICE_TRICKS and not _has_a_use(state, seat, effects[0])


def _fits_now(state: State, seat: int, effects: Sequence[Effect]) -> bool:
    return any(_has_a_use(state, seat, effect) for effect in effects) and not _lacks_a_die(state, seat, effects)


def open_extras(state: State, seat: int) -> list[Choice]:
    """The ones that everyone can see the seat to have."""
    box, shield = state.box, state.shields[seat]
    moves = [
        box.use[card]
        for card in state.powers[seat]
        if 0 < box.powers[card].cost <= state.shells[seat] and _fits_now(state, seat, box.powers[card].effect)
    ]
    if state.kept:
        kept = dict.fromkeys(state.kept_by(seat))
        moves += [box.play[card] for card in kept if _fits_now(state, seat, box.wares[card].reward)]
    if state.faces and shield >= state.leap_cost:
        moves.append(LEAP)
    if shield >= box.shield.memory_cost and state.spent[seat]:
        moves.append(MEMORY)
    return moves


def may_have_extras(state: State, seat: int) -> bool:
    return seat == state.turn and bool((state.stunts[seat] and not state.stunt_played) or open_extras(state, seat))


class TurnQuestion(Question):
    """A decision before which the seat may use its extras. The hand is secret, so it never plays itself."""

    countable = False

    @abstractmethod
    def own_options(self, state: State, seat: int) -> list[Choice]: ...

    @abstractmethod
    def settle(self, state: State, seat: int, move: Choice, context: Context) -> None: ...

    def options(self, state: State, seat: int) -> Sequence[Choice]:
        moves = self.own_options(state, seat)
        if state.draft or seat != state.turn:
            return moves
        if not state.stunt_played:
            for card in dict.fromkeys(state.stunts[seat]):
                if not _lacks_a_die(state, seat, state.box.stunts[card].effect):
                    moves.append(state.box.perform[card])
        return moves + open_extras(state, seat)

    def resolve(self, state: State, seat: int, move: Choice, context: Context) -> None:
        if move.draft:
            state.draft += (move.item,)
            state.agenda.append(self)
        elif move.verb in EXTRAS:
            state.agenda.append(self)
            _use_extra(state, seat, move, context)
        else:
            self.settle(state, seat, move, context)


def _use_extra(state: State, seat: int, move: Choice, context: Context) -> None:
    box, who = state.box, Who(seat)
    if move.verb == "stunt":
        stunt = box.stunts[move.item]
        state.stunts[seat], state.stunt_played = minus(state.stunts[seat], move.item), True
        state.stunt_discards.append(move.item)
        state.note(seat, "stunts")
        if context.telling:
            context.tell("stunt-played", seat, say("{who} performs {stunt}.", who=who, stunt=stunt.name))
        state.push(*steps_for(seat, stunt.effect, state.stunt_power(seat)), *triggered(state, seat, "stunt"))
    elif move.verb == "use":
        state.shells[seat] -= box.powers[move.item].cost
        state.push(PowerActs(seat, move.item))
    elif move.verb == "play":
        ware, at = box.wares[move.item], state.kept.index((seat, move.item))
        state.kept = state.kept[:at] + state.kept[at + 1 :]
        state.market_discards.append(move.item)
        context.tell("ware-used", seat, say("{who} uses {power}.", who=who, power=ware.name))
        state.push(*steps_for(seat, ware.reward))
    elif move.verb == "leap":
        state.shields[seat] -= state.leap_cost
        context.tell("leapt", seat, say("{who} makes a Time Leap.", who=who))
        state.push(Do(seat, "turn"))
    else:
        state.shields[seat] -= box.shield.memory_cost
        context.tell("remembered", seat, say("{who} calls on Michronic Memory.", who=who))
        state.push(Do(seat, "refresh", box.shield.memory_dice))


class TurnDie(Question, tag="turn-die"):
    task = say("Choose a rolled die to turn first.")
    n: int
    trait: int
    may_pass: bool
    """The first die of several has been turned."""

    def options(self, state: State, seat: int) -> list[Choice]:
        dice = [numbered("turn", at) for at in turnable(state, self.trait)]
        return [*dice, PASS] if dice and self.may_pass else dice

    def resolve(self, state: State, seat: int, move: Choice, context: Context) -> None:
        if move != PASS:
            state.push(Do(seat, "turn-more", self.n - 1, self.trait))
            ChooseFace(seat, move.item).put(state, context)


class ChooseFace(Question, tag="choose-face"):
    task = say("Choose the die’s new face first.")
    die: int

    def options(self, state: State, seat: int) -> list[Choice]:
        kind = state.tray[self.die]
        faces, names = state.box.faces[kind], state.box.dice[kind].faces
        return [Choice(f"face {names[at]}", "face", at) for at in map(faces.index, dict.fromkeys(faces))]

    def resolve(self, state: State, seat: int, move: Choice, context: Context) -> None:
        state.faces = (*state.faces[: self.die], move.item, *state.faces[self.die + 1 :])
        die = state.tray[self.die]
        face = face_name(state.box.faces[die][move.item])
        tell(context, "die-turned", seat, say("{who} turns {die} to {face}.", who=Who(seat), die=A_DIE[die], face=face))


@carries_out("turn", "turn-more")
def _turn(step: Do, state: State, context: Context) -> None:
    TurnDie(step.seat, step.n, step.trait, step.deed != "turn").put(state, context)
