"""The traits of each place that a hero could go to. There are too many places to try them all in a move's time."""

from collections.abc import Sequence
from typing import cast

from festival_desktop.engine.chance import Chance
from festival_desktop.engine.strategy import Choices, Traits, crossed
from festival_desktop.engine.view import View
from festival_desktop.games.heroes_of_the_reef.bot.appraisal import QUALITY
from festival_desktop.games.heroes_of_the_reef.bot.knowledge import SKILLED, Mind
from festival_desktop.games.heroes_of_the_reef.bot.plans import Kit
from festival_desktop.games.heroes_of_the_reef.bot.rolling import NEVER
from festival_desktop.games.heroes_of_the_reef.rules.moves import Choice
from festival_desktop.games.heroes_of_the_reef.rules.state import State
from festival_desktop.games.heroes_of_the_reef.rules.steps.extras import EXTRAS
from festival_desktop.games.heroes_of_the_reef.rules.steps.turns import Place
from festival_desktop.games.heroes_of_the_reef.terms import DIE_LEVELS, FOLD


def choices(view: View[State]) -> Choices:
    """None while `skilled` would first play a stunt or use a power."""
    if not isinstance(view.decision, Place):
        return {}
    mind, moves = _Instinct(view, Chance(0), SKILLED), cast("Sequence[Choice]", view.legal_moves)
    if mind.choose(moves).verb in EXTRAS:
        return {}
    return {(move.notation,): traits for move in moves if move.verb not in EXTRAS and (traits := mind.traits(move))}


def _stock(kit: Kit) -> dict[str, float]:
    return {
        "ready dice": len(kit.active),
        "dice": len(kit.active + kit.spent),
        "quality": sum(QUALITY[DIE_LEVELS[die] - 1] for die in kit.active + kit.spent),
        "shells": kit.shells / 2,
        "fruit": kit.fruit / 2,
        "stunts": kit.stunts,
        "challenges": len(kit.cards),
        "points": kit.points / 2,
    }


class _Instinct(Mind):
    def traits(self, move: Choice) -> Traits:
        plans, worth = self.plans, self._visit(move)
        if worth == NEVER:
            return {}
        kit, island = self._arrival(move)
        before, roll = _stock(plans.kit), worth - plans.worth(kit)
        reward = self.box.spaces[move.item].reward if move.verb == "go" else ()
        traits = {name: count - before[name] for name, count in _stock(kit).items()}
        traits |= {effect.do: effect.n for effect in reward if effect.do in ("marker", "champion", "buy", "boat")}
        traits |= {
            "worth": (worth - plans.worth(plans.kit)) / 3,
            "fight" if island == FOLD else "attempt": roll / 3,
            "fights" if island == FOLD else "attempts": roll > 0,
            f"island {island}": 1,
        }
        times = {"early": plans.time, "late": 1 - plans.time, "last of a round": not plans.soon}
        return {name: value for when, size in times.items() for name, value in crossed(when, traits, size).items()}
