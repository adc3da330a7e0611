"""Reading a picture that someone has given, within limits, and making a card's photo of it."""

from pathlib import Path

from PySide6.QtCore import QBuffer, QByteArray, QRect, Qt
from PySide6.QtGui import QColorSpace, QImage, QImageReader, QPainter

from festival_desktop.engine.language import tr
from festival_desktop.storage.files import read_bytes
from festival_desktop.storage.packs.photos import LONGEST_SIDE, whole_jpeg

SUFFIXES = ".jpg", ".jpeg", ".png", ".webp"
MOST_MEGABYTES = 100
MOST_MEGAPIXELS, MOST_WHOLE_MEGAPIXELS = 250, 50
"""A camera's JPEG is scaled down as it is read. Any other picture is first held whole."""
_WORKING_SIDE, _QUALITY = 2400, 85


def read_picture(source: Path | bytes) -> QImage:
    """Upright, and small enough to work on. Raises `ValueError` with the cause."""
    content = read_bytes(source, MOST_MEGABYTES * 2**20) if isinstance(source, Path) else source
    (file := QBuffer()).setData(QByteArray(content))
    reader, jpeg = QImageReader(file), whole_jpeg(content)
    kind, size = reader.format().toStdString(), reader.size()
    if kind not in ("jpeg", "png", "webp"):
        raise ValueError(tr("it is not a JPEG, PNG or WebP picture"))
    most = MOST_MEGAPIXELS if jpeg and jpeg.is_baseline else MOST_WHOLE_MEGAPIXELS
    if size.width() * size.height() > most * 10**6:
        raise ValueError(tr("it has more than {count} megapixels", count=most))
    if max(size.width(), size.height()) > _WORKING_SIDE:
        reader.setScaledSize(size.scaled(_WORKING_SIDE, _WORKING_SIDE, Qt.AspectRatioMode.KeepAspectRatio))
    reader.setAutoTransform(True)
    if (kind == "jpeg" and not jpeg) or (picture := reader.read()).isNull():
        raise ValueError(tr("it is damaged"))
    return picture


def as_photo(picture: QImage, crop: QRect) -> bytes:
    """It is painted afresh, so nothing of the camera, the place or the time comes along."""
    part = picture.copy(crop)
    if part.colorSpace().isValid():
        part.convertToColorSpace(QColorSpace(QColorSpace.NamedColorSpace.SRgb))
    if max(part.width(), part.height()) > LONGEST_SIDE:
        part = part.scaled(
            LONGEST_SIDE, LONGEST_SIDE, Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation
        )
    (plain := QImage(part.size(), QImage.Format.Format_RGB32)).fill(Qt.GlobalColor.white)
    with QPainter(plain) as painter:
        painter.drawImage(plain.rect(), part)
    plain.save(file := QBuffer(), "JPEG", _QUALITY)  # type: ignore[call-overload]
    return bytes(file.data().data())
