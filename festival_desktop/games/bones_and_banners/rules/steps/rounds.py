"""Setting up, the order of a round, its end, and the end of the game."""

from festival_desktop.engine.events import Weight
from festival_desktop.engine.game import best_seats
from festival_desktop.engine.messages import Who, say, say_count
from festival_desktop.engine.steps import NOBODY, Automatic, Context
from festival_desktop.games.bones_and_banners.rules import army, wording
from festival_desktop.games.bones_and_banners.rules.state import State
from festival_desktop.games.bones_and_banners.rules.steps.building import BeginBuilding, FinishBuilding
from festival_desktop.games.bones_and_banners.rules.steps.rally import Rally
from festival_desktop.games.bones_and_banners.rules.steps.scuffle import BeginScuffle
from festival_desktop.games.bones_and_banners.rules.steps.showdown import Showdown
from festival_desktop.games.bones_and_banners.rules.steps.strategy import RollDice
from festival_desktop.games.bones_and_banners.rules.steps.tactical import BeginTactics
from festival_desktop.games.bones_and_banners.rules.steps.windows import Window
from festival_desktop.games.bones_and_banners.rules.strength import needs_its_bolster
from festival_desktop.games.bones_and_banners.terms import RALLY, ROUND_END, SEATS


def leaders(state: State) -> tuple[int, ...]:
    return best_seats(state.cubes)


class SetUp(Automatic[State], tag="set-up"):
    def run(self, state: State, context: Context) -> None:
        for deck in (*state.decks, *state.piles):
            context.chance.shuffle(deck)
        for pile, row, size in zip(state.piles, state.tableau, state.box.tableau, strict=True):
            row += [pile.pop() for _ in range(min(size, len(pile)))]
        if state.head_start:
            state.head_start = tuple(min(cubes, state.box.basics.cubes_to_win - 1) for cubes in state.head_start)
            state.cubes, state.cubes_before = list(state.head_start), list(state.head_start)
        state.initiative = context.chance.below(len(SEATS))
        state.push(BeginRound())


class BeginRound(Automatic[State], tag="begin-round"):
    def run(self, state: State, context: Context) -> None:
        first, second = state.initiative, 1 - state.initiative
        state.round, state.phase = state.round + 1, RALLY
        if context.telling:
            context.tell("round-began", None, say("Round {round}", round=state.round), Weight.HEADING)
            context.tell("initiative", first, say("{who} has the initiative.", who=Who(first)), Weight.MINOR)
        state.push(
            Rally(first),
            Rally(second),
            RollDice(),
            BeginTactics(),
            BeginBuilding(),
            Window(first),
            BeginScuffle(),
            Showdown(first),
            Showdown(second),
            EndRound(),
        )


class EndRound(Automatic[State], tag="end-round"):
    def run(self, state: State, context: Context) -> None:
        state.phase, state.contested, goal = ROUND_END, NOBODY, state.box.basics.cubes_to_win
        if state.cubes[0] == state.cubes[1] >= goal:
            self._return_cubes(state, context)
        risen = any(now > before for now, before in zip(state.cubes, state.cubes_before, strict=True))
        state.idle_rounds, state.cubes_before = 0 if risen else state.idle_rounds + 1, state.cubes[:]
        context.tally(state.round, state.cubes)
        stuck = state.idle_rounds >= state.box.pack.no_progress.rounds
        if stuck:
            told = say_count(
                "Nobody has gained a cube for {n} round, so the game ends.",
                "Nobody has gained a cube for {n} rounds, so the game ends.",
                state.idle_rounds,
            )
            context.tell("stalled", None, told, Weight.MAJOR)
        if stuck or max(state.cubes) >= goal or context.cuts_short(state, state.round):
            context.announce_winners(leaders(state), max(state.cubes))
        else:
            state.push(
                ClearTable(), FinishBuilding(state.initiative), FinishBuilding(1 - state.initiative), BeginRound()
            )

    @staticmethod
    def _return_cubes(state: State, context: Context) -> None:
        told = say("Both have {cubes} cubes, so each returns one and play goes on.", cubes=state.cubes[0])
        context.tell("cubes-returned", None, told, Weight.MAJOR)
        for seat in SEATS:
            state.cubes[seat] -= 1
            state.attack_cubes[seat] = min(state.attack_cubes[seat], state.cubes[seat] - state.start_of(seat))


class ClearTable(Automatic[State], tag="clear-table"):
    def run(self, state: State, context: Context) -> None:
        for unit in state.units:
            if not unit.stays:
                army.retreat(state, unit)
            elif needs_its_bolster(state, unit):
                army.retreat(state, unit)
                told = say("{unit} cannot stay without its bolster, and retreats.", unit=wording.owned(state, unit))
                context.tell("unbolstered", unit.seat, told)
        state.units = [unit._replace(dice=0, extra=0, stays=False) for unit in state.units]
        state.faces, state.holders, state.used, state.resting = [], [], [], [False, False]
        state.initiative = 1 - state.initiative
        told = say("The round ends: units retreat, and the dice go back to the pool.")
        context.tell("round-ended", None, told, Weight.MINOR)
