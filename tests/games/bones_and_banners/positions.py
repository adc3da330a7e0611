"""Positions to order. Cards and dice are written by name, with spaces between. Seat 0 has the initiative."""

from bisect import insort
from copy import deepcopy

from festival_desktop.engine.chance import Chance
from festival_desktop.engine.driver import Driver
from festival_desktop.engine.events import journal
from festival_desktop.engine.game import Setup
from festival_desktop.engine.steps import NOBODY, Context
from festival_desktop.games.bones_and_banners.rules.aiming import aimed
from festival_desktop.games.bones_and_banners.rules.moves import AIM_ATTACK, AIM_DEFEND, AIM_LOST, at_unit
from festival_desktop.games.bones_and_banners.rules.state import State, Unit
from festival_desktop.games.bones_and_banners.rules.steps.rally import Rally
from festival_desktop.games.bones_and_banners.rules.steps.rounds import EndRound
from festival_desktop.games.bones_and_banners.rules.steps.scuffle import BeginScuffle
from festival_desktop.games.bones_and_banners.rules.steps.showdown import Showdown
from festival_desktop.games.bones_and_banners.rules.steps.tactical import Activate
from festival_desktop.games.bones_and_banners.rules.steps.windows import Window
from festival_desktop.games.bones_and_banners.terms import CONSTRUCTION, SYMBOLS, TACTICAL
from festival_desktop.storage.packs.files import make_setup, open_pack
from tests.kit import TESTS

SETUP = make_setup("bones-and-banners", 2, pack=TESTS / "files" / "v1-packs" / "bones-and-banners.toml")
"""A pack that is never tuned, with the built-in one's cards in the same order."""
BUILT_IN = make_setup("bones-and-banners", 2)
BOX = SETUP.pack.box
IDS = [entry.id for entry in BOX.cards]
AIMS = {"attack": AIM_ATTACK, "defend": AIM_DEFEND, "lost": AIM_LOST}
_SETUPS = {BOX: SETUP, BUILT_IN.pack.box: BUILT_IN}


def edited(**changes):
    """The setup in which each card that is named has those values. None leaves a value out."""
    data = deepcopy(SETUP.pack.data)
    for deck in SETUP.rules.decks:
        merged = (card | changes.get(card["id"], {}) for card in data[deck])
        data[deck] = [{key: value for key, value in card.items() if value is not None} for card in merged]
    setup = Setup.checked(SETUP.game, 2, {}, open_pack(SETUP.game, data))
    return _SETUPS.setdefault(setup.pack.box, setup)


def parts(*effects):
    """A card's values for those effects, each a word or a table."""
    first, *more = ({"does": effect} if isinstance(effect, str) else effect for effect in effects)
    return {"amount": 1, **first, "more": more}


def cards(names):
    return [IDS.index(name) for name in names.split()]


def named(numbers):
    return " ".join(IDS[card] for card in numbers)


def position(cubes=(0, 0), setup=SETUP):
    """Nothing is dealt: not even the reserve."""
    state = State.new(setup.pack.box)
    state.round, state.phase, state.cubes, state.cubes_before = 3, CONSTRUCTION, list(cubes), list(cubes)
    return state


def _fetch(state, seat, card):
    (state.decks[seat] if card in BOX.army else state.piles[BOX.kinds[card]]).remove(card)
    return card


def hold(state, seat, names):
    for card in cards(names):
        insort(state.hands[seat][BOX.kinds[card]], _fetch(state, seat, card))


def offer(state, names):
    for card in cards(names):
        state.tableau[BOX.kinds[card]].append(_fetch(state, NOBODY, card))


def stack(state, name):
    (card,) = cards(name)
    state.piles[BOX.kinds[card]].append(_fetch(state, NOBODY, card))


def lose(state, seat, names):
    for card in cards(names):
        state.lost.append(_fetch(state, seat, card))
        if card in BOX.army:
            state.known[seat].remove(card)


def empty_piles(state):
    state.lost += [card for pile in state.piles for card in pile]
    state.piles = [[], [], []]


def stand(state, seat, names):
    state.built[seat] += [_fetch(state, seat, card) for card in cards(names)]


def start_building(state, seat, name):
    state.sites[seat] = _fetch(state, seat, *cards(name))


def send(state, seat, name, symbol, target, dice=1):
    """Put a unit on the table, face down. `target` is attack, defend, lost or a unit's number. Returns its own."""
    unit = Unit(len(state.units) + 1, seat, _fetch(state, seat, *cards(name)), SYMBOLS.index(symbol), dice, 0)
    state.units.append(aimed(state, unit, AIMS.get(target) or at_unit(target)))
    return unit.number


def give_dice(state, *ready):
    """Each seat's other dice have been used."""
    state.phase, state.faces, state.holders, state.used = TACTICAL, [], [], []
    for seat, names in enumerate(ready):
        faces = [SYMBOLS.index(name) for name in names.split()]
        state.faces += faces + [0] * (4 - len(faces))
        state.holders += [seat] * 4
        state.used += [False] * len(faces) + [True] * (4 - len(faces))


def run(state, *steps, chance=None):
    """After these steps the game waits at a Rally, unless they end it."""
    state.push(*steps, *[Rally(0)] * (EndRound() not in steps))
    assert SETUP.rules.faults(state) == []
    return Driver(_SETUPS[state.box], state, Context(chance or Chance(0)))


def tactics(state, first, second=""):
    give_dice(state, first, second)
    return run(state, Activate())


def scuffle(state):
    return run(state, BeginScuffle())


def showdowns(state):
    return run(state, BeginScuffle(), Showdown(0), Showdown(1))


def rest_of_round(state):
    return run(state, Window(0), BeginScuffle(), Showdown(0), Showdown(1), EndRound())


def play(driver, *moves):
    for move in moves:
        driver.play(driver.to_act[0], move)
        assert SETUP.rules.faults(driver.state) == []
    return driver


def legal(driver):
    return [move.notation for move in driver.options(driver.to_act[0])]


def on_table(state):
    return named(unit.card for unit in state.units)


def told(driver, reader=None):
    return " ".join(map(str, journal(driver.context.events, reader)))
