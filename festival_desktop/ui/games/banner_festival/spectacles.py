"""The big moments."""

from collections.abc import Sequence

from festival_desktop.engine.events import Entry
from festival_desktop.engine.language import capital, tr
from festival_desktop.games.banner_festival.presenter.billings import who_lapped
from festival_desktop.games.banner_festival.rules import wording
from festival_desktop.games.banner_festival.rules.actions import Rank
from festival_desktop.games.banner_festival.rules.feast import feast_profits
from festival_desktop.games.banner_festival.rules.state import State, ranking
from festival_desktop.ui.games.banner_festival import looks
from festival_desktop.ui.games.banner_festival.racers import CharacterCard
from festival_desktop.ui.looks.controls import Chip
from festival_desktop.ui.looks.piece import Sized
from festival_desktop.ui.looks.spectacle import Account, Exhibit, Figure, Ledger, Spectacle, honour
from festival_desktop.ui.looks.tokens import Picture
from festival_desktop.ui.paint import shapes
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.theme import SeatStyle


def _bout(_before: State, state: State, seats: Sequence[SeatStyle], _news: Entry) -> Spectacle:
    order, deeds = ranking(state.played, state.quadrant), (tr("Races"), tr("Hangs a banner"), tr("Uses its ability"))
    exhibits = []
    for at, position in enumerate(order):
        rank, seat = Rank.at(at, len(order)), seats[position] if position < state.players else None
        name, card = (
            (tr("Highest"), tr("Middle"), tr("Lowest"))[rank],
            looks.small_card(state.box, state.played[position], 116, 150),
        )
        badge = Chip(name, looks.RANK_ICONS[rank]) if rank == Rank.MIDDLE else honour(name, looks.RANK_ICONS[rank])
        exhibits.append(Exhibit(card, badge, seat, deeds[rank] if seat else tr("A dummy card.")))
    why = tr("With the gate in {suit}, that is the highest suit.", suit=wording.SUIT_NAMES[state.quadrant])
    return Spectacle(tr("Cards up!"), tuple(exhibits), why)


class _Racer(Sized):
    seat: SeatStyle

    def draw(self, canvas: Canvas) -> None:
        canvas.glow(shapes.middle(self.rect), self.width / 2, "#2fb5ae", 0.6)
        looks.Boat(self.seat).draw_at(canvas, shapes.middle(self.rect), self.width / 76, -6)


def _lap(before: State, state: State, seats: Sequence[SeatStyle], _news: Entry) -> Spectacle:
    seat = who_lapped(before, state)[0]
    profit, fruit = state.racer_profit(seat) - before.racer_profit(seat), state.fruit[seat] - before.fruit[seat]
    gain = Figure(150, 150, f"+{profit or fruit}", tr("profit") if profit else tr("fruit"))
    top, style = state.box.top_character(state.laps(seat)), seats[seat]
    racer = CharacterCard(style, top.profit, top.stunt, top.photo) if top and top.photo else _Racer(170, 150, style)
    return Spectacle(tr("A lap!"), (Exhibit(racer, seat=style), Exhibit(gain)))


def _feast(_before: State, state: State, seats: Sequence[SeatStyle], news: Entry) -> Spectacle:
    fruit, profits = state.fruit, feast_profits(state.fruit)
    rows = (
        Account(seats[seat], (fruit[seat],), f"+{profits[seat]}", fruit[seat] == max(fruit))
        for seat in sorted(range(state.players), key=lambda seat: -fruit[seat])
    )
    ledger = Ledger((capital(tr("fruit")), capital(tr("profit"))), tuple(rows))
    title = tr("A feast!") if news.kind == "feast-began" else tr("The closing feast")
    why = tr("The most fruit earns 1 profit each. Everyone else gets half, rounded up.")
    return Spectacle(title, (Exhibit(Picture(380, 380, "art/feast")), Exhibit(ledger)), why, "fruit-feasts")


SPECTACLES = {"bout": _bout, "lap": _lap, "feast": _feast}
