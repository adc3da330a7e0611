"""Festival! as the engine sees it."""

from collections.abc import Mapping, Sequence
from typing import Any

from festival_desktop.engine.game import FIRST_SEAT, Options, Rules, ScorePart
from festival_desktop.engine.messages import Message, say
from festival_desktop.games.festival.pack import FestivalPack
from festival_desktop.games.festival.rules import (
    audit,
    rounds,
    secrets,
)
from festival_desktop.games.festival.rules.box import Box
from festival_desktop.games.festival.rules.state import State


class Festival(Rules[State]):
    state_type = State
    redact = staticmethod(secrets.redact)
    fill = staticmethod(secrets.fill)
    faults = staticmethod(audit.faults)
    leaders = staticmethod(rounds.leaders)

    def open_box(self, pack: Mapping[str, Any]) -> Box:
        return Box(FestivalPack.model_validate(pack))

    def start(self, box: Box, players: int, options: Options) -> State:
        state = State.new(box, players)
        state.marker = int(options[FIRST_SEAT])
        state.push(rounds.SetUp())
        return state

    def score_parts(self, state: State) -> Sequence[ScorePart]:
        return (
            ScorePart(say("Cards"), tuple(state.card_points)),
            ScorePart(say("Sets"), tuple(state.set_points)),
            ScorePart(say("Finale"), tuple(state.finale_points)),
        )

    def progress(self, state: State) -> Message:
        return say(
            "Round {round} · {held} of {festivals} Festivals",
            round=state.round,
            held=state.festivals,
            festivals=state.box.basics.festivals,
        )


RULES = Festival()
