import json
import os

import pytest

from festival_desktop import GAMES, Match, SaveError
from festival_desktop.engine.chance import Chance
from festival_desktop.storage.folder import DataFolder, previous_copy
from festival_desktop.storage.packs.files import make_setup
from festival_desktop.storage.party import Party
from festival_desktop.storage.saves.envelope import VERSION
from festival_desktop.storage.saves.files import read_save
from festival_desktop.storage.sitting import Sitting
from tests.kit import TESTS, after, as_match, everything, play_out

RELEASED = sorted((TESTS / "files").glob("*.festival"))


@pytest.fixture
def save(tmp_path):
    path = tmp_path / "Ελένη 🎉 {0} %s.festival"
    as_match(after(make_setup("banner-festival", 3), 1, 40)).save(path)
    return path


def refusal(path):
    before = path.read_bytes()
    with pytest.raises(SaveError) as caught:
        Match.load(path)
    assert path.read_bytes() == before
    assert path.name in str(caught.value)
    return str(caught.value)


def edit(path, change):
    data = json.loads(path.read_bytes())
    change(data)
    path.write_text(json.dumps(data))


@pytest.mark.parametrize("path", RELEASED, ids=lambda path: path.name)
def test_a_file_of_each_released_format_opens_whole_and_plays_on(path):
    data, match = json.loads(path.read_bytes()), Match.load(path)
    assert len(match.journal(0)) == len(data["journal"])
    assert any(data["party"]["players"][0]["name"] in str(entry) for entry in match.journal(None))
    assert all(now >= then for now, then in zip(match.scores, data["score_history"][-1]["scores"], strict=True))
    assert play_out(match).winners


def test_the_current_format_has_a_kept_file_for_every_game():
    assert {f"v{VERSION}-{game}.festival" for game in GAMES} <= {path.name for path in RELEASED}


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "it is empty"),
        (b"\x89PNG\r\n\x1a\n\xff\xfe", "not a Festival Desktop game"),
        (b'{"hello": 1}', "not a Festival Desktop game"),
        (b"[1, 2]", "not a Festival Desktop game"),
        (b"[" * 100_000, "not a Festival Desktop game"),
    ],
    ids=["empty", "picture", "object", "list", "nested"],
)
def test_a_foreign_file_is_named_as_one(save, content, cause):
    save.write_bytes(content)
    assert cause in refusal(save)


def test_a_file_that_was_cut_short_is_named_as_damaged(save):
    save.write_bytes(save.read_bytes()[:-500])
    assert "damaged: its text is cut short" in refusal(save)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda data: data.update(version=VERSION + 1, snapshot=None), "newer version"),
        (lambda data: data.update(game="chess"), "a game of “chess”"),
        (lambda data: data.pop("version"), "no format version"),
        (lambda data: data.pop("chance"), "damaged: chance"),
        (lambda data: data["snapshot"].update(pool="many"), "damaged: pool"),
        (lambda data: data["snapshot"].update(pool=-4), "out of range"),
        (lambda data: data["snapshot"]["deck"].pop(), "a card is missing"),
        (lambda data: data["snapshot"]["supply"].append(1), "number of seats"),
        (lambda data: data["party"]["players"].pop(), "number of seats"),
        (lambda data: data["journal"][3].update(seat=7), "number of seats"),
        (lambda data: data["snapshot"]["agenda"].append({"step": "dance"}), "unknown step, “dance”"),
        (
            lambda data: data["snapshot"]["agenda"].insert(1, {"step": "eat", "seat": 9, "profit": 1}),
            "cannot be played",
        ),
        (
            lambda data: data["snapshot"]["agenda"].insert(1, {"step": "eat", "seat": -1, "profit": 1}),
            "cannot be played",
        ),
        (lambda data: data["pack"]["basics"].update(rounds=0), "basics rounds"),
    ],
)
def test_a_damaged_or_newer_file_names_the_cause(save, change, cause):
    edit(save, change)
    assert cause in refusal(save)


def test_a_missing_file_and_a_folder_are_save_errors(tmp_path):
    with pytest.raises(SaveError, match="no such file"):
        Match.load(tmp_path / "gone.festival")
    with pytest.raises(SaveError, match="not a file"):
        Match.load(tmp_path)
    with pytest.raises(SaveError, match="Cannot save"):
        Match.new("banner-festival", 2).save(tmp_path / "no" / "folder.festival")


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_save_with_any_value_changed_is_refused_or_plays_to_its_end(game, tmp_path):
    path, chance, refused = tmp_path / "game.festival", Chance(1), 0
    as_match(after(make_setup(game.id, game.seats[0]), 1, 25)).save(path)
    clean = path.read_bytes()
    for _ in range(120):
        data = json.loads(clean)
        holder, key = data, chance.pick([*data, *["snapshot"] * 20, *["pack"] * 6])
        while isinstance(holder[key], dict | list) and holder[key] and chance.below(8):
            holder = holder[key]
            key = chance.pick(list(holder)) if isinstance(holder, dict) else chance.below(len(holder))
        holder[key] = chance.pick([None, -2, -1, 0, 1, 3, 99, 10**30, 1.5, "x", "\ud800", [], {}, True])
        path.write_text(json.dumps(data))
        try:
            match = Match.load(path)
        except SaveError:
            refused += 1
        else:
            assert all(str(entry) for entry in play_out(match).journal(0)[-3:])
            match.save(path)
    assert 30 < refused < 120


def test_the_snapshot_resumes_a_game_whose_moves_no_longer_replay(save):
    expected = everything(play_out(Match.load(save)))
    edit(save, lambda data: data["moves"].reverse())
    assert everything(play_out(Match.load(save))) == expected


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_save_still_opens_after_an_editor_has_rewritten_it(save, encoding):
    expected = everything(Match.load(save))
    save.write_bytes(json.dumps(json.loads(save.read_bytes()), indent=1).replace("\n", "\r\n").encode(encoding))
    assert everything(Match.load(save)) == expected


def test_a_fault_in_the_rules_of_a_later_round_does_not_make_a_sound_save_damaged(save, monkeypatch):
    expected = everything(Match.load(save))
    monkeypatch.setattr("festival_desktop.engine.steps.Context.announce_winners", None)
    assert everything(Match.load(save)) == expected


def test_an_imagined_match_can_be_saved(save):
    imagined = Match.imagine(Match.load(save).view(1), seed=2)
    imagined.save(save)
    assert everything(Match.load(save)) == everything(imagined)


@pytest.mark.parametrize("failing", ["fsync", "replace"])
def test_a_write_that_fails_halfway_leaves_the_old_save_whole(save, monkeypatch, failing):
    def fail(*_):
        raise OSError(28, "No space left on device")

    before, match = save.read_bytes(), play_out(Match.load(save))
    monkeypatch.setattr(os, failing, fail)
    with pytest.raises(SaveError, match="no space left"):
        match.save(save)
    assert save.read_bytes() == before
    assert list(save.parent.iterdir()) == [save]


def test_an_autosave_keeps_the_copy_before_it_and_moves_when_the_game_ends(tmp_path):
    folder, setup = DataFolder(tmp_path / "Σπίτι μου"), make_setup("banner-festival", 2)
    slot = folder.new_slot("banner-festival")
    assert folder.latest() is None
    for moves in (3, 4, 5):
        folder.store(slot, Sitting(after(setup, 1, moves), Party.unnamed(2)), finished=False)
    assert [len(read_save(path).driver.moves) for path in (folder.latest(), previous_copy(folder.latest()))] == [5, 4]
    folder.store(slot, Sitting(after(setup, 1, 999), Party.unnamed(2)), finished=True)
    assert folder.latest() is None
    assert read_save(folder.finished / slot).is_over


def test_a_game_that_was_ended_early_is_over_for_programs_too(save):
    edit(save, lambda data: data.update(ended_early=True))
    match = Match.load(save)
    assert (match.is_over, match.to_act, match.legal_moves(0), match.view(0).legal_moves) == (True, (), [], ())
    assert match.winners
