"""What each entry of a pack does, made from the entry itself."""

from collections.abc import Iterator

from festival_desktop.engine.messages import Words, listed, say, together
from festival_desktop.engine.pack import PackEntry
from festival_desktop.games.heroes_of_the_reef import pack
from festival_desktop.games.heroes_of_the_reef.presenter import gists
from festival_desktop.games.heroes_of_the_reef.rules import wording
from festival_desktop.games.heroes_of_the_reef.rules.box import Box
from festival_desktop.games.heroes_of_the_reef.terms import ARENAS, HEROES, SPIRIT, TRAITS

PAIRED = say("Linked spots count only if both are hit in one fight.")


def lines(entry: PackEntry, box: Box) -> Iterator[Words]:
    match entry:
        case pack.Challenge():
            yield from challenge_lines(entry)
        case pack.Stunt():
            yield wording.stunt_text(entry, first_spirit(box))
        case pack.Ware():
            yield wording.ware_text(entry)
        case pack.Monster():
            yield from monster_lines(entry)
        case pack.Power():
            yield wording.power_text(entry)
        case pack.Goal():
            yield from goal_lines(box, entry)
        case pack.Shield():
            yield from wording.shield_text(entry)
        case pack.Space() | pack.BoatSpace():
            yield wording.effect_text(entry.reward)
        case pack.Island():
            yield wording.effect_text(entry.bonus)


def first_spirit(box: Box) -> int:
    return max(1, box.levels[SPIRIT][0])


def challenge_lines(card: pack.Challenge) -> Iterator[Words]:
    arena = wording.THE_ISLANDS[ARENAS.index(card.arena)]
    yield say("A challenge at {arena}, for {points}.", arena=arena, points=gists.points(card.points))
    yield say("It needs {traits}.", traits=listed(wording.traits(map(TRAITS.index, card.needs))))
    if card.push:
        yield say("Its Push It is {trait}.", trait=wording.TRAIT_NAMES[TRAITS.index(card.push)])
    if card.reward:
        yield reward_line(card)
    if card.hero:
        yield say("{hero} starts with it.", hero=wording.HERO_NAMES[HEROES.index(card.hero)])


def reward_line(card: pack.Challenge) -> Words:
    return say("Reward: {effects}.", effects=gists.in_full(card.reward)) if card.reward else ""


def monster_lines(card: pack.Monster) -> Iterator[Words]:
    kills = together(map(gists.in_full, dict.fromkeys(side.kill for side in card.sides)), say(" / "))
    yield say("Weak to: {arena}.", arena=wording.ISLAND_NAMES[ARENAS.index(card.weakness)])
    if has_pairs(card):
        yield PAIRED
    yield say("When it dies, all who hit it {effects}.", effects=gists.in_full(card.reward))
    if len(card.sides) > 1:
        yield say("Kill bonus for each row: {effects}.", effects=kills)
    else:
        yield say("Kill bonus: {effects}.", effects=kills)
    yield say("If it invades, all who have not hit it {effects}.", effects=gists.in_full(card.invasion))


def has_pairs(card: pack.Monster) -> bool:
    return any(spot.paired for side in card.sides for spot in side.spots)


def goal_lines(box: Box, goal: pack.Goal) -> Iterator[Words]:
    yield wording.goal_text(goal)
    for count, points in zip(goal.levels, box.basics.goal_points, strict=True):
        yield say("Reach {count}: {points}", count=count, points=gists.points(points))
