"""The traits of each choice that is worth a thought. The judge weighs them, as few playouts fit in a move's time."""

from collections import Counter
from collections.abc import Iterator
from statistics import fmean

from festival_desktop.engine.steps import NOBODY, Move
from festival_desktop.engine.strategy import Choices, Traits, crossed
from festival_desktop.engine.view import View
from festival_desktop.games.bones_and_banners.bot import counsel
from festival_desktop.games.bones_and_banners.bot.belief import Beliefs
from festival_desktop.games.bones_and_banners.bot.forecast import ABSENT, CAUTION, Forecast, Units
from festival_desktop.games.bones_and_banners.bot.knowledge import SKILLED
from festival_desktop.games.bones_and_banners.bot.planning import GLANCE, Plan, Planner, recruitments
from festival_desktop.games.bones_and_banners.bot.worth import worth
from festival_desktop.games.bones_and_banners.rules import moves
from festival_desktop.games.bones_and_banners.rules.moves import CardMove, Invoke, Numbered
from festival_desktop.games.bones_and_banners.rules.secrets import never_seen
from festival_desktop.games.bones_and_banners.rules.state import State, Unit
from festival_desktop.games.bones_and_banners.rules.steps import deeds
from festival_desktop.games.bones_and_banners.rules.steps.parts import ChoosePart
from festival_desktop.games.bones_and_banners.rules.steps.rally import Rally, most_drawn
from festival_desktop.games.bones_and_banners.rules.steps.strategy import PickDie
from festival_desktop.games.bones_and_banners.rules.steps.tactical import Activate
from festival_desktop.games.bones_and_banners.rules.strength import suits
from festival_desktop.games.bones_and_banners.terms import ATTACK, BUILDING, DEFEND, FOE, KIND_IDS, SYMBOLS, UNIT

Weighed = Iterator[tuple[tuple[Move, ...], Traits]]
RISKIEST_BLUFF = 0.6
"""Its chance of being called."""
_AIM_NAMES = ("attack", "defend", "foe", "friend", "lost")


def choices(view: View[State]) -> Choices:
    return {tuple(map(str, parts)): traits for parts, traits in _Instinct(view).weigh()}


class _Forecast(Forecast):
    def called(self, own: Units) -> float:
        """How many bluffs at the villages will be called, on average."""
        scufflers = tuple(unit for unit in own if unit.village == NOBODY)
        bluffs = (unit for unit in own if unit.village in self._open and self.is_bluff(unit))
        return sum(1 - self._opposition(unit.village, True, scufflers).get(ABSENT, 0) for unit in bluffs)

    def cubes(self, own: Units) -> float:
        """Its value, without `skilled`'s fear of a called bluff."""
        return self.value(own) + CAUTION * self.called(own)


class _Instinct(Planner):
    forecast: _Forecast

    def __init__(self, view: View[State]) -> None:
        assert view.seat is not None
        state, seat = view.state, view.seat
        super().__init__(_Forecast(state, seat, Beliefs(state, 1 - seat), True), SKILLED, recruitments(state, seat))
        self.view, self.dice, self.hand = view, state.ready_dice(seat), state.hands[seat][UNIT]
        last = state.box.basics.cubes_to_win - 1
        self.times = {"always": 1, "early": 1 - max(state.cubes) / max(1, last)}
        self.stakes = {"may win": state.cubes[seat] >= last, "may lose": state.cubes[1 - seat] >= last}

    def weigh(self) -> Weighed:
        """A card's use has the traits of the likeliest choice beside it, which is still to be made afterwards."""
        decision = self.view.decision
        if isinstance(decision, ChoosePart):
            yield from ((parts, {"use gain": gain}) for gain, parts in counsel.ways_on(self, decision))
            return
        kinds = {Rally: self._rallies, PickDie: self._picks, Activate: self._activations}
        own = list(next((way for kind, way in kinds.items() if isinstance(decision, kind)), self._cards)())
        yield from own
        beside = max(
            (traits for _, traits in own),
            key=lambda traits: traits.get("plan", traits.get("worth", 0)) - traits.get("called", 0),
            default={},
        )
        invokes = [move for move in self.view.legal_moves if isinstance(move, Invoke)]
        for gain, parts in sorted(counsel.uses(self, invokes), key=lambda use: -use[0])[:4]:
            assert isinstance(parts[0], Invoke)
            card = parts[0].card
            name = f"{KIND_IDS[self.state.box.kinds[card]]} {deeds.opening(self.state, self.seat, card).does}"
            yield parts, {**beside, "use gain": gain, **crossed(f"use {name}", self.times | {"gain": gain})}

    def _rallies(self) -> Weighed:
        state, seat = self.state, self.seat
        fresh = fmean([worth(state, card) for card in state.decks[seat] or state.unders[seat]] or [0])
        worst = sorted(self.hand, key=lambda card: worth(state, card) - 0.03 * self.hand.count(card))
        for count in range(min(3, len(worst)) + 1):
            drawn = most_drawn(state, seat, count)
            if count and drawn == most_drawn(state, seat, count - 1):
                return
            gain = fresh * drawn - sum(worth(state, card) for card in worst[:count])
            parts = (*(state.box.returns[card] for card in worst[:count]), moves.draw(drawn))
            yield parts, {"returned": count, "rally gain": gain}

    def _picks(self) -> Weighed:
        state, rival, beliefs = self.state, 1 - self.seat, self.forecast.beliefs
        pool, theirs = state.ready_dice(NOBODY), state.ready_dice(rival)
        for move in self.view.legal_moves:
            if not isinstance(move, Numbered):
                continue
            symbol = move.number
            plan, last = self.best([*self.dice, symbol]), pool.count(symbol) == 1
            traits = {
                SYMBOLS[symbol]: 1,
                "last of its kind": last,
                "pair": symbol in self.dice,
                "suited": min(2, sum(suits(state, self.seat, card, symbol) for card in self.hand)),
                "after the rival": sum(die < symbol for die in theirs),
                "latest": symbol > max(self.dice, default=0),
                "denies a pair": last and symbol in theirs,
                **{
                    f"denies {_AIM_NAMES[aim]}": last * sum(beliefs.honest(symbol, 1, aim).values())
                    for aim in (ATTACK, DEFEND, FOE)
                },
            }
            yield (move,), crossed("pick", traits | self._of_plan(plan)) | {"plan": self._worth(plan)}

    def _worth(self, plan: Plan | None) -> float:
        return plan.value + CAUTION * self.forecast.called(plan.units) if plan else 0

    def _of_plan(self, plan: Plan | None) -> dict[str, float]:
        if plan is None:
            return {}
        cubes, new = self.forecast.cubes(plan.units), plan.units[len(self.forecast.own) :]
        aims = {unit.aim for unit in plan.units}
        return {
            **crossed("cubes", self.times | self.stakes, cubes),
            "units": len(new),
            "called": self.forecast.called(plan.units),
            "both villages": {ATTACK, DEFEND} <= aims,
            "attacks": ATTACK in aims,
            "defends": DEFEND in aims,
        }

    def _activations(self) -> Weighed:
        """Each use of the next die, with the best plan for the dice after it."""
        start = Plan(0, (), self.forecast.own, self._hand, tuple(self.dice), 0)
        riskiest = self.forecast.called(start.units) + RISKIEST_BLUFF
        firsts = {plan.first: plan for plan in self._next(start) if self.forecast.called(plan.units) < riskiest}
        for value, move in self.offers:
            firsts[move,] = self._scored((move,), start.units, start.hand, start.dice[1:], value)
        for first in firsts.values():
            plans = [first]
            while any(plan.dice for plan in plans):
                plans = sorted(plans, key=lambda plan: -plan.value)[:GLANCE]
                plans = [after for plan in plans for after in (self._next(plan) if plan.dice else (plan,))]
            plan = max(plans, key=lambda plan: plan.value)
            own = self._of_unit(first.units[-1]) if first.units != start.units else self._of_recruit(first.first[0])
            yield first.first, {"plan": self._worth(plan), **self._of_plan(plan), **own}

    def _moment(self) -> dict[str, float]:
        return {
            **self.times,
            "own dice": len(self.dice) / 4,
            "rival dice": len(self.forecast.rival_dice()) / 4,
            "hand": len(self.hand) / 4,
        }

    def _of_unit(self, unit: Unit) -> dict[str, float]:
        state, forecast = self.state, self.forecast
        bluff, there = forecast.is_bluff(unit), Counter(u.seat for u in state.units if u.village == unit.village)
        traits = self._moment() | {
            "at once": forecast.cubes((*forecast.own, unit)) - forecast.cubes(forecast.own),
            "card": 4 * worth(state, unit.card),
            "bolstered": unit.dice - 1,
        }
        if unit.village != NOBODY:
            traits |= {
                "banners": state.box.faces[unit.card].banners[unit.dice] / 3,
                "opposed": there[1 - self.seat],
                "supported": min(1, there[self.seat]),
                "alone": not there,
                "building": bool(state.hands[unit.village][BUILDING]),
            }
        return crossed("bluff" if bluff else _AIM_NAMES[unit.aim], traits)

    def _of_recruit(self, move: Move) -> dict[str, float]:
        state = self.state
        if isinstance(move, CardMove):
            kind, offered = state.box.kinds[move.card], [move.card]
        elif isinstance(move, Numbered):
            kind, offered = move.number, state.tableau[move.number]
        else:
            return {}
        traits = crossed(f"recruit {KIND_IDS[kind]}", self._moment() | {"held": len(state.hands[self.seat][kind]) / 2})
        unseen = [card for card in never_seen(state).elements() if state.box.kinds[card] == kind]
        for name, cards in (("offered", offered), ("unseen", unseen if kind != UNIT else [])):
            for card in cards:
                for trait, value in crossed(name, self._of_card(card), 1 / len(cards)).items():
                    traits[trait] = traits.get(trait, 0) + value
        return traits

    def _cards(self) -> Weighed:
        """Keeping, swapping, building and reviving; or passing."""
        for move in self.view.legal_moves:
            card = move.card if isinstance(move, CardMove) else self.state.drawn if move == moves.KEEP else NOBODY
            if card != NOBODY:
                verb = "keep" if move == moves.KEEP else move.notation.partition(" ")[0]
                yield (move,), {"worth": worth(self.state, card), verb: 1, **self._of_card(card), **self._risk(verb)}
            elif move == moves.PASS:
                yield (move,), {}

    def _risk(self, verb: str) -> dict[str, float]:
        """That a building is carried off."""
        if verb != "build":
            return {}
        attackers, defenders = (len(self.state.at_village(self.seat, seat)) for seat in (1 - self.seat, self.seat))
        return {"build, attacked": bool(attackers), "build, outnumbered": attackers > defenders}

    def _of_card(self, card: int) -> dict[str, float]:
        box = self.state.box
        if card in box.effects:
            return {f"{KIND_IDS[box.kinds[card]]} {part.does}": 1 for part in box.effects[card].parts}
        face, covered = box.faces[card], {symbol for held in self.hand for symbol in box.faces[held].symbols}
        return {
            "unit": 4 * worth(self.state, card),
            "unit banners": face.entry.banners / 3,
            "unit new symbols": len(set(face.symbols) - covered),
            **{f"unit can {action}": 1 for action in face.entry.actions},
        }
