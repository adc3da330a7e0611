# The PyInstaller folder. Build it with `python3 packaging/dev.py package linux`.
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

from festival_desktop.ui.screens.about import LIBRARIES

root = Path(SPECPATH).parent
datas = [
    (str(root / "assets"), "festival_desktop/assets"),
    (str(root / "i18n"), "festival_desktop/i18n"),
    (str(root / "LICENSE"), "festival_desktop"),
    *collect_data_files("qtawesome", includes=["fonts/materialdesignicons6-*"]),
    *collect_data_files("fontpkg_nunito", excludes=["**/*Italic*"]),
    *collect_data_files("fontpkg_fraunces", excludes=["**/*Italic*"]),
    *(entry for library in LIBRARIES for entry in copy_metadata(library)),
]
analysis = Analysis(
    [str(root / "festival_desktop" / "__main__.py")],
    pathex=[str(root)],
    datas=datas,
    hiddenimports=collect_submodules("festival_desktop"),  # Games and their tables are imported by name.
    excludes=["tkinter", "mypy", "pytest", "hypothesis", "setuptools", "rich", "pygments", "networkx", "babel"],
)
program = EXE(PYZ(analysis.pure), analysis.scripts, exclude_binaries=True, name="festival-desktop", console=False)
COLLECT(program, analysis.binaries, analysis.datas, name="festival-desktop")
