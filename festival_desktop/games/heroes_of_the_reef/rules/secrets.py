"""What a seat cannot see: cards drawn by others, face-down goals, and the order of the decks.

The top of the monster deck shows its back. In a view, the first monster with that back stands for it.
"""

from collections.abc import Iterable

from festival_desktop.engine.chance import Chance
from festival_desktop.engine.steps import HIDDEN, NOBODY
from festival_desktop.engine.unseen import dealt, shuffled_rest
from festival_desktop.games.heroes_of_the_reef.rules.state import Held, State
from festival_desktop.games.heroes_of_the_reef.rules.steps.characters import LearnPower
from festival_desktop.games.heroes_of_the_reef.rules.steps.monsters import build_deck, same_backs


def redact(state: State, seat: int | None) -> State:
    seen, known = state.copy(), state.known
    seen.challenge_deck = [HIDDEN] * len(state.challenge_deck)
    seen.stunt_deck = [HIDDEN] * len(state.stunt_deck)
    seen.market_deck = [HIDDEN] * len(state.market_deck)
    seen.monster_deck = [HIDDEN] * len(state.monster_deck)
    seen.monster_deck[-1:] = [same_backs(state, card)[0] for card in state.monster_deck[-1:]]
    if _learner(state) != seat:
        seen.offer = (HIDDEN,) * len(state.offer)
    for other, hand in enumerate(state.hands):
        if other != seat:
            shown = [card for card in hand if card in known]
            seen.hands[other] = (HIDDEN,) * (len(hand) - len(shown)) + tuple(shown)
            seen.stunts[other] = (HIDDEN,) * len(state.stunts[other])
            seen.passed[other] = (HIDDEN,) * len(state.passed[other])
            if other not in state.open_goals and state.goals[other] != NOBODY:
                seen.goals[other] = HIDDEN
    if state.studying != seat:
        seen.drawn = (HIDDEN,) * len(state.drawn)
    return seen


def _learner(state: State) -> int:
    """Whose the character cards on offer are."""
    return next((step.seat for step in state.agenda[-1:] if isinstance(step, LearnPower)), NOBODY)


def _flat(held: Iterable[Held]) -> list[int]:
    return [card for cards in held for card in cards]


def challenges_in_play(state: State) -> list[int]:
    attempted = [state.challenge] * (state.challenge != NOBODY)
    return _flat([*state.hands, *state.completed, state.drawn]) + (
        attempted + state.pool + state.challenge_deck + state.challenge_discards
    )


def stunts_in_play(state: State) -> list[int]:
    return _flat(state.stunts) + state.stunt_deck + state.stunt_discards


def wares_in_play(state: State) -> list[int]:
    return state.market + state.market_deck + state.market_discards + [card for _, card in state.kept]


def _dealt(held: Held, cards: list[int]) -> Held:
    return tuple(sorted(dealt(held, cards)))


def fill(state: State, chance: Chance) -> None:
    box = state.box
    cards = shuffled_rest(chance, box.challenge_deck, challenges_in_play(state))
    state.hands = [_dealt(hand, cards) for hand in state.hands]
    state.drawn, state.challenge_deck = _dealt(state.drawn, cards), cards
    cards = shuffled_rest(chance, box.stunt_deck, stunts_in_play(state))
    state.stunts, state.stunt_deck = [_dealt(hand, cards) for hand in state.stunts], cards
    state.market_deck = shuffled_rest(chance, box.market_deck, wares_in_play(state))
    if state.monster_deck:
        top = chance.pick(same_backs(state, state.monster_deck[-1]))
        state.monster_deck = [*build_deck(box, state.first_game, (*state.monsters_seen, top), chance), top]
    _fill_powers(state, chance)
    state.goals = [
        chance.pick(box.goals_of[hero]) if goal == HIDDEN else goal
        for hero, goal in zip(state.heroes, state.goals, strict=True)
    ]


def _fill_powers(state: State, chance: Chance) -> None:
    for seat, hero in enumerate(state.heroes):
        offer = state.offer if seat == _learner(state) else ()
        if HIDDEN not in offer + state.passed[seat]:
            continue
        first = [] if state.round else [state.box.starting_power[hero]]
        cards = shuffled_rest(chance, state.box.powers_of[hero], [*state.powers[seat], *first]) + first
        if offer:
            state.offer = tuple(cards.pop() for _ in offer)
        state.passed[seat] = tuple(cards.pop() for _ in state.passed[seat])
