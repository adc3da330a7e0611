"""What the bots know about Heroes of the Reef."""

from festival_desktop.engine.chance import Chance
from festival_desktop.engine.steps import Move
from festival_desktop.engine.view import View
from festival_desktop.games.heroes_of_the_reef.state import State


class Planner:
    def __init__(self, view: View[State], care: float) -> None:
        self.view = view

    def choose(self, chance: Chance) -> Move:
        return chance.pick(self.view.legal_moves)
