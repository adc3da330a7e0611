"""What a screen reader finds in place of a picture: an unseen label or button over each part of it.

They are ordinary widgets, so Qt owns every accessible object.
"""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLabel, QPushButton, QWidget

from festival_desktop.ui.paint.fit import Fit


@dataclass(frozen=True, slots=True)
class Part:
    key: Hashable
    rect: QRect
    name: str
    description: str = ""
    is_button: bool = False
    enabled: bool = True
    checked: bool = False


class _Button(QPushButton):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()

    def nextCheckState(self) -> None:
        """Only the picture decides what is ticked."""


class Mirror(QWidget):
    def __init__(self, parent: QWidget, pressed: Callable[[Hashable], None]) -> None:
        super().__init__(parent)
        self.widgets: dict[Hashable, QWidget] = {}
        self._parts: dict[Hashable, Part] = {}
        self._pressed = pressed
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setUpdatesEnabled(False)
        self.lower()
        self.show()

    def reflect(self, fit: Fit, parts: Sequence[Part], focus: Hashable, home: QWidget) -> None:
        """Show exactly these parts. If the keyboard is here or at `home`, it goes to `focus`, or else to `home`."""
        self.resize(fit.width, fit.height)
        before, self._parts = self._parts, {part.key: part for part in parts}
        holder = self.window().focusWidget()
        has_keys = holder is home or (holder is not None and holder.parentWidget() is self)
        gone = [
            self.widgets.pop(key)
            for key, old in before.items()
            if key not in self._parts or self._parts[key].is_button != old.is_button
        ]
        for part in self._parts.values():
            if part.key not in self.widgets or before[part.key] != part:
                if has_keys and not part.enabled and self.widgets.get(part.key) is holder:
                    home.setFocus()
                self._fill(self.widgets.get(part.key) or self._add(part), part)
        if has_keys:
            target = self.widgets.get(focus)
            (target if target and target.isEnabled() else home).setFocus()
        for widget in gone:
            widget.setAccessibleName("")  # It may have been the last viewer's secret, and deleting takes a moment.
            widget.setAccessibleDescription("")
            widget.hide()
            widget.deleteLater()
        if list(before) != list(self._parts):
            for key in self._parts:
                self.widgets[key].raise_()  # The stacking order is the reading order.

    def _add(self, part: Part) -> QWidget:
        widget = self.widgets[part.key] = _Button(self) if part.is_button else QLabel(self)
        widget.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        if isinstance(widget, _Button):
            widget.clicked.connect(partial(self._press, part.key))
            widget.toggled.connect(partial(self._press, part.key))
        widget.show()
        return widget

    def _press(self, key: Hashable, _checked: bool = False) -> None:
        if key in self._parts:
            self._pressed(key)

    def _fill(self, widget: QWidget, part: Part) -> None:
        widget.setGeometry(part.rect)
        widget.setAccessibleName(part.name)
        widget.setAccessibleDescription(part.description)
        widget.setEnabled(part.enabled)
        if isinstance(widget, _Button):
            widget.blockSignals(True)
            widget.setCheckable(widget.isCheckable() or part.checked)
            widget.setChecked(part.checked)
            widget.blockSignals(False)
