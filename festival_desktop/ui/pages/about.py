"""About: whose games these are, and the licences of all that the app is made of."""

from collections.abc import Iterator
from importlib import metadata

from PySide6.QtCore import QRectF, qVersion
from PySide6.QtWidgets import QPlainTextEdit

from festival_desktop import __version__
from festival_desktop.engine.language import tr
from festival_desktop.games import GAMES
from festival_desktop.resources import ASSETS, ROOT
from festival_desktop.ui.pages.widgets.page import SidePage
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.lettering import HEADING
from festival_desktop.ui.paint.theme import ACCENT, GOLD, INK, SOFT_INK

LIBRARIES = {
    "PySide6-Essentials": "LGPL-3.0",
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
    "QtAwesome": "MIT",
    "fontpkg-nunito": "OFL-1.1",
    "fontpkg-fraunces": "OFL-1.1",
}
"""Each distribution whose code or files the app runs with."""
_QT = ("PySide6-Essentials", "shiboken6")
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
        self.setObjectName("about")
        summary = [
            tr("Festival Desktop’s own code, words and illustrations: MIT"),
            "Python: PSF-2.0",
            f"Qt {qVersion()}: LGPL-3.0",
            "Material Design Icons (Pictogrammers): Apache-2.0",
            *(f"{name}: {licence}" for name, licence in LIBRARIES.items()),
        ]
        texts = (f"\n——— {name} ———\n\n{text}" for name, text in licence_texts())
        licences = self.put(QPlainTextEdit("\n".join([*summary, *texts])), QRectF(760, 160, 788, 692))
        licences.setReadOnly(True)
        licences.setAccessibleName(tr("Licences"))

    def draw(self, canvas: Canvas, visible: QRectF) -> None:
        super().draw(canvas, visible)
        canvas.paper(QRectF(32, 100, 688, 772), 20)
        canvas.text(QRectF(60, 120, 632, 56), "Festival Desktop", 44, INK, HEADING)
        canvas.text(QRectF(60, 178, 632, 26), tr("Version {version}", version=__version__), 19, SOFT_INK)
        unofficial = tr(
            "This is an unofficial fan project, not made or endorsed by the games’ designers or publishers. "
            "If you enjoy a game, please buy the box. The illustrations and words here are our own, and so are some "
            "components: each game’s Rules page says which."
        )
        canvas.text(QRectF(60, 220, 632, 130), unofficial, 20, INK, top=True)
        canvas.text(QRectF(60, 366, 632, 34), tr("The games"), 24, ACCENT, HEADING)
        for at, game in enumerate(GAMES.values()):
            canvas.text(QRectF(60, 410 + 88 * at, 632, 28), game.title, 21, INK, HEADING)
            canvas.text(QRectF(60, 440 + 88 * at, 632, 48), str(game.credit), 18, SOFT_INK, top=True)
        canvas.panel(QRectF(740, 100, 828, 772), radius=20)
        canvas.text(QRectF(764, 114, 780, 34), tr("Licences"), 24, GOLD, HEADING)
