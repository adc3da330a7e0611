"""Results: for each player, game and kind, how many were played and won, the best score, and each game of those."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF, Signal

from festival_desktop.engine.game import LEVELS, Game
from festival_desktop.engine.language import isolated, joined, tr, tr_as, tr_count
from festival_desktop.games import GAMES
from festival_desktop.storage.people import records, roster
from festival_desktop.storage.people.family import Family
from festival_desktop.storage.people.records import Outing
from festival_desktop.storage.people.results import Kind
from festival_desktop.ui.looks.people import style_of
from festival_desktop.ui.pages.library.listing import day
from festival_desktop.ui.pages.setup.party_editor import occupants
from festival_desktop.ui.pages.widgets.boxes import Column, Row, panel, sized
from festival_desktop.ui.pages.widgets.controls import Choice, PushButton
from festival_desktop.ui.pages.widgets.labels import Drawing, Text, heading
from festival_desktop.ui.pages.widgets.lists import RowList
from festival_desktop.ui.pages.widgets.page import SidePage
from festival_desktop.ui.paint.avatars import draw_avatar
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.lettering import BLACK, BOLD, HEADING
from festival_desktop.ui.paint.theme import CREAM, GOLD, MUTED, seat_style


def kind_names() -> dict[Kind, str]:
    return {
        "standard": tr("Standard"),
        "own-box": tr("Our box"),
        "short": tr("Short"),
        "head-start": tr("Head start"),
        "assisted": tr("Assisted"),
        "changed": tr("Changed packs"),
    }


class ResultsPage(SidePage):
    forgotten = Signal(object)
    """An outing, whose whole result is to go."""

    def __init__(self, family: Family, who: str) -> None:
        """Raises `FamilyError`."""
        super().__init__(tr("Results"))
        self._family, self._kind, self._outings = family, next(iter(kind_names())), list[Outing]()
        self.first_focus = self.players = RowList[str](tr("Players"), 72, self._player_words, self._draw_player)
        self.games = RowList(tr_as("the five titles", "Games"), 48, self._game_words, self._draw_game)
        self.outings = RowList(tr("Each game"), 46, _outing_words, _draw_outing)
        self._kinds = Choice(tr("Count"), kind_names(), self._kind, self._count, 46)
        self._name, self._heroes, self._plot = heading("", 30), Text("", 17, CREAM), Column()
        self._forget = PushButton(
            tr("Forget this result…"), "delete", lambda: self.forgotten.emit(self.outings.current)
        )
        titles = Drawing(partial(_draw_figures, (tr("Played"), tr("Won"), tr("Best score")), 18, MUTED, 8), 1, 28)
        head = Row(sized(self._name, 240, grow=1), sized(self._kinds, 860))
        table = Column(head, titles, sized(self.games, height=246), space=4, pad=16, draw=panel)
        each = Column(sized(self.outings, height=200, tall=True), self._forget)
        chart = Column(sized(self._plot, height=240, tall=True), self._heroes)
        below = Row(sized(chart, 560, grow=1), sized(each, 420, grow=0.01), space=16, pad=16, draw=panel)
        players = Column(heading(tr("Players")), sized(self.players, height=150, tall=True), pad=16, draw=panel)
        figures = Column(table, sized(below, tall=True), space=12)
        self.lay_out(sized(Row(sized(players, 340, grow=0.01), sized(figures, 740, grow=1), space=16), tall=True))
        self.players.chosen.connect(self._show_player)
        self.games.chosen.connect(self._show_game)
        self.refresh(who)

    def refresh(self, who: str) -> None:
        names, self._played = self._family.look(records.names), self._family.look(records.games_played)
        names |= {roster.BOT + level: occupants()[level][1] for level in LEVELS if roster.BOT + level in names}
        self._styles = {each: seat_style(isolated(name), "ivory") for each, name in names.items()}
        self._styles |= {person.id: style_of(person) for person in self._family.people()}
        self.players.fill(rows := list(names), rows.index(who) if who in rows else 0)

    def _of(self, game: Game | None) -> list[Outing]:
        return [each for each in self._outings if game and (each.game, each.kind) == (game.id, self._kind)]

    def _show_player(self) -> None:
        """It opens on a kind of result that they have."""
        who = self.players.current
        self._outings = self._family.look(partial(records.outings, who=who)) if who else []
        self._name.tell(self._styles[who].name if who else tr("No game has been played to its end yet."))
        kinds = Counter(each.kind for each in self._outings)
        if kinds and self._kind not in kinds:
            self._kinds.buttons[kinds.most_common(1)[0][0]].setChecked(True)
        else:
            self._count(self._kind)

    def _count(self, kind: Kind) -> None:
        """The chosen game stays, unless this player has not played it."""
        self._kind, games, chosen = kind, list(GAMES.values()), self.games.current
        if chosen is None or not self._of(chosen):
            chosen = max(games, key=lambda game: len(self._of(game)))
        self.games.fill(games, games.index(chosen))

    def _show_game(self) -> None:
        who, game = self.players.current, self.games.current
        outings = self._of(game)
        self.outings.fill(outings[::-1])
        self._forget.setEnabled(bool(outings))
        played, won = (
            Counter(each.hero for each in outings if each.hero),
            Counter(each.hero for each in outings if each.won),
        )
        heroes = (
            tr("{hero}: won {won} of {played}", hero=hero, won=won[hero], played=n)
            for hero, n in sorted(played.items())
        )
        self._heroes.tell(" · ".join(heroes))
        if who and game and outings:
            from festival_desktop.ui.pages.family.record_plot import RecordPlot

            title = heading(tr("Scores over time in {game}", game=game.title), 23)
            self._plot.fill([title, sized(RecordPlot(outings, self._styles[who]), tall=True)])
        else:
            self._plot.fill([sized(Text(tr("No games of this kind yet."), 20, MUTED, align="centre"), tall=True)])

    def _draw_game(self, canvas: Canvas, rect: QRectF, game: Game) -> None:
        colour = CREAM if self._of(game) else MUTED
        canvas.text(QRectF(20, rect.top(), 0.42 * rect.width(), rect.height()), game.title, 22, colour, HEADING)
        _draw_figures(self._figures(game), 22, colour, 0, canvas, rect)

    def _figures(self, game: Game) -> tuple[str, str, str]:
        if not (outings := self._of(game)):
            return "0", "–", "–"
        return str(len(outings)), str(sum(each.won for each in outings)), str(max(each.score for each in outings))

    def _game_words(self, game: Game) -> str:
        played, won, best = self._figures(game)
        return tr(
            "{game}: played {played}, won {won}, best score {best}", game=game.title, played=played, won=won, best=best
        )

    def _games(self, who: str) -> str:
        games = tr_count("{n} game", "{n} games", self._played[who])
        return f"{games} · {tr('Guest')}" if who.startswith(roster.GUEST) else games

    def _player_words(self, who: str) -> str:
        return tr("{name}: {games}", name=self._styles[who].name, games=self._games(who))

    def _draw_player(self, canvas: Canvas, rect: QRectF, who: str) -> None:
        centre, style = (rect.left() + 34, rect.center().y()), self._styles[who]
        if who.startswith(roster.BOT):
            canvas.icon("robot", centre, 32, GOLD)
        else:
            draw_avatar(canvas, style, centre, 24)
        canvas.text(QRectF(rect.left() + 66, rect.top() + 7, rect.width() - 76, 30), style.name, 22, CREAM, HEADING)
        canvas.text(QRectF(rect.left() + 66, rect.top() + 36, rect.width() - 76, 22), self._games(who), colour=MUTED)


def _draw_figures(figures: Sequence[str], size: int, colour: str, inset: float, canvas: Canvas, rect: QRectF) -> None:
    step = 0.17 * (rect.width() - inset)
    for at, figure in enumerate(reversed(figures), 1):
        cell = QRectF(rect.right() - inset - 16 - step * at, rect.top(), step, rect.height())
        canvas.text(cell, figure, size, colour, BLACK, "right")


def _outing_words(outing: Outing) -> str:
    return joined((day(outing.date), tr("Place {place}", place=outing.place), str(outing.score), outing.hero), ",")


def _draw_outing(canvas: Canvas, rect: QRectF, outing: Outing) -> None:
    canvas.text(rect.adjusted(14, 0, 0, 0), day(outing.date), 18, CREAM, BOLD)
    canvas.text(rect.adjusted(0, 0, -110, 0), tr("Place {place}", place=outing.place), 17, MUTED, align="right")
    canvas.text(rect.adjusted(0, 0, -14, 0), str(outing.score), 22, GOLD if outing.won else CREAM, BLACK, "right")
    if outing.won:
        canvas.icon("crown", (rect.right() - 84, rect.center().y()), 22, GOLD)
