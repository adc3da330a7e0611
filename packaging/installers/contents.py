"""What goes into the frozen app and what is left out. The spec and its hook ask this, on the system being built for."""

import json
import re
import sys
from collections.abc import Iterator
from fnmatch import fnmatch
from importlib import metadata
from pathlib import Path, PurePath

from festival_desktop.engine.language import SOURCE_LANGUAGE
from festival_desktop.resources import CATALOGUES
from festival_desktop.ui import system
from festival_desktop.ui.pages.about import LIBRARIES, licence_texts

QT_PLUGINS = (
    "platforms/qxcb",
    "platforms/qwayland",
    "platforms/qwayland-generic",
    "platforms/qwindows",
    "platforms/qcocoa",
    "platforms/qoffscreen",
    "platforminputcontexts/compose*",  # Dead keys, for names with accents.
    "platforminputcontexts/ibus*",
    "wayland-shell-integration/xdg-shell",
    "wayland-decoration-client/*",
    "wayland-graphics-integration-client/qt-plugin-wayland-egl",  # Without it, Qt draws no title bar.
    "iconengines/qsvgicon",
    "imageformats/qsvg",
    "imageformats/qwebp",  # Pictures for phones.
    "imageformats/qjpeg",  # Photos of cards.
    *(f"texttospeech/qtexttospeech_{voice}" for voice in ("speechd", "sapi", "speechdarwin")),
)
"""PNG is built into QtGui. So is AT-SPI, and UI Automation is in qwindows. WAV files need no media plugin."""

UNUSED_MODULES = (
    *("PySide6.QtDBus", "PySide6.QtUiTools", "pyqtgraph.opengl", "numpy.f2py", "numpy.testing"),
    *("ssl", "_ssl", "_hashlib"),  # hashlib has its own SHA-256, so OpenSSL need not be shipped.
    *("bz2", "lzma", "curses", "readline", "tkinter", "_uuid"),
)
UNUSED_FILES = (
    "*/opengl32sw.dll",
    "*/plugins/styles/*",  # The app uses Fusion, which is built in.
    "*/pyqtgraph/colors/maps/*",
    "*/pyqtgraph/icons/peegee/*",
    "*/ucrtbase.dll",  # Part of Windows 10 and later, like the next.
    "*/api-ms-win-*.dll",
    "*.dist-info/sboms/*",
    "*/LicenseRef-Qt-Commercial.txt",  # Qt is used under the LGPL.
)
CARRIED = {library: package for library, package in system.X11.items() if re.match("libxcb-(?!xkb|shape)", library)}
"""Small libraries that Qt needs and many Linux desktops lack. All else of the system's comes from the user's own."""


def is_wanted_plugin(path: str) -> bool:
    file = PurePath(path)
    return any(fnmatch(f"{file.parent.name}/{file.stem.removeprefix('lib')}", wanted) for wanted in QT_PLUGINS)


def wanted_of_qt(hook: str) -> tuple[list[tuple[str, str]], list[tuple[str, str]]]:
    """The binaries and the data for the part of Qt that a hook's file is named after."""
    from PyInstaller.utils.hooks.qt import add_qt6_dependencies

    _, plugins, datas = add_qt6_dependencies(hook)
    return [(source, place) for source, place in plugins if is_wanted_plugin(source)], datas


def is_wanted(place: str, source: str, kind: str) -> bool:
    """Whether to ship one entry of a PyInstaller table of contents."""
    file = PurePath(place)
    if any(fnmatch(f"/{file.as_posix()}", unused) for unused in UNUSED_FILES):
        return False
    if file.suffix == ".qm":
        return file.stem in {f"qtbase_{code}" for code in languages()}
    if kind == "BINARY" and sys.platform == "linux" and source.startswith(("/lib", "/usr/lib")):
        return file.name.startswith("libpython") or file.name in carried()
    return True


def carried() -> dict[str, Path]:
    """Each library of this system's that is shipped, with its licence. One whose licence is not found is not."""
    notices = {library: Path("/usr/share/doc", package, "copyright") for library, package in CARRIED.items()}
    return {library: notice for library, notice in notices.items() if notice.is_file()}


def foreign_packages() -> list[str]:
    """All that is installed but is not among the libraries whose licences About shows, and so must not be shipped."""
    ours = {metadata.distribution(name).name for name in LIBRARIES}
    homes = metadata.packages_distributions()
    return sorted({name for name in homes if ours.isdisjoint(homes[name])} - {"festival_desktop"})


def further_licences() -> Iterator[tuple[str, str]]:
    """The notices for what a frozen app holds beyond its Python libraries' own code."""
    for library, notice in carried().items():
        yield CARRIED[library], notice.read_text("utf-8")
    for file in metadata.files("pyinstaller") or ():
        if file.name == "COPYING.txt":
            yield "PyInstaller", file.read_text("utf-8")
    for name in LIBRARIES:
        for file in metadata.files(name) or ():
            if file.name.endswith(".cyclonedx.json"):
                yield f"{name}-third-parties", "\n".join(_components(file.read_text("utf-8")))


def all_licences(further: Path) -> str:
    texts = [*licence_texts(), *((path.stem, path.read_text("utf-8")) for path in sorted(further.glob("*.txt")))]
    return "\n".join(f"===== {name} =====\n\n{text}\n" for name, text in texts)


def _components(bill_of_materials: str) -> Iterator[str]:
    for part in json.loads(bill_of_materials).get("components", ()):
        terms = [each.get("expression") or each["license"].get("id", "") for each in part.get("licenses", ())]
        yield "; ".join(filter(None, [f"{part['name']} {part.get('version', '')}", *terms, part.get("author")]))


def languages() -> list[str]:
    return [SOURCE_LANGUAGE, *sorted(path.parent.name for path in CATALOGUES.glob("*/LC_MESSAGES"))]
