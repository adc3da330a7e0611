"""Linux: the frozen folder, as a .deb and as a portable archive."""

import os
import platform
import shutil
import subprocess
from collections.abc import Iterator
from pathlib import Path

from environment import SetupError, install_system_packages, run

from festival_desktop.ui import system
from installers import icons, roots
from installers.common import (
    APP_ID,
    DIST,
    NAME,
    RECIPES,
    SAMPLE_SAVE,
    VERSION,
    emptied,
    freeze,
    maintainer,
    selftest,
    workshop,
)
from installers.contents import CARRIED, carried, languages
from installers.options import Options

FOLDER = DIST / NAME
SUITE = "bookworm"
"""Where the check installs: the oldest Debian that the app is built for. The build's own system must be no newer."""

_FILES = RECIPES / "linux-files"
_WORK = workshop("linux")
_WAYLAND = system.WAYLAND | {"libwayland-egl.so.1": "libwayland-egl1"}
_SOUND = system.SOUND | {"libspeechd.so.2": "libspeechd2"}
_ICON_SIZES = (32, 48, 64, 128, 256)


def build(options: Options) -> list[Path]:
    debian = bool(shutil.which("dpkg-deb"))
    programs = {"objdump": "binutils", "xz": "xz-utils" if debian else "xz"}
    install_system_packages(programs | ({"dpkg-shlibdeps": "dpkg-dev"} if debian else {}), _WAYLAND | _SOUND)
    emptied(_WORK / "licences")
    freeze("linux", DIST)
    # Python's own files may hold debugging symbols. The wheels' do not, and stripping can break them.
    run("strip", "--strip-debug", *FOLDER.glob("_internal/libpython*"), *FOLDER.glob("_internal/*/lib-dynload/*.so"))
    if not options.check:
        selftest(FOLDER / NAME)
    print("Packing.", flush=True)
    level = 1 if options.quick else 6
    if not debian:
        print("This system has no dpkg-deb, so there will be no .deb.")
    return [_archive(level), *([_deb(level)] if debian else [])]


def check(options: Options, archive: Path, deb: Path | None = None) -> None:
    if deb is None:
        raise SetupError("The check needs the .deb, which is built only on Debian and its relatives.")
    install_system_packages(roots.PROGRAMS)
    with roots.scratch(options.cache, SUITE) as root, roots.screen() as display:
        handed = emptied(root.folder / "check")
        copies = {
            deb: "app.deb",
            archive: "app.tar.xz",
            SAMPLE_SAVE: "a game.festival",
            _FILES / "check.sh": "check.sh",
        }
        for file, name in copies.items():
            shutil.copyfile(file, handed / name)
        root.install("/check/app.deb")
        root.run("sh", "/check/check.sh", "alone", VERSION, " ".join(languages()), DISPLAY=display)
        root.install("libglib2.0-bin", "shared-mime-info", "desktop-file-utils", "xz-utils")
        root.run("sh", "/check/check.sh", "desktop", DISPLAY=display)


def write_desktop_files(share: Path) -> None:
    """The menu entry, the file type and the icons, as they lie in /usr/share."""
    _copy(_FILES / f"{NAME}.desktop", share / "applications" / f"{NAME}.desktop")
    _copy(_FILES / "mime.xml", share / "mime" / "packages" / f"{NAME}.xml")
    theme = share / "icons" / "hicolor"
    _copy(icons.SOURCE, theme / "scalable" / "apps" / f"{NAME}.svg")
    for size in _ICON_SIZES:
        icons.write(theme / f"{size}x{size}" / "apps" / f"{NAME}.png", size)


def _archive(level: int) -> Path:
    stage = emptied(_WORK / "archive")
    _place_app(stage / NAME)
    write_desktop_files(stage / NAME / "share")
    _copy(_FILES / "add-to-desktop.sh", stage / NAME / "add-to-desktop.sh").chmod(0o755)
    archive = DIST / f"{NAME}-{VERSION}-linux-{platform.machine()}.tar.xz"
    plainly = ("--owner=0", "--group=0", "--numeric-owner", "--sort=name")
    run("tar", "--create", *plainly, f"--use-compress-program=xz -T0 -{level}", "--file", archive, NAME, folder=stage)
    return archive


def _deb(level: int) -> Path:
    stage = emptied(_WORK / "deb")
    usr = stage / "usr"
    _place_app(usr / "lib" / NAME)
    emptied(usr / "bin").joinpath(NAME).symlink_to(f"../lib/{NAME}/{NAME}")
    write_desktop_files(usr / "share")
    _copy(FOLDER / "LICENCES.txt", usr / "share" / "doc" / NAME / "copyright")
    _copy(_FILES / "metainfo.xml", usr / "share" / "metainfo" / f"{APP_ID}.metainfo.xml")
    architecture = _output("dpkg", "--print-architecture")
    control = (
        (_FILES / "control")
        .read_text("utf-8")
        .format(
            version=VERSION,
            maintainer=maintainer(),
            architecture=architecture,
            kibibytes=_output("du", "--summarize", "--apparent-size", "-k", usr).split()[0],
            depends=_dependencies(),
        )
    )
    emptied(stage / "DEBIAN").joinpath("control").write_text(control, "utf-8")
    deb = DIST / f"{NAME}_{VERSION}_{architecture}.deb"
    run("dpkg-deb", "--root-owner-group", "-Zxz", f"-z{level}", "--build", stage, deb)
    return deb


def _dependencies() -> str:
    """The packages, and their least versions, of all that the app links to and does not bring."""
    folder = emptied(_WORK / "shlibdeps")
    emptied(folder / "debian").joinpath("control").touch()  # It will not run without one.
    binaries = list(_binaries())
    own = sorted({f"-l{path.parent}" for path in binaries}) + [f"-x{CARRIED[name]}" for name in carried()]
    found = _output("dpkg-shlibdeps", "-O", "--ignore-missing-info", "--warnings=0", *own, *binaries, folder=folder)
    return found.removeprefix("shlibs:Depends=")


def _binaries() -> Iterator[Path]:
    for path in sorted(FOLDER.rglob("*")):
        if path.is_file() and not path.is_symlink():
            with path.open("rb") as file:
                if file.read(4) == b"\x7fELF":
                    yield path


def _place_app(folder: Path) -> None:
    shutil.copytree(FOLDER, folder, symlinks=True)


def _copy(source: Path, copy: Path) -> Path:
    copy.parent.mkdir(parents=True, exist_ok=True)
    return shutil.copyfile(source, copy)


def _output(*command: str | Path, folder: Path | None = None) -> str:
    result = subprocess.run(command, cwd=folder, capture_output=True, text=True, env=os.environ | {"LC_ALL": "C"})
    if result.returncode:
        raise SetupError(f"{command[0]} failed: {result.stderr.strip()}")
    return result.stdout.strip()
