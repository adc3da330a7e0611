"""The window's commands, with the platform's usual shortcuts."""

import sys
from collections.abc import Callable

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from festival_desktop.engine.language import tr

_Key = QKeySequence.StandardKey


class Menus:
    """One menu behind the bar's button, and on macOS the menu bar as well."""

    def __init__(self, window: QMainWindow, perform: Callable[[str], None]) -> None:
        groups: dict[str, list[tuple[str, str, QKeySequence.StandardKey | None, str]]] = {
            tr("File"): [
                ("new", tr("New game…"), _Key.New, "Ctrl+N"),
                ("open", tr("Open…"), _Key.Open, "Ctrl+O"),
                ("save-as", tr("Save as…"), _Key.SaveAs, "Ctrl+Shift+S"),
                ("library", tr("Library"), None, "Ctrl+L"),
                ("family", tr("Family"), None, ""),
                ("home", tr("Home"), _Key.Close, "Ctrl+W"),
            ],
            tr("Game"): [
                ("undo", tr("Undo"), _Key.Undo, "Ctrl+Z"),
                ("hint", tr("Hint"), None, "Ctrl+I"),
                ("rewind", tr("Rewind…"), None, ""),
                ("replay", tr("Replay"), None, "Ctrl+R"),
                ("change-players", tr("Change how we play…"), None, ""),
                ("phones", tr("Phones…"), None, ""),
                ("hide", tr("&Hide my hand"), None, "H"),
                ("last-round", tr("Finish after this round…"), None, ""),
                ("end", tr("End the game now…"), None, ""),
            ],
            tr("View"): [
                (
                    "full-screen",
                    tr("Full screen"),
                    _Key.FullScreen,
                    "Ctrl+Meta+F" if sys.platform == "darwin" else "F11",
                ),
                ("mute", tr("Sound on or off"), None, "M"),
                ("as-text", tr("Read as text"), None, "Ctrl+T"),
                ("settings", tr("Settings"), _Key.Preferences, "Ctrl+,"),
            ],
            tr("Help"): [
                ("rules", tr("Rules"), None, "F1"),
                ("keys", tr("Keys"), None, "?"),
                ("about", tr("About"), None, ""),
                ("quit", tr("Quit"), _Key.Quit, "Ctrl+Q"),
            ],
        }
        roles = {
            "settings": QAction.MenuRole.PreferencesRole,
            "about": QAction.MenuRole.AboutRole,
            "quit": QAction.MenuRole.QuitRole,
        }
        self.popup = QMenu(window)
        self.actions: dict[str, QAction] = {}
        for title, commands in groups.items():
            for name, label, standard, usual in commands:
                action = self.actions[name] = QAction(label, window)
                keys = [QKeySequence(usual)] if usual else []
                keys += [key for key in (QKeySequence.keyBindings(standard) if standard else ()) if key not in keys]
                action.setShortcuts(keys)
                action.setAutoRepeat(False)
                action.setMenuRole(roles.get(name, QAction.MenuRole.NoRole))
                action.triggered.connect(lambda _=False, name=name: perform(name))
            actions = [self.actions[command[0]] for command in commands]
            window.addActions(actions)
            self.popup.addSeparator()
            self.popup.addActions(actions)
            if sys.platform == "darwin":
                window.menuBar().addMenu(title).addActions(actions)

        opener = self.actions["menu"] = QAction(tr("Menu"), window)
        opener.setShortcut(QKeySequence("F10"))
        opener.triggered.connect(lambda: perform("menu"))
        window.addAction(opener)

    def remove_from(self, window: QMainWindow) -> None:
        for action in self.actions.values():
            window.removeAction(action)
            action.deleteLater()
        self.popup.deleteLater()
        if sys.platform == "darwin":
            window.menuBar().clear()

    def trigger(self, keys: QKeySequence) -> None:
        for action in self.actions.values():
            if action.isEnabled() and keys in action.shortcuts():
                action.trigger()
                return

    def enable(self, available: dict[str, bool]) -> None:
        for name, enabled in available.items():
            self.actions[name].setEnabled(enabled)
