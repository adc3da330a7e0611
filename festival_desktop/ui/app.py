"""Starting Qt, dressing its own widgets, and keeping tracebacks away from people."""

import signal
import sys
from collections.abc import Callable
from importlib import import_module
from itertools import chain
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QEvent, QRect, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QFileOpenEvent, QIcon, QPalette
from PySide6.QtWidgets import QApplication

from festival_desktop import __version__
from festival_desktop.resources import ASSETS
from festival_desktop.storage.folder import APP_NAME, DataFolder
from festival_desktop.storage.settings import read_settings
from festival_desktop.ui import system
from festival_desktop.ui.paint import lettering
from festival_desktop.ui.paint.theme import CREAM, GOLD, INK, NIGHT, PANEL, RAISED, SOFT_INK
from festival_desktop.ui.runtime import memory
from festival_desktop.ui.runtime.guard import guard_event_handlers
from festival_desktop.ui.runtime.localising import use_language
from festival_desktop.ui.window.main import MainWindow

_DIM = "#a99fc4"
_STYLE = f"""
Page QLineEdit, Page QPlainTextEdit, Page QListWidget {{
    background: {NIGHT}; color: {CREAM}; border: 2px solid {RAISED}; border-radius: 10px; padding: 2px 8px;
}}
Page QLineEdit:focus, Page QPlainTextEdit:focus, Page QListWidget:focus {{ border-color: {CREAM}; }}
Page QLineEdit[paper="true"], Page QSpinBox {{
    background: #ffffff; color: {INK}; border: 2px solid {SOFT_INK}; border-radius: 10px; padding: 2px 8px;
}}
Page QLineEdit[paper="true"]:focus, Page QSpinBox:focus {{ border: 3px solid {INK}; }}
Page QListWidget::item {{ padding: 8px; }}
Page QListWidget::item:selected {{ background: {GOLD}; color: {INK}; border-radius: 8px; }}
Page RowList, Scroller {{ background: transparent; border: none; outline: none; }}
Scroller:focus {{ border: 2px solid {RAISED}; }}
Page QProgressBar {{ background: {NIGHT}; border: 1px solid {_DIM}; border-radius: 10px; }}
Page QProgressBar::chunk {{ background: {GOLD}; border-radius: 9px; }}
QScrollBar:vertical {{ background: {NIGHT}; width: 14px; border-radius: 7px; }}
QScrollBar::handle:vertical {{ background: {_DIM}; min-height: 40px; border-radius: 7px; }}
QScrollBar::add-line:vertical, QScrollBar::sub-line:vertical {{ height: 0; }}
QScrollBar::add-page:vertical, QScrollBar::sub-page:vertical {{ background: none; }}
QScrollBar[pans="true"] {{ background: {NIGHT}; border-radius: 0; }}
QScrollBar[pans="true"]::handle {{ background: {_DIM}; border: 6px solid {NIGHT}; border-radius: 14px; }}
QScrollBar::add-line:horizontal, QScrollBar::sub-line:horizontal {{ width: 0; }}
QScrollBar::add-page:horizontal, QScrollBar::sub-page:horizontal {{ background: none; }}
QToolTip {{ background: {NIGHT}; color: {CREAM}; border: 1px solid {_DIM}; padding: 4px; }}
QMenu {{ background: {PANEL}; border: 1px solid {RAISED}; padding: 6px; }}
QMenu::item {{ padding: 5px 22px; color: {CREAM}; }}
QMenu::item:selected {{ background: {GOLD}; color: {INK}; border-radius: 6px; }}
QMenu::item:disabled {{ color: {_DIM}; }}
QMenu::separator {{ height: 1px; background: {RAISED}; margin: 5px 8px; }}
QMessageBox QPushButton, QProgressDialog QPushButton {{
    background: {RAISED}; border: 2px solid {RAISED}; border-radius: 10px; padding: 7px 18px;
}}
QMessageBox QPushButton:focus, QMessageBox QPushButton:hover {{ border-color: {CREAM}; }}
"""


class Application(QApplication):
    file_opened = Signal(object)
    """On macOS, a file that is opened from the Finder or the Dock comes as an event, and not on the command line."""

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent) and event.file():
            self.file_opened.emit(Path(event.file()))
            return True
        return super().event(event)


def dress(app: QApplication) -> None:
    """The app has its own colours throughout, so a light or dark system theme cannot make text unreadable."""
    app.setStyle("Fusion")
    app.setApplicationName(APP_NAME)
    app.setDesktopFileName(APP_NAME)  # Wayland takes it for the window's app id.
    app.setApplicationVersion(__version__)
    app.setWindowIcon(QIcon(str(ASSETS / "art" / "icon.svg")))
    app.styleHints().setColorScheme(Qt.ColorScheme.Dark)
    app.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)
    palette, role = QPalette(QColor(RAISED), QColor(PANEL)), QPalette.ColorRole
    colours = {
        role.Base: NIGHT,
        role.AlternateBase: PANEL,
        role.Highlight: GOLD,
        role.HighlightedText: INK,
        role.PlaceholderText: _DIM,
        role.ToolTipBase: NIGHT,
        role.ToolTipText: CREAM,
    }
    for part, colour in (colours | dict.fromkeys((role.WindowText, role.Text, role.ButtonText), CREAM)).items():
        palette.setColor(part, QColor(colour))
    app.setPalette(palette)
    app.setFont(lettering.font(16))
    app.setStyleSheet(_STYLE)
    guard_event_handlers()
    memory.manage(app)


def application() -> QApplication:
    app = QApplication.instance()
    if not isinstance(app, QApplication):
        with system.with_variables(system.qt_settings()):
            app = Application(sys.argv[:1])
        dress(app)
    return app


def run(begin: Callable[[MainWindow], None]) -> int:
    """Open the window on home, let `begin` go on from there, and run until it closes."""
    app = application()
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    folder = DataFolder.of_user()
    use_language(read_settings(folder.settings).language)
    window = MainWindow(folder)
    sys.excepthook = fault_reporter(window)
    room = app.primaryScreen().availableGeometry()
    frame = QRect(room.topLeft(), QSize(1600, 900).boundedTo(room.size()))
    frame.moveCenter(room.center())
    window.setGeometry(frame)
    if isinstance(app, Application):
        app.file_opened.connect(lambda path: window.open_files([path]))
    window.lobby.show_home()
    if room.width() <= 1600 or room.height() <= 940:
        window.showMaximized()
    else:
        window.show()
    QTimer.singleShot(0, window, lambda: begin(window))  # Inside the loop, where a fault gets its message.
    warm_up(window)
    return app.exec()


def warm_up(window: MainWindow) -> QTimer:
    """While people look at home, the game that it offers is got ready, and then the sounds, the plots and the records.

    The clock that is returned stops when all is done.
    """
    sounds = (speaker.effects for speaker in [window.shell.speaker] if not window.shell.settings.muted)
    plots = (import_module(name) for name in ("numpy", "pyqtgraph") if not window.table)
    steps, clock = chain(window.lobby.warm_up(), sounds, plots, window.family.warm_up()), QTimer(window)

    def load() -> None:
        clock.setInterval(1)
        if next(steps, None) is None:
            clock.stop()

    clock.timeout.connect(load)
    clock.start(300)
    return clock


def fault_reporter(window: MainWindow) -> Callable[[type[BaseException], BaseException, TracebackType | None], None]:
    return lambda _kind, error, trace: window.faults.report(error.with_traceback(trace or error.__traceback__))
