"""The Scuffle: units that are aimed at units, or at the Lost Pile, act one at a time."""

from festival_desktop.engine.events import Weight
from festival_desktop.engine.messages import Message, Who, say
from festival_desktop.engine.steps import NOBODY, Automatic, Context, Move
from festival_desktop.games.bones_and_banners.rules import army, wording
from festival_desktop.games.bones_and_banners.rules.moves import CardMove
from festival_desktop.games.bones_and_banners.rules.state import State, Unit
from festival_desktop.games.bones_and_banners.rules.steps.asking import Ask
from festival_desktop.games.bones_and_banners.rules.steps.windows import Window
from festival_desktop.games.bones_and_banners.rules.strength import action, banners, flaw, is_immune
from festival_desktop.games.bones_and_banners.terms import FOE, FRIEND, LOST_PILE, SCUFFLE, UNIT, Action


def next_to_act(state: State) -> Unit | None:
    """One that no waiting enemy is aimed at: the initiative holder's first, then in the order played."""
    waiting = [unit for unit in state.units if unit.aim in (FOE, LOST_PILE) and not unit.acted]
    threatened = {unit.target for unit in waiting}
    free = (unit for unit in waiting if unit.number not in threatened)
    return min(free, key=lambda unit: unit.seat != state.initiative, default=None)


def protector(state: State, ward: Unit) -> Unit | None:
    return next((unit for unit in state.units if unit.aim == FRIEND and unit.target == ward.number), None)


def pierces(state: State, unit: Unit) -> bool:
    return state.box.faces[unit.card].piercing


def lost_units(state: State) -> list[int]:
    return sorted({card for card in state.lost if state.box.kinds[card] == UNIT})


class BeginScuffle(Automatic[State], tag="begin-scuffle"):
    def run(self, state: State, context: Context) -> None:
        state.phase = SCUFFLE
        if units := [army.reveal(state, unit, context) for unit in state.units if unit.village == NOBODY]:
            if context.telling:
                names = tuple(wording.named(state, unit) for unit in units)
                context.tell("scuffle-revealed", None, say("The scuffle reveals {units}.", units=names), Weight.MAJOR)
            state.push(*(CallBluff(unit.number) for unit in units), Window(state.initiative), NextAction())


class CallBluff(Automatic[State], tag="call-bluff"):
    """A revealed unit is lost if it is bluffing."""

    number: int

    def run(self, state: State, context: Context) -> None:
        if unit := state.unit(self.number):
            army.lose_if_bluffing(state, unit, context)


class NextAction(Automatic[State], tag="next-action"):
    """A window follows the last action."""

    def run(self, state: State, context: Context) -> None:
        unit = next_to_act(state)
        if unit is None:
            if state.acting != NOBODY:
                state.push(Window(state.initiative))
            state.acting = NOBODY
            return
        state.acting = unit.number
        state.update(unit._replace(acted=True))
        state.push(self)
        name = wording.owned(state, unit)
        if unit.aim == LOST_PILE and lost_units(state):
            state.push(Revive(unit.seat))
        elif unit.aim == LOST_PILE:
            told = say("{unit} finds no unit in the Lost Pile to revive.", unit=name)
            context.tell("nothing-to-revive", unit.seat, told)
        elif target := state.unit(unit.target):
            slays = action(state, unit) == "slay"
            shielded = slays and protector(state, target) is not None and not pierces(state, unit)
            victim = wording.named(state, target if shielded else army.reveal(state, target, context))
            if slays:
                context.tell("slaying", unit.seat, say("{unit} moves to slay {target}.", unit=name, target=victim))
            else:
                told = say("{unit} calls {target} out to a duel.", unit=name, target=victim)
                context.tell("duel-began", unit.seat, told)
            state.push(Suffer(target.number, "slay", lost=True) if shielded else Strike(unit.number))
        else:
            context.tell("target-gone", unit.seat, say("{unit} does nothing, as its target is gone.", unit=name))


class Strike(Automatic[State], tag="strike"):
    """At a revealed target. A bluff is lost at once, and then immunity is checked."""

    number: int

    def run(self, state: State, context: Context) -> None:
        unit = state.unit(self.number)
        target = state.unit(unit.target) if unit else None
        assert unit
        assert target
        if flaw(state, target):
            army.lose_if_bluffing(state, target, context)
        elif is_immune(state, target, action(state, unit)):
            told = say("{unit} is immune to that, and nothing happens.", unit=wording.owned(state, target))
            context.tell("immune", target.seat, told, Weight.MAJOR)
        elif action(state, unit) == "slay":
            state.push(Suffer(target.number, "slay", lost=True, pierced=pierces(state, unit)))
        else:
            self._duel(state, unit, target, context)

    @staticmethod
    def _duel(state: State, unit: Unit, target: Unit, context: Context) -> None:
        own, other = banners(state, unit, target), banners(state, target, unit)
        values = {"unit": wording.owned(state, unit), "own": wording.banners(own)}
        guarded = protector(state, unit) is not None
        if own > other:
            told = say("{unit} wins the duel, by {own} to {other}.", other=other, **values)
        elif own == other:
            told = say("{unit} ties the duel at {own} each, so both sides retreat.", **values)
        elif guarded:
            told = say("{unit} has {own} to {other}, so it loses the duel.", other=other, **values)
        else:
            told = say("{unit} has {own} to {other}, so it loses the duel and is lost.", other=other, **values)
        context.tell("duel-ended", unit.seat, told, Weight.MAJOR)
        if own >= other:
            state.push(Suffer(target.number, "duel", lost=own > other, pierced=pierces(state, unit)))
        if own <= other and guarded:
            state.push(Suffer(unit.number, "duel", lost=own < other))
        elif own < other:
            army.lose(state, unit, context)
        elif own == other:
            army.retreat(state, unit)


class Suffer(Automatic[State], tag="suffer"):
    """The unit is lost, or retreats. Unless the attack has `pierced`, its earliest protector does so in its place."""

    number: int
    attack: Action
    lost: bool
    pierced: bool = False

    def run(self, state: State, context: Context) -> None:
        ward = state.unit(self.number)
        assert ward
        guard = protector(state, ward)
        victim = ward if self.pierced or guard is None else guard
        spared = victim is guard and is_immune(state, victim, self.attack)
        told = self._told(state, victim, ward, spared, self.pierced and guard is not None)
        context.tell("unit-lost", ward.seat, told, Weight.MAJOR)
        if not spared and self.lost:
            army.lose(state, victim, context)
        elif not spared:
            army.retreat(state, victim)

    def _told(self, state: State, victim: Unit, ward: Unit, spared: bool, pierced: bool) -> Message:
        unit, protected = wording.owned(state, victim), wording.named(state, ward)
        if spared:
            return say("{unit} protects {ward}, and is immune itself: both stay.", unit=unit, ward=protected)
        if victim is not ward and self.lost:
            return say("{unit} protects {ward}, and is lost in its place.", unit=unit, ward=protected)
        if victim is not ward:
            return say("{unit} protects {ward}, and retreats in its place.", unit=unit, ward=protected)
        if not self.lost:
            return say("{unit} retreats.", unit=unit)
        if pierced:
            return say("{unit} is lost: a piercing attack passes its protector by.", unit=unit)
        return say("{unit} is lost, as nothing protects it.", unit=unit)


class Revive(Ask, tag="revive"):
    private = False
    interruptible = False
    seat: int

    def seats(self, state: State) -> tuple[int, ...]:
        return (self.seat,) if state.unit(state.acting) else ()

    def own_options(self, state: State, seat: int) -> list[Move]:
        return [state.box.revives[card] for card in lost_units(state)]

    def answer(self, state: State, seat: int, move: CardMove, context: Context) -> None:
        state.lost.remove(move.card)
        army.put_under(state, seat, move.card, seen=True)
        told = say(
            "{who} revives {card}, which goes under the Army Deck.", who=Who(seat), card=state.box.names[move.card]
        )
        context.tell("revived", seat, told, Weight.MAJOR)

    def why_not(self, state: State, seat: int, verb: str, noun: str) -> Message:
        return say("Choose a unit from the Lost Pile to revive. Advisors stay lost.")
