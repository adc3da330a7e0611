"""Looking ahead within a turn: what a seat would have after some gains, and the best attempt to make with that."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from festival_desktop.engine.steps import NOBODY
from festival_desktop.games.heroes_of_the_reef.bot.appraisal import QUALITY, USUAL, Appraisal, usual
from festival_desktop.games.heroes_of_the_reef.bot.forecast import MOST_SHELLS, Forecast, hit_chances
from festival_desktop.games.heroes_of_the_reef.pack import Effect
from festival_desktop.games.heroes_of_the_reef.rules.matching import NO_DICE
from festival_desktop.games.heroes_of_the_reef.rules.state import Held, minus, plus
from festival_desktop.games.heroes_of_the_reef.rules.steps.monsters import bonus_level, monster_target, style_against
from festival_desktop.games.heroes_of_the_reef.terms import DIE_LEVELS, FOLD, NEXT_DICE, SIDES, TRAITS

UNSEEN = 1.5
"""The promise of a challenge from the deck."""
HUNT = 0.9
"""For each die, against a monster that has yet to be turned up."""


@dataclass(slots=True)
class Kit:
    """What a seat has to work with. `points` stands for all that it has gained besides."""

    active: Held
    spent: Held
    shells: int
    fruit: int
    shield: int
    most_dice: int
    cover: float
    """Danger marks that will cost nothing."""
    discount: int
    boat: int
    stunts: int
    market: Held
    cards: tuple[float, ...] = ()
    """The promise of each challenge taken."""
    points: float = 0

    def copy(self) -> "Kit":
        return Kit(
            self.active,
            self.spent,
            self.shells,
            self.fruit,
            self.shield,
            self.most_dice,
            self.cover,
            self.discount,
            self.boat,
            self.stunts,
            self.market,
            self.cards,
            self.points,
        )


class Plan(NamedTuple):
    """The dice to commit, and what that gains over not rolling."""

    gain: float
    dice: Held = ()


NO_PLAN = Plan(0)


class Plans(Appraisal):
    @cached_property
    def marks(self) -> float:
        """On an average roll."""
        return sum(self.state.danger_faces) / SIDES

    @cached_property
    def kit(self) -> Kit:
        state, seat = self.state, self.seat
        return Kit(
            state.active[seat],
            state.spent[seat],
            state.shells[seat],
            state.fruit[seat],
            state.shields[seat],
            state.most_dice(seat),
            state.boost("guard") + state.boost("calm") * self.marks,
            state.boost("discount"),
            state.boat,
            len(state.stunts[seat]),
            tuple(state.market),
        )

    def worth(self, kit: Kit) -> float:
        worth = (
            kit.points + self.dice_worth(kit.active, kit.spent) + self.stock_worth(kit.shells, kit.fruit, kit.shield)
        )
        if kit.stunts != self.kit.stunts:
            worth += self.stunts_worth(kit.stunts) - self.stunts_worth(self.kit.stunts)
        if kit.cards:
            worth += self.hand_worth((*self.hand, *kit.cards)) - self.hand_worth(self.hand)
        return worth

    def after(self, kit: Kit, effects: Iterable[Effect], times: int = 1) -> Kit:
        kit = kit.copy()
        for effect in effects:
            n = effect.n * times
            if effect.do in ("buy", "trade"):
                for _ in range(n):
                    kit = max(self._purchases(kit, effect.do == "trade"), key=self.worth)
            elif effect.do == "boat":
                for _ in range(n):
                    kit.boat = (kit.boat + 1) % len(self.box.pack.boat)
                    kit = self.after(kit, self.box.pack.boat[kit.boat].reward)
            else:
                self._gain(kit, effect, n)
        return kit

    def _gain(self, kit: Kit, effect: Effect, n: int) -> None:
        match effect.do:
            case "fruit":
                kit.fruit += n
            case "shells":
                kit.shells += n
            case "stunt":
                kit.stunts += n
            case "die":
                kit.active = plus(kit.active, [self.best_die(n)])
            case "refresh":
                kit.active, kit.spent = plus(kit.active, kit.spent[-n:]), kit.spent[:-n]
            case "upgrade":
                for _ in range(n):
                    self._upgrade(kit)
            case "challenge":
                kit.cards += self._on_offer[len(kit.cards) : len(kit.cards) + n]
            case "study":
                kit.cards += (UNSEEN * (1 + (n - 1) / 3),)
            case "champion":
                kit.points += self.climb(n)
            case "train":
                traits = [TRAITS.index(effect.trait)] if effect.trait else range(len(TRAITS))
                kit.points += max(self.notches([trait] * n) for trait in traits)
            case "marker":
                kit.points += USUAL["marker"] * (self.nights > 0 and self.state.players > 1)
            case "charge":
                kit.shield += n
            case "roll":
                kit.most_dice += n
            case "guard" | "calm":
                kit.cover += n if effect.do == "guard" else n * self.marks
            case "discount":
                kit.discount += n
            case "lose-fruit":
                kit.fruit = max(0, kit.fruit - n)
            case "lose-shells":
                kit.shells = max(0, kit.shells - n)
            case "lose-die":
                kit.active, kit.spent = kit.active[max(0, n - len(kit.spent)) :], kit.spent[n:]
            case "fall":
                kit.points -= self.taste.champion * min(n, self.state.champion[self.seat])

    @cached_property
    def _on_offer(self) -> tuple[float, ...]:
        return tuple(sorted([*map(self.promise, self.state.pool), UNSEEN, UNSEEN], reverse=True))

    def best_die(self, level: int) -> int:
        level = min(level, DIE_LEVELS[-1])
        return max((die for die, its in enumerate(DIE_LEVELS) if its == level), key=self.fitness) if level > 1 else 0

    def _upgrade(self, kit: Kit) -> None:
        for dice in (kit.active, kit.spent):
            if growing := [die for die in dice if NEXT_DICE[die]]:
                die = max(growing, key=lambda die: QUALITY[DIE_LEVELS[die]] - QUALITY[DIE_LEVELS[die] - 1])
                better = plus(minus(dice, die), [max(NEXT_DICE[die], key=self.fitness)])
                kit.active, kit.spent = (better, kit.spent) if dice is kit.active else (kit.active, better)
                return

    def bought(self, kit: Kit, card: int) -> Kit:
        ware, kit = self.box.wares[card], kit.copy()
        kit.fruit, kit.market = kit.fruit - max(0, ware.cost - kit.discount), minus(kit.market, card)
        kit.points += self.towards("purchases")
        if ware.kept:
            kit.points += self.ware_kept(card) / (1 + 0.3 * len(self.state.kept_by(self.seat)))
        return self.after(kit, (*(() if ware.kept else ware.reward), *self.set_off("buy", NOBODY)))

    def _purchases(self, kit: Kit, or_fruit: bool) -> Iterator[Kit]:
        for card in kit.market:
            if self.box.wares[card].cost - kit.discount <= kit.fruit:
                yield self.bought(kit, card)
        kit = kit.copy()
        kit.fruit += or_fruit
        yield kit

    def forecast(self, kit: Kit, needs: Held, dice: Iterable[int]) -> Forecast:
        """A Time Leap saves about as much as two shells would."""
        spare = round(kit.cover) + 2 * (kit.shield + min(kit.shells, 2) >= self.state.leap_cost)
        shells = min(MOST_SHELLS, kit.shells + spare)
        odds = self.dice.forecast(needs, tuple(sorted(dice)), shells, self.state.danger_faces)
        return Forecast(odds.success, min(kit.shells, max(0, odds.shells_paid - 0.7 * kit.cover)), odds.dice_lost)

    def stock_cost(self, kit: Kit, shells: float, fruit: int = 0) -> float:
        """Of eating that fruit, and moving those shells to the shield."""
        before = self.stock_worth(kit.shells, kit.fruit, kit.shield)
        return before - self.stock_worth(kit.shells - shells, kit.fruit - fruit, kit.shield + shells)

    def challenge_plan(self, kit: Kit, card: int) -> Plan:
        needs, best = self.box.needs[card], Plan(-99)
        if effects := self.set_off("attempt", self.box.arena_of[card], card) * (self.state.challenge == NOBODY):
            kit = self.after(kit, effects)
        order, prize = self.dice.best_first(needs, kit.active), self.prize(card)
        most = min(len(order), kit.most_dice + kit.fruit, len(needs) + 2)
        before, pushed = self.dice_worth(kit.active, kit.spent), plus(needs, self.box.pushes[card])
        for count in range(max(1, min(most, len(needs) - 1)), most + 1):
            dice, rest = order[:count], tuple(sorted(order[count:]))
            success, paid, lost = self.forecast(kit, needs, dice)
            if not success and count < most:
                continue
            gain = success * prize + (1 - success) * (0.4 * self.notches(needs[:count]) + self.consolation(card))
            if count > len(needs):
                gain += 0.7 * self.forecast(kit, pushed, dice).success * self.push_prize(card)
            spent = plus(kit.spent, dice)
            left = self.dice_worth(rest, spent)
            gain -= before - left + lost * (left - self.dice_worth(rest, spent[1:]))
            gain -= self.stock_cost(kit, paid, max(0, count - kit.most_dice))
            best = max(best, Plan(gain, dice))
        return best

    def card_plan(self, kit: Kit, card: int) -> Plan:
        """The same, for a card that is still in the hand and could wait."""
        plan = self.challenge_plan(kit, card)
        if plan.gain <= 0:
            return plan
        others = self.hand.copy()
        others.remove(self.promise(card))
        return Plan(plan.gain - self.hand_worth(self.hand) + self.hand_worth(others), plan.dice)

    def spot_worth(self, place: int, spot: int) -> float:
        trait, _, steps = self.box.bodies[self.state.monsters[place]].spots[spot]
        return 1 + self.notches([trait]) + (self.climb(steps) if steps else 0) + self.towards("hits")

    def blow(self, place: int, hits: float) -> float:
        """What comes of hitting a monster so many times, apart from the spots themselves."""
        state = self.state
        first = self.taste.first_hit * (self.seat not in state.wounds[place]) * min(1, 0.5 + self.time)
        worth = min(1, hits) * (first + usual(self.set_off("hit", FOLD)))
        sides = zip(monster_target(state, place).sides, self.box.monsters[state.monsters[place]].sides, strict=True)
        kills = [usual(side.kill) * min(1, max(0, hits - len(spots) + 0.8) / 0.8) for spots, side in sides if spots]
        return worth + max(kills)

    def rolls_in_a_fight(self, kit: Kit) -> float:
        return min(3, 1 + (kit.shells + kit.cover) / (2 * self.marks))

    def fight_plan(self, kit: Kit, place: int) -> Plan:
        state = self.state
        if state.monsters[place] == NOBODY:
            return NO_PLAN
        bonus = state.tray
        if state.foe == NOBODY:
            kit = self.after(kit, self.set_off("fight", FOLD))
            bonus = (self.best_die(level),) if (level := bonus_level(state, self.seat, place)) else ()
        target, rolls = monster_target(state, place), self.rolls_in_a_fight(kit)
        spots = [self.spot_worth(place, spot) for side in target.sides for spot in side]
        unpaid = sum(marks > kit.shells + kit.cover for marks in state.danger_faces) / SIDES
        before, best = self.dice_worth(kit.active, kit.spent), Plan(-99)
        paid = min(kit.shells, max(0, 0.7 * rolls * self.marks - kit.cover))
        for count in range(not bonus, min(len(kit.active), kit.most_dice + kit.fruit) + 1):
            for dice in {kit.active[:count], kit.active[len(kit.active) - count :]}:
                chances = hit_chances(target, NO_DICE, dice + bonus)
                hits = sum([max(each, 1 - (1 - min(1, each)) ** rolls) for each in chances])
                hits = max(0, hits - unpaid * hits / len(chances) * 0.8)
                if target.pairs:
                    hits *= 1 - 2 * len(target.pairs) / len(spots) / len(chances)
                rest = kit.active[count:] if dice == kit.active[:count] else kit.active[:-count]
                saved = dice[max(0, count - state.boost("salvage")) :]
                gain = hits * sum(spots) / len(spots) + self.blow(place, hits)
                gain -= before - self.dice_worth(rest, plus(kit.spent, saved) if saved else kit.spent)
                best = max(best, Plan(gain - self.stock_cost(kit, paid, max(0, count - kit.most_dice)), dice))
        return best

    def hunt_gain(self, kit: Kit) -> float:
        count = min(len(kit.active), kit.most_dice)
        loss = self.dice_worth(kit.active, kit.spent) - self.dice_worth(kit.active[count:], kit.spent)
        dice = count + bool(style_against(self.state, self.seat, self.state.monster_deck[-1]))
        return dice * (HUNT + self.towards("hits")) + self.taste.first_hit - loss if dice else 0
