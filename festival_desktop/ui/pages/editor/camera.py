"""The page that waits for a photo from a phone."""

from functools import partial

from PySide6.QtCore import Signal

from festival_desktop.engine.language import tr
from festival_desktop.phones.addresses import home_addresses
from festival_desktop.ui.pages.widgets.boxes import Column, Row, paper, sized
from festival_desktop.ui.pages.widgets.controls import Dropdown
from festival_desktop.ui.pages.widgets.labels import Drawing, Points, Text
from festival_desktop.ui.pages.widgets.page import SidePage
from festival_desktop.ui.paint.qr import draw_code
from festival_desktop.ui.paint.theme import INK, SOFT_INK


class CameraPage(SidePage):
    moved = Signal(str)
    """Another address to listen on."""

    def __init__(self, link: str, address: str, card: str) -> None:
        super().__init__(tr("Photo of {card}", card=card))
        steps = (
            ("numeric-1-circle", tr("Use the same Wi-Fi as this laptop.")),
            ("numeric-2-circle", tr("Scan this with your camera, and take the photo on the page that opens.")),
            ("numeric-3-circle", tr("Keep that page open. It follows whichever card is in the editor.")),
            ("shield-check", tr("If a firewall asks, allow Festival Desktop on private networks.")),
        )
        known = {address: ""} | home_addresses()
        choice = Dropdown(tr("Address"), [f"{each} {name}".strip() for each, name in known.items()])
        choice.activated.connect(lambda row: self.moved.emit(list(known)[row]))
        words = Column(Points(steps, 22, INK), Text(link, 17, SOFT_INK), Row(choice), space=14)
        picture = Drawing(partial(draw_code, link), 480, 480, tr("The picture to scan"))
        self.lay_out(Row(picture, sized(words, 500, grow=1), space=30, pad=30, draw=paper))
