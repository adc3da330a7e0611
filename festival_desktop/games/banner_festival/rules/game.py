"""Banner Festival as the engine sees it."""

from collections.abc import Iterable, Sequence

from festival_desktop.engine.events import Event
from festival_desktop.engine.game import Options, Rules, ScorePart
from festival_desktop.engine.messages import Message, say
from festival_desktop.engine.steps import NOBODY, Move
from festival_desktop.games.banner_festival.rules import audit, rounds, secrets
from festival_desktop.games.banner_festival.rules.box import Box, PlayCard, number_of
from festival_desktop.games.banner_festival.rules.state import State


class BannerFestival(Rules[State]):
    state_type, box_type = State, Box
    redact = staticmethod(secrets.redact)
    fill = staticmethod(secrets.fill)
    faults = staticmethod(audit.faults)
    leaders = staticmethod(rounds.leaders)
    round_end = rounds.ScoringPhase.tag
    decks = ("cards",)

    def start(self, box: Box, players: int, options: Options) -> State:
        state = State.new(box, players)
        state.push(rounds.Deal())
        return state

    def score_parts(self, state: State) -> Sequence[ScorePart]:
        seats = range(state.players)
        return (
            ScorePart(say("Banners"), tuple(state.banner_profit)),
            ScorePart(say("Feasts"), tuple(state.feast_profit)),
            ScorePart(say("Race"), tuple(map(state.racer_profit, seats))),
            ScorePart(say("Kept cards"), tuple(map(state.kept_profit, seats))),
        )

    def feats(self, state: State, seat: int, events: Sequence[Event]) -> dict[str, bool]:
        return {"three-laps": state.laps(seat) >= 3, "big-feast": state.feast_profit[seat] >= 15}

    def used_cards(self, state: State, move: Move) -> Iterable[tuple[str, int]]:
        return [("cards", list(state.box.cards).index(number_of(move.card)))] if isinstance(move, PlayCard) else ()

    def is_in_last_round(self, state: State) -> bool:
        return state.round >= state.box.basics.rounds

    def progress(self, state: State) -> Message:
        if state.scoring != NOBODY:
            return say("Round {round} of {rounds} · Scoring", round=state.round, rounds=state.box.basics.rounds)
        return say(
            "Round {round} of {rounds} · Bout {bout} of {bouts}",
            round=state.round,
            rounds=state.box.basics.rounds,
            bout=max(1, state.bout),
            bouts=state.box.seating[state.players].hand,
        )


RULES = BannerFestival()
