"""A layout that fills one line after another. Qt has an example of one, but no class."""

from collections.abc import Callable, Iterator
from typing import TypeAlias

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtWidgets import QLayout, QLayoutItem, QWidget

Line: TypeAlias = tuple[int, list[tuple[QLayoutItem, int]]]
"""Its height, and its items with their widths."""


class WrappingLayout(QLayout):
    """It reads the properties that `sized` sets."""

    def __init__(self, unit: Callable[[QWidget], float]) -> None:
        super().__init__()
        self._items: list[QLayoutItem] = []
        self._unit = unit
        self._known: dict[int, list[Line]] = {}
        """By the room that they had. Nested layouts ask for the same ones many times over."""

    def invalidate(self) -> None:
        self._known = {}
        super().invalidate()

    def addItem(self, item: QLayoutItem) -> None:
        self._items.append(item)

    def count(self) -> int:
        return len(self._items)

    def itemAt(self, index: int) -> QLayoutItem | None:
        return self._items[index] if index < len(self._items) else None

    def takeAt(self, index: int) -> QLayoutItem | None:  # type: ignore[override]
        self._known = {}
        return self._items.pop(index) if index < len(self._items) else None

    def expandingDirections(self) -> Qt.Orientation:
        return Qt.Orientation(0)

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        heights = [height for height, _ in self._lines(width - self._margins)]
        return sum(heights) + self.spacing() * max(0, len(heights) - 1) + self._margins

    def sizeHint(self) -> QSize:
        widths = [width + self.spacing() for _, width, _ in self._wishes()]
        return QSize(sum(widths) - self.spacing() + self._margins, 0)

    def minimumSize(self) -> QSize:
        return QSize(0, 0)

    def setGeometry(self, rect: QRect) -> None:
        super().setGeometry(rect)
        area = self.contentsRect()
        lines, y = self._lines(area.width()), area.top()
        spare = max(0, area.height() + self.spacing() - sum(height + self.spacing() for height, _ in lines))
        for height, line in lines:
            x, height = area.left(), height + spare // len(lines)
            for item, width in line:
                item.setGeometry(QRect(x, y, width, height))
                x += width + self.spacing()
            y += height + self.spacing()

    @property
    def _margins(self) -> int:
        return 2 * self.contentsMargins().left()

    def _wishes(self) -> Iterator[tuple[QLayoutItem, int, float]]:
        for item in self._items:
            if (widget := item.widget()) and not item.isEmpty():
                wanted = (widget.property("wanted_width") or 0) * self._unit(widget)
                yield item, max(1, int(wanted)) if wanted else item.sizeHint().width(), widget.property("grow") or 0

    def _lines(self, room: int) -> list[Line]:
        if room not in self._known:
            self._known[room] = self._break_lines(room)
        return self._known[room]

    def _break_lines(self, room: int) -> list[Line]:
        lines: list[list[tuple[QLayoutItem, int, float]]] = []
        for item, width, grow in self._wishes():
            if not lines or sum(taken + self.spacing() for _, taken, _ in lines[-1]) + width > room:
                lines.append([])
            lines[-1].append((item, min(width, room), grow))
        return [self._spread(line, room) for line in lines]

    def _spread(self, line: list[tuple[QLayoutItem, int, float]], room: int) -> Line:
        spare = room + self.spacing() - sum(width + self.spacing() for _, width, _ in line)
        shares = sum(grow for _, _, grow in line) or 1
        placed = [(item, width + int(spare * grow / shares)) for item, width, grow in line]
        heights = (
            max(
                item.heightForWidth(width) if item.hasHeightForWidth() else item.sizeHint().height(),
                item.minimumSize().height(),
            )
            for item, width in placed
        )
        return max(heights), placed
