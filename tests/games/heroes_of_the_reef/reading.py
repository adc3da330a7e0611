"""Reads a card's text as a player would, and measures a seat in the same terms."""

import re
from collections import Counter

from festival_desktop.games.heroes_of_the_reef.terms import BOOSTS, DIE_LEVELS

N = r"(?:up to )?(a|\d+)"
PHRASES = {
    rf"gain {N} fruit": {"fruit": 1},
    rf"lose {N} fruit": {"fruit": -1},
    rf"gain {N} shells?": {"shells": 1},
    rf"(?:lose|^Pay) {N} shells?": {"shells": -1},
    rf"add {N} shells? from the supply to your shield": {"shield": 1},
    rf"climb {N} on the Champion track": {"champion": 1},
    rf"fall {N} on the Champion track": {"champion": -1},
    rf"draw {N} stunts?": {"stunts": 1},
    rf"take {N} challenges?": {"hand": 1},
    r"draw (a) challenge": {"hand": 1},
    rf"draw {N} challenges and keep one": {"discards": 1, "once": {"hand": 1, "discards": -1}},
    rf"replace {N} challenges? in the pool": {"discards": 1},
    rf"refresh {N} di[c]?e": {"spent": -1},
    rf"(?:upgrade|make) {N} (?:die|dice upgrades)": {"levels": 1},
    r"gain (a) Novice die": {"dice": 1, "levels": 1},
    r"gain (a)n Initiate die": {"dice": 1, "levels": 2},
    r"gain (a)n Elite die": {"dice": 1, "levels": 3},
    r"gain (a) Guild die": {"dice": 1, "levels": 4},
    rf"lose {N} di[c]?e": {"dice": -1, "levels": -1, "spent": -1},
    rf"advance (?:any one dial|Focus|Spirit|Resilience) {N} notch(?:es)?": {"notches": 1},
    r"take (the) first-player marker": {"marker": 1},
    rf"move the boat {N} spaces?": {"boat": 1},
    r"buy (a) market card (?:if you wish|or gain 1 fruit)": {"purchases": 1},
    rf"turn {N} rolled di[c]?e (?:that shows? Resilience )?to any face": {"wilds": 1},
    rf"roll {N} more di[c]?e without fruit": {"roll": 1},
    rf"ignore {N} danger marks?": {"guard": 1},
    r"skip the danger die on (the) next roll": {"calm": 1},
    rf"skip the danger die on the next {N} rolls": {"calm": 1},
    rf"pay {N} less for each market card": {"discount": 1},
    rf"treat armour as {N} levels? weaker": {"pierce": 1},
    r"keep (your) best die after a fight, spent": {"salvage": 1},
    rf"take a bonus die {N} levels? higher": {"style": 1},
    rf"count your Spirit as {N} higher for stunts": {"spirit": 1},
    rf"pay {N} shells? less for a Time Leap": {"leap": 1},
}


def promised(text):
    """The changes that a text promises. Every word after its colon must have been understood."""
    changes, text = Counter(), re.sub(r"([^:]+) twice", r"\1 and\1", str(text).replace("You ", "You: "))
    fleeting = "this turn" in text or text.startswith("On each of your turns")
    for pattern, meaning in PHRASES.items():
        for number in re.findall(pattern, text):
            for key, each in meaning.items():
                changes.update(each if key == "once" else {key: each * (int(number) if number.isdigit() else 1)})
        text = re.sub(pattern, "", text)
    assert re.fullmatch(r"(You|[^:]*:)( and| this turn|,| )*\.", text), text
    assert fleeting == bool(changes.keys() & BOOSTS)
    return {key: change for key, change in changes.items() if change}


def measure(state, seat=0):
    dice = state.active[seat] + state.spent[seat] + state.tray
    return {
        "fruit": state.fruit[seat],
        "shells": state.shells[seat],
        "shield": state.shields[seat],
        "champion": state.champion[seat],
        "stunts": len(state.stunts[seat]),
        "hand": len(state.hands[seat]),
        "discards": len(state.challenge_discards),
        "spent": len(state.spent[seat]),
        "dice": len(dice),
        "levels": sum(DIE_LEVELS[die] for die in dice),
        "notches": sum(state.notch(seat, trait) for trait in range(4)),
        "marker": state.marker == seat,
        "boat": (state.boat + 1) % len(state.box.pack.boat),
        "purchases": state.record(seat, "purchases"),
        "wilds": sum(state.box.dice[state.tray[at]].faces[face] == "wild" for at, face in enumerate(state.faces)),
        **dict(zip(BOOSTS, state.boosts, strict=True)),
    }


def difference(before, after):
    return {key: after[key] - before[key] for key in before if after[key] != before[key]}
