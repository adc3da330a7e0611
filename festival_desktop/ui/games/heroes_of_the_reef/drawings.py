"""Which illustration a card has. One that no built-in card is named like gets that of a card like it."""

import re
from functools import cache

from festival_desktop.games.heroes_of_the_reef.pack import Challenge, Effect, HeroesPack, Stunt, Ware
from festival_desktop.storage.packs.files import built_in_pack

_SCENES = {
    "chronosseum": {
        "clock": "minute|clock|relay|sundial|chimes",
        "pendulum": "pendulum|frozen|obstacle|balance",
        "hourglass": "hour|ages",
        "gears": "gear|puzzle|stair",
        "mirror": "mirror|echo|paradox",
    },
    "lamara": {
        "regatta": "regatta|race|paddle|harbour|slalom",
        "dive": "plunge|kelp|swim|anchor",
        "wave": "wave|tide|hook",
        "buoys": "buoy|standing",
        "storm": "storm|whirlpool|waterspout|night",
    },
    "droska": {
        "dunes": "dune|sand|mirage|shade",
        "blades": "blade|sabre|duel|sword",
        "fire": "fire|burning|heat|glass",
        "beasts": "scorpion|crab",
        "boulder": "boulder|caravan|grip",
    },
}
"""Each arena's scenes, with the words in a name that call for them."""


def of_challenge(card: Challenge) -> str:
    scenes = _SCENES[card.arena]
    fitting = (scene for scene, words in scenes.items() if re.search(words, card.name, re.IGNORECASE))
    return f"scenes/{card.arena}-{next(fitting, list(scenes)[len(card.name) % len(scenes)])}"


def of_stunt(card: Stunt) -> str:
    return _nearest(card.name, card.effect[0], {each.name: each.effect[0] for each in _built_in().stunts})


def of_ware(card: Ware) -> str:
    return _nearest(card.name, card.reward[0], {each.name: each.reward[0] for each in _built_in().market})


@cache
def _built_in() -> HeroesPack:
    pack: HeroesPack = built_in_pack("heroes-of-the-reef").box.pack
    return pack


def _nearest(name: str, effect: Effect, drawn: dict[str, Effect]) -> str:
    like = max(drawn, key=lambda each: (each == name, drawn[each] == effect, drawn[each].do == effect.do))
    return "heroes/" + like.lower().replace("'", "").replace(" ", "-")
