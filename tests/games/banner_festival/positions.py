"""Positions to order. Spaces count from 1, as on the board."""

from festival_desktop.engine.chance import Chance
from festival_desktop.engine.driver import Driver
from festival_desktop.engine.steps import Context
from festival_desktop.games.banner_festival.rules.bout import ChooseCards, EndBout, Reveal
from festival_desktop.games.banner_festival.rules.box import CARD_MOVES, PLACES, TOWERS
from festival_desktop.games.banner_festival.rules.state import State
from festival_desktop.storage.packs.files import make_setup

TEAL_EVEN, TEAL_ODD, TEAL_HIGH, TEAL_LOW, PURPLE_EVEN = range(5)
ORANGE_EVEN = 8
TEAL_TOWER, ORANGE_TOWER = TOWERS, TOWERS + 1
CARDS = {move.notation: move.card for move in CARD_MOVES}


def position(players=4, gate=1):
    state = State.new(make_setup("banner-festival", players).pack.box, players)
    state.round, state.bout, state.gate = 1, 2, gate - 1
    return state


def put(state, seat, place, count):
    state.banners[seat * PLACES + place] += count
    state.supply[seat] -= count
    if place < TOWERS:
        state.taken[place] = True


def sail_to(state, seat, space, laps=0):
    state.boats[seat] = 8 * laps + space - 1


def boat(state, seat):
    """Its space and its laps."""
    return state.boats[seat] % 8 + 1, state.laps(seat)


def run(state, *steps):
    state.push(*steps)
    return Driver(make_setup("banner-festival", state.players), state, Context(Chance(0)))


def bout(state, *cards):
    """Play one bout, with a card for each seat and then each dummy."""
    for at, name in enumerate(cards):
        state.deck.remove(CARDS[name])
        if at < state.players:
            state.hands[at].append(CARDS[name])
        else:
            state.played[at] = CARDS[name]
    driver = run(state, ChooseCards(), Reveal(), EndBout())
    for seat, name in enumerate(cards[: state.players]):
        driver.play(seat, name)
    return driver


def lowest(state, number):
    """With the gate in teal, seat 0 plays that number as the lowest card."""
    return bout(state, f"yellow {number}", *["teal 9", "orange 1", "orange 3", "orange 5"][: state.players - 1])


def highest(state):
    """With the gate in teal, seat 0 is highest, and nobody takes fruit."""
    return bout(state, "teal 9", "orange 1", "orange 2", "yellow 5")
