"""The one way in which things move: from pose to pose."""

from dataclasses import dataclass, replace
from math import atan2, degrees, dist

from festival_desktop.ui.looks.piece import Orbit, Piece
from festival_desktop.ui.paint.shapes import Point, polar

HOVER_MS, FADE_MS, FLIP_MS, TRAVEL_MS, LONGEST_MS = 120, 200, 260, 380, 500


@dataclass(frozen=True, slots=True)
class Pose:
    at: Point
    angle: float = 0
    scale: float = 1
    opacity: float = 1
    orbit: Orbit | None = None

    @classmethod
    def of(cls, piece: Piece) -> "Pose":
        return cls(piece.at, piece.angle, piece.scale, 1, piece.orbit)

    def unseen_at(self, point: Point) -> "Pose":
        return replace(self, at=point, opacity=0, orbit=None)


def duration(start: Pose, end: Pose) -> float:
    """In milliseconds, at normal speed."""
    if start.orbit and end.orbit and abs(start.orbit.angle - end.orbit.angle) > 90:
        return LONGEST_MS
    if dist(start.at, end.at) > 45:
        return TRAVEL_MS
    return HOVER_MS if start.opacity == end.opacity else FADE_MS


def between(start: Pose, end: Pose, time: float) -> Pose:
    """The pose when that share of the time has passed."""
    if time >= 1:
        return end
    eased = 1 - (1 - time) ** 3

    def part(first: float, last: float, share: float = eased) -> float:
        return first + (last - first) * share

    at, orbit = (part(start.at[0], end.at[0]), part(start.at[1], end.at[1])), None
    if start.orbit and end.orbit:
        centre, share = end.orbit.centre, time * time * (3 - 2 * time)
        radius = part(dist(start.at, centre), dist(end.at, centre), share)
        at = polar(centre, radius, part(_bearing(start.at, start.orbit), _bearing(end.at, end.orbit), share))
        orbit = Orbit(centre, part(start.orbit.angle, end.orbit.angle, share))
    # What arrives is seen almost at once, and what leaves is seen almost to the end.
    opacity = part(start.opacity, end.opacity, min(1, 3 * time) if end.opacity else time**3)
    return Pose(at, part(start.angle, end.angle), part(start.scale, end.scale), opacity, orbit)


def _bearing(at: Point, orbit: Orbit) -> float:
    """The true direction of `at`, counted in the same lap as the orbit's angle."""
    direction = degrees(atan2(at[0] - orbit.centre[0], orbit.centre[1] - at[1]))
    return orbit.angle + (direction - orbit.angle + 180) % 360 - 180
