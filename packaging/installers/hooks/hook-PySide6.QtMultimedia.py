"""Only the plugins that are wanted, as for QtGui."""

from installers.contents import wanted_of_qt

binaries, datas = wanted_of_qt(__file__)
hiddenimports = ["PySide6.QtGui", "PySide6.QtNetwork"]
