"""About: whose games these are, and the licences of all that the app is made of."""

from collections.abc import Iterator
from importlib import metadata

from PySide6.QtCore import qVersion

from festival_desktop import __version__
from festival_desktop.engine.language import tr
from festival_desktop.games import GAMES
from festival_desktop.resources import ASSETS, ROOT
from festival_desktop.ui.pages.widgets.boxes import Column, Row, panel, paper, sized
from festival_desktop.ui.pages.widgets.controls import text_box
from festival_desktop.ui.pages.widgets.labels import Text, heading
from festival_desktop.ui.pages.widgets.page import SidePage
from festival_desktop.ui.paint.theme import ACCENT, INK, SOFT_INK

LIBRARIES = {
    "PySide6-Essentials": "LGPL-3.0",
    "PySide6-Addons": "LGPL-3.0",
    "shiboken6": "LGPL-3.0",
    "pyqtgraph": "MIT",
    "numpy": "BSD-3-Clause",
    "colorama": "BSD-3-Clause",
    "pydantic": "MIT",
    "pydantic-core": "MIT",
    "annotated-types": "MIT",
    "typing-inspection": "MIT",
    "typing-extensions": "PSF-2.0",
    "platformdirs": "MIT",
    "tqdm": "MPL-2.0, MIT",
    "aiohttp": "Apache-2.0, MIT",
    "aiohappyeyeballs": "PSF-2.0",
    "aiosignal": "Apache-2.0",
    "attrs": "MIT",
    "frozenlist": "Apache-2.0",
    "idna": "BSD-3-Clause",
    "multidict": "Apache-2.0",
    "propcache": "Apache-2.0",
    "yarl": "Apache-2.0",
    "ifaddr": "MIT",
    "segno": "BSD-3-Clause",
    "openskill": "MIT",
    "tomlkit": "MIT",
    "QtAwesome": "MIT",
    "fontpkg-nunito": "OFL-1.1",
    "fontpkg-fraunces": "OFL-1.1",
}
"""Each distribution whose code or files the app runs with."""
_QT = ("PySide6-Essentials", "PySide6-Addons", "shiboken6")
"""Their wheels carry only the notice of Qt's commercial licence, which is not the one that they are used under."""


def qt_notice() -> str:
    qt, pyside = qVersion(), metadata.version(_QT[0])
    return (
        f"Qt {qt}, and Qt for Python (PySide6 and Shiboken6) {pyside}\n"
        "Copyright (C) The Qt Company Ltd. and other contributors.\n\n"
        "They are used unchanged, under the GNU Lesser General Public License, version 3, whose text is below with "
        "that of the GPL. They are separate shared libraries, which you may replace. Their source:\n\n"
        f"https://download.qt.io/archive/qt/{qt.rpartition('.')[0]}/{qt}/single/\n"
        f"https://download.qt.io/official_releases/QtForPython/pyside6/PySide6-{pyside}-src/\n"
    )


def licence_texts() -> Iterator[tuple[str, str]]:
    yield "Festival Desktop", (ROOT / "LICENSE").read_text("utf-8")
    yield "Qt and Qt for Python", qt_notice()
    for name in LIBRARIES:
        for file in metadata.files(name) or ():
            top, *within = file.parts
            is_licence = top.endswith(".dist-info") and within[0].lower().startswith(("license", "licence"))
            if is_licence and name not in _QT:
                yield ": ".join([name, *within[-2:-1]]).removesuffix(": licenses"), file.read_text("utf-8")
    for path in sorted((ASSETS / "licences").glob("*.txt")):
        yield path.stem, path.read_text("utf-8")


class About(SidePage):
    def __init__(self) -> None:
        super().__init__(tr("About"))
        summary = [
            tr("Festival Desktop’s own code, words and illustrations: MIT"),
            "Python: PSF-2.0",
            f"Qt {qVersion()}: LGPL-3.0",
            "Material Design Icons (Pictogrammers): Apache-2.0",
            *(f"{name}: {licence}" for name, licence in LIBRARIES.items()),
        ]
        texts = (f"\n——— {name} ———\n\n{text}" for name, text in licence_texts())
        unofficial = tr(
            "This is an unofficial fan project, not made or endorsed by the games’ designers or publishers. "
            "If you enjoy a game, please buy the box. The illustrations and words here are our own, and so are some "
            "components: each game’s Rules page says which."
        )
        credits = (
            Column(heading(game.title, 21, INK), Text(game.credit, 18, SOFT_INK), space=4) for game in GAMES.values()
        )
        story = Column(
            heading("Festival Desktop", 44, INK),
            Text(tr("Version {version}", version=__version__), 19, SOFT_INK),
            Text(unofficial, 20, INK),
            heading(tr("The games"), 24, ACCENT),
            *credits,
            space=16,
            pad=28,
            draw=paper,
        )
        licences = Column(
            heading(tr("Licences")), text_box(tr("Licences"), "\n".join([*summary, *texts])), pad=20, draw=panel
        )
        self.lay_out(sized(Row(sized(story, 560, grow=1), sized(licences, 660, grow=1), space=20), tall=True))
