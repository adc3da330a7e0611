"""How the casual and skilled bots choose. Both weigh a card's three outcomes by their odds."""

from collections.abc import Callable
from functools import lru_cache
from math import exp

from festival_desktop.engine.chance import Chance
from festival_desktop.engine.steps import NOBODY, Move
from festival_desktop.engine.view import View
from festival_desktop.games.banner_festival.pack import TRACK, Race
from festival_desktop.games.banner_festival.rules.actions import Rank, act
from festival_desktop.games.banner_festival.rules.box import REGIONS, TOWERS, MoveGate, PlayCard, number_of
from festival_desktop.games.banner_festival.rules.outlook import odds
from festival_desktop.games.banner_festival.rules.secrets import unseen
from festival_desktop.games.banner_festival.rules.state import State

Judge = Callable[[State, int], float]

CASUAL_WHIM = 1.5
"""The most, in profit, that whim adds to a move in a casual bot's eyes."""
BRISK_WHIM = 0.5
FRUIT = 0.75
"""The profit that one fruit brings on average."""
LEAD = 0.6
"""The worth of choosing the next gate."""
SPACES_A_BOUT = 1.5
"""How far a boat sails in an average bout."""
PATIENCE = 0.8
"""How much of a card's usual worth counts against playing it now."""


def casual(view: View[State], chance: Chance) -> Move:
    """Takes what looks good at once, with no eye on rivals or later bouts."""
    return _best(view, _at_face_value, lambda *_: CASUAL_WHIM * chance.fraction())


def brisk(view: View[State], chance: Chance) -> Move:
    """Like `skilled`, but with no thought of saving a card, which is most of its work."""
    return _best(view, _in_prospect, lambda *_: BRISK_WHIM * chance.fraction())


def skilled(view: View[State], chance: Chance) -> Move:
    """Weighs majorities and laps by how the game will probably end, and saves a card that will be worth more later."""
    return _best(view, _in_prospect, lambda worths, card: 0.01 * chance.fraction() - PATIENCE * worths.usual(card))


class _Worths:
    """What one seat's cards are worth. Many of them lead to the same position, which is judged only once."""

    def __init__(self, known: State, seat: int, judge: Judge) -> None:
        self._known, self._seat, self._judge, self._others = known, seat, judge, unseen(known)
        is_last = known.bout >= known.box.seating[known.players].hand and known.round >= known.box.basics.rounds
        self._lead = 0 if is_last else LEAD
        self._judged: dict[tuple[Rank, int, int], float] = {}

    def expected(self, card: int, gate: int, known: State | None = None) -> float:
        known = known or self._known
        quadrant = known.box.quadrants[gate % TRACK]
        ranks = zip(Rank, odds(known, card, quadrant, self._others), strict=True)
        return sum(odd * self._after(card, gate, quadrant, rank) for rank, odd in ranks if odd)

    def usual(self, card: int) -> float:
        """With the gate elsewhere, for as long as there are bouts left to wait for that."""
        later = self._known.copy()
        for dummy in later.open_dummies:
            later.played[dummy] = NOBODY
        worths = [self.expected(card, space, later) for space in range(TRACK)]
        mean, choice = sum(worths) / TRACK, 1 - 1 / max(1, len(later.hands[self._seat]) - 1)
        return mean + 0.5 * choice * (max(worths) - mean)

    def _after(self, card: int, gate: int, quadrant: int, rank: Rank) -> float:
        known, effects = self._known, self._known.box.cards[number_of(card)].effects
        races = rank == Rank.HIGHEST or (
            rank == Rank.LOWEST and (known.box.stunts_race or any(isinstance(each, Race) for each in effects))
        )
        key = rank, NOBODY if rank == Rank.HIGHEST else card, gate % TRACK if races else quadrant
        if key not in self._judged:
            after = known.copy()
            after.gate = gate
            act(after, self._seat, card, rank)
            self._judged[key] = self._judge(after, self._seat) + (self._lead if rank == Rank.LOWEST else 0)
        return self._judged[key]


def _best(view: View[State], judge: Judge, bias: Callable[[_Worths, int], float]) -> Move:
    assert view.seat is not None
    worths = _Worths(view.state, view.seat, judge)
    biases = {card: bias(worths, card) for card in view.state.hands[view.seat]}

    def worth(move: Move) -> float:
        if isinstance(move, PlayCard):
            return worths.expected(move.card, view.state.gate) + biases[move.card]
        assert isinstance(move, MoveGate)
        return max(worths.expected(card, move.space) + biases[card] for card in biases)

    return max(view.legal_moves, key=worth)


def _at_face_value(state: State, seat: int) -> float:
    hung = state.box.basics.banners - state.supply[seat]
    return state.kept_profit(seat) + FRUIT * state.fruit[seat] + hung + 0.45 * state.boats[seat]


def _in_prospect(state: State, seat: int) -> float:
    return state.kept_profit(seat) + sum(prospects(state, seat, state.box.seating[state.players].hand - state.bout))


def prospects(state: State, seat: int, bouts_left: int) -> tuple[float, float, float, float]:
    """The profit that is likely from the racer, from fruit, from this round's majorities and from later ones."""
    hand, rounds_left = state.box.seating[state.players].hand, state.box.basics.rounds - state.round
    rival_fruit = max(count for other, count in enumerate(state.fruit) if other != seat)
    fruit = state.fruit[seat] * (0.6 + 0.4 * _beats(state.fruit[seat] - rival_fruit + 0.5, 0.5 + state.pool / 6))
    seats, now, then = range(state.players), 0.0, 0.0
    for region in range(REGIONS):
        counts = [state.banners_in_region(other, region) for other in seats]
        now += _majority(state, counts, seat, bouts_left + 0.5)
        towers = [state.banners_on(other, TOWERS + region) for other in seats]
        for later in range(1, rounds_left + 1):
            then += _majority(state, towers, seat, hand * later + bouts_left / 2)
    return _racer(state, seat, bouts_left + hand * rounds_left), fruit, now, then


def _racer(state: State, seat: int, bouts_left: int) -> float:
    """The profit of the character card at which the boat will probably end."""
    box, ahead = state.box, SPACES_A_BOUT * bouts_left
    laps, part = divmod((state.boats[seat] + ahead) / TRACK, 1)
    spare = max(0, state.laps(seat) - len(box.characters))
    if int(laps) >= len(box.characters):
        further = laps + part - len(box.characters) - spare
        return box.racer_profit(int(laps)) + further * FRUIT * box.basics.spare_lap_fruit
    now, then = box.racer_profit(int(laps)), box.racer_profit(int(laps) + 1)
    return now + (then - now) * part * min(1, bouts_left / 3)


def _majority(state: State, counts: list[int], seat: int, bouts: float) -> float:
    """The expected reward for a region, if every seat's count still drifts for that many bouts."""
    rewards, needed = state.box.seating[state.players].majority, max(1, state.box.neutral_banners(state.players))
    return _reward(counts[seat], tuple(sorted(counts[:seat] + counts[seat + 1 :])), bouts, rewards, needed)


@lru_cache(maxsize=100_000)
def _reward(own: int, others: tuple[int, ...], bouts: float, rewards: tuple[int, ...], needed: int) -> float:
    spread, behind = 0.15 + 0.36 * bouts**0.5, [1.0]
    for count in others:
        ahead = _beats(count - own - 0.5, spread)
        behind = [a * (1 - ahead) + b * ahead for a, b in zip([*behind, 0], [0, *behind], strict=True)]
    qualifies = _beats(own + 0.3 * bouts - needed + 0.5, spread / 1.4)
    return qualifies * sum(odd * reward for odd, reward in zip(behind, rewards, strict=False))


def _beats(margin: float, spread: float) -> float:
    return 1 / (1 + exp(-max(-30, margin / spread)))
