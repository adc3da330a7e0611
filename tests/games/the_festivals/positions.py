"""Positions to order. Tickets are written as letters: Y yellow, K black, B blue."""

from festival_desktop.engine.chance import Chance
from festival_desktop.engine.driver import Driver
from festival_desktop.engine.steps import Context
from festival_desktop.games.the_festivals.pack import COLOURS, ISLANDS
from festival_desktop.games.the_festivals.rules.action import NextTurn
from festival_desktop.games.the_festivals.rules.box import counts_at
from festival_desktop.games.the_festivals.rules.planning import Bid, ShowBids
from festival_desktop.games.the_festivals.rules.state import State
from festival_desktop.storage.packs.files import make_setup

LETTERS = "YKB"


def letters(flat, number):
    return "".join(letter * count for letter, count in zip(LETTERS, counts_at(flat, number), strict=True))


def position(*islands, festival="Galungan", typhoons=0, variant=False):
    """A seat on each of these islands, with no tickets."""
    box = make_setup("the-festivals", len(islands)).pack.box
    state = State.new(box, len(islands), typhoons, variant)
    state.round, state.travellers = 1, [ISLANDS.index(island) for island in islands]
    state.active = next(at for at, card in enumerate(box.festivals) if card.name == festival)
    state.deck = [card for card in range(len(box.festivals)) if card != state.active]
    return state


def pile(state, island, tickets):
    for colour in map(LETTERS.index, tickets):
        state.piles[3 * ISLANDS.index(island) + colour] += 1
        state.pool[colour] -= 1


def pile_on(state, island):
    return letters(state.piles, ISLANDS.index(island))


def fill_spaces(state, *islands):
    for island in islands:
        for colour in range(3):
            state.pool[colour] -= state.free[3 * ISLANDS.index(island) + colour]
            state.free[3 * ISLANDS.index(island) + colour] = 0


def run(state, *steps):
    state.push(*steps)
    return Driver(make_setup("the-festivals", state.players), state, Context(Chance(0)))


def bid(state, *bids):
    """Give each seat these tickets and bid them all. The game stops when everyone has acted."""
    for seat, tickets in enumerate(bids):
        for colour in map(LETTERS.index, tickets):
            state.give(seat, colour, 1)
            state.pool[colour] -= 1
    state.bidding = list(range(state.players))
    driver = run(state, Bid(), ShowBids(), NextTurn())
    for seat, tickets in enumerate(bids):
        for letter in tickets:
            driver.play(seat, f"add {COLOURS[LETTERS.index(letter)]}")
        driver.play(seat, "bid")
    return driver


def play(driver, *moves):
    """Each by whoever is to act. Returns those seats."""
    seats = []
    for move in moves:
        seats += driver.to_act
        driver.play(seats[-1], move)
    return seats


def options(driver):
    return [str(move) for move in driver.options(driver.to_act[0])]
