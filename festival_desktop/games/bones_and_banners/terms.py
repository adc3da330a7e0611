"""The game's fixed nouns, as the numbers that a state holds and the words that a pack uses."""

from typing import Literal, TypeAlias, get_args

Symbol: TypeAlias = Literal["boot", "sword", "shield", "bow", "horse", "mystic"]
SYMBOLS: tuple[Symbol, ...] = get_args(Symbol)
"""In the order in which dice act."""

UNIT, BUILDING, ADVISOR = KINDS = range(3)
KIND_IDS = ("unit", "building", "advisor")

ATTACK, DEFEND, FOE, FRIEND, LOST_PILE = AIMS = range(5)
"""What a unit is aimed at: the rival's village, its own, an enemy unit, a friendly one, or the Lost Pile."""

Action: TypeAlias = Literal["attack", "defend", "slay", "duel", "protect", "revive"]
AIM_OF: dict[Action, int] = {
    "attack": ATTACK,
    "defend": DEFEND,
    "slay": FOE,
    "duel": FOE,
    "protect": FRIEND,
    "revive": LOST_PILE,
}

RALLY, STRATEGY, TACTICAL, CONSTRUCTION, SCUFFLE, SHOWDOWN, ROUND_END = PHASES = range(7)
SEATS = (0, 1)
