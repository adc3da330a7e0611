"""Messages, questions and file pickers. None of them blocks: each calls back."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from festival_desktop.engine.language import tr
from festival_desktop.storage.saves import SUFFIX


def _box(parent: QWidget, text: str) -> QMessageBox:
    box = QMessageBox(parent)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.setWindowTitle("Festival Desktop")
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(text)
    return box


def tell(parent: QWidget, text: str) -> None:
    box = _box(parent, text)
    box.addButton(tr("OK"), QMessageBox.ButtonRole.AcceptRole)
    box.open()


def ask(parent: QWidget, text: str, answers: dict[str, Callable[[], object]]) -> None:
    """Offer some answers, and Cancel."""
    box = _box(parent, text)
    for label, answer in answers.items():
        box.addButton(label, QMessageBox.ButtonRole.AcceptRole).clicked.connect(lambda _=False, answer=answer: answer())
    box.setDefaultButton(box.addButton(tr("Cancel"), QMessageBox.ButtonRole.RejectRole))
    box.open()


def insist(parent: QWidget, text: str, answers: dict[str, Callable[[], object]]) -> None:
    """Offer some answers, of which one must be taken. Enter and Escape take the first."""
    box = _box(parent, text)
    buttons = [box.addButton(label, QMessageBox.ButtonRole.ActionRole) for label in answers]
    box.setDefaultButton(buttons[0])
    box.setEscapeButton(buttons[0])
    ways = list(answers.values())
    box.finished.connect(
        lambda: next(
            (way for button, way in zip(buttons, ways, strict=True) if button is box.clickedButton()), ways[0]
        )()
    )
    box.open()


def pick_saves(parent: QWidget, title: str, start: Path, picked: Callable[[list[Path]], object]) -> None:
    dialog = _picker(parent, title, start)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFiles)
    dialog.filesSelected.connect(lambda names: picked([Path(name) for name in names]))
    dialog.open()


def _picker(parent: QWidget, title: str, folder: Path) -> QFileDialog:
    dialog = QFileDialog(parent, title, str(folder), tr("Saved games") + f" (*{SUFFIX})")
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return dialog


def pick_save(parent: QWidget, title: str, start: Path, to_write: bool, picked: Callable[[Path], object]) -> None:
    dialog = _picker(parent, title, start.parent if to_write else start)
    if to_write:
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(SUFFIX)
        dialog.selectFile(start.name)
    else:
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.fileSelected.connect(lambda name: picked(Path(name)))
    dialog.open()
