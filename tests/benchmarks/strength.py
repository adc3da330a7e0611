"""Measures the bots against their targets. docs/performance.md gives the method."""

import argparse
import multiprocessing
import sys
from dataclasses import dataclass, field
from functools import partial
from math import log, sqrt
from time import process_time
from typing import Any

from festival_desktop.bots import make_bot
from festival_desktop.bots.simulation import wilson_interval
from festival_desktop.engine.chance import Chance, derive_seed
from festival_desktop.engine.driver import Driver
from festival_desktop.engine.view import View
from festival_desktop.games import GAMES
from festival_desktop.storage.packs.files import make_setup


@dataclass(slots=True)
class Node:
    visits: int = 0
    offered: int = 1
    wins: float = 0
    children: dict[tuple[int, str], "Node"] = field(default_factory=dict)


def plain_search(view: View[Any], chance: Chance, milliseconds: float) -> str:
    """Single-observer information-set Monte Carlo tree search, with random playouts to the end."""
    root, deadline = Node(), process_time() + milliseconds / 1000
    while process_time() < deadline or not root.children:
        driver, node, path = Driver.imagine(view, chance.below(2**64)), root, list[tuple[int, Node]]()
        while driver.to_act and (node is root or node.visits):
            seat = view.seat if view.seat is not None and node is root else driver.to_act[0]
            keys = [(seat, move.notation) for move in driver.options(seat)]
            tried = {key: node.children[key] for key in keys if key in node.children}
            for child in tried.values():
                child.offered += 1
            if untried := [key for key in keys if key not in tried]:
                key = chance.pick(untried)
            else:
                key = max(tried, key=lambda each: _promise(tried[each]))
            node = node.children.setdefault(key, Node())
            path.append((seat, node))
            driver.play(*key)
        while driver.to_act:
            driver.play(driver.to_act[0], chance.pick(driver.options(driver.to_act[0])).notation)
        winners = view.setup.rules.leaders(driver.state)
        for seat, visited in path:
            visited.visits, visited.wins = visited.visits + 1, visited.wins + (seat in winners) / len(winners)
    return max(root.children, key=lambda key: (root.children[key].visits, root.children[key].wins))[1]


def _promise(node: Node) -> float:
    return node.wins / node.visits + 0.7 * sqrt(log(node.offered) / node.visits)


def match(game: str, players: int, level: str, others: str, think_ms: float, seed: int, number: int) -> float:
    """The share of the win of one bot of `level`, whose seat moves round with each game."""
    driver, chance = Driver.start(make_setup(game, players), derive_seed(seed, number)), Chance(number)
    levels = [level if seat == number % players else others for seat in range(players)]
    bots = {
        s: make_bot(each, derive_seed(seed, number, s), think_ms) for s, each in enumerate(levels) if each != "plain"
    }
    for bot in bots.values():
        bot.clock = process_time
    while driver.to_act:
        view = driver.view(seat := driver.to_act[0])
        if seat in bots or len(view.legal_moves) == 1:
            driver.play(seat, (bots[seat].choose(view) if seat in bots else view.legal_moves[0]).notation)
        else:
            driver.play(seat, plain_search(view, chance, think_ms))
    winners = driver.setup.rules.leaders(driver.state)
    return (number % players in winners) / len(winners)


def main() -> int:
    parser = argparse.ArgumentParser(prog="dev.py strength", description=__doc__)
    parser.add_argument("game", choices=list(GAMES))
    parser.add_argument("what", choices=["expert", "skilled", "plain"])
    parser.add_argument("--games", type=int, help="300 by default, or 100 against plain search")
    parser.add_argument("--think", type=float, default=500)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--processes", type=int, help="one for each core by default")
    asked = parser.parse_args()
    with multiprocessing.get_context("spawn").Pool(asked.processes) as pool:
        seats = GAMES[asked.game].seats
        players = max(2, seats[0]) if asked.what == "plain" else min(4, seats[-1])
        levels = {"expert": ("expert", "skilled"), "skilled": ("skilled", "casual"), "plain": ("expert", "plain")}[
            asked.what
        ]
        games = asked.games or (100 if asked.what == "plain" else 300)
        shares = pool.imap(partial(match, asked.game, players, *levels, asked.think, asked.seed), range(games))
        wins = 0.0
        for played, share in enumerate(shares, 1):
            wins += share
            if not played % 20:
                print(f"{wins:.1f} of {played}", file=sys.stderr, flush=True)
    (low, high), target = wilson_interval(wins, games), (1.5 if asked.what == "expert" else 1.3) / players
    print(
        f"{levels[0]} among {levels[1]}: {wins / games:.1%} ({low:.1%} to {high:.1%}) of {games}; target {target:.1%}"
    )
    return 0 if wins / games >= target else 1


if __name__ == "__main__":
    sys.exit(main())
