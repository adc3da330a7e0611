"""The Festivals as the engine sees it."""

from collections.abc import Mapping, Sequence
from typing import Any

from festival_desktop.engine.chance import Chance
from festival_desktop.engine.game import FIRST_SEAT, Options, Rules, ScorePart
from festival_desktop.engine.messages import Message, say
from festival_desktop.engine.steps import Move
from festival_desktop.engine.view import View
from festival_desktop.games.the_festivals import action, audit, planning, refresh, rounds, secrets
from festival_desktop.games.the_festivals.box import Box
from festival_desktop.games.the_festivals.knowledge import Planner
from festival_desktop.games.the_festivals.pack import PLACES, FestivalsPack
from festival_desktop.games.the_festivals.state import State


class TheFestivals(Rules[State]):
    state_type = State
    allows_undo = False
    steps = (
        rounds.SetUp,
        rounds.BeginRound,
        planning.Bid,
        planning.ShowBids,
        action.NextTurn,
        action.BreakTie,
        action.Sail,
        action.Stop,
        action.Rest,
        action.Arrive,
        rounds.EndRound,
        refresh.GatherTickets,
        refresh.Trim,
        refresh.ChangeFestival,
        refresh.OfferTyphoon,
        refresh.BreakTyphoonTie,
        refresh.MoveTyphoon,
    )
    redact = staticmethod(secrets.redact)
    fill = staticmethod(secrets.fill)
    faults = staticmethod(audit.faults)
    leaders = staticmethod(rounds.leaders)

    def open_box(self, pack: Mapping[str, Any]) -> Box:
        return Box(FestivalsPack.model_validate(pack))

    def start(self, box: Box, players: int, options: Options) -> State:
        state = State.new(box, players, int(options["typhoons"]), bool(options["airplane_breaks_typhoon_tie"]))
        state.airplane = int(options[FIRST_SEAT])
        state.push(rounds.SetUp())
        return state

    def score_parts(self, state: State) -> Sequence[ScorePart]:
        labels = (say("First places"), say("Second places"), say("Third places"))
        return [ScorePart(label, tuple(state.points[place::PLACES])) for place, label in enumerate(labels)]

    def progress(self, state: State) -> Message:
        return say(
            "Round {round} · First to {target} points",
            round=state.round,
            target=state.box.seating[state.players].target,
        )

    def casual(self, view: View[State], chance: Chance) -> Move:
        return Planner(view, foresight=False).choose(chance)

    def skilled(self, view: View[State], chance: Chance) -> Move:
        return Planner(view, foresight=True).choose(chance)


RULES = TheFestivals()
