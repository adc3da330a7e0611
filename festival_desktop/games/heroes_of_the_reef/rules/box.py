"""The constants of one pack, in the form that the rules look them up. A card is its position in the pack's list."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeAlias

from festival_desktop.games.heroes_of_the_reef.pack import Challenge, Filtered, HeroesPack, Monster
from festival_desktop.games.heroes_of_the_reef.rules.moves import Part, named
from festival_desktop.games.heroes_of_the_reef.terms import ARMOURS, DICE, FOLD, HEROES, ISLANDS, TRAITS, WILD

Face: TypeAlias = tuple[int, ...]
"""The symbols that it gives: none, one or two."""
Faces: TypeAlias = tuple[tuple[Face, ...], ...]
Symbol: TypeAlias = tuple[int, int, int]
"""Something to match: its trait, the lowest level of die that can, and the Champion steps that it pays."""


def face_of(text: str) -> Face:
    if text in ("blank", "wild"):
        return (WILD,) * (text == "wild")
    return tuple(
        sum(1 << at for at, trait in enumerate(TRAITS) if trait in part.split("/")) for part in text.split("+")
    )


def _outdoes(face: Face, other: Face) -> bool:
    return len(face) >= len(other) and all(mine & theirs == theirs for mine, theirs in zip(face, other, strict=False))


def _better_faces(faces: tuple[Face, ...]) -> tuple[tuple[int, ...], ...]:
    best = [
        face for face in dict.fromkeys(faces) if not any(other != face and _outdoes(other, face) for other in faces)
    ]
    return tuple(tuple(faces.index(face) for face in best if face != shown) for shown in faces)


def _by_hero(cards: Sequence[Challenge | Filtered]) -> tuple[tuple[int, ...], ...]:
    return tuple(tuple(at for at, card in enumerate(cards) if card.hero == hero) for hero in HEROES)


@dataclass(frozen=True, slots=True)
class Body:
    """A monster's spots in one row, and which of them make up each side."""

    spots: tuple[Symbol, ...]
    sides: tuple[tuple[int, ...], ...]
    pairs: tuple[int, ...]
    """The first spot of each two that must be hit together."""

    @classmethod
    def of(cls, monster: Monster) -> "Body":
        spots: list[Symbol] = []
        sides = []
        for side in monster.sides:
            sides.append(tuple(range(len(spots), len(spots) + len(side.spots))))
            spots += [(TRAITS.index(spot.trait), ARMOURS.index(spot.armour) + 1, spot.champion) for spot in side.spots]
        printed = (spot for side in monster.sides for spot in side.spots)
        return cls(tuple(spots), tuple(sides), tuple(at for at, spot in enumerate(printed) if spot.paired))

    def is_paired(self, spot: int) -> bool:
        return spot in self.pairs or spot - 1 in self.pairs


class Box:
    def __init__(self, pack: HeroesPack) -> None:
        self.pack = pack
        self.basics, self.shield = pack.basics, pack.shield
        self.spaces, self.challenges, self.stunts, self.wares = pack.spaces, pack.challenges, pack.stunts, pack.market
        self.monsters, self.powers, self.goals = pack.monsters, pack.powers, pack.goals
        self.dice = tuple(sorted(pack.dice, key=lambda die: DICE.index(die.die)))
        self.faces: Faces = tuple(tuple(map(face_of, die.faces)) for die in self.dice)
        self.starting_power = {HEROES.index(card.hero): at for at, card in enumerate(pack.powers) if card.first_game}
        self.better_faces = tuple(map(_better_faces, self.faces))
        """By die and the face that it shows: the faces worth turning it to, which no other face of it outdoes."""
        self.dials = tuple(sorted(pack.dials, key=lambda dial: TRAITS.index(dial.trait)))
        self.levels = tuple(
            tuple(dial.start + sum(rise <= notch for rise in dial.rises) for notch in range(len(dial.points)))
            for dial in self.dials
        )
        """By trait and notch."""
        self.bonuses = (*(entry.bonus for entry in sorted(pack.islands, key=lambda e: ISLANDS.index(e.island))), ())
        self.island_of = tuple(ISLANDS.index(space.island) for space in pack.spaces)
        self.spaces_on = tuple(
            tuple(space for space, there in enumerate(self.island_of) if there == island)
            for island in range(len(ISLANDS))
        )
        self.arena_of = tuple(ISLANDS.index(card.arena) for card in pack.challenges)
        self.symbols: tuple[tuple[Symbol, ...], ...] = tuple(
            tuple((TRAITS.index(trait), 1, 0) for trait in (*card.needs, card.push) if trait)
            for card in pack.challenges
        )
        """Each challenge's, with any Push It last."""
        self.pushes = tuple((TRAITS.index(card.push),) if card.push else () for card in pack.challenges)
        self.needs = tuple(tuple(sorted(map(TRAITS.index, card.needs))) for card in pack.challenges)
        self.bodies = tuple(map(Body.of, pack.monsters))
        self.challenge_deck = tuple(at for at, card in enumerate(pack.challenges) if not card.hero)
        self.stunt_deck = tuple(at for at, card in enumerate(pack.stunts) for _ in range(card.copies))
        self.market_deck = tuple(at for at, card in enumerate(pack.market) for _ in range(card.copies))
        self.starting_challenges = _by_hero(pack.challenges)
        self.powers_of, self.goals_of = _by_hero(pack.powers), _by_hero(pack.goals)
        challenges, powers = [card.name for card in pack.challenges], [card.name for card in pack.powers]
        self.go = named("go", [space.name for space in pack.spaces])
        self.visit = named("visit", ISLANDS[:FOLD])
        self.attempt, self.take, self.discard, self.keep = (
            named(verb, challenges) for verb in ("attempt", "take", "discard", "study")
        )
        self.pick = named("pick", challenges, Part)
        self.perform = named("stunt", [card.name for card in pack.stunts])
        self.buy, self.play = (named(verb, [card.name for card in pack.market]) for verb in ("buy", "play"))
        self.learn, self.use = named("learn", powers), named("use", powers)

    def suits(self, card: Filtered, challenge: int) -> bool:
        """Whether a power or a goal cares about that challenge. A Push It counts like any other symbol."""
        printed = self.challenges[challenge]
        return (
            card.island in (None, printed.arena)
            and card.trait in (None, printed.push, *printed.needs)
            and card.symbols <= len(self.symbols[challenge])
        )
