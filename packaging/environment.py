"""Makes `.venv` and all else that the commands of dev.py need. It uses the standard library alone."""

from __future__ import annotations  # So that an older Python gets as far as being told so.

import hashlib
import os
import runpy
import shlex
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
REQUIREMENTS = ROOT / "packaging" / "requirements"
JAVASCRIPT = ROOT / "packaging" / "javascript"
VENV = ROOT / ".venv"
OLDEST_PYTHON = (3, 11)
NESTED = ("run", "test", "tools")
"""The sets of requirements. Each has all of those before it."""


class SetupError(Exception):
    """Something that the person has to put right. Its text says what."""


def python() -> Path:
    return VENV / "Scripts" / "python.exe" if os.name == "nt" else VENV / "bin" / "python"


def run(*command: str | Path, folder: str | Path = ROOT) -> None:
    words = [str(word) for word in command]
    if status := subprocess.call(words, cwd=folder):
        raise SetupError(f"This failed with status {status}: {shlex.join(words)}")


def prepare(requirements: str, programs: dict[str, str] | None = None) -> None:
    """Bring everything up to date. `programs` are further ones that are needed, with their Debian packages."""
    if sys.version_info < OLDEST_PYTHON:
        raise SetupError(f"Python 3.11 or newer is needed, and this is {sys.version.split()[0]}.")
    install_system_packages(programs or {})
    _install_python_packages(requirements)
    if any((ROOT / "i18n").glob("*/LC_MESSAGES/*.po")):
        run(python(), ROOT / "packaging" / "generate" / "catalogues.py", "compile")


def _install_python_packages(requirements: str) -> None:
    if python().exists() and any(map(_is_installed, NESTED[NESTED.index(requirements) :])):
        return
    print("Installing the app's dependencies into .venv. This happens once.", flush=True)
    if not python().exists() or subprocess.call([python(), "-c", "import pip"], stderr=subprocess.DEVNULL):
        run(sys.executable, "-m", "venv", "--clear", VENV)
    pip = (python(), "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--no-deps")
    run(*pip, "--require-hashes", "--requirement", REQUIREMENTS / f"{requirements}.txt")
    run(*pip, "--no-build-isolation", "--editable", ROOT)
    _point_at_the_checkout()
    (VENV / f"{requirements}.installed").write_text(_fingerprint(requirements))


def _is_installed(requirements: str) -> bool:
    stamp = VENV / f"{requirements}.installed"
    return stamp.exists() and stamp.read_text() == _fingerprint(requirements)


def _fingerprint(requirements: str) -> str:
    files = REQUIREMENTS / f"{requirements}.txt", ROOT / "pyproject.toml"
    return hashlib.sha256(b"".join(file.read_bytes() for file in files) + bytes(ROOT)).hexdigest()


def node_tool(name: str) -> Path:
    """One of the pinned tools for the phone's page, installed if need be."""
    stamp, pins = JAVASCRIPT / "node_modules" / ".installed", (JAVASCRIPT / "package-lock.json").read_bytes()
    if not (stamp.exists() and stamp.read_bytes() == pins):
        run(shutil.which("npm") or "npm", "ci", "--silent", "--no-audit", "--ignore-scripts", folder=JAVASCRIPT)
        stamp.write_bytes(pins)
    return stamp.parent / ".bin" / (f"{name}.cmd" if os.name == "nt" else name)


def _point_at_the_checkout() -> None:
    """By a relative path: Python reads a .pth file in the system's code page, and a folder's name may not fit that."""
    for file in VENV.glob(("Lib" if os.name == "nt" else "lib/*") + "/site-packages/*festival_desktop.pth"):
        file.write_text(os.path.relpath(ROOT, file.parent) + "\n", "ascii")


def install_system_packages(programs: dict[str, str], more_libraries: dict[str, str] | None = None) -> None:
    """Install what Qt needs, and these. Each is given with its Debian package."""
    if sys.platform != "linux":
        return
    system = runpy.run_path(str(ROOT / "festival_desktop" / "ui" / "system.py"))
    libraries = system["missing"](
        system["ALWAYS"] | system["X11"] | system["SOUND"] | system["needed_now"]() | (more_libraries or {})
    )
    others = {program: package for program, package in programs.items() if not shutil.which(program)}
    if "localedef" in programs and not Path("/usr/share/i18n/locales").is_dir():
        others["the locales' sources"] = programs["localedef"]
    if not python().exists() and find_spec("ensurepip") is None:
        others["Python's venv module"] = f"python{sys.version_info.major}.{sys.version_info.minor}-venv"
    if not libraries and not others:
        return
    names, commands = ", ".join([*libraries, *others]), install_commands(libraries, others)
    if not commands:
        raise SetupError(f"These are missing; install them with your system's package manager: {names}")
    prefix = _as_root()
    if prefix is None:
        advice = " && ".join(shlex.join(["sudo", *command]) for command in commands)
        raise SetupError(f"These are missing: {names}\nInstall them with this, and try again:\n\n    {advice}\n")
    print(f"Installing what is missing: {names}", flush=True)
    for command in commands:
        run(*prefix, "env", "DEBIAN_FRONTEND=noninteractive", *command)


def install_commands(libraries: dict[str, str], others: dict[str, str]) -> list[list[str]]:
    if shutil.which("apt-get"):
        packages = [*libraries.values(), *others.values()]
        return [["apt-get", "update", "-qq"], ["apt-get", "install", "-y", "-qq", "--no-install-recommends", *packages]]
    for manager in filter(shutil.which, ("dnf", "zypper")):
        return [[manager, "install", "-y", *(f"{library}()(64bit)" for library in libraries), *others.values()]]
    return []


def _as_root() -> list[str] | None:
    """What to put before a command to run it as root with no password, or None if that cannot be done."""
    if os.geteuid() == 0:
        return []
    if shutil.which("sudo") and subprocess.call(["sudo", "-n", "true"], stderr=subprocess.DEVNULL) == 0:
        return ["sudo", "-n"]
    return None
