"""A Principal's theft, from a seat that is already on a stage."""

from collections.abc import Sequence

from festival_desktop.engine.events import Weight
from festival_desktop.engine.messages import Message, Who, say
from festival_desktop.engine.steps import NOBODY, Context, Decision, Move, Plain
from festival_desktop.games.festival.rules.state import State
from festival_desktop.games.festival.rules.wording import FAMILY_NAMES, POWER_NAMES, kind_name


class Rob(Move):
    draft = True
    seat: int


class Take(Move):
    kind: int
    group: int
    """Its set's position in `state.groups`, or NOBODY for a loose card."""


ROB = tuple(Rob(f"rob {seat}", seat) for seat in range(7))
STEAL_NOTHING = Plain("steal nothing")


def loot(state: State, victim: int, principal: int) -> list[Take]:
    """What a Principal could take from a display. Sets that are alike are offered once."""
    names, members = state.box.kinds.names, state.box.kinds.members
    kinds = state.box.kinds.in_family[state.box.steals[principal]]
    takes = [Take(f"steal {names[kind]}", kind, NOBODY) for kind in kinds if state.loose_cards(victim, kind)]
    sorts: list[tuple[int, int, bool]] = []
    for at, group in enumerate(state.groups):
        sort = group.category, group.minstrels, group.superset != NOBODY
        if group.seat == victim and members[group.category][0] in kinds and sort not in sorts:
            sorts.append(sort)
            takes += [
                Take(f"steal {names[kind]} from set {len(sorts)}", kind, at)
                for kind in members[group.category]
                if group.has_real(kind)
            ]
    return takes


def steal(state: State, thief: int, victim: int, take: Take) -> None:
    """No points change hands, but a set that loses a card is broken, and so is its superset."""
    if take.group != NOBODY:
        broken = state.groups.pop(take.group)
        for kind in state.box.kinds.members[broken.category]:
            (state.loose if broken.has_real(kind) else state.stand_ins)[state.slot(victim, kind)] += 1
        state.groups = [
            group._replace(superset=NOBODY) if group.superset == broken.superset else group for group in state.groups
        ]
    state.loose[state.slot(victim, take.kind)] -= 1
    state.loose[state.slot(thief, take.kind)] += 1


class Steal(Decision[State], tag="steal"):
    private = False
    seat: int
    principal: int

    def victims(self, state: State) -> list[int]:
        return [other for other in state.stages if other != self.seat and loot(state, other, self.principal)]

    def seats(self, state: State) -> tuple[int, ...]:
        return (self.seat,) if self.victims(state) else ()

    def options(self, state: State, seat: int) -> Sequence[Move]:
        if state.robbing == NOBODY:
            return [*[ROB[victim] for victim in self.victims(state)], STEAL_NOTHING]
        return loot(state, state.robbing, self.principal)

    def resolve(self, state: State, seat: int, move: Move, context: Context) -> None:
        who, principal = Who(seat), POWER_NAMES[self.principal]
        if isinstance(move, Rob):
            state.robbing = move.seat
            state.agenda.append(self)
        elif isinstance(move, Take):
            victim, state.robbing = state.robbing, NOBODY
            steal(state, seat, victim, move)
            card = kind_name(state.box, move.kind)
            if move.group == NOBODY:
                told = say(
                    "{who}’s {principal} stole {card} from {victim}.",
                    who=who,
                    principal=principal,
                    card=card,
                    victim=Who(victim),
                )
            else:
                told = say(
                    "{who}’s {principal} stole {card} from {victim}, breaking a set.",
                    who=who,
                    principal=principal,
                    card=card,
                    victim=Who(victim),
                )
            context.tell("stole", seat, told, Weight.MAJOR)
        else:
            told = say("{who}’s {principal} stole nothing.", who=who, principal=principal)
            context.tell("stole-nothing", seat, told, Weight.MINOR)

    def draft(self, state: State, seat: int) -> Sequence[Move]:
        return [] if state.robbing == NOBODY else [ROB[state.robbing]]

    def clear_draft(self, state: State, seat: int) -> None:
        state.robbing = NOBODY

    def refusal(self, state: State, seat: int, notation: str) -> Message:
        family = FAMILY_NAMES[state.box.steals[self.principal]]
        if state.robbing != NOBODY:
            return say(
                "Pick one of {victim}’s {family} cards. A Minstrel cannot be stolen.",
                victim=Who(state.robbing),
                family=family,
            )
        for move in ROB[: state.players]:
            if move.notation == notation and move.seat != seat:
                if move.seat not in state.stages:
                    return say("{victim} is not on a stage.", victim=Who(move.seat))
                return say("{victim} has no {family} card to steal.", victim=Who(move.seat), family=family)
        return say("Pick another troupe to steal from, or steal nothing.")
