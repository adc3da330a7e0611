#!/usr/bin/env python3
"""Set up, run, test and package Festival Desktop. It needs only Python 3.11 or newer."""

import argparse
import shutil
import subprocess
import sys

from environment import JAVASCRIPT, REQUIREMENTS, ROOT, SetupError, node_tool, prepare, python, run
from installers import options

BROWSER = {"chromium": "chromium"}
"""For the phone's page."""


def run_app(arguments: list[str]) -> None:
    prepare("run")
    sys.exit(subprocess.call([str(python()), "-m", "festival_desktop", *arguments]))


def test(arguments: list[str]) -> None:
    locales = "locales" if shutil.which("apt-get") else "glibc-locale-source"
    prepare("test", {"localedef": locales, "ip": "iproute2" if shutil.which("apt-get") else "iproute", **BROWSER})
    run(python(), "-m", "pytest", "-q", "--numprocesses=auto", "--dist=worksteal", *arguments)


def lint(_: list[str]) -> None:
    prepare("test", {"npm": "npm"})
    run(python(), "-m", "ruff", "check", ".")
    run(python(), "-m", "ruff", "format", "--check", ".")
    run(python(), "-m", "mypy")
    run(python().with_name("lint-imports"))
    run(node_tool("eslint"), "--config", JAVASCRIPT / "eslint.config.js", "assets/phone")
    run(node_tool("prettier"), "--check", "--print-width=120", "assets/phone", "tests/phones/*.js")


def bench(arguments: list[str]) -> None:
    prepare("tools", BROWSER)
    run(python(), ROOT / "tests" / "benchmarks" / "benchmark.py", *arguments)


def balance(arguments: list[str]) -> None:
    scripts = {"bones-and-banners": "balance_bones.py", "heroes-of-the-reef": "balance_heroes.py"}
    if not arguments or arguments[0] not in scripts:
        raise SetupError(f"balance takes one of these games: {', '.join(scripts)}.")
    prepare("run")
    run(python(), ROOT / "tests" / "benchmarks" / scripts[arguments[0]], *arguments[1:])


def strength(arguments: list[str]) -> None:
    prepare("run")
    run(python(), ROOT / "tests" / "benchmarks" / "strength.py", *arguments)


def coaching(arguments: list[str]) -> None:
    prepare("run")
    run(python(), ROOT / "tests" / "benchmarks" / "coaching.py", *arguments)


def soak(arguments: list[str]) -> None:
    scripts = {path.stem.removeprefix("soak_"): path for path in sorted((ROOT / "tests" / "soaks").glob("soak_*.py"))}
    if not arguments or arguments[0] not in scripts:
        raise SetupError(f"soak takes one of these: {', '.join(scripts)}.")
    prepare("test", BROWSER)
    run(python(), scripts[arguments[0]], *arguments[1:])


def train(arguments: list[str]) -> None:
    prepare("run")
    run(python(), ROOT / "packaging" / "generate" / "train_judges.py", *arguments)


def puzzles(arguments: list[str]) -> None:
    prepare("run")
    run(python(), ROOT / "packaging" / "generate" / "make_puzzles.py", *arguments)


def covers(_: list[str]) -> None:
    prepare("run")
    run(python(), ROOT / "packaging" / "generate" / "covers.py")


def sounds(_: list[str]) -> None:
    prepare("run")
    run(python(), ROOT / "packaging" / "generate" / "sounds.py")


def messages(_: list[str]) -> None:
    prepare("run")
    run(python(), ROOT / "packaging" / "generate" / "catalogues.py", "extract")


def package(arguments: list[str]) -> None:
    if arguments == ["wheel", "--check"]:
        prepare("run", {"git": "git"})
        sys.exit(subprocess.call([str(python()), str(ROOT / "packaging" / "check_wheel.py")]))
    if arguments == ["wheel"]:
        prepare("run")
        run(python(), "-m", "hatchling", "build", "--target", "wheel")
        return
    options.parse(arguments)  # A mistake is told before anything is installed.
    prepare("tools")
    sys.exit(subprocess.call([str(python()), str(ROOT / "packaging" / "build_installer.py"), *arguments]))


def lock(_: list[str]) -> None:
    if not (uv := shutil.which("uv")):
        raise SetupError("Pinning the dependencies needs uv: install it, for example with `pipx install uv`.")
    pinned = ["--universal", "--generate-hashes", "--python-version=3.11", "--no-header", "--no-annotate", "--quiet"]
    groups = {"tools": ["build", "test", "tools"], "test": ["build", "test"], "run": ["build"]}
    for name, included in groups.items():
        agreeing = [] if name == "tools" else ["--constraint", str(REQUIREMENTS / "tools.txt")]
        options = [*pinned, *agreeing, *(f"--group={group}" for group in included)]
        run(uv, "pip", "compile", "pyproject.toml", *options, "--output-file", REQUIREMENTS / f"{name}.txt")


COMMANDS = {
    "run": (run_app, "open the app; further arguments go to festival-desktop"),
    "test": (test, "run the tests; --full tries every seat count and option, and other arguments go to pytest"),
    "lint": (lint, "run ruff, mypy, import-linter, ESLint and Prettier"),
    "bench": (bench, "measure launch, frames, clicks, memory, the engine and more against their targets"),
    "balance": (balance, "measure a game's balance, over thousands of games between bots, against its targets"),
    "strength": (strength, "measure a game's expert or skilled bot against its target"),
    "coaching": (coaching, "measure a game's plot of chances, hints or review against their targets"),
    "soak": (soak, "try one thing thousands of times: games, kills, packs, phones, results or saves"),
    "train": (train, "fit a game's judge, which the expert, hints and the review rely on"),
    "puzzles": (puzzles, "find a game's puzzles, and confirm them by playing on to the end"),
    "package": (package, "build `linux`, `windows`, `macos` or `wheel` into dist/; --check also tries the installer"),
    "covers": (covers, "paint the games' covers into assets/covers/"),
    "sounds": (sounds, "make the effects and the music in assets/sounds/"),
    "messages": (messages, "collect the translatable texts into i18n/"),
    "lock": (lock, "pin the dependencies of pyproject.toml in packaging/requirements/"),
}


def main() -> int:
    summary = "\n".join(f"  {name:<9} {about}" for name, (_, about) in COMMANDS.items())
    parser = argparse.ArgumentParser(
        description=__doc__, epilog=f"commands:\n{summary}", formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("command", choices=COMMANDS)
    command = parser.parse_args(sys.argv[1:2]).command
    try:
        COMMANDS[command][0](sys.argv[2:])
    except (SetupError, OSError) as error:
        print(f"dev.py: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


if __name__ == "__main__":
    sys.exit(main())
