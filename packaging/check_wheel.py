"""Builds a wheel from a clean clone of the last commit, installs it afresh, and runs `selftest` elsewhere."""

import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from environment import REQUIREMENTS, ROOT, SetupError, run


def check(place: Path) -> None:
    """By way of the source archive, so that what that lacks is missed too."""
    clone, built, scripts = place / "clone", place / "built", place / "venv" / ("Scripts" if os.name == "nt" else "bin")
    run("git", "clone", "--quiet", ROOT, clone)
    run(sys.executable, "-m", "hatchling", "build", "--target", "sdist", "--directory", built, folder=clone)
    pip = sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"
    run(*pip, "wheel", "--no-deps", "--no-build-isolation", "--wheel-dir", built, *built.glob("*.tar.gz"), folder=place)
    run(sys.executable, "-m", "venv", "--without-pip", scripts.parent)
    pins = place / "pins.txt"
    lines = (REQUIREMENTS / "run.txt").read_text("utf-8").splitlines()
    pins.write_text("\n".join(line.removesuffix("\\") for line in lines if "==" in line), "utf-8")
    install = "--python", scripts.parent, "install", "--no-compile", "--constraint", pins
    run(*pip, *install, *built.glob("*.whl"), folder=place)
    run(scripts / "festival-desktop", "selftest", folder=built)


def main() -> int:
    try:
        with TemporaryDirectory() as place:
            check(Path(place))
    except (SetupError, OSError) as error:
        print(f"dev.py: {error}", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
