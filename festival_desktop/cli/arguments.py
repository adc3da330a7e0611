"""The commands' arguments."""

import argparse
import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NoReturn

from festival_desktop import __version__
from festival_desktop.engine.game import LEVELS
from festival_desktop.engine.language import SOURCE_LANGUAGE, languages, tr
from festival_desktop.games import GAMES

PROGRAM = "festival-desktop"


class UsageError(ValueError):
    """The command line is not one that the program takes."""


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(message)


def _at_least(least: int) -> Callable[[str], int]:
    def convert(text: str) -> int:
        if not re.fullmatch(r"\d{1,9}", text.strip()) or int(text) < least:
            raise argparse.ArgumentTypeError(
                tr("expected a whole number from {least} up, not “{text}”", least=least, text=text)
            )
        return int(text)

    return convert


def _levels(text: str) -> tuple[str, ...]:
    levels = tuple(level.strip().lower() for level in text.split(","))
    for level in levels:
        if level not in LEVELS:
            raise argparse.ArgumentTypeError(
                tr("there is no level “{level}”; the levels are {levels}", level=level, levels=", ".join(LEVELS))
            )
    return levels


def _port(text: str) -> int:
    if (port := _at_least(0)(text)) and not 1024 <= port <= 65535:
        raise argparse.ArgumentTypeError(tr("expected 0, or a port from 1024 to 65535, not “{text}”", text=text))
    return port


def _size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"(\d{3,4})[xX×](\d{3,4})", text.strip())
    if not found or int(found[1]) < 640 or int(found[2]) < 360:
        raise argparse.ArgumentTypeError(tr("expected WIDTHxHEIGHT from 640x360 to 9999x9999, not “{text}”", text=text))
    return int(found[1]), int(found[2])


def parse(arguments: Sequence[str]) -> argparse.Namespace:
    if not arguments:
        return argparse.Namespace(command="open", file=None)
    parser = _Parser(
        prog=PROGRAM,
        usage=f"{PROGRAM} [FILE]\n       {PROGRAM} COMMAND ...",
        description=tr("Board games on one screen. With no command it opens the app, or the saved game FILE."),
    )
    parser.add_argument("--version", action="version", version=f"{PROGRAM} {__version__}")
    parser.set_defaults(command="open", file=None)
    commands = parser.add_subparsers(title=tr("commands"), metavar="COMMAND", prog=PROGRAM)

    def command(name: str, summary: str, group: "argparse._SubParsersAction[_Parser]" = commands) -> _Parser:
        added = group.add_parser(name, help=summary, description=summary)
        added.set_defaults(command=name)
        return added

    def game_command(name: str, summary: str, exact: bool) -> argparse.ArgumentParser:
        added = command(name, summary)
        added.add_argument("game", metavar="GAME", choices=list(GAMES), help=", ".join(GAMES))
        added.add_argument("--players", metavar="N", type=_at_least(1), required=exact, help=tr("the number of seats"))
        added.add_argument(
            "--seed", metavar="S", type=int, required=name == "screenshot", help=tr("the same seed gives the same luck")
        )
        return added

    play = game_command("play", tr("open straight at a table"), exact=False)
    play.add_argument(
        "--bots",
        metavar="LEVEL,...",
        type=_levels,
        default=(),
        help=tr("bots for the last seats: {levels}", levels=", ".join(LEVELS)),
    )

    play.add_argument("--pack", metavar="FILE", type=Path, help=tr("play with this pack"))

    play.add_argument("--phones", action="store_true", help=tr("let every person join on a phone, and print the link"))
    play.add_argument("--listen", metavar="ADDRESS", help=tr("the private address at which phones are let in"))
    play.add_argument("--port", metavar="N", type=_port, help=tr("the port for phones; 0 takes any that is free"))

    simulate = game_command("simulate", tr("let bots play without a window, and report how they did"), exact=True)
    simulate.add_argument("--games", metavar="K", type=_at_least(1), required=True, help=tr("how many games to play"))
    simulate.add_argument(
        "--bots",
        metavar="LEVEL,...",
        type=_levels,
        default=("casual",),
        help=tr("a level for each seat; the last fills any seats left (default: casual)"),
    )
    simulate.add_argument(
        "--think", metavar="MS", type=_at_least(1), default=500, help=tr("the time that a bot may spend searching")
    )
    simulate.add_argument("--pack", metavar="FILE", type=Path, help=tr("play with this pack"))
    simulate.add_argument("--json", action="store_true", help=tr("report as JSON"))

    screenshot = game_command("screenshot", tr("save a picture of the window, as the seat to act sees it"), exact=True)
    screenshot.add_argument(
        "--moves", metavar="M", type=_at_least(0), required=True, help=tr("how many bot moves to play first")
    )
    screenshot.add_argument(
        "--size", metavar="WxH", type=_size, default=(1600, 900), help=tr("in pixels (default: 1600x900)")
    )
    screenshot.add_argument(
        "--lang", metavar="CODE", choices=languages(), default=SOURCE_LANGUAGE, help=", ".join(languages())
    )
    screenshot.add_argument("--pack", metavar="FILE", type=Path, help=tr("play with this pack"))
    screenshot.add_argument("--out", metavar="FILE.png", type=Path, required=True, help=tr("where to save it"))

    pack = command("pack", tr("copy a game's cards and boards to edit, or check an edited copy"))
    actions = pack.add_subparsers(
        title=tr("commands"), metavar="export|check|export-deck|import-deck", required=True, prog=f"{PROGRAM} pack"
    )
    export = command("export", tr("write a game's built-in pack, with its comments, as a new file"), actions)
    export.add_argument("game", metavar="GAME", choices=list(GAMES), help=", ".join(GAMES))
    export.add_argument("file", metavar="FILE", type=Path, help=tr("where to write it, such as mine.toml"))
    check = command("check", tr("list a pack's mistakes, or else what differs from the built-in pack"), actions)
    check.add_argument("file", metavar="FILE", type=Path, help=tr("the pack"))
    for name, summary in (
        ("export-deck", tr("write one list of a pack as a new spreadsheet")),
        ("import-deck", tr("replace one list of a pack with a spreadsheet's rows")),
    ):
        sheet = command(name, summary, actions)
        sheet.add_argument("pack", metavar="PACK", type=Path, help=tr("the pack"))
        sheet.add_argument("deck", metavar="DECK", help=tr("the list, such as challenges"))
        sheet.add_argument("file", metavar="FILE.csv", type=Path, help=tr("the spreadsheet"))

    records = command("records", tr("list each person's results, by game and kind")).add_mutually_exclusive_group()
    records.add_argument("--json", action="store_true", help=tr("report as JSON"))
    records.add_argument("--csv", action="store_true", help=tr("report as CSV, for a spreadsheet"))

    command("selftest", tr("play every game through the real window, to check this installation"))

    if len(arguments) == 1 and arguments[0] not in commands.choices and not arguments[0].startswith("-"):
        file = Path(arguments[0])
        if file.suffix or file.exists():
            return argparse.Namespace(command="open", file=file)
    return parser.parse_args(arguments)


def check_bots(bots: tuple[str, ...], players: int) -> None:
    if len(bots) > players:
        raise UsageError(
            tr("--bots names {bots} bots, but there are only {players} seats.", bots=len(bots), players=players)
        )
