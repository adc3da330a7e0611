"""The commands that nobody watches."""

import json
from argparse import Namespace
from collections.abc import Callable

from tqdm import tqdm

from festival_desktop.bots.simulation import Series, summarise
from festival_desktop.cli.arguments import check_bots
from festival_desktop.cli.records import list_records
from festival_desktop.cli.report import report_text
from festival_desktop.cli.window import prepare_for_qt
from festival_desktop.engine.chance import fresh_seed
from festival_desktop.engine.errors import PackError
from festival_desktop.engine.language import set_language, tr, tr_count
from festival_desktop.games import GAMES
from festival_desktop.storage.packs.changes import changes, doubts
from festival_desktop.storage.packs.draft import Draft
from festival_desktop.storage.packs.files import cannot_use, game_of, make_setup, read_pack
from festival_desktop.storage.packs.sheets import deck_as_csv, deck_named, read_deck
from festival_desktop.storage.packs.shelf import export_pack, write_new


def simulate(options: Namespace) -> int:
    setup = make_setup(options.game, options.players, pack=options.pack)
    check_bots(options.bots, setup.players)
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
    prepare_for_qt(unattended=True)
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


def export_deck(options: Namespace) -> int:
    draft = Draft(options.pack)
    write_new(options.file, deck_as_csv(draft, deck_named(draft, options.deck)))
    print(tr("Wrote {file}. Edit it, and then bring it back with “pack import-deck”.", file=options.file))
    return 0


def import_deck(options: Namespace) -> int:
    draft = Draft(options.pack)
    deck = deck_named(draft, options.deck)
    draft.put((deck,), entries := read_deck(draft, deck, options.file))
    draft.save()
    print(tr_count("“{deck}” now has {n} entry.", "“{deck}” now has {n} entries.", len(entries), deck=deck))
    return 0


def selftest(_: Namespace) -> int:
    prepare_for_qt(unattended=True)
    from festival_desktop.ui.unattended import robot, selftest

    try:
        selftest.selftest(print)
    except robot.RobotError as error:
        raise OSError(tr("The self-test failed: {cause}.", cause=error)) from error
    print(tr("The self-test passed."))
    return 0


COMMANDS: dict[str, Callable[[Namespace], int]] = {
    "simulate": simulate,
    "screenshot": screenshot,
    "export": export,
    "check": check,
    "export-deck": export_deck,
    "import-deck": import_deck,
    "records": list_records,
    "selftest": selftest,
}
