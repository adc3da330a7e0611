"""What takes the hand's place on the shelf for a choice made in the open: Finale cards, and cards to steal."""

from collections.abc import Iterator
from itertools import groupby

from festival_desktop.engine.language import tr
from festival_desktop.engine.steps import NOBODY
from festival_desktop.games.festival.rules import wording
from festival_desktop.games.festival.rules.finale import finale_move, worth
from festival_desktop.games.festival.rules.state import State
from festival_desktop.games.festival.rules.stealing import Take, loot
from festival_desktop.ui.games.festival import cards, layout, looks
from festival_desktop.ui.looks.cards import Fan
from festival_desktop.ui.looks.controls import Chip
from festival_desktop.ui.looks.panels import Tray
from festival_desktop.ui.looks.piece import Layer, Piece
from festival_desktop.ui.looks.preview import DashedFrame
from festival_desktop.ui.paint.shapes import middle
from festival_desktop.ui.paint.theme import GOLD, INK

_STEP, _ROW = 56, 64


def finale_offer(state: State, picker: int | None) -> Iterator[Piece]:
    """Each card shows what it is worth to the seat that picks next."""
    fan = Fan(layout.HAND, len(state.offer), 160)
    for position, index in enumerate(state.offer):
        card, (at, _) = state.box.finale[index], fan.place(position)
        key = "finale", index, state.offer[:position].count(index)
        look = cards.finale_card(card, fan.card_width)
        yield Piece(
            key,
            look,
            at,
            Layer.HAND + position,
            move=finale_move(state, index).notation,
            zoom=look.zoom(*cards.finale_words(card)),
            lifts=True,
            enter=layout.DECK,
            public=True,
        )
        if picker is not None:
            chip = Chip(tr("Now +{points}", points=worth(state, picker, card)), "", GOLD, INK, "")
            yield Piece(("worth", *key), chip, (at[0], layout.HAND.bottom() + 21), Layer.LIFTED + 5, solid=False)


def plunder(state: State, principal: int, name: str) -> Iterator[Piece]:
    """The cards of the troupe that is being robbed: the loose ones, and each different set in a frame.

    With more than two rows, the tray grows upward.
    """
    placed = list(_in_rows(state, loot(state, state.robbing, principal)))
    area = layout.HAND.adjusted(0, 2 - _ROW * max(0, max((row for *_, row in placed), default=0) - 1), 0, 28)
    yield Piece(
        "plunder",
        Tray(area.width(), area.height(), tr("{name}’s cards: a frame is a whole set", name=name)),
        middle(area),
        Layer.FRAME,
    )
    for group, takes, kinds, x, row in placed:
        width, y = _STEP * len(kinds), area.top() + 76 + _ROW * row
        if group != NOBODY:
            yield Piece(
                ("set", group), DashedFrame(width + 8, 60, 12), (x + width / 2, y), Layer.FRAME + 1, solid=False
            )
        for at, kind in enumerate(kinds):
            take = takes.get(kind)
            about = str(wording.kind_name(state.box, kind)) if take else tr("A Minstrel cannot be stolen.")
            tile = looks.tile(state.box, kind if take else state.box.kinds.minstrel, 42)
            yield Piece(
                ("loot", group, kind),
                tile,
                (x + _STEP * (at + 0.5), y),
                Layer.HAND,
                move=take.notation if take else "",
                about=about,
            )


def _in_rows(state: State, offered: list[Take]) -> Iterator[tuple[int, dict[int, Take], list[int], float, int]]:
    """Each group, with what can be taken from it, the kinds that it shows, its left edge and its row."""
    x, row = layout.HAND.left() + 22, 0
    for group, grouped in groupby(offered, key=lambda take: take.group):
        takes = {take.kind: take for take in grouped}
        kinds = list(takes if group == NOBODY else state.box.kinds.members[state.groups[group].category])
        if x + _STEP * len(kinds) > layout.HAND.right() - 10:
            x, row = layout.HAND.left() + 22, row + 1
        yield group, takes, kinds, x, row
        x += _STEP * len(kinds) + 26
