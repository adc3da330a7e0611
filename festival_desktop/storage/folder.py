"""The user's data folder: one autosave file for each game, so that starting a game never overwrites another."""

import os
import secrets
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from math import inf
from pathlib import Path
from typing import Self

import platformdirs

from festival_desktop.storage.files import patiently
from festival_desktop.storage.saves.files import SUFFIX, cannot_save, read_head, write_save
from festival_desktop.storage.sitting import Sitting

APP_NAME = "festival-desktop"


def is_save(name: str) -> bool:
    return name.lower().endswith(SUFFIX) and not name.startswith(".")


def previous_copy(path: Path) -> Path:
    return path.with_name(path.name + ".previous")


def files_in(folder: Path, wanted: Callable[[str], object]) -> Iterator[tuple[str, os.stat_result]]:
    """The names that are wanted, and their status. Another copy of the app may be moving them meanwhile."""
    with suppress(OSError), os.scandir(folder) as found:
        for file in found:
            try:
                if wanted(file.name) and file.is_file():
                    yield file.name, file.stat()
            except OSError:
                continue


@dataclass(frozen=True, slots=True)
class DataFolder:
    root: Path
    logs: Path | None = None
    """Without one, the log is kept in `root`."""

    @classmethod
    def of_user(cls) -> Self:
        return cls(
            platformdirs.user_data_path(APP_NAME, appauthor=False),
            platformdirs.user_log_path(APP_NAME, appauthor=False),
        )

    @property
    def settings(self) -> Path:
        return self.root / "settings.json"

    @property
    def log(self) -> Path:
        return (self.logs or self.root) / "faults.log"

    @property
    def index(self) -> Path:
        return self.root / "library.json"

    @property
    def phones(self) -> Path:
        return self.root / "phones.json"

    @property
    def family(self) -> Path:
        return self.root / "family.sqlite"

    @property
    def locks(self) -> Path:
        return self.root / "locks"

    @property
    def deleted(self) -> Path:
        return self.root / "deleted"

    @property
    def packs(self) -> Path:
        return self.root / "packs"

    @property
    def photos(self) -> Path:
        return self.packs / "photos"

    @property
    def puzzles(self) -> Path:
        return self.root / "puzzles"

    @property
    def unfinished(self) -> Path:
        return self.root / "saves"

    @property
    def finished(self) -> Path:
        return self.unfinished / "finished"

    def new_slot(self, game_id: str) -> str:
        """The name of an autosave that no other game has."""
        return f"{game_id}-{datetime.now():%Y%m%d-%H%M}-{secrets.token_hex(4)}{SUFFIX}"

    def is_autosave(self, path: Path) -> bool:
        """A save in these folders goes on in its own file. Any other stays as it is, and play goes on in a new one."""
        homes = os.path.realpath(self.unfinished), os.path.realpath(self.finished)
        return is_save(path.name) and os.path.realpath(path.parent) in homes

    def latest(self, ignoring: Collection[str] = ()) -> Path | None:
        """The unfinished game that was played last. A file may have been written since then, but never before."""
        files = [(stat.st_mtime, name) for name, stat in files_in(self.unfinished, is_save) if name not in ignoring]
        latest, played_last = None, -inf
        for written, name in sorted(files, reverse=True):
            if written <= played_last:
                break
            summary = read_head(self.unfinished / name)
            played = min(written, summary.saved_at.timestamp() + 1) if summary and summary.saved_at else written
            if played > played_last:
                latest, played_last = self.unfinished / name, played
        return latest

    def store(self, slot: str, sitting: Sitting, finished: bool) -> Path:
        """Write an autosave, moving it among the finished games once people have seen its results."""
        here, there = (self.finished, self.unfinished) if finished else (self.unfinished, self.finished)
        try:
            here.mkdir(parents=True, exist_ok=True)
            write_save(sitting, here / slot, previous_copy(here / slot))
        except OSError as error:
            raise cannot_save(here / slot, error) from error
        with suppress(OSError):
            patiently(lambda: (there / slot).replace(previous_copy(here / slot)))
        for stale in (there / slot, previous_copy(there / slot)):
            with suppress(OSError):
                stale.unlink()
        return here / slot
