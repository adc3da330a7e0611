"""The choice that a seat is putting together."""

from festival_desktop.engine.steps import NOBODY, Move
from festival_desktop.engine.view import View
from festival_desktop.games.bones_and_banners.pack import Part
from festival_desktop.games.bones_and_banners.rules.aiming import aimed
from festival_desktop.games.bones_and_banners.rules.moves import Aim
from festival_desktop.games.bones_and_banners.rules.state import State, Unit
from festival_desktop.games.bones_and_banners.rules.steps import deeds
from festival_desktop.games.bones_and_banners.rules.steps.asking import owes_payment
from festival_desktop.games.bones_and_banners.rules.steps.building import Build
from festival_desktop.games.bones_and_banners.rules.steps.parts import ChoosePart
from festival_desktop.games.bones_and_banners.rules.steps.rally import Rally
from festival_desktop.games.bones_and_banners.rules.steps.strategy import PickDie
from festival_desktop.games.bones_and_banners.rules.steps.tactical import Activate, KeepOrSwap, unit_to_play


class Choosing:
    def __init__(self, view: View[State], actor: int | None, preview: Move | None) -> None:
        self.state, self.box, self.viewer = view.state, view.state.box, view.seat
        self.actor, self.preview = actor, preview
        self.asked = None if actor is None else view.decision
        state = self.state
        self.card = state.invoked
        """The advisor or building that is being used."""
        self.part: Part | None = None
        if isinstance(self.asked, ChoosePart):
            self.card, self.part = self.asked.card, self.asked.deed(state)
        elif self.asked and state.invoked != NOBODY:
            self.part = deeds.opening(state, state.drafter, state.invoked)
        self.deed = self.part.does if self.part else ""
        """What the part of it that is being chosen for does."""
        self.paying = bool(self.deed) and owes_payment(state)
        self.aiming: Unit | None = None
        """The unit for which a target is being chosen."""
        if actor is not None and isinstance(self.asked, Activate) and state.picked and not self.deed:
            self.aiming = unit_to_play(state, actor, state.picked[0], 1 + state.bolstering)
        elif self.deed == "redirect":
            self.aiming = state.unit(state.subject)

    def aimed(self, move: Move | None) -> Unit | None:
        """The unit that is being aimed, as that move would leave it."""
        return aimed(self.state, self.aiming, move) if self.aiming and isinstance(move, Aim) else None

    @property
    def has_note(self) -> bool:
        """There is more to say of it than the prompt does."""
        return bool(self.deed) or isinstance(self.asked, (Rally, PickDie, Activate, KeepOrSwap, Build))
