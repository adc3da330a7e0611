"""A real list view whose rows are painted like the rest of the app."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeAlias, TypeVar

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from festival_desktop.ui.pages.widgets.boxes import unit
from festival_desktop.ui.paint import shapes
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.theme import CREAM, GOLD, NIGHT, RAISED, faded

T = TypeVar("T")
Index: TypeAlias = QModelIndex | QPersistentModelIndex


class _Model(QAbstractListModel):
    def __init__(self, view: "RowList[Any]") -> None:
        super().__init__(view)
        self.rows: Sequence[Any] = ()
        self._words = view.words

    def rowCount(self, parent: Index | None = None) -> int:
        return 0 if parent and parent.isValid() else len(self.rows)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        spoken = role in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole)
        return self._words(self.rows[index.row()]) if spoken and index.isValid() else None


class _Delegate(QStyledItemDelegate):
    def __init__(self, view: "RowList[Any]") -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(self._view.cell_width, round(self._view.row_height * self._view.zoom))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        view, pixels, state = self._view, option.rect, option.state  # type: ignore[attr-defined]
        rect = QRectF(2, 3, pixels.width() / view.zoom - 8, view.row_height - 6)
        canvas = Canvas(painter)
        with canvas.at((pixels.left(), pixels.top()), view.zoom):
            if state & QStyle.StateFlag.State_Selected:
                canvas.box(rect, RAISED, 16, GOLD, 2.5)
                if view.hasFocus():
                    canvas.box(shapes.grown(rect, -4), None, 13, CREAM, 1.5)
            else:
                canvas.box(rect, faded(NIGHT, 0.55), 16)
            view.draw(canvas, rect, view.rows[index.row()])


class RowList(QListView, Generic[T]):
    """`words` says all that `draw` shows of a row, for screen readers and for typing ahead."""

    chosen = Signal()
    entered_row = Signal()
    """Enter or a double click, on the current row."""

    def __init__(
        self, name: str, row_height: float, words: Callable[[T], str], draw: Callable[[Canvas, QRectF, T], None]
    ) -> None:
        super().__init__()
        self.row_height, self.words, self.draw = row_height, words, draw
        self._model = _Model(self)
        self.setAccessibleName(name)
        self.setModel(self._model)
        self.setItemDelegate(_Delegate(self))
        self.setUniformItemSizes(True)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.selectionModel().currentChanged.connect(self.chosen)
        self.doubleClicked.connect(self.entered_row)

    @property
    def cell_width(self) -> int:
        """In pixels. A row takes the whole width by itself."""
        return 1

    @property
    def zoom(self) -> float:
        return unit(self)

    @property
    def rows(self) -> Sequence[T]:
        return self._model.rows

    @property
    def current(self) -> T | None:
        index = self.currentIndex()
        return self.rows[index.row()] if index.isValid() else None

    def sizeHint(self) -> QSize:
        return QSize()

    def in_sight(self) -> Sequence[T]:
        height = max(1, round(self.row_height * self.zoom))
        top = self.verticalScrollBar().value()
        return self.rows[top // height : (top + self.viewport().height()) // height + 1]

    def fill(self, rows: Sequence[T], current: int = 0) -> None:
        scrolled = self.verticalScrollBar().value()
        self._model.beginResetModel()
        self._model.rows = rows
        self._model.endResetModel()
        self.doItemsLayout()
        self.verticalScrollBar().setValue(scrolled)
        if rows:
            self.setCurrentIndex(self._model.index(max(0, min(current, len(rows) - 1))))
        else:
            self.chosen.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.doItemsLayout()
        self.verticalScrollBar().setSingleStep(round(30 * self.zoom))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.entered_row.emit()
        else:
            super().keyPressEvent(event)


class Grid(RowList[T]):
    """Its rows lie side by side, as many as fit."""

    def __init__(
        self, name: str, cell: shapes.Point, words: Callable[[T], str], draw: Callable[[Canvas, QRectF, T], None]
    ) -> None:
        super().__init__(name, cell[1], words, draw)
        self.least_width = cell[0]
        self.setFlow(QListView.Flow.LeftToRight)
        self.setWrapping(True)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)

    @property
    def cell_width(self) -> int:
        room = self.viewport().width() - 1
        return room // max(1, int(room / (self.least_width * self.zoom)))
