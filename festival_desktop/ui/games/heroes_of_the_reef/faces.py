"""The face of each card, at a given size. At its full size, a card grows until all of its words fit."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil

from festival_desktop.engine.language import cached_in_this_language, capital, tr, tr_name
from festival_desktop.engine.pack import PackCard
from festival_desktop.engine.provenance import marked
from festival_desktop.engine.steps import HIDDEN, NOBODY
from festival_desktop.games.heroes_of_the_reef import pack
from festival_desktop.games.heroes_of_the_reef.presenter import card_texts, gists
from festival_desktop.games.heroes_of_the_reef.rules import wording
from festival_desktop.games.heroes_of_the_reef.rules.box import Body, Box
from festival_desktop.games.heroes_of_the_reef.rules.state import State
from festival_desktop.games.heroes_of_the_reef.rules.steps import scoring
from festival_desktop.games.heroes_of_the_reef.rules.steps.islands import Shop, price
from festival_desktop.games.heroes_of_the_reef.terms import ARENAS, HEROES, NEUTRAL, TRAITS
from festival_desktop.ui.games.heroes_of_the_reef import drawings
from festival_desktop.ui.games.heroes_of_the_reef.cards import FULL_SIZE, Face, GoalSlip, MonsterCard, Ware, fits
from festival_desktop.ui.games.heroes_of_the_reef.symbols import (
    ARENA_FILLS,
    DEED_ICONS,
    HERO_FILLS,
    ISLAND_ICONS,
    KEPT,
    REWARD,
    Spot,
    rewards,
)
from festival_desktop.ui.paint.lettering import BOLD, LEAST_WANTED
from festival_desktop.ui.paint.shapes import Point
from festival_desktop.ui.paint.theme import SeatStyle

_STUNT_FILL, _WARE_FILL, _GOAL_FILL = "#d9566e", "#d9a441", "#2aa574"
_FULL_MONSTER = 330, 470


def _foot(kind: str, entry: PackCard, size: Point) -> str:
    if size[0] < 200:
        return ""
    return marked("heroes-of-the-reef", entry, kind)


def _note(entry: PackCard) -> str:
    return " ".join(entry.note.split())


def _owned(face: Face, entry: PackCard) -> Face:
    """With its owner's note and photo."""
    face = replace(face, note=_note(entry), photo=entry.photo)
    return face.enlarged() if face.size == FULL_SIZE else face


def challenge_spots(printed: pack.Challenge) -> tuple[Spot, ...]:
    needs = tuple(Spot(TRAITS.index(trait)) for trait in printed.needs)
    return (*needs, Spot(TRAITS.index(printed.push), push=True)) if printed.push else needs


@cached_in_this_language
def challenge(box: Box, card: int, size: Point = FULL_SIZE) -> Face:
    return challenge_card(box.challenges[card], size)


def challenge_card(printed: pack.Challenge, size: Point = FULL_SIZE) -> Face:
    arena, foot = ARENAS.index(printed.arena), _foot(tr("Challenge"), printed, size)
    text = tr("{arena}, {points}", arena=wording.ISLAND_NAMES[arena], points=gists.points(printed.points))
    if printed.reward:
        text += f"\n{card_texts.reward_line(printed)}"
    name, spots = tr_name(printed.name) if size[1] > 100 else "", challenge_spots(printed)
    colour, icon, art = ARENA_FILLS[arena], ISLAND_ICONS[arena], drawings.of_challenge(printed)
    face = Face(*size, colour, icon, name, foot and text, str(printed.points), spots, foot, art)
    return _owned(replace(face, mark=REWARD) if printed.reward else face, printed)


@cached_in_this_language
def stunt(box: Box, card: int, spirit: int, copies: int = 1, size: Point = FULL_SIZE) -> Face:
    return stunt_card(box.stunts[card], spirit, copies, size)


def stunt_card(printed: pack.Stunt, spirit: int, copies: int = 1, size: Point = FULL_SIZE) -> Face:
    foot = _foot(tr("Stunt"), printed, size)
    text = str(wording.stunt_text(printed, spirit)) if foot else _in_brief(printed.effect, spirit)
    icon, art = DEED_ICONS[printed.effect[0].do], drawings.of_stunt(printed)
    face = Face(*size, _STUNT_FILL, icon, tr_name(printed.name), text, _copies(copies, size), foot=foot, art=art)
    return _owned(face, printed)


def _in_brief(effects: Sequence[pack.Effect], times: int = 1) -> str:
    return capital(str(gists.gist(effects, times) if len(effects) < 3 else gists.opening(effects)))


def _copies(count: int, size: Point) -> str:
    return tr("×{count}", count=count) if count > 1 and size[0] > 90 else ""


def _price(state: State, card: int) -> int:
    step = state.agenda[-1] if state.agenda else None
    return price(state, step.seat if isinstance(step, Shop) else state.turn, card)


def ware(state: State, card: int, size: Point) -> Ware:
    return _ware(state.box, card, _price(state, card), size)


@cached_in_this_language
def _ware(box: Box, card: int, cost: int, size: Point) -> Ware:
    printed = box.wares[card]
    texts = (
        "\n".join(capital(str(brief([effect]))) for effect in printed.reward) for brief in (gists.gist, gists.caption)
    )
    room = size[0] - 6, size[1] - 40
    text = next((text for text in texts if fits(text, *room, BOLD, LEAST_WANTED)), None)
    text = text or capital(str(gists.opening(printed.reward)))
    return Ware(*size, drawings.of_ware(printed), cost, text, printed.kept, printed.photo)


def full_ware(state: State, card: int) -> Face:
    return _full_ware(state.box, card, _price(state, card))


@cached_in_this_language
def _full_ware(box: Box, card: int, cost: int) -> Face:
    return ware_card(box.wares[card], cost)


def ware_card(printed: pack.Ware, cost: int) -> Face:
    effects = gists.in_full(printed.reward)
    if printed.kept:
        text = tr("For {price} fruit, keep it to use once: {effects}.", price=cost, effects=effects)
    else:
        text = tr("For {price} fruit: {effects}.", price=cost, effects=effects)
    return _ware_face(printed, text, "", FULL_SIZE)


@cached_in_this_language
def kept_ware(box: Box, card: int, copies: int = 1, size: Point = FULL_SIZE) -> Face:
    printed = box.wares[card]
    text = _in_brief(printed.reward) if size[0] < 200 else str(wording.ware_text(printed))
    return _ware_face(printed, text, _copies(copies, size), size)


def _ware_face(printed: pack.Ware, text: str, corner: str, size: Point) -> Face:
    icon, foot, art = rewards(printed.reward)[0][0], _foot(tr("Market"), printed, size), drawings.of_ware(printed)
    name, mark = tr_name(printed.name), KEPT * printed.kept
    return _owned(Face(*size, _WARE_FILL, icon, name, text, corner, foot=foot, art=art, mark=mark), printed)


@cached_in_this_language
def power(box: Box, card: int, size: Point = FULL_SIZE) -> Face:
    return power_card(box.powers[card], size)


def power_card(printed: pack.Power, size: Point = FULL_SIZE) -> Face:
    colour, icon = HERO_FILLS[HEROES.index(printed.hero)], DEED_ICONS[printed.effect[0].do]
    text, foot = str(wording.power_text(printed)), _foot(tr("Character"), printed, size)
    face = Face(*size, colour, icon, tr_name(printed.name), text, foot=foot, art=f"hero-{printed.hero}")
    return _owned(face, printed)


def if_larger(whole: Face) -> Face | None:
    """For the zoom of a card that is shown at about its full size already."""
    return None if whole.size == FULL_SIZE else whole


@cached_in_this_language
def shield(box: Box) -> Face:
    return shield_card(box.shield)


def shield_card(printed: pack.Shield) -> Face:
    text = "\n".join(map(str, wording.shield_text(printed)))
    foot = tr("Holds {limit} at the end of a turn", limit=printed.limit)
    face = _owned(Face(340, 340, "#4f8fd8", "shield-sun", tr("Shell Shield"), text, foot=foot), printed)
    return face.enlarged() if printed.note or printed.photo else face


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
    text = str(wording.goal_text(printed))
    return GoalSlip(*size, tr_name(printed.name), text, status, progress, levels, printed.photo)


@cached_in_this_language
def full_goal(box: Box, card: int) -> Face:
    return goal_card(box, box.goals[card])


def goal_card(box: Box, printed: pack.Goal) -> Face:
    text, foot = "\n".join(map(str, card_texts.goal_lines(box, printed))), _foot(tr("Goal"), printed, FULL_SIZE)
    return _owned(Face(*FULL_SIZE, _GOAL_FILL, "bullseye-arrow", tr_name(printed.name), text, foot=foot), printed)


def hero(number: int, size: Point, text: str = "") -> Face:
    return Face(*size, HERO_FILLS[number], "", wording.HERO_NAMES[number], text, art=f"hero-{HEROES[number]}")


def _spots(body: Body, wounds: Sequence[int], seats: Sequence[SeatStyle]) -> tuple[Spot, ...]:
    return tuple(
        Spot(
            trait,
            level,
            bool(steps),
            covered=by != NOBODY,
            by=None if by in (NOBODY, NEUTRAL) else seats[by],
            partner=(at in body.pairs) - (at - 1 in body.pairs),
        )
        for at, ((trait, level, steps), by) in enumerate(zip(body.spots, wounds, strict=True))
    )


def monster_spots(state: State, place: int, seats: Sequence[SeatStyle]) -> tuple[Spot, ...]:
    return _spots(state.box.bodies[state.monsters[place]], state.wounds[place], seats)


def _monster(printed: pack.Monster, body: Body, spots: Sequence[Spot], size: Point, foot: str) -> MonsterCard:
    sides, weakness = tuple(tuple(spots[at] for at in side) for side in body.sides), ARENAS.index(printed.weakness)
    return MonsterCard(*size, printed.picture, tr_name(printed.name), weakness, sides, "", foot, photo=printed.photo)


def unhurt_monster(printed: pack.Monster, size: Point) -> MonsterCard:
    body, foot = Body.of(printed), tr("Hard") if printed.hard else tr("Easy")
    return _monster(printed, body, _spots(body, [NOBODY] * len(body.spots), ()), size, foot)


def monster(state: State, place: int, seats: Sequence[SeatStyle], size: Point) -> MonsterCard:
    box, card = state.box, state.monsters[place]
    foot = tr("At the Inner Reef") if place else tr("Hunted") if state.hunted else tr("At the Edge")
    return _monster(box.monsters[card], box.bodies[card], monster_spots(state, place, seats), size, foot)


def monster_card(printed: pack.Monster) -> MonsterCard:
    return _with_words(unhurt_monster(printed, _FULL_MONSTER), *_monster_words(printed))


def full_monster(state: State, place: int, seats: Sequence[SeatStyle]) -> MonsterCard:
    return _with_words(monster(state, place, seats, _FULL_MONSTER), *_words_in_box(state.box, state.monsters[place]))


def foe(state: State, seats: Sequence[SeatStyle], size: Point) -> MonsterCard:
    """Beside the tray's own spots. Its words are left out if they would leave no room for its name and picture."""
    card = replace(full_monster(state, state.foe, seats), width=size[0], height=size[1], sides=())
    return card if card.words_height() <= size[1] - 130 else replace(card, text="", note="")


def _with_words(card: MonsterCard, text: str, note: str, foot: str) -> MonsterCard:
    card = replace(card, text=text, note=note, foot=foot)
    if card.words_height() <= card.height - (260 if note or card.photo else 200):
        return card
    card = replace(card, width=420)
    return replace(card, height=ceil(card.words_height()) + 290)


@cached_in_this_language
def _words_in_box(box: Box, card: int) -> tuple[str, str, str]:
    return _monster_words(box.monsters[card])


def _monster_words(printed: pack.Monster) -> tuple[str, str, str]:
    """Its text, its note and its foot."""
    kills = dict.fromkeys(str(gists.in_full(side.kill)) for side in printed.sides)
    lines = [
        tr("Weak to: {arena}.", arena=wording.ISLAND_NAMES[ARENAS.index(printed.weakness)]),
        tr("A fight hits only one row.") if len(printed.sides) > 1 else "",
        str(card_texts.PAIRED) if card_texts.has_pairs(printed) else "",
        tr("When it dies, all who hit it {effects}.", effects=gists.in_full(printed.reward)),
        tr("Kill bonus: {effects}.", effects=tr(" / ").join(kills)),
        tr("If it invades, all who have not hit it {effects}.", effects=gists.in_full(printed.invasion)),
    ]
    return "\n".join(filter(None, lines)), _note(printed), _foot(tr("Monster"), printed, _FULL_MONSTER)
