"""One seat's whole board, laid over the table. Like everything else, it shows only what the viewer may know."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from PySide6.QtCore import QRectF

from festival_desktop.engine.language import tr, tr_count
from festival_desktop.engine.steps import NOBODY
from festival_desktop.games.heroes_of_the_reef.rules.state import State
from festival_desktop.ui.games.heroes_of_the_reef import faces, layout, looks, shelf
from festival_desktop.ui.input.picker import CLOSE
from festival_desktop.ui.looks.controls import Button
from festival_desktop.ui.looks.piece import Layer, Piece
from festival_desktop.ui.paint.shapes import middle
from festival_desktop.ui.paint.theme import CREAM, GOLD, SeatStyle

_Z = Layer.FRAME + 20
_PORTRAIT = QRectF(288, 134, 244, 532)
_DIALS = QRectF(546, 170, 672, 174)
_GOAL = QRectF(1230, 170, 278, 174)
_POWERS = QRectF(540, 354, 974, 196)
_COMPLETED = QRectF(680, 562, 828, 104)


def sheet(state: State, seat: int, style: SeatStyle) -> Iterator[Piece]:
    """Its pieces have keys of their own, and stand for no move."""
    for piece in _pieces(state, seat, style):
        yield replace(piece, key=("sheet", seat, piece.key), move="", enter=None, public=False)


def _pieces(state: State, seat: int, style: SeatStyle) -> Iterator[Piece]:
    box, board = state.box, layout.BOARD
    yield Piece("felt", looks.Felt(*layout.size(board)), middle(board), _Z)
    yield Piece("close", Button.snug(tr("Close"), "close"), (1458, 146), _Z + 1, action=CLOSE)
    yield Piece(
        "title", looks.Label(800, 34, tr("{name}’s board", name=style.name), GOLD, heading=True), (948, 146), _Z + 1
    )
    if state.heroes[seat] == NOBODY:
        yield Piece(
            "empty", looks.Label(400, 30, tr("No hero has been chosen yet."), CREAM, "account"), middle(board), _Z + 1
        )
        return
    portrait = faces.hero(state.heroes[seat], layout.size(_PORTRAIT), _facts(state, seat))
    yield Piece("portrait", portrait, middle(_PORTRAIT), _Z + 1)
    yield from shelf.hero_board(state, seat, _DIALS, _Z + 1)
    yield shelf.goal(state, seat, _GOAL, _Z + 1)
    powers, kept = state.powers[seat], Counter(state.kept_by(seat))
    cells = layout.from_the_left(_POWERS, layout.grid(_POWERS, len(powers) + len(kept), 199, 196))
    for (card, copies), cell in zip(kept.items(), cells[len(powers) :], strict=True):
        look = faces.kept_ware(box, card, copies, layout.size(cell))
        yield Piece(("kept", card), look, middle(cell), _Z + 1, zoom=faces.kept_ware(box, card, copies))
    for card, cell in zip(powers, cells, strict=False):
        look = faces.power(box, card, layout.size(cell))
        yield Piece(("power", card), look, middle(cell), _Z + 1, zoom=faces.power(box, card))
    done = sorted(state.completed[seat], key=box.arena_of.__getitem__)
    title = tr("Completed challenges") if done else tr("No challenge completed")
    yield Piece("completed", looks.Label(134, 80, title, GOLD, heading=True), (615, _COMPLETED.center().y()), _Z + 1)
    cells = layout.from_the_left(_COMPLETED, layout.grid(_COMPLETED, len(done), 76, 96, 6))
    for card, cell in zip(done, cells, strict=True):
        look = faces.challenge(box, card, layout.size(cell))
        yield Piece(("challenge", card), look, middle(cell), _Z + 1, zoom=faces.challenge(box, card))


def _facts(state: State, seat: int) -> str:
    return "\n".join(
        (
            tr_count("{n} fruit", "{n} fruit", state.fruit[seat]),
            tr_count("{n} shell", "{n} shells", state.shells[seat]),
            tr_count("{n} challenge in hand", "{n} challenges in hand", len(state.hands[seat])),
            tr_count("{n} stunt in hand", "{n} stunts in hand", len(state.stunts[seat])),
            tr_count("{n} hit on monsters", "{n} hits on monsters", state.hits[seat]),
            tr("Champion space {space}", space=state.champion[seat]),
            tr_count("{n} night in the lead", "{n} nights in the lead", state.laurels[seat]),
        )
    )
