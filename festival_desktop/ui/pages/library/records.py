"""Records: for each player and game, how many were played and won, the best score, and the scores over time."""

from collections.abc import Sequence
from functools import partial
from time import perf_counter

from PySide6.QtCore import QRectF
from PySide6.QtGui import QHideEvent, QShowEvent

from festival_desktop.engine.game import Game
from festival_desktop.engine.language import tr, tr_as, tr_count
from festival_desktop.games import GAMES
from festival_desktop.storage.library.games import Library
from festival_desktop.storage.library.records import Career, Kind, Result, careers
from festival_desktop.ui.looks.tokens import Picture
from festival_desktop.ui.pages.setup.party_editor import occupant_label
from festival_desktop.ui.pages.widgets.boxes import Column, Row, panel, sized
from festival_desktop.ui.pages.widgets.controls import Choice
from festival_desktop.ui.pages.widgets.labels import Drawing, Text, heading, still
from festival_desktop.ui.pages.widgets.lists import RowList
from festival_desktop.ui.pages.widgets.page import SidePage
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.lettering import BLACK, BOLD, HEADING
from festival_desktop.ui.paint.theme import CREAM, GOLD, MUTED, SeatStyle, seat_style
from festival_desktop.ui.runtime.timers import timer


class RecordsPage(SidePage):
    def __init__(self, library: Library) -> None:
        super().__init__(tr("Records"))
        self._library = library
        self._kind: Kind = "standard"
        self._clock = timer(self, self._read_on, 1)
        self.first_focus = self.players = RowList(tr("Players"), 72, _player_words, _draw_player)
        kinds: dict[Kind, str] = {
            "standard": tr("Standard"),
            "assisted": tr("Assisted"),
            "changed": tr("Changed packs"),
        }
        self.games = RowList(tr_as("the five titles", "Games"), 52, self._game_words, self._draw_game)
        self._name, self._plot = heading(tr("Reading the games…"), 30), Column(pad=18, draw=panel)
        titles = Drawing(partial(_draw_figures, (tr("Played"), tr("Won"), tr("Best score")), 18, MUTED, 8), 1, 28)
        head = Row(sized(self._name, 300, grow=1), sized(Choice(tr("Count"), kinds, self._kind, self._count, 46), 480))
        table = Column(head, titles, sized(self.games, height=268), space=4, pad=16, draw=panel)
        players = Column(heading(tr("Players")), sized(self.players, height=150, tall=True), pad=16, draw=panel)
        figures = Column(table, sized(self._plot, height=300, tall=True), space=16)
        self.lay_out(sized(Row(sized(players, 380, grow=0.01), sized(figures, 740, grow=1), space=16), tall=True))
        self.players.chosen.connect(self._show_player)
        self.games.chosen.connect(self._show_plot)
        self._is_counted = False
        self._read_on()

    def results(self, game: Game | None) -> list[Result]:
        career = self.players.current
        return career.of(game.id, self._kind) if career and game else []

    def showEvent(self, event: QShowEvent) -> None:
        if not self._is_counted:
            self._clock.start()

    def hideEvent(self, event: QHideEvent) -> None:
        self._clock.stop()
        self._library.remember()

    def _read_on(self) -> None:
        if not self._library.read_on(perf_counter() + 0.03):
            self._clock.stop()
            self._is_counted = True
            self.players.fill(careers(self._library.entries))

    def _count(self, kind: Kind) -> None:
        self._kind = kind
        self._show_player()

    def _show_player(self) -> None:
        """The chosen game stays, unless this player has not played it."""
        games = list(GAMES.values()) if self.players.current else []
        chosen = self.games.current
        if games and not self.results(chosen):
            chosen = max(games, key=lambda game: len(self.results(game)))
        self.games.fill(games, games.index(chosen) if chosen in games else 0)

    def _show_plot(self) -> None:
        career, game = self.players.current, self.games.current
        self._name.tell(_style(career).name if career else tr("No game has been played to its end yet."))
        if career is None or game is None:
            note = tr("Records count the finished games in the library, by each player’s name.")
            self._plot.fill([sized(Text(note, 20, MUTED, align="centre"), tall=True)])
            return
        title = sized(heading(tr("Scores over time in {game}", game=game.title), 23), 1, grow=1)
        if results := self.results(game):
            from festival_desktop.ui.pages.library.record_plot import RecordPlot

            key = still(Picture(24, 24, "star", GOLD)), Text(tr("A win"), 18, CREAM, BOLD)
            self._plot.fill([Row(title, *key), sized(RecordPlot(results, _style(career)), tall=True)])
        else:
            self._plot.fill(
                [title, sized(Text(tr("No games of this kind yet."), 20, MUTED, align="centre"), tall=True)]
            )

    def _draw_game(self, canvas: Canvas, rect: QRectF, game: Game) -> None:
        colour = CREAM if self.results(game) else MUTED
        canvas.text(QRectF(20, rect.top(), 0.42 * rect.width(), rect.height()), game.title, 22, colour, HEADING)
        _draw_figures(self._figures(game), 22, colour, 0, canvas, rect)

    def _figures(self, game: Game) -> tuple[str, str, str]:
        if not (results := self.results(game)):
            return "0", "–", "–"
        return str(len(results)), str(sum(each.won for each in results)), str(max(each.score for each in results))

    def _game_words(self, game: Game) -> str:
        played, won, best = self._figures(game)
        return tr(
            "{game}: played {played}, won {won}, best score {best}", game=game.title, played=played, won=won, best=best
        )


def _draw_figures(figures: Sequence[str], size: int, colour: str, inset: float, canvas: Canvas, rect: QRectF) -> None:
    step = 0.17 * (rect.width() - inset)
    for at, figure in enumerate(reversed(figures), 1):
        cell = QRectF(rect.right() - inset - 16 - step * at, rect.top(), step, rect.height())
        canvas.text(cell, figure, size, colour, BLACK, "right")


def _style(career: Career) -> SeatStyle:
    return seat_style(career.name or occupant_label(career.player), career.player.colour)


def _games(career: Career) -> str:
    return tr_count("{n} game", "{n} games", len(career.results))


def _player_words(career: Career) -> str:
    return tr("{name}: {games}", name=_style(career).name, games=_games(career))


def _draw_player(canvas: Canvas, rect: QRectF, career: Career) -> None:
    centre = rect.left() + 34, rect.center().y()
    if career.name:
        canvas.token(_style(career), centre, 19)
    else:
        canvas.icon("robot", centre, 32, GOLD)
    canvas.text(
        QRectF(rect.left() + 66, rect.top() + 7, rect.width() - 76, 30), _style(career).name, 22, CREAM, HEADING
    )
    canvas.text(QRectF(rect.left() + 66, rect.top() + 36, rect.width() - 76, 22), _games(career), colour=MUTED)
