"""The face of each card in the pack, at a given size."""

from collections.abc import Sequence
from dataclasses import replace

from festival_desktop.engine.language import cached_in_this_language, capital, tr, tr_name
from festival_desktop.engine.pack import PackEntry
from festival_desktop.engine.provenance import marked
from festival_desktop.engine.steps import HIDDEN, NOBODY
from festival_desktop.games.heroes_of_the_reef.presenter import gists
from festival_desktop.games.heroes_of_the_reef.presenter.gallery import goal_lines
from festival_desktop.games.heroes_of_the_reef.rules import wording
from festival_desktop.games.heroes_of_the_reef.rules.box import Box
from festival_desktop.games.heroes_of_the_reef.rules.state import State
from festival_desktop.games.heroes_of_the_reef.rules.steps import scoring
from festival_desktop.games.heroes_of_the_reef.rules.steps.islands import price
from festival_desktop.games.heroes_of_the_reef.terms import ARENAS, HEROES, NEUTRAL
from festival_desktop.ui.games.heroes_of_the_reef import drawings
from festival_desktop.ui.games.heroes_of_the_reef.cards import FULL_SIZE, Face, GoalSlip, MonsterCard, Ware, fits
from festival_desktop.ui.games.heroes_of_the_reef.symbols import (
    ARENA_FILLS,
    DEED_ICONS,
    HERO_FILLS,
    ISLAND_ICONS,
    Spot,
    rewards,
)
from festival_desktop.ui.paint.lettering import BOLD, LEAST_WANTED
from festival_desktop.ui.paint.shapes import Point
from festival_desktop.ui.paint.theme import SeatStyle

_STUNT_FILL, _WARE_FILL, _GOAL_FILL = "#d9566e", "#d9a441", "#2aa574"


def _foot(kind: str, entry: PackEntry, size: Point) -> str:
    if size[0] < 200:
        return ""
    return marked("heroes-of-the-reef", entry, kind)


def challenge_spots(box: Box, card: int) -> tuple[Spot, ...]:
    symbols = box.symbols[card]
    return tuple(Spot(trait, push=at == len(symbols) - 1) for at, (trait, _, _) in enumerate(symbols))


@cached_in_this_language
def challenge(box: Box, card: int, size: Point = FULL_SIZE) -> Face:
    printed, arena = box.challenges[card], box.arena_of[card]
    foot = _foot(tr("Challenge"), printed, size)
    text = tr("{arena}, {points}", arena=wording.ISLAND_NAMES[arena], points=gists.points(printed.points))
    name = tr_name(printed.name) if size[1] > 100 else ""
    spots = challenge_spots(box, card)
    colour, icon, art = ARENA_FILLS[arena], ISLAND_ICONS[arena], drawings.of_challenge(printed)
    return Face(*size, colour, icon, name, foot and text, str(printed.points), spots, foot, art)


@cached_in_this_language
def stunt(box: Box, card: int, spirit: int, copies: int = 1, size: Point = FULL_SIZE) -> Face:
    printed = box.stunts[card]
    foot = _foot(tr("Stunt"), printed, size)
    text = str(wording.stunt_text(printed, spirit)) if foot else capital(str(gists.gist(printed.effect, spirit)))
    corner = tr("×{count}", count=copies) if copies > 1 and size[0] > 90 else ""
    icon, art = DEED_ICONS[printed.effect[0].do], drawings.of_stunt(printed)
    return Face(*size, _STUNT_FILL, icon, tr_name(printed.name), text, corner, foot=foot, art=art)


def ware(state: State, card: int, size: Point) -> Ware:
    return _ware(state.box, card, price(state, card), size)


@cached_in_this_language
def _ware(box: Box, card: int, cost: int, size: Point) -> Ware:
    reward = box.wares[card].reward
    text = "\n".join(capital(str(gists.gist([effect]))) for effect in reward)
    if not fits(text, size[0] - 6, size[1] - 40, BOLD, LEAST_WANTED):
        text = "\n".join(capital(str(gists.caption([effect]))) for effect in reward)
    return Ware(*size, drawings.of_ware(box.wares[card]), cost, text)


def full_ware(state: State, card: int) -> Face:
    return _full_ware(state.box, card, price(state, card))


@cached_in_this_language
def _full_ware(box: Box, card: int, cost: int) -> Face:
    printed = box.wares[card]
    text = tr("For {price} fruit: {effects}.", price=cost, effects=gists.in_full(printed.reward))
    icon, foot = rewards(printed.reward)[0][0], _foot(tr("Market"), printed, FULL_SIZE)
    return Face(*FULL_SIZE, _WARE_FILL, icon, tr_name(printed.name), text, foot=foot, art=drawings.of_ware(printed))


@cached_in_this_language
def power(box: Box, card: int, size: Point = FULL_SIZE) -> Face:
    printed = box.powers[card]
    colour, icon = HERO_FILLS[HEROES.index(printed.hero)], DEED_ICONS[printed.effect[0].do]
    text, foot = str(wording.power_text(printed)), _foot(tr("Character"), printed, size)
    return Face(*size, colour, icon, tr_name(printed.name), text, foot=foot, art=f"hero-{printed.hero}")


@cached_in_this_language
def shield(box: Box) -> Face:
    text = "\n".join(map(str, wording.shield_text(box.shield)))
    foot = tr("Holds {limit} at the end of a turn", limit=box.shield.limit)
    return Face(340, 340, "#4f8fd8", "shield-sun", tr("Shell Shield"), text, foot=foot)


def goal(state: State, seat: int, size: Point) -> GoalSlip:
    if state.goals[seat] in (HIDDEN, NOBODY):
        return GoalSlip(*size, tr("Secret goal"), "")
    printed = state.box.goals[state.goals[seat]]
    progress = scoring.goal_progress(state, seat, printed)
    levels = tuple(zip(printed.levels, state.box.basics.goal_points, strict=True))
    count, points = next((level for level in levels if progress < level[0]), levels[-1])
    status = tr("{progress} of {count} for {points}", progress=progress, count=count, points=gists.points(points))
    if progress >= count:
        status = tr("Reached: {points}", points=gists.points(points))
    return GoalSlip(*size, tr_name(printed.name), str(wording.goal_text(printed)), status, progress, levels)


@cached_in_this_language
def full_goal(box: Box, card: int) -> Face:
    printed = box.goals[card]
    text = "\n".join(map(str, goal_lines(box, printed)))
    return Face(
        *FULL_SIZE,
        _GOAL_FILL,
        "bullseye-arrow",
        tr_name(printed.name),
        text,
        foot=_foot(tr("Goal"), printed, FULL_SIZE),
    )


def hero(number: int, size: Point, text: str = "") -> Face:
    return Face(*size, HERO_FILLS[number], "", wording.HERO_NAMES[number], text, art=f"hero-{HEROES[number]}")


def monster_spots(state: State, place: int, seats: Sequence[SeatStyle]) -> tuple[Spot, ...]:
    return tuple(
        Spot(trait, level, bool(steps), covered=by != NOBODY, by=None if by in (NOBODY, NEUTRAL) else seats[by])
        for (trait, level, steps), by in zip(
            state.box.bodies[state.monsters[place]].spots, state.wounds[place], strict=True
        )
    )


def monster(state: State, place: int, seats: Sequence[SeatStyle], size: Point) -> MonsterCard:
    card, spots = state.monsters[place], monster_spots(state, place, seats)
    printed = state.box.monsters[card]
    sides = tuple(tuple(spots[at] for at in side) for side in state.box.bodies[card].sides)
    foot = tr("At the Inner Reef") if place else tr("Hunted") if state.hunted else tr("At the Edge")
    return MonsterCard(*size, printed.picture, tr_name(printed.name), ARENAS.index(printed.weakness), sides, "", foot)


def full_monster(state: State, place: int, seats: Sequence[SeatStyle], size: Point = (330, 470)) -> MonsterCard:
    card = state.monsters[place]
    foot = _foot(tr("Monster"), state.box.monsters[card], size)
    return replace(monster(state, place, seats, size), text=_monster_text(state.box, card), foot=foot)


@cached_in_this_language
def _monster_text(box: Box, card: int) -> str:
    printed = box.monsters[card]
    kills = dict.fromkeys(str(gists.in_full(side.kill)) for side in printed.sides)
    lines = [
        tr("Weak to: {arena}.", arena=wording.ISLAND_NAMES[ARENAS.index(printed.weakness)]),
        tr("When it dies, all who hit it {effects}.", effects=gists.in_full(printed.reward)),
        tr("Kill bonus: {effects}.", effects=tr(" / ").join(kills)),
        tr("If it invades, all who have not hit it {effects}.", effects=gists.in_full(printed.invasion)),
    ]
    if len(printed.sides) > 1:
        lines.insert(1, tr("A fight hits only one row."))
    return "\n".join(lines)
