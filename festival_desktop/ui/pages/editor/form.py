"""The form for one entry, made from its schema. Each mistake is shown at its field."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QRectF, Signal
from PySide6.QtWidgets import QApplication, QWidget

from festival_desktop.engine.language import capital, joined, tr
from festival_desktop.storage.packs.blanks import FEW_WORDS, NAMES, blank, bounds, choices, is_picked
from festival_desktop.storage.packs.draft import ASIDES, Draft
from festival_desktop.storage.packs.schema import Node, Route, form_for, forms, inside, keys, words
from festival_desktop.ui.pages.editor.controls import Check, Number, Offer, Option, Picker, option_kind, stepper
from festival_desktop.ui.pages.editor.glossary import Glossary
from festival_desktop.ui.pages.widgets.boxes import Column, Row, sized
from festival_desktop.ui.pages.widgets.controls import PushButton, line_edit, radio_group
from festival_desktop.ui.pages.widgets.labels import Text
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.lettering import BLACK, BOLD
from festival_desktop.ui.paint.theme import ACCENT, CREAM, INK, SAND, SOFT_INK, faded

_HALF, _WHOLE = 200, 2000
"""The widths that a field asks for: half a line, or a line of its own."""


class Mistake(Column):
    def __init__(self) -> None:
        self.words = Text("", 17, CREAM, BOLD)
        super().__init__(self.words, pad=8, draw=lambda canvas, rect: canvas.box(rect, ACCENT, 10))
        self.hide()

    def tell(self, mistakes: Sequence[str]) -> None:
        self.words.tell("\n".join(map(capital, mistakes)))
        self.setHidden(not mistakes)


def _group(canvas: Canvas, rect: QRectF) -> None:
    canvas.box(rect.adjusted(1, 1, -1, -1), faded(SAND, 0.6), 12, faded(SOFT_INK, 0.4))


class Form(Column):
    edited = Signal()
    photo_asked = Signal(str, object)
    """file, phone or crop, and the route of the photo's field."""

    def __init__(self, draft: Draft, glossary: Glossary) -> None:
        super().__init__(space=8)
        self._draft, self._glossary = draft, glossary
        self.route: Route = ()
        self._mistakes: dict[Route, Mistake] = {}

    def show_entry(self, route: Route) -> None:
        """The keyboard stays on the control of the same name, if there still is one."""
        focused = QApplication.focusWidget()
        name = focused.accessibleName() if focused and self.isAncestorOf(focused) else ""
        self.route, self._mistakes = route, {}
        self.fill([self._mistake(route), self._table(route, self._draft.node_at(route))] if route else [])
        self.show_mistakes()
        if name:
            self.focus_on(name)

    def focus_on(self, name: str = "") -> None:
        controls = (
            [each for each in self.parts[-1].findChildren(QWidget) if each.accessibleName()] if self.parts else []
        )
        for control in [each for each in controls if each.accessibleName() == name] or controls[:1]:
            control.setFocus()

    def focus_on_photo(self, route: Route) -> None:
        self.focus_on(f"{self._name(route)}: {tr('Crop')}")

    def show_mistakes(self) -> None:
        """One whose own field is not in the form is shown at the nearest that is."""
        found: dict[Route, list[str]] = {route: [] for route in self._mistakes}
        for fault in self._draft.now.faults:
            places = (fault.path[:end] for end in range(len(fault.path), 0, -1))
            if place := next((each for each in places if each in found), None):
                is_empty = self._draft.get(place) in ("", [])
                found[place].append(tr("This cannot be left empty.") if is_empty else fault.what)
        for route, mistakes in found.items():
            self._mistakes[route].tell(mistakes)

    def _set(self, route: Route, node: Node, value: Any, is_typed: bool = False) -> None:
        """A value that is its field's default is left out of the file."""
        self._draft.put(route, None if value == node.get("default") else value, is_typed)
        self.edited.emit()

    def _reshape(self, route: Route, node: Node, value: Any) -> None:
        self._set(route, node, value)
        self.show_entry(self.route)

    def _name(self, route: Route) -> str:
        """For screen readers, such as "Reward 2: Amount"."""
        steps = enumerate(route[len(self.route) :], len(self.route) + 1)
        return "".join(
            f" {step + 1}" if isinstance(step, int) else f": {self._glossary.field(route[:end])}" for end, step in steps
        )[2:]

    def _mistake(self, route: Route) -> Mistake:
        return self._mistakes.setdefault(route, Mistake())

    def _table(self, route: Route, node: Node) -> QWidget:
        given = self._draft.get(route)
        values = given if isinstance(given, dict) else {}
        form, tag = form_for(node, values), node.get("discriminator", {}).get("propertyName")
        fields = [self._kind(route, node, tag)] if tag else []
        known = sorted(keys(form), key=lambda key: ASIDES.index(key) if key in ASIDES else -1 - (key in NAMES))
        fields += [self._field((*route, key), inside(form, key)) for key in known if key not in (tag, "source")]
        fields += [self._stray((*route, key)) for key in values if key not in known]
        return Row(*fields, space=8)

    def _labelled(self, route: Route, control: QWidget, width: float, label: str | None = None) -> QWidget:
        caption = [] if label == "" else [Text(label or self._glossary.field(route), 17, INK, BLACK)]
        return sized(Column(*caption, control, self._mistake(route), space=2), width, grow=1)

    def _stray(self, route: Route) -> QWidget:
        name = tr("{field}: remove", field=self._name(route))
        button = PushButton(tr("Remove"), "close", partial(self._reshape, route, {}, None), "outline", name=name)
        return self._labelled(route, button, _WHOLE)

    def _kind(self, route: Route, node: Node, tag: str) -> QWidget:
        """A table that has several forms keeps whatever the new one has too."""

        def become(word: str) -> None:
            form, old = form_for(node, {tag: word}), self._draft.get(route) or {}
            kept = {
                key: old[key]
                for key in keys(form)
                if key in old and (not words(inside(form, key)) or old[key] in words(inside(form, key)))
            }
            self._reshape(route, {}, blank(form) | kept | {tag: word})

        kinds, place = [word for form in forms(node) for word in words(inside(form, tag))], (*route, tag)
        return self._labelled(
            place, Picker(self._name(place), self._offers(place, kinds), self._draft.get(place), become), _HALF
        )

    def _field(self, route: Route, node: Node) -> QWidget:
        value, kinds = self._value(route, node), {form.get("type") for form in forms(node)}
        if node.get("format") == "photo":
            return self._labelled(route, self._photo(route, node), _WHOLE)
        if kinds == {"boolean"}:
            check = Check(
                self._glossary.field(route),
                self._name(route),
                str(value).lower() in ("true", "yes", "1"),
                partial(self._set, route, node),
            )
            return self._labelled(route, check, _WHOLE, "")
        if kinds & {"array", "object"}:
            return self._compound(route, node)
        if route[:-1] == self.route and 0 < len(choices(node)) <= FEW_WORDS:
            return self._labelled(route, self._buttons(route, node), _WHOLE)
        control = self._plain(route, node)
        is_text = kinds == {"string"} and not words(node)
        return self._labelled(
            route, stepper(control) if isinstance(control, Number) else control, _WHOLE if is_text else _HALF
        )

    def _value(self, route: Route, node: Node) -> Any:
        return node.get("default") if (value := self._draft.get(route)) is None else value

    def _offers(self, route: Route, values: Sequence[Any]) -> list[Offer]:
        glossary = self._glossary
        return [
            Offer(each, tr("None") if each is None else glossary.word(route, each), glossary.picture(each))
            for each in values
        ]

    def _buttons(self, route: Route, node: Node) -> QWidget:
        """For one of the entry's own fields that has few words. Deeper ones get a list, which takes less room."""
        offers = self._offers(route, [None] * (node.get("default", "") is None) + choices(node))
        buttons = {each.value: option_kind(offers)(each, f"{self._name(route)}: {each.label}") for each in offers}
        radio_group(
            row := Row(*buttons.values(), space=4), buttons, self._value(route, node), partial(self._set, route, node)
        )
        return row

    def _plain(self, route: Route, node: Node) -> QWidget:
        """A word, a number or a text."""
        name, value, form = self._name(route), self._value(route, node), forms(node)[0]
        change, is_optional = partial(self._set, route, node), node.get("default", "") is None
        if offered := choices(node):
            offers = self._offers(route, [None] * is_optional + offered)
            if "maxLength" not in form:
                return Picker(
                    name, offers + self._offers(route, [value] * (value not in (None, *offered))), value, change
                )
            picker = Picker(name, offers, value, partial(self._reshape, route, node))
            return Row(
                sized(picker, 190, grow=1), sized(self._text(route, node, tr("{field}, typed", field=name)), 170, 44, 1)
            )
        if form.get("type") == "integer":
            return Number(name, bounds(form), is_optional, value, partial(self._set, route, node, is_typed=True))
        return sized(self._text(route, node, name), height=44)

    def _text(self, route: Route, node: Node, name: str) -> QWidget:
        def type_in(text: str) -> None:
            self._set(route, node, " ".join(text.replace("\x7f", "").split()), is_typed=True)

        field = line_edit(name, "", forms(node)[0].get("maxLength", 200))
        field.setProperty("paper", True)
        field.setText(str(self._draft.get(route) or ""))
        field.textEdited.connect(type_in)
        return field

    def _photo(self, route: Route, node: Node) -> QWidget:
        def button(label: str, icon: str, act: Callable[[], object]) -> PushButton:
            return PushButton(label, icon, act, "outline", (44, 44), f"{self._name(route)}: {label}")

        ask = partial(partial, self.photo_asked.emit)
        buttons = [
            button(tr("Choose a file"), "image-plus", ask("file", route)),
            button(tr("Use a phone"), "cellphone", ask("phone", route)),
        ]
        if self._draft.get(route):
            buttons += [
                button(tr("Crop"), "crop", ask("crop", route)),
                button(tr("Remove"), "close", partial(self._reshape, route, node, "")),
            ]
        hint = [Text(tr("Or drop a picture of the card on this window."), 17, SOFT_INK)] * (route[:-1] == self.route)
        return Column(Row(*buttons, space=4), *hint, space=2)

    def _compound(self, route: Route, node: Node) -> QWidget:
        """A list or a table, which may be optional, or have words as its other forms."""
        value, name = self._draft.get(route), self._name(route)
        form = next(form for form in forms(node) if form.get("type") in ("array", "object"))
        inner, label, parts = form if len(forms(node)) < 2 or words(node) else node, None, list[QWidget]()
        if words(node):
            offers = [*self._offers(route, words(node)), Offer("", tr("A list…"))]
            parts.append(
                Picker(
                    name,
                    offers,
                    value if isinstance(value, str) else "",
                    lambda word: self._reshape(route, node, word or blank(form)),
                )
            )
        elif node.get("default", "") is None:
            start, label = blank({**node, **form, "anyOf": None}, self._draft.get(route[:-1])), ""
            parts.append(
                Check(
                    self._glossary.field(route),
                    name,
                    value is not None,
                    lambda on: self._reshape(route, node, start if on else None),
                )
            )
        if form["type"] == "array" and (isinstance(value, list) or not parts):
            parts += self._list(route, node, form)
        elif form["type"] == "object" and (value is not None or not parts):
            parts.append(Column(self._table(route, inner), pad=8, draw=_group))
        return self._labelled(route, Column(*parts, space=4), _WHOLE, label)

    def _list(self, route: Route, node: Node, form: Node) -> Iterator[QWidget]:
        items = given if isinstance(given := self._value(route, node), list) else []
        name, can_add = self._name(route), len(items) < form.get("maxItems", 99)
        can_remove = is_picked(form) or len(items) > form.get("minItems", 0)

        def add(value: Any) -> None:
            self._reshape(route, node, [*items_now(), value])

        def items_now() -> list[Any]:
            return now if isinstance(now := self._value(route, node), list) else []

        def remove(at: int) -> None:
            self._reshape(route, node, items_now()[:at] + items_now()[at + 1 :])

        def remover(at: int) -> list[QWidget]:
            label = tr("{field}: remove", field=self._name((*route, at)))
            return [PushButton("", "close", partial(remove, at), "outline", (42, 44), label)] if can_remove else []

        item = inside(form, 0)
        if is_picked(form):
            chosen = enumerate(self._offers(route, items))
            yield Row(
                *(
                    Option(
                        offer,
                        tr("{field}: remove", field=joined((self._name((*route, at)), offer.label), ",")),
                        partial(remove, at),
                        "close",
                    )
                    for at, offer in chosen
                ),
                space=4,
            )
            offers = self._offers(route, choices(item)) if can_add else []
            yield Row(
                *(
                    option_kind(offers)(
                        offer,
                        tr("{field}: add {word}", field=name, word=offer.label),
                        partial(add, offer.value),
                        "plus",
                    )
                    for offer in offers
                ),
                space=4,
            )
            return
        fresh = partial(add, blank(inside(form, len(items)) or item))
        more: list[QWidget] = (
            [PushButton(tr("Add"), "plus", fresh, "outline", (44, 44), tr("{field}: add", field=name))]
            if can_add
            else []
        )
        if any(each.get("type") == "object" for each in forms(item)):
            for at in range(len(items)):
                table = Column(
                    self._table((*route, at), inside(form, at) or item), self._mistake((*route, at)), space=2
                )
                yield Row(
                    sized(table, 200, grow=1),
                    *(sized(Column(each), 42) for each in remover(at)),
                    space=4,
                    pad=6,
                    draw=_group,
                )
            yield Row(*more)
        else:
            cells = (
                sized(self._plain((*route, at), inside(form, at) or item), 200 if choices(item) else 62, 44)
                for at in range(len(items))
            )
            yield Row(*cells, *(remover(len(items) - 1) if items else []), *more, space=4)
