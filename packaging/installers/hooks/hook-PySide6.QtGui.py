"""PyInstaller's own hook takes every plugin, and with them the parts of Qt and of the system that they link to."""

from installers.contents import wanted_of_qt

binaries, datas = wanted_of_qt(__file__)
hiddenimports = ["PySide6.QtCore"]
