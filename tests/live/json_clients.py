"""Plays every game through JSON alone. Run as a module, with PySide6 made unimportable, by test_json_clients.py."""

import json
import sys

from festival_desktop.engine.chance import Chance
from tests.kit import after, tables
from tests.live.json_client import JsonClient
from tests.live.kit import live


class Remote:
    """It knows only the texts that it has been sent."""

    def __init__(self, game, seat):
        self.stream = []
        self._send = JsonClient(game, seat, self.stream.append).receive

    @property
    def moment(self):
        return next(data for data in map(json.loads, reversed(self.stream)) if "refused" not in data)

    def ask(self, **request):
        """Returns why it was refused, if it was."""
        sent = len(self.stream)
        self._send(json.dumps(request))
        return json.loads(self.stream[-1]).get("refused") if len(self.stream) > sent else None


def seated(driver):
    game, host = live(driver)
    remotes = {seat: Remote(game, seat) for seat in (*range(driver.setup.players), None)}
    game.resume()
    return game, host, remotes


def play_to_the_end(setup):
    """Seats answer in any order, each with the revision that it was first asked with."""
    (game, host, remotes), chance, overlapped = seated(after(setup, 1, 0)), Chance(1), 0
    game.pace, asked = 0, {}
    while True:
        host.settle()
        for seat, remote in remotes.items():
            if seat not in asked and (moment := remote.moment)["moves"]:
                asked[seat] = moment
        if not asked:
            break
        overlapped += len(asked) > 1
        moment = asked.pop(seat := chance.pick(sorted(asked)))
        assert moment["prompt"]
        assert len(set(moment["moves"].values())) == len(moment["moves"])
        request = {"do": "play", "move": chance.pick(list(moment["moves"])), "revision": moment["revision"]}
        assert remotes[None].ask(**request)
        assert remotes[seat].ask(**request | {"revision": moment["revision"] - 1})
        assert not remotes[seat].ask(**request)
        made = len(game.sitting.driver.moves)
        assert remotes[seat].ask(**request)
        assert len(game.sitting.driver.moves) == made
    assert all(remote.moment["is_over"] for remote in remotes.values())
    assert game.results_shown
    return overlapped


if __name__ == "__main__":
    for label, setup in tables(every_option=False, extremes_only=True):
        if setup.game.id == sys.argv[1]:
            print(label, play_to_the_end(setup))
