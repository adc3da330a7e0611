# The frozen app, for every system. Build it with `python3 packaging/dev.py package TARGET`.
# It is a folder, not one file, and nothing in it is packed with UPX: either would slow every launch.
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, copy_metadata

root = Path(SPECPATH).parent
sys.path[:0] = [str(root), SPECPATH]

from installers import contents
from installers.common import APP_ID, NAME, OLDEST_MACOS, RECIPES, TITLE, VERSION, workshop

target = {"win32": "windows", "darwin": "macos"}.get(sys.platform, "linux")
licences = workshop(target) / "licences"
licences.mkdir(parents=True, exist_ok=True)
for name, text in contents.further_licences():
    (licences / f"{name}.txt").write_text(text, "utf-8")

analysis = Analysis(
    [str(root / "festival_desktop" / "__main__.py")],
    pathex=[str(root)],
    hookspath=[str(RECIPES / "hooks")],
    datas=[
        (str(root / "assets"), "festival_desktop/assets"),
        (str(licences), "festival_desktop/assets/licences"),
        (str(root / "LICENSE"), "festival_desktop"),
        *((str(path), f"festival_desktop/{path.parent.relative_to(root)}") for path in root.glob("i18n/*/*/*.mo")),
        *collect_data_files("qtawesome", includes=["fonts/materialdesignicons6-*"]),
        *collect_data_files("fontpkg_nunito", excludes=["**/*Italic*"]),
        *collect_data_files("fontpkg_fraunces", excludes=["**/*Italic*"]),
        *(entry for library in contents.LIBRARIES for entry in copy_metadata(library)),
    ],
    hiddenimports=[
        # Games and their tables are imported by name, and so are the parts of Qt that pyqtgraph wants.
        *(
            ".".join(path.relative_to(root).with_suffix("").parts).removesuffix(".__init__")
            for path in sorted(root.glob("festival_desktop/*/**/*.py"))
        ),
        "PySide6.QtOpenGL",
        "PySide6.QtOpenGLWidgets",
    ],
    excludes=[*contents.UNUSED_MODULES, *contents.foreign_packages()],
)
files = [entry for entry in analysis.binaries + analysis.datas if contents.is_wanted(*entry)]
details = {}

if target == "windows":
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*(int(part) for part in VERSION.split(".")[:3]), 0)
    strings = {
        "FileDescription": TITLE,
        "FileVersion": VERSION,
        "ProductName": TITLE,
        "ProductVersion": VERSION,
        "OriginalFilename": f"{NAME}.exe",
        "LegalCopyright": "The Festival Desktop authors, under the MIT licence",
    }
    table = info.StringTable("040904B0", [info.StringStruct(*pair) for pair in strings.items()])
    parts = [info.StringFileInfo([table]), info.VarFileInfo([info.VarStruct("Translation", [0x0409, 0x04B0])])]
    details = {
        "icon": str(workshop(target) / "icon.ico"),
        "version": info.VSVersionInfo(info.FixedFileInfo(numbers, numbers), parts),
    }

program = EXE(PYZ(analysis.pure), analysis.scripts, exclude_binaries=True, name=NAME, console=False, upx=False, **details)
folder = COLLECT(program, files, name=NAME, upx=False)
Path(folder.name, "LICENCES.txt").write_text(contents.all_licences(licences), "utf-8")

if target == "macos":
    identifier = APP_ID.replace("_", "-")
    kinds = {
        f"{identifier}.save": ("saved game", "public.json", "festival"),
        f"{identifier}.pack": ("pack", "public.zip-archive", "festival-pack"),
    }
    BUNDLE(
        folder,
        name=f"{TITLE}.app",
        icon=str(workshop(target) / "icon.icns"),
        bundle_identifier=identifier,
        version=VERSION,
        info_plist={
            "CFBundleVersion": VERSION,
            "CFBundleLocalizations": contents.languages(),
            "LSApplicationCategoryType": "public.app-category.board-games",
            "LSMinimumSystemVersion": OLDEST_MACOS,
            "NSLocalNetworkUsageDescription": "Phones on your network can join a game as players' hands.",
            "NSPrincipalClass": "NSApplication",
            "CFBundleDocumentTypes": [
                {"CFBundleTypeRole": "Editor", "LSHandlerRank": "Owner", "LSItemContentTypes": list(kinds)}
            ],
            "UTExportedTypeDeclarations": [
                {
                    "UTTypeIdentifier": kind,
                    "UTTypeDescription": f"{TITLE} {name}",
                    "UTTypeConformsTo": [parent],
                    "UTTypeIconFile": "icon.icns",
                    "UTTypeTagSpecification": {"public.filename-extension": [suffix]},
                }
                for kind, (name, parent, suffix) in kinds.items()
            ],
        },
    )
