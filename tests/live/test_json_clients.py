import json
import subprocess
import sys
from itertools import islice

import pytest

from festival_desktop.engine.chance import Chance
from festival_desktop.engine.driver import Driver
from festival_desktop.games import GAMES
from festival_desktop.storage.packs.files import make_setup
from tests.kit import ROOT, after, oracle, random_game
from tests.live.json_clients import seated

WITHOUT_QT = (
    "import runpy, sys; sys.modules['PySide6'] = None; runpy.run_module('tests.live.json_clients', run_name='__main__')"
)


@pytest.mark.parametrize("game", GAMES)
def test_with_no_qt_a_game_is_played_through_json_and_stale_or_repeated_moves_are_refused(game):
    done = subprocess.run([sys.executable, "-c", WITHOUT_QT, game], cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    overlaps = [int(line.split()[-1]) for line in done.stdout.splitlines()]
    assert overlaps
    assert all(overlaps) == (game in ("banner-festival", "the-festivals"))


def answer(remote, moves):
    for move in moves:
        assert not remote.ask(do="play", move=move, revision=remote.moment["revision"])


def whole_choice(driver, seat, chance):
    """With the position that it leads to."""
    trial, parts = driver.copy(), []
    while not parts or trial.moves[-1].draft:
        parts.append(chance.pick(trial.options(seat)).notation)
        trial.play(seat, parts[-1])
    return parts, trial


def test_a_clients_whole_stream_is_the_same_when_only_the_others_secrets_differ(few_setups, seeds):
    """From many positions, twin games go on for as long as nothing is revealed, with other secret choices too."""
    compared, length = 0, sum(1 for _ in random_game(few_setups, 1))
    for number, start in enumerate(islice(random_game(few_setups, 1), 0, None, max(2, length // (6 * len(seeds))))):
        chance = Chance(number)
        reader = chance.pick([None, *range(few_setups.players)])
        twin = start.copy()
        oracle(few_setups.game).scramble(twin.state, reader, chance)
        worlds = [seated(driver.copy()) for driver in (unseeded(start), unseeded(twin))]
        for _ in range(6):
            for _, host, _ in worlds:
                host.settle()
            real, other = (game.sitting.driver for game, _, _ in worlds)
            if any(made.revealed for each in (real, other) for made in each.moves[len(start.moves) :]):
                break
            assert worlds[0][2][reader].stream == worlds[1][2][reader].stream
            compared += 1
            if not real.to_act:
                break
            seat = chance.pick(real.to_act)
            first = second = whole_choice(real, seat, chance)[0]
            if real.decision.concealed and seat != reader:
                second = whole_choice(other, seat, chance)[0]
            try:
                for (_, _, remotes), parts in zip(worlds, (first, second), strict=True):
                    answer(remotes[seat], parts)
            except AssertionError:
                break  # The twin's hand does not allow that move.
    assert compared > 5


def unseeded(driver):
    """Neither twin replays from the seed, so both have the same history."""
    return Driver(driver.setup, driver.state.copy(), driver.copy().context, None, driver.moves)


@pytest.mark.parametrize("text", ["", "[]", '{"do": "win"}', '{"do": "play", "revision": "soon"}'])
def test_a_garbled_request_is_refused_with_its_cause(text):
    game, _, remotes = seated(after(make_setup("banner-festival", 2), 1, 0))
    remotes[0]._send(text)
    assert json.loads(remotes[0].stream[-1])["refused"]
    assert not game.sitting.driver.moves
