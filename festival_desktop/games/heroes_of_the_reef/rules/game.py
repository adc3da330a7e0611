"""Heroes of the Reef as the engine sees it."""

from collections.abc import Iterable, Sequence

from festival_desktop.engine.events import Event
from festival_desktop.engine.game import Options, Rules
from festival_desktop.engine.messages import Message, say
from festival_desktop.engine.steps import NOBODY, Move
from festival_desktop.games.heroes_of_the_reef.rules import audit, secrets, upgrade
from festival_desktop.games.heroes_of_the_reef.rules.box import Box
from festival_desktop.games.heroes_of_the_reef.rules.moves import Choice
from festival_desktop.games.heroes_of_the_reef.rules.state import State
from festival_desktop.games.heroes_of_the_reef.rules.steps import (
    rounds,
    scoring,
)
from festival_desktop.games.heroes_of_the_reef.rules.wording import HERO_NAMES

_DECKS = {"attempt": "challenges", "stunt": "stunts", "buy": "market", "learn": "powers"}


class HeroesOfTheReef(Rules[State]):
    state_type, box_type = State, Box
    decks = "challenges", "stunts", "market", "monsters", "powers"
    redact = staticmethod(secrets.redact)
    fill = staticmethod(secrets.fill)
    faults = staticmethod(audit.faults)
    score_parts = staticmethod(scoring.score_parts)
    leaders = staticmethod(scoring.leaders)
    implied = staticmethod(upgrade.implied)
    upgrade = staticmethod(upgrade.upgrade)
    medals = staticmethod(scoring.medals)

    def start(self, box: Box, players: int, options: Options) -> State:
        state = State.new(box, players, bool(options["first_game"]))
        state.push(rounds.SetUp())
        return state

    def feats(self, state: State, seat: int, events: Sequence[Event]) -> dict[str, bool]:
        own = [event.kind for event in events if event.seat == seat]
        return {"beast-slain": "monster-killed" in own, "all-rounder": own.count("arena-set") >= 2}

    def used_cards(self, state: State, move: Move) -> Iterable[tuple[str, int]]:
        assert isinstance(move, Choice)
        if move.verb in _DECKS:
            yield _DECKS[move.verb], move.item
        elif move.verb == "hero" and state.first_game:
            yield "powers", state.box.starting_power[move.item]
        elif move.verb == "roll" and state.foe != NOBODY and not state.rolls:
            yield "monsters", state.monsters[state.foe]

    def hero(self, state: State, seat: int) -> str:
        return HERO_NAMES[state.heroes[seat]]

    def is_in_last_round(self, state: State) -> bool:
        is_night = not any(isinstance(step, rounds.EndRound) for step in state.agenda)
        return state.round + is_night >= len(state.box.pack.rounds)

    def progress(self, state: State) -> Message:
        if not state.round:
            return say("Choosing heroes")
        all_rounds = state.box.pack.rounds
        if state.turn == NOBODY:
            if state.agenda and not any(isinstance(step, rounds.EndRound) for step in state.agenda):
                return say("Round {round} of {rounds} · Night", round=state.round, rounds=len(all_rounds))
            return say("Round {round} of {rounds}", round=state.round, rounds=len(all_rounds))
        discs, placing = all_rounds[state.round - 1].discs, any(step.tag == "place" for step in state.agenda)
        return say(
            "Round {round} of {rounds} · Turn {turn} of {turns}",
            round=state.round,
            rounds=len(all_rounds),
            turn=discs - state.discs(state.turn) + placing,
            turns=discs,
        )


RULES = HeroesOfTheReef()
