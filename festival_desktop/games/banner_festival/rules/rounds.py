"""A round: the deal, its bouts, and the scoring phase; after the last one, the end of the game."""

from collections.abc import Sequence

from festival_desktop.engine.events import Weight
from festival_desktop.engine.game import best_seats
from festival_desktop.engine.messages import Who, say
from festival_desktop.engine.steps import NOBODY, Automatic, Context
from festival_desktop.games.banner_festival.rules import wording
from festival_desktop.games.banner_festival.rules.bout import BeginBout, TallyScores
from festival_desktop.games.banner_festival.rules.box import PLACES, REGIONS, TOWERS
from festival_desktop.games.banner_festival.rules.feast import Feast
from festival_desktop.games.banner_festival.rules.state import State


def majority_profits(counts: Sequence[int], neutral: int, rewards: Sequence[int]) -> list[int]:
    """What each seat earns for its banners in one region. Tied seats share a rank and use up the next."""
    profits = []
    for count in counts:
        ahead = sum(other > count for other in counts)
        qualifies = count >= max(1, neutral) and ahead < len(rewards)
        profits.append(rewards[ahead] if qualifies else 0)
    return profits


def region_profits(state: State, region: int) -> list[int]:
    """What the region would pay each seat if it were scored now."""
    counts = [state.banners_in_region(seat, region) for seat in range(state.players)]
    return majority_profits(counts, state.box.neutral_banners(state.players), state.box.seating[state.players].majority)


def leaders(state: State) -> tuple[int, ...]:
    """Most profit; in a tie, most banners on the board."""
    return best_seats([(state.profit(seat), -state.supply[seat]) for seat in range(state.players)])


class Deal(Automatic[State], tag="deal"):
    def run(self, state: State, context: Context) -> None:
        state.round += 1
        state.bout = 0
        deck, size = sorted(state.deck + state.discards), state.box.seating[state.players].hand
        context.chance.shuffle(deck)
        state.hands = [sorted(deck[seat * size : (seat + 1) * size]) for seat in range(state.players)]
        state.deck, state.discards = deck[state.players * size :], []
        state.push(BeginBout(), ScoringPhase())


class ScoringPhase(Automatic[State], tag="scoring-phase"):
    def run(self, state: State, context: Context) -> None:
        context.tell("scoring-began", None, say("Round {round} scoring", round=state.round), Weight.HEADING)
        if state.round < state.box.basics.rounds and not context.cuts_short(state, state.round):
            state.push(TallyScores(), Deal())
        else:
            state.push(Feast(final=True), TallyScores(), AnnounceWinners())
        state.push(*map(ScoreRegion, range(REGIONS)), ClearBanners())


class ScoreRegion(Automatic[State], tag="score-region"):
    region: int

    def run(self, state: State, context: Context) -> None:
        state.scoring, profits = self.region, region_profits(state, self.region)
        if not any(profits):
            told = say("Nobody earned anything in {region}.", region=wording.REGION_NAMES[self.region])
            context.tell("region-empty", None, told)
        earners = sorted((seat for seat in range(state.players) if profits[seat]), key=lambda seat: -profits[seat])
        state.push(*(PayMajority(self.region, seat, profits[seat]) for seat in earners))


class PayMajority(Automatic[State], tag="pay-majority"):
    region: int
    seat: int
    profit: int

    def run(self, state: State, context: Context) -> None:
        state.banner_profit[self.seat] += self.profit
        if context.telling:
            told = say(
                "{who} had {banners} in {region}: +{profit} profit.",
                who=Who(self.seat),
                banners=wording.banners(state.banners_in_region(self.seat, self.region)),
                region=wording.REGION_NAMES[self.region],
                profit=self.profit,
            )
            context.tell("region-scored", self.seat, told, Weight.MAJOR)


class ClearBanners(Automatic[State], tag="clear-banners"):
    def run(self, state: State, context: Context) -> None:
        for seat in range(state.players):
            docks = slice(seat * PLACES, seat * PLACES + TOWERS)
            state.supply[seat] += sum(state.banners[docks])
            state.banners[docks] = [0] * TOWERS
        state.taken, state.scoring = state.box.covered(state.players), NOBODY
        context.tell("docks-cleared", None, say("The docks were cleared. Banners on towers stay."))


class AnnounceWinners(Automatic[State], tag="announce-winners"):
    def run(self, state: State, context: Context) -> None:
        winners = leaders(state)
        profit = state.profit(winners[0])
        if sum(state.profit(seat) == profit for seat in range(state.players)) > len(winners):
            context.tell("tie-broken", None, say("The tie goes to the most banners on the towers."))
        context.announce_winners(winners, profit)
