"""What can be told of a `.festival` file without its game's rules: that it is one, and within the limits."""

from typing import Any

from festival_desktop.engine.language import tr
from festival_desktop.games import GAMES
from festival_desktop.storage.json_file import Garbled, folded, levels, parse, with_folded_keys

FORMAT = "festival-desktop-save"
VERSION = 2
MOST_ENTRIES = {"moves": 20_000, "journal": 40_000, "score_history": 10_000}
MOST_OTHER_VALUES = 20_000
"""In any key but those and the pack, such as the snapshot."""


def damaged(cause: object) -> ValueError:
    return ValueError(tr("it is damaged: {cause}", cause=cause))


def unwrap(content: bytes) -> dict[str, Any]:
    """Raises `ValueError` with the cause."""
    foreign = ValueError(tr("it is not a Festival Desktop game"))
    try:
        data = with_folded_keys(parse(content), deep=False)
    except Garbled as error:
        raise damaged(error) if FORMAT.encode() in content[:400].replace(b"\0", b"") else foreign from None
    if not isinstance(data, dict) or folded(data.get("format")) != FORMAT:
        raise foreign
    version, game = str(data.get("version")).strip().removesuffix(".0"), folded(data.get("game"))
    if not version.isdecimal() or len(version) > 9 or int(version) < 1:
        raise damaged(tr("it has no format version"))
    if int(version) > VERSION:
        raise ValueError(
            tr(
                "it was saved by a newer version of Festival Desktop (format {version}); update the app to open it",
                version=version,
            )
        )
    if isinstance(game, str) and game not in GAMES:
        raise ValueError(
            tr("it is a game of “{game}”, which this version of Festival Desktop does not have", game=game[:60])
        )
    _check_counts(data)
    return data | {"version": int(version)}


def _check_counts(data: dict[str, Any]) -> None:
    for key, value in data.items():
        most = MOST_ENTRIES.get(key, MOST_OTHER_VALUES)
        if key in MOST_ENTRIES:
            count = len(value) if isinstance(value, list) else 0
        else:
            count = sum(map(len, levels(value))) if key != "pack" else 0
        if count > most:
            raise ValueError(tr("its “{key}” has more than {count} entries", key=key[:60], count=most))
