"""Making a timer.

No Qt object is given a property as a keyword: PySide capitalises its name by the system's locale to find the setter,
and a Turkish capital of "i" is not "I".
"""

from collections.abc import Callable

from PySide6.QtCore import QObject, Qt, QTimer


def timer(
    parent: QObject,
    rings: Callable[[], object] | None,
    milliseconds: int = 0,
    *,
    once: bool = False,
    precise: bool = False,
) -> QTimer:
    """It is not started."""
    made = QTimer(parent)
    made.setInterval(milliseconds)
    made.setSingleShot(once)
    if precise:
        made.setTimerType(Qt.TimerType.PreciseTimer)
    if rings:
        made.timeout.connect(rings)
    return made
