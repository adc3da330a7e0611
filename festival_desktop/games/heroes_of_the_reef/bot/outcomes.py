"""The parts of the game, and the good things that a turn can bring in each."""

from collections import Counter

from festival_desktop.engine.messages import say, say_count
from festival_desktop.engine.strategy import Outcomes
from festival_desktop.games.heroes_of_the_reef.bot.appraisal import Appraisal
from festival_desktop.games.heroes_of_the_reef.bot.knowledge import SKILLED
from festival_desktop.games.heroes_of_the_reef.rules import wording
from festival_desktop.games.heroes_of_the_reef.rules.state import State
from festival_desktop.games.heroes_of_the_reef.rules.steps.scoring import goal_points, goal_progress
from festival_desktop.games.heroes_of_the_reef.terms import DIE_LEVELS, TRAITS

CHALLENGES, DIALS, TRACK = say("completing challenges"), say("your dials"), say("the Champion track")
GOAL, MONSTERS, DICE, STOCK = say("your goal"), say("fighting monsters"), say("your dice"), say("shells and fruit")
STUNTS, HAND, POWERS = say("your stunts"), say("your next challenges"), say("your hero’s abilities")
ORDER = say("the turn order")


def outcomes(before: State, after: State, seat: int) -> Outcomes:
    if before.round:
        yield from _scoring(before, after, seat)
    if before.round and after.agenda:
        yield from _stock(before, after, seat)


def _scoring(before: State, after: State, seat: int) -> Outcomes:
    box, goal = before.box, before.box.goals[before.goals[seat]]
    if len(after.completed[seat]) > len(before.completed[seat]):
        yield CHALLENGES, say("completes a challenge this turn")
    points = sum(
        box.challenges[card].points
        for card in (Counter(after.completed[seat]) - Counter(before.completed[seat])).elements()
    )
    yield CHALLENGES, say_count("scores {n} point from challenges", "scores {n} points from challenges", points)
    hits = after.hits[seat] - before.hits[seat]
    yield MONSTERS, say_count("lands {n} hit", "lands {n} hits", hits)
    if hits:
        yield MONSTERS, say("lands a hit on a monster")
    steps = after.champion[seat] - before.champion[seat]
    yield TRACK, say_count("climbs {n} step of the Champion track", "climbs {n} steps of the Champion track", steps)
    if steps:
        yield TRACK, say("moves you up the Champion track")
    if (now := goal_points(after, seat)) > (then := goal_points(before, seat)):
        yield GOAL, say("raises your goal from {then} to {now} points", then=then, now=now)
    if goal_progress(after, seat, goal) > goal_progress(before, seat, goal):
        yield GOAL, say("brings your goal nearer")
    notches = [after.notch(seat, trait) - before.notch(seat, trait) for trait in range(len(TRAITS))]
    for trait, name in enumerate(wording.TRAIT_NAMES):
        if (level := after.level(seat, trait)) > before.level(seat, trait):
            yield DIALS, say("raises {trait} to level {level}", trait=name, level=level)
    yield DIALS, say_count("turns your dials {n} notch", "turns your dials {n} notches", sum(notches))
    worth = sum(dial.points[after.notch(seat, trait)] for trait, dial in enumerate(box.dials))
    yield DIALS, say_count("leaves your dials worth {n} point", "leaves your dials worth {n} points", worth)


def _stock(before: State, after: State, seat: int) -> Outcomes:
    had, has = (Counter(state.active[seat] + state.spent[seat] + state.tray) for state in (before, after))
    ready, judged = len(after.active[seat]), Appraisal(after, seat, SKILLED, False)
    yield DICE, say_count("leaves you owning {n} die", "leaves you owning {n} dice", has.total())
    yield DICE, say_count("leaves you {n} die ready to roll", "leaves you {n} dice ready to roll", ready)
    for die in sorted(die for die in has - had if DIE_LEVELS[die] > 1):
        yield DICE, say("gains you {die}", die=wording.A_DIE[die])
    if has.total() >= had.total():
        yield DICE, say("keeps all your dice")
    yield STOCK, say_count("leaves you with {n} shell", "leaves you with {n} shells", after.shells[seat])
    yield STOCK, say_count("leaves you with {n} fruit", "leaves you with {n} fruit", after.fruit[seat])
    yield STOCK, say_count("leaves {n} shell on your shield", "leaves {n} shells on your shield", after.shields[seat])
    yield STUNTS, say_count("leaves you with {n} stunt", "leaves you with {n} stunts", len(after.stunts[seat]))
    held = len(after.hands[seat])
    yield HAND, say_count("leaves you {n} challenge to choose from", "leaves you {n} challenges to choose from", held)
    if judged.hand:
        card = after.hands[seat][judged.hand.index(max(judged.hand))]
        if card not in before.hands[seat]:
            yield HAND, say("gives you {card}, the best of your challenges", card=after.box.challenges[card].name)
    if len(after.powers[seat]) > len(before.powers[seat]):
        yield POWERS, say("earns a character card")
    if after.marker == seat != before.marker:
        yield ORDER, say("lets you begin the next round")
