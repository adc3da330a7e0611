"""Packs as an owner might make them."""

from copy import deepcopy

from festival_desktop import GAMES
from festival_desktop.engine.game import Setup
from festival_desktop.storage.packs.files import built_in_pack, open_pack
from tests.games.heroes_of_the_reef.positions import GAME

DECKS = ("challenges", "stunts", "market", "monsters", "powers", "goals", "spaces")


def parts(text):
    """From words such as "fruit:2 guard"."""
    return [{"do": do, "n": int(n or 1)} for do, _, n in (word.partition(":") for word in text.split())]


def row(text):
    """A monster's only side, from words such as "focus& spirit:elite", in which & pairs a spot with the next."""
    spots = [(*word.rstrip("&").partition(":"), word.endswith("&")) for word in text.split()]
    spots = [{"trait": trait, "armour": armour or "none", "paired": paired} for trait, _, armour, paired in spots]
    return {"sides": [{"kill": parts("champion"), "spots": spots}]}


def data_with(changes):
    """`changes` has new values for the entries of those names."""
    data = deepcopy(built_in_pack(GAME).data)
    for entry in (entry for deck in DECKS for entry in data[deck]):
        entry |= changes.get(entry["name"], {})
    return data


def setup_of(data, players=3, **options):
    return Setup.checked(GAMES[GAME], players, options, open_pack(GAMES[GAME], data))


def owned(state, changes):
    state.box = setup_of(data_with(changes)).pack.box
    return state
