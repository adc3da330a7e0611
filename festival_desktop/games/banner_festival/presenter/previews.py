"""What a card or a gate space could bring, worked out by the rules on a seat's own view."""

from festival_desktop.engine.messages import Words, listed, say
from festival_desktop.engine.steps import Move
from festival_desktop.games.banner_festival.pack import TRACK
from festival_desktop.games.banner_festival.rules import wording
from festival_desktop.games.banner_festival.rules.actions import Rank
from festival_desktop.games.banner_festival.rules.box import MoveGate, PlayCard, number_of, suit_of
from festival_desktop.games.banner_festival.rules.outlook import Outcome, odds, outcome
from festival_desktop.games.banner_festival.rules.state import State, ranking

IF_RANKED = say("If highest"), say("If middle"), say("If lowest")
IMPOSSIBLE = say("Not possible against the cards that are left")


def possible_outcomes(state: State, seat: int, card: int) -> dict[Rank, Outcome]:
    """A rank that the known cards rule out is left out."""
    chances = odds(state, card, state.quadrant)
    return {rank: outcome(state, seat, card, rank) for rank in Rank if chances[rank]}


def _with_gate_on(state: State, space: int) -> State:
    moved = state.copy()
    moved.gate += (space - state.gate) % TRACK
    return moved


def in_all(state: State, seat: int, move: PlayCard | MoveGate, rank: Rank) -> Words:
    """What an action comes to, for when there is no room to give each part."""
    if isinstance(move, PlayCard):
        after = outcome(state, seat, move.card, rank).after
    else:
        after = outcome(_with_gate_on(state, move.space), seat, state.hands[seat][0], rank).after
    fruit, hung = after.fruit[seat] - state.fruit[seat], state.supply[seat] - after.supply[seat]
    profit = after.profit(seat) - state.profit(seat)
    parts = (
        (after.boats[seat] - state.boats[seat], wording.boat_to(after.boats[seat] % TRACK)),
        (fruit, wording.fruit(fruit)),
        (hung, wording.banners(hung)),
        (profit, say("{change} profit", change=format(profit, "+"))),
    )
    return listed(tuple(words for change, words in parts if change)) or say("nothing")


def by_rank(state: State, seat: int, move: Move) -> tuple[Words, list[Words]]:
    """A title, and what each rank would bring."""
    if isinstance(move, PlayCard):
        suit, found = wording.SUIT_TITLES[suit_of(move.card)], possible_outcomes(state, seat, move.card)
        gains = [listed(found[rank].gains) or say("nothing") if rank in found else IMPOSSIBLE for rank in Rank]
        return say("{suit} {number} could bring…", suit=suit, number=number_of(move.card)), gains
    assert isinstance(move, MoveGate)
    moved, cards = _with_gate_on(state, move.space), state.hands[seat]
    suit, lowest = wording.SUIT_NAMES[moved.quadrant], cards[ranking(cards, moved.quadrant)[-1]]
    return say("On space {space}, {suit} is high", space=move.space + 1, suit=suit), [
        listed(outcome(moved, seat, cards[0], Rank.HIGHEST).gains),
        say("Banners go to the {suit} dock", suit=suit),
        say("Your lowest card would be {card}", card=wording.CARD_NAMES[lowest]),
    ]
