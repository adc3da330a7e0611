"""Measures the plot, the hints and the review against their targets. docs/performance.md gives the method."""

import argparse
import multiprocessing
import sys
from collections.abc import Iterator
from functools import partial
from itertools import count, islice
from math import hypot
from statistics import fmean
from time import process_time

from festival_desktop.bots.coach.batches import next_batch
from festival_desktop.bots.coach.confirming import confirmed
from festival_desktop.bots.coach.duel import Duel, key
from festival_desktop.bots.coach.hints import advise
from festival_desktop.bots.coach.inquiry import Inquiry
from festival_desktop.bots.coach.reasons import gap
from festival_desktop.bots.coach.survey import Survey
from festival_desktop.bots.coach.weighing import WeighJob
from festival_desktop.bots.search import Budget, every_choice, mean_and_error
from festival_desktop.bots.worlds import Worlds
from festival_desktop.engine.chance import Chance, derive_seed
from festival_desktop.engine.driver import Driver
from festival_desktop.engine.strategy import strategy_of
from festival_desktop.games import GAMES
from festival_desktop.storage.packs.files import make_setup

SLIPS = 0.1
"""A newcomer plays as `casual` does, but makes this share of moves at random."""
BLUNDER = 0.1
"""A seeded blunder costs at least this much of a chance to win, in a long search of its own."""


def played(game, seed, number, newcomers=False):
    """A survey of a game between `skilled` bots, or between newcomers."""
    setup, chance = make_setup(game, min(4, GAMES[game].seats[-1])), Chance(derive_seed(seed, number, 1))
    start, strategy = Driver.start(setup, derive_seed(seed, number)), strategy_of(setup.game)
    driver = start.copy()
    while driver.to_act:
        view = driver.view(seat := driver.to_act[0])
        if len(view.legal_moves) == 1 or (newcomers and chance.fraction() < SLIPS):
            move = chance.pick(view.legal_moves)
        else:
            move = (strategy.casual if newcomers else strategy.skilled)(view, chance)
        driver.play(seat, move.notation)
    return Survey.of(start, driver.moves, range(setup.players))


def shuffled_turns(game, seed, number):
    turns = played(game, seed, number).turns
    Chance(derive_seed(seed, number, 2)).shuffle(turns)
    return turns


def forecasts(game, seed, number):
    *periods, end = played(game, seed, number).periods
    return [pair for period in periods for pair in zip(period.chances, end.chances, strict=True)]


def plot(pool, asked):
    games = pool.map(partial(forecasts, asked.game, asked.seed), range(asked.count or 300), 5)
    for said in (0.2, 0.5, 0.8):
        wins = [won for pairs in games for chance, won in pairs if abs(chance - said) <= 0.05]
        print(f"Where the plot says {said:.0%}, give or take 5: {fmean(wins):.1%} of {len(wins)} (target: within 7)")
        yield abs(fmean(wins) - said) <= 0.07


def checked_hint(game, seed, number, iterations=None, worlds=60):
    """The hint, how long it took, and whether each of its figures holds in fresh worlds.

    A figure holds if it is within its rounding and three standard errors, of both samples together.
    """
    view, began = shuffled_turns(game, seed, number)[0].view, process_time()
    hint, holds = advise(view, number, iterations=iterations), []
    took = process_time() - began
    if found := hint.comparison:
        sides = found.better, found.worse
        choices = sides[0].parts, sides[1].parts
        fresh = Duel(view, choices).run(derive_seed(seed, number, 3), Budget(0, worlds))
        gain, error = gap(fresh, lambda trial: trial.lead)
        slack = 0.5 if found.gain >= 1.5 else 0.05
        own_error = error * (len(fresh.trials) / (iterations or 20)) ** 0.5
        if iterations:  # Its own worlds may have had a rare outcome that the fresh ones lack.
            own = Duel(view, choices).run(derive_seed(number, 1), Budget(0, iterations))
            own_error = max(own_error, gap(own, lambda trial: trial.lead)[1])
        slack += 3 * hypot(error, own_error)
        holds.append(
            abs(gain) <= found.gain + slack if found.is_close else not found.gain or abs(gain - found.gain) <= slack
        )
        for at, side in enumerate(sides):
            for fact in side.facts[: bool(found.reason)]:
                mean, error = mean_and_error([trials[at].outcomes.get(key(fact.words), 0) for trials in fresh.trials])
                holds.append(abs(mean - fact.figure) <= (0.5 if fact.is_amount else 0.1) + 6 * max(error, 0.5 / worlds))
        return (
            f"{hint} [{view.decision.tag}; fresh {gain:+.2f}]",
            took,
            all(holds),
            (found.gain, gain) * (not found.is_close),
        )
    return str(hint), took, True, ()


def hints(pool, asked):
    found = pool.map(partial(checked_hint, asked.game, asked.seed), range(asked.count or 40), 1)
    for text, _, holds, _ in found:
        print("   " if holds else "NO ", text)
    said, fresh = zip(*(pair for *_, pair in found if pair), strict=True)
    print(f"{sum(each[2] for each in found)} of {len(found)} hold")
    print(f"Mean gain: said {fmean(said):.2f}, fresh {fmean(fresh):.2f}")
    print(f"The slowest took {max(each[1] for each in found):.2f} s (target 1.5)")
    yield all(holds and took <= 1.5 for _, took, holds, _ in found)


def gain_to_the_end(view, better, worse, seed, games):
    """In share of the win, with `skilled` in every seat."""
    worlds, gains = Worlds(view, seed), []
    for world in range(games):
        start, won = worlds.imagine(world), []
        for parts in (better, worse):
            driver, chance = start.playout(), Chance(derive_seed(seed, world, 9))
            for part in parts:
                driver.make(view.seat, driver.move(view.seat, part))
            while driver.to_act:
                options = driver.options(seat := driver.to_act[0])
                driver.make(seat, worlds.strategy.skilled(driver.view(seat), chance) if options[1:] else options[0])
            winners = view.setup.rules.leaders(driver.state)
            won.append((view.seat in winners) / len(winners))
        gains.append(won[0] - won[1])
    return fmean(gains)


def newcomers_inquiry(game, seed, number, mistakes_only):
    seat = number % min(4, GAMES[game].seats[-1])
    return Inquiry(played(game, seed, number, newcomers=True), seat, number, mistakes_only=mistakes_only)


def judged_again(game, seed, worlds, number):
    """Each finding's claim and gain."""
    inquiry = newcomers_inquiry(game, seed, number, mistakes_only=True)
    inquiry.run()
    again = [
        (each.cost, gain_to_the_end(each.view, each.better, each.played, derive_seed(seed, number, 4), worlds))
        for each in inquiry.mistakes()
    ]
    print(f"Game {number}:", *(f"{claim:.2f}/{gain:.2f}" for claim, gain in again), flush=True)
    return again


def first_finding(game, seed, number):
    """Until the review page has a finding, or knows that there is none: the processor time of the
    busier of two cores."""
    inquiry = newcomers_inquiry(game, seed, number, mistakes_only=False)
    batches, answers, waited = inquiry.batches(), None, 0.0
    while (batch := next_batch(batches, answers)) and not inquiry.report.findings:
        cores, answers = [0.0, 0.0], []
        for job in batch:
            began = process_time()
            answers.append(job.answer())
            cores[cores.index(min(cores))] += process_time() - began
        waited += max(cores)
    return waited


def wait(pool, asked):
    waits = sorted(pool.map(partial(first_finding, asked.game, asked.seed), range(asked.count or 20), 1))
    print(*(f"{each:.1f}" for each in waits))
    print(f"First finding: median {waits[len(waits) // 2]:.1f} s, longest {waits[-1]:.1f} s (target 10)")
    yield waits[-1] <= 10


def in_batches(pool, job, processes) -> Iterator:
    for first in count(0, processes):
        yield from pool.map(job, range(first, first + processes), 1)


def review(pool, asked):
    found = []
    for again in in_batches(pool, partial(judged_again, asked.game, asked.seed, asked.worlds), asked.processes):
        found += again
        if len(found) >= (asked.count or 40):
            break
    claims, gains = zip(*found, strict=True)
    ahead = sum(gain > 0 for gain in gains)
    print(
        f"{ahead} of {len(found)} came out ahead (target 85%). Mean claim {fmean(claims):.3f}, gain {fmean(gains):.3f}"
    )
    yield ahead >= 0.85 * len(found) and fmean(gains) >= 0.75 * fmean(claims)


def finds_blunder(game, seed, number):
    """None if that game has no blunder to offer."""

    def cost(view, choices, seed, worlds):
        return gap(Duel(view, choices).run(seed, Budget(0, worlds)), lambda trial: trial.chance)[0]

    chance = Chance(derive_seed(seed, number, 5))
    for turn in shuffled_turns(game, seed, number)[:60]:
        view, (_, *others) = turn.view, every_choice(turn.view, number)
        pair = turn.parts, chance.pick(others or [turn.parts])
        if all(cost(view, pair, number + worlds, worlds) >= BLUNDER for worlds in (2, 8, 40)):
            suspect = WeighJob(view, pair[1], derive_seed(seed, number, 6)).answer().suspect
            return bool(suspect and confirmed(view, suspect, derive_seed(seed, number, 6)))
    return None


def blunders(pool, asked):
    tried = in_batches(pool, partial(finds_blunder, asked.game, asked.seed), asked.processes)
    found = list(islice((each for each in tried if each is not None), asked.count or 50))
    print(f"Found {sum(found)} of {len(found)} blunders (target 40 of 50)")
    yield fmean(found) >= 0.8


def main():
    measures = {each.__name__: each for each in (plot, hints, review, wait, blunders)}
    parser = argparse.ArgumentParser(prog="dev.py coaching", description=__doc__)
    parser.add_argument("game", choices=list(GAMES))
    parser.add_argument("what", choices=measures)
    parser.add_argument(
        "--count", type=int, help="300 games for the plot, 40 hints, 40 findings, 20 waits or 50 blunders"
    )
    parser.add_argument("--worlds", type=int, default=60, help="in which a finding is judged again")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--processes", type=int, default=multiprocessing.cpu_count())
    asked = parser.parse_args()
    with multiprocessing.get_context("spawn").Pool(asked.processes) as pool:
        return int(False in list(measures[asked.what](pool, asked)))


if __name__ == "__main__":
    sys.exit(main())
