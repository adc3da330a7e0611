"""Messages, questions and file pickers, which call back and never block, and a progress bar."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QMessageBox, QProgressDialog, QWidget

from festival_desktop.engine.language import tr
from festival_desktop.storage.saves.files import SUFFIX


class FileKind(NamedTuple):
    name: str
    suffixes: tuple[str, ...]
    """A new file gets the first."""

    def __str__(self) -> str:
        return f"{self.name} ({' '.join('*' + suffix for suffix in self.suffixes)})"


def saves() -> FileKind:
    return FileKind(tr("Saved games"), (SUFFIX,))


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
    dialog = file_picker(parent, title, start, str(saves()), tr("Import"))
    dialog.setFileMode(QFileDialog.FileMode.ExistingFiles)
    dialog.filesSelected.connect(lambda names: picked([Path(name) for name in names]))
    dialog.open()


def file_picker(parent: QWidget, title: str, folder: Path, kinds: str, accept: str) -> QFileDialog:
    """The labels are ours, as Qt's own do not come in every language."""
    dialog = QFileDialog(parent, title, str(folder), kinds)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setLabelText(QFileDialog.DialogLabel.Accept, accept)
    dialog.setLabelText(QFileDialog.DialogLabel.Reject, tr("Cancel"))
    dialog.setLabelText(QFileDialog.DialogLabel.LookIn, tr("Folder:"))
    dialog.setLabelText(QFileDialog.DialogLabel.FileName, tr("File name:"))
    dialog.setLabelText(QFileDialog.DialogLabel.FileType, tr("Kind of file:"))
    return dialog


def pick_file(parent: QWidget, title: str, folder: Path, kind: FileKind, picked: Callable[[Path], object]) -> None:
    dialog = file_picker(parent, title, folder, str(kind), tr("Open the file"))
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.fileSelected.connect(lambda name: picked(Path(name)))
    dialog.open()


def pick_new_file(parent: QWidget, title: str, start: Path, kind: FileKind, picked: Callable[[Path], object]) -> None:
    dialog = file_picker(parent, title, start.parent, str(kind), tr("Save the file"))
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.selectFile(start.name)
    dialog.fileSelected.connect(lambda name: _with_suffix(parent, Path(name), kind.suffixes[0], picked))
    dialog.open()


def _with_suffix(parent: QWidget, typed: Path, suffix: str, picked: Callable[[Path], object]) -> None:
    """The picker has asked about overwriting the name as it was typed, and no other."""
    path = typed if typed.name.lower().endswith(suffix) else typed.with_name(typed.name + suffix)
    if path != typed and os.path.lexists(path):
        ask(parent, tr("{file} is there already. Replace it?", file=path.name), {tr("Replace"): lambda: picked(path)})
    else:
        picked(path)


@contextmanager
def progress(parent: QWidget, text: str, steps: int) -> Iterator[QProgressDialog]:
    """It shows only if the work takes a while. Each new value lets the window answer."""
    dialog = QProgressDialog(text, tr("Cancel"), 0, steps, parent)
    dialog.setWindowTitle("Festival Desktop")
    dialog.setWindowModality(Qt.WindowModality.WindowModal)
    dialog.setMinimumDuration(300)
    try:
        yield dialog
    finally:
        dialog.reset()
        dialog.deleteLater()
