"""Home: the game to continue, the games to start, and who is at the table."""

from dataclasses import dataclass
from datetime import date
from functools import partial

from PySide6.QtCore import QRectF, Signal

from festival_desktop.engine.game import Game
from festival_desktop.engine.language import tr, tr_count
from festival_desktop.games import GAMES
from festival_desktop.storage.party import COLOURS, Party
from festival_desktop.storage.saves.summary import Summary
from festival_desktop.ui.looks.controls import Chip
from festival_desktop.ui.looks.piece import Sized
from festival_desktop.ui.pages.setup.party_editor import occupant_label, seat_styles
from festival_desktop.ui.pages.widgets.page import Page, draw_framed
from festival_desktop.ui.paint import scenery, shapes
from festival_desktop.ui.paint.canvas import Canvas, blend
from festival_desktop.ui.paint.covers import draw_cover
from festival_desktop.ui.paint.lettering import BLACK, BOLD, HEADING
from festival_desktop.ui.paint.theme import (
    ACCENT,
    CREAM,
    DRAWN_SEAT_COLOUR,
    EMBER,
    GOLD,
    HAIRLINE,
    INK,
    MUTED,
    PINK,
    RAISED,
    SAND,
    SOFT_INK,
    SeatStyle,
    faded,
)

_CONTINUE = QRectF(1020, 76, 548, 214)
_GAMES = QRectF(32, 324, 1536, 444)
_STRIP = QRectF(32, 788, 1536, 92)
_SHORE = 288


@dataclass(frozen=True, slots=True)
class Damaged:
    """The game to continue cannot be opened."""

    problem: str
    has_previous: bool


@dataclass(frozen=True)
class SeatChip(Sized):
    seat: SeatStyle
    occupant: str

    def draw(self, canvas: Canvas) -> None:
        canvas.box(shapes.grown(self.rect, -1), RAISED, 14, HAIRLINE)
        canvas.token(self.seat, (24, self.height / 2), 16)
        canvas.text(QRectF(47, 8, self.width - 52, 26), self.seat.name, 20, CREAM, HEADING)
        canvas.text(QRectF(47, 34, self.width - 50, 22), self.occupant, colour=MUTED)


class Home(Page):
    requested = Signal(str)
    """continue, fall-back, pass-over, library, records, open, settings, about, seats or add-seat."""
    play = Signal(str)
    learn = Signal(str)
    rules = Signal(str)

    def __init__(self, party: Party, unfinished: Summary | Damaged | None) -> None:
        """`unfinished` is the game to continue, or the reason why it cannot be."""
        super().__init__()
        self._unfinished = unfinished
        resume, y = partial(self.requested.emit, "continue"), _CONTINUE.bottom() - 66
        if isinstance(unfinished, Damaged):
            if unfinished.has_previous:
                rect, fall_back = QRectF(_CONTINUE.left() + 20, y, 320, 54), partial(self.requested.emit, "fall-back")
                self.button(rect, tr("Try the copy before it"), "history", fall_back, "main")
            self.button(
                QRectF(_CONTINUE.left() + 350, y + 2, 180, 50),
                tr("Dismiss"),
                "",
                partial(self.requested.emit, "pass-over"),
                "outline",
            )
        elif unfinished:
            self.button(QRectF(_CONTINUE.left() + 216, y, 314, 54), tr("Resume game"), "play", resume, "main")
        for game, rect in _tiles():
            words = _words_area(rect)
            half = (words.width() - 10) / 2
            row = QRectF(words.left(), words.bottom() - 50, half, 50)
            corner_of_cover = QRectF(rect.right() - 60, rect.top() + 14, 46, 46)
            rules = self.button(corner_of_cover, "", "book-open-page-variant", partial(self.rules.emit, game.id))
            rules.setToolTip(tr("Rules"))
            rules.setAccessibleName(tr("Rules of {game}", game=game.title))
            learn = self.button(row, tr("Learn"), "school", partial(self.learn.emit, game.id), "outline")
            learn.setAccessibleName(tr("Learn {game}", game=game.title))
            play = self.button(
                row.translated(half + 10, 0), tr("Play"), "play", partial(self.play.emit, game.id), "main"
            )
            play.setAccessibleName(tr("Play {game}", game=game.title))
        self._add_seats(party)
        corner = (
            ("library", tr("Library"), "bookshelf"),
            ("records", tr("Records"), "trophy"),
            ("open", tr("Open…"), "folder-open"),
            ("settings", tr("Settings"), "cog"),
            ("about", tr("About"), "information-outline"),
        )
        for at, (request, label, icon) in enumerate(corner):
            self.button(QRectF(836 + 148 * at, 16, 140, 44), label, icon, partial(self.requested.emit, request))

    def _add_seats(self, party: Party) -> None:
        edit = partial(self.requested.emit, "seats")
        slots = len(party.players) + (len(party.players) < len(COLOURS))
        step = min(220, 1130 / slots)
        for seat, (style, player) in enumerate(zip(seat_styles(party), party.players, strict=True)):
            rect = QRectF(250 + step * seat, _STRIP.top() + 13, step - 8, 66)
            self.look_button(
                rect, SeatChip(rect.width(), rect.height(), style, occupant_label(player)), style.name, edit
            )
        if slots > len(party.players):
            rect = QRectF(250 + step * (slots - 1), _STRIP.top() + 23, min(164, step - 8), 46)
            self.button(rect, tr("Add a seat"), "plus", partial(self.requested.emit, "add-seat"))

    def draw(self, canvas: Canvas, visible: QRectF) -> None:
        _draw_dusk(canvas, visible)
        canvas.text(QRectF(50, 82, 640, 84), "Festival Desktop", 70, CREAM, HEADING)
        canvas.text(QRectF(52, 160, 620, 30), tr("Board games on one screen. Pull up a chair."), 23, CREAM, BOLD)
        if self._unfinished:
            _draw_continue(canvas, self._unfinished)
        else:
            scenery.firework(canvas, (1240, 150), GOLD, 0.8)
            scenery.firework(canvas, (1440, 128), "#7fd0d8", 0.6)
        for game, rect in _tiles():
            _draw_tile(canvas, game, rect)
        canvas.panel(_STRIP, ("#31284f", "#271f47"), 20)
        canvas.text(QRectF(54, 802, 190, 32), tr("At the table"), 23, GOLD, HEADING)
        canvas.text(QRectF(54, 836, 192, 26), tr("Click a seat to edit it"), colour=MUTED)
        canvas.text(
            QRectF(1376, 800, 174, 68), tr("Unofficial fan project\nCredits are in About"), colour=MUTED, align="right"
        )


def _tiles() -> list[tuple[Game, QRectF]]:
    step = (_GAMES.width() + 20) / len(GAMES)
    return [
        (game, QRectF(_GAMES.left() + at * step, _GAMES.top(), step - 20, _GAMES.height()))
        for at, game in enumerate(GAMES.values())
    ]


def _words_area(tile: QRectF) -> QRectF:
    return tile.adjusted(18, 266, -18, -12)


def _draw_tile(canvas: Canvas, game: Game, tile: QRectF) -> None:
    words = _words_area(tile)
    canvas.paper(tile, 20)
    draw_framed(
        canvas, QRectF(tile.left() + 8, tile.top() + 8, tile.width() - 16, 250), 14, partial(draw_cover, game.id)
    )
    canvas.text(QRectF(words.left(), words.top(), words.width(), 38), game.title, 30, INK, HEADING)
    canvas.text(QRectF(words.left(), words.top() + 34, words.width(), 42), str(game.blurb), colour=SOFT_INK)
    fewest, most = game.seats[0], game.seats[-1]
    seats = (
        tr("{fewest}–{most} seats", fewest=fewest, most=most)
        if fewest < most
        else tr_count("{n} seat", "{n} seats", most)
    )
    x, y = words.left(), words.top() + 93
    for chip in (Chip(seats, "account-group", SAND, INK, ""), Chip(str(game.genre), "", SAND, INK, "")):
        chip.draw_at(canvas, (x + chip.size[0] / 2, y))
        x += chip.size[0] + 8


def _draw_continue(canvas: Canvas, unfinished: Summary | Damaged) -> None:
    canvas.paper(_CONTINUE, 20)
    if isinstance(unfinished, Damaged):
        canvas.text(
            _CONTINUE.adjusted(22, 12, -22, -172), tr("Your last game could not be opened"), 22, ACCENT, HEADING
        )
        canvas.text(_CONTINUE.adjusted(22, 44, -22, -70), unfinished.problem, colour=INK)
        return
    draw_framed(
        canvas,
        QRectF(_CONTINUE.left() + 10, _CONTINUE.top() + 10, 190, 194),
        14,
        partial(draw_cover, unfinished.game),
    )
    left, top, width = _CONTINUE.left() + 218, _CONTINUE.top(), _CONTINUE.width() - 238
    days = (date.today() - unfinished.saved_at.astimezone().date()).days if unfinished.saved_at else None
    when = (
        ""
        if days is None
        else tr("Saved today")
        if days < 1
        else tr("Saved yesterday")
        if days == 1
        else tr_count("Saved {n} day ago", "Saved {n} days ago", days)
    )
    canvas.text(QRectF(left, top + 14, 120, 24), tr("Continue").upper(), colour=ACCENT, weight=BLACK)
    canvas.text(QRectF(left + 120, top + 14, width - 120, 24), when, colour=SOFT_INK, align="right")
    canvas.text(QRectF(left, top + 40, width, 36), unfinished.title or GAMES[unfinished.game].title, 29, INK, HEADING)
    canvas.text(QRectF(left, top + 77, width, 24), unfinished.progress, colour=SOFT_INK)
    seats, scores = seat_styles(unfinished.party), unfinished.standing.scores if unfinished.standing else ()
    step = min(76, width / len(seats))
    for at, (seat, score) in enumerate(zip(seats, scores, strict=False)):
        radius = 11 if step > 55 else 8
        canvas.token(seat, (left + radius + step * at, top + 124), radius)
        canvas.text(
            QRectF(left + 2 * radius + 4 + step * at, top + 112, step - 2 * radius - 2, 24), str(score), 19, INK, BLACK
        )


def _draw_dusk(canvas: Canvas, visible: QRectF) -> None:
    left, width = visible.left(), visible.width()
    canvas.box(visible, blend((0, 0), (0, _SHORE), {0: "#241a4e", 0.42: "#5b2f74", 0.72: "#a8486e", 1: "#f09a5c"}))
    scenery.stars(canvas, QRectF(left, visible.top(), width, 150 - visible.top()), 70)
    canvas.glow((846, 216), 150, GOLD, 0.4)
    canvas.disc((846, 216), 52, "#fbd9a0")
    for x in range(int(left) - 200, int(visible.right()) + 300, 330):
        canvas.shape(shapes.ellipse((x, _SHORE), 400, 76 + x % 40), "#5a3470")
        canvas.shape(shapes.ellipse((x + 150, _SHORE + 4), 460, 50), "#3c2a5c")
    water = QRectF(left, _SHORE, width, visible.bottom() - _SHORE)
    canvas.box(water, blend((0, _SHORE), (0, 900), {0: "#43386e", 0.4: "#1f3358", 1: "#141531"}))
    scenery.waves(canvas, water, 90, 0.08)
    for at, x in enumerate(range(40, 1600, 61)):
        if 730 < x < 900:
            continue
        kind = ("house", "market-tent", "house", "palm", "market-tent", "house")[at % 6]
        canvas.art(kind, (x, _SHORE - (28 if kind == "palm" else 9)), 0.9 if kind == "palm" else 0.7 + 0.08 * (at % 3))
        for row in range(3 * (kind != "palm")):
            canvas.line(
                (x - 16 + 4 * row, _SHORE + 6 + 6 * row),
                (x + 16 - 4 * row, _SHORE + 6 + 6 * row),
                faded(GOLD, 0.35),
                1.5,
            )
    scenery.pagoda(canvas, (776, _SHORE - 46), 0.92, EMBER)
    canvas.art("boat", (858, _SHORE - 6), 0.85, {DRAWN_SEAT_COLOUR: GOLD})
    scenery.firework(canvas, (716, 130), GOLD, 0.8)
    scenery.firework(canvas, (946, 112), PINK, 0.6)
    scenery.lantern_string(canvas, (left - 10, visible.top() + 2), (540, visible.top() - 4), 7, 16, 0.85)
    scenery.lantern_string(canvas, (540, visible.top() - 4), (820, visible.top() - 4), 3, 12, 0.85)
