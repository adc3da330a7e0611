"""What things are worth to one seat, in points at the end of the game, as the bots judge it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from festival_desktop.engine.steps import NOBODY
from festival_desktop.games.heroes_of_the_reef.bot.forecast import dice_of
from festival_desktop.games.heroes_of_the_reef.pack import Effect, Power
from festival_desktop.games.heroes_of_the_reef.rules.state import Held, State
from festival_desktop.games.heroes_of_the_reef.rules.steps.challenges import completes_a_set
from festival_desktop.games.heroes_of_the_reef.rules.steps.characters import applies
from festival_desktop.games.heroes_of_the_reef.rules.steps.scoring import goal_dials, goal_progress
from festival_desktop.games.heroes_of_the_reef.terms import (
    DIE_LEVELS,
    FOCUS,
    RESILIENCE,
    TRAITS,
    Measure,
    Trigger,
)


@dataclass(frozen=True, slots=True)
class Taste:
    """A bot's prices. Those of things that are used up fall as the game runs out."""

    whim: float
    """The most that chance adds to the worth of a place or a card."""
    roll: float = 1.15
    """One use of one die."""
    die: float = 2.6
    """Owning one, apart from its uses."""
    quality: float = 0.9
    shell: float = 0.55
    fruit: float = 0.45
    stunt: float = 0.4
    """For each level of Spirit, and one more."""
    hand: float = 0.55
    """The share of a challenge's promise that holding it is worth."""
    doubt: float = 0.85
    """How far it believes that a challenge too hard for today’s dice will stay so."""
    growth: float = 1.2
    goal: float = 0.9
    champion: float = 1.0
    first_hit: float = 1.1
    """A share in a monster's reward, and safety from its invasion and its flight."""


BUSY = 4.5
"""With this many uses of dice in store for each turn left, another is worth nothing."""
ATTEMPTS = 0.42
"""Challenges attempted in a turn."""
DICE_COST = 1.0
"""What a challenge's promise loses for each die that it will take."""
LATE_GROWTH, EARLY_GROWTH = 0.52, 0.17
"""The chance of finding each die that a challenge still lacks: at the end, and how much higher it is at the start."""
PATIENCE = 0.55
"""The share of a stunt's usual worth that it should have on a later turn."""
QUALITY = (0.0, 0.3, 0.85, 0.9)
"""Of a die of each level, over a Novice."""
GROWTH = (0.3, 0.25, 0.45, 0.5)
"""What a notch of each trait brings early on, besides its points."""
USUAL = {
    "fruit": 0.5,
    "shells": 0.4,
    "charge": 0.22,
    "champion": 1.3,
    "stunt": 0.8,
    "challenge": 0.8,
    "study": 0.75,
    "replace": 0.0,
    "die": 1.1,
    "refresh": 0.85,
    "upgrade": 0.5,
    "train": 1.2,
    "marker": 0.3,
    "boat": 0.65,
    "buy": 0.5,
    "trade": 0.7,
    "turn": 0.65,
    "roll": 0.2,
    "guard": 0.35,
    "calm": 0.33,
    "discount": 0.3,
    "pierce": 0.33,
    "salvage": 0.4,
    "style": 0.3,
    "spirit": 0.3,
    "leap": 0.15,
}
"""One of each effect, at an ordinary moment."""
_WORTHS = USUAL | {"reroll": 0.35, "lose-die": -1.5, "lose-fruit": -0.4, "lose-shells": -0.4, "fall": -1.0}
"""With the effects that no built-in character card has, and so the judge has no weights for."""
HOW_OFTEN: dict[Trigger, float] = {
    "always": 0.85,
    "use": 0.55,
    "visit": 1.0,
    "attempt": 0.9,
    "complete": 0.55,
    "withdraw": 0.13,
    "fight": 0.3,
    "hit": 0.25,
    "kill": 0.07,
    "block": 0.65,
    "lose": 0.14,
    "stunt": 0.38,
    "buy": 0.34,
    "night": 0.27,
}
"""In a turn."""
PACE: dict[Measure, float] = {
    "challenges": 1,
    "pushes": 1,
    "stunts": 1,
    "purchases": 1.3,
    "hits": 3,
    "champion": 2,
    "notches": 2,
}
"""The most that a turn can be hoped to add to a goal."""


def usual(effects: Iterable[Effect]) -> float:
    return sum(_WORTHS[effect.do] * effect.n for effect in effects)


def tapering(count: float, enough: float) -> float:
    """Each one counts for less than the one before, and for nothing beyond `enough`."""
    return count - count * count / (2 * enough) if count < enough else enough / 2


class Appraisal:
    """`soon` is the seat's turns in this round after the present one, and `turns` those in the whole game."""

    def __init__(self, state: State, seat: int, taste: Taste, placing: bool) -> None:
        self.state, self.seat, self.taste, self.box = state, seat, taste, state.box
        rounds = state.box.pack.rounds
        self.soon = state.discs(seat) - placing if state.round else 0
        self.nights = len(rounds) - state.round
        self.turns = self.soon + sum(later.discs for later in rounds[state.round :])
        self.time = self.turns / sum(each.discs for each in rounds)
        self.dice = dice_of(state.box.faces)
        self.goal = state.box.goals[state.goals[seat]]
        self._resilience = state.level(seat, RESILIENCE)
        self._promises: dict[int, float] = {}
        self._dice_worths: dict[tuple[Held, Held], float] = {}

    def dice_worth(self, active: Held, spent: Held) -> float:
        if (worth := self._dice_worths.get((active, spent))) is None:
            taste, limit = self.taste, self.box.basics.dice_limit
            owned = sorted(active + spent)[-limit:]
            nightly, ready = min(self._resilience, len(owned)), min(limit, len(active))
            uses = ready + self.nights * nightly
            if self.nights and not self.soon:
                uses -= max(0, ready + nightly - len(owned))
            lasting = owned if self.nights else active
            quality = sum([QUALITY[DIE_LEVELS[die] - 1] for die in lasting])
            worth = self._dice_worths[active, spent] = (
                taste.roll * tapering(uses, BUSY * self.turns)
                + taste.die * tapering(len(owned), 12) * min(1, 2 * self.time)
                + taste.quality * quality * min(0.3 + self.time, self.turns)
            )
        return worth

    def stock_worth(self, shells: float, fruit: float, shield: float) -> float:
        turns = self.turns
        return (
            self.taste.shell * tapering(shells, min(16, 5 * turns))
            + self.taste.fruit * tapering(fruit, min(12, 3 * turns))
            + USUAL["charge"] * min(shield, self.box.shield.limit) * min(1, turns)
        )

    def stunts_worth(self, held: int) -> float:
        each = self.taste.stunt * (1 + self.state.stunt_power(self.seat)) + 0.7 * self.towards("stunts")
        return each * tapering(held, 1.5 * self.turns + (not self.state.stunt_played))

    def stunt_kept(self, card: int) -> float:
        """For a later turn, if there will be one to spare for it."""
        spare = (self.turns + 1 - len(self.state.stunts[self.seat])) / 4
        later = usual(self.box.stunts[card].effect) * (self.state.stunt_power(self.seat) + self.time)
        return PATIENCE * later * min(1, max(0, spare))

    def ware_kept(self, card: int) -> float:
        """What it should bring if it waits for its best moment."""
        return max(0, usual(self.box.wares[card].reward)) * min(1, (self.turns + 0.5) / 3)

    @cached_property
    def _goal_level(self) -> int:
        """The next one to reach, or the last."""
        easy, hard = self.goal.levels
        return easy if goal_progress(self.state, self.seat, self.goal) < easy else hard

    @cached_property
    def _goal_step(self) -> float:
        """The points still to be had from the next level, shared among the steps to it."""
        state, goal, level, (easy, hard) = self.state, self.goal, self._goal_level, self.box.basics.goal_points
        counts = [state.notch(self.seat, trait) for trait in goal_dials(goal)] or [
            goal_progress(state, self.seat, goal)
        ]
        missing, pace = sum(max(0, level - count) for count in counts), PACE[goal.count]
        if not 0 < missing <= pace * (self.turns + 1):
            return 0
        points = easy if level == goal.levels[0] else hard - easy
        pressed = missing > pace * (self.turns - 1)
        return self.taste.goal * min(points / missing, points if pressed else 1.5 * easy / goal.levels[0])

    def towards(self, measure: Measure) -> float:
        """What one more of these does for the goal."""
        return self._goal_step if self.goal.count == measure else 0

    def _along(self, points: Sequence[int], at: int, steps: int, each: float) -> float:
        """On a track whose points come in jumps, only the last turns need to mind where the jumps are."""
        end, patience = min(at + steps, len(points) - 1), min(1, self.turns / 3)
        return patience * each * (end - at) + (1 - patience) * (points[end] - points[at])

    @cached_property
    def _notches(self) -> list[list[float]]:
        table = []
        for trait, dial in enumerate(self.box.dials):
            at, last = self.state.notch(self.seat, trait), len(dial.points) - 1
            each = dial.points[-1] / last + self.taste.growth * GROWTH[trait] * 1.5 * self.time
            wanted = max(0, self._goal_level - at) * (trait in goal_dials(self.goal))
            table.append([self._along(dial.points, at, n, each) + self._goal_step * min(n, wanted) for n in range(4)])
        return table

    def notches(self, traits: Sequence[int]) -> float:
        return sum([self._notches[trait][min(3, traits.count(trait))] for trait in set(traits)])

    def climb(self, steps: int) -> float:
        points, at = self.box.pack.champion.points, self.state.champion[self.seat]
        rank = self.taste.champion - points[-1] / (len(points) - 1)
        room = min(steps, len(points) - 1 - at)
        return self._along(points, at, steps, self.taste.champion - rank) + room * (rank + self.towards("champion"))

    @cached_property
    def _powers(self) -> dict[Trigger, list[Power]]:
        powers: dict[Trigger, list[Power]] = {}
        for card in self.state.powers[self.seat]:
            powers.setdefault(self.box.powers[card].when, []).append(self.box.powers[card])
        return powers

    def set_off(self, when: Trigger, island: int, card: int = NOBODY, feats: Sequence[str] = ()) -> list[Effect]:
        """The effects of the seat's powers."""
        powers = self._powers.get(when, ())
        return [
            e for power in powers if applies(self.state, self.seat, power, island, card, feats) for e in power.effect
        ]

    def prize(self, card: int, judged: bool = True) -> float:
        """For completing a challenge, without its Push It."""
        state, box, arena = self.state, self.box, self.box.arena_of[card]
        steps = box.basics.judge_bonus * (judged and state.judge == arena)
        worth = (
            box.challenges[card].points + self.notches(box.needs[card]) + usual(self.set_off("complete", arena, card))
        )
        if reward := box.challenges[card].reward:
            worth += usual(reward)
        if completes_a_set(self._styles, arena):
            steps += box.basics.diversity_bonus
        elif self._styles[arena] == min(self._styles):
            worth += min(0.8, self.turns / 4)
        if self.goal.count == "challenges" and box.suits(self.goal, card):
            worth += self._goal_step
        return worth + (self.climb(steps) if steps else 0)

    @cached_property
    def _styles(self) -> list[int]:
        return self.state.styles(self.seat)

    def consolation(self, card: int) -> float:
        return usual(self.set_off("withdraw", self.box.arena_of[card], card))

    def push_prize(self, card: int) -> float:
        needs, push, arena = self.box.needs[card], self.box.pushes[card], self.box.arena_of[card]
        if not push:
            return 0
        powers = usual(self.set_off("complete", arena, card, ["pushed"])) - usual(self.set_off("complete", arena, card))
        return self.notches(needs + push) - self.notches(needs) + powers + self.towards("pushes")

    def promise(self, card: int) -> float:
        """What a challenge should bring on a later turn, less the dice that it will take."""
        if card not in self._promises:
            state, seat, needs = self.state, self.seat, self.box.needs[card]
            owned = state.active[seat] + state.spent[seat] + state.tray
            dice = self.dice.best_first(needs, tuple(sorted(owned + (0,) * (len(needs) + 1 - len(owned)))))
            odds = self.dice.forecast(needs, tuple(sorted(dice[: len(needs) + 1])), 4, state.danger_faces)
            short = max(0, len(needs) - len(owned)) + 0.3 * max(0, len(needs) - state.level(seat, FOCUS))
            if not self.nights:
                short += 0.5 * max(0, len(needs) - len(state.active[seat]))
            prize = (
                self.prize(card, judged=False)
                * (1 - self.taste.doubt * (1 - odds.success))
                * (LATE_GROWTH + EARLY_GROWTH * self.time) ** short
            )
            self._promises[card] = max(0.1, prize - DICE_COST * len(needs))
        return self._promises[card]

    def hand_worth(self, promises: Iterable[float]) -> float:
        attempts = ATTEMPTS * self.turns + 0.3 * (self.turns > 0)
        ranked = enumerate(sorted(promises, reverse=True))
        return self.taste.hand * sum([each * 0.85**at * min(1, attempts - at) for at, each in ranked if at < attempts])

    @cached_property
    def hand(self) -> list[float]:
        return [self.promise(card) for card in self.state.hands[self.seat]]

    @cached_property
    def demand(self) -> list[float]:
        """How much the challenges in hand ask for each trait, beyond what the seat's dice give."""
        state, seat = self.state, self.seat
        asked = [trait for card in state.hands[seat] for trait in self.box.needs[card]]
        owned = state.active[seat] + state.spent[seat] + state.tray
        return [
            (1.5 + asked.count(trait)) / (1 + sum(self.dice.support[die][trait] for die in owned))
            for trait in range(len(TRAITS))
        ]

    def fitness(self, die: int) -> float:
        """From 0 to about 1."""
        return sum(d * s for d, s in zip(self.demand, self.dice.support[die], strict=True)) / sum(self.demand)

    def power_worth(self, power: Power) -> float:
        often = HOW_OFTEN[power.when]
        if power.island:
            often *= {"visit": 0.25, "complete": 0.45}.get(power.when, 0.35)
        if power.trait or power.symbols:
            often *= 0.6 if power.trait else 0.45
        if power.only:
            often *= {"alone": 0.55, "crowded": 0.55, "pushed": 0.7}.get(power.only, 0.3)
        return often * (usual(power.effect) - 0.7 * USUAL["shells"] * power.cost) * (self.turns + 0.5)
