"""Measures random play beside Catanatron, against its targets. docs/performance.md gives the method."""

import sys
from collections.abc import Callable
from functools import partial
from time import process_time

from bench_kit import for_each_game, report
from catanatron import Color, RandomPlayer
from catanatron import Game as Catan

from festival_desktop import Match, make_bot
from festival_desktop.engine.chance import Chance
from festival_desktop.engine.driver import Driver
from festival_desktop.engine.game import Game, Setup
from festival_desktop.storage.packs.files import make_setup

API_TARGET, SEARCH_TARGET = 1, 3
"""Times Catanatron's rate."""
SHARE = {"heroes-of-the-reef": 0.5}
"""Of each target, where it is not the whole of it."""
TURNS, TURN_SECONDS = 40, 0.2


def api_decisions(setup: Setup, seed: int) -> int:
    """A whole game through `Match`, with a view for each decision. Only those with two or more options count."""
    match, bot, counted = Match.new(setup.game.id, setup.players, seed), make_bot("random", seed), 0
    while not match.is_over:
        seat = match.to_act[0]
        view = match.view(seat)
        counted += len(view.legal_moves) > 1
        match.play(seat, bot.choose(view))
    return counted


def search_decisions(setup: Setup, seed: int) -> int:
    """Likewise, with the options listed and the moves made as in the search's playouts."""
    driver, chance, counted = Driver.start(setup, seed).playout(), Chance(seed), 0
    while driver.to_act:
        seat = driver.to_act[0]
        options = driver.options(seat)
        counted += len(options) > 1
        driver.make(seat, chance.pick(options))
    return counted


def catanatron_decisions(seed: int) -> int:
    catan = Catan([RandomPlayer(colour) for colour in Color], seed=seed + 1)
    catan.play()
    return len(catan.state.actions)


def rates(players: list[Callable[[int], int]]) -> list[float]:
    """Decisions in a second of processor time. Turns are short, so that a change in the machine's speed is shared."""
    decisions, seconds = [0] * len(players), [0.0] * len(players)
    for turn in range(TURNS):
        for at, play in enumerate(players):
            began, seed = process_time(), 1_000_000 * turn
            while process_time() - began < TURN_SECONDS:
                decisions[at], seed = decisions[at] + play(seed), seed + 1
            seconds[at] += process_time() - began
    return [count / time for count, time in zip(decisions, seconds, strict=True)]


def measure(game: Game) -> bool:
    """Prints a line for each path, and says whether both meet their targets."""
    setup, met = make_setup(game.id, min(4, game.seats[-1])), []
    api, search, theirs = rates([partial(api_decisions, setup), partial(search_decisions, setup), catanatron_decisions])
    for name, ours, whole in (("api", api, API_TARGET), ("search", search, SEARCH_TARGET)):
        target = whole * SHARE.get(game.id, 1)
        figures = f"{ours:,.0f} decisions a second, {ours / theirs:.2f} times Catanatron's {theirs:,.0f}"
        met.append(report(name, f"{figures}; target {target:g}", ours >= target * theirs))
    return all(met)


if __name__ == "__main__":
    sys.exit(for_each_game(measure))
