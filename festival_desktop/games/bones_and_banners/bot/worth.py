"""What a bot thinks a card is worth, in cubes. It is worked out from the pack, so it suits an edited one too."""

from functools import lru_cache

from festival_desktop.games.bones_and_banners.pack import DEEDS, AdvisorEntry, BuildingEntry
from festival_desktop.games.bones_and_banners.rules.box import Box, Face
from festival_desktop.games.bones_and_banners.rules.state import State

_ACTIONS = {"slay": 2.5, "protect": 0.3, "revive": 0.3}
_EFFECTS = {
    "add-banners": 0.17,
    "turn-die": 0.2,
    "peek": 0.17,
    "expose": 0.2,
    "redirect": 0.25,
    "withdraw": 0.17,
    "repel": 0.17,
    "draw": 0.08,
    "defence": 0.5,
    "assault": 0.15,
    "rally": 0.5,
    "wild": 0.35,
    "win-ties": 0.35,
    "draw-on-loss": 0.35,
}
"""For each point of its amount."""
_REPEATED = 2.0
"""An action beside an advisor that does the same once."""
_LESSER = 0.5
"""How much a card's parts count beside its best, as they are seldom all of use at once."""


def worth(state: State, card: int) -> float:
    """A building is worth less as the end comes nearer."""
    value = _worths(state.box)[card]
    if card in state.box.buildings:
        return value * (1 - max(state.cubes) / state.box.basics.cubes_to_win)
    return value


@lru_cache(maxsize=8)
def _worths(box: Box) -> tuple[float, ...]:
    return *map(_unit_worth, box.faces), *map(_effect_worth, box.effects.values())


def _effect_worth(entry: AdvisorEntry | BuildingEntry) -> float:
    repeated = _REPEATED if isinstance(entry, BuildingEntry) else 1
    *lesser, best = sorted(
        _EFFECTS[part.does] * part.amount * (repeated if part.does in DEEDS else 1) for part in entry.parts
    )
    return best + _LESSER * sum(lesser)


def _unit_worth(face: Face) -> float:
    entry = face.entry
    banners = (
        entry.banners + 0.4 * sum(bonus.banners for bonus in face.bonuses) + 0.15 * (face.banners[2] - entry.banners)
    )
    uses = sorted(_ACTIONS.get(action, banners * (0.6 if action == "duel" else 1)) for action in entry.actions)
    use = uses[-1] + 0.4 * sum(uses[:-1]) + 0.3 * (len(entry.immune) + len(entry.traits) + bool(entry.draw_when_lost))
    return 0.06 + 0.035 * use * (1 + 0.4 * (len(face.symbols) - 1))
