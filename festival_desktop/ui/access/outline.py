"""Pieces in words, for screen readers and for the board as text. It knows only the pieces that it is given."""

from collections import Counter, defaultdict
from collections.abc import Container, Hashable, Iterable, Mapping
from dataclasses import dataclass, replace

from festival_desktop.engine.language import joined
from festival_desktop.ui.looks.piece import Piece
from festival_desktop.ui.paint.theme import SeatStyle


@dataclass(frozen=True, slots=True)
class Item:
    piece: Piece
    name: str
    detail: str
    """What resting the pointer on it would add."""

    @property
    def text(self) -> str:
        return joined((self.name, self.detail))


def outline(pieces: Iterable[Piece], deeds: Mapping[str, str] | None = None) -> list[Item]:
    """An item for each piece that can be pointed at or has words. A token or a label is read with what it lies on.

    `deeds` has each legal move, and what it would do if there are words for that.
    """
    deeds = deeds or {}
    by_key = {piece.key: piece for piece in pieces}
    hosts = [piece for piece in by_key.values() if piece.solid and piece.stands_for is None]
    riders: dict[Hashable, list[str]] = defaultdict(list)
    mains = []
    for piece in by_key.values():
        if piece.solid and piece.stands_for is None:
            mains.append(piece)
        elif words := _words(piece):
            if host := by_key.get(piece.stands_for) or _host(piece, hosts):
                riders[host.key].append(words)
            else:
                mains.append(piece)
    items = []
    for piece in mains:
        name = joined((deeds.get(piece.move, ""), _words(piece), *riders[piece.key]))
        closer = piece.zoom.spoken if piece.zoom else ""
        detail = joined(more for more in (closer, piece.about) if more not in name)
        if _is_bare(name) and detail:
            name, detail = joined((name, detail)), ""
        if name or piece.move in deeds or piece.retracts or piece.switches:
            items.append(Item(piece, name, detail))
    return _told_apart(items, deeds)


def _words(piece: Piece) -> str:
    """A wordless piece in a seat's colour goes by that seat's name."""
    seat = getattr(piece.look, "seat", None)
    owner = seat.name if isinstance(seat, SeatStyle) and seat.name not in piece.about else ""
    return piece.label or piece.look.spoken or owner


def _host(piece: Piece, hosts: Iterable[Piece]) -> Piece | None:
    under = [host for host in hosts if host.z <= piece.z and host.contains(piece.at)]
    return max(under, key=lambda host: host.z, default=None)


def _is_bare(name: str) -> bool:
    """Figures alone name nothing."""
    return not any(letter.isalpha() for letter in name)


def _told_apart(items: list[Item], legal: Container[str]) -> list[Item]:
    """Where words do not tell two moves apart, their notations do."""
    moves = [
        piece.move if piece.move in legal or piece.switches else piece.retracts for piece in (i.piece for i in items)
    ]
    uses = Counter(name for name, move in {(item.name, move) for item, move in zip(items, moves, strict=True)} if move)
    return [
        replace(item, name=joined((item.name, move))) if move and (uses[item.name] > 1 or _is_bare(item.name)) else item
        for item, move in zip(items, moves, strict=True)
    ]
