"""How the casual and skilled bots choose."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from statistics import fmean

from festival_desktop.engine.chance import Chance
from festival_desktop.engine.steps import NOBODY, Move
from festival_desktop.engine.view import View
from festival_desktop.games.bones_and_banners.bot import counsel
from festival_desktop.games.bones_and_banners.bot.belief import Beliefs
from festival_desktop.games.bones_and_banners.bot.forecast import Forecast
from festival_desktop.games.bones_and_banners.bot.planning import Planner, Style, recruitments
from festival_desktop.games.bones_and_banners.bot.worth import worth
from festival_desktop.games.bones_and_banners.rules import moves
from festival_desktop.games.bones_and_banners.rules.moves import CardMove, Invoke, Numbered, PickCard
from festival_desktop.games.bones_and_banners.rules.state import State
from festival_desktop.games.bones_and_banners.rules.steps.parts import ChoosePart
from festival_desktop.games.bones_and_banners.rules.steps.rally import Rally, most_drawn
from festival_desktop.games.bones_and_banners.rules.steps.strategy import PickDie
from festival_desktop.games.bones_and_banners.rules.steps.tactical import Activate
from festival_desktop.games.bones_and_banners.terms import UNIT

CASUAL = Style(looks_ahead=False, noise=0.25)
SKILLED = Style(looks_ahead=True, noise=0.06)
LATER = 0.03
"""What it is worth that a die acts one symbol later, with more of the rival's play in sight."""
TASTE = 0.8
"""How far a bot may take a prior to one card over another, so that its armies vary."""
DENIAL = 0.3
"""What it is worth to take a die that would suit all of the rival's units."""


def casual(view: View[State], chance: Chance) -> Move:
    return Chooser(view, CASUAL, chance).choose()


def skilled(view: View[State], chance: Chance) -> Move:
    return Chooser(view, SKILLED, chance).choose()


class Chooser:
    """Makes one choice. A choice of several parts is weighed whole, and made one part at a time."""

    def __init__(self, view: View[State], style: Style, chance: Chance) -> None:
        assert view.seat is not None
        assert view.decision
        self.state, self.seat, self.legal, self.decision = view.state, view.seat, view.legal_moves, view.decision
        self.style, self.chance = style, chance
        self.draft = tuple(self.decision.draft(self.state, self.seat))

    @cached_property
    def planner(self) -> Planner:
        state, seat = self.state, self.seat
        forecast = Forecast(state, seat, Beliefs(state, 1 - seat), self.style.looks_ahead)
        return Planner(forecast, self.style, recruitments(state, seat) if self.style.recruits else ())

    def choose(self) -> Move:
        if parts := self._deed():
            return parts[len(self.draft)]
        if self.state.invoked != NOBODY or isinstance(self.decision, ChoosePart):
            return self.chance.pick(self.legal)
        if isinstance(self.decision, Rally):
            return self._rally()
        if isinstance(self.decision, PickDie):
            return max((move for move in self.legal if isinstance(move, Numbered)), key=self._die_worth)
        if isinstance(self.decision, Activate):
            plan = self.planner.best(self.state.ready_dice(self.seat), self.chance, self.draft)
            wanted = plan.first[len(self.draft)] if plan else None
            return wanted if wanted in self.legal else self.chance.pick(self._own())
        return max(self._own(), key=self._card_worth)

    def _own(self) -> list[Move]:
        return [move for move in self.legal if not isinstance(move, Invoke)]

    def _deed(self) -> Sequence[Move]:
        if isinstance(self.decision, ChoosePart):
            return self._best(counsel.ways_on(self.planner, self.decision))[1]
        invokes = [move for move in (*self.legal, *self.draft) if isinstance(move, Invoke)]
        gain, parts = self._best(counsel.uses(self.planner, invokes) if invokes else ())
        return parts if self.draft or gain > self.style.noise * self.chance.fraction() else ()

    def _best(self, found: Iterable[counsel.Use]) -> counsel.Use:
        """Of those that go on from the draft."""
        uses = [(gain, parts) for gain, parts in found if parts[: len(self.draft)] == self.draft]
        return max(uses, key=lambda use: use[0], default=(0, ()))

    def _rally(self) -> Move:
        """A unit goes back only to make room for one that is likely to be better."""
        state, seat, returned = self.state, self.seat, len(self.state.picked)
        returns = [move for move in self.legal if isinstance(move, PickCard)]
        room = most_drawn(state, seat, returned)
        if self.style.looks_ahead and returns and state.decks[seat] and most_drawn(state, seat, returned + 1) > room:
            worst = min(returns, key=lambda move: worth(state, move.card))
            if worth(state, worst.card) < fmean(worth(state, card) for card in state.decks[seat]):
                return worst
        return moves.draw(room)

    def _die_worth(self, move: Numbered) -> float:
        state, symbol, planner = self.state, move.number, self.planner
        whim = self.style.noise * self.chance.fraction()
        if not self.style.looks_ahead:
            return whim + 0.3 * sum(symbol in state.box.faces[card].symbols for card in state.hands[self.seat][UNIT])
        plan = planner.best([*state.ready_dice(self.seat), symbol])
        shares = planner.forecast.beliefs.shares
        suited = sum(share for card, share in shares.items() if symbol in state.box.faces[card].symbols)
        last = state.ready_dice(NOBODY).count(symbol) == 1
        return whim + (plan.value if plan else 0) + LATER * symbol + DENIAL * suited * last

    def _card_worth(self, move: Move) -> float:
        """Keeping, swapping, building and reviving all go for the best card. With none, it passes."""
        card = move.card if isinstance(move, CardMove) else self.state.drawn if move == moves.KEEP else NOBODY
        if card == NOBODY:
            return -(move == moves.PASS_ROUND)
        return worth(self.state, card) * (1 + (TASTE + self.style.noise) * self.chance.fraction())
