"""Adding a person, or changing, merging or removing one."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QRectF, Signal
from PySide6.QtWidgets import QWidget

from festival_desktop.engine.language import tr
from festival_desktop.storage.party import LONGEST_NAME, TextSize, name_key
from festival_desktop.storage.people.person import AVATARS, Person
from festival_desktop.ui.looks.people import style_of
from festival_desktop.ui.looks.tokens import Avatar, SeatToken
from festival_desktop.ui.pages.settings import MAGNIFICATION
from festival_desktop.ui.pages.setup.party_editor import colour_names
from festival_desktop.ui.pages.widgets.boxes import Column, Row, gap, panel, sized
from festival_desktop.ui.pages.widgets.controls import (
    Choice,
    Dropdown,
    LookButton,
    PushButton,
    Switch,
    line_edit,
    radio_group,
)
from festival_desktop.ui.pages.widgets.labels import Drawing, Text, heading
from festival_desktop.ui.pages.widgets.page import SidePage
from festival_desktop.ui.paint import shapes
from festival_desktop.ui.paint.avatars import draw_avatar
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.theme import GOLD, MUTED, seat_style


class PersonPage(SidePage):
    saved = Signal(object)
    removed = Signal()
    merged = Signal(object)
    """The person that this one turns out to be."""

    def __init__(self, person: Person, others: Sequence[Person], is_new: bool) -> None:
        super().__init__(tr("Add a person") if is_new else tr("Change {name}", name=person.name))
        self._person, self._others = person, others
        self.first_focus = self._name = line_edit(tr("Name"), tr("Name"), LONGEST_NAME)
        self._name.setText("" if is_new else person.name)
        self._name.returnPressed.connect(self._save)
        self._mistake, self._picture = Text("", 18, GOLD), Drawing(self._draw, 240, 240)
        colours = {
            colour: LookButton(SeatToken(34, 34, seat_style("", colour)), name, margin=8)
            for colour, name in colour_names().items()
        }
        avatars = {
            avatar: LookButton(
                Avatar(96, 96, replace(seat_style("", "iris", avatar), symbol="")),
                tr("Picture {number}", number=at),
                margin=8,
            )
            for at, avatar in enumerate(AVATARS, 1)
        }
        colour_row, avatar_row = Row(*colours.values(), space=0), Row(*avatars.values(), space=4)
        radio_group(colour_row, colours, person.colour, partial(self._set, "colour"))
        radio_group(avatar_row, avatars, person.avatar, partial(self._set, "avatar"))
        sizes: dict[TextSize | None, str] = {None: tr("As in Settings")}
        sizes |= {size: tr("{n}%", n=round(100 * power)) for size, power in MAGNIFICATION.items()}
        aids = Row(
            sized(
                Column(
                    heading(tr("Text size")),
                    Choice(tr("Text size"), sizes, person.text_size, partial(self._set, "text_size")),
                ),
                620,
                grow=1,
            ),
            sized(
                Switch(
                    tr("Read aloud"),
                    tr("Lessons, tips, prompts and what they point at."),
                    person.read_aloud,
                    partial(self._set, "read_aloud"),
                ),
                400,
                grow=1,
            ),
            space=24,
            pad=16,
            draw=panel,
        )
        left = Column(self._picture, sized(self._name, height=56), self._mistake, colour_row, pad=16, draw=panel)
        save = PushButton(tr("Save"), "check-bold", self._save, "main", (260, 64))
        self.lay_out(
            Row(
                sized(left, 400, grow=0.01),
                sized(Column(heading(tr("Picture")), avatar_row, pad=16, draw=panel), 700, grow=1),
                space=16,
            ),
            aids,
            Row(*([] if is_new else self._ways_out()), gap(), save, space=12),
        )

    def _ways_out(self) -> list[QWidget]:
        parts: list[QWidget] = [PushButton(tr("Remove…"), "account-remove", self.removed.emit, size=(44, 56))]
        if self._others:
            whom = Dropdown(tr("The same person as"), [each.name for each in self._others])
            merge = PushButton(
                tr("Merge…"), "call-merge", lambda: self.merged.emit(self._others[whom.currentIndex()]), size=(44, 56)
            )
            parts += [gap(30), Text(tr("The same person as"), 18, MUTED), whom, merge]
        return parts

    def _draw(self, canvas: Canvas, rect: QRectF) -> None:
        draw_avatar(canvas, style_of(self._person), shapes.middle(rect), 112)

    def _set(self, name: str, value: object) -> None:
        self._person = self._person.but(**{name: value})
        self._picture.update()

    def _save(self) -> None:
        name = " ".join(self._name.text().split())
        if not name_key(name):
            self._mistake.tell(tr("Type a name first."))
        elif namesake := next((each for each in self._others if name_key(each.name) == name_key(name)), None):
            self._mistake.tell(tr("There is already someone called {name}.", name=namesake.name))
        else:
            self.saved.emit(self._person.but(name=name))
