"""The kinds of move. A notation is a verb, and then the name or the position of what it is done to."""

from functools import cache

from festival_desktop.engine.steps import NOBODY, Move
from festival_desktop.games.heroes_of_the_reef.terms import DICE, HEROES, TRAITS


class Choice(Move):
    verb: str
    item: int = NOBODY


class Part(Choice):
    draft = True


class Plain(Choice):
    """A move with a labelled button of its own."""

    deliberate = True


class DieChoice(Choice):
    """`item` is the kind of die, and `becomes` the kind that it is exchanged for."""

    spent: bool = False
    becomes: int = NOBODY


def named(verb: str, names: tuple[str, ...] | list[str], kind: type[Choice] = Choice) -> tuple[Choice, ...]:
    return tuple(kind(f"{verb} {name.lower()}", verb, item) for item, name in enumerate(names))


@cache
def numbered(verb: str, position: int) -> Choice:
    """A move on one of the dice in the tray, or on one of the symbols to match. Notations count from 1."""
    return (Part if verb in ("keep", "free", "again") else Choice)(f"{verb} {position + 1}", verb, position)


@cache
def on_die(verb: str, die: int, spent: bool = False, becomes: int = NOBODY) -> DieChoice:
    words = [verb, *["spent"] * (spent and verb != "refresh"), DICE[die]]
    if becomes != NOBODY:
        words += ["to", DICE[becomes]]
    return DieChoice(" ".join(words), verb, die, spent, becomes)


HERO = named("hero", HEROES)
TRAIN = named("train", TRAITS)
ADD = named("add", DICE, Part)
PICK_DECK, TAKE_DECK = Part("pick deck", "pick"), Choice("take deck", "take")
TAKE_PICKED = Choice("take", "take-picked")
FIGHT, LEAP, MEMORY = (Choice(verb, verb) for verb in ("fight", "leap", "memory"))
END, FRUIT, PASS = (Plain(verb, verb) for verb in ("end", "fruit", "pass"))
USE_POWER, SKIP_POWER = Plain("accept power", "accept"), Plain("decline power", "skip")
REROLL = Plain("reroll", "reroll")
DECLINE_BONUS = Plain("decline bonus", "decline")
ROLL, BLOCK, COMPLETE, STOP = (Plain(verb, verb) for verb in ("roll", "block", "complete", "stop"))
