"""The pictures on the rules pages."""

from collections.abc import Sequence
from dataclasses import replace

from festival_desktop.games.heroes_of_the_reef.rules import wording
from festival_desktop.games.heroes_of_the_reef.rules.box import Box
from festival_desktop.games.heroes_of_the_reef.rules.state import State
from festival_desktop.games.heroes_of_the_reef.terms import (
    CHRONOSSEUM,
    CITADEL,
    DICE,
    DROSKA,
    FOCUS,
    FOLD,
    HEROES,
    LAMARA,
    SPIRIT,
    SYNERGY,
    WILD,
)
from festival_desktop.ui.games.heroes_of_the_reef import faces, looks
from festival_desktop.ui.games.heroes_of_the_reef.cards import Face, MonsterCard
from festival_desktop.ui.games.heroes_of_the_reef.dice import DangerDie, Die
from festival_desktop.ui.games.heroes_of_the_reef.symbols import FRUIT, SHELL, Aim, Spot, rewards
from festival_desktop.ui.looks.piece import Look
from festival_desktop.ui.looks.tokens import Badge, Picture
from festival_desktop.ui.paint.theme import GOLD, SeatStyle
from festival_desktop.ui.scene.game_table import Figures

CARD_SIZE = 134, 168


def dials(box: Box) -> tuple[looks.Dial, ...]:
    """Each a little further on than the last."""
    shown = []
    for trait, dial in enumerate(box.dials):
        name, notches = str(wording.TRAIT_NAMES[trait]), len(dial.points) - 1
        notch = min(trait + 2, notches)
        shown.append(looks.Dial(90, 130, trait, name, notch, notches, dial.rises, box.levels[trait][notch], ""))
    return tuple(shown)


def _badges(*icons: str) -> list[Look]:
    return [Badge(64, 64, icon, GOLD) for icon in icons]


def _spaces(box: Box, island: int) -> list[Look]:
    return [looks.Space(68, 68, rewards(box.spaces[at].reward), box.spaces[at].open) for at in box.spaces_on[island]]


def small(face: Face) -> Face:
    """A full-sized card with only its picture and its name, for where its text is set beside it."""
    return replace(face, width=CARD_SIZE[0], height=CARD_SIZE[1], text="", foot="")


def ware_face(box: Box, card: int) -> Face:
    """With its printed price in the corner."""
    return replace(small(faces.full_ware(State.new(box, 1, True), card)), corner=str(box.wares[card].cost))


def monster_face(box: Box, card: int) -> MonsterCard:
    """Before anyone has hit it."""
    return faces.unhurt_monster(box.monsters[card], (190, 254))


def figures(box: Box, seats: Sequence[SeatStyle]) -> Figures:
    kinds = "novice", "red initiate", "blue initiate", "red elite", "blue elite", "focus guild"
    spirit = max(1, box.levels[SPIRIT][0])
    return {
        "how-visit-island": (
            looks.Standee(68, 68, 0, seats[0]),
            looks.Space(68, 68, ((FRUIT, 2),)),
            looks.Space(68, 68, (("refresh", 2),), True),
        ),
        "how-attempt-challenge": (
            *(faces.challenge(box, card, (96, 100)) for card in box.starting_challenges[0][:1]),
            Die(52, 0, (1 << SYNERGY,)),
            Die(52, 1, (WILD,)),
        ),
        "how-mind-danger": (DangerDie(56, 2, 1), DangerDie(56, 3, 2), Picture(48, 48, SHELL)),
        "how-grow-traits": dials(box),
        "how-fight-fold": (
            Picture(110, 110, "art/monster-mudcrab"),
            Aim(44, 44, Spot(FOCUS)),
            Aim(44, 44, Spot(SYNERGY, 2, True)),
        ),
        "how-become-champion": tuple(Badge(56, 56, icon, GOLD) for icon in ("gavel", "trophy", "bullseye-arrow")),
        "goal": _badges("cards", "gauge", "trophy", "sword", "bullseye-arrow"),
        "setting-up": [faces.hero(hero, CARD_SIZE) for hero in range(len(HEROES))],
        "turn": [looks.Standee(68, 68, 0, seats[0]), *_spaces(box, CITADEL)],
        "chronosseum-lamara": [*_spaces(box, CHRONOSSEUM), Picture(80, 80, "art/boat"), *_spaces(box, LAMARA)],
        "droska-rings": [*_spaces(box, DROSKA), *(ware_face(box, card) for card in range(len(box.wares))[:2])],
        "citadel-time": [
            *_spaces(box, CITADEL),
            *(faces.challenge(box, card, CARD_SIZE) for card in box.challenge_deck[:2]),
        ],
        "rolling-for": [
            *(faces.challenge(box, card, CARD_SIZE) for card in box.challenge_deck[:1]),
            *(Die(52, 0, face) for face in ((1 << FOCUS,), (WILD,), ())),
        ],
        "completing-withdrawing": [
            Aim(56, 56, Spot(FOCUS), True),
            Aim(56, 56, Spot(SPIRIT), True),
            Aim(56, 56, Spot(SYNERGY, push=True)),
        ],
        "danger-shield": [DangerDie(56, 1, 0), DangerDie(56, 2, 1), DangerDie(56, 3, 2), Picture(56, 56, SHELL)],
        "dice": [Die(60, kind) for kind, name in enumerate(DICE) if name in kinds],
        "traits-dials": dials(box),
        "stunts-character": [
            *(faces.stunt(box, card, 1, size=CARD_SIZE) for card in range(len(box.stunts))[:2]),
            *(small(faces.power(box, cards[0])) for cards in box.powers_of[:2]),
        ],
        "fighting-fold": [*_spaces(box, FOLD), Picture(130, 104, "art/monster-mudcrab")],
        "hits-kills": [
            monster_face(box, 0),
            *(Aim(48, 48, each) for each in (Spot(FOCUS), Spot(SPIRIT, 2, True), Spot(SYNERGY, 3))),
        ],
        "night": [Picture(130, 104, "art/monster-bullubura"), *_badges("weather-night", "gavel"), Die(60, 1)],
        "champion-track": _badges("gavel", "trophy", "podium"),
        **{f"challenge {at}": [faces.challenge(box, at, CARD_SIZE)] for at in range(len(box.challenges))},
        **{f"stunt {at}": [faces.stunt(box, at, spirit, size=CARD_SIZE)] for at in range(len(box.stunts))},
        **{f"ware {at}": [ware_face(box, at)] for at in range(len(box.wares))},
        **{f"monster {at}": [monster_face(box, at)] for at in range(len(box.monsters))},
        **{f"power {at}": [small(faces.power(box, at))] for at in range(len(box.powers))},
        **{f"goal {at}": [small(faces.full_goal(box, at))] for at in range(len(box.goals))},
        "shield": [small(faces.shield(box))],
    }
