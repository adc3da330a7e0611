"""What saves clicks: a ready answer to a choice of several things, and ending a turn along with its last choice."""

from collections.abc import Iterator, Sequence

from festival_desktop.engine.messages import Words, say, say_count
from festival_desktop.engine.presenter import Shortcut
from festival_desktop.engine.steps import NOBODY, Step
from festival_desktop.games.heroes_of_the_reef.presenter import best_dice
from festival_desktop.games.heroes_of_the_reef.rules.moves import (
    ADD,
    BLOCK,
    COMPLETE,
    END,
    REROLL,
    ROLL,
    STOP,
    numbered,
    on_die,
)
from festival_desktop.games.heroes_of_the_reef.rules.state import State
from festival_desktop.games.heroes_of_the_reef.rules.steps import attempts
from festival_desktop.games.heroes_of_the_reef.rules.steps.challenges import challenge_target
from festival_desktop.games.heroes_of_the_reef.rules.steps.characters import OfferPower, set_off
from festival_desktop.games.heroes_of_the_reef.rules.steps.dice import ChooseDie
from festival_desktop.games.heroes_of_the_reef.rules.steps.effects import Do
from festival_desktop.games.heroes_of_the_reef.rules.steps.extras import (
    ChooseFace,
    TurnDie,
    better_faces,
    turnable,
)
from festival_desktop.games.heroes_of_the_reef.rules.steps.islands import ReplaceChallenges, Shop, TakeChallenges
from festival_desktop.games.heroes_of_the_reef.rules.steps.turns import Act, Place


def hardest(state: State, step: Step) -> list[int]:
    """The pool's cards that need the most symbols, unless the seat has begun to pick its own."""
    if not isinstance(step, ReplaceChallenges) or state.draft or not 1 < step.n < len(state.pool):
        return []
    box = state.box
    return sorted(state.pool, key=lambda card: (-len(box.symbols[card]), box.challenges[card].points))[: step.n]


def ready_answers(state: State, step: Step) -> Iterator[Shortcut]:
    if cards := hardest(state, step):
        moves = *(state.box.pick[card] for card in cards[:-1]), state.box.discard[cards[-1]]
        yield Shortcut(say("Discard the {count} hardest", count=len(cards)), tuple(map(str, moves)), True)
    elif isinstance(step, ChooseDie) and step.deed == "refresh" and step.n > 1:
        dice = sorted(state.spent[step.seat], reverse=True)[: step.n]
        refreshing = tuple(str(on_die("refresh", die, True)) for die in dice)
        yield Shortcut(say("Refresh the best {count}", count=step.n), refreshing, True)
    elif isinstance(step, attempts.Commit) and not state.draft:
        yield from _rolls(state, step.seat)
    elif isinstance(step, Act):
        yield from _attempts(state, step)
    elif isinstance(step, attempts.FaceDanger) and BLOCK in step.options(state, step.seat):
        yield from _after_blocking(state, step.seat)
    elif isinstance(step, TurnDie):
        yield from _best_turn(state, step)
    elif isinstance(step, attempts.Reroll) and not state.draft and (spare := attempts.spare_dice(state)[: step.n]):
        picks = (numbered("again", at).notation for at in spare)
        label = say_count("Roll {n} unmatched die", "Roll {n} unmatched dice", len(spare))
        yield Shortcut(label, (*picks, REROLL.notation), True)


def _rolls(state: State, seat: int) -> Iterator[Shortcut]:
    """The dice that suit it best: as many as are free, one fewer, and one more."""
    ready = state.active[seat]
    best, free = best_dice.in_order(attempts.aim(state), ready), min(len(ready), state.most_dice(seat))
    for count in (free - 1, free, free + 1):
        if 0 < count <= len(ready) and (fruit := attempts.fruit_needed(state, seat, count)) <= state.fruit[seat]:
            label = say_count("Roll the best die", "Roll the best {n}", count)
            label = say("Best {count}, for 1 fruit", count=count) if fruit else label
            yield Shortcut(label, (*(ADD[die].notation for die in best[:count]), ROLL.notation))


def _attempts(state: State, step: Act) -> Iterator[Shortcut]:
    """For the seat's only challenge here, unless beginning it sets a card off."""
    seat, moves = step.seat, [move for move in step.own_options(state, step.seat) if move.verb == "attempt"]
    if len(moves) != 1 or any(state.box.powers[card].when == "attempt" for card in state.powers[seat]):
        return
    best = best_dice.in_order(challenge_target(state.box, moves[0].item), state.active[seat])[: state.most_dice(seat)]
    for count in range(max(1, len(best) - 1), len(best) + 1):
        label = say_count("Attempt with the best die", "Attempt with the best {n}", count)
        yield Shortcut(label, tuple(map(str, (moves[0], *(ADD[die] for die in best[:count]), ROLL))))


def _after_blocking(state: State, seat: int) -> Iterator[Shortcut]:
    moves = attempts.RollAgain(seat).own_options(state, seat)
    if attempts.RollAgain(seat).usual(state, seat) or any(
        state.box.powers[c].when == "block" for c in state.powers[seat]
    ):
        return
    if ROLL in moves:
        yield Shortcut(say("Block, and roll again"), (BLOCK.notation, ROLL.notation))
    if COMPLETE in moves:
        yield Shortcut(say("Block, and complete it"), (BLOCK.notation, COMPLETE.notation))
    elif state.foe != NOBODY:
        yield Shortcut(say("Block, and stop"), (BLOCK.notation, STOP.notation))


def _best_turn(state: State, step: TurnDie) -> Iterator[Shortcut]:
    """The turn that matches the most, of a die that matches nothing now if that does as well."""
    target, kept = attempts.aim(state), attempts.matching_dice(state)

    def matches(faces: Sequence[int]) -> tuple[bool, bool, int, int]:
        reach = target.reach(state.tray, faces)
        return (
            target.pushes(reach),
            state.foe == NOBODY and target.completes(reach),
            target.hits(reach),
            target.count(reach),
        )

    turns = {
        (at, move): matches((*state.faces[:at], move.item, *state.faces[at + 1 :]))
        for at in sorted(turnable(state, step.trait), key=kept.__contains__)
        for move in ChooseFace(step.seat, at).options(state, step.seat)
        if move.item in better_faces(state, at)
    }
    if turns and turns[best := max(turns, key=turns.__getitem__)] > matches(state.faces):
        yield Shortcut(say("Turn one to match"), (numbered("turn", best[0]).notation, best[1].notation), True)


def used_unasked(state: State, step: Step) -> Words:
    """Words for the tick that lets the seat's cards act on a visit, where it would otherwise be asked."""
    if not isinstance(step, Place):
        return ""
    offers = (set_off(state, step.seat, card) for card in state.powers[step.seat])
    cards = [offer.card for offer in offers if isinstance(offer, OfferPower) and offer.usual(state, step.seat)]
    if len(cards) > 1:
        return say("Use my cards")
    return say("Use {card}", card=state.box.powers[cards[0]].name) if cards else ""


def shops_again(state: State) -> bool:
    return any(isinstance(step, Do) and step.deed in ("buy", "trade") and step.n > 0 for step in state.agenda)


def _only_ends(state: State, step: Step) -> bool:
    return isinstance(step, Act) and step.own_options(state, step.seat) == [END]


def is_last_choice(state: State, step: Step) -> bool:
    """The seat will be asked to end its turn after this, and has nothing to attempt."""
    if not isinstance(step, TakeChallenges | Shop) or state.is_attempting or shops_again(state):
        return False
    return any(isinstance(act, Act) and _only_ends(state, act) and act.seats(state) for act in state.agenda)


def closing(before: State, after: State, shared: bool) -> str:
    """A new stunt or kept card could be played at once, and a drawn card has to be seen before the hand is hidden."""
    seat = after.turn
    if (
        not _only_ends(after, after.agenda[-1])
        or after.stunts[seat] != before.stunts[seat]
        or after.kept != before.kept
    ):
        return ""
    unseen = set(after.hands[seat]).difference(before.hands[seat], before.pool)
    return "" if shared and unseen else END.notation
