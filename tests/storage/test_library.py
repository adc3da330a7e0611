"""The library and the records, without a window."""

import json
import os
import shutil
from dataclasses import replace
from datetime import UTC, datetime
from math import inf

import pytest

from festival_desktop import GAMES, Match
from festival_desktop.storage.folder import DataFolder, previous_copy
from festival_desktop.storage.library import games as module
from festival_desktop.storage.library.games import Library
from festival_desktop.storage.packs import files
from festival_desktop.storage.packs.files import built_in_pack, built_in_path, make_setup
from festival_desktop.storage.saves.files import read_save, write_save
from festival_desktop.storage.sitting import Sitting
from tests.kit import TESTS, after, outings_of, party_of, play_out, shelve

TWO = make_setup("banner-festival", 2)
END = 10**4


@pytest.fixture
def folder(tmp_path):
    return DataFolder(tmp_path / "بيتي 🎉 {0} %s [a]")


def listed(folder):
    library = Library(folder)
    library.scan()
    library.read_on(inf)
    return library.entries


def test_saves_of_the_first_release_are_listed_and_counted_with_their_own_date_and_pack(folder):
    folder.finished.mkdir(parents=True)
    for path in (TESTS / "files").glob("v1-*.festival"):
        shutil.copy(path, folder.unfinished)
    source = TESTS / "files" / "v1-heroes-of-the-reef.festival"  # Its built-in pack has been retuned since.
    old, match, path = json.loads(source.read_bytes()), play_out(Match.load(source)), folder.finished / "old.festival"
    match.save(path)
    data = {key: value for key, value in json.loads(path.read_bytes()).items() if key in old}
    path.write_text(json.dumps(data | {"saved_at": "2020-02-03T04:05:06+00:00"}))
    assert {entry.summary.game for entry in listed(folder) if entry.summary.progress} == set(GAMES)
    (result,) = outings_of(folder, old["party"]["players"][0]["name"])
    assert (result.score, result.date.year) == (match.scores[0], 2020)
    assert result.kind == ("assisted" if old["assisted"] else "standard")


def test_a_save_with_every_optional_key_opens_whole():
    sitting = read_save(TESTS / "files" / "v1-with-origin.festival")
    assert (sitting.title, sitting.stand_ins, sitting.changed_pack) == ("Κυριακή <b>", (1,), False)
    assert len(sitting.origin.moves) < len(sitting.driver.moves)


def test_the_index_spares_reading_and_is_only_a_cache(folder, monkeypatch):
    first, second = (shelve(folder, after(TWO, seed, 30)) for seed in (1, 2))
    expected = {entry.path: entry.summary for entry in listed(folder)}
    with monkeypatch.context() as patch:
        patch.setattr(module, "read_head", None)
        assert {entry.path: entry.summary for entry in listed(folder)} == expected
    folder.index.write_text("{garbled")
    assert {entry.path: entry.summary for entry in listed(folder)} == expected
    second.unlink()
    first.write_bytes(first.read_bytes()[:5000])
    (entry,) = listed(folder)
    assert "cut short" in entry.problem


def test_renaming_keeps_the_date_and_the_game_to_continue(folder):
    sitting = Sitting(after(TWO, 1, 30), party_of("a", "b"))
    then = datetime(2021, 1, 2, tzinfo=UTC)
    old = shelve(folder, sitting.driver, sitting.party, dated=(sitting.fingerprint, then))
    os.utime(old, (10**9, 10**9))
    new = shelve(folder, after(TWO, 2, 30))
    Library(folder).amend(old, title="../<b>")
    assert [(entry.path, entry.summary.title) for entry in listed(folder)] == [(new, ""), (old, "../<b>")]
    assert (listed(folder)[1].date, folder.latest()) == (then, new)
    match = Match.load(old)
    play_out(match).save(old)
    assert read_save(old).played_at > then


def test_deleting_takes_a_game_out_of_the_library_and_undo_puts_it_back(folder):
    library, path = Library(folder), shelve(folder, after(TWO, 1, END), party_of("Maya", "Theo"))
    previous_copy(path).write_text("before")
    content, stale = path.read_bytes(), folder.deleted / "2001-01-01-00000000"
    stale.mkdir(parents=True)
    deleted = library.delete(path)
    assert (listed(folder), list(folder.finished.iterdir()), stale.exists()) == ([], [], False)
    library.restore(deleted)
    assert (len(outings_of(folder, "Maya")), path.read_bytes(), previous_copy(path).exists()) == (1, content, True)


def test_a_game_is_imported_once_and_its_copies_count_once(folder, tmp_path):
    path = tmp_path / "sent.festival"
    write_save(Sitting(after(TWO, 1, END), party_of("Maya", "Theo")), path)
    assert Library(folder).add(path) == Library(folder).add(path)
    shutil.copy(path, folder.unfinished)
    assert (len(listed(folder)), len(outings_of(folder, "Maya"))) == (2, 1)


def test_a_branch_that_ends_the_same_way_leaves_the_first_result_alone(folder):
    sitting = Sitting(after(TWO, 1, END), party_of("Maya", "Theo"))
    then = datetime(2021, 1, 2, tzinfo=UTC)
    shelve(folder, sitting.driver, sitting.party, dated=(sitting.fingerprint, then))
    shelve(folder, sitting.driver, sitting.party, assisted=True)
    assert [(result.kind, result.date) for result in outings_of(folder, "Maya")] == [("standard", then)]


def test_a_finished_game_keeps_the_autosave_before_it(folder):
    slot, party = folder.new_slot(TWO.game.id), party_of("Maya", "Theo")
    for moves in (10, 20):
        folder.store(slot, Sitting(after(TWO, 1, moves), party), False)
    path = folder.store(slot, Sitting(after(TWO, 1, END), party), True)
    assert len(read_save(previous_copy(path)).driver.moves) == 20
    assert list(folder.unfinished.iterdir()) == [folder.finished]


def test_records_count_assisted_games_and_changed_packs_apart(folder):
    games = [after(TWO, seed, END) for seed in range(4)]
    shelve(folder, games[0], party_of("Maya", bots=("skilled",)))
    shelve(folder, games[1], party_of(" MAYA", "Theo"), assisted=True)
    shelve(folder, games[2], party_of("Maya", "Theo"), changed_pack=True, assisted=True)
    left = Sitting(games[3], party_of("Maya", "Theo"))
    left.change_player(1, "expert")
    shelve(folder, left.driver, left.party, stand_ins=left.stand_ins, assisted=left.assisted)
    shelve(folder, after(TWO, 5, 50), party_of("Maya", "Theo"), ended_early=True)
    shelve(folder, after(TWO, 6, 50), party_of("Maya", "Theo"))
    maya, theo, bot = (outings_of(folder, name) for name in ("Maya", "Theo", "skilled"))
    kinds = "standard", "assisted", "changed", "standard"
    expected = [
        (kind, TWO.rules.scores(g.state)[0], 0 in TWO.rules.leaders(g.state))
        for kind, g in zip(kinds, games, strict=True)
    ]
    assert sorted((result.kind, result.score, result.won) for result in maya) == sorted(expected)
    assert sorted(result.kind for result in theo) == ["assisted", "assisted", "changed"]
    assert len(bot) == 1


def test_a_game_for_one_is_won_only_with_a_medal(folder):
    driver = after(make_setup("heroes-of-the-reef", 1), 1, END)
    shelve(folder, driver, party_of("Maya"))
    (result,) = outings_of(folder, "Maya")
    assert result.score < driver.setup.rules.medals(driver.setup.pack.box, 1)[0].points
    assert not result.won


def test_whether_a_pack_was_changed_is_settled_when_the_game_begins(tmp_path, monkeypatch):
    pack, path = tmp_path / "mine.toml", tmp_path / "game.festival"
    pack.write_text(built_in_path("banner-festival").read_text("utf-8").replace("rounds = 3", "rounds = 2"), "utf-8")
    Match.new("banner-festival", 2, pack=pack).save(path)
    assert read_save(path).changed_pack
    Match.new("banner-festival", 2).save(path)
    monkeypatch.setattr(files, "built_in_pack", lambda game: replace(built_in_pack(game), digest="retuned"))
    Match.load(path).save(path)
    assert not read_save(path).changed_pack


def test_what_a_killed_app_left_half_written_is_swept_after_a_day(folder):
    folder.unfinished.mkdir(parents=True)
    old, new = folder.unfinished / ".0123456789ab.tmp", folder.unfinished / ".ba9876543210.tmp"
    old.touch()
    new.touch()
    os.utime(old, (10**9, 10**9))
    assert (listed(folder), old.exists(), new.exists()) == ([], False, True)
