"""How a whole attempt is likely to go, for the bots. These are quick estimates; `odds` has the exact chances."""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from festival_desktop.games.heroes_of_the_reef.rules.box import Faces
from festival_desktop.games.heroes_of_the_reef.rules.matching import Target
from festival_desktop.games.heroes_of_the_reef.rules.state import Held, minus
from festival_desktop.games.heroes_of_the_reef.terms import SIDES, TRAITS, WILD

MOST_SHELLS = 7
"""More than these make no difference worth counting."""


class Forecast(NamedTuple):
    success: float
    shells_paid: float
    dice_lost: float


class Dice:
    """What the dice of one pack can do. Traits and dice are given as sorted tuples."""

    def __init__(self, faces: Faces) -> None:
        self._faces = [[(face, count / SIDES) for face, count in Counter(die).items()] for die in faces]
        self._most = [max(map(len, die)) for die in faces]
        self.support = [
            [sum(shown >> trait & 1 for face in die for shown in face) / SIDES for trait in range(len(TRAITS))]
            for die in faces
        ]
        """By die and trait: how many symbols of it a roll gives on average."""
        self.forecast = lru_cache(maxsize=100_000)(self._forecast)
        self.best_first = lru_cache(maxsize=20_000)(self._best_first)
        self._one_roll = lru_cache(maxsize=20_000)(self._roll)

    def _best_first(self, needs: Held, dice: Held) -> Held:
        """The dice in the order in which to commit them: each is the best for what those before it leave open."""
        wanted, left, order = [float(needs.count(trait)) for trait in range(len(TRAITS))], list(dice), []
        while left:
            die = max(left, key=lambda die: sum(w * s for w, s in zip(wanted, self.support[die], strict=True)))
            left.remove(die)
            order.append(die)
            wanted = [w * max(0.1, 1 - s / max(1, w)) for w, s in zip(wanted, self.support[die], strict=True)]
        return tuple(order)

    def _roll(self, needs: Held, dice: Held) -> list[tuple[Held, Held, float]]:
        """What is still needed after one roll, the dice that did not match, and the chance of that."""
        hardest = sorted(set(needs), key=lambda trait: sum(self.support[die][trait] for die in dice))
        ways: dict[tuple[Held, Held, int], float] = {(needs, (), 0): 1.0}
        for die in dice:
            before, ways = ways, {}
            for (left, free, wilds), chance in before.items():
                for face, share in self._faces[die]:
                    if face == (WILD,):
                        way = left, free, wilds + 1
                    else:
                        rest = left
                        for shown in face:
                            for trait in hardest:
                                if shown >> trait & 1 and trait in rest:
                                    rest = minus(rest, trait)
                                    break
                        way = rest, (*free, die) if rest is left else free, wilds
                    ways[way] = ways.get(way, 0) + chance * share
        results: dict[tuple[Held, Held], float] = {}
        for (left, free, wilds), chance in ways.items():
            rest = tuple(sorted(sorted(left, key=hardest.index)[wilds:]))
            result = (rest, free) if rest else ((), dice[: bool(free or wilds > len(left))])
            results[result] = results.get(result, 0) + chance
        return [(*result, chance) for result, chance in results.items()]

    def _forecast(self, needs: Held, dice: Held, shells: int, danger: tuple[int, ...]) -> Forecast:
        """For a seat that keeps every match, blocks while it can, and rolls for as long as it could succeed."""
        if not needs or sum(self._most[die] for die in dice) < len(needs):
            return Forecast(float(not needs), 0, 0)
        success = paid = lost = again = 0.0
        for marks in set(danger):
            share = danger.count(marks) / SIDES
            blocked = marks <= shells
            paid, lost = paid + share * marks * blocked, lost + share * (not blocked)
            for left, free, chance in self._one_roll(needs, dice):
                chance *= share
                if not marks and left == needs:
                    again += chance
                elif blocked or free:
                    then = self.forecast(left, free if blocked else free[1:], shells - marks * blocked, danger)
                    success += chance * then[0]
                    paid += chance * then[1]
                    lost += chance * then[2]
        return Forecast(success / (1 - again), paid / (1 - again), lost / (1 - again))


dice_of = lru_cache(maxsize=2)(Dice)


@lru_cache(maxsize=2000)
def hit_chances(target: Target, reach: int, dice: Held) -> tuple[float, ...]:
    """For each die in turn, the hits that one roll of it adds, if each die before it has hit."""
    chances = []
    for die in dice:
        before, after = target.count(reach), [target.add(reach, die, face) for face in range(SIDES)]
        gains = [target.count(way) - before for way in after]
        chances.append(sum(gains) / SIDES)
        reach = after[gains.index(1) if 1 in gains else 0]
    return tuple(chances)
