"""What the suites share."""

import tarfile
from dataclasses import replace
from importlib import import_module
from itertools import product
from pathlib import Path

from festival_desktop import GAMES, Match
from festival_desktop.engine.chance import Chance
from festival_desktop.engine.driver import Driver
from festival_desktop.engine.game import FIRST_SEAT
from festival_desktop.storage.folder import DataFolder
from festival_desktop.storage.packs.files import make_setup
from festival_desktop.storage.party import Party, name_key
from festival_desktop.storage.people import records
from festival_desktop.storage.people.family import Family
from festival_desktop.storage.sitting import Sitting

TESTS = Path(__file__).parent
ROOT = TESTS.parent


def tables(every_option, extremes_only):
    """Labelled setups. When sampling, the option values take turns across the seat counts."""
    for game in GAMES.values():
        names = [option.name for option in game.options]
        counts = sorted({game.seats[0], game.seats[-1]}) if extremes_only else game.seats
        for turn, players in enumerate(counts):
            choices = ((0, players - 1) if option.name == FIRST_SEAT else option.choices for option in game.options)
            combinations = list(product(*choices))
            spread = turn * (len(combinations) - 1) // max(1, len(counts) - 1)
            if FIRST_SEAT in names and len(names) > 1 and every_option:  # Who starts takes turns with the rest.
                combinations = [values for at, values in enumerate(combinations) if at % 2 == (at // 2 + at // 4) % 2]
            for values in combinations if every_option else [combinations[spread]]:
                label = "-".join(map(str, (game.id, players, *values)))
                yield label, make_setup(game.id, players, dict(zip(names, values, strict=True)))


def folder_of(game):
    return TESTS / "games" / game.package.rpartition(".")[2]


def oracle(game):
    """A game's own account of its secrets, written apart from its `redact` so that it can catch a mistake there."""
    return import_module(f"tests.games.{folder_of(game).name}.oracle")


def random_move(driver, chance):
    seat = chance.pick(driver.to_act)
    return seat, chance.pick(driver.options(seat)).notation


def random_game(setup, seed):
    """The one driver, at each decision of a random game and at its end."""
    driver, chance = Driver.start(setup, seed), Chance(seed + 1000)
    while True:
        yield driver
        if driver.is_over:
            return
        assert len(driver.moves) < 5000, "the game does not end"
        driver.play(*random_move(driver, chance))


def after(setup, seed, moves):
    return next(driver for driver in random_game(setup, seed) if len(driver.moves) == moves or driver.is_over)


def as_match(driver):
    return Match(Sitting(driver, Party.unnamed(driver.setup.players)))


def everything(match):
    """All that the public interface tells about a match, for comparing."""
    seats = [None, *range(len(match.scores))]
    views = [match.view(seat).to_json() for seat in seats]
    journals = [[(entry.seat, entry.message) for entry in match.journal(seat)] for seat in seats]
    return match.to_act, match.scores, match.winners, views, journals


def play_out(match, seed=0):
    chance = Chance(seed)
    while not match.is_over:
        seat = match.to_act[0]
        match.play(seat, chance.pick(match.legal_moves(seat)))
    return match


class Scripted(Chance):
    """Luck that a test dictates."""

    def __init__(self, *results):
        super().__init__(0)
        self.results = list(results)

    def below(self, limit):
        self.state += 1
        assert self.results[0] < limit
        return self.results.pop(0)


def party_of(*names, bots=()):
    """Named people in the first seats, and bots in the last."""
    party = Party.unnamed(len(names) + len(bots), bots)
    named = [replace(player, name=name) for player, name in zip(party.players, names, strict=False)]
    return replace(party, players=(*named, *party.players[len(names) :]))


def shelve(folder, driver, party=None, **facts):
    """Put a game in the library, and return its path."""
    sitting = Sitting(driver, party or Party.unnamed(driver.setup.players), **facts)
    return folder.store(folder.new_slot(driver.setup.game.id), sitting, sitting.is_over)


def outings_of(folder, name):
    """Once the library has been taken in: the games of the person, guest or level of bot with that name."""
    family = Family(folder)
    family.catch_up()
    found = [who for who, known in family.look(records.names).items() if name_key(known) == name_key(name)]
    return family.look(lambda db: records.outings(db, found[0])) if found else []


def old_data_folder(root):
    """As the first release left it."""
    with tarfile.open(TESTS / "files" / "v1-data-folder.tar.xz") as archive:
        for member in filter(tarfile.TarInfo.isfile, archive):
            (root / member.name).parent.mkdir(parents=True, exist_ok=True)
            (root / member.name).write_bytes(archive.extractfile(member).read())
    return DataFolder(root)
