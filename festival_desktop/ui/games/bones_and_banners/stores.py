"""The cards that belong to nobody: the reserve with its piles, and the Lost Pile."""

from collections import Counter
from collections.abc import Iterator
from math import ceil

from PySide6.QtCore import QRectF

from festival_desktop.engine.language import joined, tr
from festival_desktop.engine.steps import HIDDEN, NOBODY
from festival_desktop.games.bones_and_banners.rules import army, moves
from festival_desktop.games.bones_and_banners.rules.secrets import recruiting
from festival_desktop.games.bones_and_banners.rules.steps.rally import Rally, most_drawn
from festival_desktop.games.bones_and_banners.rules.steps.scuffle import Revive
from festival_desktop.games.bones_and_banners.terms import ADVISOR, BUILDING, KINDS, UNIT
from festival_desktop.ui.games.bones_and_banners import layout, looks
from festival_desktop.ui.games.bones_and_banners.cards import Back, Close, Face, Print
from festival_desktop.ui.games.bones_and_banners.sight import Sight
from festival_desktop.ui.input.picker import CLOSE
from festival_desktop.ui.looks.controls import Button, Chip
from festival_desktop.ui.looks.panels import Tray
from festival_desktop.ui.looks.piece import Layer, Piece, Sized
from festival_desktop.ui.paint import shapes
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.lettering import HEADING
from festival_desktop.ui.paint.shapes import Point, middle
from festival_desktop.ui.paint.theme import GOLD, MUTED


class Reserve(Sized):
    @property
    def spoken(self) -> str:
        return joined((tr("Reserve"), tr("Draw; keep or swap")))

    def draw(self, canvas: Canvas) -> None:
        canvas.panel(self.rect)
        canvas.text(QRectF(14, 8, 100, 28), tr("Reserve"), 21, GOLD, HEADING)
        canvas.text(QRectF(110, 10, self.width - 122, 24), tr("Draw; keep or swap"), colour=MUTED, align="right")
        for kind, name in enumerate((tr("Units"), tr("Buildings"), tr("Advisors"))):
            x = layout.reserve_place(kind, 2)[0] - layout.RESERVE.left()
            canvas.text(shapes.around((x, self.height - 21), 102, 22), name, align="centre")


def reserve(sight: Sight) -> Iterator[Piece]:
    state, box, area = sight.state, sight.box, layout.RESERVE
    yield Piece("reserve", Reserve(area.width(), area.height()), middle(area), Layer.TOKENS, public=True)
    for kind in KINDS:
        pile = layout.reserve_place(kind, 2)
        about = tr("Spend a die to draw from this pile. Keep the card, or swap it for a face-up one of its kind.")
        look, move = Back(84, 92, kind, len(state.piles[kind])), moves.RECRUIT[kind].notation
        yield Piece(("pile", kind), look, pile, Layer.TOKENS + 1, move=move, about=about, public=True)
        for at, card in enumerate(state.tableau[kind]):
            yield Piece(
                ("offer", kind, at),
                Face(96, 144, Print.of(box, card)),
                layout.reserve_place(*{UNIT: (at, 0), BUILDING: (at, 1), ADVISOR: (2, 1)}[kind]),
                Layer.TOKENS + 1,
                move=(box.takes if state.drawn == NOBODY else box.swaps)[card].notation,
                zoom=Close.of(box, card),
                public=True,
                flips=True,
            )


def in_the_lane(sight: Sight) -> Iterator[Piece]:
    """The card that has just been drawn from a pile, or in the Rally, the deck to draw from."""
    state, (x, y) = sight.state, layout.LANE
    if state.drawn != NOBODY:
        kind = recruiting(state).kind
        piece = Piece("drawn", Back(126, 164, kind), (x, y), Layer.PREVIEW, enter=layout.reserve_place(kind, 2))
        if state.drawn != HIDDEN:
            piece.look, piece.move = Face(126, 164, Print.of(sight.box, state.drawn)), moves.KEEP.notation
            piece.zoom = Close.of(sight.box, state.drawn)
        yield piece
    elif isinstance(sight.asked, Rally) and not sight.deed:
        seat = sight.asked.seat
        count = most_drawn(state, seat, len(state.picked))
        look = Back(104, 132, UNIT, army.deck_size(state, seat))
        yield Piece("army", look, (x, y - 6), Layer.PREVIEW, move=moves.draw(count).notation, enter=layout.deck(seat))
        label = Chip(tr("Your Army Deck: draw {count}", count=count))
        yield Piece("army-label", label, (x, y + 84), Layer.PREVIEW, stands_for="army")


def lost_pile(sight: Sight) -> Iterator[Piece]:
    """It can be spread out with a click. To revive a unit, it is spread out already."""
    state, area = sight.state, layout.LOST
    reviving = isinstance(sight.asked, Revive) and not sight.deed
    look = looks.LostPile(area.width(), area.height(), len(state.lost))
    about = tr("Units that were slain, beaten or caught bluffing, and used advisors. Anyone may look through it.")
    piece = Piece("lost", look, middle(area), Layer.TOKENS, about=about, public=True)
    if sight.aiming:
        piece.move = moves.AIM_LOST.notation
    elif reviving:
        yield from _spread(sight, tr("Lost Pile: choose a unit to revive"), True)
    elif state.lost:
        corner = layout.SHEET.right() - 26, layout.SHEET.top() + 24
        close = Piece("lost-close", Button(40, 40, "", "close", "bare"), corner, Layer.LIFTED + 11, action=CLOSE)
        piece.contents = *_spread(sight, tr("Lost Pile"), False), close
    yield piece


def _spread(sight: Sight, title: str, reviving: bool) -> Iterator[Piece]:
    box, area, copies = sight.box, layout.SHEET, Counter(sight.state.lost)
    if reviving:
        area = area.adjusted(0, 0, 0, -128)  # The buildings stay in reach.
    across = 8 if len(copies) <= 24 else 12
    rows, step = max(1, ceil(len(copies) / across)), (area.width() - 20) / across
    down = min(168, (area.height() - 50) / rows)
    sheet = QRectF(area.left(), area.top(), area.width(), 54 + rows * down)
    yield Piece("lost-sheet", Tray(sheet.width(), sheet.height(), title), middle(sheet), Layer.LIFTED + 10, public=True)
    for at, card in enumerate(sorted(copies)):
        row, column = divmod(at, across)
        place: Point = area.left() + 10 + step * (column + 0.5), area.top() + 54 + down * (row + 0.5) - 4
        label = Chip(f"×{copies[card]}", "cards") if copies[card] > 1 else None
        yield Piece(
            ("lost", card),
            Face(int(step) - 8, int(down) - 18, Print.of(box, card), label),
            place,
            Layer.LIFTED + 11 + row,
            move=box.revives[card].notation if reviving else "",
            zoom=Close.of(box, card),
            public=True,
        )
