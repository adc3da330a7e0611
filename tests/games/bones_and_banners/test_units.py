"""Every unit does what its text says."""

import re
from collections import Counter
from functools import partial

import pytest

from festival_desktop.games.bones_and_banners.rules.card_text import card_lines, keywords
from festival_desktop.games.bones_and_banners.rules.strength import banners, flaw
from festival_desktop.games.bones_and_banners.terms import SYMBOLS
from tests.games.bones_and_banners import positions
from tests.games.bones_and_banners.positions import (
    BUILT_IN,
    IDS,
    cards,
    named,
    on_table,
    scuffle,
    send,
    showdowns,
    start_building,
)

BOX, position = BUILT_IN.pack.box, partial(positions.position, setup=BUILT_IN)
UNITS = {
    # Its dice; its banners and targets with one die; and with two, if it can be bolstered.
    "footsoldiers": ("boot", (2, "defend"), (5, "defend")),
    "halberdiers": ("shield", (2, "defend"), None),
    "archers": ("bow", (0, "foe"), None),
    "woodkeepers": ("bow", (1, "friend"), (1, "defend friend")),
    "cavalry": ("horse", (3, "attack"), (5, "attack")),
    "knights": ("sword", (3, "foe"), (3, "attack foe")),
    "wizard": ("mystic", (1, "attack"), (1, "attack foe")),
    "cleric": ("mystic", (0, "friend lost"), None),
    "pikemen": ("boot", (3, "defend"), None),
    "militia": ("bow", (2, "defend"), None),
    "raiders": ("boot", (2, "attack"), None),
    "sapper": ("boot", (2, "attack"), None),
    "berserker": ("sword", (3, "attack foe"), None),
    "duellist": ("sword", (2, "attack foe"), None),
    "assassin": ("mystic", (0, "foe"), None),
    "lancers": ("horse", (3, "attack foe"), None),
    "shieldwall": ("shield", (3, "defend friend"), (6, "defend friend")),
    "catapult": ("shield", (3, "attack"), None),
    "arbalest": ("shield", (3, "defend"), None),
    "falconer": ("bow", (1, "attack foe"), None),
    "outriders": ("horse", (2, "attack"), None),
    "druid": ("mystic", (3, "defend lost"), (5, "defend lost")),
    "unicorn": ("horse", (2, "defend friend"), (7, "defend friend")),
    "phantom": ("mystic", (2, "defend"), None),
}
TARGETS = {"attack": "attack", "defend": "defend", "foe": 1, "friend": 2, "lost": "lost"}


def sent(name, symbol, target, dice=1):
    state = position()
    send(state, 1, "wizard", "sword", "lost")
    send(state, 0, "wizard", "sword", "lost")
    return state, state.unit(send(state, 0, name, symbol, TARGETS[target], dice))


@pytest.mark.parametrize("name", IDS[: len(BOX.faces)])
def test_a_unit_is_honest_with_just_its_own_dice_and_targets(name):
    symbols, *forms = UNITS[name]
    for dice, form in enumerate(forms, 1):
        honest = {(s, target) for s in SYMBOLS for target in TARGETS if not flaw(*sent(name, s, target, dice))}
        assert honest == {(s, target) for s in symbols.split() for target in (form[1].split() if form else ())}
        assert not form or banners(*sent(name, "boot", "lost", dice)) == form[0]


@pytest.mark.parametrize("name", [name for name, (_, plain, more) in UNITS.items() if "foe" in (more or plain)[1]])
def test_slayers_fell_the_strongest_unit_and_duellists_fall_to_it(name):
    state, (symbols, _, bolstered) = position(), UNITS[name]
    send(state, 0, name, symbols.split()[0], send(state, 1, "shieldwall", "shield", "defend", 2), 1 + bool(bolstered))
    scuffle(state)
    slays = "slay" in " ".join(map(str, card_lines(BOX, IDS.index(name))))
    assert slays == (name in ("archers", "wizard", "assassin", "falconer"))
    assert named(state.lost) == ("shieldwall" if slays else name)


@pytest.mark.parametrize(("name", "plain"), [("halberdiers", 2), ("pikemen", 3)])
def test_polearms_have_two_more_banners_against_a_horse_unit(name, plain):
    state = position()
    unit = state.unit(send(state, 0, name, UNITS[name][0], "defend"))
    send(state, 1, "unicorn", "horse", "defend")
    wizard = state.unit(send(state, 1, "wizard", "mystic", "attack"))
    assert banners(state, unit) == banners(state, unit, wizard) == plain
    lancers = state.unit(send(state, 1, "lancers", "horse", "attack"))
    assert (banners(state, unit), banners(state, unit, lancers)) == (plain, plain + 2)
    state.update(lancers._replace(face_up=True))
    assert banners(state, unit) == plain + 2


def test_a_bonus_from_the_village_counts_in_a_duel_too():
    state = position()
    send(state, 1, "knights", "sword", send(state, 0, "raiders", "boot", "attack"))
    scuffle(state)
    assert named(state.lost) == "knights"


@pytest.mark.parametrize(("name", "alone", "together"), [("militia", 2, 3), ("raiders", 4, 2)])
def test_militia_like_company_and_raiders_do_not(name, alone, together):
    state = position()
    symbol, (_, target), _ = UNITS[name]
    unit = state.unit(send(state, 0, name, symbol, target))
    units = {"attack": ("cavalry", "horse", "attack"), "defend": ("footsoldiers", "boot", "defend")}
    company = units.pop(target)
    for seat in (0, 1):
        send(state, seat, *next(iter(units.values())))
    assert banners(state, unit) == alone
    send(state, 0, *company)
    assert banners(state, unit) == together


def test_the_sapper_has_three_more_banners_where_a_building_is_under_way():
    state = position()
    unit = state.unit(send(state, 0, "sapper", "boot", "attack"))
    start_building(state, 0, "mill")
    assert banners(state, unit) == 2
    start_building(state, 1, "well")
    assert banners(state, unit) == 5


@pytest.mark.parametrize(("cubes", "expected"), [((1, 2), 5), ((2, 2), 3)])
def test_the_berserker_has_two_more_banners_all_through_a_round_begun_behind(cubes, expected):
    state = position(cubes)
    unit = state.unit(send(state, 0, "berserker", "sword", "attack"))
    state.cubes[0] += 1
    assert banners(state, unit) == expected


def test_the_duellist_has_three_more_banners_in_any_duel_and_none_at_a_village():
    state = position()
    duellist = send(state, 0, "duellist", "sword", "attack")
    send(state, 1, "knights", "sword", duellist)
    send(state, 1, "pikemen", "boot", "defend")
    showdowns(state)
    assert (named(state.lost), state.cubes) == ("knights", [0, 1])


def test_the_assassin_passes_protectors_by():
    state = position()
    ward = send(state, 1, "cavalry", "horse", "attack")
    send(state, 1, "woodkeepers", "bow", ward)
    send(state, 0, "assassin", "mystic", ward)
    scuffle(state)
    assert named(state.lost) == "cavalry"


@pytest.mark.parametrize(
    ("name", "symbol", "attacker", "stays"),
    [
        ("catapult", "shield", ("archers", "bow"), True),
        ("catapult", "shield", ("duellist", "sword"), False),
        ("arbalest", "shield", ("archers", "bow"), False),
        ("arbalest", "shield", ("duellist", "sword"), True),
        ("phantom", "mystic", ("archers", "bow"), True),
        ("phantom", "mystic", ("duellist", "sword"), True),
    ],
)
def test_the_catapult_cannot_be_slain_nor_the_arbalest_duelled_nor_the_phantom_touched(name, symbol, attacker, stays):
    state = position()
    send(state, 0, *attacker, send(state, 1, name, symbol, UNITS[name][1][1]))
    scuffle(state)
    assert (name in on_table(state)) == stays


@pytest.mark.parametrize("symbol", ["horse", "boot"])
def test_outriders_retreat_when_they_are_slain_or_caught_bluffing(symbol):
    state = position()
    send(state, 0, "archers", "bow", send(state, 1, "outriders", symbol, "attack"))
    scuffle(state)
    assert (state.lost, on_table(state), named(state.unders[1])) == ([], "archers", "outriders")


def test_the_reserve_units_are_spread_evenly_over_the_symbols():
    counts = Counter(symbol for card in BOX.piles[0] for symbol in BOX.faces[card].symbols)
    assert (len(counts), set(counts.values())) == (6, {3, 4})


@pytest.mark.parametrize("name", UNITS)
def test_a_unit_is_defensive_or_aggressive_bolstered_or_not(name):
    actions = set(BOX.faces[IDS.index(name)].actions[2].values())
    assert actions <= {"defend", "protect", "revive"} or actions <= {"attack", "slay", "duel"}


def test_every_card_is_marked_as_ours_and_has_its_own_name_picture_and_rules():
    assert {entry.source for entry in BOX.cards} == {"house"}
    assert len({entry.title for entry in BOX.cards}) == len({entry.picture for entry in BOX.cards}) == len(IDS)
    rules = [entry.model_dump(exclude={"id", "title", "picture", "copies"}) for entry in BOX.cards]
    assert all(rules.count(each) == 1 for each in rules)


def test_card_text_is_generated_from_the_effect():
    def text(name):
        return " ".join(map(str, card_lines(BOX, *cards(name))))

    assert text("knights") == "Can duel. Bolstered: may attack instead."
    assert text("phantom") == "Can defend. Immune to slay and duel."
    assert text("mill") == "Action, at the cost of losing a unit from your hand: Draw 2 units from your Army Deck."


@pytest.mark.parametrize("name", IDS[: len(BOX.faces)])
def test_every_keyword_on_a_unit_is_explained(name):
    text = " ".join(map(str, card_lines(BOX, *cards(name)))).lower()
    explained = {str(line).partition(":")[0].lower() for line in keywords(BOX, *cards(name))}
    used = set(re.findall(r"\b(attack|defend|slay|duel|protect|revive|bolstered|immune|elusive|piercing)\b", text))
    assert used == explained
