"""The chances that the table shows, against counting every roll with a matcher of the test's own."""

from fractions import Fraction
from functools import cache
from itertools import product

import pytest

from festival_desktop.engine.chance import Chance
from festival_desktop.games.heroes_of_the_reef.presenter.odds import next_roll
from festival_desktop.games.heroes_of_the_reef.rules.steps.attempts import kept_dice
from tests.games.heroes_of_the_reef.positions import (
    BOX,
    DIE_CODES,
    attempt,
    commit,
    done,
    fight,
    hold,
    lurk,
    options,
    play,
    position,
    roll,
    turn,
)

LEVELS = {"novice": 1, "none": 1, "initiate": 2, "elite": 3, "guild": 4}
RED = ("red", "focus", "spirit")


def covers(die, symbol, trait, armour, pierce):
    words, level = die.split(), LEVELS[armour] - pierce
    strong = level <= 1 or (LEVELS[words[-1]] >= level and (words[0] in RED) == (trait in RED))
    return strong and (symbol == "wild" or trait in symbol.split("/"))


@cache
def most_covered(shown, spots, pierce=0):
    """Tries every way to lay each symbol on a spot, or on none."""
    if not shown:
        return 0
    laid = [
        1 + most_covered(shown[1:], spots[:at] + spots[at + 1 :], pierce)
        for at, spot in enumerate(spots)
        if covers(*shown[0], *spot, pierce)
    ]
    return max([most_covered(shown[1:], spots, pierce), *laid])


def symbols(rolled):
    return tuple(sorted((die.die, symbol) for die, face in rolled for symbol in face.split("+")))


def every_roll(state):
    """For each fall of the dice and of the danger die, the symbols that could be left once it is paid for."""
    dice = [BOX.dice[die] for die in (state.tray if state.faces else state.tray + state.draft)]
    kept = kept_dice(state) if state.faces else []
    for faces in product(*([die.faces[state.faces[at]]] if at in kept else die.faces for at, die in enumerate(dice))):
        rolled = list(zip(dice, faces, strict=True))
        blocked, one_lost = (
            (symbols(rolled),),
            tuple(symbols(rolled[:at] + rolled[at + 1 :]) for at in range(len(dice))),
        )
        yield from (blocked if marks <= state.shells[0] else one_lost for marks in state.danger_faces)


@cache
def best(choices, sides, pierce=0):
    return max(most_covered(shown, side, pierce) for shown in choices for side in sides)


def mean(values):
    return Fraction(sum(values), len(values))


def some_dice(chance, most):
    return " ".join(chance.pick(DIE_CODES[: 5 if at > 2 else 9]) for at in range(1 + chance.below(most)))


def stages(driver, chance):
    """What the seat sees before the roll, after it, and after changing its mind about one die."""
    yield driver.view(0).state
    roll(driver, " ".join(chance.pick(BOX.dice[die].faces) for die in driver.state.tray + driver.state.draft))
    yield driver.view(0).state
    yield play(driver, chance.pick([move for move in options(driver) if move[:4] in ("keep", "free")])).view(0).state


@pytest.mark.parametrize("number", range(len(BOX.challenges)), ids=[card.name for card in BOX.challenges])
def test_the_chances_of_completing_and_of_pushing_agree_with_counting(number):
    chance, card = Chance(number), BOX.challenges[number]
    needs = tuple((trait, "none") for trait in card.needs)
    for dice in (some_dice(chance, 4), " ".join(chance.pick(DIE_CODES[:5]) for _ in range(min(4, len(needs) + 1)))):
        for state in stages(attempt(position(round=4, active=dice, shells=chance.below(3)), card.name, dice), chance):
            rolls, odds = list(every_roll(state)), next_roll(state)
            assert odds.complete == mean([best(left, (needs,)) == len(needs) for left in rolls])
            assert odds.push == mean([best(left, ((*needs, (card.push, "none")),)) > len(needs) for left in rolls])


@pytest.mark.parametrize("pierce", [0, 1])
@pytest.mark.parametrize("monster", BOX.monsters, ids=lambda monster: monster.name)
def test_the_expected_hits_agree_with_counting(monster, pierce):
    for seed in range(4):
        chance, spots = Chance(seed + len(monster.name)), [spot for side in monster.sides for spot in side.spots]
        dice, wounds = some_dice(chance, 3), {chance.below(len(spots)): 1 for _ in range(2 * seed)}
        state = hold(
            lurk(position(round=4, active=dice, shells=0), monster.name, hit_by=wounds), *["Crushing Jaws"] * pierce
        )
        done(state, *[monster.weakness] * (seed % 2))
        numbers = iter(range(len(spots)))
        sides = [
            tuple((s.trait, s.armour) for s in side.spots if next(numbers) not in wounds) for side in monster.sides
        ]
        for seen in stages(fight(state, dice), chance):
            hits = [best(left, tuple(sides), pierce) for left in every_roll(seen)]
            assert (next_roll(seen).hits, next_roll(seen).complete) == (mean(hits), 0)


@pytest.mark.parametrize("committed", ["N N", "N N N", "rG", "rG N", "rG rG", "rG rG bE"])
def test_with_no_shell_the_chance_of_completing_agrees_with_playing_every_roll(committed):
    driver = attempt(position(round=4, active=committed, shells=0), "Burning Sun Challenge", committed)
    completions = []
    for *faces, marks in product(*(BOX.dice[die].faces for die in driver.state.draft), driver.state.danger_faces):
        rolled = roll(driver.copy(), " ".join(faces), marks)
        ends = [play(rolled.copy(), move) for move in options(rolled)] if marks else [rolled]
        completions.append(any("complete" in options(end) for end in ends))
    assert next_roll(driver.state).complete == mean(completions)


def test_two_novices_roll_two_resilience_once_in_nine():
    assert next_roll(attempt(position(), "Burning Sun Challenge", "N N").state).complete == Fraction(1, 9)


@pytest.mark.parametrize(
    ("number", "powers", "moves", "sixths"),
    [
        (1, [], [], 2),
        (2, [], [], 4),
        (4, [], [], 5),
        (4, ["Thick Hide"], [], 3),
        (4, ["Nimble Dodge"], ["stunt nimble dodge"], 0),
    ],
)
def test_the_chance_of_danger_is_the_share_of_faces_that_must_be_paid_for(number, powers, moves, sixths):
    driver = commit(play(attempt(hold(position(round=number), *powers), "Buoy Hop", ""), *moves), "N")
    paid = [roll(driver.copy(), "blank", marks).decision.tag == "face-danger" for marks in driver.state.danger_faces]
    assert next_roll(driver.state).danger == mean(paid) == Fraction(sixths, 6)


def test_there_are_no_chances_outside_an_attempt():
    assert next_roll(turn(position()).state) is None
