"""Fonts, icons, and fitting text to a box. All text is plain: nothing a person types is ever read as markup."""

import json
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

from PySide6.QtGui import QFont, QFontDatabase, QFontMetricsF, Qt, QTextLayout, QTextOption

from festival_desktop.engine.language import is_translated
from festival_desktop.resources import package_folder
from festival_desktop.ui.paint.theme import SMALLEST_TEXT

HEADING = 0
"""In place of a weight: the heading face."""
BODY, BOLD, BLACK = 700, 820, 900
LINE_HEIGHT = 1.2
LAST_RESORT = 13
"""Boxes are sized for English. A translation shrinks this far, and no further, before it is cut short."""
LEAST_WANTED = 15
"""No real translation needs to go under this. A look that has a shorter text to fall back on uses that instead."""
_ICONS = "materialdesignicons6-webfont-"
_WIDEST_LETTER = 1.3
"""No ASCII character in either face is wider than this many times its size."""


def _shipped(package: str, folder: str, start: str, suffix: str = ".ttf") -> Path:
    """A file whose name has a version or a font's axes in it."""
    paths = (package_folder(package) / folder).iterdir()
    return next(path for path in paths if path.name.startswith(start) and path.suffix == suffix)


@cache
def font_file(weight: int) -> Path:
    name = "Fraunces" if weight == HEADING else "Nunito"
    return _shipped(f"fontpkg_{name.lower()}", "files", f"{name}[")


@cache
def _family(path: Path) -> str:
    number = QFontDatabase.addApplicationFontFromData(path.read_bytes())
    return QFontDatabase.applicationFontFamilies(number)[0]


@cache
def font(size: int, weight: int = BODY) -> QFont:
    if weight == HEADING:
        face = QFont(_family(font_file(weight)))
        axes = {"wght": 700, "SOFT": 100, "opsz": 24, "WONK": 0}
    else:
        face = QFont(_family(font_file(weight)))
        axes = {"wght": weight}
    for axis, value in axes.items():
        face.setVariableAxis(QFont.Tag.fromString(axis), value)
    face.setPixelSize(size)
    # Unhinted text has the same proportions at every zoom, so what fits in one window fits in all.
    face.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    face.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    return face


@cache
def icon_font(size: int) -> QFont:
    """QtAwesome's mdi6 font, read directly: importing QtAwesome would load a dozen fonts that are never used."""
    face = QFont(_family(_shipped("qtawesome", "fonts", _ICONS)))
    face.setPixelSize(size)
    face.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    face.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    return face


@cache
def _charmap() -> dict[str, str]:
    charmap: dict[str, str] = json.loads(_shipped("qtawesome", "fonts", _ICONS, ".json").read_bytes())
    return charmap


def glyph(icon: str) -> str:
    """An edited pack may name an icon that there is not, and gets a question mark."""
    return chr(int(_charmap().get(icon) or _charmap()["help"], 16))


@lru_cache(maxsize=1024)
def text_width(text: str, size: int, weight: int = BODY) -> float:
    return QFontMetricsF(font(size, weight)).horizontalAdvance(text)


def _words_fit(text: str, size: int, weight: int, width: float) -> bool:
    surely = width / (size * _WIDEST_LETTER)
    unsure = (word for word in text.split() if len(word) > surely or not word.isascii())
    return all(text_width(word, size, weight) <= width for word in unsure)


@lru_cache(maxsize=768)
def wrapped(text: str, size: int, weight: int, width: float) -> tuple[str, ...]:
    if len(text) * size < 4 * width and text.isprintable() and text_width(text, size, weight) + size / 4 < width:
        return (text.rstrip(),)
    lines = []
    option, mode = QTextOption(), QTextOption.WrapMode
    # Left to itself, Qt also breaks a word that fits but for the overhang of its last letter.
    option.setWrapMode(mode.WordWrap if _words_fit(text, size, weight, width) else mode.WrapAtWordBoundaryOrAnywhere)
    for paragraph in text.split("\n"):
        layout = QTextLayout(paragraph, font(size, weight))
        layout.setTextOption(option)
        layout.beginLayout()
        units = paragraph.encode("utf-16-le", "replace")  # Qt counts in UTF-16 units.
        while (line := layout.createLine()).isValid():
            line.setLineWidth(width)
            start = 2 * line.textStart()
            lines.append(units[start : start + 2 * line.textLength()].decode("utf-16-le", "replace").rstrip())
        layout.endLayout()
    return tuple(lines)


def text_height(text: str, size: int, width: float, weight: int = BODY) -> float:
    return len(wrapped(text, size, weight, width)) * size * LINE_HEIGHT


@dataclass(frozen=True, slots=True)
class Fitted:
    lines: tuple[str, ...]
    size: int
    clipped: bool = False


def fit(text: str, size: int, weight: int, width: float, height: float) -> Fitted:
    """Wrap the text, then shrink it as far as is still readable, and only then cut it short."""
    fitted = _fit(text, size, weight, width, height, SMALLEST_TEXT)
    if fitted.clipped and is_translated():
        smaller = _fit(text, fitted.size, weight, width, height, LAST_RESORT)
        return fitted if smaller.clipped else smaller
    return fitted


@lru_cache(maxsize=768)
def _fit(text: str, size: int, weight: int, width: float, height: float, least: int) -> Fitted:
    for trial in range(size, min(size, least) - 1, -1):
        room = max(1, int((height + 1) / (trial * LINE_HEIGHT)))
        lines = wrapped(text, trial, weight, width)
        if len(lines) <= room and _words_fit(text, trial, weight, width):
            return Fitted(lines, trial)
    if len(lines) > room:
        rest = text.replace("\n", " ") if room == 1 else " ".join(lines[room - 1 :])
        last = QFontMetricsF(font(trial, weight)).elidedText(rest, Qt.TextElideMode.ElideRight, width)
        lines = (*lines[: room - 1], last)
    return Fitted(lines, trial, clipped=True)
