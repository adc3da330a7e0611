"""How a bot judges dice that have been rolled."""

from collections.abc import Iterable

from festival_desktop.engine.steps import NOBODY
from festival_desktop.games.heroes_of_the_reef.bot.forecast import hit_chances
from festival_desktop.games.heroes_of_the_reef.bot.plans import Kit, Plans
from festival_desktop.games.heroes_of_the_reef.rules.state import Held
from festival_desktop.games.heroes_of_the_reef.rules.steps.attempts import aim, spare_dice
from festival_desktop.games.heroes_of_the_reef.rules.steps.extras import better_faces, turnable
from festival_desktop.games.heroes_of_the_reef.terms import SIDES

NEVER = -99.0


class Roll:
    """Values what could become of the present attempt. Matching dice are always kept."""

    def __init__(self, plans: Plans) -> None:
        self.plans, self.state, self.target = plans, plans.state, aim(plans.state)

    def die_cost(self, dice: Held, at: int) -> float:
        """Of losing one for good. In a fight they are all lost anyway."""
        if self.state.foe != NOBODY:
            return 0
        plans, kit = self.plans, self.plans.kit
        whole = plans.dice_worth(kit.active, kit.spent + dice)
        return 0.05 + whole - plans.dice_worth(kit.active, kit.spent + dice[:at] + dice[at + 1 :])

    def match_worth(self, symbols: Iterable[int]) -> float:
        if self.state.foe == NOBODY:
            return self.plans.notches([self.target.symbols[at][0] for at in symbols])
        spots = [self.plans.spot_worth(self.state.foe, at) for at in symbols]
        return sum(spots) + self.plans.blow(self.state.foe, len(spots))

    def stop_or_roll(self, kit: Kit, dice: Held, faces: Held) -> tuple[float, float]:
        """The worth of each."""
        plans, target, card = self.plans, self.target, self.state.challenge
        reach, kept = target.reach(dice, faces), target.matching_dice(dice, faces)
        free = tuple(sorted(die for at, die in enumerate(dice) if at not in kept))
        if card != NOBODY and target.completes(reach):
            prize, push = plans.prize(card), plans.push_prize(card)
            if target.is_perfect(reach) or not free:
                return prize + push * target.pushes(reach), NEVER
            miss = 1.0
            for die in free:
                miss *= sum(not target.pushes(target.add(reach, die, face)) for face in range(SIDES)) / SIDES
            loss = self.die_cost(dice, dice.index(free[0])) + push * (1 - miss) / len(free)
            return prize, prize + (1 - miss) * push - self._danger_cost(kit, loss)
        ways = target.outcomes(reach)
        stop = max(map(self.match_worth, ways)) + (plans.consolation(card) if card != NOBODY else 0)
        if not free:
            return stop, NEVER
        if card == NOBODY:
            hits = sum(hit_chances(target, reach, free))
            spots = [plans.spot_worth(self.state.foe, at) for side in target.sides for at in side]
            count = target.count(reach)
            more = hits * sum(spots) / len(spots) + plans.blow(self.state.foe, count + hits)
            more -= plans.blow(self.state.foe, count)
            return stop, stop + more - self._danger_cost(kit, more / len(free)) - 0.05
        prize, loss, best = plans.prize(card), self.die_cost(dice, dice.index(free[0])), NEVER
        for way in ways:
            needs = tuple(sorted(target.symbols[at][0] for at in target.sides[0] if at not in way))
            success, paid, lost = plans.forecast(kit, needs, free)
            if success:
                best = max(best, success * prize + (1 - success) * stop - lost * loss - plans.stock_cost(kit, paid))
        return stop, best

    def _danger_cost(self, kit: Kit, loss: float) -> float:
        """Of one more roll, where `loss` is what giving up a die would cost."""
        marks = [marks - int(kit.cover + 0.5) for marks in self.state.danger_faces if marks > kit.cover + 0.5]
        costs = [min(loss, self.plans.stock_cost(kit, n)) if n <= kit.shells else loss for n in marks]
        return sum(costs) / SIDES

    def worth(self, kit: Kit, dice: Held, faces: Held) -> float:
        return max(self.stop_or_roll(kit, dice, faces))

    def turned(self, faces: Held, at: int, face: int) -> Held:
        return (*faces[:at], face, *faces[at + 1 :])

    def best_turn(self, kit: Kit, faces: Held, among: Iterable[int]) -> tuple[float, Held]:
        """The worth of turning the best of those dice to its best face, and the faces after that."""
        tried = [self.turned(faces, at, face) for at in among for face in better_faces(self.state, at)]
        return max((self.worth(kit, self.state.tray, each), each) for each in tried or [faces])

    def after_rerolling(self, kit: Kit, count: int) -> float:
        """As if each die's chances added to the others'."""
        dice, faces = self.state.tray, self.state.faces
        now = self.worth(kit, dice, faces)
        tried = [self.turned(faces, at, face) for at in spare_dice(self.state)[:count] for face in range(SIDES)]
        return now + sum(self.worth(kit, dice, each) - now for each in tried) / SIDES

    def after_turning(self, kit: Kit, count: int, trait: int) -> float:
        state = self.state
        kept = self.target.matching_dice(state.tray, state.faces)
        dice = [at for at in turnable(state, trait) if better_faces(state, at)]
        spare = [at for at in dice if at not in kept] or dice[:1]
        worth, faces = NEVER, state.faces
        for _ in range(min(count, len(spare))):
            worth, faces = self.best_turn(kit, faces, [at for at in spare if faces[at] == state.faces[at]])
        return worth
