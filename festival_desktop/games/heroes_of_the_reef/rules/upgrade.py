"""Saves of format 1, whose rules asked fewer questions and had no starting card in the opening offer."""

from festival_desktop.engine.chance import Chance
from festival_desktop.games.heroes_of_the_reef.rules.moves import PASS, USE_POWER, Choice
from festival_desktop.games.heroes_of_the_reef.rules.state import State
from festival_desktop.games.heroes_of_the_reef.rules.steps.characters import (
    LearnPower,
    OfferPower,
    PowerActs,
    set_off,
    with_starting_card,
)
from festival_desktop.games.heroes_of_the_reef.rules.steps.extras import ChooseFace, TurnDie, better_faces


def upgrade(state: State, chance: Chance) -> None:
    if not state.round and state.agenda and isinstance(step := state.agenda[-1], LearnPower):
        state.offer = with_starting_card(state, step.seat, chance)
    state.agenda = [set_off(state, s.seat, s.card) if isinstance(s, PowerActs) else s for s in state.agenda]


def implied(state: State, seat: int) -> Choice | None:
    """Character cards always acted. A die could only be turned to a better face, unasked if there was one way."""
    match step := state.agenda[-1]:
        case OfferPower():
            return USE_POWER
        case TurnDie():
            options = step.options(state, seat)
            better = [move for move in options if move == PASS or better_faces(state, move.item)]
        case ChooseFace(die=die):
            options, faces = step.options(state, seat), state.box.faces[state.tray[die]]
            better = [move for move in options if move.item in better_faces(state, die)]
            options = [move for move in options if faces[move.item] == faces[state.faces[die]]]
        case _:
            return None
    return None if len(better) > 1 else (better or options)[0]
