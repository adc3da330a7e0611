"""What Qt needs from the system, seen to before it is loaded: without a library, it aborts with a misleading message.

It uses the standard library alone, because packaging/dev.py loads it before anything is installed.
"""

import ctypes
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager

ALWAYS = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libxkbcommon.so.0": "libxkbcommon0",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
}
X11 = {
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-util.so.1": "libxcb-util1",
}
SOUND = {"libpulse.so.0": "libpulse0", "libgssapi_krb5.so.2": "libgssapi-krb5-2"}
"""Without these the app is silent."""
WAYLAND = {"libwayland-cursor.so.0": "libwayland-cursor0"}


def has_screen() -> bool:
    return sys.platform != "linux" or any(
        os.environ.get(name) for name in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    )


def needed_now() -> dict[str, str]:
    """Each library that the platform in use needs, and its Debian package."""
    platform = os.environ.get("QT_QPA_PLATFORM") or ("wayland" if os.environ.get("WAYLAND_DISPLAY") else "xcb")
    return ALWAYS | (X11 if platform.startswith("xcb") else WAYLAND if platform.startswith("wayland") else {})


def qt_settings() -> dict[str, str]:
    """The variables that Qt should find as it starts, beyond the person's own."""
    if sys.platform == "win32" and not os.environ.get("QT_QPA_PLATFORM"):
        # Text is then measured and drawn as on Linux, where its fit is tested. DirectWrite, under Wine at least,
        # ignores the weights of our variable fonts.
        return {"QT_QPA_PLATFORM": "windows:fontengine=freetype"}
    wished = os.environ.get("QT_IM_MODULES") or os.environ.get("QT_IM_MODULE", "")
    if not (wished or os.environ.get("WAYLAND_DISPLAY")):
        wished = os.environ.get("XMODIFIERS", "").removeprefix("@im=")
    if "fcitx" in wished:  # Our Qt has no plugin for it, but fcitx also speaks as IBus, through the portal.
        modules = re.sub("fcitx5?", "ibus", wished)
        return {"QT_IM_MODULES": modules, "QT_IM_MODULE": "ibus", "IBUS_USE_PORTAL": "1"}
    return {}


@contextmanager
def with_variables(wanted: dict[str, str]) -> Iterator[None]:
    """Sets them for a while, so that no program that the app starts later inherits them."""
    before = {name: os.environ[name] for name in wanted if name in os.environ}
    os.environ.update(wanted)
    try:
        yield
    finally:
        for name in wanted:
            del os.environ[name]
        os.environ.update(before)


def missing(libraries: dict[str, str]) -> dict[str, str]:
    absent = {}
    for library, package in libraries.items() if sys.platform == "linux" else ():
        try:
            ctypes.CDLL(library)
        except OSError:
            absent[library] = package
    return absent
