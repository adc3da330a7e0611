"""Every card of the pack in play, with what it does."""

from collections.abc import Iterator

from festival_desktop.engine.messages import Words, listed, pack_name, say, say_count, together
from festival_desktop.engine.pack import PackEntry
from festival_desktop.engine.presenter import Topic, article
from festival_desktop.engine.provenance import provenance
from festival_desktop.games.heroes_of_the_reef.pack import Goal, Power
from festival_desktop.games.heroes_of_the_reef.presenter import gists
from festival_desktop.games.heroes_of_the_reef.rules import wording
from festival_desktop.games.heroes_of_the_reef.rules.box import Box
from festival_desktop.games.heroes_of_the_reef.terms import ARENAS, HEROES, SPIRIT


def gallery(box: Box) -> tuple[tuple[Words, tuple[Topic, ...]], ...]:
    challenges = sorted(range(len(box.challenges)), key=lambda card: (box.arena_of[card], box.challenges[card].points))
    groups: tuple[tuple[Words, list[Topic]], ...] = (
        (say("Challenges"), [_challenge(box, card) for card in challenges]),
        (say("Stunts"), [_stunt(box, card) for card in range(len(box.stunts))]),
        (say("Market"), [_ware(box, card) for card in range(len(box.wares))]),
        (say("Monsters"), [_monster(box, card) for card in range(len(box.monsters))]),
        *((name, _own_cards(box, hero)) for hero, name in enumerate(wording.HERO_NAMES)),
    )
    return tuple((title, tuple(cards)) for title, cards in groups if cards)


def _source(entry: PackEntry) -> Words:
    return provenance("heroes-of-the-reef", entry)


def _copies(count: int) -> Words:
    return say_count("The deck has {n} copy.", "The deck has {n} copies.", count)


def _challenge(box: Box, card: int) -> Topic:
    printed, (*needs, push) = box.challenges[card], (trait for trait, _, _ in box.symbols[card])
    arena = wording.THE_ISLANDS[box.arena_of[card]]
    return article(
        f"challenge {card}",
        pack_name(printed.name),
        say("A challenge at {arena}, for {points}.", arena=arena, points=gists.points(printed.points)),
        say("It needs {traits}.", traits=listed(tuple(wording.TRAIT_NAMES[trait] for trait in needs))),
        say("Its Push It is {trait}.", trait=wording.TRAIT_NAMES[push]),
        say("{hero} starts with it.", hero=wording.HERO_NAMES[HEROES.index(printed.hero)]) if printed.hero else "",
        _source(printed),
    )


def _stunt(box: Box, card: int) -> Topic:
    printed, levels = box.stunts[card], [max(1, level) for level in box.levels[SPIRIT]]
    return article(
        f"stunt {card}",
        pack_name(printed.name),
        say("A stunt, which grows with your Spirit."),
        *(wording.stunt_text(printed, level) for level in sorted({levels[0], levels[-1]})),
        _copies(printed.copies),
        _source(printed),
    )


def _ware(box: Box, card: int) -> Topic:
    printed = box.wares[card]
    return article(
        f"ware {card}",
        pack_name(printed.name),
        say_count("A market card that costs {n} fruit.", "A market card that costs {n} fruit.", printed.cost),
        wording.effect_text(printed.reward),
        _copies(printed.copies),
        _source(printed),
    )


def _monster(box: Box, card: int) -> Topic:
    printed = box.monsters[card]
    kills = together(map(gists.in_full, dict.fromkeys(side.kill for side in printed.sides)), say(" / "))
    return article(
        f"monster {card}",
        pack_name(printed.name),
        say("Weak to: {arena}.", arena=wording.ISLAND_NAMES[ARENAS.index(printed.weakness)]),
        say("When it dies, all who hit it {effects}.", effects=gists.in_full(printed.reward)),
        say("Kill bonus for each row: {effects}.", effects=kills)
        if len(printed.sides) > 1
        else say("Kill bonus: {effects}.", effects=kills),
        say("If it invades, all who have not hit it {effects}.", effects=gists.in_full(printed.invasion)),
        _source(printed),
    )


def _own_cards(box: Box, hero: int) -> list[Topic]:
    name = wording.HERO_NAMES[hero]
    always = say("{hero} starts with it.", hero=name)
    at_first = say("In a first game, {hero} starts with it.", hero=name)

    def own(figure: str, entry: Power | Goal, *points: Words) -> Topic:
        return article(figure, pack_name(entry.name), *points, at_first if entry.first_game else "", _source(entry))

    power, goal = say("One of {hero}’s character cards.", hero=name), say("One of {hero}’s goals.", hero=name)
    return [
        article("shield", say("Shell Shield"), *wording.shield_text(box.shield), always, _source(box.shield)),
        *(own(f"power {at}", box.powers[at], power, wording.power_text(box.powers[at])) for at in box.powers_of[hero]),
        *(own(f"goal {at}", box.goals[at], goal, *goal_lines(box, box.goals[at])) for at in box.goals_of[hero]),
    ]


def goal_lines(box: Box, goal: Goal) -> Iterator[Words]:
    yield wording.goal_text(goal)
    for count, points in zip(goal.levels, box.basics.goal_points, strict=True):
        yield say("Reach {count}: {points}", count=count, points=gists.points(points))
