import pytest

from festival_desktop.games.bones_and_banners.terms import UNIT
from tests.games.bones_and_banners.positions import legal, lose, named, on_table, play, position, scuffle, send, told


def test_only_units_aimed_at_units_or_the_lost_pile_are_revealed_and_their_bluffs_are_lost():
    state = position()
    bluff = send(state, 1, "wizard", "boot", "attack")
    send(state, 0, "archers", "sword", bluff)
    send(state, 0, "cavalry", "horse", "lost")
    send(state, 1, "cleric", "mystic", bluff)
    driver = scuffle(state)
    assert (named(state.lost), on_table(state)) == ("archers cavalry", "wizard cleric")
    assert [unit.face_up for unit in state.units] == [False, True]
    assert "a Sword die does not suit it" in told(driver)
    assert "it cannot revive" in told(driver)


def test_a_slain_unit_is_revealed_and_lost_whatever_its_banners():
    state = position()
    send(state, 0, "archers", "bow", send(state, 1, "footsoldiers", "boot", "defend", 2))
    assert "slay unit 1 (Footsoldiers)" in told(scuffle(state))
    assert (named(state.lost), on_table(state)) == ("footsoldiers", "archers")


@pytest.mark.parametrize("initiative", [0, 1])
def test_in_a_chain_the_unit_at_which_nobody_aims_acts_first(initiative):
    state = position()
    state.initiative = initiative
    z = send(state, 0, "cavalry", "horse", "attack")
    y = send(state, 1, "archers", "bow", z)
    send(state, 0, "wizard", "mystic", y, 2)
    scuffle(state)
    assert (named(state.lost), on_table(state)) == ("archers", "cavalry wizard")
    assert not state.unit(z).face_up


def test_a_unit_that_outlasts_the_attack_on_it_then_acts():
    state = position()
    state.initiative = 1
    duellist = send(state, 1, "duellist", "sword", send(state, 0, "footsoldiers", "boot", "attack"))
    send(state, 0, "knights", "sword", duellist)
    scuffle(state)
    assert named(state.lost) == "knights footsoldiers"


@pytest.mark.parametrize(
    ("initiative", "lost"), [(0, "wizard footsoldiers cavalry"), (1, "cavalry wizard footsoldiers")]
)
def test_otherwise_the_initiative_holders_units_act_first_in_the_order_played(initiative, lost):
    state = position()
    state.initiative = initiative
    first, second = send(state, 1, "footsoldiers", "boot", "attack"), send(state, 1, "wizard", "sword", "attack")
    send(state, 1, "archers", "bow", send(state, 0, "cavalry", "horse", "attack"))
    send(state, 0, "archers", "bow", second)
    send(state, 0, "archers", "bow", first)
    scuffle(state)
    assert named(state.lost) == lost


def test_a_unit_whose_target_is_gone_does_nothing():
    state = position()
    target = send(state, 1, "cavalry", "horse", "attack")
    send(state, 0, "archers", "bow", target)
    send(state, 0, "halberdiers", "boot", target)
    assert "does nothing, as its target is gone" in told(scuffle(state))
    assert on_table(state) == "archers halberdiers"


@pytest.mark.parametrize(
    ("target", "symbol", "dice", "lost", "left", "retreated"),
    [
        ("footsoldiers", "boot", 1, "footsoldiers", "knights", ["", ""]),
        ("footsoldiers", "boot", 2, "knights", "footsoldiers", ["", ""]),
        ("cavalry", "horse", 1, "", "", ["knights", "cavalry"]),
    ],
)
def test_a_duel_loses_the_weaker_and_in_a_tie_both_retreat(target, symbol, dice, lost, left, retreated):
    state = position()
    send(state, 0, "knights", "sword", send(state, 1, target, symbol, "attack", dice))
    scuffle(state)
    assert (named(state.lost), on_table(state), [named(under) for under in state.unders]) == (lost, left, retreated)


@pytest.mark.parametrize("attacker", [("assassin", "sword"), ("halberdiers", "boot")])
def test_ruling_8_a_bluff_that_is_duelled_or_pierced_is_lost_though_it_be_stronger_immune_and_protected(attacker):
    state = position()
    ward = send(state, 1, "catapult", "boot", "attack")
    send(state, 1, "cleric", "shield", ward)
    send(state, 0, *attacker, ward)
    scuffle(state)
    assert named(state.lost) == "catapult"


@pytest.mark.parametrize("ward", [("cavalry", "horse"), ("cavalry", "boot"), ("catapult", "horse")])
def test_ruling_8_a_slay_falls_on_the_protector_and_shows_nothing_of_an_honest_bluffing_or_immune_ward(ward):
    state = position()
    number = send(state, 1, *ward, "attack")
    send(state, 1, "cleric", "shield", number)
    send(state, 0, "archers", "bow", number)
    story = told(scuffle(state), 0)
    assert (named(state.lost), state.unit(number).face_up) == ("cleric", False)
    assert ward[0] not in story.lower()


def test_immunity_to_slay_is_no_help_in_a_duel():
    state = position()
    send(state, 0, "knights", "sword", send(state, 1, "woodkeepers", "bow", "defend"))
    scuffle(state)
    assert named(state.lost) == "woodkeepers"


def test_the_earliest_protector_falls_in_its_wards_place_and_its_own_protector_does_not_help():
    state = position()
    ward = send(state, 1, "cavalry", "horse", "attack")
    guard = send(state, 1, "cleric", "shield", ward)
    send(state, 1, "shieldwall", "shield", ward)
    send(state, 1, "woodkeepers", "bow", guard)
    send(state, 0, "archers", "bow", ward)
    scuffle(state)
    assert (named(state.lost), on_table(state)) == ("cleric", "cavalry shieldwall woodkeepers archers")


def test_a_protector_takes_one_blow_only():
    state = position()
    ward = send(state, 1, "cavalry", "horse", "attack")
    send(state, 1, "cleric", "shield", ward)
    send(state, 0, "archers", "bow", ward)
    send(state, 0, "archers", "bow", ward)
    scuffle(state)
    assert named(state.lost) == "cleric cavalry"


def test_a_protectors_own_immunity_applies():
    state = position()
    ward = send(state, 1, "cavalry", "horse", "attack")
    send(state, 1, "woodkeepers", "bow", ward)
    send(state, 0, "archers", "bow", ward)
    assert "both stay" in told(scuffle(state))
    assert not state.lost


@pytest.mark.parametrize(
    ("ward", "symbol", "dice", "lost", "left"),
    [
        ("wizard", "sword", 1, "shieldwall", "wizard knights"),
        ("cavalry", "horse", 1, "", "cavalry"),
        ("cavalry", "horse", 2, "knights", "cavalry shieldwall"),
    ],
)
def test_a_duel_uses_the_wards_banners_and_the_protector_is_lost_or_retreats_for_it(ward, symbol, dice, lost, left):
    state = position()
    number = send(state, 1, ward, symbol, "attack", dice)
    send(state, 1, "shieldwall", "shield", number)
    send(state, 0, "knights", "sword", number)
    scuffle(state)
    assert (named(state.lost), on_table(state)) == (lost, left)


@pytest.mark.parametrize(
    ("dice", "lost", "left", "retreated"),
    [(2, "cleric", "cavalry knights", ["", ""]), (1, "", "knights", ["cleric", "cavalry"])],
)
def test_ruling_8_a_duellists_protector_is_lost_or_retreats_for_it(dice, lost, left, retreated):
    state = position()
    knights = send(state, 0, "knights", "sword", send(state, 1, "cavalry", "horse", "attack", dice))
    send(state, 0, "cleric", "shield", knights)
    scuffle(state)
    assert (named(state.lost), on_table(state), [named(under) for under in state.unders]) == (lost, left, retreated)


def test_ruling_8_in_a_tied_duel_both_protectors_retreat():
    state = position()
    cavalry = send(state, 1, "cavalry", "horse", "attack")
    send(state, 0, "cleric", "shield", send(state, 0, "knights", "sword", cavalry))
    send(state, 1, "cleric", "shield", cavalry)
    scuffle(state)
    assert on_table(state) == "cavalry knights"


def test_revive_puts_anyones_lost_unit_under_the_revivers_deck():
    state = position()
    lose(state, 1, "knights seer")
    send(state, 0, "cleric", "mystic", "lost")
    send(state, 1, "wizard", "boot", "lost")
    driver = scuffle(state)
    assert (driver.to_act, legal(driver), driver.decision.private) == ((0,), ["revive knights", "revive wizard"], False)
    play(driver, "revive knights")
    assert (named(state.unders[0]), named(state.lost), state.hands[0][UNIT]) == ("knights", "seer wizard", [])


def test_revive_does_nothing_with_no_unit_in_the_lost_pile():
    state = position()
    send(state, 0, "cleric", "mystic", "lost")
    assert "finds no unit" in told(scuffle(state))
