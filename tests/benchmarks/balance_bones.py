"""Measures the balance of Bones & Banners over many games between bots, against its targets."""

import argparse
import multiprocessing
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from statistics import fmean

from festival_desktop.engine.chance import Chance, derive_seed
from festival_desktop.engine.driver import Driver
from festival_desktop.engine.game import Setup
from festival_desktop.games.bones_and_banners.bot.knowledge import CASUAL, SKILLED, Chooser
from festival_desktop.games.bones_and_banners.bot.planning import Style
from festival_desktop.games.bones_and_banners.rules.state import State
from festival_desktop.games.bones_and_banners.rules.strength import flaw
from festival_desktop.games.bones_and_banners.terms import ATTACK, DEFEND, SEATS
from festival_desktop.storage.packs.files import make_setup

PLANS = {
    "always attacking": replace(SKILLED, villages=(ATTACK,)),
    "always defending": replace(SKILLED, villages=(DEFEND,)),
    "never bluffing": replace(SKILLED, bluffs=False),
    "never recruiting": replace(SKILLED, recruits=False),
}
Row = tuple[str, str, str, bool]
"""What is measured, the figure, its target, and whether that is met."""


@dataclass(frozen=True, slots=True)
class Record:
    """`held` and `used` are pairs of a seat and a card."""

    shares: tuple[float, ...]
    challenger: int
    first_initiative: int
    rounds: int
    stuck: bool
    held: set[tuple[int, int]]
    used: set[tuple[int, int]]
    plays: int
    bluffs: int


@cache
def _setup() -> Setup:
    return make_setup("bones-and-banners", 2)


def _in_use(state: State) -> Iterator[tuple[int, int]]:
    """A unit counts only if it is honest, and a building with an action only when that is used."""
    yield from ((unit.seat, unit.card) for unit in state.units if not flaw(state, unit))
    yield from ((seat, card) for seat in SEATS for card in state.built[seat] if not state.box.buildings[card].cost)
    yield state.drafter, state.invoked


def play(seed: int, number: int, challenger: Style | None) -> Record:
    """The challenger changes seat with every game. With no style, it plays at random."""
    driver, chance = Driver.start(_setup(), derive_seed(seed, number)), Chance(derive_seed(seed, number, 1))
    state = driver.state
    assert isinstance(state, State)
    first, plays, bluffs = state.initiative, 0, 0
    held: set[tuple[int, int]] = set()
    used: set[tuple[int, int]] = set()
    while driver.to_act:
        seat, aiming = driver.to_act[0], bool(state.picked) and driver.decision.tag == "activate" and state.invoked < 0
        style, options = challenger if seat == number % 2 else SKILLED, driver.options(seat)
        move = Chooser(driver.view(seat), style, chance).choose() if style and options[1:] else chance.pick(options)
        played: list[bool] = []

        def watch(played: list[bool] = played, is_play: bool = aiming and not move.draft) -> None:
            held.update((who, card) for who in SEATS for cards in state.hands[who] for card in cards)
            used.update(_in_use(state))
            if is_play and not played:
                played.append(flaw(state, state.units[-1]) is not None)

        driver.play(seat, move.notation, watch)
        plays, bluffs = plays + len(played), bluffs + sum(played)
    winners = driver.setup.rules.leaders(state)
    shares = tuple((seat in winners) / len(winners) for seat in SEATS)
    stuck = state.idle_rounds >= state.box.pack.no_progress.rounds
    return Record(shares, number % 2, first, state.round, stuck, held, used, plays, bluffs)


def card_rates(records: Sequence[Record]) -> dict[str, tuple[float, float]]:
    """For each card: how often a seat that held it used it, and how often that seat won."""
    held, used, won = Counter[int](), Counter[int](), dict[int, float]()
    for record in records:
        for seat, card in record.held:
            held[card] += 1
            used[card] += (seat, card) in record.used
            won[card] = won.get(card, 0) + record.shares[seat]
    cards = _setup().pack.box.cards
    return {cards[card].title: (used[card] / held[card], won[card] / held[card]) for card in sorted(held)}


def mirror_rows(records: Sequence[Record]) -> Iterator[Row]:
    first, rounds = fmean(r.shares[r.first_initiative] for r in records), fmean(r.rounds for r in records)
    stuck, rates = fmean(r.stuck for r in records), card_rates(records)
    idlest, best = min(rates, key=lambda card: rates[card][0]), max(rates, key=lambda card: rates[card][1])
    yield "First initiative wins", f"{first:.1%}", "45% to 55%", 0.45 <= first <= 0.55
    yield "Rounds, on average", f"{rounds:.2f}", "4 to 9", 4 <= rounds <= 9
    yield "Ended for want of progress", f"{stuck:.2%}", "under 1%", stuck < 0.01
    bluffs = sum(r.bluffs for r in records) / sum(r.plays for r in records)
    yield "Units that are bluffs", f"{bluffs:.1%}", "at least 10%", bluffs >= 0.1
    yield "Least used card", f"{rates[idlest][0]:.1%} ({idlest})", "at least 10%", rates[idlest][0] >= 0.1
    yield "Best card's holder wins", f"{rates[best][1]:.1%} ({best})", "at most 65%", rates[best][1] <= 0.65


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000, help="one-sided matches get a fifth as many")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    with multiprocessing.get_context("spawn").Pool() as pool:

        def series(style: Style | None, games: int) -> list[Record]:
            return pool.starmap(play, [(arguments.seed, number, style) for number in range(games)], 10)

        def score(style: Style | None) -> float:
            games = arguments.games if style == PLANS["never bluffing"] else max(1, arguments.games // 5)
            return fmean(record.shares[record.challenger] for record in series(style, games))

        records = series(SKILLED, arguments.games)
        for card, (used, won) in card_rates(records).items():
            print(f"{card:<14} used {used:6.1%}   holder wins {won:6.1%}")
        print(f"casual wins {score(CASUAL):.1%} against skilled", flush=True)
        rows = list(mirror_rows(records))
        for name, style in PLANS.items():
            rate = score(style)
            target, met = ("under 50%", rate < 0.5) if style.bluffs else ("at most 45%", rate <= 0.45)
            rows.append((f"{name.capitalize()} wins", f"{rate:.1%}", target, met))
        rows.append(("skilled beats random", f"{(rate := 1 - score(None)):.1%}", "at least 90%", rate >= 0.9))
    for what, figure, target, met in rows:
        print(f"{what:<28} {figure:<22} {target:<14} {'met' if met else 'MISSED'}")
    return 0 if all(met for *_, met in rows) else 1


if __name__ == "__main__":
    sys.exit(main())
