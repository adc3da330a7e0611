"""Saves of format 1, whose rules had no window after the scuffle, and let an advisor interrupt an effect."""

from festival_desktop.engine.steps import Move
from festival_desktop.games.bones_and_banners.rules import army, moves
from festival_desktop.games.bones_and_banners.rules.state import State
from festival_desktop.games.bones_and_banners.rules.steps.asking import Ask
from festival_desktop.games.bones_and_banners.rules.steps.showdown import Showdown
from festival_desktop.games.bones_and_banners.rules.steps.windows import Intervene
from festival_desktop.games.bones_and_banners.rules.strength import needs_its_bolster


def upgrade(state: State) -> None:
    if state.agenda and isinstance(step := state.agenda[-1], Ask) and not step.interruptible:
        step.clear_draft(state, *step.seats(state))
    for unit in state.units:
        if not unit.dice and needs_its_bolster(state, unit):
            army.retreat(state, unit)


def implied(state: State) -> Move | None:
    *_, following, step = state.agenda
    return moves.PASS if isinstance(step, Intervene) and isinstance(following, Showdown) else None
