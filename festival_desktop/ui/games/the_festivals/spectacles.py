"""The big moments."""

from collections.abc import Sequence

from festival_desktop.engine.events import Entry
from festival_desktop.engine.language import tr, tr_count
from festival_desktop.engine.messages import spell
from festival_desktop.games.the_festivals.rules import wording
from festival_desktop.games.the_festivals.rules.box import Counts, counts_at
from festival_desktop.games.the_festivals.rules.state import State
from festival_desktop.ui.games.the_festivals import looks
from festival_desktop.ui.looks.piece import Sized
from festival_desktop.ui.looks.spectacle import Exhibit, Spectacle, honour
from festival_desktop.ui.looks.tokens import Picture
from festival_desktop.ui.paint import shapes
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.theme import CREAM, MUTED, SeatStyle, faded


class _Bid(Sized):
    """Its tickets, fanned out."""

    counts: Counts

    @property
    def spoken(self) -> str:
        return spell(wording.tickets(self.counts))

    def draw(self, canvas: Canvas) -> None:
        colours, (x, y) = (
            [colour for colour, count in enumerate(self.counts) for _ in range(count)],
            shapes.middle(self.rect),
        )
        canvas.box(self.rect, faded(CREAM, 0.12), 16)
        if not colours:
            canvas.icon("sleep", (x, y), 64, MUTED)
        for at, colour in enumerate(colours):
            offset = (at - (len(colours) - 1) / 2) / max(3, len(colours))
            ticket = Picture(96, 96, looks.TICKET_ART[colour])
            ticket.draw_at(canvas, (x + 150 * offset, y + 6 + 30 * offset**2), angle=90 + 36 * offset)


def _bids(_before: State, state: State, seats: Sequence[SeatStyle], _news: Entry) -> Spectacle:
    exhibits, most = [], max(state.shown)
    for seat in state.waiting:
        count, badge = state.shown[seat], None
        if count == most > 0:
            badge = honour(tr("Tied"), "airplane") if state.shown.count(most) > 1 else honour(tr("Moves first"))
        line = tr_count("{n} ticket", "{n} tickets", count) if count else tr("Resting")
        exhibits.append(Exhibit(_Bid(200, 140, counts_at(state.bids, seat)), badge, seats[seat], line))
    why = tr("The biggest bid moves first, and whoever holds the airplane breaks a tie.")
    return Spectacle(tr("Tickets out!"), tuple(exhibits), why)


SPECTACLES = {"bids": _bids}
