"""PyInstaller's own hook takes every plugin, and with them the parts of Qt and of the system that they link to."""

from installers.contents import is_wanted_plugin
from PyInstaller.utils.hooks.qt import add_qt6_dependencies

_, plugins, datas = add_qt6_dependencies(__file__)
binaries = [(source, place) for source, place in plugins if is_wanted_plugin(source)]
hiddenimports = ["PySide6.QtCore"]
