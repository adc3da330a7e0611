"""The user's data folder: one autosave file for each game, so that starting a game never overwrites another."""

import os
import re
import secrets
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Self

import platformdirs

from festival_desktop.storage.saves import SUFFIX, cannot_save, write_save
from festival_desktop.storage.sitting import Sitting

APP_NAME = "festival-desktop"
_SLOT = re.compile(r"[a-z-]+-\d{8}-\d{4}-[0-9a-f]{8}" + re.escape(SUFFIX))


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
    def locks(self) -> Path:
        return self.root / "locks"

    @property
    def deleted(self) -> Path:
        return self.root / "deleted"

    @property
    def packs(self) -> Path:
        return self.root / "packs"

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
        """An autosave goes on in its own file. Any other file is left as it is, and play goes on in a new one."""
        homes = os.path.realpath(self.unfinished), os.path.realpath(self.finished)
        return bool(_SLOT.fullmatch(path.name)) and os.path.realpath(path.parent) in homes

    def latest(self, ignoring: Collection[str] = ()) -> Path | None:
        """The unfinished game that was played last."""
        slots = files_in(self.unfinished, _SLOT.fullmatch)
        dated = [(stat.st_mtime_ns, name) for name, stat in slots if name not in ignoring]
        return self.unfinished / max(dated)[1] if dated else None

    def store(self, slot: str, sitting: Sitting, finished: bool) -> Path:
        """Write an autosave, moving it among the finished games once people have seen its results."""
        here, there = (self.finished, self.unfinished) if finished else (self.unfinished, self.finished)
        try:
            here.mkdir(parents=True, exist_ok=True)
            write_save(sitting, here / slot, previous_copy(here / slot))
            with suppress(FileNotFoundError):
                (there / slot).replace(previous_copy(here / slot))
            previous_copy(there / slot).unlink(missing_ok=True)
        except OSError as error:
            raise cannot_save(here / slot, error) from error
        return here / slot
