"""What the card or gate space under a person's eye would do, worked out by the rules on their own view."""

from collections import Counter
from collections.abc import Iterator
from math import copysign

from festival_desktop.engine.language import capital
from festival_desktop.games.banner_festival.pack import TRACK
from festival_desktop.games.banner_festival.presenter import previews
from festival_desktop.games.banner_festival.rules.actions import Rank
from festival_desktop.games.banner_festival.rules.box import PLACES, TOWERS, MoveGate, PlayCard, suit_of
from festival_desktop.games.banner_festival.rules.state import State
from festival_desktop.ui.games.banner_festival import layout, looks
from festival_desktop.ui.looks.piece import Layer, Piece
from festival_desktop.ui.looks.preview import DashedArc, DashedFrame, Outcomes, Row, spread_out
from festival_desktop.ui.paint.lettering import BODY, fit
from festival_desktop.ui.paint.shapes import Point, grown, middle
from festival_desktop.ui.paint.theme import SeatStyle

_ROW = layout.SIDE_PANEL.width() - 146, (layout.SIDE_PANEL.height() - 42) / len(Rank)
"""The room for one rank's words."""


class CardPreview:
    """The three ways in which a card could turn out. A rank that the known cards rule out gets no ghost."""

    def __init__(self, state: State, seat: int, style: SeatStyle, card: int) -> None:
        self._state, self._seat, self._style = state, seat, style
        self._outcomes = previews.possible_outcomes(state, seat, card)
        ends = (result.after.boats[seat] for result in self._outcomes.values())
        self.ghost_boats = Counter(end % TRACK for end in ends if end != state.boats[seat])

    def pieces(self) -> Iterator[Piece]:
        labels = []
        berths = Counter(boat % TRACK for boat in self._state.boats)
        sharing = berths + self.ghost_boats
        for rank in self._outcomes:
            ghosts, label_at = self._ghosts(rank, berths, sharing)
            yield from ghosts
            labels.append(Piece(("if", rank), looks.rank_chip(rank), label_at, Layer.PREVIEW + 2, solid=False))
        yield from spread_out(labels, layout.CENTRE[1])

    def _ghosts(self, rank: Rank, berths: Counter[int], sharing: Counter[int]) -> tuple[list[Piece], Point]:
        """The marks on the board for one rank, and where its label goes."""
        state, seat, after = self._state, self._seat, self._outcomes[rank].after
        key, start, end = ("ghost", rank), state.boats[seat], after.boats[seat]
        if end != start:
            space = end % TRACK
            at, scale = layout.berth(state.box, space, berths[space], sharing[space])
            berths[space] += 1
            reach = 161 if rank is Rank.HIGHEST else 86
            arc = DashedArc(
                reach, (layout.angle_of(state.box, start) + 8) % 360, (end - start) * layout.SPACE_ANGLE - 16
            )
            ghosts = [
                Piece(key, looks.Boat(self._style, ghost=True), at, Layer.PREVIEW + 1, scale=scale, solid=False),
                Piece(("wake", rank), arc, layout.CENTRE, Layer.TOKENS, solid=False),
            ]
            return ghosts, _beside_boat(at, scale)
        hung = [place for place in range(PLACES) if after.banners_on(seat, place) != state.banners_on(seat, place)]
        if hung:
            rect = grown(layout.place_rect(hung[0]), 6)
            frame = DashedFrame(rect.width(), rect.height())
            below = rect.center().y() < layout.CENTRE[1] if hung[0] < TOWERS else self._state.quadrant in (0, 3)
            label_y = rect.bottom() + 17 if below else rect.top() - 17
            return [Piece(key, frame, middle(rect), Layer.PREVIEW, solid=False)], (
                min(max(rect.center().x(), 324), 1284),
                label_y,
            )
        if after.fruit[seat] != state.fruit[seat]:
            size = 2 * layout.POOL_RADIUS + 14
            frame = DashedFrame(size, size, size / 2)
            return [Piece(key, frame, layout.CENTRE, Layer.PREVIEW, solid=False)], (
                layout.CENTRE[0],
                layout.CENTRE[1] + size / 2,
            )
        x, y = layout.stall(seat)
        return [Piece(key, DashedFrame(84, 84), (x, y), Layer.PREVIEW, solid=False)], (max(x, 324), y + 50)


def gate_ghost(state: State, space: int) -> Piece:
    return Piece("ghost-gate", looks.Gate(ghost=True), layout.gate_at(state.box, space), Layer.PREVIEW, solid=False)


def panel(state: State, seat: int, move: PlayCard | MoveGate) -> Piece:
    (title, texts), rect = previews.by_rank(state, seat, move), layout.SIDE_PANEL
    suit = suit_of(move.card) if isinstance(move, PlayCard) else state.box.quadrants[move.space]
    for rank in Rank if isinstance(move, PlayCard) else (Rank.HIGHEST,):
        if fit(capital(str(texts[rank])), 17, BODY, *_ROW).clipped and texts[rank] is not previews.IMPOSSIBLE:
            texts[rank] = previews.in_all(state, seat, move, rank)
    rows = tuple(
        Row(chip.text, chip.icon, capital(str(text)), text is not previews.IMPOSSIBLE)
        for chip, text in zip(map(looks.rank_chip, Rank), texts, strict=True)
    )
    look = Outcomes(rect.width(), rect.height(), str(title), rows, looks.suit_badge(suit))
    return Piece("side", look, middle(rect), Layer.FRAME)


def _beside_boat(at: Point, scale: float) -> Point:
    """A place for a label that covers neither the boat nor its space's number."""
    across, down = at[0] - layout.CENTRE[0], at[1] - layout.CENTRE[1]
    if abs(down) > abs(across):
        return at[0] + copysign(29 * scale + 60, across), at[1]
    return at[0] + copysign(14, across), at[1] - copysign(29 * scale + 16, down)
