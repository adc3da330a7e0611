import tomllib

import pytest

from festival_desktop import GAMES, Match, PackError
from festival_desktop.storage.packs.files import built_in_path
from tests.kit import play_out


def edited(tmp_path, old, new):
    text = built_in_path("banner-festival").read_text("utf-8")
    assert old in text
    path = tmp_path / "mine.toml"
    path.write_text(text.replace(old, new, 1), "utf-8")
    return path


@pytest.mark.parametrize("game", GAMES)
def test_every_entry_of_a_built_in_pack_names_its_source(game):
    data = tomllib.loads(built_in_path(game).read_text("utf-8"))
    entries = [entry for value in data.values() for entry in (value if isinstance(value, list) else [value])]
    assert {entry["source"] for entry in entries if isinstance(entry, dict)} <= {"rulebook", "inferred", "house"}


def test_a_pack_changes_the_game_and_a_save_keeps_it(tmp_path):
    pack = edited(tmp_path, "rounds = 3", "rounds = 1")
    Match.new("banner-festival", 2, seed=1, pack=pack).save(tmp_path / "game.festival")
    pack.unlink()
    match = play_out(Match.load(tmp_path / "game.festival"))
    assert not any("Round 2" in str(entry) for entry in match.journal(None))


def test_a_pack_can_turn_the_ring(tmp_path):
    old = '["teal", "teal", "purple", "purple", "orange", "orange", "yellow", "yellow"]'
    new = '["yellow", "teal", "teal", "purple", "purple", "orange", "orange", "yellow"]'
    box = Match.new("banner-festival", 2, pack=edited(tmp_path, old, new)).view(0).state.box
    assert (box.quadrants, box.pack.ring.turn) == ((3, 0, 0, 1, 1, 2, 2, 3), 7)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("rounds = 3", "rounds = ", "line 17, “rounds =”"),
        ("rounds = 3", "runds = 3", "line 17, basics runds: unknown key; did you mean “rounds”"),
        ("stunt = 5", "stunt = 9", "characters #3 stunt"),
        ('source = "house"', 'source = "mine"', "ring source"),
        ('game = "banner-festival"', 'game = "chess"', "it is for “chess”"),
        ('"teal", "teal", "purple"', '"teal", "purple", "teal"', "running clockwise"),
        ("number = 1\n", "number = 1\nfrom_seats = 5\n", "needs 32 cards, but only 28"),
        ("number = 1\n", "number = 2\n", "same number"),
        ('do = "dock"', 'do = "dance"', "cards #3 effects #1"),
    ],
)
def test_a_bad_pack_is_refused_with_the_file_and_the_place(tmp_path, old, new, cause):
    with pytest.raises(PackError, match=f"mine.toml.*{cause}"):
        Match.new("banner-festival", 2, pack=edited(tmp_path, old, new))


def test_a_missing_pack_is_a_pack_error(tmp_path):
    with pytest.raises(PackError, match="no such file"):
        Match.new("banner-festival", 2, pack=tmp_path / "gone.toml")
