"""What takes the hand's place on the shelf for a choice made in the open: Finale cards, and cards to steal."""

from collections.abc import Iterator
from itertools import groupby

from festival_desktop.engine.language import tr
from festival_desktop.engine.steps import NOBODY
from festival_desktop.games.festival.cards import MEMBERS, MINSTREL
from festival_desktop.games.festival.rules import wording
from festival_desktop.games.festival.rules.finale import finale_move, worth
from festival_desktop.games.festival.rules.state import State
from festival_desktop.games.festival.rules.stealing import loot
from festival_desktop.ui.games.festival import layout, looks
from festival_desktop.ui.looks.cards import Fan
from festival_desktop.ui.looks.controls import Chip
from festival_desktop.ui.looks.panels import Tray
from festival_desktop.ui.looks.piece import Layer, Piece
from festival_desktop.ui.looks.preview import DashedFrame
from festival_desktop.ui.paint.shapes import middle
from festival_desktop.ui.paint.theme import GOLD, INK


def finale_offer(state: State, picker: int | None) -> Iterator[Piece]:
    """Each card shows what it is worth to the seat that picks next."""
    fan = Fan(layout.HAND, len(state.offer), 160)
    for position, index in enumerate(state.offer):
        card, (at, _) = state.box.finale[index], fan.place(position)
        key = "finale", index, state.offer[:position].count(index)
        look = looks.finale_card(card, fan.card_width)
        yield Piece(
            key,
            look,
            at,
            Layer.HAND + position,
            move=finale_move(state, index).notation,
            lifts=True,
            enter=layout.DECK,
            public=True,
        )
        if picker is not None:
            chip = Chip(tr("Now +{points}", points=worth(state, picker, card)), "", GOLD, INK, "")
            yield Piece(("worth", *key), chip, (at[0], layout.HAND.bottom() + 21), Layer.LIFTED + 5, solid=False)


def plunder(state: State, principal: int, name: str) -> Iterator[Piece]:
    """The cards of the troupe that is being robbed: the loose ones, and each different set in a frame."""
    area = layout.HAND.adjusted(0, 2, 0, 28)
    yield Piece(
        "plunder",
        Tray(area.width(), area.height(), tr("{name}’s cards: a frame is a whole set", name=name)),
        middle(area),
        Layer.FRAME,
    )
    x, y = area.left() + 22, area.top() + 76
    for group, grouped in groupby(loot(state, state.robbing, principal), key=lambda take: take.group):
        takes = {take.kind: take for take in grouped}
        kinds = list(takes) if group == NOBODY else list(MEMBERS[state.groups[group].category])
        width = 56 * len(kinds)
        if x + width > area.right() - 10:
            x, y = area.left() + 22, y + 64
        if group != NOBODY:
            yield Piece(
                ("set", group), DashedFrame(width + 8, 60, 12), (x + width / 2, y), Layer.FRAME + 1, solid=False
            )
        for at, kind in enumerate(kinds):
            take = takes.get(kind)
            about = str(wording.kind_name(state.box, kind)) if take else tr("A Minstrel cannot be stolen.")
            tile = looks.tile(state.box, kind if take else MINSTREL, 42)
            yield Piece(
                ("loot", group, kind),
                tile,
                (x + 28 + 56 * at, y),
                Layer.HAND,
                move=take.notation if take else "",
                about=about,
            )
        x += width + 26
