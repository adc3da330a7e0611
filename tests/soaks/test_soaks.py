"""A little of the soaks of games and packs, and that they notice a fault."""

from collections import Counter

import pytest

from festival_desktop import GAMES


def test_mutated_packs_are_refused_or_play_to_their_end(tmp_path):
    from soak_packs import try_mutant

    outcomes = Counter(try_mutant(seed, tmp_path) for seed in range(50))
    assert min(outcomes["refused"], outcomes["played at random"]) > 10


def test_the_soak_of_games_counts_a_broken_invariant(monkeypatch):
    from soak_games import soak

    game = GAMES["banner-festival"]
    assert soak(game, 4) == 0
    monkeypatch.setattr(game.rules, "faults", lambda state: ["a card is lost"] * (state.round == 2))
    assert soak(game, 4) == 4


@pytest.mark.parametrize("seed", range(10))
def test_a_pack_full_of_effects_is_refused_or_played_to_its_end(seed, tmp_path):
    from soak_packs import try_mutant

    assert try_mutant(seed, tmp_path, 10**6, has_effects=True) in ("refused", "played by quick bots")
