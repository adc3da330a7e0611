"""The app's icon, in the form that each system wants."""

from pathlib import Path

from PIL import Image
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from festival_desktop.resources import ASSETS
from festival_desktop.ui.paint.theme import NIGHT

SOURCE = ASSETS / "art" / "icon.svg"


def write(path: Path, size: int) -> None:
    """The suffix gives the format. An .ico or .icns file also gets the usual smaller sizes."""
    path.parent.mkdir(parents=True, exist_ok=True)
    _drawn(size).save(path)


def write_side_panel(path: Path) -> None:
    """The picture beside the Windows installer's first and last pages, at twice its size of 164 x 314."""
    panel, icon = Image.new("RGB", (328, 628), NIGHT), _drawn(200)
    panel.paste(icon, (64, 110), icon)
    panel.save(path)


def _drawn(size: int) -> Image.Image:
    image = QImage(size, size, QImage.Format.Format_RGBA8888)
    image.fill(0)
    with QPainter(image) as painter:
        QSvgRenderer(str(SOURCE)).render(painter)
    return Image.frombytes("RGBA", (size, size), bytes(image.constBits()))
