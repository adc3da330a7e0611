"""Windows: the app is frozen by a Windows Python under Wine, and NSIS makes it a per-user installer."""

import json
import re
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path

from environment import REQUIREMENTS, ROOT, SetupError, install_system_packages, run
from packaging.utils import canonicalize_name

from festival_desktop.ui.pages.about import LIBRARIES
from installers import icons, roots
from installers.common import DIST, NAME, RECIPES, SAMPLE_SAVE, VERSION, emptied, freezing, workshop
from installers.contents import languages
from installers.options import Options
from packaging.requirements import Requirement

_PYTHON = "3.11"
_FREEZER = (
    "pyinstaller",
    "pyinstaller-hooks-contrib",
    "altgraph",
    "pefile",
    "pywin32-ctypes",
    "packaging",
    "setuptools",
)
_MARKERS = {
    "sys_platform": "win32",
    "platform_system": "Windows",
    "os_name": "nt",
    "python_version": _PYTHON,
    "python_full_version": f"{_PYTHON}.0",
}
_FILES = RECIPES / "windows-files"
_WORK = workshop("windows")


def build(options: Options) -> list[Path]:
    install_system_packages(roots.PROGRAMS | {"makensis": "nsis"})
    python = _windows_python(options.cache)
    wine = _wine(options.cache, {"/python": python, "/source": ROOT})
    icons.write(_WORK / "icon.ico", 256)
    icons.write_side_panel(_WORK / "panel.bmp")
    frozen = emptied(_WORK / "frozen")
    _write_licences(python, emptied(_WORK / "licences"))
    print("Freezing the app under Wine.", flush=True)
    with roots.screen() as display:
        script = _FILES.relative_to(ROOT) / "wine.sh"
        wine.run("sh", "/source" / script, "python", *freezing("windows", frozen), DISPLAY=display)
    print("Packing.", flush=True)
    DIST.mkdir(exist_ok=True)
    installer = DIST / f"{NAME}-{VERSION}-windows-x64-setup.exe"
    values = {
        "VERSION": VERSION,
        "APP": frozen / NAME,
        "ICON": _WORK / "icon.ico",
        "PANEL": _WORK / "panel.bmp",
        "COMPRESSOR": "zlib" if options.quick else "lzma",
        "INSTALLER": installer,
    }
    definitions = (f"-D{name}={value}" for name, value in values.items())
    run("makensis", "-V2", "-WX", "-INPUTCHARSET", "UTF8", *definitions, _FILES / "installer.nsi")
    return [installer]


def check(options: Options, installer: Path) -> None:
    """Neither the checkout nor the Python that built the app can be seen from here."""
    handed = emptied(_WORK / "check")
    shutil.copyfile(installer, handed / "setup.exe")
    shutil.copyfile(SAMPLE_SAVE, handed / "a game.festival")
    for script in ("wine.sh", "check.sh"):
        shutil.copy(_FILES / script, handed)
    with roots.screen() as display:
        wine = _wine(options.cache, {"/check": handed})
        wine.run("sh", "/check/wine.sh", "check", VERSION, " ".join(languages()), DISPLAY=display)


def windows_pins() -> Iterator[str]:
    """The hashed pins of what is frozen and what freezes it. pip would judge their markers by this system."""
    wanted = {canonicalize_name(name) for name in (*LIBRARIES, *_FREEZER)}
    for line in (REQUIREMENTS / "tools.txt").read_text("utf-8").replace("\\\n", "").splitlines():
        pin = Requirement(line.partition("--hash")[0])
        if pin.name in wanted and (pin.marker is None or pin.marker.evaluate(_MARKERS)):
            yield " ".join([f"{pin.name}{pin.specifier}", *re.findall(r"--hash=\S+", line)])


def _wine(cache: Path, shared: dict[str, Path]) -> roots.Root:
    """Debian 13 has Wine 10. Debian 12's Wine 8 cannot open a Qt window."""
    folder = roots.furnished(cache, "wine", "trixie", ["wine", "wine64", "fonts-wine"])
    shutil.copy(_windows_python(cache) / "ucrtbase.dll", folder / "opt")
    return roots.Root(folder, shared)


def _windows_python(cache: Path) -> Path:
    folder, pins = cache / "windows-python", "\n".join(windows_pins())
    installed = folder / "installed.txt"
    if installed.exists() and installed.read_text("utf-8") == pins:
        return folder
    if not shutil.which("micromamba"):
        raise SetupError("Fetching Python for Windows needs micromamba, which is not on the PATH.")
    print(f"Installing Python for Windows in {folder}. This happens once.", flush=True)
    emptied(folder).rmdir()
    place = ("--root-prefix", cache / "conda", "--prefix", folder)
    source = ("--platform=win-64", "--override-channels", "--channel=conda-forge")
    run("micromamba", "create", "--yes", "--quiet", *place, *source, f"python={_PYTHON}")
    shutil.rmtree(folder / "lib", ignore_errors=True)  # It holds only pip, and Windows could not tell it from Lib.
    wanted = folder / "wanted.txt"
    wanted.write_text(pins, "utf-8")
    pip = (
        sys.executable,
        "-m",
        "pip",
        "install",
        "--quiet",
        "--disable-pip-version-check",
        "--no-deps",
        "--no-compile",
    )
    foreign = ("--platform=win_amd64", f"--python-version={_PYTHON}", "--only-binary=:all:")
    run(*pip, *foreign, "--target", folder / "Lib" / "site-packages", "--require-hashes", "--requirement", wanted)
    wanted.rename(installed)
    return folder


def _write_licences(python: Path, folder: Path) -> None:
    """The notices of the libraries that come with this Python and are shipped with it."""
    for record in (python / "conda-meta").glob("*.json"):
        package = json.loads(record.read_bytes())
        if package["name"] in ("libffi", "libexpat", "libzlib", "vc14_runtime"):
            notices = sorted(Path(package["extracted_package_dir"], "info", "licenses").iterdir())
            texts = [path.read_text("utf-8", "replace") for path in notices if path.suffix.lower() in ("", ".txt")]
            (folder / f"{package['name']}.txt").write_text("\n".join(texts), "utf-8")
