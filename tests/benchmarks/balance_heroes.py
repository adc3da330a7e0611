"""Measures the balance of Heroes of the Reef against its targets. docs/performance.md gives the method."""

import argparse
import multiprocessing
import os
import sys
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import permutations
from pathlib import Path
from typing import Any, cast

from festival_desktop import PackError, make_bot
from festival_desktop.engine.chance import derive_seed
from festival_desktop.engine.driver import Driver
from festival_desktop.engine.steps import NOBODY
from festival_desktop.games.heroes_of_the_reef.rules.box import Box
from festival_desktop.games.heroes_of_the_reef.rules.state import State
from festival_desktop.games.heroes_of_the_reef.rules.steps import scoring
from festival_desktop.games.heroes_of_the_reef.rules.steps.characters import PowerActs
from festival_desktop.games.heroes_of_the_reef.terms import HEROES, ISLANDS
from festival_desktop.storage.packs.files import make_setup

GAME = "heroes-of-the-reef"
SEATINGS = list(permutations(HEROES))
SOURCES = {"challenges": [0], "dials": [1], "Champion track": [2, 3, 4], "goal": [5], "monsters": [6]}
"""Which of the seven parts of the score each is made of."""
Thing = tuple[str, int]
"""A list in the pack, and a position in it."""
KINDS = ("spaces", "challenges", "stunts", "market", "powers", "monsters")
USES = {"go": "spaces", "attempt": "challenges", "stunt": "stunts", "buy": "market"}


@dataclass
class Record:
    """Counts over any number of games. A shared win is split."""

    games: int = 0
    available: Counter[Thing] = field(default_factory=Counter)
    used: Counter[Thing] = field(default_factory=Counter)
    """A goal is used when its easy level is reached."""
    sums: dict[tuple[str, str], float] = field(default_factory=dict)

    def note(self, figure: str, name: str, amount: float) -> None:
        self.sums[figure, name] = self.sums.get((figure, name), 0) + amount

    def add(self, other: "Record") -> None:
        self.games += other.games
        self.available += other.available
        self.used += other.used
        for key, amount in other.sums.items():
            self.note(*key, amount)


def on_offer(state: State) -> set[Thing]:
    """What is face up, in a hand, or among the character cards that a seat has or may choose."""
    zones = {
        "challenges": (state.pool, state.drawn, *state.hands),
        "stunts": state.stunts,
        "market": (state.market,),
        "powers": (state.offer, *state.powers),
        "monsters": (state.monsters,),
    }
    return {(kind, card) for kind, held in zones.items() for cards in held for card in cards if card != NOBODY}


def play(seed: int, pack: Path | None, number: int) -> Record:
    """The 24 seatings of the heroes take turns, and each is played in both set-ups."""
    setup = make_setup(GAME, len(HEROES), {"first_game": number % 2 == 0}, pack)
    driver, record = Driver.start(setup, derive_seed(seed, number)), Record(games=1)
    state = cast("State", driver.state)
    bots = [make_bot("skilled", derive_seed(seed, number, seat)) for seat in range(state.players)]
    available, used = {("spaces", at) for at in range(len(state.box.spaces))}, set[Thing]()

    def watch() -> None:
        step = state.agenda[-1] if state.agenda else None
        if isinstance(step, PowerActs):
            used.add(("powers", step.card))

    for seat, hero in enumerate(SEATINGS[number // 2 % len(SEATINGS)]):
        driver.play(seat, f"hero {hero}")
    while driver.to_act:
        seat = driver.to_act[0]
        move: Any = bots[seat].choose(driver.view(seat))
        available |= on_offer(state)
        if move.verb in USES:
            used.add((USES[move.verb], move.item))
        if state.foe != NOBODY:
            used.add(("monsters", state.monsters[state.foe]))
        if move.verb in ("go", "visit"):
            island = state.box.island_of[move.item] if move.verb == "go" else move.item
            record.note(ISLANDS[island], HEROES[state.heroes[seat]], 1)
            used.update(("powers", card) for card in state.powers[seat] if state.box.powers[card].when == "always")
        driver.play(seat, move.notation, watch)
    winners = scoring.leaders(state)
    for seat, goal in enumerate(state.goals):
        available.add(("goals", goal))
        if scoring.goal_points(state, seat):
            used.add(("goals", goal))
        _note_seat(record, state, seat, (seat in winners) / len(winners))
    record.available.update(available)
    record.used.update(used)
    return record


def _note_seat(record: Record, state: State, seat: int, share: float) -> None:
    points, hero = scoring.points(state, seat), HEROES[state.heroes[seat]]
    for figure in ("wins", "first game" if state.first_game else "experienced"):
        record.note(figure, hero, share)
    record.note("score", hero, sum(points))
    record.note("seat", str(seat), share)
    for source, parts in SOURCES.items():
        record.note("points", source, share * sum(points[part] for part in parts))


def line(name: str, rate: float, low: float = 0, high: float = 1, note: str = "") -> bool:
    met = low <= rate <= high
    print(f"  {name:<30}{rate:>7.1%}  {note}{'' if met else '  MISSED'}".rstrip())
    return met


def _use_lines(record: Record, kind: str, cards: Sequence[Any], low: float, high: float = 1) -> list[bool]:
    offered = {at: record.available[kind, at] for at in range(len(cards))}
    rates = {at: record.used[kind, at] / games if games else 0 for at, games in offered.items()}
    return [
        line(cards[at].name, rates[at], low, high, f"of {offered[at]:,} games")
        for at in sorted(rates, key=rates.__getitem__)
    ]


def report(record: Record, box: Box) -> bool:
    sums: Mapping[tuple[str, str], float] = record.sums
    games, met = record.games, []
    print("Wins by hero (target 18% to 32%)")
    for hero in HEROES:
        first, later = sums["first game", hero] / ((games + 1) // 2), sums["experienced", hero] / (games // 2)
        note = f"first game {first:.1%}, experienced {later:.1%}, mean score {sums['score', hero] / games:.1f}"
        met.append(line(hero.title(), sums["wins", hero] / games, 0.18, 0.32, note))
    print("Visits in a game")
    for hero in HEROES:
        print(f"  {hero.title():<8}" + ", ".join(f"{at} {sums.get((at, hero), 0) / games:.1f}" for at in ISLANDS))
    print("Wins by seat")
    for seat in range(len(HEROES)):
        line(f"seat {seat + 1}", sums["seat", str(seat)] / games)
    total = sum(sums["points", source] for source in SOURCES)
    print(f"Winners' points, {total / games:.1f} on average (target 10% or more, except from the goal)")
    met += [line(source, sums["points", source] / total, 0.1 * (source != "goal")) for source in SOURCES]
    print("Goals whose easy level was reached (target 25% to 85%)")
    met += _use_lines(record, "goals", box.goals, 0.25, 0.85)
    for kind in KINDS:
        print(f"{kind.title()} used when available (target 10% or more)")
        met += _use_lines(record, kind, getattr(box.pack, kind), 0.1)
    print(f"{games:,} games: " + ("every target was met" if all(met) else f"{met.count(False)} MISSED"))
    return all(met)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000, help="how many to play (default 2000)")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--pack", type=Path, help="a pack to measure in place of the built-in one")
    parser.add_argument("--cores", type=int, default=os.cpu_count() or 1, help="it does not change the figures")
    options = parser.parse_args()
    if options.games < 2 or options.cores < 1:
        parser.error("it takes at least two games, one in each set-up, and at least one core")
    try:
        box = make_setup(GAME, len(HEROES), pack=options.pack).pack.box
    except PackError as error:
        parser.error(str(error))
    total = Record()
    with multiprocessing.get_context("spawn").Pool(options.cores) as pool:
        for record in pool.imap(partial(play, options.seed, options.pack), range(options.games), chunksize=10):
            total.add(record)
    return 0 if report(total, box) else 1


if __name__ == "__main__":
    sys.exit(main())
