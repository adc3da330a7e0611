"""Positions to order. Seat 0 is about to move. Dice are written as in `DIE_CODES`, and faces as in the pack."""

from festival_desktop.engine.chance import Chance
from festival_desktop.engine.driver import Driver
from festival_desktop.engine.events import journal
from festival_desktop.engine.steps import NOBODY, Context
from festival_desktop.games.heroes_of_the_reef.rules.state import State, plus
from festival_desktop.games.heroes_of_the_reef.rules.steps.attempts import kept_dice
from festival_desktop.games.heroes_of_the_reef.rules.steps.rounds import EndRound
from festival_desktop.games.heroes_of_the_reef.rules.steps.turns import NextTurn
from festival_desktop.games.heroes_of_the_reef.terms import DICE, HEROES, ISLANDS, TRAITS
from festival_desktop.storage.packs.files import make_setup

GAME = "heroes-of-the-reef"
BOX = make_setup(GAME, 1).pack.box
DIE_CODES = ("N", "rI", "bI", "rE", "bE", "fG", "sG", "rG", "yG")
"""Novice; red and blue Initiate and Elite; and the Guild dice of Focus, Spirit, Resilience and Synergy."""


class Loaded(Chance):
    """Luck that a test dictates, and then ordinary luck."""

    def __init__(self, *results):
        super().__init__(0)
        self.results = list(results)

    def below(self, limit):
        honest = super().below(limit)
        return self.results.pop(0) if self.results else honest


def find(cards, name):
    return [card.name for card in cards].index(name)


def dice(codes):
    return tuple(sorted(DIE_CODES.index(code) for code in codes.split()))


def codes(held):
    return " ".join(DIE_CODES[die] for die in held)


def position(players=3, round=1, hero="axl", active="N N", spent="", shells=2, fruit=2, shield=2, judge="chronosseum"):
    """Nobody has a card, and there is no monster. The other seats have no dice, fruit or shells."""
    state = State.new(BOX, players, True)
    state.heroes = [HEROES.index(hero), *(at for at, other in enumerate(HEROES) if other != hero)][:players]
    state.goals = [BOX.goals_of[hero][0] for hero in state.heroes]
    state.round, state.marker, state.judge = round, 0, ISLANDS.index(judge)
    state.shells[0], state.fruit[0], state.shields[0] = shells, fruit, shield
    state.pool = [state.challenge_deck.pop() for _ in range(5)]
    stock(state, "Cactus Tea", "Shell Pouch", "Parade Banner")
    give(state, active, spent)
    return state


def give(state, active, spent="", seat=0):
    state.active[seat] = plus(state.active[seat], dice(active))
    state.spent[seat] = plus(state.spent[seat], dice(spent))
    for die in dice(f"{active} {spent}"):
        state.supply[die] -= 1


def stock(state, *names):
    state.market_deck += state.market
    state.market = [find(BOX.wares, name) for name in names]
    for card in state.market:
        state.market_deck.remove(card)


def _take(state, name):
    card = find(BOX.challenges, name)
    if card in state.pool:
        state.pool[state.pool.index(card)] = state.challenge_deck.pop()
    elif card in state.challenge_deck:
        state.challenge_deck.remove(card)
    return card


def hold(state, *names, seat=0):
    """Challenges, stunts and character cards."""
    for name in names:
        if name in [card.name for card in BOX.stunts]:
            state.stunt_deck.remove(find(BOX.stunts, name))
            state.stunts[seat] = plus(state.stunts[seat], [find(BOX.stunts, name)])
        elif name in [card.name for card in BOX.powers]:
            state.powers[seat] += (find(BOX.powers, name),)
        else:
            state.hands[seat] = plus(state.hands[seat], [_take(state, name)])
    return state


def done(state, *arenas, seat=0):
    """A completed challenge from each of these."""
    for arena in arenas:
        card = next(card for card in state.challenge_deck if BOX.challenges[card].arena == arena)
        state.completed[seat] += (_take(state, BOX.challenges[card].name),)
    return state


def lurk(state, name, place=0, hit_by=None):
    """A monster at the Fold's Edge or the Inner Reef. `hit_by` maps spots to seats."""
    card = state.monsters[place] = find(BOX.monsters, name)
    state.monsters_seen += (card,)
    state.wounds[place] = tuple((hit_by or {}).get(at, NOBODY) for at in range(len(BOX.bodies[card].spots)))
    return state


def turn_dial(state, trait, notches, seat=0):
    state.notches[4 * seat + TRAITS.index(trait)] = notches
    return state


def notches(state, seat=0):
    return {trait: state.notch(seat, at) for at, trait in enumerate(TRAITS) if state.notch(seat, at)}


def run(state, *steps, luck=()):
    state.push(*steps)
    return Driver(make_setup(GAME, state.players), state, Context(Loaded(*luck)))


def turn(state, *moves):
    return play(run(state, NextTurn()), *moves)


def night(state, invasion=1):
    """The round's end, with that roll of the invasion die."""
    return run(state, EndRound(), luck=[invasion - 1])


def play(driver, *moves):
    for move in moves:
        driver.play(driver.to_act[0], move.lower())
    return driver


def options(driver):
    return [str(move) for move in driver.options(driver.to_act[0])]


def asked(driver):
    return driver.to_act[0], driver.decision.tag


def story(driver, reader=0):
    return [str(entry) for entry in journal(driver.context.events, reader)]


def commit(driver, wanted):
    return play(driver, *(f"add {DICE[DIE_CODES.index(code)]}" for code in wanted.split()))


def roll(driver, faces, danger=0):
    """Roll, so that the dice that are not kept show these faces, and the danger die that many marks."""
    state = driver.state
    kept = kept_dice(state) if state.faces else []
    rolled = [die for at, die in enumerate(state.tray if state.faces else state.tray + state.draft) if at not in kept]
    results = [BOX.dice[die].faces.index(face) for die, face in zip(rolled, faces.split(), strict=True)]
    driver.context.chance = Loaded(*results, *[state.danger_faces.index(danger)] * (not state.boost("calm")))
    return play(driver, "roll")


def attempt(state, name, committed, faces=None, danger=0):
    """Visit its island without a space, leave the market alone, and commit those dice."""
    arena = BOX.challenges[find(BOX.challenges, name)].arena
    driver = turn(hold(state, name), f"visit {arena}")
    if driver.decision.tag == "shop":
        play(driver, "fruit")
    commit(play(driver, f"attempt {name}"), committed)
    return roll(driver, faces, danger) if faces else driver


def fight(state, committed, faces=None, danger=0, bonus=None):
    """At the Fold's Edge."""
    driver = turn(state, "go fold's edge", "fight", *[f"bonus {bonus}"] * bool(bonus))
    commit(driver, committed)
    return roll(driver, faces, danger) if faces else driver
