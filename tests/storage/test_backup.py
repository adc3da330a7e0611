import json
import zipfile
from dataclasses import replace

import pytest

from festival_desktop.engine.errors import FamilyError
from festival_desktop.storage.folder import DataFolder
from festival_desktop.storage.people import backup, records, results
from festival_desktop.storage.people.backup import Restored, restore_backup, write_backup
from festival_desktop.storage.people.family import Family
from festival_desktop.storage.saves.files import read_save
from festival_desktop.storage.sitting import Sitting
from tests.kit import TESTS, after, outings_of, party_of
from tests.storage.test_family import TWO, finish, rows

REAL = TESTS / "files" / "v1-family.festival-backup"


@pytest.fixture
def here(tmp_path):
    family = Family(DataFolder(tmp_path / "here"))
    finish(family, 20)
    family.catch_up()
    return family


def files_of(family):
    return {path: path.read_bytes() for path in family.folder.root.parent.rglob("*") if path.is_file()}


def test_a_backup_restores_elsewhere_and_doubles_nothing(here, tmp_path):
    assert restore_backup(here, REAL) == Restored(people=6, results=11, files=16)
    assert restore_backup(here, REAL) == Restored(0, 0, 0)
    assert (len(outings_of(here.folder, "Maya")), here.find("", "Maya").learnt) == (10, {"banner-festival"})
    write_backup(here, path := tmp_path / "all.festival-backup")
    there = Family(DataFolder(tmp_path / "there"))
    restore_backup(there, path)
    assert (rows(there), there.people()) == (rows(here), here.people())
    assert there.look(records.leaderboard) == here.look(records.leaderboard)
    assert (there.folder.packs / "banner-festival" / "My pack.toml").exists()
    assert restore_backup(here, path) == Restored(0, 0, 0)


def test_what_has_changed_here_since_a_backup_stays(here, tmp_path):
    def keep(moves, days):
        sitting = Sitting(after(TWO, 3, moves), party_of("Maya", "Theo"))
        sitting.dated = sitting.fingerprint, sitting.played_at.replace(year=2020 + days)
        return here.folder.store("on.festival", sitting, False)

    (pack := here.folder.packs / TWO.game.id / "Ours.toml").parent.mkdir(parents=True)
    pack.write_text("first")
    keep(5, 0)
    write_backup(here, early := tmp_path / "early")
    game = keep(9, 1)
    write_backup(here, late := tmp_path / "late")
    pack.write_text("second")
    here.change(lambda db: results.forget(db, results.since(db)[0].id))
    for _ in range(2):
        restore_backup(here, early)
    assert (len(read_save(game).driver.moves), outings_of(here.folder, "Maya")) == (9, [])
    assert sorted(each.read_text() for each in pack.parent.iterdir()) == ["first", "second"]
    keep(5, 0)
    restore_backup(here, late)
    assert len(read_save(game).driver.moves) == 9


def rewritten(path, more=(), change=lambda records: records):
    with zipfile.ZipFile(REAL) as old, zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as new:
        for name in old.namelist():
            new.writestr(
                name, json.dumps(change(json.loads(old.read(name)))) if name == "family.json" else old.read(name)
            )
        for name, content in more:
            new.writestr(name, content)


def flipped(path):
    content = bytearray(REAL.read_bytes())
    content[len(content) * 2 // 3] ^= 0xFF
    path.write_bytes(content)


BAD = {
    "up": (lambda path: rewritten(path, [("saves/../../evil.festival", "x")]), "leads outside"),
    "absolute": (lambda path: rewritten(path, [(f"{path.parent}/evil", "x")]), "leads outside"),
    "backslash": (lambda path: rewritten(path, [("saves/..\\..\\evil", "x")]), "leads outside"),
    "large file": (lambda path: rewritten(path, [("saves/big.festival", bytes(33 * 2**20))]), "larger than 32 MB"),
    "cut": (lambda path: path.write_bytes(REAL.read_bytes()[:-200]), "damaged"),
    "flipped": (flipped, "damaged"),
    "empty": (lambda path: path.touch(), "damaged"),
    "foreign": (lambda path: zipfile.ZipFile(path, "w").close(), "not a backup"),
    "newer": (lambda path: rewritten(path, change=lambda data: data | {"version": 2}), "newer version"),
    "wrong": (lambda path: rewritten(path, change=lambda data: data | {"results": [{}]}), "results #1 id"),
    "missing": (lambda path: None, "no such file"),
}


@pytest.mark.parametrize(("make", "cause"), BAD.values(), ids=BAD)
def test_a_bad_backup_is_refused_with_its_cause_and_changes_nothing(here, tmp_path, make, cause):
    make(path := tmp_path / "bad.festival-backup")
    before = files_of(here)
    with pytest.raises(FamilyError, match=f"Cannot open bad.festival-backup: .*{cause}"):
        restore_backup(here, path)
    assert files_of(here) == before


@pytest.mark.parametrize(
    ("limit", "cause"), [({"files": 3}, "more than 3 files"), ({"megabytes": 1}, "unpacks to more")]
)
def test_an_oversized_backup_is_refused(here, tmp_path, monkeypatch, limit, cause):
    monkeypatch.setattr(backup, "LIMITS", replace(backup.LIMITS, **limit))
    rewritten(path := tmp_path / "big", [("saves/big.festival", bytes(2**20))])
    with pytest.raises(FamilyError, match=cause):
        restore_backup(here, path)
