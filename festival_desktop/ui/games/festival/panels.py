"""The panel beside the hand: the sets to collect, or the sum of what is about to be performed."""

from collections.abc import Iterator
from dataclasses import replace

from PySide6.QtCore import QRectF

from festival_desktop.engine.language import joined, tr
from festival_desktop.engine.steps import Move
from festival_desktop.games.festival.presenter import previews
from festival_desktop.games.festival.rules import wording
from festival_desktop.games.festival.rules.performing import DRAW, PERFORM, Cast, DrawCards, Perform, cast_moves
from festival_desktop.games.festival.rules.road import CITY
from festival_desktop.games.festival.rules.rounds import is_last_festival
from festival_desktop.games.festival.rules.sets import Grouping
from festival_desktop.games.festival.rules.state import State
from festival_desktop.ui.games.festival import layout
from festival_desktop.ui.games.festival.looks import Emblem, Tile, emblems, tile
from festival_desktop.ui.looks.panels import Tray, move_button
from festival_desktop.ui.looks.piece import Layer, Look, Piece, Sized
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.lettering import BLACK, BOLD, HEADING
from festival_desktop.ui.paint.shapes import middle
from festival_desktop.ui.paint.theme import ACCENT, INK, SOFT_INK, faded
from festival_desktop.ui.scene.game_table import PHONE_WIDTH


class SetGuide(Sized):
    """Each set, with the cards that the hand lacks shown faintly."""

    held: tuple[bool, ...]
    bonuses: tuple[int, ...]
    superset: int
    emblems: tuple[Emblem, ...]
    members: tuple[range, ...]

    @property
    def spoken(self) -> str:
        sets = (
            joined((*(self.emblems[kind].name for kind in members), f"+{bonus}"), ",")
            for members, bonus in zip(self.members, self.bonuses, strict=True)
        )
        superset = tr("Both choirs at once are a superset: +{bonus} more.", bonus=self.superset)
        return joined((tr("Sets to collect"), *sets, superset))

    @property
    def narrow(self) -> Look:
        return replace(self, width=PHONE_WIDTH, height=self.height + 20)

    def draw(self, canvas: Canvas) -> None:
        canvas.paper(self.rect)
        canvas.text(QRectF(16, 7, self.width - 32, 28), tr("Sets to collect"), 21, INK, HEADING)
        first, second = (max(map(len, column)) for column in (self.members[:2], self.members[2:]))
        step = min(43, int(self.width - 122) // (first + second))
        across = max(step * first + 56, min(250, self.width - 66 - step * second))
        for category, members in enumerate(self.members):
            left, top = 16 + across * (category // 2), 42 + 46 * (category % 2)
            for at, kind in enumerate(members):
                card = Tile(self.emblems[kind], step - 3, missing=not self.held[kind])
                card.put(canvas, left + step * at, top + (43 - step) / 2)
            after = left + step * len(members) + 4
            bonus = QRectF(after, top, min(50, self.width - after - 6), 40)
            canvas.text(bonus, f"+{self.bonuses[category]}", 26, ACCENT, BLACK)
        canvas.text(
            QRectF(16, 138, self.width - 28, self.height - 148),
            tr("Both choirs at once are a superset: +{bonus} more.", bonus=self.superset),
            colour=SOFT_INK,
        )


class Sum(Sized):
    """What some cards would score. With no grouping, `note` says what is lacking. Buttons go on its right."""

    title: str
    grouping: Grouping | None
    note: str = ""

    @property
    def spoken(self) -> str:
        return joined((self.title, str(wording.points(self.grouping.points)) if self.grouping else self.note))

    @property
    def narrow(self) -> Look:
        """With no room for the buttons."""
        return replace(self, width=266)

    def draw(self, canvas: Canvas) -> None:
        canvas.paper(self.rect)
        canvas.text(QRectF(16, 7, 250, 28), self.title, 21, INK, HEADING)
        if self.grouping is None:
            canvas.text(QRectF(16, 42, 236, 120), self.note, colour=INK, top=True)
            return
        rows = (
            (tr("Cards"), self.grouping.card_points),
            (tr("Whole sets"), self.grouping.set_points),
            (tr("Supersets"), self.grouping.superset_points),
        )
        for at, (label, points) in enumerate(rows):
            colour, row = INK if points else SOFT_INK, QRectF(16, 40 + 27 * at, 230, 26)
            canvas.text(row, label, 18, colour)
            canvas.text(row, f"+{points}", 18, colour, BOLD, "right")
        canvas.line((16, 124), (246, 124), faded(SOFT_INK, 0.4))
        canvas.text(QRectF(16, 128, 130, 38), tr("In all"), 20, ACCENT, BLACK)
        canvas.text(QRectF(146, 126, 100, 42), f"+{self.grouping.points}", 34, ACCENT, BLACK, "right")


def set_guide(state: State, seat: int | None) -> Piece:
    rect, prices = layout.SIDE_PANEL, state.box.prices
    held = tuple(seat is None or kind in state.hands[seat] for kind in range(prices.kinds.exotic))
    return Piece(
        "side",
        SetGuide(
            rect.width(), rect.height(), held, prices.bonuses, prices.superset, emblems(state.box), prices.kinds.members
        ),
        middle(rect),
        Layer.FRAME,
    )


def performance(state: State, seat: int, preview: Move | None) -> Iterator[Piece]:
    options, rect = Perform(seat).options(state, seat), layout.SIDE_PANEL
    title, grouping, note = previews.performance(state, preview)
    yield Piece("side", Sum(rect.width(), rect.height(), str(title), grouping, str(note)), middle(rect), Layer.FRAME)
    draws = [move for move in options if isinstance(move, DrawCards)]
    if not draws and state.places[seat] == CITY:
        draws = [DRAW[state.box.basics.city_draw]]
    left, width = rect.right() - 192, 176
    for at, draw in enumerate(draws):
        cell = QRectF(left + at * 96, rect.top() + 26, width if len(draws) == 1 else 80, 50)
        text = tr("Draw {count}", count=draw.count) if len(draws) == 1 else str(draw.count)
        is_of_use = not is_last_festival(state) and len(state.hands[seat]) < state.hand_limit(seat)
        yield move_button(draw.notation, cell, text, "cards", "main" if is_of_use else "outline", draw in options)
    cell = QRectF(left, rect.top() + 104, width, 52)
    if state.selected:
        yield move_button(PERFORM.notation, cell, tr("Perform"), "music", enabled=PERFORM in options)
    else:
        yield move_button(PERFORM.notation, cell, tr("Play nothing"), kind="outline")
    yield from _roles(state, [move for move in options if isinstance(move, Cast)])


def _roles(state: State, casts: list[Cast]) -> Iterator[Piece]:
    """The other roles that a Minstrel could take, and those already chosen. It lies over the road."""
    count = len(casts) + len(state.pinned)
    if not count:
        return
    width = max(250, 58 * count + 20)
    tray = QRectF(layout.TROUPES.right() - width, layout.TROUPES.top() - 116, width, 108)
    yield Piece("roles", Tray(tray.width(), tray.height(), tr("Or a Minstrel can be:")), middle(tray), Layer.PREVIEW)
    for at, kind in enumerate([*state.pinned, *(move.kind for move in casts)]):
        chosen, notation = at < len(state.pinned), cast_moves(state.box.kinds)[kind].notation
        place = tray.left() + 39 + 58 * at, tray.top() + 76
        yield Piece(
            ("role", at),
            tile(state.box, kind, 44),
            place,
            Layer.PREVIEW + 1,
            move="" if chosen else notation,
            retracts=notation if chosen else "",
        )
