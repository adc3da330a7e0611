"""A turn: a space, the island's bonus, a challenge or a fight, and the limits."""

from festival_desktop.engine.messages import Who, say, say_count
from festival_desktop.engine.steps import NOBODY, Automatic, Context
from festival_desktop.games.heroes_of_the_reef.rules.moves import END, FIGHT, Choice
from festival_desktop.games.heroes_of_the_reef.rules.state import State
from festival_desktop.games.heroes_of_the_reef.rules.steps import attempts, monsters
from festival_desktop.games.heroes_of_the_reef.rules.steps.characters import triggered
from festival_desktop.games.heroes_of_the_reef.rules.steps.dice import dice_of_level
from festival_desktop.games.heroes_of_the_reef.rules.steps.effects import Do, steps_for, tell
from festival_desktop.games.heroes_of_the_reef.rules.steps.extras import TurnQuestion, may_have_extras
from festival_desktop.games.heroes_of_the_reef.rules.wording import THE_ISLANDS
from festival_desktop.games.heroes_of_the_reef.terms import ARENAS, BOOSTS, EDGE, FOLD


def can_fight(state: State, seat: int, place: int) -> bool:
    return (
        place != NOBODY
        and state.monsters[place] != NOBODY
        and (state.can_roll(seat) or bool(dice_of_level(state, monsters.bonus_level(state, seat, place))))
    )


def would_hunt(state: State, place: int) -> bool:
    return place == EDGE and state.monsters == [NOBODY, NOBODY] and bool(state.monster_deck)


class NextTurn(Automatic[State], tag="next-turn"):
    def run(self, state: State, context: Context) -> None:
        seat = (state.opener + state.turns) % state.players
        state.space, state.stunt_played, state.boosts = NOBODY, False, [0] * len(BOOSTS)
        if not state.discs(seat):
            state.turn = NOBODY
            return
        state.turn = seat
        powers = [state.box.powers[card] for card in state.powers[seat]]
        lasting = [effect for power in powers if power.when == "always" for effect in power.effect]
        state.push(*steps_for(seat, lasting), Place(seat), EndTurn(seat), self)


class Place(TurnQuestion, tag="place"):
    task = say("Send your hero to a space or an island first.")

    def own_options(self, state: State, seat: int) -> list[Choice]:
        return [*[move for move in state.box.go if state.taken[move.item] == NOBODY], *state.box.visit]

    def settle(self, state: State, seat: int, move: Choice, context: Context) -> None:
        box = state.box
        island = state.islands[seat] = box.island_of[move.item] if move.verb == "go" else move.item
        state.turns += 1
        effects = box.bonuses[island]
        if move.verb == "go":
            state.space, space = move.item, box.spaces[move.item]
            if not space.open:
                state.taken[move.item] = seat
            effects = space.reward + effects
            if context.telling:
                context.tell(
                    "placed",
                    seat,
                    say(
                        "{who} goes to {space} at {island}.",
                        who=Who(seat),
                        space=space.name,
                        island=THE_ISLANDS[island],
                    ),
                )
        elif context.telling:
            context.tell("visited", seat, say("{who} visits {island}.", who=Who(seat), island=THE_ISLANDS[island]))
        last = Hunt(seat) if island == FOLD else Act(seat, True)
        state.push(*triggered(state, seat, "visit"), *steps_for(seat, effects), last)


class Hunt(Automatic[State], tag="hunt"):
    """It forces a fight on a seat with a die to roll. One that has only the bonus die may decline that."""

    seat: int

    def run(self, state: State, context: Context) -> None:
        hunts = would_hunt(state, state.place_visited)
        must_fight = hunts and state.can_roll(self.seat)
        state.push(Act(self.seat, not must_fight))
        if hunts:
            state.hunted = True
            monsters.reveal(state, context)
        if must_fight:
            attempts.begin_fight(state, self.seat, context)


class Act(TurnQuestion, tag="act"):
    """The last say in a turn. It is skipped when everyone can see that the seat could only end it."""

    task = say("You have had this turn’s visit. End your turn when you are ready.")
    may_roll: bool

    def _at_arena(self, state: State) -> bool:
        return self.may_roll and state.islands[self.seat] < len(ARENAS) and state.can_roll(self.seat)

    def seats(self, state: State) -> tuple[int, ...]:
        seat, arena_of = self.seat, state.box.arena_of
        if self._at_arena(state):
            busy = any(card not in state.known or arena_of[card] == state.islands[seat] for card in state.hands[seat])
        else:
            busy = self.may_roll and can_fight(state, seat, state.place_visited)
        return (seat,) if busy or may_have_extras(state, seat) else ()

    def own_options(self, state: State, seat: int) -> list[Choice]:
        box = state.box
        if self._at_arena(state):
            return [
                *(box.attempt[card] for card in state.hands[seat] if box.arena_of[card] == state.islands[seat]),
                END,
            ]
        return [FIGHT, END] if self.may_roll and can_fight(state, seat, state.place_visited) else [END]

    def settle(self, state: State, seat: int, move: Choice, context: Context) -> None:
        if move == END:
            return
        state.push(Act(seat, False))
        if move == FIGHT:
            attempts.begin_fight(state, seat, context)
        else:
            attempts.begin_challenge(state, seat, move.item, context)


class EndTurn(Automatic[State], tag="end-turn"):
    seat: int

    def run(self, state: State, context: Context) -> None:
        seat, box = self.seat, state.box
        if (excess := state.shields[seat] - box.shield.limit) > 0:
            state.shields[seat] -= excess
            text = say_count(
                "{who} discards {n} shell from the full shield.",
                "{who} discards {n} shells from the full shield.",
                excess,
                who=Who(seat),
            )
            tell(context, "shield-trimmed", seat, text)
        if (excess := len(state.active[seat]) + len(state.spent[seat]) - box.basics.dice_limit) > 0:
            state.push(Do(seat, "limit", excess))
