"""What every system's build shares."""

import os
import shutil
import subprocess
import sys
from email.utils import parseaddr
from pathlib import Path
from tempfile import TemporaryDirectory

from environment import ROOT, SetupError, run

from festival_desktop import __version__

NAME = "festival-desktop"
TITLE = "Festival Desktop"
APP_ID = "games.festival_desktop.FestivalDesktop"
VERSION = __version__
OLDEST_MACOS = "14.0"
"""The pinned NumPy is built for it."""
RECIPES = Path(__file__).resolve().parent
SPEC = ROOT / "packaging" / f"{NAME}.spec"
DIST = ROOT / "dist"
SAMPLE_SAVE = ROOT / "tests" / "files" / "v1-banner-festival.festival"


def workshop(target: str) -> Path:
    """A target's folder under build/. The spec takes the icon from it, and any further notices from `licences`."""
    return ROOT / "build" / target


def emptied(folder: Path) -> Path:
    if folder.exists():
        shutil.rmtree(folder)
    folder.mkdir(parents=True)
    return folder


def freezing(target: str, into: Path) -> list[str]:
    """Python's arguments for freezing the app, from the top of the checkout."""
    paths = {"--workpath": workshop(target) / "pyinstaller", "--distpath": into}
    options = [f"{option}={path.relative_to(ROOT)}" for option, path in paths.items()]
    return ["-m", "PyInstaller", "--noconfirm", "--log-level=WARN", *options, str(SPEC.relative_to(ROOT))]


def freeze(target: str, into: Path) -> None:
    print("Freezing the app.", flush=True)
    os.environ["PYINSTALLER_ZLIB_COMPRESSION_LEVEL"] = "0"  # Modules load sooner, and the download is packed anyway.
    run(sys.executable, *freezing(target, into))


def selftest(program: Path) -> None:
    with TemporaryDirectory() as elsewhere:
        run(program, "selftest", folder=elsewhere)


def maintainer() -> str:
    """Debian wants an address. It is that of whoever builds the package, or else that of the last commit's author."""
    address = os.environ.get("DEBEMAIL")
    if not address and shutil.which("git") and (ROOT / ".git").exists():
        last_author = ["git", "-c", f"safe.directory={ROOT}", "log", "-1", "--format=%ae"]
        address = subprocess.check_output(last_author, cwd=ROOT, text=True).strip()
    if not address:
        raise SetupError("The .deb needs its maintainer's e-mail address. Set DEBEMAIL to it.")
    return f"The Festival Desktop authors <{parseaddr(address)[1]}>"
