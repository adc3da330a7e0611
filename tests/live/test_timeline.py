import json

import pytest

from festival_desktop import GAMES, Match
from festival_desktop.engine.chance import Chance
from festival_desktop.engine.snapshot import snapshot
from festival_desktop.live.history import History
from festival_desktop.live.timeline import Timeline
from festival_desktop.storage.packs.files import make_setup
from festival_desktop.storage.party import Party
from festival_desktop.storage.saves.files import read_save, write_save
from festival_desktop.storage.sitting import Sitting
from tests.kit import after, oracle, play_out, random_move

THREE = make_setup("banner-festival", 3)


def sitting_of(game, moves, bots=()):
    setup = make_setup(game.id, game.seats[-1])
    return Sitting(after(setup, 1, moves), Party.unnamed(setup.players, bots))


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_each_stop_shows_a_viewer_what_they_saw_then(game):
    sitting = sitting_of(game, 60, ("casual",))
    timeline = Timeline(sitting)
    for at in range(0, len(timeline.stops), 7):
        then = Match(sitting_of(game, timeline.stops[at].moves))
        for viewer in (None, 0):
            moment = timeline.moment(at, viewer)
            assert snapshot(moment.view.state) == snapshot(then.view(viewer).state)
            assert list(map(str, moment.journal)) == list(map(str, then.journal(viewer)))
    for forbidden in ("open", game.seats[-1] - 1):
        with pytest.raises(ValueError, match="may not watch"):
            timeline.moment(0, forbidden)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
@pytest.mark.parametrize("viewer", [None, 0])
def test_a_branch_of_an_unfinished_game_owes_nothing_to_its_secrets_and_has_a_history(game, viewer, tmp_path):
    timeline, path = Timeline(sitting_of(game, 60)), tmp_path / "branch.festival"
    at = len(timeline.stops) // 2
    branch = timeline.branch(at, viewer, 5)
    assert (branch.assisted, branch.driver.seed, branch.driver.moves) == (True, None, [])
    assert branch.scores == timeline.moment(at, viewer).view.scores
    assert all(event.seat == viewer for event in branch.driver.context.events if event.private)
    before = snapshot(timeline.stops[at].state.copy())
    oracle(game).scramble(timeline.stops[at].state, viewer, Chance(1))
    assert snapshot(timeline.stops[at].state) != before
    assert snapshot(timeline.branch(at, viewer, 5).driver.state) == snapshot(branch.driver.state)
    chance = Chance(1)
    for _ in range(20):
        branch.driver.play(*random_move(branch.driver, chance))
    write_save(branch, path)
    again = Timeline(read_save(path))
    assert (len(again.stops) > 2, again.gap) == (True, None)


def test_a_branch_of_a_finished_game_keeps_its_cards_and_its_luck():
    timeline = Timeline(Sitting(after(THREE, 1, 999), Party.unnamed(3)))
    branch = timeline.branch(20, None, 5)
    then = after(THREE, 1, len(branch.driver.moves))
    assert (snapshot(branch.driver.state), branch.driver.context.chance.state) == (
        snapshot(then.state),
        then.context.chance.state,
    )
    assert branch.assisted
    assert History(branch.driver, ()).is_whole
    assert timeline.moment(20, "open").view.state.hands == then.state.hands


def test_a_game_whose_moves_no_longer_replay_keeps_what_is_still_true_and_its_last_position(tmp_path):
    path, match = tmp_path / "old.festival", play_out(Match.new("banner-festival", 3, 1))
    match.save(path)
    data = json.loads(path.read_bytes())
    data["moves"][30][1] = "a move that the rules once allowed"
    path.write_text(json.dumps(data))
    timeline = Timeline(read_save(path))
    assert [stop.moves for stop in timeline.stops[-2:]] == [30, len(data["moves"])]
    assert timeline.gap == len(timeline.stops) - 1
    last = timeline.moment(timeline.gap, 0)
    assert (last.view.scores, list(map(str, last.journal))) == (match.scores, list(map(str, match.journal(0))))
