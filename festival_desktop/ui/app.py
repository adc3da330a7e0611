"""Starting Qt, dressing its own widgets, and keeping tracebacks away from people."""

import gc
import signal
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from types import TracebackType

from PySide6.QtCore import QRect, QSize, Qt, QTimer
from PySide6.QtGui import QColor, QIcon, QPalette, QPixmapCache
from PySide6.QtWidgets import QApplication, QMessageBox

from festival_desktop import __version__
from festival_desktop.engine.language import tr
from festival_desktop.resources import ASSETS
from festival_desktop.storage.folder import APP_NAME, DataFolder
from festival_desktop.ui.kit import lettering
from festival_desktop.ui.kit.theme import CREAM, GOLD, INK, NIGHT, PANEL, RAISED
from festival_desktop.ui.screens import dialogs
from festival_desktop.ui.screens.window import MainWindow

_DIM = "#a99fc4"
_STYLE = f"""
Page QLineEdit, Page QPlainTextEdit, Page QListWidget {{
    background: {NIGHT}; color: {CREAM}; border: 2px solid {RAISED}; border-radius: 10px; padding: 2px 8px;
}}
Page QLineEdit:focus, Page QPlainTextEdit:focus, Page QListWidget:focus {{ border-color: {CREAM}; }}
Page QListWidget::item {{ padding: 8px; }}
Page QListWidget::item:selected {{ background: {GOLD}; color: {INK}; border-radius: 8px; }}
QMenu {{ background: {PANEL}; border: 1px solid {RAISED}; padding: 6px; }}
QMenu::item {{ padding: 7px 22px; color: {CREAM}; }}
QMenu::item:selected {{ background: {GOLD}; color: {INK}; border-radius: 6px; }}
QMenu::item:disabled {{ color: {_DIM}; }}
QMenu::separator {{ height: 1px; background: {RAISED}; margin: 5px 8px; }}
QMessageBox QPushButton {{ background: {RAISED}; border: 2px solid {RAISED}; border-radius: 10px; padding: 7px 18px; }}
QMessageBox QPushButton:focus, QMessageBox QPushButton:hover {{ border-color: {CREAM}; }}
"""


def dress(app: QApplication) -> None:
    """The app has its own colours throughout, so a light or dark system theme cannot make text unreadable."""
    app.setApplicationName(APP_NAME)
    app.setApplicationVersion(__version__)
    app.setWindowIcon(QIcon(str(ASSETS / "art" / "icon.svg")))
    app.setStyle("Fusion")
    app.styleHints().setColorScheme(Qt.ColorScheme.Dark)
    palette, role = QPalette(QColor(RAISED), QColor(PANEL)), QPalette.ColorRole
    colours = {
        role.Base: NIGHT,
        role.AlternateBase: PANEL,
        role.Highlight: GOLD,
        role.HighlightedText: INK,
        role.PlaceholderText: _DIM,
    }
    for part, colour in (colours | dict.fromkeys((role.WindowText, role.Text, role.ButtonText), CREAM)).items():
        palette.setColor(part, QColor(colour))
    app.setPalette(palette)
    app.setFont(lettering.font(16))
    app.setStyleSheet(_STYLE)
    QPixmapCache.setCacheLimit(40 * 1024)
    _collect_garbage_on_this_thread(app)


def _collect_garbage_on_this_thread(app: QApplication) -> None:
    """Left alone, Python may collect on the autosave's thread, and Qt objects must not be destroyed there."""

    def collect() -> None:
        due = [
            generation
            for generation, (count, limit) in enumerate(zip(gc.get_count(), gc.get_threshold(), strict=True))
            if count > limit
        ]
        if due:
            gc.collect(due[-1])

    gc.disable()
    gc.freeze()  # Or every full collection would walk through all that has been imported.
    clock = QTimer(app, interval=1000)
    clock.timeout.connect(collect)
    clock.start()


def application() -> QApplication:
    app = QApplication.instance()
    if not isinstance(app, QApplication):
        app = QApplication(sys.argv[:1])
        dress(app)
    return app


def run(begin: Callable[[MainWindow], None]) -> int:
    """Open the window on home, let `begin` go on from there, and run until it closes."""
    app = application()
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    window = MainWindow(DataFolder.of_user())
    sys.excepthook = fault_reporter(window)
    room = app.primaryScreen().availableGeometry()
    frame = QRect(room.topLeft(), QSize(1600, 900).boundedTo(room.size()))
    frame.moveCenter(room.center())
    window.setGeometry(frame)
    window.show_home()
    if room.width() <= 1600 or room.height() <= 940:
        window.showMaximized()
    else:
        window.show()
    begin(window)
    return app.exec()


def fault_reporter(window: MainWindow) -> Callable[[type[BaseException], BaseException, TracebackType | None], None]:
    def report(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        log = window.folder.log
        with suppress(OSError):
            log.parent.mkdir(parents=True, exist_ok=True)
            with log.open("a", encoding="utf-8") as file:
                file.write(f"{datetime.now().isoformat()} version {__version__}\n")
                traceback.print_exception(kind, error, trace, file=file)
        if not any(box.isVisible() for box in window.findChildren(QMessageBox)):
            dialogs.tell(
                window,
                tr(
                    "Something went wrong inside the app. If the table is stuck, go home and resume the game."
                    "\n\nThe details are in {file}.",
                    file=log,
                ),
            )

    return report
