"""The journal beside the board: newest first, under the heading of its part of the game."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from PySide6.QtCore import QRectF

from festival_desktop.engine.events import Entry, Weight
from festival_desktop.engine.language import joined, tr
from festival_desktop.ui.looks.controls import Button
from festival_desktop.ui.looks.piece import Layer, Piece, Sized
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.lettering import BODY, BOLD, HEADING, text_height, text_width
from festival_desktop.ui.paint.shapes import Point, middle
from festival_desktop.ui.paint.theme import CREAM, GOLD, JOURNAL, MUTED, SeatStyle, faded
from festival_desktop.ui.table.bar import button

FOLDED = QRectF(JOURNAL.right() - 44, JOURNAL.top(), 44, JOURNAL.height())
_TOP, _FOOT, _INDENT, _GAP = 50, 46, 34, 9


@dataclass(frozen=True, slots=True)
class Line:
    seat: SeatStyle | None
    text: str
    heading: bool = False

    @classmethod
    def of(cls, entry: Entry, seats: Sequence[SeatStyle]) -> "Line":
        return cls(None if entry.seat is None else seats[entry.seat], str(entry), entry.weight is Weight.HEADING)

    @property
    def height(self) -> float:
        return 26 if self.heading else text_height(self.text, 17, JOURNAL.width() - _INDENT - 8)

    def draw_bullet(self, canvas: Canvas, centre: Point, colour: str = MUTED) -> None:
        if self.seat:
            canvas.token(self.seat, centre, 8.5)
        else:
            canvas.icon("star-four-points", centre, 15, colour)


class JournalPanel(Sized):
    lines: tuple[Line, ...]
    returns = 0

    @property
    def spoken(self) -> str:
        return joined((tr("Journal"), *(line.text for line in self.lines)))

    def draw(self, canvas: Canvas) -> None:
        canvas.panel(self.rect)
        if self.width < 100:
            canvas.icon("book-open-variant", (self.width / 2, 66), 22, GOLD)
            with canvas.at((self.width / 2, 88), angle=90):
                canvas.text(QRectF(0, -14, 200, 28), tr("Journal"), 20, CREAM, HEADING)
            return
        canvas.icon("book-open-variant", (24, 25), 22, GOLD)
        canvas.text(QRectF(44, 10, self.width - 90, 30), tr("Journal"), 21, CREAM, HEADING)
        y: float = _TOP
        for line in self.lines:
            if line.heading:
                canvas.text(QRectF(13, y + 2, self.width - 26, 22), line.text, colour=GOLD, weight=BOLD)
                start = min(22 + text_width(line.text, 17, BOLD), self.width - 13)
                canvas.line((start, y + 14), (self.width - 13, y + 14), faded(GOLD, 0.35))
            else:
                line.draw_bullet(canvas, (20, y + 10))
                canvas.text(QRectF(_INDENT, y, self.width - _INDENT - 8, line.height), line.text, weight=BODY, top=True)
            y += line.height + _GAP


class News(Sized):
    lines: tuple[Line, ...]
    returns = 0

    @property
    def spoken(self) -> str:
        return joined(line.text for line in self.lines)

    def draw(self, canvas: Canvas) -> None:
        canvas.panel(self.rect)
        y = 10.0
        for line in self.lines:
            height = min(_news_height(line, self.width), self.height - y)
            line.draw_bullet(canvas, (20, y + 10))
            colour = CREAM if line is self.lines[-1] else MUTED
            canvas.text(QRectF(_INDENT, y, self.width - _INDENT - 8, height), line.text, colour=colour, top=True)
            y += height


def _news_height(line: Line, width: float) -> float:
    return text_height(line.text, 17, width - _INDENT - 8) + 4


def news(entries: Sequence[Entry], seats: Sequence[SeatStyle], room: QRectF) -> Piece:
    """As many of the last lines as there is room for."""
    lines = [Line.of(entry, seats) for entry in entries[-8:]]
    while len(lines) > 1 and sum(_news_height(line, room.width()) for line in lines) > room.height() - 14:
        del lines[0]
    return Piece("news", News(room.width(), room.height(), tuple(lines)), middle(room), Layer.FRAME)


def clear_of(piece: Piece, card: QRectF) -> Piece:
    """The journal ends above a card that lies on it, so that no half lines show. Any other piece stays as it is."""
    if not isinstance(piece.look, JournalPanel) or not card.intersects(JOURNAL.adjusted(_INDENT, _TOP, 0, -_FOOT)):
        return piece
    return replace(piece, look=replace(piece.look, lines=_first_of(piece.look.lines, card.top() - JOURNAL.top() - 4)))


def _first_of(lines: Iterable[Line], bottom: float) -> tuple[Line, ...]:
    """As many as end above `bottom`."""
    kept, room = list[Line](), bottom - _TOP + _GAP
    for line in lines:
        room -= line.height + _GAP
        if room < 0:
            if len(kept) > 1 and kept[-1].heading:
                kept.pop()
            break
        kept.append(line)
    return tuple(kept)


def newest_first(entries: Sequence[Entry]) -> list[Entry]:
    """Each heading stays above the entries that it heads."""
    groups: list[list[Entry]] = [[]]
    for entry in entries:
        if entry.weight is Weight.HEADING:
            groups.append([entry])
        else:
            groups[-1].insert(1 if len(groups) > 1 else 0, entry)
    return [entry for group in reversed(groups) for entry in group]


class Journal:
    def __init__(self, seats: Sequence[SeatStyle], folded: bool) -> None:
        self.folded = folded
        self._seats = seats
        self._entries: list[Entry] = []
        self._first = self._wheel = 0
        self._page: tuple[Line, ...] = ()

    @property
    def rect(self) -> QRectF:
        return FOLDED if self.folded else JOURNAL

    def show(self, entries: Sequence[Entry]) -> None:
        self._entries = newest_first(entries)
        self._turn_to(0)

    def fold(self) -> None:
        self.folded = not self.folded

    def scroll(self, lines: int) -> None:
        if lines < 0 or self._has_older:
            self._turn_to(max(0, min(self._first + lines, len(self._entries) - 1)))

    def roll(self, angle: int) -> None:
        """Follow the mouse wheel, which may turn by less than a line at a time."""
        self._wheel -= angle
        lines = int(self._wheel / 60)
        self._wheel -= 60 * lines
        self.scroll(lines)

    def page(self, direction: int) -> None:
        self.scroll(direction * max(1, len(self._page) - 1))

    def pieces(self) -> Iterator[Piece]:
        rect = self.rect
        yield Piece(
            "journal",
            JournalPanel(rect.width(), rect.height(), () if self.folded else self._page),
            middle(rect),
            Layer.FRAME,
        )
        about = tr("Open the journal") if self.folded else tr("Fold the journal away")
        fold = button("fold", Button(40, 40, "", "chevron-left" if self.folded else "chevron-right", "bare"), about)
        yield replace(fold, at=(rect.right() - 22, rect.top() + 25), z=Layer.FRAME + 1)
        if not self.folded and (self._first or self._has_older):
            newer = button("newer", Button(104, 40, tr("Newer"), "chevron-up", enabled=self._first > 0))
            older = button("older", Button(104, 40, tr("Older"), "chevron-down", enabled=self._has_older))
            for piece, offset in ((newer, -54), (older, 54)):
                yield replace(piece, at=(rect.center().x() + offset, rect.bottom() - 25), z=Layer.FRAME + 1)

    @property
    def _has_older(self) -> bool:
        return self._first + len(self._page) < len(self._entries)

    def _turn_to(self, first: int) -> None:
        lines = (Line.of(entry, self._seats) for entry in self._entries[first:])
        self._first, self._page = first, _first_of(lines, JOURNAL.height() - _FOOT)
