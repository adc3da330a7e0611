"""Bones & Banners as the engine sees it."""

from collections.abc import Sequence

from festival_desktop.engine.chance import Chance
from festival_desktop.engine.game import Options, Rules, ScorePart
from festival_desktop.engine.messages import Message, say
from festival_desktop.engine.steps import Move
from festival_desktop.games.bones_and_banners.rules import audit, secrets, upgrade
from festival_desktop.games.bones_and_banners.rules.box import Box
from festival_desktop.games.bones_and_banners.rules.state import State
from festival_desktop.games.bones_and_banners.rules.steps import (
    rounds,
)


class BonesAndBanners(Rules[State]):
    state_type, box_type = State, Box
    redact = staticmethod(secrets.redact)
    fill = staticmethod(secrets.fill)
    faults = staticmethod(audit.faults)
    leaders = staticmethod(rounds.leaders)

    def start(self, box: Box, players: int, options: Options) -> State:
        state = State.new(box)
        state.push(rounds.SetUp())
        return state

    def score_parts(self, state: State) -> Sequence[ScorePart]:
        defended = tuple(cubes - won for cubes, won in zip(state.cubes, state.attack_cubes, strict=True))
        return ScorePart(say("Attacking"), tuple(state.attack_cubes)), ScorePart(say("Defending"), defended)

    def upgrade(self, state: State, chance: Chance) -> None:
        upgrade.upgrade(state)

    def implied(self, state: State, seat: int) -> Move | None:
        return upgrade.implied(state)

    def progress(self, state: State) -> Message:
        return say("Round {round} · First to {cubes} cubes", round=state.round, cubes=state.box.basics.cubes_to_win)


RULES = BonesAndBanners()
