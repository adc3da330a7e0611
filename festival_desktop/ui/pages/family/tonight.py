"""This evening's games, and who has won them."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QWidget

from festival_desktop.engine.language import isolated, tr, tr_count
from festival_desktop.games import GAMES
from festival_desktop.storage.people.person import Person
from festival_desktop.storage.people.results import Result, SeatResult
from festival_desktop.storage.people.roster import BOT
from festival_desktop.ui.looks.people import style_of
from festival_desktop.ui.pages.widgets.boxes import Column, Row, framed, panel, sized
from festival_desktop.ui.pages.widgets.labels import Drawing, Text, heading
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.covers import draw_cover
from festival_desktop.ui.paint.lettering import BLACK, HEADING
from festival_desktop.ui.paint.theme import CREAM, GOLD, INK, MUTED, NIGHT, PAPER, SeatStyle, faded, seat_style

_SHOWN = 4


def tonight(results: Sequence[Result], people: Mapping[str, Person]) -> QWidget:
    def style(seat: SeatResult) -> SeatStyle:
        return (
            style_of(people[seat.who])
            if seat.who in people
            else seat_style(isolated(seat.name or tr("Guest")), seat.colour)
        )

    count = Text(tr_count("{n} game so far", "{n} games so far", len(results)) if results else "", 18, MUTED)
    cards: list[QWidget] = []
    for result in results[-_SHOWN:]:
        winners = [style(seat) for seat in result.seats if seat.won]
        news = (
            tr("{name} won", name=winners[0].name)
            if len(winners) == 1
            else tr("A shared win!")
            if winners
            else tr("No medal")
        )
        draw = partial(_draw_game, result.game, winners[0] if len(winners) == 1 else None, news)
        cards.append(Drawing(draw, 158, 182, f"{GAMES[result.game].title}: {news}"))
    seats = [seat for result in results for seat in result.seats if not seat.who.startswith(BOT)]
    styles, wins = {seat.who: style(seat) for seat in seats}, Counter(seat.who for seat in seats if seat.won)
    rows = [
        Drawing(partial(_draw_wins, styles[who], wins[who]), 220, 42, f"{styles[who].name}: {wins[who]}")
        for who in sorted(styles, key=lambda who: -wins[who])
    ]
    shelf = (
        Row(*cards, space=6)
        if cards
        else Column(Text(tr("Games that you finish this evening appear here."), 19, MUTED))
    )
    games = Column(Row(heading(tr("Tonight")), count, space=14), sized(shelf, height=182))
    tally = Column(sized(Text(tr("Wins tonight") if rows else "", 18, MUTED), height=32), *rows, space=4)
    return Row(sized(games, 654, grow=1), sized(tally, 220, grow=0.01), pad=14, draw=panel)


def _draw_game(game: str, winner: SeatStyle | None, news: str, canvas: Canvas, rect: QRectF) -> None:
    canvas.box(rect, PAPER, 14)
    framed(partial(draw_cover, game), 10)(canvas, QRectF(4, 4, rect.width() - 8, 112))
    canvas.text(QRectF(3, 116, rect.width() - 6, 28), GAMES[game].title, 17, INK, BLACK, "centre")
    if winner:
        canvas.token(winner, (15, 161), 8)
    canvas.text(QRectF(26, 141, rect.width() - 30, 41), news, 17, INK)


def _draw_wins(seat: SeatStyle, wins: int, canvas: Canvas, rect: QRectF) -> None:
    canvas.box(rect, faded(NIGHT, 0.55), 12)
    canvas.token(seat, (20, 21), 9)
    canvas.text(QRectF(36, 0, rect.width() - 108, 42), seat.name, 20, CREAM, HEADING)
    if wins:
        canvas.icon("crown", (rect.width() - 56, 20), 24, GOLD)
    canvas.text(QRectF(rect.width() - 44, 0, 32, 42), str(wins), 24, GOLD if wins else CREAM, BLACK, "right")
