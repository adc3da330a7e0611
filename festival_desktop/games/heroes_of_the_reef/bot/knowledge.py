"""How the casual and skilled bots choose: each legal move is given a worth, and the best is played."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any, cast

from festival_desktop.engine.chance import Chance
from festival_desktop.engine.steps import NOBODY, Move
from festival_desktop.engine.view import View
from festival_desktop.games.heroes_of_the_reef.bot.appraisal import PATIENCE, QUALITY, Taste, usual
from festival_desktop.games.heroes_of_the_reef.bot.forecast import hit_chances
from festival_desktop.games.heroes_of_the_reef.bot.plans import UNSEEN, Kit, Plan, Plans
from festival_desktop.games.heroes_of_the_reef.bot.rolling import NEVER, Roll
from festival_desktop.games.heroes_of_the_reef.pack import Effect
from festival_desktop.games.heroes_of_the_reef.rules.matching import NO_DICE
from festival_desktop.games.heroes_of_the_reef.rules.moves import ADD, ROLL, Choice, DieChoice, numbered
from festival_desktop.games.heroes_of_the_reef.rules.state import State
from festival_desktop.games.heroes_of_the_reef.rules.steps.attempts import outcomes, spare_dice
from festival_desktop.games.heroes_of_the_reef.rules.steps.effects import Do
from festival_desktop.games.heroes_of_the_reef.rules.steps.extras import EXTRAS, better_faces
from festival_desktop.games.heroes_of_the_reef.rules.steps.monsters import monster_target
from festival_desktop.games.heroes_of_the_reef.rules.steps.turns import would_hunt
from festival_desktop.games.heroes_of_the_reef.terms import DICE_TRICKS, DIE_LEVELS, DROSKA, FOLD, TRAITS

SKILLED = Taste(whim=0.25)
CASUAL = Taste(whim=3.0, goal=0.6, growth=0.3)
HURRY = 0.4
"""What an extra must gain to be used early in a turn, when a better moment may yet come."""
PATIENCE_WITH_DICE = 0.25
"""The share of a kept card's usual worth that it must bring in an attempt, of which there are few."""


def choose(view: View[State], chance: Chance, taste: Taste) -> Move:
    moves = cast("Sequence[Choice]", view.legal_moves)
    if not view.state.round and moves[0].verb == "hero":
        return chance.pick(moves)
    return Mind(view, chance, taste).choose(moves)


class Mind:
    def __init__(self, view: View[State], chance: Chance, taste: Taste) -> None:
        self.asked = cast("Any", view.decision)
        self.state, self.box, self.chance = view.state, view.state.box, chance
        self.seat: int = self.asked.seat
        placing = any(step.tag == "place" for step in view.state.agenda)
        self.plans = Plans(view.state, self.seat, taste, placing)
        self._tries: dict[tuple[object, ...], float] = {}

    @cached_property
    def roll(self) -> Roll:
        return Roll(self.plans)

    def choose(self, moves: Sequence[Choice]) -> Choice:
        own = [move for move in moves if move.verb not in EXTRAS]
        if extras := [move for move in moves if move.verb in EXTRAS]:
            gain, at = max((self._extra_gain(move), at) for at, move in enumerate(extras))
            if gain > 0.02:
                return extras[at]
        if self.asked.tag == "commit":
            return self._commit(own)
        if self.asked.tag == "roll-again":
            stop, again = self.roll.stop_or_roll(self.plans.kit, self.state.tray, self.state.faces)
            return ROLL if again > stop and ROLL in own else own[-1]
        if self.asked.tag == "reroll":
            wanted = (numbered("again", at) for at in spare_dice(self.state))
            return next((move for move in wanted if move in own), own[-1])
        return max(own, key=self._worth) if len(own) > 1 else own[0]

    def _whim(self, scale: float = 1) -> float:
        return scale * self.plans.taste.whim * self.chance.fraction()

    def _worth(self, move: Choice) -> float:
        plans, kit, item = self.plans, self.plans.kit, move.item
        match move.verb:
            case "go" | "visit":
                return self._visit(move) + self._whim()
            case "attempt":
                return plans.card_plan(kit, item).gain
            case "fight":
                return plans.fight_plan(kit, self.state.place_visited).gain
            case "buy" | "fruit" | "pass" if self.asked.tag == "shop":
                return self._purchase(kit, move) + self._whim()
            case "discard" | "pick" if self.asked.tag == "replace-challenges":
                return -plans.promise(item)
            case "take" | "pick" | "study":
                return (UNSEEN if item == NOBODY else plans.promise(item)) + self._whim()
            case "accept":
                return self._power_gain(self.box.powers[self.asked.card].effect)
            case "take-picked":
                return -NEVER
            case "train":
                return plans.notches([item] * self.asked.n) + self._whim(0.1)
            case "learn":
                return plans.power_worth(self.box.powers[item]) * (1 + self._whim(3))
            case "block" | "lose" | "turn" | "face" | "match":
                return self._roll_worth(move)
        return self._die_worth(move) if isinstance(move, DieChoice) else 0

    def _power_gain(self, effects: Sequence[Effect]) -> float:
        """Less whatever the boat's move changes for the rival who takes it on from there."""
        plans, kit = self.plans, self.plans.kit
        later = plans.after(kit, effects)
        moves_to_come = sum(step.n for step in self.state.agenda if isinstance(step, Do) and step.deed == "boat")

        def stop(start: int, steps: int) -> float:
            loop = self.box.pack.boat
            return usual(loop[(start + steps) % len(loop)].reward)

        own = sum(stop(later.boat, steps) - stop(kit.boat, steps) for steps in range(1, moves_to_come + 1))
        rivals = stop(later.boat, moves_to_come + 1) - stop(kit.boat, moves_to_come + 1)
        return (
            plans.worth(later)
            - plans.worth(kit)
            + own
            - rivals / max(1, self.state.players - 1) * (self.state.players > 1)
        )

    def _best_try(self, kit: Kit, island: int, place: int) -> float:
        """What the best attempt there would gain."""
        key = (island, place, kit.active, kit.spent, kit.shells, kit.fruit, kit.shield, kit.most_dice, kit.cover)
        if key not in self._tries:
            plans, gains = self.plans, [0.0]
            if island == FOLD:
                hunts = self.asked.tag == "place" and would_hunt(self.state, place)
                gains = [plans.hunt_gain(kit)] if hunts else [0, plans.fight_plan(kit, place).gain]
            elif kit.active:
                hand = self.state.hands[self.seat]
                gains += [plans.card_plan(kit, card).gain for card in hand if self.box.arena_of[card] == island]
            self._tries[key] = max(gains)
        return self._tries[key]

    def _arrival(self, move: Choice) -> tuple[Kit, int]:
        """What the seat would have there, and the island."""
        box, plans = self.box, self.plans
        island = box.island_of[move.item] if move.verb == "go" else move.item
        reward = box.spaces[move.item].reward if move.verb == "go" else ()
        return plans.after(plans.kit, (*plans.set_off("visit", island), *reward, *box.bonuses[island])), island

    def _visit(self, move: Choice) -> float:
        box, plans = self.box, self.plans
        if move.verb == "visit" and any(self.state.taken[space] == NOBODY for space in box.spaces_on[move.item]):
            return NEVER
        kit, island = self._arrival(move)
        place = box.spaces_on[FOLD].index(move.item) if island == FOLD else NOBODY
        return plans.worth(kit) + self._best_try(kit, island, place)

    def _purchase(self, kit: Kit, move: Choice) -> float:
        if move.verb == "buy":
            kit = self.plans.bought(kit, move.item)
        elif move.verb == "fruit":
            kit = kit.copy()
            kit.fruit += 1
        return self.plans.worth(kit) + self._best_try(kit, DROSKA, NOBODY)

    def _plan(self, kit: Kit) -> Plan:
        state = self.state
        if state.foe == NOBODY:
            return self.plans.challenge_plan(kit, state.challenge)
        return self.plans.fight_plan(kit, state.foe)

    def _commit(self, moves: Sequence[Choice]) -> Choice:
        for die in (dice := self._plan(self.plans.kit).dice):
            if self.state.draft.count(die) < dice.count(die) and ADD[die] in moves:
                return ADD[die]
        return moves[-1]

    def _roll_worth(self, move: Choice) -> float:
        roll, kit, at = self.roll, self.plans.kit, move.item
        dice, faces = self.state.tray, self.state.faces
        match move.verb:
            case "block":
                left = kit.copy()
                left.shells, left.shield = kit.shells - self.asked.marks, kit.shield + self.asked.marks
                gains = usual(self.plans.set_off("block", NOBODY))
                return roll.worth(left, dice, faces) - self.plans.stock_cost(kit, self.asked.marks) + gains
            case "lose":
                gains = usual(self.plans.set_off("lose", NOBODY)) * (self.state.foe == NOBODY) - roll.die_cost(dice, at)
                return roll.worth(kit, dice[:at] + dice[at + 1 :], faces[:at] + faces[at + 1 :]) + gains
            case "turn":
                return roll.best_turn(kit, faces, [at])[0]
            case "face":
                is_better = at in better_faces(self.state, self.asked.die)
                return roll.worth(kit, dice, roll.turned(faces, self.asked.die, at)) + 0.001 * is_better
        return max(roll.match_worth(way) for way in outcomes(self.state) if at in way)

    def _die_worth(self, move: DieChoice) -> float:
        plans, die = self.plans, move.item

        def quality(die: int) -> float:
            return QUALITY[DIE_LEVELS[die] - 1] + 0.5 * plans.fitness(die)

        if move.verb == "bonus":
            return hit_chances(monster_target(self.state, self.state.foe), NO_DICE, (die,))[0] + 0.01 * quality(die)
        if move.verb == "return":
            return -quality(die) - (not move.spent)
        if move.verb in ("gain", "refresh") and self.asked.deed != "rest":
            return quality(die)
        growth = quality(move.becomes) - quality(die) if move.verb == "upgrade" else 0
        if self.asked.deed == "rest":
            return growth + move.spent * (1 + 0.5 * quality(die))
        return growth + 0.3 * (not move.spent) * (1 + 3 * (not plans.nights))

    def _sequel(self, kit: Kit) -> float:
        """What the rest of this turn could make of a kit."""
        state, tag = self.state, self.asked.tag
        if tag == "roll-again" or (tag == "shop" and state.faces):
            return self.roll.worth(kit, state.tray, state.faces)
        if tag == "commit":
            return self._plan(kit).gain
        if tag == "shop":
            return self.plans.worth(self.plans.after(kit, _BUY)) - self.plans.worth(kit)
        if tag == "act" and self.asked.may_roll:
            return self._best_try(kit, state.islands[self.seat], state.place_visited)
        return 0

    @cached_property
    def _as_it_is(self) -> tuple[float, float]:
        return self.plans.worth(self.plans.kit), self._sequel(self.plans.kit)

    def _sequel_with(self, kit: Kit, effects: Sequence[Effect], times: int) -> float:
        """The same, once the first of these effects that changes rolled dice has done so."""
        trick = next((effect for effect in effects if effect.do in DICE_TRICKS), None) if self.state.faces else None
        if trick is None:
            return self._sequel(kit)
        if trick.do == "reroll":
            return self.roll.after_rerolling(kit, trick.n * times)
        turned = self.roll.after_turning(kit, trick.n * times, TRAITS.index(trick.trait) if trick.trait else NOBODY)
        return turned if trick is effects[0] else max(turned, self._sequel(kit))

    def _is_timely(self, effect: Effect) -> bool:
        """Whether it is a boost that a kit does not count, and this is the moment for it."""
        state, tag = self.state, self.asked.tag
        match effect.do:
            case "pierce" | "salvage":
                return tag == "commit" and state.foe != NOBODY
            case "style":
                return tag == "act" and state.place_visited != NOBODY and self._as_it_is[1] > 0
            case "spirit":
                return tag == "place" and bool(state.stunts[self.seat]) and not state.stunt_played
            case "leap":
                return bool(state.faces) and 0 < state.leap_cost - state.shields[self.seat] <= effect.n
        return False

    def _extra_gain(self, move: Choice) -> float:
        plans, kit, times = self.plans, self.plans.kit.copy(), 1
        effects: Sequence[Effect]
        if move.verb == "stunt":
            effects, times = self.box.stunts[move.item].effect, self.state.stunt_power(self.seat)
            kit = plans.after(kit, plans.set_off("stunt", NOBODY))
            kit.points += plans.towards("stunts") - plans.stunt_kept(move.item)
        elif move.verb == "use":
            effects = self.box.powers[move.item].effect
            kit.shells -= self.box.powers[move.item].cost
        elif move.verb == "play":
            effects = self.box.wares[move.item].reward
            patience = PATIENCE_WITH_DICE if self.state.is_attempting else PATIENCE
            kit.points -= patience * plans.ware_kept(move.item) * (plans.turns > 0)
        elif move.verb == "leap":
            effects = _TURN
            kit.shield -= self.state.leap_cost
        else:
            effects, times = _REFRESH, self.box.shield.memory_dice
            kit.shield -= self.box.shield.memory_cost
        kit = plans.after(kit, effects, times)
        (worth, sequel), better = self._as_it_is, self._sequel_with(kit, effects, times)
        if move.verb == "play":
            better += usual(effect for effect in effects if self._is_timely(effect))
        last_chance = self.asked.tag == "act" and sequel <= 0
        waits = 0 if last_chance or better - sequel > 0.1 else HURRY + 9 * (self.asked.tag != "place")
        return plans.worth(kit) - worth + better - sequel - waits


_TURN, _REFRESH, _BUY = [Effect(do="turn")], [Effect(do="refresh")], [Effect(do="buy")]
