"""Telling a stage's view from other widgets without importing it, which would slow the launch."""

from typing import TYPE_CHECKING, cast

from PySide6.QtWidgets import QWidget

if TYPE_CHECKING:
    from festival_desktop.ui.kit.stage_view import StageView

STAGE = "stage"
"""The object name of every `StageView`."""


def as_stage(widget: QWidget | None) -> "StageView | None":
    return cast("StageView", widget) if widget is not None and widget.objectName() == STAGE else None


def stage_in(widget: QWidget) -> "StageView | None":
    return as_stage(widget.findChild(QWidget, STAGE))
