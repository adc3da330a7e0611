"""Heroes of the Reef for the search. A period is one seat's turn, with the round's end after the last."""

from collections.abc import Iterator, Sequence

from festival_desktop.engine.chance import Chance
from festival_desktop.engine.messages import Message, say
from festival_desktop.engine.steps import Move
from festival_desktop.engine.strategy import Choices, Strategy
from festival_desktop.engine.view import View
from festival_desktop.games.heroes_of_the_reef.bot import instinct, knowledge
from festival_desktop.games.heroes_of_the_reef.bot.appraisal import HOW_OFTEN, QUALITY, USUAL, Appraisal
from festival_desktop.games.heroes_of_the_reef.bot.knowledge import SKILLED
from festival_desktop.games.heroes_of_the_reef.rules.state import State
from festival_desktop.games.heroes_of_the_reef.rules.steps.scoring import goal_points, goal_progress, rank_points
from festival_desktop.games.heroes_of_the_reef.terms import DIE_LEVELS, HEROES, TRAITS


def _quality(state: State, seat: int) -> float:
    return sum(QUALITY[DIE_LEVELS[die] - 1] for die in state.active[seat] + state.spent[seat])


class HeroesStrategy(Strategy[State]):
    instinct_worlds = 5

    def casual(self, view: View[State], chance: Chance) -> Move:
        return knowledge.choose(view, chance, knowledge.CASUAL)

    def skilled(self, view: View[State], chance: Chance) -> Move:
        return knowledge.choose(view, chance, knowledge.SKILLED)

    def period(self, state: State) -> tuple[int, int]:
        return state.round, state.turns - (not any(step.tag == "place" for step in state.agenda))

    def remaining(self, state: State) -> float:
        discs = [each.discs for each in state.box.pack.rounds]
        return 1 - (sum(discs[: max(0, state.round - 1)]) + state.turns / state.players) / sum(discs)

    def features(self, state: State, seat: int) -> Sequence[float]:
        if not state.round:
            return (0,) * _FEATURES
        judged, box, traits = Appraisal(state, seat, SKILLED, False), state.box, range(len(TRAITS))
        active, spent, goal = state.active[seat], state.spent[seat], judged.goal
        progress, live = goal_progress(state, seat, goal), judged.turns > 0
        powers = dict.fromkeys(_POWER_KINDS, 0.0)
        for power in map(box.powers.__getitem__, state.powers[seat]) if live else ():
            for kind in ("when", power.when), ("do", power.effect[0].do):
                powers[kind] += judged.power_worth(power)
        wounds = [spots.count(seat) for spots in state.wounds]
        return (
            judged.soon,
            judged.dice_worth(active, spent),
            judged.stock_worth(state.shells[seat], state.fruit[seat], state.shields[seat]),
            judged.stunts_worth(len(state.stunts[seat])),
            judged.hand_worth(judged.hand) * live,
            sum(judged.power_worth(box.powers[power]) for power in state.powers[seat]) * live,
            len(active) * live,
            len(active) * (judged.soon > 0),
            len(active + spent) * live,
            _quality(state, seat) * live,
            *(min(6, count) * live for count in (state.shells[seat], state.fruit[seat], state.shields[seat])),
            min(5, len(state.hands[seat])) * live,
            len(state.stunts[seat]) * state.stunt_power(seat) * live,
            *(state.notch(seat, trait) * live for trait in traits),
            *(state.level(seat, trait) * live for trait in traits),
            judged.notches(list(traits)) * live,
            state.champion[seat],
            rank_points(state, seat),
            state.champion[seat] == max(state.champion),
            goal_points(state, seat) * (seat not in state.open_goals),
            *(min(1, progress / level) * live for level in (goal.levels[0], goal.levels[-1])),
            sum(map(bool, wounds)),
            sum(wounds),
            sum(count > min(state.styles(seat)) for count in state.styles(seat)) * live,
            state.marker == seat,
            sum(map(judged.stunt_kept, state.stunts[seat])),
            # Or a hero's strength would be put down to the dials that it starts with.
            *(state.heroes[seat] == hero for hero in range(len(HEROES))),
            *powers.values(),
        )

    def choices(self, view: View[State]) -> Choices:
        return instinct.choices(view)

    def outcomes(self, before: State, after: State, seat: int) -> Iterator[Message]:
        if not before.round:
            yield say("gets your hero ready for the first round")
            return
        goal = before.box.goals[before.goals[seat]]

        def grew(counts: Sequence[int], later: Sequence[int]) -> bool:
            return later[seat] > counts[seat]

        gains = {
            "challenge": len(after.completed[seat]) > len(before.completed[seat]),
            "hits": grew(before.hits, after.hits),
            "champion": grew(before.champion, after.champion),
            "goal": goal_progress(after, seat, goal) > goal_progress(before, seat, goal),
            "dial": any(after.notch(seat, trait) > before.notch(seat, trait) for trait in range(len(TRAITS))),
            "die": len(after.active[seat] + after.spent[seat]) > len(before.active[seat] + before.spent[seat]),
            "ready": len(after.active[seat]) > len(before.active[seat]),
            "better": _quality(after, seat) > _quality(before, seat),
            "cards": len(after.hands[seat]) > len(before.hands[seat]),
            "power": len(after.powers[seat]) > len(before.powers[seat]),
            "shells": grew(before.shells, after.shells),
            "fruit": grew(before.fruit, after.fruit),
        }
        yield from (_GAINS[name] for name, gained in gains.items() if gained)

    def par(self, state: State) -> Sequence[float]:
        return state.box.pack.variants.medals[1:2] if state.players == 1 else ()


_POWER_KINDS = (*(("when", when) for when in HOW_OFTEN), *(("do", do) for do in USUAL))
_FEATURES = 35 + len(HEROES) + len(_POWER_KINDS)
_GAINS = {
    "challenge": say("completes a challenge this turn"),
    "hits": say("lands a hit on a monster"),
    "champion": say("moves you up the Champion track"),
    "goal": say("brings your goal nearer"),
    "dial": say("turns one of your dials"),
    "die": say("leaves you with one more die"),
    "ready": say("leaves you more dice ready to roll"),
    "better": say("leaves you with better dice"),
    "cards": say("gives you more challenges to choose from"),
    "power": say("earns a character card"),
    "shells": say("leaves you with more shells"),
    "fruit": say("leaves you with more fruit"),
}
STRATEGY = HeroesStrategy()
