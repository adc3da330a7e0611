"""The user's data folder: one autosave file for each game, so that starting a game never overwrites another."""

import re
import secrets
from collections.abc import Collection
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


@dataclass(frozen=True, slots=True)
class DataFolder:
    root: Path

    @classmethod
    def of_user(cls) -> Self:
        return cls(platformdirs.user_data_path(APP_NAME, appauthor=False))

    @property
    def settings(self) -> Path:
        return self.root / "settings.json"

    @property
    def log(self) -> Path:
        return self.root / "faults.log"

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

    def slot_for(self, path: Path, game_id: str) -> str:
        """An autosave goes on in its own file. Any other file is left as it is, and play goes on in a new one."""
        in_folder = path.resolve().parent in (self.unfinished.resolve(), self.finished.resolve())
        return path.name if in_folder and _SLOT.fullmatch(path.name) else self.new_slot(game_id)

    def latest(self, ignoring: Collection[str] = ()) -> Path | None:
        """The unfinished game that was played last."""
        try:
            slots = (
                path for path in self.unfinished.iterdir() if _SLOT.fullmatch(path.name) and path.name not in ignoring
            )
            return max(slots, key=lambda path: path.stat().st_mtime_ns, default=None)
        except OSError:
            return None

    def store(self, slot: str, sitting: Sitting, finished: bool) -> None:
        """Write an autosave, moving it among the finished games once people have seen its results."""
        here, there = (self.finished, self.unfinished) if finished else (self.unfinished, self.finished)
        try:
            here.mkdir(parents=True, exist_ok=True)
            write_save(sitting, here / slot, previous_copy(here / slot))
            (there / slot).unlink(missing_ok=True)
            previous_copy(there / slot).unlink(missing_ok=True)
        except OSError as error:
            raise cannot_save(here / slot, error) from error
