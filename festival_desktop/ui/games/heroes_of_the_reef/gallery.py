"""Every card of the pack in play, with what it does."""

from dataclasses import replace

from festival_desktop.engine.language import tr, tr_count, tr_name
from festival_desktop.engine.messages import spell
from festival_desktop.engine.pack import PackEntry
from festival_desktop.engine.provenance import provenance
from festival_desktop.games.heroes_of_the_reef.rules import wording
from festival_desktop.games.heroes_of_the_reef.rules.box import Box
from festival_desktop.games.heroes_of_the_reef.rules.state import State
from festival_desktop.games.heroes_of_the_reef.rules.terms import ARENAS, HEROES, SPIRIT
from festival_desktop.ui.games.heroes_of_the_reef import faces, gists
from festival_desktop.ui.games.heroes_of_the_reef.cards import Face, MonsterCard
from festival_desktop.ui.games.heroes_of_the_reef.symbols import Spot
from festival_desktop.ui.scene.game_table import Topic, article

CARD_SIZE = 134, 168


def gallery(box: Box) -> tuple[tuple[str, tuple[Topic, ...]], ...]:
    challenges = sorted(range(len(box.challenges)), key=lambda card: (box.arena_of[card], box.challenges[card].points))
    groups = (
        (tr("Challenges"), [_challenge(box, card) for card in challenges]),
        (tr("Stunts"), [_stunt(box, card) for card in range(len(box.stunts))]),
        (tr("Market"), [_ware(box, card) for card in range(len(box.wares))]),
        (tr("Monsters"), [_monster(box, card) for card in range(len(box.monsters))]),
        *((name, _own_cards(box, hero)) for hero, name in enumerate(wording.HERO_NAMES)),
    )
    return tuple((title, tuple(cards)) for title, cards in groups if cards)


def small(face: Face) -> Face:
    """A full-sized card with only its picture and its name, for where its text is set beside it."""
    return replace(face, width=CARD_SIZE[0], height=CARD_SIZE[1], text="", foot="")


def ware_face(box: Box, card: int) -> Face:
    """With its printed price in the corner."""
    return replace(small(faces.full_ware(State.new(box, 1, True), card)), corner=str(box.wares[card].cost))


def monster_face(box: Box, card: int) -> MonsterCard:
    """Before anyone has hit it."""
    printed, body = box.monsters[card], box.bodies[card]
    spots = [Spot(trait, level, bool(steps)) for trait, level, steps in body.spots]
    sides = tuple(tuple(spots[at] for at in side) for side in body.sides)
    foot = tr("Hard") if printed.hard else tr("Easy")
    return MonsterCard(
        190, 254, printed.picture, tr_name(printed.name), ARENAS.index(printed.weakness), sides, "", foot
    )


def _source(entry: PackEntry) -> str:
    return provenance("heroes-of-the-reef", entry)


def _copies(count: int) -> str:
    return tr_count("The deck has {n} copy.", "The deck has {n} copies.", count)


def _challenge(box: Box, card: int) -> Topic:
    printed, (*needs, push) = box.challenges[card], (trait for trait, _, _ in box.symbols[card])
    arena = wording.THE_ISLANDS[box.arena_of[card]]
    return article(
        tr_name(printed.name),
        [faces.challenge(box, card, CARD_SIZE)],
        tr("A challenge at {arena}, for {points}.", arena=arena, points=gists.points(printed.points)),
        tr("It needs {traits}.", traits=spell(tuple(wording.TRAIT_NAMES[trait] for trait in needs))),
        tr("Its Push It is {trait}.", trait=wording.TRAIT_NAMES[push]),
        tr("{hero} starts with it.", hero=wording.HERO_NAMES[HEROES.index(printed.hero)]) if printed.hero else "",
        _source(printed),
    )


def _stunt(box: Box, card: int) -> Topic:
    printed, levels = box.stunts[card], [max(1, level) for level in box.levels[SPIRIT]]
    return article(
        tr_name(printed.name),
        [faces.stunt(box, card, levels[0], size=CARD_SIZE)],
        tr("A stunt, which grows with your Spirit."),
        *(str(wording.stunt_text(printed, level)) for level in sorted({levels[0], levels[-1]})),
        _copies(printed.copies),
        _source(printed),
    )


def _ware(box: Box, card: int) -> Topic:
    printed = box.wares[card]
    return article(
        tr_name(printed.name),
        [ware_face(box, card)],
        tr_count("A market card that costs {n} fruit.", "A market card that costs {n} fruit.", printed.cost),
        str(wording.effect_text(printed.reward)),
        _copies(printed.copies),
        _source(printed),
    )


def _monster(box: Box, card: int) -> Topic:
    printed = box.monsters[card]
    kills = tr(" / ").join(dict.fromkeys(gists.in_full(side.kill) for side in printed.sides))
    return article(
        tr_name(printed.name),
        [monster_face(box, card)],
        tr("Weak to: {arena}.", arena=wording.ISLAND_NAMES[ARENAS.index(printed.weakness)]),
        tr("When it dies, all who hit it {effects}.", effects=gists.in_full(printed.reward)),
        tr("Kill bonus for each row: {effects}.", effects=kills)
        if len(printed.sides) > 1
        else tr("Kill bonus: {effects}.", effects=kills),
        tr("If it invades, all who have not hit it {effects}.", effects=gists.in_full(printed.invasion)),
        _source(printed),
    )


def _own_cards(box: Box, hero: int) -> list[Topic]:
    name, shield = wording.HERO_NAMES[hero], faces.shield(box)
    always = tr("{hero} starts with it.", hero=name)
    at_first = tr("In a first game, {hero} starts with it.", hero=name)
    cards = [article(shield.name, [small(shield)], shield.text, always, _source(box.shield))]
    for card in box.powers_of[hero]:
        face, power = faces.power(box, card), box.powers[card]
        kind = tr("One of {hero}’s character cards.", hero=name)
        cards.append(article(face.name, [small(face)], kind, face.text, at_first * power.first_game, _source(power)))
    for card in box.goals_of[hero]:
        face, goal = faces.full_goal(box, card), box.goals[card]
        kind = tr("One of {hero}’s goals.", hero=name)
        cards.append(article(face.name, [small(face)], kind, face.text, at_first * goal.first_game, _source(goal)))
    return cards
