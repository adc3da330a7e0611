"""The page for joining: the code to scan, and where each seat plays."""

from dataclasses import replace
from functools import partial
from typing import Literal, TypeAlias

from PySide6.QtCore import QRectF, Signal
from PySide6.QtWidgets import QWidget

from festival_desktop.engine.game import Level
from festival_desktop.engine.language import tr, tr_count
from festival_desktop.phones.addresses import home_addresses
from festival_desktop.storage.party import Party
from festival_desktop.ui.pages.setup.party_editor import occupants
from festival_desktop.ui.pages.widgets.boxes import Column, Row, framed, panel, paper, sized
from festival_desktop.ui.pages.widgets.controls import Choice, Dropdown, PushButton
from festival_desktop.ui.pages.widgets.labels import Drawing, Points, Text, heading
from festival_desktop.ui.pages.widgets.page import SidePage
from festival_desktop.ui.paint.avatars import draw_avatar
from festival_desktop.ui.paint.canvas import Canvas, blend
from festival_desktop.ui.paint.covers import draw_cover
from festival_desktop.ui.paint.dusk import draw_dusk
from festival_desktop.ui.paint.lettering import BOLD, HEADING
from festival_desktop.ui.paint.qr import draw_code
from festival_desktop.ui.paint.shapes import grown, middle
from festival_desktop.ui.paint.theme import (
    CREAM,
    GOLD,
    HAIRLINE,
    INK,
    MUTED,
    NIGHT,
    RAISED,
    SOFT_INK,
    faded,
    seat_styles,
)
from festival_desktop.ui.phones.hub import Hub
from festival_desktop.ui.runtime.timers import timer

Place: TypeAlias = Literal["phone", "laptop", "bot"]
_JOINED = "#7fe0b0"
_PATIENCE_MS = 45_000
"""If no phone has come by then, the page says what to check."""


class PhonesPage(SidePage):
    started = Signal(object)
    """The party, with any seats that have been given to bots or taken from them."""
    moved = Signal(str)
    """Another address to listen on."""

    def __init__(self, hub: Hub) -> None:
        super().__init__(tr("Take your hand on your phone"))
        self.party: Party = hub.room.venue.party
        self._levels: list[Level] = [player.bot or "casual" for player in self.party.players]
        self._link = ""
        self._picture = Drawing(
            lambda canvas, rect: draw_code(self._link, canvas, rect), 400, 230, tr("The picture to scan")
        )
        self._typed = Text("", 19, INK, BOLD, "centre")
        self._count, self._note = Text("", 19, CREAM, BOLD, "right"), Text("", 18, MUTED)
        self._statuses = [Text("", 18, MUTED) for _ in self.party.players]
        self._choices: list[Choice[Place]] = []
        self._names = [heading("", 25 if len(self.party.players) <= 5 else 22, CREAM) for _ in self.party.players]
        self._hub = hub
        self._help = self._troubleshooting()
        self._help.hide()
        self.first_focus = start = PushButton(
            tr("Play on") if hub.room.laptop else tr("Start"),
            "play",
            lambda: self.started.emit(self.party),
            "main",
            (300, 68),
        )
        seats = Column(
            self._game(),
            *map(self._seat, range(len(self.party.players))),
            sized(QWidget(), tall=True),
            Row(sized(self._note, 300, grow=1), start, space=20),
            pad=20,
            draw=panel,
        )
        motto = Text(tr("The laptop is the table. Only you see your cards."), 22, CREAM, BOLD)
        self.lay_out(
            motto, sized(Row(sized(self._card(), 590, grow=0.01), sized(seats, 760, grow=1), space=22), tall=True)
        )
        timer(self, self._offer_help, _PATIENCE_MS, once=True).start()
        self.follow(hub)

    def follow(self, hub: Hub) -> None:
        self._hub = hub
        hub.changed.connect(self._show_seats)
        self._show_seats()

    def draw_backdrop(self, canvas: Canvas, visible: QRectF) -> None:
        with canvas.at((460, -110)):
            draw_dusk(canvas, visible.translated(-460, 110))
        canvas.box(visible, blend((640, 0), (1150, 0), {0: faded(NIGHT, 0.6), 1: faded(NIGHT, 0)}))

    def _card(self) -> QWidget:
        steps = (
            ("numeric-1-circle", tr("Use the same Wi-Fi as this laptop.")),
            ("numeric-2-circle", tr("Scan with your camera, then pick your seat.")),
        )
        self._steps = Points(steps, 20, INK)
        ask = PushButton(tr("Can’t connect?"), "help-circle-outline", self._switch_help, "outline", (44, 44))
        title = Text(tr("Scan to join"), 30, INK, HEADING, "centre")
        picture = sized(self._picture, height=230, tall=True)
        return Column(title, picture, self._steps, self._typed, self._help, ask, pad=20, draw=paper)

    def _troubleshooting(self) -> QWidget:
        checks = (
            ("wifi", tr("A guest network or mobile data keeps phones from the laptop.")),
            ("shield-check", tr("If a firewall asks, allow Festival Desktop on private networks.")),
            ("lan", tr("Turn off any VPN, or try another of this laptop’s addresses.")),
        )
        known = {self._hub.server.address: ""} | home_addresses()
        choice = Dropdown(tr("Address"), [f"{address} {name}".strip() for address, name in known.items()])
        choice.activated.connect(lambda row: self.moved.emit(list(known)[row]))
        return Column(Points(checks, 18, SOFT_INK), choice, space=0)

    def _game(self) -> QWidget:
        game, seats = self._hub.room.venue.setup.game, len(self.party.players)
        words = Column(heading(game.title, 30), Text(tr_count("{n} seat", "{n} seats", seats), 18, MUTED), space=0)
        cover = Drawing(framed(partial(draw_cover, game.id), 10), 72, 62)
        return Row(cover, sized(words, 280, grow=1), self._count, space=14)

    def _seat(self, seat: int) -> QWidget:
        style, is_roomy = seat_styles(self.party)[seat], len(self.party.players) <= 5
        labels: dict[Place, str] = {"phone": tr("Phone"), "laptop": tr("Laptop"), "bot": tr("Bot")}
        self._choices.append(Choice(style.name, labels, self._place_of(seat), partial(self._place, seat), 46))
        words = Column(self._names[seat], self._statuses[seat], space=0)
        token, choice = Drawing(partial(self._draw_avatar, seat), 52, 52), sized(self._choices[seat], 320)
        return Row(token, sized(words, 260, grow=1), choice, space=14, pad=14 if is_roomy else 4, draw=_draw_row)

    def _draw_avatar(self, seat: int, canvas: Canvas, rect: QRectF) -> None:
        draw_avatar(canvas, seat_styles(self.party)[seat], middle(rect), 24)

    def _place_of(self, seat: int) -> Place:
        return "bot" if self.party.players[seat].bot else "phone" if seat in self._hub.room.wanted else "laptop"

    def _place(self, seat: int, place: Place) -> None:
        """In a game under way, a bot comes or goes only with Play on."""
        if place != self._place_of(seat):
            players, room = list(self.party.players), self._hub.room
            players[seat] = replace(players[seat], bot=self._levels[seat] if place == "bot" else None)
            self.party = replace(self.party, players=tuple(players))
            if room.laptop is None:
                room.reseat(self.party)
            room.place(seat, place == "phone")

    def _show_seats(self) -> None:
        hub, room = self._hub, self._hub.room
        if hub.link != self._link:
            self._link = hub.link
            self._picture.update()
        code = f"{room.door.code[:3]} {room.door.code[3:]}"
        self._typed.setText(tr("No camera? Open {address} and type {code}.", address=hub.server.host, code=code))
        if room.laptop is None:  # Someone may have said on a phone who they are.
            self.party = room.venue.party
            self.update()
        for seat, status in enumerate(self._statuses):
            self._names[seat].setText(seat_styles(self.party)[seat].name)
            self._choices[seat].buttons[self._place_of(seat)].setChecked(True)
            status.tell(*self._status(seat))
        wanted, joined = room.wanted.intersection(self.party.people), sum(room.phones.values())
        self._count.tell(tr("Phones: {joined} of {wanted}", joined=joined, wanted=len(wanted)))
        waits = tr("No need to wait: a seat with no phone starts on the laptop, and can move to one at any time.")
        moves = tr("To move a seat to a phone, scan the picture and pick it there. The laptop then asks.")
        self._note.setText(moves if room.laptop else waits)

    def _status(self, seat: int) -> tuple[str, str]:
        place, in_reach = self._place_of(seat), self._hub.room.phones.get(seat)
        if place == "bot":
            return occupants()[self._levels[seat]][1], MUTED
        if place == "laptop":
            return tr("Stays on the laptop, behind the curtain"), MUTED
        if in_reach is None:
            return tr("Waiting for a phone…"), GOLD
        return (tr("Joined"), _JOINED) if in_reach else (tr("Out of reach"), GOLD)

    def _offer_help(self) -> None:
        if not self._hub.room.phones and self._help.isHidden():
            self._switch_help()

    def _switch_help(self) -> None:
        self._help.setVisible(self._help.isHidden())
        self._steps.setVisible(self._help.isHidden())


def _draw_row(canvas: Canvas, rect: QRectF) -> None:
    canvas.box(grown(rect, -1), RAISED, 16, HAIRLINE)
