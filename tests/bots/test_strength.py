"""Seeded matches against three random bots. docs/performance.md has the figures from longer runs."""

import pytest

from festival_desktop import GAMES
from festival_desktop.bots.simulation import Series, summarise
from festival_desktop.storage.packs import make_setup

SKILLED_WINS = {
    "banner-festival": 0.5,
    "the-festivals": 0.7,
    "festival": 0.7,
    "bones-and-banners": 0.9,
    "heroes-of-the-reef": 0.85,
}


def win_rate(game, level, games):
    players = min(4, game.seats[-1])
    series = Series(make_setup(game.id, players), (level, *["random"] * (players - 1)), 1, 500)
    return summarise(series, [series.play(number) for number in range(games)])["by_bot"][level]["win_rate"]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_casual_wins_one_and_a_half_times_its_share(game):
    assert win_rate(game, "casual", 60) >= 1.5 / min(4, game.seats[-1])


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_skilled_reaches_its_games_target(game):
    assert win_rate(game, "skilled", 32) >= SKILLED_WINS[game.id]


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_festivals_reaches_its_target_in_11_to_15_rounds(players):
    series = Series(make_setup("the-festivals", players), ("skilled",) * players, 1, 500)
    results = [series.play(number) for number in range(30)]
    assert sum(max(result.scores) >= series.setup.pack.box.seating[players].target for result in results) >= 29
    assert 11 <= summarise(series, results)["rounds"]["mean"] <= 15
