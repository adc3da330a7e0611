"""Positions to order. Cards are written by name, with spaces between."""

from festival_desktop.engine.chance import Chance
from festival_desktop.engine.driver import Driver
from festival_desktop.engine.steps import Context
from festival_desktop.games.festival.cards import POWERS
from festival_desktop.games.festival.rules.box import FESTIVAL
from festival_desktop.games.festival.rules.finale import finale_move
from festival_desktop.games.festival.rules.locations import Travel
from festival_desktop.games.festival.rules.performing import Perform
from festival_desktop.games.festival.rules.road import PLACES
from festival_desktop.games.festival.rules.state import State
from festival_desktop.storage.packs.files import built_in_pack, make_setup

USUAL = built_in_pack("festival").box.kinds
KINDS = USUAL.names
NAMES = (*KINDS, "dragon", "great-dragon")


def cards(names):
    return [NAMES.index(name) for name in names.split()]


def named(numbers):
    return " ".join(NAMES[card] for card in numbers)


def position(*places, festival=False):
    """A seat at each of these places; "stage" is the start, between City and Village."""
    state = State.new(make_setup("festival", len(places)).pack.box, len(places))
    state.round, state.places = 5, [PLACES.index(place) for place in places]
    if festival:
        state.today = state.festival_deck.pop()
        state.turned = [FESTIVAL]
    return state


def hold(state, seat, names):
    for card in cards(names):
        state.deck.remove(card)
    state.hands[seat] = sorted(state.hands[seat] + cards(names))


def stack(state, names):
    """Put these on top of the deck, the first uppermost."""
    for card in cards(names):
        state.deck.remove(card)
    state.deck += cards(names)[::-1]


def grant(state, seat, *powers):
    for power in map(POWERS.index, powers):
        state.palace_deck.remove(power)
        state.powers[seat] |= 1 << power


def finale(state, name):
    return next(card for card in range(len(state.box.finale)) if str(finale_move(state, card)) == f"take {name}")


def run(state, *steps, chance=None):
    state.push(*steps)
    return Driver(make_setup("festival", state.players), state, Context(chance or Chance(0)))


def turn(state, seat=0, chance=None):
    return run(state, Travel(seat), chance=chance)


def play(driver, *moves):
    for move in moves:
        driver.play(driver.to_act[0], move)
    return driver


def options(driver):
    return [str(move) for move in driver.options(driver.to_act[0])]


def select(state, seat, names):
    """Hand the seat these cards and select them all."""
    hold(state, seat, names)
    return play(run(state, Perform(seat)), *(f"add {name}" for name in names.split()))


def perform(state, seat, names, *casting):
    """Returns the points scored."""
    before = state.score(seat)
    play(select(state, seat, names), *casting, "perform")
    return state.score(seat) - before
