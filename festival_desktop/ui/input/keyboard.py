"""Letter keys in a layout of another alphabet, which are known by their places on the keyboard."""

import sys

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

_X11 = {
    start + at: letter
    for start, row in ((24, "QWERTYUIOP"), (38, "ASDFGHJKL"), (52, "ZXCVBNM"))
    for at, letter in enumerate(row)
}
"""By key code, which Wayland shares."""
_MAC = dict(enumerate("ASDFHGZXCV BQWERYT             OU IP LJ K    NM"))
_OTHER_ALPHABETS = range(0x370, 0x10000)


def latin_key(event: QKeyEvent) -> Qt.Key:
    """The key, or for a letter of another alphabet, the Latin one that shares its place."""
    letter = ""
    if event.key() in _OTHER_ALPHABETS:
        if sys.platform == "win32":
            letter = chr(event.nativeVirtualKey())
        elif sys.platform == "darwin":
            letter = _MAC.get(event.nativeVirtualKey(), "")
        else:
            letter = _X11.get(event.nativeScanCode(), "")
    return Qt.Key(ord(letter) if "A" <= letter <= "Z" else event.key())
