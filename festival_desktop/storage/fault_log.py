"""The log of the app's own faults. Each entry has a copy of the game, and a few lines that take it to the fault."""

import platform
import secrets
import traceback
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime

from festival_desktop.storage.folder import DataFolder
from festival_desktop.storage.saves.files import SUFFIX, write_save
from festival_desktop.storage.sitting import Sitting

MOST_COPIES = 50
MOST_LOG_BYTES = 2**20


@dataclass(frozen=True, slots=True)
class Scene:
    """The game as it was last sound, and the statements on its `match` that stand for what was done since."""

    sitting: Sitting
    steps: Sequence[str] = ()


def log_fault(folder: DataFolder, error: BaseException, circumstances: str, scene: Scene | None) -> bool:
    """Returns whether it could be written."""
    now = datetime.now()
    lines = [
        f"=== {now.isoformat(timespec='seconds')} {circumstances}",
        f"{platform.platform()}, Python {platform.python_version()}",
        "".join(traceback.format_exception(error)),
    ]
    try:
        folder.log.parent.mkdir(parents=True, exist_ok=True)
        if scene:
            lines += _keep(folder, f"fault-{now:%Y%m%d-%H%M%S}-{secrets.token_hex(2)}{SUFFIX}", scene)
        with suppress(OSError):
            if folder.log.stat().st_size > MOST_LOG_BYTES:
                folder.log.replace(folder.log.with_suffix(".old.log"))
        with folder.log.open("a", encoding="utf-8", errors="backslashreplace") as file:
            file.write("\n".join(lines) + "\n\n")
    except OSError:
        return False
    return True


def _keep(folder: DataFolder, name: str, scene: Scene) -> list[str]:
    for old in sorted(folder.log.parent.glob(f"fault-*{SUFFIX}"))[: 1 - MOST_COPIES]:
        old.unlink(missing_ok=True)
    try:
        write_save(scene.sitting, folder.log.with_name(name))
    except Exception as error:  # Saving may be the very thing that is at fault.
        return [f"The game could not be copied: {error!r}"]
    steps = [
        "from pathlib import Path",
        "from festival_desktop import Match, make_bot",
        "from festival_desktop.storage.saves.files import read_save",
        f"match = Match(read_save(Path({name!r}), to_play=False))",  # A rehearsal might run into the fault first.
        *scene.steps,
    ]
    return [f"To reproduce it, open {name} in the app, or run this in the log's folder:", *(f"    {s}" for s in steps)]
