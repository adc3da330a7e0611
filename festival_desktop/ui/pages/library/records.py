"""Records: for each player and game, how many were played and won, the best score, and the scores over time."""

from time import perf_counter

from PySide6.QtCore import QRectF
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from festival_desktop.engine.game import Game
from festival_desktop.engine.language import tr, tr_as, tr_count
from festival_desktop.games import GAMES
from festival_desktop.storage.library.games import Library
from festival_desktop.storage.library.records import Career, Kind, Result, careers
from festival_desktop.ui.pages.setup.party_editor import occupant_label
from festival_desktop.ui.pages.widgets.lists import RowList
from festival_desktop.ui.pages.widgets.page import SidePage
from festival_desktop.ui.paint import shapes
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.lettering import BLACK, BOLD, HEADING
from festival_desktop.ui.paint.theme import CREAM, GOLD, MUTED, NIGHT, SeatStyle, seat_style
from festival_desktop.ui.runtime.timers import timer

_PLAYERS = QRectF(32, 100, 380, 776)
_TABLE = QRectF(428, 100, 1140, 384)
_PLOT = QRectF(428, 500, 1140, 376)
_ROWS = QRectF(442, 208, 1116, 268)
_COLUMNS = (560, 750, 940)
"""Where each figure starts in a row."""


class RecordsPage(SidePage):
    def __init__(self, library: Library) -> None:
        super().__init__(tr("Records"))
        self._library = library
        self._kind: Kind = "standard"
        self._plot: list[QWidget] = []
        self._clock = timer(self, self._read_on, 1)
        self.players = self.put(
            RowList(tr("Players"), 72, _player_words, _draw_player), _PLAYERS.adjusted(14, 58, -10, -12)
        )
        kinds: dict[Kind, str] = {
            "standard": tr("Standard"),
            "assisted": tr("Assisted"),
            "changed": tr("Changed packs"),
        }
        self.choice(QRectF(972, 114, 580, 46), tr("Count"), kinds, self._kind, self._count)
        self.games = self.put(RowList(tr_as("the five titles", "Games"), 52, self._game_words, self._draw_game), _ROWS)
        self.players.chosen.connect(self._show_player)
        self.games.chosen.connect(self._show_plot)
        self.setFocusProxy(self.players)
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

    def draw(self, canvas: Canvas, visible: QRectF) -> None:
        super().draw(canvas, visible)
        for panel in (_PLAYERS, _TABLE, _PLOT):
            canvas.panel(panel, radius=20)
        canvas.text(QRectF(56, 114, 330, 36), tr("Players"), 24, GOLD, HEADING)
        career, game = self.players.current, self.games.current
        if career is None or game is None:
            empty = tr("No game has been played to its end yet.") if self._is_counted else tr("Reading the games…")
            canvas.text(_TABLE.adjusted(20, 60, -20, 0), empty, 30, CREAM, HEADING, "centre")
            note = tr("Records count the finished games in the library, by each player’s name.")
            canvas.text(_PLOT.adjusted(20, 0, -20, 0), note, 20, MUTED, align="centre")
            return
        canvas.text(QRectF(452, 114, 500, 46), _style(career).name, 30, GOLD, HEADING)
        for left, label in zip(_COLUMNS, (tr("Played"), tr("Won"), tr("Best score")), strict=True):
            canvas.text(QRectF(_ROWS.left() + left, 176, 150, 28), label, 18, MUTED, BOLD, "right")
        canvas.text(QRectF(452, 512, 800, 36), tr("Scores over time in {game}", game=game.title), 23, GOLD, HEADING)
        if self._plot:
            canvas.shape(shapes.star((1420, 530), 12, 5.5, 5), GOLD, NIGHT)
            canvas.text(QRectF(1440, 516, 116, 28), tr("A win"), 18, CREAM, BOLD)
        else:
            canvas.text(_PLOT.adjusted(20, 40, -20, 0), tr("No games of this kind yet."), 20, MUTED, align="centre")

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
        self.remove(self._plot)
        self._plot = []
        if (career := self.players.current) and (results := self.results(self.games.current)):
            from festival_desktop.ui.pages.library.record_plot import RecordPlot

            self._plot = [self.put(RecordPlot(results, _style(career)), _PLOT.adjusted(14, 56, -20, -10))]
        self.redraw()

    def _figures(self, game: Game) -> tuple[str, str, str]:
        if not (results := self.results(game)):
            return "0", "–", "–"
        return str(len(results)), str(sum(each.won for each in results)), str(max(each.score for each in results))

    def _game_words(self, game: Game) -> str:
        played, won, best = self._figures(game)
        return tr(
            "{game}: played {played}, won {won}, best score {best}", game=game.title, played=played, won=won, best=best
        )

    def _draw_game(self, canvas: Canvas, rect: QRectF, game: Game) -> None:
        colour = CREAM if self.results(game) else MUTED
        canvas.text(QRectF(20, rect.top(), 520, rect.height()), game.title, 22, colour, HEADING)
        for left, figure in zip(_COLUMNS, self._figures(game), strict=True):
            canvas.text(QRectF(left, rect.top(), 150, rect.height()), figure, 22, colour, BLACK, "right")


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
