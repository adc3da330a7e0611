"""A table for screen readers. It follows the pieces that are on screen, and so knows no more than they show."""

from collections.abc import Callable, Hashable, Mapping, Sequence

from PySide6.QtWidgets import QAbstractScrollArea

from festival_desktop.engine.language import joined, tr
from festival_desktop.ui.access.listening import announce
from festival_desktop.ui.access.mirror import Mirror, Part
from festival_desktop.ui.access.outline import Item, outline
from festival_desktop.ui.input.picker import Picker
from festival_desktop.ui.looks.controls import Button
from festival_desktop.ui.paint.fit import Fit


class Narrator:
    def __init__(self, view: QAbstractScrollArea, picker: Picker, pressed: Callable[[Hashable], None]) -> None:
        self._view, self._picker = view, picker
        self.mirror = Mirror(view.viewport(), pressed)
        self._told: dict[Hashable, str] = {}

    def follow(self, fit: Fit, deeds: Mapping[str, str], preview: str, events: Sequence[str]) -> None:
        """Announce `events`, and then whatever prompt, note or refusal is new."""
        view, picker = self._view, self._picker
        parts = [self._part(item, fit, preview) for item in outline(picker.pieces.values(), deeds)]
        view.setAccessibleName(tr("At the table"))
        self.mirror.reflect(fit, parts, picker.hovered if picker.by_keyboard else None, view)
        before = self._told
        self._told = {piece.key: piece.look.spoken for piece in picker.pieces.values() if piece.look.is_news}
        if picker.refusal:
            self._told["refusal"] = picker.refusal[0]
        news = [text for key, text in self._told.items() if before.get(key) != text]
        announce(self.mirror, [event for event in events if not any(event in text for text in news)] + news)

    def _part(self, item: Item, fit: Fit, preview: str) -> Part:
        picker, piece = self._picker, item.piece
        is_live = bool(picker.is_choice(piece) or piece.action or piece.switches or piece.contents)
        is_button = is_live or isinstance(piece.look, Button)
        detail = item.detail
        if piece is picker.focused and piece.move in picker.moves:
            detail = joined((detail, preview))
        ticked = isinstance(piece.look, Button) and piece.look.icon == "checkbox-marked"
        return Part(
            piece.key,
            fit.to_pixels(piece.bounds),
            item.name,
            detail,
            is_button,
            is_live or not is_button or piece is picker.focused,
            ticked or picker.is_selected(piece),
        )
