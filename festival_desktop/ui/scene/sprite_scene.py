"""The scene: it keeps one long-lived item for each piece, and animates the difference between two lists."""

from collections.abc import Hashable, Iterable
from dataclasses import replace
from math import inf
from time import perf_counter

from PySide6.QtCore import QObject, QRectF, Qt
from PySide6.QtWidgets import QGraphicsItem, QGraphicsScene

from festival_desktop.ui.looks.piece import Flight, Layer, Look, Piece
from festival_desktop.ui.runtime.timers import timer
from festival_desktop.ui.scene import motion
from festival_desktop.ui.scene.motion import Pose
from festival_desktop.ui.scene.sprite import Sprite

PAINT_MS = 3
"""How far into its work a frame may go on with new pictures. A whole hand takes a few frames, which reads as a deal."""
LAYING_MS = 1.5
"""The same for a frame that lays the table, which has a move to make and to save as well."""


class SpriteScene(QGraphicsScene):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.sprites: dict[Hashable, Sprite] = {}
        self.tempo = 1.0
        """Multiplies every duration. At 0 every change is instant."""
        self.calm = False
        """Reduced motion: pieces fade where they are, and nothing travels, turns or flies."""
        self.board_window = self.addRect(QRectF(), Qt.PenStyle.NoPen)
        """It holds the pieces that pan, and cuts them off at its edges."""
        self.board_window.setFlag(QGraphicsItem.GraphicsItemFlag.ItemClipsChildrenToShape)
        self.board_window.setZValue(-1)
        self._resolution = 1.0, 1.0
        self._moving: set[Sprite] = set()
        self._leaving: set[Sprite] = set()
        self._stale: set[Sprite] = set()
        self._costs: dict[type[Look], float] = {}
        """The seconds that each kind of look has lately taken to paint."""
        self._worked = -inf
        """When the last frame's work ended. A tick hard on its heels rests from painting, but never two in a row."""
        self._rested = False
        self.clock = timer(self, self.tick, 16, precise=True)

    @property
    def is_moving(self) -> bool:
        return bool(self._moving or self._stale)

    @property
    def is_painting(self) -> bool:
        return bool(self._stale)

    def set_resolution(self, zoom: float, pixel_ratio: float) -> None:
        """Empties the scene if it changes: every picture has to be painted again."""
        if (zoom, pixel_ratio) != self._resolution:
            self._resolution = zoom, pixel_ratio
            for sprite in [*self.sprites.values(), *self._leaving]:
                self._discard(sprite)
            self.sprites.clear()

    def present(self, pieces: Iterable[Piece], new_viewer: bool = False, held: Hashable = None) -> None:
        """Show exactly these pieces. For a new viewer, whatever the last one saw goes at once, with no fading.

        The piece whose key is `held` is being dragged, so it keeps up with the pointer.
        """
        animated, began = bool(self.sprites) and self.tempo > 0, perf_counter()
        wanted = {piece.key: piece for piece in pieces}
        if new_viewer:
            for sprite in [sprite for sprite in self._leaving if not sprite.piece.public]:
                self._discard(sprite)
        for key in [key for key in self.sprites if key not in wanted]:
            sprite = self.sprites.pop(key)
            if sprite.piece.leave and animated and (sprite.piece.public or not new_viewer):
                self._send_off(sprite, sprite.pose.unseen_at(sprite.piece.leave))
            else:
                self._discard(sprite)
        for key, piece in wanted.items():
            self._update(piece, animated and key != held, new_viewer)
        self._repaint_some(began + LAYING_MS / 1000 if animated else inf)

    def paint_all(self) -> None:
        """Paint every picture that is waiting for its frame."""
        self._repaint_some(inf)

    def launch(self, flights: Iterable[Flight]) -> None:
        for flight in flights if self.tempo and not self.calm else ():
            sprite = self._add(Piece(None, flight.look, flight.start, Layer.FLYING, solid=False), Pose(flight.start))
            self._send_off(sprite, sprite.pose.unseen_at(flight.end), motion.LONGEST_MS)

    def tick(self) -> None:
        now = 1000 * perf_counter()
        for sprite in list(self._moving):
            if not sprite.step(now):
                self._moving.discard(sprite)
                if sprite in self._leaving:
                    self._discard(sprite)
        self._rested = now < 1000 * self._worked + PAINT_MS and not self._rested
        if not self._rested:
            self._repaint_some((now + PAINT_MS) / 1000, at_least_one=True)
        if not self.is_moving:
            self.clock.stop()

    def _update(self, piece: Piece, animated: bool, new_viewer: bool) -> None:
        sprite = self.sprites.get(piece.key)
        if sprite and sprite.piece == piece and not sprite.is_stale:
            sprite.piece = sprite.painted = piece
            return
        goal = Pose.of(piece)
        if sprite is None:
            start = goal
            if animated and piece.enter:
                start = goal.unseen_at(piece.at if new_viewer and not piece.public else piece.enter)
            sprite = self.sprites[piece.key] = self._add(piece, start)
        flip = animated and not (new_viewer or self.calm) and piece.flips and piece.look != sprite.piece.look
        if piece.pans != sprite.piece.pans:
            sprite.setParentItem(self.board_window if piece.pans else None)  # type: ignore[arg-type]
        if piece.z != sprite.piece.z:
            sprite.setZValue(piece.z)
        sprite.piece, sprite.flipping = piece, sprite.flipping or flip
        if flip or goal != sprite.goal:
            lasts = motion.FLIP_MS if flip else motion.duration(sprite.pose, goal)
            self._glide(sprite, goal, lasts if animated else 0)
        if sprite.is_stale:
            if new_viewer and sprite.painted and not piece.public:
                sprite.repaint()  # What the last viewer saw may not stay for even one frame.
            elif not sprite.flipping:
                self._stale.add(sprite)

    def _repaint_some(self, deadline: float, at_least_one: bool = False) -> None:
        """Paint new pictures, topmost first, until about then. The rest wait for the next frame."""
        for sprite in sorted(self._stale, key=lambda sprite: (-(sprite.piece.z // 100), sprite.piece.z)):
            began, kind = perf_counter(), type(sprite.piece.look)
            if began > deadline and not at_least_one:
                break
            if sprite.is_at_hand:
                sprite.repaint()
            elif at_least_one or began + self._costs.get(kind, PAINT_MS / 2000) < deadline:
                sprite.repaint()
                cost = perf_counter() - began
                self._costs[kind] = (self._costs.get(kind, cost) + cost) / 2
            else:
                continue
            self._stale.remove(sprite)
            at_least_one = False
        self._worked = perf_counter()
        if self._stale:
            self._wake()

    def _wake(self) -> None:
        if not self.clock.isActive():
            self.clock.start()

    def _add(self, piece: Piece, pose: Pose) -> Sprite:
        sprite = Sprite(piece, pose, *self._resolution)
        sprite.setZValue(piece.z)
        self.addItem(sprite)
        if piece.pans:
            sprite.setParentItem(self.board_window)
        self._stale.add(sprite)
        return sprite

    def _glide(self, sprite: Sprite, goal: Pose, milliseconds: float) -> None:
        if self.calm and milliseconds:
            if not goal.opacity:
                goal = sprite.pose.unseen_at(sprite.pose.at)
            else:
                sprite.pose = replace(goal, opacity=sprite.pose.opacity * (milliseconds <= motion.HOVER_MS))
            milliseconds = motion.LONGEST_MS
        sprite.glide(goal, 1000 * perf_counter(), milliseconds * self.tempo)
        if milliseconds:
            self._moving.add(sprite)
            self._wake()

    def _send_off(self, sprite: Sprite, goal: Pose, milliseconds: float = 0) -> None:
        sprite.piece = replace(sprite.piece, solid=False)
        self._leaving.add(sprite)
        self._glide(sprite, goal, milliseconds or motion.duration(sprite.pose, goal))

    def _discard(self, sprite: Sprite) -> None:
        self._moving.discard(sprite)
        self._leaving.discard(sprite)
        self._stale.discard(sprite)
        self.removeItem(sprite)
