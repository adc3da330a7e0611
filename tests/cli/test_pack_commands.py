import pytest

from festival_desktop import GAMES
from festival_desktop.cli import main


@pytest.fixture
def run(capsys):
    return lambda *arguments: (main(["pack", *map(str, arguments)]), *capsys.readouterr())


@pytest.mark.parametrize("game", GAMES)
def test_an_exported_pack_checks_as_the_built_in_one(run, tmp_path, game):
    assert run("export", game, tmp_path / "mine.toml")[0] == 0
    code, out, _ = run("check", tmp_path / "mine.toml")
    assert (code, out) == (
        0,
        f"mine.toml can be played. It is the same as the built-in pack for {GAMES[game].title}.\n",
    )


def test_export_never_overwrites_and_says_why_it_cannot_write(run, tmp_path):
    (tmp_path / "mine.toml").write_text("an evening's typing")
    for path, cause in (("mine.toml", "is there already"), ("gone/mine.toml", "Cannot write")):
        code, _, err = run("export", "festival", tmp_path / path)
        assert (code, cause in err) == (1, True)
    assert (tmp_path / "mine.toml").read_text() == "an evening's typing"


def test_check_lists_the_differences_or_else_every_mistake(run, tmp_path):
    path = tmp_path / "mine.toml"
    run("export", "banner-festival", path)
    text = path.read_text("utf-8")
    path.write_text(text.replace("rounds = 3", "rounds = 2").replace("stunt = 5", "stunt = 6"), "utf-8")
    assert run("check", path)[1].splitlines()[1:] == ["  basics rounds: 2 (was 3)", "  characters #3 stunt: 6 (was 5)"]
    path.write_text(text.replace("rounds = 3", "runds = 2").replace("stunt = 5", "stunt = 9"), "utf-8")
    code, out, err = run("check", path)
    assert (code, out, ["mine.toml: line" in line for line in err.splitlines()]) == (1, "", [True, True])
    path.write_text(text.replace('"banner-festival"', '"chess"'), "utf-8")
    assert 'game: expected "banner-festival"' in run("check", path)[2]


@pytest.mark.parametrize(
    ("line", "mistake"),
    [
        ('gmae = "festival"', "gmae: unknown key; did you mean “game”?"),
        ('Game = "baner-festival"', 'game: "baner-festival" is unknown; did you mean "banner-festival"?'),
        ("game = 7", 'game: expected "banner-festival"'),
        ("format = 1", 'game: expected "banner-festival"'),
    ],
)
def test_check_suggests_the_game_that_was_meant(run, tmp_path, line, mistake):
    (tmp_path / "mine.toml").write_text(line)
    assert mistake in run("check", tmp_path / "mine.toml")[2]
