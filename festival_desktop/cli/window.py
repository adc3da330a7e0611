"""The commands that open the app. Qt is loaded once its libraries are known to be there."""

import os
from argparse import Namespace
from collections.abc import Callable

from festival_desktop.cli.arguments import UsageError, check_bots
from festival_desktop.engine.language import tr
from festival_desktop.games import GAMES
from festival_desktop.live.plan import Plan
from festival_desktop.storage.packs.files import read_pack
from festival_desktop.storage.party import Party
from festival_desktop.storage.saves.files import read_save
from festival_desktop.storage.sharing import is_shared_pack
from festival_desktop.ui import system


def prepare_for_qt(unattended: bool = False) -> None:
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


def open_app(options: Namespace) -> int:
    if options.file and not (options.file.is_file() and (system.has_screen() or is_shared_pack(options.file))):
        read_save(options.file)  # Says what is wrong here, where there may be no window to say it in.
    prepare_for_qt()
    from festival_desktop.ui.app import run

    return run(lambda window: window.open_files([options.file]) if options.file else None)


def play(options: Namespace) -> int:
    game = GAMES[options.game]
    players = game.check_players(options.players or min(max(game.seats[0], len(options.bots) + 1), game.seats[-1]))
    check_bots(options.bots, players)
    pack = read_pack(game, options.pack) if options.pack else None
    plan = Plan(game, Party.unnamed(players, options.bots), {}, options.seed, pack)
    if not options.phones and (options.listen or options.port is not None):
        raise UsageError(tr("--listen and --port are only for --phones."))
    prepare_for_qt()
    from festival_desktop.phones.addresses import listen
    from festival_desktop.ui.app import run

    if not options.phones:
        return run(lambda window: window.playing.start(plan))
    listener = listen(options.listen or "", options.port)
    return run(lambda window: print(window.playing.phones.await_all(plan, window.playing.start, listener), flush=True))


COMMANDS: dict[str, Callable[[Namespace], int]] = {"open": open_app, "play": play}
