"""Two games that differ only in a secret look the same to the rival, at every step and in every question."""

import pytest

from festival_desktop.engine.events import journal
from festival_desktop.games.bones_and_banners.rules.steps.building import BeginBuilding
from festival_desktop.games.bones_and_banners.rules.steps.rally import Rally
from festival_desktop.games.bones_and_banners.rules.steps.rounds import EndRound
from festival_desktop.games.bones_and_banners.rules.steps.scuffle import BeginScuffle
from festival_desktop.games.bones_and_banners.rules.steps.showdown import Showdown
from festival_desktop.games.bones_and_banners.rules.steps.tactical import Activate
from festival_desktop.games.bones_and_banners.rules.steps.windows import Window
from tests.games.bones_and_banners.positions import SETUP, give_dice, hold, offer, position, run, stack


def watched(reader, held, top, moves):
    """All that `reader` can tell as seat 0 makes these moves, in a round in which it has one Boot die."""
    state, seen = position(), []
    offer(state, "sapper mill envoy")
    hold(state, 0, held)
    stack(state, top)
    give_dice(state, "boot", "")
    driver = run(
        state, Rally(0), Activate(), BeginBuilding(), Window(0), BeginScuffle(), Showdown(0), Showdown(1), EndRound()
    )
    for move in moves.split(", "):
        seen.append((driver.to_act, driver.decision, bool(driver.forced_move(0)), driver.view(reader).to_json()))
        driver.play(0, move, lambda: seen.append(SETUP.rules.redact(state, reader)))
    assert state.round == 4
    return seen, journal(driver.context.events, reader)


PAIRS = {
    "an honest defender and a bluff": (
        ("footsoldiers archers", "druid", "draw 0, choose footsoldiers, defend"),
        ("footsoldiers archers", "druid", "draw 0, choose archers, defend"),
    ),
    "one card in hand and two alike": (
        ("cavalry cavalry", "druid", "draw 0, choose cavalry, attack"),
        ("wizard cleric", "druid", "draw 0, choose cleric, attack"),
    ),
    "a returned unit": (
        ("wizard cleric", "druid", "return wizard, draw 0, choose cleric, attack"),
        ("wizard cleric", "druid", "return cleric, draw 0, choose wizard, attack"),
    ),
    "a kept unit": (("", "druid", "draw 0, recruit unit, keep"), ("", "phantom", "draw 0, recruit unit, keep")),
    "a kept building": (
        ("", "well", "draw 0, recruit building, keep, pass"),
        ("", "forge", "draw 0, recruit building, keep, pass"),
    ),
    "a useful advisor and a useless one": (
        ("", "recruiter", "draw 0, recruit advisor, keep, pass"),
        ("", "gambler", "draw 0, recruit advisor, keep, pass"),
    ),
}


@pytest.mark.parametrize("pair", PAIRS.values(), ids=PAIRS)
def test_nobody_else_can_tell_apart(pair):
    for reader in (1, None):
        assert watched(reader, *pair[0]) == watched(reader, *pair[1])
    assert watched(0, *pair[0]) != watched(0, *pair[1])
