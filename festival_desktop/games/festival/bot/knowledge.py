"""How the casual and skilled bots choose."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from math import prod
from statistics import fmean

from festival_desktop.engine.chance import Chance
from festival_desktop.engine.steps import Move
from festival_desktop.engine.view import View
from festival_desktop.games.festival.cards import CAPTAIN, CARAVAN, FEMALE, KNIGHT, PATRONESS, Kinds
from festival_desktop.games.festival.pack import Bonus, Grandeur, Part, Prestige, Prize, Symmetry, parts_of
from festival_desktop.games.festival.rules.box import FESTIVAL
from festival_desktop.games.festival.rules.drawing import DiscardCard
from festival_desktop.games.festival.rules.finale import TakeFinale, counted_by, finale_worth, worth
from festival_desktop.games.festival.rules.locations import PASS_THROUGH, Go, cards_drawn_at
from festival_desktop.games.festival.rules.performing import PERFORM, DrawCards, Perform, select_moves
from festival_desktop.games.festival.rules.road import BETWEEN, CITY, COUNTRY, PALACE, VILLAGE, within_reach
from festival_desktop.games.festival.rules.rounds import is_last_festival
from festival_desktop.games.festival.rules.sets import Prices, best_grouping, with_minstrels
from festival_desktop.games.festival.rules.state import State
from festival_desktop.games.festival.rules.stealing import Rob, Steal, Take, loot, steal

CARD = 2.0
"""The points that a drawn card brings on average."""
SPARE_CARD = 0.7
"""What one drawn beyond the hand limit brings, by widening the choice."""
MINSTREL_WORTH = 3.6
FINALE_CARD = 7.0
PALACE_CARD = 4.0
"""At the start of the game. It dwindles as the Festivals pass."""
ROOM = 3
"""How many places in its hand a skilled bot frees when it performs."""
LUCK = 0.35
"""The chance that a missing card turns up while it is still wanted."""
PATIENCE = 0.3
"""What a loose card must promise, beyond its own point, to be kept."""
SMALL_HAND = 0.3
"""What performing loses for each card short of a full hand, in sets that are never finished."""
CLUTTER = 0.3
HORIZON = 4
"""How many rounds a skilled bot looks ahead."""


def casual(view: View[State], chance: Chance) -> Move:
    """Fills its hand, plays it all, and takes any stage that it can reach."""
    state, seat = _own(view)
    held = len(state.hands[seat])
    if isinstance(view.decision, Perform):
        return _towards(
            view,
            everything(state.box.prices, state.box.kinds.count(state.hands[seat])),
            draw=held < 4 and not is_last_festival(state),
        )
    full = held >= state.hand_limit(seat) - 1 or is_last_festival(state)
    liking = {BETWEEN: 9, CITY: 6 if full else 1, VILLAGE: 3, PALACE: 3}
    return _best(
        view,
        lambda move: (liking.get(move.place, 4) if isinstance(move, Go) else _worth(view, move, 1)) + chance.fraction(),
    )


def skilled(view: View[State], chance: Chance) -> Move:
    """Plans its route some rounds ahead, and keeps the cards that promise sets."""
    state, seat = _own(view)
    road, play, held = Road.of(state, seat), usual_play(state, seat), len(state.hands[seat])
    kept = held - sum(play)
    if isinstance(view.decision, Perform):
        return _towards(view, play, road.prefers_drawing(held, kept))
    growth = state.box.basics.festivals / (max(1, state.festivals) - 0.3) if not is_last_festival(state) else 1
    return _best(
        view,
        lambda move: (
            (road.worth_now(move.place, held, kept) if isinstance(move, Go) else _worth(view, move, growth))
            + 0.01 * chance.fraction()
        ),
    )


def _best(view: View[State], worth_of: Callable[[Move], float]) -> Move:
    """A place is chosen first, and then whether to draw there."""
    move = max((move for move in view.legal_moves if not (isinstance(move, Go) and move.declines)), key=worth_of)
    if isinstance(move, Go) and move.place in (VILLAGE, COUNTRY) and _dragons_outweigh_a_draw(*_own(view)):
        return PASS_THROUGH[move.place]
    return move


def _dragons_outweigh_a_draw(state: State, seat: int) -> bool:
    """A full hand gains only a wider choice from a card, and a Dragon would burn what it has."""
    hand, deck = state.hands[seat], state.box.ensemble
    if len(hand) < state.hand_limit(seat) or state.has(seat, KNIGHT):
        return False
    dragon = state.box.kinds.dragon
    burnt = sum(card - dragon + 1 for card in deck if card >= dragon)
    worth_now, kinds = promise(state.box.prices, state.box.kinds.count(hand)), [card for card in deck if card < dragon]
    without = [worth_now - _promise_without(state, hand, kind) for kind in hand]
    swaps = {kind: max(_promise_without(state, [*hand, kind], out) for out in {*hand, kind}) for kind in set(kinds)}
    return burnt * fmean(without) > sum(swaps[kind] - worth_now for kind in kinds)


def _promise_without(state: State, hand: list[int], kind: int) -> float:
    rest = list(hand)
    rest.remove(kind)
    return promise(state.box.prices, state.box.kinds.count(rest))


def usual_play(state: State, seat: int) -> tuple[int, ...]:
    """How many of each kind a skilled bot would perform."""
    prices, hand = state.box.prices, state.box.kinds.count(state.hands[seat])
    return (
        everything(prices, hand) if is_last_festival(state) else ripe_cards(prices, hand, state.hand_limit(seat) - ROOM)
    )


def _own(view: View[State]) -> tuple[State, int]:
    assert view.seat is not None
    return view.state, view.seat


def _towards(view: View[State], play: tuple[int, ...], draw: bool) -> Move:
    """The next step towards performing `play`."""
    draws = [move for move in view.legal_moves if isinstance(move, DrawCards)]
    if draws and draw:
        return max(draws, key=lambda move: move.count)
    kinds = view.state.box.kinds
    selected, select = kinds.count(view.state.selected), select_moves(kinds)
    wanted = [select[kind] for kind, count in enumerate(play) if selected[kind] < count]
    return next((move for move in (*wanted, PERFORM) if move in view.legal_moves), view.legal_moves[0])


def _worth(view: View[State], move: Move, growth: float) -> float:
    """Of a discard, a theft or a Finale card. `growth` is how many times larger a display will be at the end."""
    state, seat = _own(view)
    match move:
        case DiscardCard(kind=kind):
            return _promise_without(state, state.hands[seat], kind)
        case TakeFinale(card=index):
            card = state.box.finale[index]
            now = worth(state, seat, card)
            fixed = [part.points for part in parts_of(card) if isinstance(part, Prize | Bonus)]
            if len(fixed) == len(parts_of(card)):
                return now
            return now + (growth - 1) * (0.4 * (now - sum(fixed)) + 0.6 * FINALE_CARD / growth)
        case Rob(seat=victim):
            assert isinstance(view.decision, Steal)
            return max(_theft(state, seat, victim, take) for take in loot(state, victim, view.decision.principal))
        case Take():
            return _theft(state, seat, state.robbing, move)
    return -1


def _theft(state: State, thief: int, victim: int, take: Take) -> float:
    after = state.copy()
    steal(after, thief, victim, take)
    loss = finale_worth(state, victim) - finale_worth(after, victim) + len(state.groups) - len(after.groups)
    return finale_worth(after, thief) - finale_worth(state, thief) + loss / 2 + state.score(victim) / 100


def _best_use(
    prices: Prices, hand: tuple[int, ...], minstrel_worth: float
) -> tuple[float, tuple[int, ...], tuple[int, ...]]:
    """The hand's worth if played now, with each unused Minstrel at `minstrel_worth`; the sets made; and the roles."""
    minstrels = hand[prices.kinds.minstrel]
    ways = (best_grouping(prices, with_minstrels(hand, used)) for used in range(minstrels + 1))
    return max((way.points + minstrel_worth * (minstrels - len(way.roles)), way.sets, way.roles) for way in ways if way)


def everything(prices: Prices, hand: tuple[int, ...]) -> tuple[int, ...]:
    return with_minstrels(hand, len(_best_use(prices, hand, 0)[2]))


@lru_cache(maxsize=20_000)
def points_now(prices: Prices, hand: tuple[int, ...]) -> int:
    grouping = best_grouping(prices, everything(prices, hand))
    return grouping.points if grouping else 0


def in_prospect(kinds: Kinds, part: Part, hand: tuple[int, ...]) -> float:
    """Roughly what a hand will add to one part of a Finale card."""
    if isinstance(part, Grandeur):
        return part.points * sum(hand[kind] for kind in counted_by(kinds, part))
    if isinstance(part, Symmetry):
        wanted = kinds.in_family["choir" if part.of == "superset" else part.of]
        return part.points * min(1, (sum(hand[kind] > 0 for kind in wanted) + hand[kinds.minstrel]) / len(wanted)) ** 2
    return 0


def _outside_sets(prices: Prices, hand: tuple[int, ...]) -> list[int]:
    """The cards that are left once the sets worth making, and the exotic instruments, are taken out."""
    _, sets, roles = _best_use(prices, hand, MINSTREL_WORTH)
    left = [
        hand[kind] - count + roles.count(kind)
        for count, members in zip(sets, prices.kinds.members, strict=True)
        for kind in members
    ]
    return [*left, 0, hand[prices.kinds.minstrel] - len(roles)]


@lru_cache(maxsize=20_000)
def promise(prices: Prices, hand: tuple[int, ...]) -> float:
    """Its worth if played now, and a share of the bonus of each set that it has begun."""
    left = _outside_sets(prices, hand)
    begun = (
        (bonus + prices.superset / 2 * (category >= FEMALE)) * prod(1 if left[kind] else LUCK for kind in members)
        for category, (bonus, members) in enumerate(zip(prices.bonuses, prices.kinds.members, strict=True))
    )
    return _best_use(prices, hand, MINSTREL_WORTH)[0] + sum(begun)


@lru_cache(maxsize=20_000)
def ripe_cards(prices: Prices, hand: tuple[int, ...], most_kept: int) -> tuple[int, ...]:
    """What to perform: whole sets, exotic instruments, and the loose cards that promise least."""
    kept = _outside_sets(prices, hand)
    while loose := [kind for kind in range(prices.kinds.exotic) if kept[kind]]:
        without = {
            kind: promise(prices, tuple(count - (at == kind) for at, count in enumerate(kept))) for kind in loose
        }
        least = max(loose, key=without.__getitem__)
        if sum(kept) <= most_kept and promise(prices, tuple(kept)) - without[least] > prices.card + PATIENCE:
            break
        kept[least] -= 1
    return tuple(count - keep for count, keep in zip(hand, kept, strict=True))


@dataclass(frozen=True, slots=True)
class Road:
    """The game as a skilled bot plans it: only its place and the size of its hand."""

    captain: bool
    caravan: bool
    limit: int
    draws: tuple[int, ...]
    """At each place."""
    palace: float
    festival_chance: float
    festivals_left: int
    quiet_rounds: int
    """How many more rounds will pass with no Festival card turned."""

    @classmethod
    def of(cls, state: State, seat: int) -> "Road":
        basics, left = state.box.basics, state.box.basics.festivals - state.festivals
        city = basics.patroness_draw if state.has(seat, PATRONESS) else basics.city_draw
        new_power = bool(state.palace_deck) * (1 - state.powers[seat].bit_count() / 8)
        prestige = sum(part.points for part in state.finale_parts(seat) if isinstance(part, Prestige))
        return cls(
            state.has(seat, CAPTAIN),
            state.has(seat, CARAVAN),
            state.hand_limit(seat),
            (0, city, cards_drawn_at(state, VILLAGE), cards_drawn_at(state, COUNTRY), 0),
            round(new_power * (PALACE_CARD * left / basics.festivals + prestige / 2)),
            round((state.box.pack.festival_deck.festivals - state.festivals) / max(1, len(state.festival_deck)), 1),
            left,
            max(state.today == FESTIVAL, basics.quiet_rounds - state.round),
        )

    def worth_now(self, place: int, held: int, kept: int) -> float:
        if not self.festivals_left:
            return _last_turn(place, held)
        return max(_actions(self, place, held, kept, HORIZON, self.quiet_rounds, self.festivals_left))

    def prefers_drawing(self, held: int, kept: int) -> bool:
        worths = _actions(self, CITY, held, kept, HORIZON, self.quiet_rounds, self.festivals_left)
        return bool(self.festivals_left) and (held == kept or worths[0] > worths[1])


def _last_turn(place: int, held: int) -> float:
    return FINALE_CARD if place == BETWEEN else 0 if place == CITY else -CARD * held


def _actions(road: Road, place: int, held: int, kept: int, rounds: int, quiet: int, left: int) -> list[float]:
    """The worth of each thing that can be done at a place: drawing first, then performing."""

    def later(cards: int) -> float:
        return _ahead(road, place, cards, rounds - 1, quiet, left)

    def perform() -> float:
        return later(kept) - SMALL_HAND * max(0, road.limit - held) * (held > kept)

    if place == PALACE:
        return [road.palace + later(held)]
    if place == BETWEEN:
        return [FINALE_CARD + max(perform(), later(held))]
    room = min(road.draws[place], max(0, road.limit - held))
    drawing = CARD * room + SPARE_CARD * (road.draws[place] - room) + later(held + room)
    return [drawing, perform()] if place == CITY else [drawing]


@lru_cache(maxsize=100_000)
def _ahead(road: Road, place: int, held: int, rounds: int, quiet: int, left: int) -> float:
    """What the coming rounds will probably bring, from the end of a turn at that place."""
    if not rounds:
        return -CLUTTER * held
    reach, kept = within_reach(place, road.captain, road.caravan), min(held, 2)

    def best(stage: bool, then_quiet: int, then_left: int) -> float:
        places = (there for there in reach if there != BETWEEN or stage)
        return max(max(_actions(road, there, held, kept, rounds, then_quiet, then_left)) for there in places)

    ordinary = best(False, max(0, quiet - 1), left)
    if quiet:
        return ordinary
    festival = max(_last_turn(there, held) for there in reach) if left <= 1 else best(True, 1, left - 1)
    return ordinary + road.festival_chance * (festival - ordinary)


def forget() -> None:
    for cached in (points_now, promise, ripe_cards, _ahead):
        cached.cache_clear()
