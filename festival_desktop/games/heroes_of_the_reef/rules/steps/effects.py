"""Carrying out an effect from the pack. Those that need a choice are in the modules of their own sections."""

from collections.abc import Callable, Iterable, Sequence
from typing import ClassVar, TypeAlias

from festival_desktop.engine.chance import Chance
from festival_desktop.engine.events import Weight
from festival_desktop.engine.messages import Message, Who, say, say_count
from festival_desktop.engine.steps import NOBODY, Automatic, Context, Decision
from festival_desktop.games.heroes_of_the_reef.pack import Effect
from festival_desktop.games.heroes_of_the_reef.rules.refusals import why_not
from festival_desktop.games.heroes_of_the_reef.rules.state import State, plus
from festival_desktop.games.heroes_of_the_reef.terms import BOOSTS, TRAITS

Handler: TypeAlias = Callable[["Do", State, Context], None]
_HANDLERS: dict[str, Handler] = {}


class Do(Automatic[State], tag="do"):
    """One effect for one seat. `deed` is an effect's `do`, or a like step of the rules' own, such as "rest"."""

    seat: int
    deed: str
    n: int = 1
    trait: int = NOBODY

    def run(self, state: State, context: Context) -> None:
        if self.n > 0:
            _HANDLERS[self.deed](self, state, context)


def carries_out(*deeds: str) -> Callable[[Handler], Handler]:
    def register(handler: Handler) -> Handler:
        _HANDLERS.update(dict.fromkeys(deeds, handler))
        return handler

    return register


def steps_for(seat: int, effects: Iterable[Effect], times: int = 1) -> list[Do]:
    """Two takings of challenges in a row become one, so that they can be chosen together."""
    steps: list[Do] = []
    for effect in effects:
        n = effect.n * times
        if effect.do == "challenge" and steps and steps[-1].deed == "challenge":
            n += steps.pop().n
        steps.append(Do(seat, effect.do, n, TRAITS.index(effect.trait) if effect.trait else NOBODY))
    return steps


class Question(Decision[State]):
    """A decision for one seat."""

    task: ClassVar[Message]
    """What has to be done now, for a seat that tries something else."""
    seat: int

    def seats(self, state: State) -> tuple[int, ...]:
        return (self.seat,)

    def is_private(self, state: State, seat: int) -> bool:
        has_secret_goal = seat not in state.open_goals
        holds_cards = state.hands[seat] or state.stunts[seat] or state.offer or state.drawn
        return self.private and bool(has_secret_goal or holds_cards)

    def refusal(self, state: State, seat: int, notation: str) -> Message:
        return why_not(state, seat, notation, self.tag) or self.task

    def clear_draft(self, state: State, seat: int) -> None:
        state.draft = ()

    def put(self, state: State, context: Context) -> None:
        """Ask only if there is a real choice, so that a turn is not broken up. Everyone must know the options."""
        options = self.options(state, self.seat)
        if len(options) > 1:
            state.push(self)
        elif options:
            self.resolve(state, self.seat, options[0], context)


def draw(deck: list[int], discards: list[int], count: int, chance: Chance) -> list[int]:
    """As many as there are. The discards are shuffled to make a new deck when it runs out."""
    cards: list[int] = []
    while len(cards) < count and (deck or discards):
        if not deck:
            deck[:], discards[:] = discards, []
            chance.shuffle(deck)
        cards.append(deck.pop())
    return cards


def refill(row: list[int], size: int, deck: list[int], discards: list[int], context: Context) -> None:
    """Deal into the gaps, marked NOBODY, of a face-up row."""
    row += [NOBODY] * (size - len(row))
    cards = draw(deck, discards, row.count(NOBODY), context.chance)
    if cards:
        context.reveal()
    for card in cards:
        row[row.index(NOBODY)] = card
    row[:] = [card for card in row if card != NOBODY]


def climb(state: State, mover: int, steps: int) -> int:
    """Move a seat or the rival along the Champion track, and return how far it really went."""
    track, last, start = state.champion, len(state.box.pack.champion.points) - 1, state.champion[mover]
    track[mover] = max(0, min(start + steps, last - (last in track and start != last)))
    return track[mover] - start


def tell(context: Context, kind: str, seat: int, message: Message) -> None:
    context.tell(kind, seat, message, Weight.MINOR)


@carries_out("fruit")
def _gain_fruit(step: Do, state: State, context: Context) -> None:
    state.fruit[step.seat] += step.n
    if context.telling:
        told = say_count("{who} gains {n} fruit.", "{who} gains {n} fruit.", step.n, who=Who(step.seat))
        tell(context, "gained", step.seat, told)


@carries_out("shells")
def _gain_shells(step: Do, state: State, context: Context) -> None:
    state.shells[step.seat] += step.n
    if context.telling:
        told = say_count("{who} gains {n} shell.", "{who} gains {n} shells.", step.n, who=Who(step.seat))
        tell(context, "gained", step.seat, told)


@carries_out("charge")
def _charge(step: Do, state: State, context: Context) -> None:
    state.shields[step.seat] += step.n
    if context.telling:
        text = say_count(
            "{who} adds {n} shell to the shield.", "{who} adds {n} shells to the shield.", step.n, who=Who(step.seat)
        )
        tell(context, "gained", step.seat, text)


@carries_out("lose-fruit", "lose-shells")
def _lose(step: Do, state: State, context: Context) -> None:
    stock, who = state.fruit if step.deed == "lose-fruit" else state.shells, Who(step.seat)
    lost = min(step.n, stock[step.seat])
    stock[step.seat] -= lost
    if not lost:
        return
    if stock is state.fruit:
        context.tell("lost", step.seat, say_count("{who} loses {n} fruit.", "{who} loses {n} fruit.", lost, who=who))
    else:
        context.tell("lost", step.seat, say_count("{who} loses {n} shell.", "{who} loses {n} shells.", lost, who=who))


@carries_out("champion", "fall")
def _move_on_track(step: Do, state: State, context: Context) -> None:
    moved, who = climb(state, step.seat, step.n if step.deed == "champion" else -step.n), Who(step.seat)
    if moved > 0:
        context.tell("climbed", step.seat, say("{who} climbs {count} on the Champion track.", who=who, count=moved))
    elif moved:
        context.tell("fell", step.seat, say("{who} falls {count} on the Champion track.", who=who, count=-moved))
    elif step.deed == "champion":
        told = say("{who} has no free space left to climb to on the Champion track.", who=who)
        tell(context, "track-full", step.seat, told)
    else:
        tell(context, "track-foot", step.seat, say("{who} is already at the foot of the Champion track.", who=who))


@carries_out("marker")
def _take_marker(step: Do, state: State, context: Context) -> None:
    state.marker = step.seat
    tell(context, "marker-taken", step.seat, say("{who} takes the first-player marker.", who=Who(step.seat)))


@carries_out("boat")
def _move_boat(step: Do, state: State, context: Context) -> None:
    loop = state.box.pack.boat
    state.boat = (state.boat + 1) % len(loop)
    if context.telling:
        tell(context, "boat-moved", step.seat, say("{who} moves the boat on.", who=Who(step.seat)))
    state.push(*steps_for(step.seat, loop[state.boat].reward), Do(step.seat, "boat", step.n - 1))


@carries_out("stunt")
def _draw_stunts(step: Do, state: State, context: Context) -> None:
    cards = draw(state.stunt_deck, state.stunt_discards, step.n, context.chance)
    if not cards:
        tell(context, "deck-empty", step.seat, say("There is no stunt left to draw."))
        return
    state.stunts[step.seat] = plus(state.stunts[step.seat], cards)
    context.reveal()
    if context.telling:
        public = say_count("{who} draws a stunt.", "{who} draws {n} stunts.", len(cards), who=Who(step.seat))
        tell_drawn(context, step.seat, public, [state.box.stunts[card].name for card in cards])


def tell_drawn(context: Context, seat: int, public: Message, names: Sequence[str]) -> None:
    context.tell("drew", seat, public, private=say("{who} draws {cards}.", who=Who(seat), cards=tuple(names)))


@carries_out(*BOOSTS)
def _boost(step: Do, state: State, _context: Context) -> None:
    """Outside the seat's own turn, there is nothing for it to last for."""
    if step.seat == state.turn:
        state.boosts[BOOSTS.index(step.deed)] += step.n
