"""Festival! as the engine sees it."""

from collections.abc import Iterator, Sequence

from festival_desktop.engine.events import Event
from festival_desktop.engine.game import FIRST_SEAT, Options, Rules, ScorePart
from festival_desktop.engine.messages import Message, say
from festival_desktop.engine.steps import Move
from festival_desktop.games.festival.rules import (
    audit,
    rounds,
    secrets,
)
from festival_desktop.games.festival.rules.box import Box
from festival_desktop.games.festival.rules.finale import TakeFinale
from festival_desktop.games.festival.rules.performing import PERFORM
from festival_desktop.games.festival.rules.state import State


class Festival(Rules[State]):
    state_type, box_type = State, Box
    decks = "sets", "finale"
    redact = staticmethod(secrets.redact)
    fill = staticmethod(secrets.fill)
    faults = staticmethod(audit.faults)
    leaders = staticmethod(rounds.leaders)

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

    def feats(self, state: State, seat: int, events: Sequence[Event]) -> dict[str, bool]:
        slain = sum((event.kind, event.seat) == ("dragon-slain", seat) for event in events)
        return {"dragon-slayer": slain > 0, "full-ensemble": state.supersets(seat) > 0}

    def used_cards(self, state: State, move: Move) -> Iterator[tuple[str, int]]:
        box = state.box
        if isinstance(move, TakeFinale):
            yield "finale", move.card
        elif move == PERFORM:
            for entry, members in zip(box.sets, box.kinds.members, strict=True):
                if any(kind in members for kind in state.selected):
                    yield "sets", box.pack.sets.index(entry)

    def is_in_last_round(self, state: State) -> bool:
        return rounds.is_last_festival(state)

    def progress(self, state: State) -> Message:
        return say(
            "Round {round} · {held} of {festivals} Festivals",
            round=state.round,
            held=state.festivals,
            festivals=state.box.basics.festivals,
        )


RULES = Festival()
