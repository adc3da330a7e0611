"""What the library says of one game: public facts only."""

from collections.abc import Iterator
from datetime import datetime

from PySide6.QtCore import QDate, QLocale, QRectF
from PySide6.QtWidgets import QWidget

from festival_desktop.engine.language import tr
from festival_desktop.engine.messages import spell
from festival_desktop.games import GAMES
from festival_desktop.storage.library.games import Entry
from festival_desktop.storage.saves.summary import Summary
from festival_desktop.ui.looks.controls import Chip
from festival_desktop.ui.looks.tokens import Picture
from festival_desktop.ui.pages.widgets.boxes import Row, sized
from festival_desktop.ui.pages.widgets.labels import Text, heading, seat_name, still
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.lettering import BLACK, BOLD, HEADING, text_width
from festival_desktop.ui.paint.theme import CREAM, GOLD, HAIRLINE, MUTED, NIGHT, PINK, seat_styles


def day(moment: datetime) -> str:
    local = moment.astimezone()
    return QLocale().toString(QDate(local.year, local.month, local.day), tr("d MMM yyyy"))


def when(entry: Entry) -> str:
    return tr("{day}, {time}", day=day(entry.date), time=entry.date.astimezone().strftime("%H:%M"))


def name(entry: Entry) -> str:
    summary = entry.summary
    if summary is None:
        return entry.path.name.encode(errors="replace").decode()
    return summary.title or GAMES[summary.game].title


def icon(entry: Entry) -> str:
    return "file-alert" if entry.problem else "dice-multiple"


def words(entry: Entry) -> str:
    summary = entry.summary
    players = spell(summary.party.names) if summary else ""
    marks = [text for text, _ in _marks(entry)]
    return ". ".join(filter(None, (name(entry), _state(entry), players, when(entry), *marks)))


def draw_row(canvas: Canvas, area: QRectF, entry: Entry) -> None:
    left, top, right = area.left(), area.top(), area.right()
    canvas.text(QRectF(left, top, area.width() - 210, 36), name(entry), 25, CREAM, HEADING)
    canvas.text(QRectF(right - 200, top + 4, 200, 28), when(entry), colour=MUTED, align="right")
    for text, symbol in _marks(entry):
        chip = Chip(text, symbol, NIGHT, MUTED, HAIRLINE)
        chip.draw_at(canvas, (right - chip.size[0] / 2, top + 51))
        right -= chip.size[0] + 6
    colour = PINK if entry.problem else MUTED if entry.is_over else GOLD
    canvas.text(QRectF(left, top + 37, right - left - 6, 28), _state(entry), 18, colour, BOLD)
    if entry.summary:
        _draw_players(canvas, QRectF(left, top + 70, area.width(), 28), entry.summary)


def details(entry: Entry) -> Iterator[QWidget]:
    summary = entry.summary
    yield heading(name(entry), 30)
    if entry.problem or summary is None:
        yield Text(entry.problem)
        return
    yield Text(_state(entry), 18, MUTED)
    for seat, (style, player) in enumerate(zip(seat_styles(summary.party), summary.party.players, strict=True)):
        won = summary.standing is not None and seat in summary.standing.winners
        icons = [Picture(22, 22, "robot", MUTED)] * bool(player.bot) + [Picture(22, 22, "crown", GOLD)] * won
        score = Text(
            summary.standing.scores[seat] if summary.standing else "", 23, GOLD if won else CREAM, BLACK, "right"
        )
        yield Row(sized(seat_name(style, 21, HEADING), 1, grow=1), *map(still, icons), sized(score, 60))


def _state(entry: Entry) -> str:
    summary = entry.summary
    if entry.problem or summary is None:
        return tr("Cannot be opened") if entry.problem else ""
    state, standing = summary.progress, summary.standing
    if standing and len(standing.winners) == 1 and len(standing.scores) > 1 and not summary.ended_early:
        state = tr("Won by {name}", name=summary.party.names[standing.winners[0]])
    return " · ".join(filter(None, (GAMES[summary.game].title if summary.title else "", state)))


def _marks(entry: Entry) -> list[tuple[str, str]]:
    summary = entry.summary
    marks = [(tr("Assisted"), "school")] if summary and (summary.assisted or summary.helped) else []
    return marks + [(tr("Our box") if summary and summary.own_box else tr("Changed pack"), "package-variant")] * bool(
        summary and summary.changed_pack
    )


def _draw_players(canvas: Canvas, line: QRectF, summary: Summary) -> None:
    """Short names leave their room to the long ones."""
    seats = seat_styles(summary.party)
    needs = [text_width(style.name, 17) + 2 for style in seats]
    room, share = line.width() - 36 * len(seats), 0.0
    for at, need in enumerate(sorted(needs)):
        share = room / (len(seats) - at)
        if need > share:
            break
        room -= need
    x = line.left()
    for style, need in zip(seats, needs, strict=True):
        canvas.token(style, (x + 10, line.center().y()), 9)
        canvas.text(QRectF(x + 24, line.top(), min(need, share), line.height()), style.name)
        x += min(need, share) + 36
