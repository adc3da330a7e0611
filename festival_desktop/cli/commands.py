"""What each command does. Qt is loaded only by those that need a window, once its libraries are known to be there."""

import json
import os
from argparse import Namespace
from collections.abc import Callable

from tqdm import tqdm

from festival_desktop.bots.simulation import Series, summarise
from festival_desktop.cli.arguments import UsageError
from festival_desktop.cli.report import report_text
from festival_desktop.engine.chance import fresh_seed
from festival_desktop.engine.errors import PackError
from festival_desktop.engine.language import set_language, tr, tr_count
from festival_desktop.games import GAMES
from festival_desktop.live.plan import Plan
from festival_desktop.storage.packs.changes import changes, doubts
from festival_desktop.storage.packs.files import cannot_use, game_of, make_setup, read_pack
from festival_desktop.storage.packs.shelf import export_pack
from festival_desktop.storage.party import Party
from festival_desktop.storage.saves.files import read_save
from festival_desktop.ui import system


def _prepare_for_qt(unattended: bool = False) -> None:
    """With no screen, a command that nobody watches draws off screen."""
    if not system.has_screen():
        if not unattended:
            raise OSError(tr("There is no screen to open a window on: neither DISPLAY nor WAYLAND_DISPLAY is set."))
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    if absent := system.missing(system.needed_now()):
        command = "sudo apt-get install " + " ".join(absent.values())
        raise OSError(
            tr(
                "Qt needs {libraries}. On Debian or Ubuntu, run: {command}",
                libraries=", ".join(absent),
                command=command,
            )
        )


def _check_bots(bots: tuple[str, ...], players: int) -> None:
    if len(bots) > players:
        raise UsageError(
            tr("--bots names {bots} bots, but there are only {players} seats.", bots=len(bots), players=players)
        )


def open_app(options: Namespace) -> int:
    if options.file and not (options.file.is_file() and system.has_screen()):
        read_save(options.file)  # Says what is wrong here, where there may be no window to say it in.
    _prepare_for_qt()
    from festival_desktop.ui.app import run

    return run(lambda window: window.shell.saver.open(options.file) if options.file else None)


def play(options: Namespace) -> int:
    game = GAMES[options.game]
    players = game.check_players(options.players or min(max(game.seats[0], len(options.bots) + 1), game.seats[-1]))
    _check_bots(options.bots, players)
    pack = read_pack(game, options.pack) if options.pack else None
    _prepare_for_qt()
    from festival_desktop.ui.app import run

    return run(
        lambda window: window.playing.start(Plan(game, Party.unnamed(players, options.bots), {}, options.seed, pack))
    )


def simulate(options: Namespace) -> int:
    setup = make_setup(options.game, options.players, pack=options.pack)
    _check_bots(options.bots, setup.players)
    levels = options.bots + options.bots[-1:] * (setup.players - len(options.bots))
    series = Series(setup, levels, fresh_seed() if options.seed is None else options.seed, options.think)
    results = list(
        tqdm(series.play_all(options.games), total=options.games, unit=tr("game"), leave=False, disable=None)
    )
    report = summarise(series, results)
    print(json.dumps(report, indent=2) if options.json else report_text(report))
    return 0


def screenshot(options: Namespace) -> int:
    setup = make_setup(options.game, options.players, pack=options.pack)
    set_language(options.lang)
    _prepare_for_qt(unattended=True)
    from festival_desktop.ui.unattended import screenshot

    screenshot.screenshot(setup, options.seed, options.moves, options.size, options.out, options.lang)
    return 0


def export(options: Namespace) -> int:
    export_pack(GAMES[options.game], options.file)
    print(tr("Wrote {file}. Edit it, and then try it with “pack check”.", file=options.file))
    return 0


def check(options: Namespace) -> int:
    game = game_of(options.file)
    try:
        pack = read_pack(game, options.file)
    except PackError as error:
        raise PackError("\n".join(str(cannot_use(options.file, each)) for each in error.mistakes)) from None
    differences, names = changes(game, pack), {"file": options.file.name, "game": game.title}
    if differences:
        verdict = tr_count(
            "{file} can be played. It has {n} difference from the built-in pack for {game}:",
            "{file} can be played. It has {n} differences from the built-in pack for {game}:",
            len(differences),
            **names,
        )
    else:
        verdict = tr("{file} can be played. It is the same as the built-in pack for {game}.", **names)
    print(verdict, *(f"  {difference}" for difference in differences), sep="\n")
    for doubt in doubts(game, pack):
        print(tr("Is this meant? {doubt}", doubt=doubt))
    return 0


def selftest(_: Namespace) -> int:
    _prepare_for_qt(unattended=True)
    from festival_desktop.ui.unattended import robot, selftest

    try:
        selftest.selftest(print)
    except robot.RobotError as error:
        raise OSError(tr("The self-test failed: {cause}.", cause=error)) from error
    print(tr("The self-test passed."))
    return 0


COMMANDS: dict[str, Callable[[Namespace], int]] = {
    "open": open_app,
    "play": play,
    "simulate": simulate,
    "screenshot": screenshot,
    "export": export,
    "check": check,
    "selftest": selftest,
}
