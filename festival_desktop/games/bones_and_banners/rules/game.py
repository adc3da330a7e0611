"""Bones & Banners as the engine sees it."""

from collections.abc import Iterable, Sequence

from festival_desktop.engine.chance import Chance
from festival_desktop.engine.events import Event
from festival_desktop.engine.game import Options, Rules, ScorePart
from festival_desktop.engine.messages import Message, say
from festival_desktop.engine.steps import NOBODY, Move
from festival_desktop.games.bones_and_banners.rules import audit, secrets, upgrade
from festival_desktop.games.bones_and_banners.rules.box import DECKS, Box
from festival_desktop.games.bones_and_banners.rules.moves import Aim, CardMove
from festival_desktop.games.bones_and_banners.rules.state import State
from festival_desktop.games.bones_and_banners.rules.steps import (
    rounds,
)


class BonesAndBanners(Rules[State]):
    state_type, box_type = State, Box
    decks = DECKS
    redact = staticmethod(secrets.redact)
    fill = staticmethod(secrets.fill)
    faults = staticmethod(audit.faults)
    leaders = staticmethod(rounds.leaders)

    def start(self, box: Box, players: int, options: Options) -> State:
        state = State.new(box)
        state.push(rounds.SetUp())
        return state

    def score_parts(self, state: State) -> Sequence[ScorePart]:
        defended = tuple(
            cubes - state.attack_cubes[seat] - state.start_of(seat) for seat, cubes in enumerate(state.cubes)
        )
        return ScorePart(say("Attacking"), tuple(state.attack_cubes)), ScorePart(say("Defending"), defended)

    def upgrade(self, state: State, chance: Chance) -> None:
        upgrade.upgrade(state)

    def implied(self, state: State, seat: int) -> Move | None:
        return upgrade.implied(state)

    def feats(self, state: State, seat: int, events: Sequence[Event]) -> dict[str, bool]:
        caught = sum((event.kind, event.seat) == ("bluff-caught", 1 - seat) for event in events)
        return {"sharp-eye": caught > 0, "master-builder": len(state.built[seat]) >= 3}

    def used_cards(self, state: State, move: Move) -> Iterable[tuple[str, int]]:
        """A unit that is sent, a building that is started or whose action is used, or an advisor that is played."""
        box = state.box
        if state.invoked != NOBODY:
            return () if move.draft else (box.listed_as(state.invoked),)
        if isinstance(move, Aim):
            return map(box.listed_as, state.picked)
        return (box.listed_as(move.card),) if isinstance(move, CardMove) and move == box.builds[move.card] else ()

    def progress(self, state: State) -> Message:
        return say("Round {round} · First to {cubes} cubes", round=state.round, cubes=state.box.basics.cubes_to_win)


RULES = BonesAndBanners()
