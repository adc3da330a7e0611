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


def pick_save(parent: QWidget, title: str, start: Path, to_write: bool, picked: Callable[[Path], object]) -> None:
    dialog = QFileDialog(parent, title, str(start.parent if to_write else start), tr("Saved games") + f" (*{SUFFIX})")
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    if to_write:
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(SUFFIX)
        dialog.selectFile(start.name)
    else:
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.fileSelected.connect(lambda name: picked(Path(name)))
    dialog.open()
