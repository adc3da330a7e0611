"""The people by their ratings, over all games or in one."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from PySide6.QtCore import QRectF

from festival_desktop.engine.game import LEVELS
from festival_desktop.engine.language import joined, tr
from festival_desktop.games import GAMES
from festival_desktop.storage.people.person import Person
from festival_desktop.storage.people.records import RECENT, Rank
from festival_desktop.storage.people.roster import BOT
from festival_desktop.ui.looks.people import style_of
from festival_desktop.ui.pages.setup.party_editor import occupants
from festival_desktop.ui.pages.widgets.boxes import Column, Row, gap, panel, sized
from festival_desktop.ui.pages.widgets.controls import Dropdown, PushButton
from festival_desktop.ui.pages.widgets.labels import Drawing, heading
from festival_desktop.ui.paint import shapes
from festival_desktop.ui.paint.avatars import draw_avatar
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.lettering import BLACK, BOLD, HEADING
from festival_desktop.ui.paint.theme import CREAM, GOLD, INK, MUTED, NIGHT, RAISED, faded

_METALS = (GOLD, "#dcdcf0", "#dc9a62")
_UP, _DOWN = "#7fe0b0", "#ffa08a"
_RATING, _TONIGHT, _WINS, _RECENT = 0.30, 0.60, 0.71, 0.86
"""Where the columns begin, as shares of the width."""


class Leaderboard(Column):
    def __init__(self, people: Mapping[str, Person], ranks: Callable[[str, bool], Sequence[Rank]]) -> None:
        """`ranks` is given a game's id or none, and whether bots are wanted."""
        self._people, self._ranks, self.chosen = people, ranks, ""
        self._game = Dropdown(tr("Leaderboard"), [tr("All games"), *(game.title for game in GAMES.values())])
        self._bots = PushButton(tr("With bots"), "robot", size=(44, 42))
        self._bots.setCheckable(True)
        self._rows = Column(space=4)
        self._game.currentIndexChanged.connect(self._fill)
        self._bots.toggled.connect(self._fill)
        head = Row(heading(tr("Leaderboard")), gap(), self._game, self._bots)
        super().__init__(head, Drawing(_draw_titles, 100, 24), self._rows, space=2, pad=14, draw=panel)
        self._fill()

    def _fill(self) -> None:
        ranks = self._ranks(["", *GAMES][self._game.currentIndex()], self._bots.isChecked())
        top = max((rank.rating or 0 for rank in ranks), default=0)
        rows = (
            Drawing(partial(self._draw_rank, at, rank, top), 100, 52, self._words(rank))
            for at, rank in enumerate(ranks)
        )
        self._rows.fill(map(partial(sized, height=52), rows))

    def _name(self, who: str) -> str:
        bots = {BOT + level: occupants()[level][1] for level in LEVELS}
        return bots[who] if who in bots else style_of(self._people[who]).name

    def _words(self, rank: Rank) -> str:
        rating = tr("Not rated yet") if rank.rating is None else tr("Rating {rating}", rating=rank.rating)
        change = tr("Tonight: {change}", change=format(rank.change, "+")) if rank.change else ""
        return joined((self._name(rank.who), rating, change, tr("Wins: {wins}", wins=_wins(rank))))

    def _draw_rank(self, at: int, rank: Rank, top: int, canvas: Canvas, rect: QRectF) -> None:
        width, y, person = rect.width(), rect.center().y(), self._people.get(rank.who)
        is_chosen, has_medal = rank.who == self.chosen, rank.rating is not None and at < len(_METALS)
        canvas.box(shapes.grown(rect, -1), RAISED if is_chosen else faded(NIGHT, 0.55), 14, CREAM * is_chosen, 2)
        canvas.disc((24, y), 15, _METALS[at] if has_medal else None)
        place = "" if rank.rating is None else str(at + 1)
        canvas.text(shapes.around((24, y), 30, 26), place, 18, INK if has_medal else MUTED, BLACK, "centre")
        if person:
            draw_avatar(canvas, style_of(person), (68, y), 21)
        else:
            canvas.icon("robot", (68, y), 32, MUTED)
        canvas.text(QRectF(98, 2, _RATING * width - 102, 48), self._name(rank.who), 22, CREAM, HEADING)
        if rank.rating is None:
            canvas.text(QRectF(_RATING * width, 2, (_WINS - _RATING) * width, 48), tr("Not rated yet"), 18, MUTED)
        else:
            canvas.text(QRectF(_RATING * width, 2, 76, 48), str(rank.rating), 26, CREAM if at else GOLD, BLACK)
            bar = QRectF(_RATING * width + 78, y - 7, (_TONIGHT - _RATING) * width - 90, 14)
            canvas.box(bar, NIGHT, 7)
            bar.setWidth(bar.width() * max(0.06, 1 - (top - rank.rating) / 700))
            canvas.box(bar, style_of(person).colour if person else MUTED, 7)
        if rank.change:
            colour = _UP if rank.change > 0 else _DOWN
            canvas.icon(
                "arrow-up-bold" if rank.change > 0 else "arrow-down-bold", (_TONIGHT * width + 10, y), 20, colour
            )
            canvas.text(QRectF(_TONIGHT * width + 22, 2, 56, 48), str(abs(rank.change)), 19, colour, BLACK)
        canvas.text(QRectF(_WINS * width, 2, (_RECENT - _WINS) * width - 4, 48), _wins(rank), 18, CREAM, BOLD)
        for number, won in enumerate(rank.recent):
            x = (_RECENT + (1 - _RECENT) * (number + 0.4) / (RECENT + 0.3)) * width
            canvas.icon("crown" if won else "circle-small", (x, y), 20, GOLD if won else MUTED)


def _wins(rank: Rank) -> str:
    return tr("{done} of {total}", done=rank.won, total=rank.played)


def _draw_titles(canvas: Canvas, rect: QRectF) -> None:
    starts = _RATING, _TONIGHT, _WINS, _RECENT, 1
    for title, start, end in zip(
        (tr("Rating"), tr("Tonight"), tr("Wins"), tr("Last five")), starts, starts[1:], strict=False
    ):
        canvas.text(QRectF(start * rect.width(), 0, (end - start) * rect.width(), 24), title, 17, MUTED)
