"""Scanners that hold files, disks that fail, clocks that jump and files that are copied in. Windows is simulated."""

import errno
import os
import shutil
import sys
from datetime import UTC, date, datetime, timedelta
from pathlib import Path
from types import SimpleNamespace

import pytest

from festival_desktop.engine.language import END_ISOLATE, ISOLATE, tr
from festival_desktop.engine.messages import Who, say
from festival_desktop.storage import files
from festival_desktop.storage.folder import DataFolder, previous_copy
from festival_desktop.storage.library import games
from festival_desktop.storage.library.games import Library
from festival_desktop.storage.packs.files import make_setup
from festival_desktop.storage.party import Party
from festival_desktop.storage.saves.files import write_save
from festival_desktop.storage.settings import Settings, read_settings, write_settings
from festival_desktop.storage.sitting import Sitting
from tests.kit import TESTS, after, outings_of, party_of, shelve

THREE = make_setup("banner-festival", 3)


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(files.time, "sleep", lambda _: None)
    return DataFolder(tmp_path / "data")


def failing(monkeypatch, owner, name, times, error=errno.EACCES):
    real, left = getattr(owner, name), [times]

    def fail(*args, **named):
        left[0] -= 1
        if left[0] >= 0:
            raise OSError(error, os.strerror(error))
        return real(*args, **named)

    monkeypatch.setattr(owner, name, fail)


def scanned(folder):
    (found := Library(folder)).scan()
    return found


def test_a_file_that_a_scanner_holds_for_a_moment_is_saved_and_deleted_all_the_same(folder, monkeypatch):
    failing(monkeypatch, os, "replace", 3)
    path = shelve(folder, after(THREE, 1, 5))
    failing(monkeypatch, os, "rename", 3)
    assert Library(folder).delete(path).kept.is_file()


def test_a_previous_copy_that_cannot_be_kept_never_fails_the_save(tmp_path):
    path = tmp_path / "game"
    path.write_bytes(b"old")
    previous_copy(path).mkdir()
    files.write_atomically(path, b"new", previous_copy(path))
    assert path.read_bytes() == b"new"


def test_on_macos_a_save_is_flushed_through_the_drives_cache(tmp_path, monkeypatch):
    asked = []
    monkeypatch.setattr(files, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setitem(sys.modules, "fcntl", SimpleNamespace(F_FULLFSYNC=51, fcntl=lambda _, what: asked.append(what)))
    files.write_atomically(tmp_path / "game", b"new")
    assert asked == [51]


def test_settings_that_could_not_be_read_are_neither_moved_nor_overwritten(folder, monkeypatch):
    write_settings(Settings(language="de"), folder.settings)
    failing(monkeypatch, Path, "open", 1, errno.EIO)
    settings = read_settings(folder.settings)
    with pytest.raises(OSError, match="input/output error"):
        write_settings(settings, folder.settings)
    assert (settings.language, read_settings(folder.settings).language) == ("", "de")


def test_a_new_name_of_the_same_length_is_seen_where_files_have_no_number(folder, monkeypatch):
    def files_in(place, wanted, real=games.files_in):
        for name, stat in real(place, wanted):
            facts = {key: getattr(stat, key) for key in ("st_size", "st_mtime", "st_mtime_ns")}
            yield name, SimpleNamespace(st_ino=0, **facts)

    monkeypatch.setattr(games, "files_in", files_in)
    path = shelve(folder, after(THREE, 1, 5), title="Game 1")
    here, elsewhere = scanned(folder), scanned(folder)
    here.remember()
    here.amend(path, title="Game 2")
    for each in (here, elsewhere, Library(folder)):
        each.scan()
        assert [entry.summary.title for entry in each.entries] == ["Game 2"]


@pytest.mark.parametrize("by_hand", [False, True])
def test_the_latest_game_is_the_one_played_last_and_not_the_one_copied_in_last(folder, tmp_path, by_hand):
    today, old = shelve(folder, after(THREE, 1, 5)), Sitting(after(THREE, 2, 9), Party.unnamed(3))
    old.dated = old.fingerprint, datetime.now(UTC) - timedelta(365)
    write_save(old, path := tmp_path / "old.festival")
    copy = Path(shutil.copy(path, folder.unfinished)) if by_hand else Library(folder).add(path)
    assert (folder.latest(), folder.latest([today.name])) == (today, copy)


def test_what_undo_offers_outlasts_a_jump_of_the_clock(folder, monkeypatch):
    class Later(date):
        @classmethod
        def today(cls):
            return date.today() + timedelta(40)

    games, paths = Library(folder), [shelve(folder, after(THREE, seed, 5)) for seed in (1, 2)]
    first = games.delete(paths[0])
    monkeypatch.setattr("festival_desktop.storage.library.games.date", Later)
    second = games.delete(paths[1])
    assert [games.restore(each) for each in (first, second)] == paths


def test_importing_looks_through_the_library_once_and_finds_doubles_among_the_files(folder, tmp_path, monkeypatch):
    for seed in (1, 2, 3, 3):
        write_save(
            Sitting(after(THREE, seed, 9), Party.unnamed(3)), tmp_path / f"{len([*tmp_path.iterdir()])}.festival"
        )
    games = scanned(folder)
    monkeypatch.setattr(games, "scan", pytest.fail)
    assert len({games.add(path) for path in sorted(tmp_path.glob("*.festival"))}) == 3


def test_an_old_save_that_is_in_the_library_is_not_imported_again_though_its_upgrade_changes_its_moves(folder):
    source = TESTS / "files" / "v1-positions" / "heroes-last-turn.festival"
    folder.unfinished.mkdir(parents=True)
    copy = Path(shutil.copy(source, folder.unfinished))
    assert Library(folder).add(source) == copy


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        (["Sam", "sam", "Kim"], ("Sam 1", "sam 2", "Kim")),
        (["Ana", "Ana", "Ana 2"], ("Ana 1", "Ana 3", "Ana 2")),
        (["Ana 2", "Ana", "Ana"], ("Ana 2", "Ana 3", "Ana 4")),
        (["Jos\u00e9", "Jose\u0301", "Kim"], ("Jos\u00e9 1", "Jose\u0301 2", "Kim")),
        (["", "player 1", "\u202eKim"], ("Player 1 1", "player 1 2", "Kim")),
    ],
)
def test_seats_are_always_told_apart_at_the_table_and_in_the_records(folder, typed, shown):
    assert party_of(*typed).names == shown
    shelve(folder, after(THREE, 1, 999), party_of(*typed))
    assert [len(outings_of(folder, name)) for name in shown] == [1, 1, 1]


def test_right_to_left_text_is_marked_off_once_wherever_it_goes_into_a_sentence():
    names = "\u05d3\u05e0\u05d4", "\u0639\u0644\u064a", "Zo\u00eb"
    first, second = (f"{ISOLATE}{name}{END_ISOLATE}" for name in names[:2])
    inner = say("{who} win", who=(Who(0), Who(1), Who(2)))
    assert say("So {it}.", it=inner).text(names) == f"So {first}, {second} and {names[2]} win."
    assert tr("Pass to {name}", name=names[0]) == f"Pass to {first}"
