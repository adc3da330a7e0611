"""Measures the editor's preview, a table with a photo on every card, and refusals. See docs/editor.md."""

import os
import random
import struct
import subprocess
import sys
import zipfile
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter

import numpy as np
from bench_kit import for_each_game, report
from bench_table import FRAME_MS, frame_times
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit, QSpinBox

from festival_desktop import GAMES
from festival_desktop.storage.folder import DataFolder
from festival_desktop.storage.packs.draft import Draft
from festival_desktop.storage.packs.files import read_pack
from festival_desktop.storage.packs.photos import keep_photo
from festival_desktop.storage.packs.schema import form_for, inside, keys
from festival_desktop.storage.packs.shelf import PackShelf
from festival_desktop.ui import app
from festival_desktop.ui.pages.editor.pictures import as_photo
from festival_desktop.ui.unattended.robot import Robot
from festival_desktop.ui.window.main import MainWindow

PREVIEW_MS, REFUSAL_S, REFUSAL_MB = 50, 2, 500
LARGEST = "heroes-of-the-reef"
_REFUSE = """
import resource, sys, time
from pathlib import Path
from festival_desktop.storage.folder import DataFolder
from festival_desktop.storage.sharing import is_shared_pack, receive
from festival_desktop.ui.pages.editor.pictures import read_picture
path, began = Path(sys.argv[1]), time.perf_counter()
try:
    receive(path, DataFolder(path.parent / "data")) if is_shared_pack(path) else read_picture(path)
except ValueError:
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2 ** (20 if sys.platform == "darwin" else 10)
    print(time.perf_counter() - began, peak)
"""


def noise(width, height, seed):
    """It has as much detail as any photo."""
    pixels = np.random.default_rng(seed).integers(0, 256, (height // 6, width // 6, 4), np.uint8)
    small = QImage(pixels.data, width // 6, height // 6, QImage.Format.Format_RGB32)
    return small.scaled(width, height, mode=Qt.TransformationMode.SmoothTransformation)


def photographed(game, folder):
    draft, picture = Draft(PackShelf(folder.packs, game).copy_built_in()), noise(1400, 1000, 1)

    def visit(route, node):
        value = draft.get(route)
        form = form_for(node, value if isinstance(value, list) else value or {})
        if isinstance(value, list):
            for at in range(len(value)):
                visit((*route, at), inside(form, at))
        elif "photo" in keys(form) and (value or not form.get("required")):
            crop = picture.rect().adjusted(random.randrange(400), random.randrange(100), 0, 0)
            draft.put((*route, "photo"), keep_photo(folder.photos, as_photo(picture, crop)))
        for key in keys(form) if isinstance(value, dict) or len(route) == 2 else ():
            if "starts_as" in inside(form, key) and not value.get(key):
                draft.put(
                    (*route, key), inside(form, key)["starts_as"]["values"][value[inside(form, key)["starts_as"]["by"]]]
                )
            if key not in ("photo", "note"):
                visit((*route, key), inside(form, key))

    for part in draft.parts:
        visit((part,), inside(draft.node, part))
    draft.save()
    return draft.path


def measure_preview(folder, path):
    """From a key in the form until the draft is on disk and the form and the preview have been repainted."""
    window, times = MainWindow(folder), []
    window.setFixedSize(1920, 1080)
    window.lobby.show_home()
    window.lobby._edit(path)
    window.show()
    robot, page = Robot(window), window.page
    robot.wait_until(window.windowHandle().isExposed, "the window")
    for part in page.draft.parts:
        page.show_afresh(page.draft.routes(part)[-1])
        QTest.qWait(60)  # The last form's fields go.
        fields = [each for each in page.form.findChildren(QLineEdit) if each.accessibleName()][:1]
        for field in (*fields, *page.form.findChildren(QSpinBox)[:1]):
            for key in (Qt.Key.Key_X, Qt.Key.Key_Backspace) if field in fields else (Qt.Key.Key_Up, Qt.Key.Key_Down):
                QTest.qWait(200)
                began, before = perf_counter(), page.draft.now
                QTest.keyClick(field, key)
                QApplication.processEvents()
                times += [1000 * (perf_counter() - began)] * (page.draft.now is not before)
    window.close()
    figures = f"{len(times)} changes, median {median(times):.0f} ms, slowest {max(times):.0f} ms; target {PREVIEW_MS}"
    return report("preview", figures, max(times) < PREVIEW_MS)


def bad_files(root):
    noise(8000, 6000, 2).save(str(camera := root / "camera.jpg"), "JPEG", 95)
    content = camera.read_bytes()
    frame = content.index(b"\xff\xc0") + 5
    (root / "cut.jpg").write_bytes(content[: len(content) // 2])
    (root / "vast.jpg").write_bytes(content[:frame] + struct.pack(">HH", 60_000, 60_000) + content[frame + 4 :])
    noise(8000, 6000, 2).convertedTo(QImage.Format.Format_Mono).save(str(root / "cut.png"))
    os.truncate(root / "cut.png", (root / "cut.png").stat().st_size // 2)
    for name, size in (("long.jpg", 4 * 2**30), ("long.festival-pack", 4 * 2**30)):
        (root / name).touch()
        os.truncate(root / name, size)
    for name, files, size in (("many", 300_000, 0), ("bomb", 1, 2**29), ("bombs", 1900, 2**20)):
        with zipfile.ZipFile(root / f"{name}.festival-pack", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
            for number in range(files):
                archive.writestr(str(number), bytes(size))
    return [path for path in root.iterdir() if path != camera]


def measure_refusals(root):
    """Each in a process of its own. A small shell starts it, as a process begins with its parent's peak of memory."""
    costs = []
    for path in bad_files(root):
        command = ["sh", "-c", '"$@"; true', "sh", sys.executable, "-c", _REFUSE, path]
        if not (said := subprocess.run(command, capture_output=True, text=True, check=True).stdout):
            return report("limits", f"{path.name} was not refused", False)
        costs.append(tuple(map(float, said.split())))
    seconds, megabytes = map(max, zip(*costs, strict=True))
    figures = f"{len(costs)} refused within {seconds:.2f} s, {megabytes:.0f} MB; targets {REFUSAL_S}, {REFUSAL_MB}"
    return report("limits", figures, seconds < REFUSAL_S and megabytes < REFUSAL_MB and not (root / "data").exists())


def measure(game):
    app.application()
    random.seed(0)
    with TemporaryDirectory() as root, TemporaryDirectory() as bad:
        path = photographed(game, folder := DataFolder(Path(root)))
        slow = quantiles(frame_times(game, read_pack(game, path), folder.photos), n=20)[-1]
        figures = f"with {len(list(folder.photos.iterdir()))} photos, 95% under {slow:.1f} ms; target {FRAME_MS}"
        met = [report("frames", figures, slow < FRAME_MS)]
        if game is GAMES[LARGEST]:
            met += [measure_preview(folder, path), measure_refusals(Path(bad))]
        return all(met)


if __name__ == "__main__":
    sys.exit(for_each_game(measure))
