"""The note beside the hand: what the step is for, or what the move under the pointer would do."""

from collections.abc import Iterator

from PySide6.QtCore import QRectF

from festival_desktop.engine.language import joined, tr
from festival_desktop.engine.messages import say, spell
from festival_desktop.engine.steps import NOBODY
from festival_desktop.games.bones_and_banners.presenter import previews
from festival_desktop.games.bones_and_banners.rules import moves, wording
from festival_desktop.games.bones_and_banners.rules.moves import CardMove, Invoke
from festival_desktop.games.bones_and_banners.rules.steps import deeds
from festival_desktop.games.bones_and_banners.rules.steps.rally import Rally, most_drawn
from festival_desktop.ui.games.bones_and_banners import layout, looks
from festival_desktop.ui.games.bones_and_banners.cards import Print
from festival_desktop.ui.games.bones_and_banners.sight import Sight
from festival_desktop.ui.looks.panels import Note, move_button
from festival_desktop.ui.looks.piece import Layer, Look, Piece, Sized
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.lettering import BODY, HEADING, fit
from festival_desktop.ui.paint.shapes import middle
from festival_desktop.ui.paint.theme import INK

_SIZE = layout.SIDE.width(), layout.SIDE.height()
_MEANINGS = (
    say("Die and target suit the unit, so it can act."),
    say("Allowed, but the unit is lost if it is turned over."),
)
_BESIDE = 5
"""The most buttons for a smaller draw that fit beside the main one. Any more lie above the panel."""
_FOOT = QRectF(layout.SIDE.left() + 12, layout.SIDE.bottom() - 50, layout.SIDE.width() - 24, 42)


class Legend(Sized):
    title: str

    @property
    def spoken(self) -> str:
        return joined(
            (
                self.title,
                *(joined((looks.verdict(not row).spoken, str(text)), ",") for row, text in enumerate(_MEANINGS)),
            )
        )

    def draw(self, canvas: Canvas) -> None:
        canvas.paper(self.rect)
        canvas.text(QRectF(14, 7, self.width - 24, 28), self.title, 20, INK, HEADING)
        for row, meaning in enumerate(map(str, _MEANINGS)):
            looks.verdict(not row).draw_at(canvas, (70, 68 + 58 * row))
            canvas.text(QRectF(134, 42 + 58 * row, self.width - 144, 52), meaning, colour=INK)


def side(sight: Sight, seat: int) -> Iterator[Piece]:
    buttons = list(_buttons(sight, seat))
    yield Piece("side", _note(sight, seat, 56 * bool(buttons)), middle(layout.SIDE), Layer.FRAME)
    yield from buttons


def _buttons(sight: Sight, seat: int) -> Iterator[Piece]:
    state = sight.state
    if sight.deed == "turn-die" and state.subject != NOBODY:
        for move in moves.TURN_TO:
            at = _FOOT.left() + 28 + 60 * move.number, _FOOT.center().y() - 2
            yield Piece(("face", move.number), looks.Die(move.number), at, Layer.FRAME + 5, move=move.notation)
    elif sight.part:
        if not sight.paying and moves.APPLY in deeds.options(state, seat, sight.part, state.subject):
            yield move_button(
                moves.APPLY.notation, _FOOT, tr("Use {card}", card=sight.box.names[sight.card]), "check-bold"
            )
    elif isinstance(sight.asked, Rally):
        most = most_drawn(state, seat, len(state.picked))
        beside = most * (most <= _BESIDE)
        for count in range(most):
            row, column = divmod(count, 7)
            top = _FOOT.top() if beside else layout.SIDE.top() - 52 * (-(-most // 7) - row)
            place = QRectF(_FOOT.left() + 50 * column, top, 42, _FOOT.height())
            yield move_button(moves.draw(count).notation, place, str(count), kind="outline" if beside else "dark")
        yield move_button(
            moves.draw(most).notation, _FOOT.adjusted(50 * beside, 0, 0, 0), tr("Draw {count}", count=most)
        )


def _note(sight: Sight, seat: int, foot: float) -> Look:
    if told := previews.note(sight, seat):
        title, text = (spell(words, [style.name for style in sight.seats]) for words in (told.title, told.text))
        move, room = sight.preview, (_SIZE[0] - 24, _SIZE[1] - 43 - foot)
        if isinstance(move, Invoke | CardMove) and not sight.deed and fit(text, 17, BODY, *room).clipped:
            text = tr("{gist}. The card itself has the full text.", gist=Print.of(sight.box, move.card).caption)
        return Note(*_SIZE, title, text, told.warning, foot)
    if sight.aiming:
        return Legend(*_SIZE, tr("If you aim there, it is…"))
    return Legend(*_SIZE, tr("With the {symbol} die", symbol=wording.SYMBOL_NAMES[sight.state.ready_dice(seat)[0]]))
