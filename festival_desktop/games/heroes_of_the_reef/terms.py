"""The words that a pack may use. A state holds a word's position in its list."""

from typing import Literal, TypeAlias, get_args

Trait: TypeAlias = Literal["focus", "spirit", "resilience", "synergy"]
Arena: TypeAlias = Literal["chronosseum", "lamara", "droska"]
IslandId: TypeAlias = Literal[Arena, "citadel", "fold"]
HeroId: TypeAlias = Literal["axl", "caiman", "dust", "eko"]
DieId: TypeAlias = Literal[
    "novice",
    "red initiate",
    "blue initiate",
    "red elite",
    "blue elite",
    "focus guild",
    "spirit guild",
    "resilience guild",
    "synergy guild",
]
Armour: TypeAlias = Literal["none", "initiate", "elite"]
MonsterPicture: TypeAlias = Literal["bullubura", "mudcrab", "eels", "spinesquid", "angler", "manta"]
Boost: TypeAlias = Literal["roll", "guard", "calm", "discount", "pierce", "salvage", "style", "spirit", "leap"]
"""An effect that lasts until the turn ends."""
Penalty: TypeAlias = Literal["lose-die", "lose-fruit", "lose-shells", "fall"]
Gain: TypeAlias = Literal[
    "fruit",
    "shells",
    "charge",
    "champion",
    "stunt",
    "challenge",
    "study",
    "replace",
    "die",
    "refresh",
    "upgrade",
    "train",
    "marker",
]
Purchase: TypeAlias = Literal["buy", "trade"]
DiceTrick: TypeAlias = Literal["turn", "reroll"]
"""An effect on dice that have been rolled."""
Deed: TypeAlias = Literal[Gain, "boat", Purchase, DiceTrick, Boost, Penalty]
Trigger: TypeAlias = Literal[
    "always",
    "use",
    "visit",
    "attempt",
    "complete",
    "withdraw",
    "fight",
    "hit",
    "kill",
    "block",
    "lose",
    "stunt",
    "buy",
    "night",
]
Circumstance: TypeAlias = Literal["crowded", "alone", "judge", "pushed", "first-roll"]
Record: TypeAlias = Literal["pushes", "stunts", "purchases"]
"""Something that only a goal asks about afterwards."""
Measure: TypeAlias = Literal["challenges", "hits", "champion", "notches", Record]

TRAITS: tuple[Trait, ...] = get_args(Trait)
ARENAS: tuple[Arena, ...] = get_args(Arena)
"""In the order in which the Judge goes round."""
ISLANDS: tuple[IslandId, ...] = get_args(IslandId)
HEROES: tuple[HeroId, ...] = get_args(HeroId)
DICE: tuple[DieId, ...] = get_args(DieId)
ARMOURS: tuple[Armour, ...] = get_args(Armour)
BOOSTS: tuple[Boost, ...] = get_args(Boost)
PENALTIES: tuple[Penalty, ...] = get_args(Penalty)
GAINS: tuple[Gain, ...] = get_args(Gain)
PURCHASES: tuple[Purchase, ...] = get_args(Purchase)
DICE_TRICKS: tuple[DiceTrick, ...] = get_args(DiceTrick)
DEEDS: tuple[Deed, ...] = get_args(Deed)
MIXED_BLESSINGS: tuple[Deed, ...] = ("boat", "replace", "upgrade", "marker", *PENALTIES)
"""Effects that a seat might not want: they cost, or change what rivals can get, a die's symbols or the turn order."""
RECORDS: tuple[Record, ...] = get_args(Record)

FOCUS, SPIRIT, RESILIENCE, SYNERGY = range(4)
CHRONOSSEUM, LAMARA, DROSKA, CITADEL, FOLD = range(5)
EDGE, INNER_REEF = range(2)
WHITE, RED, BLUE = range(3)
DIE_LEVELS = (1, 2, 2, 3, 3, 4, 4, 4, 4)
DIE_COLOURS = (WHITE, RED, BLUE, RED, BLUE, RED, RED, BLUE, BLUE)
TRAIT_COLOURS = (RED, RED, BLUE, BLUE)
NEXT_DICE: tuple[tuple[int, ...], ...] = ((1, 2), (3,), (4,), (5, 6), (7, 8), (), (), (), ())
"""What each die upgrades to."""
SIDES = 6
WILD = 0b1111
"""A symbol on a die is a set of traits, one bit each."""
NEUTRAL = 9
"""In place of a seat, in the house variants: a closed space, or a spot that nobody has to hit."""
