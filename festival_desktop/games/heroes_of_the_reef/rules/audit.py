"""What must hold in every state. Saves are checked against it, and so is every step of the conformance suite."""

from collections.abc import Iterable
from itertools import chain

from festival_desktop.engine.language import tr
from festival_desktop.engine.steps import NOBODY
from festival_desktop.games.heroes_of_the_reef.rules import secrets
from festival_desktop.games.heroes_of_the_reef.rules.state import State
from festival_desktop.games.heroes_of_the_reef.terms import (
    ARENAS,
    BOOSTS,
    DICE,
    HEROES,
    ISLANDS,
    NEUTRAL,
    RECORDS,
    SIDES,
    TRAITS,
)


def faults(state: State) -> list[str]:
    if not _has_its_shape(state):
        return [tr("its lists do not fit the number of seats")]
    if not _is_in_range(state):
        return [tr("a number is out of range")]
    box, found = state.box, []
    dice = [*chain(*state.active, *state.spent), *state.tray]
    if [left + dice.count(die) for die, left in enumerate(state.supply)] != [die.count for die in box.dice]:
        found.append(tr("a die is missing or doubled"))
    challenges, powers = secrets.challenges_in_play(state), [*chain(*state.powers, *state.passed), *state.offer]
    monsters = [*state.monsters_seen, *state.monster_deck]
    if (
        any(len(set(cards)) != len(cards) for cards in (challenges, powers, monsters))
        or not set(challenges).issuperset(box.challenge_deck)
        or not set(chain(*state.hands)).issuperset(state.known)
        or not {NOBODY, *state.monsters_seen}.issuperset(state.monsters)
        or tuple(sorted(secrets.stunts_in_play(state))) != box.stunt_deck
        or tuple(sorted(secrets.wares_in_play(state))) != box.market_deck
    ):
        found.append(tr("a card is missing or doubled"))
    return found


def _has_its_shape(state: State) -> bool:
    players = state.players
    numbers = (state.heroes, state.goals, state.islands, state.fruit, state.shells, state.shields, state.laurels)
    cards = (state.active, state.spent, state.powers, state.passed, state.hands, state.stunts, state.completed)
    return (
        1 <= players <= len(HEROES)
        and {*map(len, numbers), *map(len, cards), len(state.hits)} == {players}
        and len(state.champion) == max(2, players)
        and len(state.notches) == len(TRAITS) * players
        and len(state.records) == len(RECORDS) * players
        and len(state.boosts) == len(BOOSTS)
        and len(state.supply) == len(DICE)
        and len(state.taken) == len(state.box.spaces)
        and len(state.monsters) == len(state.wounds) == 2
        and len(state.faces) in (0, len(state.tray))
    )


def _within(numbers: Iterable[int], limit: int, lowest: int = 0) -> bool:
    listed = list(numbers)
    return not listed or (lowest <= min(listed) and max(listed) < limit)


def _is_in_range(state: State) -> bool:
    box = state.box
    counts = (state.fruit, state.shells, state.shields, state.laurels, state.hits, state.records, state.boosts)
    return (
        _within(chain(*counts, state.supply, (state.turns, state.rolls)), 10**4)
        and _within((state.opener, *state.open_goals, *(owner for owner, _ in state.kept)), state.players)
        and _within((state.marker, state.turn, state.studying), state.players, NOBODY)
        and _within(state.heroes, len(HEROES), NOBODY)
        and _within(state.goals, len(box.goals), NOBODY)
        and (not state.round or NOBODY not in (*state.heroes, *state.goals))
        and _within(state.islands, len(ISLANDS), NOBODY)
        and _within(state.champion, len(box.pack.champion.points))
        and all(_within(state.notches[trait::4], len(levels)) for trait, levels in enumerate(box.levels))
        and _within(chain(*state.active, *state.spent, state.tray), len(DICE))
        and _within(state.faces, SIDES)
        and _within(secrets.challenges_in_play(state), len(box.challenges))
        and _within(chain(*state.powers, *state.passed, state.offer), len(box.powers))
        and _within((*state.monsters_seen, *state.monster_deck), len(box.monsters))
        and _within(state.monsters, len(box.monsters), NOBODY)
        and {NOBODY, NEUTRAL, *range(state.players)}.issuperset(chain(state.taken, *state.wounds))
        and all(
            len(wounds) == (0 if card == NOBODY else len(box.bodies[card].spots))
            for card, wounds in zip(state.monsters, state.wounds, strict=True)
        )
        and (state.foe == NOBODY or (state.foe in (0, 1) and state.monsters[state.foe] != NOBODY))
        and 0 <= state.round <= len(box.pack.rounds)
        and 0 <= state.judge < len(ARENAS)
        and 0 <= state.boat < len(box.pack.boat)
        and NOBODY <= state.space < len(box.spaces)
        and NOBODY <= state.danger <= 2
    )
