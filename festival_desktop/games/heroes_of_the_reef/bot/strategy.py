"""Heroes of the Reef for the search. A period is one seat's turn, with the round's end after the last."""

from collections.abc import Sequence

from festival_desktop.engine.chance import Chance
from festival_desktop.engine.steps import Move
from festival_desktop.engine.strategy import Choices, Features, Strategy
from festival_desktop.engine.view import View
from festival_desktop.games.heroes_of_the_reef.bot import instinct, knowledge, outcomes
from festival_desktop.games.heroes_of_the_reef.bot.appraisal import HOW_OFTEN, QUALITY, USUAL, Appraisal
from festival_desktop.games.heroes_of_the_reef.bot.forecast import dice_of
from festival_desktop.games.heroes_of_the_reef.bot.knowledge import SKILLED
from festival_desktop.games.heroes_of_the_reef.bot.outcomes import (
    CHALLENGES,
    DIALS,
    DICE,
    GOAL,
    HAND,
    MONSTERS,
    ORDER,
    POWERS,
    STOCK,
    STUNTS,
    TRACK,
)
from festival_desktop.games.heroes_of_the_reef.rules.moves import Choice
from festival_desktop.games.heroes_of_the_reef.rules.state import State
from festival_desktop.games.heroes_of_the_reef.rules.steps.scoring import goal_points, goal_progress, rank_points
from festival_desktop.games.heroes_of_the_reef.terms import DIE_LEVELS, HEROES, TRAITS


def _quality(state: State, seat: int) -> float:
    return sum(QUALITY[DIE_LEVELS[die] - 1] for die in state.active[seat] + state.spent[seat])


class HeroesStrategy(Strategy[State]):
    instinct_worlds = 5
    move_ms = 0.7
    score_themes = CHALLENGES, DIALS, TRACK, TRACK, TRACK, GOAL, MONSTERS
    outcomes = staticmethod(outcomes.outcomes)

    def casual(self, view: View[State], chance: Chance) -> Move:
        return knowledge.choose(view, chance, knowledge.CASUAL)

    def skilled(self, view: View[State], chance: Chance) -> Move:
        return knowledge.choose(view, chance, knowledge.SKILLED)

    def period(self, state: State) -> tuple[int, int]:
        return state.round, state.turns - (not any(step.tag == "place" for step in state.agenda))

    def remaining(self, state: State) -> float:
        discs = [each.discs for each in state.box.pack.rounds]
        return 1 - (sum(discs[: max(0, state.round - 1)]) + state.turns / state.players) / sum(discs)

    def features(self, state: State, seat: int) -> Features:
        if not state.round:
            yield POWERS, (0,) * _FEATURES
            return
        judged, box, traits = Appraisal(state, seat, SKILLED, False), state.box, range(len(TRAITS))
        active, spent, goal = state.active[seat], state.spent[seat], judged.goal
        progress, live = goal_progress(state, seat, goal), judged.turns > 0
        powers = dict.fromkeys(_POWER_KINDS, 0.0)
        for power in map(box.powers.__getitem__, state.powers[seat]) if live else ():
            for kind in ("when", power.when), ("do", power.effect[0].do):
                if kind in powers:
                    powers[kind] += judged.power_worth(power)
        wounds = [spots.count(seat) for spots in state.wounds]
        stock = state.shells[seat], state.fruit[seat], state.shields[seat]
        yield ORDER, (judged.soon,)
        yield DICE, (judged.dice_worth(active, spent),)
        yield STOCK, (judged.stock_worth(*stock) + sum(map(judged.ware_kept, state.kept_by(seat))) * live,)
        yield STUNTS, (judged.stunts_worth(len(state.stunts[seat])),)
        yield HAND, (judged.hand_worth(judged.hand) * live,)
        yield POWERS, (sum(judged.power_worth(box.powers[power]) for power in state.powers[seat]) * live,)
        yield DICE, (len(active) * live, len(active) * (judged.soon > 0), len(active + spent) * live)
        yield DICE, (_quality(state, seat) * live,)
        yield STOCK, [min(6, count) * live for count in stock]
        yield HAND, (min(5, len(state.hands[seat])) * live,)
        yield STUNTS, (len(state.stunts[seat]) * state.stunt_power(seat) * live,)
        yield DIALS, [count(seat, trait) * live for count in (state.notch, state.level) for trait in traits]
        yield DIALS, (judged.notches(list(traits)) * live,)
        yield TRACK, (state.champion[seat], rank_points(state, seat), state.champion[seat] == max(state.champion))
        yield GOAL, (goal_points(state, seat) * (seat not in state.open_goals),)
        yield GOAL, [min(1, progress / level) * live for level in (goal.levels[0], goal.levels[-1])]
        yield MONSTERS, (sum(map(bool, wounds)), sum(wounds))
        yield CHALLENGES, (sum(count > min(state.styles(seat)) for count in state.styles(seat)) * live,)
        yield ORDER, (state.marker == seat,)
        yield STUNTS, (sum(map(judged.stunt_kept, state.stunts[seat])),)
        # Without the hero, its strength would be put down to the dials that it starts with.
        yield POWERS, (*(state.heroes[seat] == hero for hero in range(len(HEROES))), *powers.values())

    def choices(self, view: View[State]) -> Choices:
        return instinct.choices(view)

    def is_worth_trying(self, move: Move) -> bool:
        """The rules keep the dice that match."""
        return isinstance(move, Choice) and move.verb not in ("keep", "free")

    def forget(self) -> None:
        dice_of.cache_clear()

    def par(self, state: State) -> Sequence[float]:
        return state.box.pack.variants.medals[1:2] if state.players == 1 else ()


_POWER_KINDS = (*(("when", when) for when in HOW_OFTEN), *(("do", do) for do in USUAL))
_FEATURES = 35 + len(HEROES) + len(_POWER_KINDS)
STRATEGY = HeroesStrategy()
