"""What lets phones back into a game that is resumed. Losing it costs only a new scan."""

from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path

from pydantic import AwareDatetime, BaseModel, Field

from festival_desktop.storage.files import read_bytes, write_atomically

AN_EVENING = timedelta(hours=12)


class PhoneSeating(BaseModel, frozen=True):
    slot: str
    """The game's autosave."""
    address: str
    port: int = Field(gt=0, lt=2**16)
    digests: dict[str, str]
    """Of each person's token. The tokens themselves are kept only on the phones."""
    written: AwareDatetime = Field(default_factory=lambda: datetime.now(UTC))


def read_seating(path: Path, slot: str) -> PhoneSeating | None:
    """If that game was on phones this evening."""
    with suppress(ValueError):
        seating = PhoneSeating.model_validate_json(read_bytes(path))
        if seating.slot == slot and seating.digests and datetime.now(UTC) - seating.written < AN_EVENING:
            return seating
    return None


def write_seating(seating: PhoneSeating, path: Path) -> None:
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, seating.model_dump_json().encode())
