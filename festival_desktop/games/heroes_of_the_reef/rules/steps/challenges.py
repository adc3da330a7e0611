"""How a challenge ends: completed, or withdrawn from."""

from collections.abc import Collection, Sequence
from functools import lru_cache

from festival_desktop.engine.events import Weight
from festival_desktop.engine.messages import Who, say, say_count
from festival_desktop.engine.steps import Context, Step
from festival_desktop.games.heroes_of_the_reef.rules.box import Box
from festival_desktop.games.heroes_of_the_reef.rules.matching import Target, target
from festival_desktop.games.heroes_of_the_reef.rules.state import State, plus
from festival_desktop.games.heroes_of_the_reef.rules.steps.characters import advances, triggered
from festival_desktop.games.heroes_of_the_reef.rules.steps.effects import Do, carries_out, steps_for, tell


@lru_cache(maxsize=256)
def challenge_target(box: Box, card: int) -> Target:
    needed = len(box.needs[card])
    push = (needed,) if box.pushes[card] else ()
    return target(box.faces, box.symbols[card], (tuple(range(needed)),), push, is_challenge=True)


def completes_a_set(styles: Sequence[int], arena: int) -> bool:
    """Whether a challenge there would give a seat with these fighting styles one more from every arena."""
    return styles[arena] < min(*styles[:arena], *styles[arena + 1 :])


def complete(state: State, seat: int, pushed: bool, context: Context) -> None:
    box, card, who = state.box, state.challenge, Who(seat)
    name, points = box.challenges[card].name, box.challenges[card].points
    traits = box.needs[card] + box.pushes[card] * pushed
    steps: list[Step] = [*advances(seat, traits), *steps_for(seat, box.challenges[card].reward)]
    if completes_a_set(state.styles(seat), box.arena_of[card]):
        steps.append(Do(seat, "diversity"))
    if state.judge == state.islands[seat]:
        steps.append(Do(seat, "impress"))
    steps += triggered(state, seat, "complete", ["pushed"] * pushed + ["first-roll"] * (state.rolls == 1))
    state.completed[seat] += (card,)
    state.spent[seat] = plus(state.spent[seat], state.tray)
    text = say_count(
        "{who} completes {card} for {n} point.", "{who} completes {card} for {n} points.", points, who=who, card=name
    )
    if pushed:
        state.note(seat, "pushes")
        tell(context, "pushed", seat, say("{who} makes the Push It too.", who=who))
    context.tell("challenge-completed", seat, text, Weight.MAJOR)
    state.push(*steps)


@carries_out("diversity")
def _reward_diversity(step: Do, state: State, context: Context) -> None:
    tell(context, "arena-set", step.seat, say("{who} has a new set of all three arenas.", who=Who(step.seat)))
    state.push(Do(step.seat, "champion", state.box.basics.diversity_bonus))


@carries_out("impress")
def _impress_the_judge(step: Do, state: State, context: Context) -> None:
    tell(context, "judge-impressed", step.seat, say("{who} impresses the Judge.", who=Who(step.seat)))
    state.push(Do(step.seat, "champion", state.box.basics.judge_bonus))


def withdraw(state: State, seat: int, matched: Collection[int], context: Context) -> None:
    box, card = state.box, state.challenge
    state.spent[seat] = plus(state.spent[seat], state.tray)
    if not box.challenges[card].hero:
        state.challenge_discards.append(card)
    context.tell("withdrew", seat, say("{who} withdraws from {card}.", who=Who(seat), card=box.challenges[card].name))
    traits = [box.symbols[card][at][0] for at in matched]
    state.push(*advances(seat, traits), Do(seat, "study"), *triggered(state, seat, "withdraw"))
