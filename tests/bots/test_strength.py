"""Seeded matches between the levels. docs/performance.md has the figures from longer runs."""

from math import sqrt

import pytest

from festival_desktop import GAMES
from festival_desktop.bots.simulation import Series, summarise
from festival_desktop.storage.packs.files import make_setup
from tests.sampling import only_with_full

SKILLED_WINS = {
    "banner-festival": 0.5,
    "the-festivals": 0.7,
    "festival": 0.7,
    "bones-and-banners": 0.9,
    "heroes-of-the-reef": 0.85,
}
GAMES_TO_TELL_APART = {
    "banner-festival": 40,
    "the-festivals": 16,
    "festival": 200,
    "bones-and-banners": 24,
    "heroes-of-the-reef": 48,
}


def win_rate(game, level, games, against="random"):
    players = min(4, game.seats[-1])
    series = Series(make_setup(game.id, players), (level, *[against] * (players - 1)), 1, 500)
    return summarise(series, [series.play(number) for number in range(games)])["by_bot"][level]["win_rate"]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_casual_wins_one_and_a_half_times_its_share(game):
    assert win_rate(game, "casual", 24) >= 1.5 / min(4, game.seats[-1])


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_skilled_reaches_its_games_target(game):
    assert win_rate(game, "skilled", 20) >= SKILLED_WINS[game.id]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_skilled_wins_clearly_more_than_its_share_against_casual(game, request):
    """Two standard errors more, which a bot that is no better than `casual` would reach once in 40 seeds."""
    only_with_full(request, GAMES_TO_TELL_APART[game.id] > 40)
    games, share = GAMES_TO_TELL_APART[game.id], 1 / min(4, game.seats[-1])
    assert win_rate(game, "skilled", games, "casual") > share + 2 * sqrt(share * (1 - share) / games)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_festivals_reaches_its_target_in_11_to_15_rounds(players, request):
    only_with_full(request, players < 4)
    series = Series(make_setup("the-festivals", players), ("skilled",) * players, 1, 500)
    results = [series.play(number) for number in range(30)]
    assert sum(max(result.scores) >= series.setup.pack.box.seating[players].target for result in results) >= 29
    assert 11 <= summarise(series, results)["rounds"]["mean"] <= 15
