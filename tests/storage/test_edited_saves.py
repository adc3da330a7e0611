"""Saves and settings as editors leave them, and past the limits."""

import json

import pytest

from festival_desktop import GAMES, Match, SaveError
from festival_desktop.live.history import History
from festival_desktop.storage.files import file_name
from festival_desktop.storage.json_file import MOST_DEPTH, MOST_VALUES
from festival_desktop.storage.packs.files import make_setup
from festival_desktop.storage.saves.envelope import MOST_ENTRIES, MOST_OTHER_VALUES
from festival_desktop.storage.saves.files import read_save
from festival_desktop.storage.settings import read_settings
from tests.kit import TESTS, after, as_match, everything

NAMES = ("format", "game", "colour", "bot", "weight", "step", "source", "chance", "animation", "pace")


def retyped(value, key="", in_args=False):
    """Numbers in quotes, and keys and the names of things in capitals, with stray spaces."""
    if isinstance(value, dict):
        return {k if key == "args" else f"{k.title()} ": retyped(v, k, key == "args") for k, v in value.items()}
    if isinstance(value, list):
        return [retyped(part, "moves" if key == "moves" else "", in_args) for part in value]
    if isinstance(value, str):
        return f" {value.upper()} " if key in (*NAMES, "moves") and not in_args else value
    return str(value) if type(value) is int and (key == "n" or not in_args) else value


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_retyped_save_is_the_same_game_with_the_same_history(game, tmp_path):
    path = tmp_path / "game.festival"
    clean = as_match(after(make_setup(game.id, game.seats[-1]), 1, 40))
    clean.save(path)
    path.write_bytes(
        json.dumps(retyped(json.loads(path.read_bytes())), indent=1).replace("\n", "\r\n").encode("utf-16")
    )
    sitting = read_save(path)
    *facts, _ = everything(Match(sitting))
    assert facts == list(everything(clean)[:-1])
    assert list(map(str, Match(sitting).journal(0))) == list(map(str, clean.journal(0)))
    assert History(sitting.driver, ()).is_whole
    assert not sitting.changed_pack


def test_retyped_settings_are_the_same_settings(tmp_path):
    clean, path = tmp_path / "clean.json", tmp_path / "settings.json"
    clean.write_bytes((TESTS / "files" / "v1-settings.json").read_bytes())
    path.write_text(json.dumps(retyped(json.loads(clean.read_bytes()))), "utf-16")
    assert read_settings(path).model_dump(exclude="options") == read_settings(clean).model_dump(exclude="options")
    assert read_settings(path).animation == "fast"


def nested(depth, wrap):
    value = "x"
    for _ in range(depth):
        value = wrap(value)
    return value


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        (lambda: {"Game": "festival"}, "“game” twice"),
        (lambda: {"seed": "1,000"}, "seed: a whole number was expected"),
        (lambda: {"assisted": "perhaps"}, "assisted: true or false was expected"),
        (lambda: {"journal": [{"weight": "huge"}]}, "journal #1: one of heading, minor, normal, major"),
        (lambda: {"extra": [0] * MOST_VALUES}, "more than 400000 values"),
        (lambda: {"extra": nested(MOST_DEPTH, lambda value: [value])}, "nested more than 32 deep"),
        (lambda: {"moves": [[0, "x"]] * (MOST_ENTRIES["moves"] + 1)}, "“moves” has more than 20000"),
        (lambda: {"snapshot": {"deck": [0] * MOST_OTHER_VALUES}}, "“snapshot” has more than 20000"),
        (
            lambda: {
                "journal": [{"weight": "minor", "public": nested(9, lambda a: {"text": "{a}" * 50, "args": {"a": a}})}]
            },
            "journal #1: the text is too long",
        ),
    ],
)
def test_what_is_ambiguous_or_past_a_limit_is_refused_with_the_cause(tmp_path, changes, cause):
    path = tmp_path / "game.festival"
    Match.new("banner-festival", 2).save(path)
    path.write_text(json.dumps(json.loads(path.read_bytes()) | changes()))
    with pytest.raises(SaveError, match=cause):
        Match.load(path)


@pytest.mark.parametrize(
    ("typed", "name"), [("../../up", "_.._up"), ("ليلى 🎉 {0} %s", "ليلى 🎉 {0} %s"), ("<b>", "_b_"), ("NUL", "_NUL")]
)
def test_a_typed_name_makes_a_file_name_that_stays_in_its_folder(typed, name):
    assert file_name(typed) == name
