"""Rolling for a challenge or a fight: committing dice, danger, rolling again, and stopping."""

from collections.abc import Sequence
from functools import lru_cache

from festival_desktop.engine.messages import Who, say, say_count
from festival_desktop.engine.steps import NOBODY, Context
from festival_desktop.games.heroes_of_the_reef.rules.matching import Target
from festival_desktop.games.heroes_of_the_reef.rules.moves import (
    ADD,
    BLOCK,
    COMPLETE,
    DECLINE_BONUS,
    PASS,
    REROLL,
    ROLL,
    STOP,
    Choice,
    numbered,
)
from festival_desktop.games.heroes_of_the_reef.rules.state import State, minus
from festival_desktop.games.heroes_of_the_reef.rules.steps import challenges, monsters
from festival_desktop.games.heroes_of_the_reef.rules.steps.characters import triggered
from festival_desktop.games.heroes_of_the_reef.rules.steps.effects import Do, Question, carries_out, tell
from festival_desktop.games.heroes_of_the_reef.rules.steps.extras import TurnQuestion
from festival_desktop.games.heroes_of_the_reef.rules.wording import A_DIE, face_name
from festival_desktop.games.heroes_of_the_reef.terms import SIDES


def aim(state: State) -> Target:
    if state.foe == NOBODY:
        return challenges.challenge_target(state.box, state.challenge)
    return monsters.monster_target(state, state.foe)


_matching_dice = lru_cache(maxsize=1024)(Target.matching_dice)
"""One roll is asked about again with each part of a draft."""


def matching_dice(state: State) -> tuple[int, ...]:
    return _matching_dice(aim(state), state.tray, state.faces)


def kept_dice(state: State) -> list[int]:
    """The matching dice, except that the draft names each die that is to be treated the other way."""
    if state.agenda and isinstance(state.agenda[-1], Reroll):
        return [at for at in range(len(state.tray)) if at not in state.draft]
    matching = matching_dice(state)
    return [at for at in range(len(state.tray)) if (at in matching) != (at in state.draft)]


def fruit_needed(state: State, seat: int, dice: int) -> int:
    return max(0, dice - state.most_dice(seat))


def begin_challenge(state: State, seat: int, card: int, context: Context) -> None:
    state.hands[seat], state.challenge = minus(state.hands[seat], card), card
    if card in state.known:
        state.known = minus(state.known, card)
    told = say("{who} attempts {card}.", who=Who(seat), card=state.box.challenges[card].name)
    context.tell("challenge-began", seat, told)
    state.push(*triggered(state, seat, "attempt"), Commit(seat))


def begin_fight(state: State, seat: int, context: Context) -> None:
    state.foe = state.place_visited
    name = state.box.monsters[state.monsters[state.foe]].name
    context.tell("fight-began", seat, say("{who} fights the {monster}.", who=Who(seat), monster=name))
    state.push(*triggered(state, seat, "fight"), Do(seat, "style-die"), Commit(seat))


@carries_out("style-die")
def _offer_bonus_die(step: Do, state: State, _context: Context) -> None:
    state.push(Do(step.seat, "bonus", monsters.bonus_level(state, step.seat, state.foe)))


class Commit(TurnQuestion, tag="commit"):
    """The draft is the dice chosen so far. They stay among the active ones until they are rolled."""

    task = say("Choose your dice and roll them first.")

    def own_options(self, state: State, seat: int) -> list[Choice]:
        active, draft = state.active[seat], state.draft
        moves = []
        if fruit_needed(state, seat, len(draft) + 1) <= state.fruit[seat]:
            moves = [ADD[die] for die in dict.fromkeys(active) if draft.count(die) < active.count(die)]
        if state.bonus_die and not draft and state.can_roll(seat):
            moves.append(DECLINE_BONUS)
        return [*moves, ROLL] if draft or state.tray else moves or [STOP]

    def draft(self, state: State, seat: int) -> list[Choice]:
        return [ADD[die] for die in state.draft]

    def settle(self, state: State, seat: int, move: Choice, context: Context) -> None:
        if move == STOP:
            _stop(state, seat, context)
            return
        if move == DECLINE_BONUS:
            state.supply[state.tray[0]] += 1
            state.tray, state.bonus_die = (), False
            tell(context, "bonus-declined", seat, say("{who} puts the bonus die back.", who=Who(seat)))
            state.push(self)
            return
        if eaten := fruit_needed(state, seat, len(state.draft)):
            state.fruit[seat] -= eaten
            text = say_count(
                "{who} eats {n} fruit for an extra die.", "{who} eats {n} fruit for extra dice.", eaten, who=Who(seat)
            )
            tell(context, "fruit-eaten", seat, text)
        for die in state.draft:
            state.active[seat] = minus(state.active[seat], die)
        state.tray += state.draft
        _throw(state, seat, (), context)


def _roll(state: State, seat: int, kept: Sequence[int], context: Context) -> None:
    chance, who = context.chance, Who(seat)
    state.faces = tuple([state.faces[at] if at in kept else chance.below(SIDES) for at in range(len(state.tray))])
    state.draft = ()
    if context.telling:
        faces = state.box.faces
        rolled = tuple([face_name(faces[die][state.faces[at]]) for at, die in enumerate(state.tray) if at not in kept])
        context.tell("rolled", seat, say("{who} rolls {faces}.", who=who, faces=rolled))


def _throw(state: State, seat: int, kept: Sequence[int], context: Context) -> None:
    """A roll with the danger die."""
    chance, who = context.chance, Who(seat)
    _roll(state, seat, kept, context)
    state.rolls += 1
    state.push(RollAgain(seat))
    if state.boost("calm"):
        state.add_boost("calm", -1)
        state.danger = NOBODY
        return
    state.danger = state.danger_faces[chance.below(SIDES)]
    if ignored := min(state.danger, state.boost("guard")):
        state.add_boost("guard", -ignored)
        text = say_count("{who} ignores {n} danger mark.", "{who} ignores {n} danger marks.", ignored, who=who)
        tell(context, "danger-ignored", seat, text)
    if state.danger > ignored:
        state.push(FaceDanger(seat, state.danger - ignored))


def first_twin(state: State, at: int) -> int:
    """Dice that are alike and show the same are one choice. The bonus die is like no other."""
    shown = [(die, state.box.faces[die][face]) for die, face in zip(state.tray, state.faces, strict=True)]
    return shown.index(shown[at], min(at, state.bonus_die))


class FaceDanger(Question, tag="face-danger"):
    """It is asked even when only one die can go, so that the seat sees its roll."""

    task = say("Deal with the danger first: block it with shells, or give up a die.")
    countable = False
    marks: int

    def options(self, state: State, seat: int) -> list[Choice]:
        dice = [numbered("lose", at) for at in range(len(state.tray)) if first_twin(state, at) == at]
        return [BLOCK, *dice] if state.shells[seat] >= self.marks else dice

    def resolve(self, state: State, seat: int, move: Choice, context: Context) -> None:
        who, at = Who(seat), move.item
        if move == BLOCK:
            state.shells[seat] -= self.marks
            state.shields[seat] += self.marks
            text = say_count(
                "{who} blocks the danger with {n} shell.",
                "{who} blocks the danger with {n} shells.",
                self.marks,
                who=who,
            )
            context.tell("blocked", seat, text)
            state.push(*triggered(state, seat, "block"))
            return
        state.supply[state.tray[at]] += 1
        context.tell("die-lost", seat, say("{who} loses {die} to the danger.", who=who, die=A_DIE[state.tray[at]]))
        state.tray, state.faces = state.tray[:at] + state.tray[at + 1 :], state.faces[:at] + state.faces[at + 1 :]
        state.bonus_die = state.bonus_die and at > 0
        if not state.tray:
            state.agenda[-1] = Do(seat, "stop")
        if state.foe == NOBODY:
            state.push(*triggered(state, seat, "lose"))


class RollAgain(TurnQuestion, tag="roll-again"):
    task = say("Finish your attempt first: roll again, or stop.")

    def own_options(self, state: State, seat: int) -> list[Choice]:
        target, dice = aim(state), range(len(state.tray))
        matching = matching_dice(state)
        moves = [numbered("free" if at in matching else "keep", at) for at in dice if at not in state.draft]
        if any((at in matching) == (at in state.draft) for at in dice):
            moves.append(ROLL)
        done = state.foe == NOBODY and target.completes(target.reach(state.tray, state.faces))
        return [*moves, COMPLETE if done else STOP]

    def usual(self, state: State, seat: int) -> Choice | None:
        """With the Push It made, or none to make, there is nothing left to roll for."""
        target = aim(state)
        return COMPLETE if state.foe == NOBODY and target.is_perfect(target.reach(state.tray, state.faces)) else None

    def draft(self, state: State, seat: int) -> list[Choice]:
        matching = matching_dice(state) if state.draft else ()
        return [numbered("free" if at in matching else "keep", at) for at in state.draft]

    def settle(self, state: State, seat: int, move: Choice, context: Context) -> None:
        if move == ROLL:
            _throw(state, seat, kept_dice(state), context)
        else:
            state.draft = ()
            _stop(state, seat, context)


class Reroll(Question, tag="reroll"):
    """A card's roll, which has no danger die. The draft is the dice to roll, `n` at most."""

    task = say("Choose the dice to roll again first.")
    countable = False
    n: int

    def options(self, state: State, seat: int) -> list[Choice]:
        dice = range(len(state.tray)) if len(state.draft) < self.n else ()
        return [*(numbered("again", at) for at in dice if at not in state.draft), REROLL if state.draft else PASS]

    def draft(self, state: State, seat: int) -> list[Choice]:
        return [numbered("again", at) for at in state.draft]

    def resolve(self, state: State, seat: int, move: Choice, context: Context) -> None:
        if move.draft:
            state.draft += (move.item,)
            state.agenda.append(self)
        elif move == REROLL:
            _roll(state, seat, [at for at in range(len(state.tray)) if at not in state.draft], context)


@carries_out("reroll")
def _offer_reroll(step: Do, state: State, _context: Context) -> None:
    if state.faces:
        state.push(Reroll(step.seat, step.n))


def spare_dice(state: State) -> list[int]:
    """The rolled dice that match nothing, the best first."""
    matching = matching_dice(state)
    return sorted((at for at in range(len(state.tray)) if at not in matching), key=lambda at: -state.tray[at])


def outcomes(state: State) -> list[frozenset[int]]:
    """The ways in which the dice could still be matched."""
    target = aim(state)
    return [way for way in target.outcomes(target.reach(state.tray, state.faces)) if way.issuperset(state.matched)]


class ChooseMatch(Question, tag="choose-match"):
    task = say("Choose which symbols your dice match first.")

    def options(self, state: State, seat: int) -> list[Choice]:
        ways = outcomes(state)
        return [numbered("match", at) for at in sorted(frozenset.union(*ways) - frozenset.intersection(*ways))]

    def resolve(self, state: State, seat: int, move: Choice, context: Context) -> None:
        state.matched += (move.item,)
        _stop(state, seat, context)


@carries_out("stop")
def _run_out_of_dice(step: Do, state: State, context: Context) -> None:
    _stop(state, step.seat, context)


def _stop(state: State, seat: int, context: Context) -> None:
    ways, target = outcomes(state), aim(state)
    if len(ways) > 1:
        state.push(ChooseMatch(seat))
        return
    reach = target.reach(state.tray, state.faces)
    if state.foe != NOBODY:
        monsters.deal_damage(state, seat, sorted(ways[0]), context)
    elif target.completes(reach):
        challenges.complete(state, seat, target.pushes(reach), context)
    else:
        challenges.withdraw(state, seat, sorted(ways[0]), context)
    state.challenge = state.foe = state.danger = NOBODY
    state.tray = state.faces = state.matched = ()
    state.rolls, state.bonus_die = 0, False
