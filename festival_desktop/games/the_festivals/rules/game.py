"""The Festivals as the engine sees it."""

from collections.abc import Sequence

from festival_desktop.engine.events import Event
from festival_desktop.engine.game import FIRST_SEAT, Options, Rules, ScorePart
from festival_desktop.engine.messages import Message, say
from festival_desktop.games.the_festivals.pack import PLACES
from festival_desktop.games.the_festivals.rules import audit, rounds, secrets
from festival_desktop.games.the_festivals.rules.box import Box
from festival_desktop.games.the_festivals.rules.state import State


class TheFestivals(Rules[State]):
    state_type, box_type = State, Box
    redact = staticmethod(secrets.redact)
    fill = staticmethod(secrets.fill)
    faults = staticmethod(audit.faults)
    leaders = staticmethod(rounds.leaders)

    def start(self, box: Box, players: int, options: Options) -> State:
        state = State.new(box, players, int(options["typhoons"]), bool(options["airplane_breaks_typhoon_tie"]))
        state.airplane = int(options[FIRST_SEAT])
        state.push(rounds.SetUp())
        return state

    def score_parts(self, state: State) -> Sequence[ScorePart]:
        labels = (say("First places"), say("Second places"), say("Third places"))
        return [ScorePart(label, tuple(state.points[place::PLACES])) for place, label in enumerate(labels)]

    def feats(self, state: State, seat: int, events: Sequence[Event]) -> dict[str, bool]:
        arrivals = sum((event.kind, event.seat) == ("scored", seat) for event in events)
        return {"island-hopper": arrivals >= 8, "storm-rider": bool(state.typhoons) and seat in self.leaders(state)}

    def progress(self, state: State) -> Message:
        return say(
            "Round {round} · First to {target} points",
            round=state.round,
            target=state.box.seating[state.players].target,
        )


RULES = TheFestivals()
