"""Counts the clicks, the curtains and the time spent watching, in whole games between people at one laptop."""

import sys
from collections import Counter
from pathlib import Path

from bench_kit import for_each_game, report

sys.path.insert(0, str(Path(__file__).parents[2]))

from festival_desktop.bots import make_bot
from festival_desktop.engine.chance import derive_seed
from festival_desktop.engine.driver import Driver
from festival_desktop.storage.packs.files import make_setup
from tests.live.kit import Table

GAMES, SEED = 20, 43
RELEASED = {
    "banner-festival": (281.0, 87.0, 3.57),
    "the-festivals": (365.9, 46.0, 2.06),
    "festival": (291.2, 54.6, 1.68),
    "bones-and-banners": (278.3, 49.5, 1.60),
    "heroes-of-the-reef": (582.4, 49.1, 1.80),
}
"""Clicks, curtains and minutes at commit 82575a2, counted in the same way on the same deals."""


def intended(driver, seat, count):
    """The seat's next moves by `casual`, as many as that or until another seat's turn."""
    driver, moves = driver.copy(), []
    while len(moves) < count and seat in driver.to_act:
        moves.append(make_bot("casual", derive_seed(driver.seed, len(driver.moves))).choose(driver.view(seat)))
        driver.play(seat, moves[-1].notation)
    return moves


def count(driver):
    """A shortcut is used only where it makes just the moves that `casual` would."""
    table, clicks = Table(driver), Counter()
    laptop = table.laptop
    while table.wait() or not (moment := table.moment).is_over:
        if moment.curtain:
            clicks["curtain"] += 1
            laptop.lift_curtain()
        elif moment.waits:
            clicks["look" if moment.calls else "done"] += 1
            table.game.go_on()
        else:
            (move,) = intended(table.driver, moment.actor, 1)
            quick = [
                number
                for number, shortcut in enumerate(laptop.presenter.prompt(moment.view, moment.actor).shortcuts)
                if Counter(shortcut.moves)
                == Counter(map(str, intended(table.driver, moment.actor, len(shortcut.moves))))
            ]
            if move not in moment.moves:
                clicks["show hand"] += 1
                laptop.show_hand()
            elif quick:
                clicks[f"{table.driver.decision.tag} shortcut"] += 1
                laptop.take_shortcut(quick[0])
            else:
                clicks[table.driver.decision.tag] += 1
                clicks["confirm"] += laptop.needs_confirming(move)
                laptop.choose(move.notation)
    return clicks, table.host.now / 60_000


def measure(game, games=GAMES, seed=SEED):
    setup = make_setup(game.id, min(4, game.seats[-1]))
    counts, minutes = zip(*(count(Driver.start(setup, derive_seed(seed, n))) for n in range(games)), strict=True)
    clicks, watched, (old, old_curtains, old_minutes) = sum(counts, Counter()), sum(minutes) / games, RELEASED[game.id]
    total = clicks.total() / games
    print("  " + ", ".join(f"{kind} {number / games:.1f}" for kind, number in clicks.most_common()))
    figures = f"{total:.0f}, from {old:.0f}; curtains {clicks['curtain'] / games:.0f}, from {old_curtains:.0f}"
    is_fewer = report("clicks", f"{figures}; target {0.75 * old:.0f}", total <= 0.75 * old)
    figures = f"{watched:.2f} minutes, from {old_minutes}; target {old_minutes * 4 / 3:.2f}"
    return report("watching", figures, watched <= old_minutes * 4 / 3) and is_fewer


if __name__ == "__main__":
    sys.exit(for_each_game(measure))
