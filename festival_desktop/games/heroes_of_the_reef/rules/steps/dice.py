"""Gaining, refreshing, upgrading and losing dice."""

from collections.abc import Sequence

from festival_desktop.engine.messages import Who, say
from festival_desktop.engine.steps import NOBODY, Context
from festival_desktop.games.heroes_of_the_reef.rules.moves import DieChoice, on_die
from festival_desktop.games.heroes_of_the_reef.rules.state import State, minus, plus
from festival_desktop.games.heroes_of_the_reef.rules.steps.effects import Do, Question, carries_out, tell
from festival_desktop.games.heroes_of_the_reef.rules.wording import A_DIE
from festival_desktop.games.heroes_of_the_reef.terms import DIE_LEVELS, NEXT_DICE

_OF_LEVEL = {level: [die for die, its in enumerate(DIE_LEVELS) if its == level] for level in set(DIE_LEVELS)}


def available(supply: Sequence[int], wanted: Sequence[int], returned: int = NOBODY) -> list[int]:
    """The wanted dice that are left; failing that, the others of their level; failing that, any lower one."""
    level = DIE_LEVELS[wanted[0]]
    for dice in (wanted, _OF_LEVEL[level], range(_OF_LEVEL[level][0])):
        if left := [die for die in dice if supply[die] or die == returned]:
            return left
    return []


def dice_of_level(state: State, level: int) -> list[int]:
    return available(state.supply, _OF_LEVEL[min(level, DIE_LEVELS[-1])]) if level > 0 else []


def _is_invasion(state: State) -> bool:
    return any(step.tag == "monsters-advance" for step in state.agenda)


class ChooseDie(Question, tag="choose-die"):
    """`n` is the level of a die to gain, and otherwise how many dice are still to be chosen."""

    task = say("Choose one of the dice in the tray first.")
    deed: str
    n: int

    def options(self, state: State, seat: int) -> list[DieChoice]:
        if self.deed in ("die", "bonus"):
            return [on_die("gain" if self.deed == "die" else "bonus", die) for die in dice_of_level(state, self.n)]
        own = [(die, True) for die in dict.fromkeys(state.spent[seat])]
        if self.deed == "refresh":
            return [on_die("refresh", die, True) for die, _ in own]
        own += [(die, False) for die in dict.fromkeys(state.active[seat])]
        if self.deed in ("lose-die", "limit"):
            return [on_die("return", die, spent) for die, spent in own]
        options = []
        for die, spent in own:
            if NEXT_DICE[die]:
                options += [on_die("upgrade", die, spent, to) for to in available(state.supply, NEXT_DICE[die], die)]
            elif self.deed == "rest":
                options.append(on_die("refresh" if spent else "leave", die, spent))
        return options

    def resolve(self, state: State, seat: int, move: DieChoice, context: Context) -> None:
        die = move.item
        if context.telling:
            self._tell(state, move, context)
        if self.deed in ("die", "bonus"):
            state.supply[die] -= 1
            if self.deed == "die":
                state.active[seat] = plus(state.active[seat], [die])
            else:
                state.tray, state.bonus_die = (die,), True
            return
        area = state.spent if move.spent else state.active
        area[seat] = minus(area[seat], die)
        state.push(Do(seat, self.deed, self.n - 1), *[Do(seat, "wake")] * (self.deed == "rest" and self.n == 1))
        if move.verb == "return":
            state.supply[die] += 1
            return
        if move.verb == "upgrade":
            state.supply[die] += 1
            state.supply[move.becomes] -= 1
            die = move.becomes
        if self.deed == "rest":
            state.tray += (die,)
        else:
            area = area if self.deed == "upgrade" else state.active
            area[seat] = plus(area[seat], [die])

    def _tell(self, state: State, move: DieChoice, context: Context) -> None:
        seat, who, die = self.seat, Who(self.seat), A_DIE[move.item]
        match move.verb:
            case "gain":
                tell(context, "die-gained", seat, say("{who} gains {die}.", who=who, die=die))
            case "bonus":
                tell(context, "bonus-die", seat, say("{who} takes {die} as a bonus.", who=who, die=die))
            case "return" if self.deed == "lose-die" and _is_invasion(state):
                context.tell("die-lost", seat, say("{who} loses {die} to the invasion.", who=who, die=die))
            case "return":
                tell(context, "die-returned", seat, say("{who} returns {die} to the supply.", who=who, die=die))
            case "upgrade" if move.becomes == move.item:
                told = say("{who} keeps {die}: the supply has none to upgrade it to.", who=who, die=die)
                tell(context, "not-upgraded", seat, told)
            case "upgrade":
                told = say("{who} trades {die} for {new}.", who=who, die=die, new=A_DIE[move.becomes])
                tell(context, "die-upgraded", seat, told)
            case "refresh":
                tell(context, "die-refreshed", seat, say("{who} refreshes {die}.", who=who, die=die))


class ChooseDieOpenly(ChooseDie, tag="choose-die-openly"):
    """A reward, a penalty or a night's rest, which comes outside the seat's own turn and takes no curtain."""

    private = False


def _is_all_one(step: Do, state: State, options: Sequence[DieChoice]) -> bool:
    """Whether every choice comes to the same, as when all of the dice will be taken in the end."""
    spent, owned = len(state.spent[step.seat]), len(state.spent[step.seat] + state.active[step.seat])
    match step.deed:
        case "refresh":
            return step.n >= spent
        case "lose-die":
            return step.n >= owned or (state.is_last_round and state.turn == NOBODY)
        case "rest":
            return step.n >= owned and len({(move.item, move.spent) for move in options}) == len(options)
    return False


@carries_out("die", "bonus", "refresh", "upgrade", "lose-die", "limit", "rest")
def _choose(step: Do, state: State, context: Context) -> None:
    seat, deed = step.seat, step.deed
    kind = ChooseDieOpenly if seat != state.turn else ChooseDie
    question = kind(seat, deed, step.n)
    options = question.options(state, seat)
    if len(options) == 1 or (options and _is_all_one(step, state, options)):
        question.resolve(state, seat, options[0], context)
    elif options:
        state.push(question)
    elif deed == "rest":
        state.push(Do(seat, "wake"))
    elif deed == "die":
        tell(context, "supply-empty", seat, say("The supply has no die left for {who}.", who=Who(seat)))


@carries_out("wake")
def _wake(step: Do, state: State, _context: Context) -> None:
    """The dice chosen between rounds wait in the tray until now, so that none is upgraded twice."""
    state.active[step.seat], state.tray = plus(state.active[step.seat], state.tray), ()
