"""What other screens need to know of stages, without importing them, which would slow the launch."""

from typing import TYPE_CHECKING, cast

from PySide6.QtWidgets import QWidget

if TYPE_CHECKING:
    from festival_desktop.ui.scene.scene_view import SceneView

STAGE = "stage"
"""The object name of every `SceneView`."""


class Motion:
    calm = False
    """Reduced motion, on every stage: pieces fade where they are, and nothing travels, turns or flies."""


def as_stage(widget: QWidget | None) -> "SceneView | None":
    return cast("SceneView", widget) if widget is not None and widget.objectName() == STAGE else None


def stage_in(widget: QWidget) -> "SceneView | None":
    return as_stage(widget.findChild(QWidget, STAGE))
