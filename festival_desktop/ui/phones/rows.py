"""Pieces in rows, for a narrow screen. What lay on a tray stays under its heading, and a label stays with its card."""

from collections.abc import Callable, Hashable, Sequence
from math import dist

from PySide6.QtCore import QRectF

from festival_desktop.phones.screens import Parts
from festival_desktop.ui.looks.piece import Area, Piece
from festival_desktop.ui.phones.pictures import Sketchbook


def groups(pieces: Sequence[Piece], describe: Callable[[Piece], Parts], sketch: Sketchbook) -> list[Parts]:
    pieces = [piece for piece in pieces if not isinstance(piece.look, Area)]
    holders = [piece for piece in pieces if piece.look.role == "holder"]
    riders = [piece for piece in pieces if piece not in holders and (not piece.solid or piece.stands_for)]
    mains = [piece for piece in pieces if piece not in holders and piece not in riders]
    hosts = {rider.key: min(mains, key=lambda main: _distance(rider, main)).key for rider in riders if mains}
    found: dict[Hashable, Parts] = {}
    for piece in (piece for piece in pieces if piece not in riders):
        holder = piece if piece in holders else _holder_of(piece, holders)
        title, note, *_ = (*(holder.look.phrases if holder else ()), "", "")
        key = holder.name if holder else f"loose {piece.z // 100}"
        kind = _kind_of(holder, [main for main in mains if holder and _holder_of(main, holders) is holder])
        group = found.setdefault(key, {"key": key, "kind": kind, "title": title, "note": note, "items": []})
        if piece.look.role == "words":
            group["items"].append(
                {"key": piece.name, "words": "\n".join(piece.look.phrases).split("\n"), **_tone(piece)}
            )
        elif piece is not holder:
            own = [_rider(rider, piece, sketch) for rider in riders if hosts[rider.key] == piece.key]
            group["items"].append(
                {**describe(piece), "picture": sketch(piece.look), "scale": piece.scale, "riders": own}
            )
    return [group for group in found.values() if group["items"] or group["title"]]


def _kind_of(holder: Piece | None, held: Sequence[Piece]) -> str:
    """A small tray of small things shares its line with another."""
    if holder is None or not holder.solid:
        return "framed" if holder else "loose"
    is_small = holder.bounds.width() <= 600 and all(piece.bounds.width() < 60 for piece in held)
    return "half" if is_small and holder.look.phrases else "held"


def _tone(piece: Piece) -> Parts:
    is_heading = getattr(piece.look, "heading", False)
    kind = "heading" if is_heading else "note" if len(piece.look.phrases) > 1 else "label"
    return {"kind": kind, "warning": getattr(piece.look, "warning", False)}


def _holder_of(piece: Piece, holders: Sequence[Piece]) -> Piece | None:
    under = [holder for holder in holders if holder.z <= piece.z and holder.contains(piece.at)]
    return max(under, key=lambda holder: holder.z, default=None)


def _distance(rider: Piece, main: Piece) -> float:
    return -1 if rider.stands_for == main.key else dist(rider.at, main.at)


def _rider(rider: Piece, host: Piece, sketch: Sketchbook) -> Parts:
    """Its centre, from its host's. One that lay under a row of cards goes straight under its own."""
    bounds: QRectF = host.bounds
    is_below = rider.at[1] > bounds.bottom()
    x, y = (0, bounds.height() / 2 + 17) if is_below else (rider.at[0] - host.at[0], rider.at[1] - host.at[1])
    return {"picture": sketch(rider.look), "x": x, "y": y, "below": is_below, "label": rider.look.spoken}
