"""The public names, used as the docs say."""

import pickle
import re
import subprocess
import sys

import pytest

import festival_desktop
from festival_desktop import GAMES, IllegalMove, Match, make_bot
from tests.kit import ROOT, everything, play_out


@pytest.mark.parametrize("page", ["README.md", "docs/api.md"])
def test_the_python_examples_in_the_docs_run(page, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    examples = re.findall(r"```python\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)
    exec("\n".join(examples), {})
    assert capsys.readouterr().out


def test_the_public_names_import_no_qt():
    script = (
        "import sys; from festival_desktop import *; Match.new('banner-festival', players=2);"
        "assert not [name for name in sys.modules if name.startswith(('PySide6', 'pyqtgraph'))]"
    )
    assert subprocess.run([sys.executable, "-c", script], cwd=ROOT).returncode == 0


def test_only_the_public_names_are_offered():
    assert festival_desktop.__all__ == [
        "GAMES",
        "IllegalMove",
        "Match",
        "PackError",
        "SaveError",
        "advise",
        "make_bot",
        "review",
    ]
    assert not hasattr(festival_desktop, "Driver")
    assert GAMES["banner-festival"].seats == range(2, 6)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"game": "chess", "players": 2}, "no game called “chess”"),
        ({"game": "banner-festival", "players": 6}, "2 to 5 players, not 6"),
        ({"game": "banner-festival", "players": "3"}, "2 to 5 players, not '3'"),
        ({"game": "banner-festival", "players": 2, "options": {"storms": 1}}, "no option called “storms”"),
    ],
)
def test_a_wrong_setup_names_its_cause(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        Match.new(**arguments)


def test_a_move_can_be_given_as_its_notation():
    by_move, by_text = (Match.new("banner-festival", players=3, seed=1) for _ in range(2))
    move = by_move.legal_moves(1)[0]
    by_move.play(1, move)
    by_text.play(1, str(move))
    assert everything(by_move) == everything(by_text)


@pytest.mark.parametrize("seat", [None, "0", 9])
def test_a_seat_that_does_not_exist_cannot_play(seat):
    match = Match.new("banner-festival", players=3, seed=1)
    with pytest.raises(IllegalMove, match="no seat"):
        match.play(seat, match.legal_moves(0)[0])


def test_a_seat_that_does_not_exist_has_no_view():
    match = Match.new("banner-festival", players=3, seed=1)
    for ask in (match.view, match.journal):
        with pytest.raises(ValueError, match="no seat -1"):
            ask(-1)


def test_nothing_can_be_played_after_the_end():
    with pytest.raises(IllegalMove, match="The game is over"):
        play_out(Match.new("banner-festival", players=2, seed=1)).play(0, "teal 1")


def test_without_a_seed_each_game_is_fresh():
    assert len({Match.new("banner-festival", players=2).view(0).to_json() for _ in range(3)}) == 3


def test_a_view_holds_neither_the_seed_nor_the_luck():
    view = Match.new("banner-festival", players=2, seed=987654321987).view(0)
    assert "987654321987" not in view.to_json()
    assert b"Chance" not in pickle.dumps(view)
    assert (987654321987).to_bytes(5, "little") not in pickle.dumps(view)


def test_a_bot_needs_a_known_level_and_something_to_decide():
    with pytest.raises(ValueError, match="random, casual, skilled"):
        make_bot("genius")
    with pytest.raises(ValueError, match="nothing to decide"):
        make_bot("casual", think_ms=50).choose(Match.new("banner-festival", players=2).view(None))
