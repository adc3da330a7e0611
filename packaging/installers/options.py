"""The arguments of `dev.py package`. It uses the standard library alone."""

from __future__ import annotations

import argparse
import os
import platform
import sys
from dataclasses import dataclass
from pathlib import Path

from environment import ROOT


@dataclass(frozen=True)
class Options:
    target: str
    check: bool
    quick: bool
    cache: Path


def parse(arguments: list[str]) -> Options:
    parser = argparse.ArgumentParser(prog="dev.py package", description="Build installers, or a wheel, into dist/.")
    parser.add_argument("target", choices=["linux", "windows", "macos", "wheel"])
    parser.add_argument("--check", action="store_true", help="install what was built, and run its selftest there")
    parser.add_argument("--quick", action="store_true", help="compress lightly: sooner built, but larger")
    parser.add_argument(
        "--cache",
        metavar="FOLDER",
        type=lambda text: Path(text).expanduser().resolve(),
        default=ROOT / "build" / "cache",
        help="where Debian roots and downloads are kept between runs (default: build/cache)",
    )
    chosen = Options(**vars(parser.parse_args(arguments)))
    if obstacle := _obstacle(chosen):
        parser.exit(1, f"dev.py: {obstacle}\n")
    return chosen


def _obstacle(chosen: Options) -> str | None:
    if chosen.target == "wheel":
        return "package wheel takes no option but --check."
    if chosen.target == "macos":
        return None if sys.platform == "darwin" else "The macOS app can only be built on a Mac."
    if chosen.target == "windows" and (sys.platform, platform.machine()) != ("linux", "x86_64"):
        return "The Windows installer is built under Wine, on x86-64 Linux."
    if sys.platform != "linux":
        return "The Linux packages can only be built on Linux."
    if (chosen.check or chosen.target == "windows") and os.geteuid() != 0:
        return "This makes a Debian root and works inside it, so it must be run as root."
    return None
