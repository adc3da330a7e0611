"""Finds a game's puzzles in games between bots, and writes them to assets/puzzles."""

import argparse
import json
import multiprocessing
from collections import Counter
from collections.abc import Iterator
from itertools import count
from math import log
from typing import Any

from festival_desktop.bots.coach.duel import Duel
from festival_desktop.bots.coach.reasons import compared, gap
from festival_desktop.bots.coach.survey import Survey, Turn
from festival_desktop.bots.search import Budget, Search, mean_and_error
from festival_desktop.bots.worlds import Worlds
from festival_desktop.engine.chance import Chance, derive_seed
from festival_desktop.engine.driver import Driver
from festival_desktop.engine.strategy import Parts, strategy_of
from festival_desktop.engine.view import View
from festival_desktop.games import GAMES
from festival_desktop.storage.packs.files import make_setup
from festival_desktop.storage.puzzles import GRADES, puzzles_path
from festival_desktop.storage.saves.reviews import coaching_data

LEAD = 0.1
"""In chance to win, over the next best choice: by the judge, and then in games that are played to the end."""
PROVEN, FEWEST_GAMES, MOST_GAMES = 2.5, 24, 96
"""By how many standard errors, and in how many of those games."""
LATEST_START = 0.6
"""No more of the game may be left, or the games to its end would take too long."""
MOST_OF_A_KIND, MOST_OF_A_THEME, MOST_OF_A_GAME = 6, 15, 2
"""A kind is a decision and the fact that explains it. No answer comes more often than a kind may."""
FEWEST_CHOICES = 3


def played(game_id: str, seed: int) -> Survey:
    """Seats are `casual` and `skilled` by turns, as a family's would be."""
    counts, chance = [each for each in GAMES[game_id].seats if 1 < each < 5], Chance(seed + 1)
    start = Driver.start(make_setup(game_id, counts[seed % len(counts)]), seed)
    driver, strategy = start.copy(), strategy_of(start.setup.game)
    while driver.to_act:
        view = driver.view(seat := driver.to_act[0])
        choose = strategy.casual if (seat + seed) % 2 else strategy.skilled
        driver.play(seat, str(choose(view, chance) if view.legal_moves[1:] else view.legal_moves[0]))
    return Survey.of(start, driver.moves, range(start.setup.players))


def best_two(view: View[Any], seed: int) -> tuple[Parts, Parts] | None:
    """If the first leads every other choice clearly. A quick look turns most positions away."""
    for worlds, least in ((2, 0.7 * LEAD), (10, 0.9 * LEAD)):
        search = Search(view, seed + worlds).run(Budget(0, worlds))
        best = max(search.lines, key=lambda line: line.lead_so_far(search.lines[0]))
        others = [line for line in search.lines if line is not best]
        second = min(others, key=best.lead_so_far, default=None)
        gaps = best.gaps_over(second) if second else []
        if second is None or not gaps or sum(gaps) / len(gaps) < least:
            return None
    return best.parts, second.parts if second else ()


def lead_to_the_end(view: View[Any], choices: tuple[Parts, Parts], seed: int) -> tuple[float, int] | None:
    """In share of the win, and the games that proved it."""
    worlds, gains = Worlds(view, seed), []
    for world in range(MOST_GAMES):
        start = worlds.imagine(world)
        winners = [view.setup.rules.leaders(worlds.after(start, world, parts, to_the_end=True)) for parts in choices]
        gains.append((view.seat in winners[0]) / len(winners[0]) - (view.seat in winners[1]) / len(winners[1]))
        if len(gains) % 12 == 0:
            mean, error = mean_and_error(gains)
            if len(gains) >= FEWEST_GAMES and mean >= max(LEAD, PROVEN * error):
                return mean, len(gains)
            if mean + 0.5 * error < LEAD:
                return None
    return None


def difficulty(view: View[Any], answer: Parts, lead: float) -> float:
    """It grows with the choices, with how often bots that do not search miss the answer, and as the lead shrinks."""
    strategy = strategy_of(view.setup.game)
    tries = [str(bot(view, Chance(n))) for bot in (strategy.casual, strategy.skilled) for n in range(4)]
    return sum(each not in answer for each in tries) / 4 + log(len(view.legal_moves)) / 3 + len(answer) / 10 - lead


def candidates(survey: Survey, seed: int) -> Iterator[Turn]:
    turns, strategy = list(survey.turns), strategy_of(survey.driver.setup.game)
    Chance(seed).shuffle(turns)
    for turn in turns:
        is_open = 0.15 < survey.periods[turn.period].chances[turn.view.seat or 0] < 0.85
        has_choices = sum(map(strategy.is_worth_trying, turn.view.legal_moves)) >= FEWEST_CHOICES
        if is_open and has_choices and strategy.remaining(turn.view.state) <= LATEST_START:
            yield turn


def find(game_id: str, seed: int, taken: Counter[str]) -> list[dict[str, Any]]:
    """In one game. `taken` counts the kinds, themes and answers that there are already."""
    survey, found, periods = played(game_id, seed), list[dict[str, Any]](), set()
    for turn in candidates(survey, seed):
        view, luck = turn.view, derive_seed(seed, turn.moves)
        if turn.period in periods or not view.decision or not (choices := best_two(view, luck)):
            continue
        if taken[answer_key := " ".join(choices[0])] >= MOST_OF_A_KIND:
            continue
        duel = Duel(view, choices).run(luck + 1, Budget(600, clock=None, least=20))
        answer, (lead, error) = compared(duel), gap(duel, lambda trial: trial.chance)
        theme = answer.theme.template
        kind = f"{view.decision.tag}: {answer.better.facts[0].words.template if answer.better.facts else theme}"
        is_wanted = taken[kind] < MOST_OF_A_KIND and taken[theme] < MOST_OF_A_THEME
        if not (is_wanted and answer.reason and not answer.is_close and lead >= max(LEAD, 2 * error)):
            continue
        if proof := lead_to_the_end(view, choices, luck + 2):
            periods.add(turn.period)
            found.append(
                {
                    "id": f"{game_id}-{seed}-{turn.moves}",
                    "grade": round(difficulty(view, choices[0], lead), 3),
                    "kinds": [kind, theme, answer_key],
                    "lead": round(proof[0], 3),
                    "games": proof[1],
                    "players": view.setup.players,
                    "seed": seed,
                    "seat": view.seat,
                    "answer": coaching_data(answer),
                    "moves": ";".join(f"{made.seat}:{made.notation}" for made in survey.driver.moves[: turn.moves]),
                }
            )
        if len(found) == MOST_OF_A_GAME:
            break
    return found


def main() -> None:
    parser = argparse.ArgumentParser(prog="dev.py puzzles", description=__doc__)
    parser.add_argument("game", choices=list(GAMES))
    parser.add_argument("--count", type=int, default=30)
    parser.add_argument("--seed", type=int, default=3000)
    parser.add_argument("--processes", type=int, default=multiprocessing.cpu_count())
    asked, puzzles, taken = parser.parse_args(), list[dict[str, Any]](), Counter[str]()
    with multiprocessing.get_context("spawn").Pool(asked.processes) as pool:
        for first in count(asked.seed, asked.processes):
            for found in pool.starmap(find, [(asked.game, first + n, taken) for n in range(asked.processes)]):
                for puzzle in found:
                    taken.update(kinds := puzzle.pop("kinds"))
                    print(f"{len(puzzles) + 1}: {puzzle['id']}, {kinds[0]}, leads by {puzzle['lead']}", flush=True)
                    puzzles.append(puzzle)
            if len(puzzles) >= asked.count:
                break
    puzzles = sorted(puzzles[: asked.count], key=lambda puzzle: puzzle["grade"])
    lines = (
        json.dumps(each | {"grade": GRADES[len(GRADES) * at // len(puzzles)]}, ensure_ascii=False)
        for at, each in enumerate(puzzles)
    )
    puzzles_path(asked.game).parent.mkdir(exist_ok=True)
    puzzles_path(asked.game).write_text("[\n" + ",\n".join(lines) + "\n]\n", "utf-8")


if __name__ == "__main__":
    main()
