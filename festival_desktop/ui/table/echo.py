"""A second click out of habit, after a move that needed only one."""

from math import dist

from festival_desktop.ui.scene.scene_view import Press

_WITHIN_MS, _NEAR = 1200, 14


class Echo:
    """Such a click is never refused, skips nothing and lifts no curtain."""

    def __init__(self) -> None:
        self._played: Press | None = None

    def expect(self, played: Press | None) -> None:
        self._played = played

    def is_heard(self, press: Press) -> bool:
        played, self._played = self._played, None
        if not (played and played.point and press.point):
            return False
        return 0 <= press.time - played.time < _WITHIN_MS and dist(press.point, played.point) <= _NEAR
