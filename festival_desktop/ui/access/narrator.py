"""A stage for screen readers. It follows the pieces that are on screen, and so knows no more than they show."""

from collections.abc import Hashable, Sequence
from typing import TYPE_CHECKING

from festival_desktop.engine.language import tr
from festival_desktop.ui.access.mirror import Mirror, Part
from festival_desktop.ui.access.outline import Item, outline
from festival_desktop.ui.access.transcript import joined, words_on
from festival_desktop.ui.looks.controls import Button

if TYPE_CHECKING:
    from festival_desktop.ui.scene.scene_view import SceneView


class Narrator:
    def __init__(self, view: "SceneView") -> None:
        self._view = view
        self.mirror = Mirror(view.viewport(), view.press_piece)
        self._told: dict[Hashable, str] = {}

    def follow(self, events: Sequence[str]) -> None:
        """Announce `events`, and then whatever prompt, note or refusal is new."""
        view, picker = self._view, self._view.picker
        parts = [self._part(item) for item in outline(picker.pieces.values(), view.deeds())]
        view.setAccessibleName(tr("At the table"))
        self.mirror.reflect(view.fit, parts, picker.hovered if picker.by_keyboard else None, view)
        before = self._told
        self._told = {piece.key: words_on(piece.look) for piece in picker.pieces.values() if piece.look.is_news}
        if picker.refusal:
            self._told["refusal"] = picker.refusal[0]
        news = [text for key, text in self._told.items() if before.get(key) != text]
        self.mirror.announce([event for event in events if not any(event in text for text in news)] + news)

    def _part(self, item: Item) -> Part:
        view, picker, piece = self._view, self._view.picker, item.piece
        is_live = bool(picker.is_choice(piece) or piece.action or piece.switches or piece.contents)
        is_button = is_live or isinstance(piece.look, Button)
        detail = item.detail
        if piece is picker.focused and piece.move in picker.moves:
            detail = joined((detail, view.foresight()))
        ticked = isinstance(piece.look, Button) and piece.look.icon == "checkbox-marked"
        return Part(
            piece.key,
            view.fit.to_pixels(piece.bounds),
            item.name,
            detail,
            is_button,
            is_live or not is_button or piece is picker.focused,
            ticked or picker.is_selected(piece),
        )
