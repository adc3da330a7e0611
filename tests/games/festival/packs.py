"""Packs to order."""

from copy import deepcopy

from festival_desktop import GAMES
from festival_desktop.engine.game import Setup
from festival_desktop.storage.packs.files import built_in_pack, open_pack

NAMES = (
    ("Tabor", "Tambourine", "Cymbals", "Gong", "Chimes"),
    ("Lute", "Harp", "Flute", "Fiddle", "Horn"),
    ("Soprano", "Alto", "Mezzo", "Contralto", "Descant"),
    ("Tenor", "Bass", "Baritone", "Treble", "Cantor"),
)
FURTHER_PARTS = [
    {"card": "symmetry", "of": "percussion", "points": 10},
    {"card": "grandeur", "of": "exotic", "points": 20},
    {"card": "prestige", "points": 40},
]


def sized(*sizes):
    """The built-in pack's data, with sets of these sizes."""
    data = deepcopy(built_in_pack("festival").data)
    for entry, names, size in zip(data["sets"], NAMES, sizes, strict=True):
        entry["members"] = [{"name": name} for name in names[:size]]
    return data


def set_up(data, players=3):
    game = GAMES["festival"]
    return Setup.checked(game, players, {}, open_pack(game, data))
