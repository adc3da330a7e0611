"""Playing cards, in the City or on a stage."""

from collections.abc import Sequence
from functools import cache, lru_cache

from festival_desktop.engine.events import Weight
from festival_desktop.engine.messages import Message, Who, say, say_count
from festival_desktop.engine.steps import NOBODY, Context, Decision, Move, Plain
from festival_desktop.games.festival.cards import FEMALE, PATRONESS, Kinds
from festival_desktop.games.festival.rules import wording
from festival_desktop.games.festival.rules.drawing import Draw
from festival_desktop.games.festival.rules.road import CITY
from festival_desktop.games.festival.rules.sets import Grouping, Prices, best_grouping, groupings, with_minstrels
from festival_desktop.games.festival.rules.state import Group, State


class Select(Move):
    draft = True
    kind: int


class Cast(Move):
    """Choose one Minstrel's role, in place of the best-scoring one."""

    draft = True
    kind: int


class DrawCards(Plain):
    count: int


DRAW = tuple(DrawCards(f"draw {count}", count) for count in range(4))
PERFORM = Plain("perform")


@cache
def select_moves(kinds: Kinds) -> tuple[Select, ...]:
    return tuple(Select(f"add {name}", kind) for kind, name in enumerate(kinds.names))


@cache
def cast_moves(kinds: Kinds) -> tuple[Cast, ...]:
    return tuple(Cast(f"minstrel as {name}", kind) for kind, name in enumerate(kinds.names[: kinds.exotic]))


def chosen_grouping(state: State) -> Grouping | None:
    """How the selected cards would be played. None while a Minstrel among them has no set."""
    return best_grouping(state.box.prices, state.box.kinds.count(state.selected), tuple(state.pinned))


def _has_place_for_minstrel(prices: Prices, hand: list[int], selected: int, pinned: tuple[int, ...]) -> bool:
    """Whether selecting one more Minstrel could still lead to a legal play, so that no selection is a dead end."""
    held = prices.kinds.count(hand)
    return any(
        best_grouping(prices, with_minstrels(held, count), pinned)
        for count in range(selected + 1, held[prices.kinds.minstrel] + 1)
    )


@lru_cache(maxsize=4096)
def _other_roles(prices: Prices, counts: tuple[int, ...], pinned: tuple[int, ...]) -> list[Cast]:
    ways = [grouping for grouping in groupings(prices, counts) if grouping.casts(pinned)]
    roles = sorted({kind for way in ways for kind in way.roles})
    return [
        cast_moves(prices.kinds)[kind]
        for kind in roles
        if not ways[0].casts((*pinned, kind)) and any(way.casts((*pinned, kind)) for way in ways)
    ]


class Perform(Decision[State], tag="perform"):
    """Cards are selected one by one and then performed together. In the City the seat may draw instead."""

    countable = False
    seat: int

    def seats(self, state: State) -> tuple[int, ...]:
        return (self.seat,)

    def is_private(self, state: State, seat: int) -> bool:
        return bool(state.hands[seat])

    def options(self, state: State, seat: int) -> Sequence[Move]:
        hand, selected, prices, pinned = state.hands[seat], state.selected, state.box.prices, tuple(state.pinned)
        select, minstrel = select_moves(prices.kinds), prices.kinds.minstrel
        moves: list[Move] = [select[kind] for kind in dict.fromkeys(hand) if hand.count(kind) > selected.count(kind)]
        minstrels = selected.count(minstrel)
        if moves and moves[-1] is select[minstrel] and not _has_place_for_minstrel(prices, hand, minstrels, pinned):
            moves.pop()
        if minstrels:
            moves += _other_roles(prices, prices.kinds.count(selected), pinned)
        if not selected and state.places[seat] == CITY:
            basics = state.box.basics
            moves.append(DRAW[basics.city_draw])
            if state.has(seat, PATRONESS) and basics.patroness_draw != basics.city_draw:
                moves.append(DRAW[basics.patroness_draw])
        if not minstrels or chosen_grouping(state):
            moves.append(PERFORM)
        return moves

    def resolve(self, state: State, seat: int, move: Move, context: Context) -> None:
        if isinstance(move, Select | Cast):
            draft = state.selected if isinstance(move, Select) else state.pinned
            draft.append(move.kind)
            draft.sort()
            state.agenda.append(self)
        elif isinstance(move, DrawCards):
            state.push(Draw(seat, move.count))
        elif state.selected:
            _perform(state, seat, context)
        elif context.telling:
            context.tell("nothing-performed", seat, say("{who} played no cards.", who=Who(seat)))

    def draft(self, state: State, seat: int) -> Sequence[Move]:
        select, cast = select_moves(state.box.kinds), cast_moves(state.box.kinds)
        return [*(select[kind] for kind in state.selected), *(cast[kind] for kind in state.pinned)]

    def clear_draft(self, state: State, seat: int) -> None:
        state.selected, state.pinned = [], []

    def refusal(self, state: State, seat: int, notation: str) -> Message:
        kinds = state.box.kinds
        if notation == PERFORM.notation:
            return say("A Minstrel is played only in a whole set. Add the rest of its set, or take it back.")
        if notation == select_moves(kinds)[kinds.minstrel].notation and kinds.minstrel in state.hands[seat]:
            return say("A Minstrel is played only in a whole set with a real card, and your hand has none for it.")
        if any(move.notation == notation for move in DRAW):
            if state.places[seat] != CITY:
                return say("There is no drawing on a stage.")
            if state.selected:
                return say("In the City you draw or perform, not both. Take your cards back to draw.")
            return say("In the City you draw {cards}.", cards=wording.cards(state.box.basics.city_draw))
        return say("You have moved already. Pick cards from your hand to perform, or play none.")


def _perform(state: State, seat: int, context: Context) -> None:
    grouping, cards = chosen_grouping(state), state.selected
    assert grouping is not None
    context.reveal()
    state.selected, state.pinned = [], []
    for card in cards:
        state.hands[seat].remove(card)
        if card != state.box.kinds.minstrel:
            state.loose[state.slot(seat, card)] += 1
    _display_sets(state, seat, grouping)
    state.card_points[seat] += grouping.card_points
    state.set_points[seat] += grouping.set_points + grouping.superset_points
    if context.telling:
        context.tell("performed", seat, _performance(seat, len(cards), grouping), Weight.MAJOR)


def _performance(seat: int, cards: int, grouping: Grouping) -> Message:
    sets = [
        say_count("a {category} set", "{n} {category} sets", count, category=wording.CATEGORY_NAMES[category])
        for category, count in enumerate(grouping.sets)
        if count
    ]
    if grouping.supersets:
        sets.append(say_count("a superset", "{n} supersets", grouping.supersets))
    who, played, points = Who(seat), wording.cards(cards), wording.points(grouping.points)
    if sets:
        return say(
            "{who} performed {cards} for {points}, with {sets}.", who=who, cards=played, points=points, sets=tuple(sets)
        )
    return say("{who} performed {cards} for {points}.", who=who, cards=played, points=points)


def _display_sets(state: State, seat: int, grouping: Grouping) -> None:
    """Gather the cards just played into their sets, dealing the Minstrels round so that no set has too many."""
    if not any(grouping.sets):
        return
    first_superset = 1 + max([group.superset for group in state.groups], default=NOBODY)
    for category, count in enumerate(grouping.sets):
        members = state.box.kinds.members[category]
        roles = [kind for kind in grouping.roles if kind in members]
        for nth in range(count):
            paired = category >= FEMALE and nth < grouping.supersets
            group = Group(
                seat, category, sum(1 << kind for kind in roles[nth::count]), first_superset + nth if paired else NOBODY
            )
            state.groups.append(group)
            for kind in members:
                state.loose[state.slot(seat, kind)] -= group.has_real(kind)
