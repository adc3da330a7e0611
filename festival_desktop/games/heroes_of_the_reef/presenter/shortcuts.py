"""What saves clicks: a ready answer to a choice of several things, and ending a turn along with its last choice."""

from festival_desktop.engine.messages import Words, say
from festival_desktop.engine.steps import Step
from festival_desktop.games.heroes_of_the_reef.rules.moves import END, on_die
from festival_desktop.games.heroes_of_the_reef.rules.state import State
from festival_desktop.games.heroes_of_the_reef.rules.steps.characters import OfferPower, set_off
from festival_desktop.games.heroes_of_the_reef.rules.steps.dice import ChooseDie
from festival_desktop.games.heroes_of_the_reef.rules.steps.effects import Do
from festival_desktop.games.heroes_of_the_reef.rules.steps.islands import ReplaceChallenges, Shop, TakeChallenges
from festival_desktop.games.heroes_of_the_reef.rules.steps.turns import Act, Place


def hardest(state: State, step: Step) -> list[int]:
    """The pool's cards that need the most symbols, unless the seat has begun to pick its own."""
    if not isinstance(step, ReplaceChallenges) or state.draft or not 1 < step.n < len(state.pool):
        return []
    box = state.box
    return sorted(state.pool, key=lambda card: (-len(box.symbols[card]), box.challenges[card].points))[: step.n]


def ready_answer(state: State, step: Step) -> tuple[Words, tuple[str, ...]] | None:
    if cards := hardest(state, step):
        moves = *(state.box.pick[card] for card in cards[:-1]), state.box.discard[cards[-1]]
        return say("Discard the {count} hardest", count=len(cards)), tuple(map(str, moves))
    if isinstance(step, ChooseDie) and step.deed == "refresh" and step.n > 1:
        dice = sorted(state.spent[step.seat], reverse=True)[: step.n]
        return say("Refresh the best {count}", count=step.n), tuple(str(on_die("refresh", die, True)) for die in dice)
    return None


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
    """A new stunt could be played at once, and a card from the deck has to be seen before the hand is hidden."""
    seat = after.turn
    if not _only_ends(after, after.agenda[-1]) or after.stunts[seat] != before.stunts[seat]:
        return ""
    unseen = set(after.hands[seat]).difference(before.hands[seat], before.pool)
    return "" if shared and unseen else END.notation
