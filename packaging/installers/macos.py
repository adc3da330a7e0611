"""macOS: the frozen app, in a disk image."""

import platform
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from environment import run

from installers import icons
from installers.common import DIST, NAME, TITLE, VERSION, emptied, freeze, selftest, workshop
from installers.options import Options

_APP = f"{TITLE}.app"
_WORK = workshop("macos")


def build(options: Options) -> list[Path]:
    emptied(_WORK / "licences")
    icons.write(_WORK / "icon.icns", 1024)
    frozen, stage = emptied(_WORK / "frozen"), emptied(_WORK / "image")
    freeze("macos", frozen)
    run("ditto", frozen / _APP, stage / _APP)  # Keeps the links and the ad-hoc signature that PyInstaller made.
    shutil.copy(frozen / NAME / "LICENCES.txt", stage)
    (stage / "Applications").symlink_to("/Applications")
    DIST.mkdir(exist_ok=True)
    image = DIST / f"{NAME}-{VERSION}-macos-{platform.machine()}.dmg"
    packing = "UDZO" if options.quick else "ULMO"
    run("hdiutil", "create", "-ov", "-fs", "HFS+", "-format", packing, "-volname", TITLE, "-srcfolder", stage, image)
    return [image]


def check(_: Options, image: Path) -> None:
    with TemporaryDirectory() as volume:
        run("hdiutil", "attach", "-nobrowse", "-readonly", "-mountpoint", volume, image)
        try:
            run("codesign", "--verify", "--deep", Path(volume, _APP))
            selftest(Path(volume, _APP, "Contents", "MacOS", NAME))
        finally:
            run("hdiutil", "detach", "-force", volume)
