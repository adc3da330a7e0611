"""The Village Showdown."""

from festival_desktop.engine.events import Weight
from festival_desktop.engine.messages import Message, Who, say
from festival_desktop.engine.steps import NOBODY, Automatic, Context
from festival_desktop.games.bones_and_banners.rules import army, wording
from festival_desktop.games.bones_and_banners.rules.state import State, Unit
from festival_desktop.games.bones_and_banners.rules.steps.building import capture
from festival_desktop.games.bones_and_banners.rules.steps.scuffle import CallBluff
from festival_desktop.games.bones_and_banners.rules.steps.windows import Window
from festival_desktop.games.bones_and_banners.rules.strength import benefit, side_banners
from festival_desktop.games.bones_and_banners.terms import SHOWDOWN


def victor(state: State, village: int, defence: int, attack: int) -> int:
    """Who wins with those banners, or NOBODY."""
    if defence == attack:
        return village if defence and benefit(state, village, "win-ties") else NOBODY
    return village if defence > attack else 1 - village


def _contestants(state: State, village: int) -> list[Unit]:
    return [unit for unit in state.units if unit.village == village]


def _award(state: State, village: int, seat: int, told: Message, context: Context) -> None:
    state.cubes[seat] += 1
    state.attack_cubes[seat] += seat != village
    context.tell("cube-won", seat, told, Weight.MAJOR)


class Showdown(Automatic[State], tag="showdown"):
    village: int

    def run(self, state: State, context: Context) -> None:
        village, place = self.village, wording.village(self.village)
        state.phase, state.contested = SHOWDOWN, village
        units = _contestants(state, village)
        if not units:
            context.tell("uncontested", None, say("Nobody contests {village}.", village=place))
        elif all(unit.seat == units[0].seat for unit in units):
            seat = units[0].seat
            if seat == village:
                told = say("{who} defends the village unopposed, and takes a cube.", who=Who(seat))
            else:
                told = say("{who} attacks {village} unopposed, and takes a cube.", who=Who(seat), village=place)
            _award(state, village, seat, told, context)
            state.push(*[Plunder(village)] * (seat != village), SlipAway(village))
        else:
            names = tuple(wording.named(state, army.reveal(state, unit, context)) for unit in units)
            told = say("The showdown at {village} reveals {units}.", village=place, units=names)
            context.tell("showdown-revealed", None, told, Weight.MAJOR)
            state.push(*(CallBluff(unit.number) for unit in units), Window(state.initiative), CountBanners(village))


class SlipAway(Automatic[State], tag="slip-away"):
    """Unopposed units retreat without being revealed."""

    village: int

    def run(self, state: State, context: Context) -> None:
        units = _contestants(state, self.village)
        for unit in units:
            army.retreat(state, unit)
        if not context.telling:
            return
        who = Who(units[0].seat)
        if all(unit.face_up for unit in units):
            context.tell("retreated", who.seat, say("{who}’s units there retreat.", who=who), Weight.MINOR)
        else:
            told = say("{who}’s units there retreat without being turned over.", who=who)
            context.tell("retreated", who.seat, told, Weight.MINOR)


class Plunder(Automatic[State], tag="plunder"):
    village: int

    def run(self, state: State, context: Context) -> None:
        capture(state, self.village, context)


class CountBanners(Automatic[State], tag="count-banners"):
    village: int

    def run(self, state: State, context: Context) -> None:
        village, place = self.village, wording.village(self.village)
        defence, attack = side_banners(state, village, village), side_banners(state, village, 1 - village)
        seat, most, fewest = victor(state, village, defence, attack), max(defence, attack), min(defence, attack)
        own, who = wording.banners(most), Who(seat)
        if not most:
            context.tell("nobody-left", None, say("No unit is left at {village}, so nobody wins there.", village=place))
        elif seat == NOBODY:
            for unit in _contestants(state, village):
                state.update(unit._replace(stays=True))
            told = say(
                "Stalemate at {village}, with {own} each. The units stay for another round.", village=place, own=own
            )
            context.tell("stalemate", None, told, Weight.MAJOR)
        elif seat != village:
            told = say(
                "{who} storms {village} by {own} to {other}, and takes a cube.",
                who=who,
                village=place,
                own=own,
                other=fewest,
            )
            _award(state, village, seat, told, context)
            state.push(Plunder(village))
        elif most == fewest:
            told = say("{who}’s building breaks the tie at {own} each, and wins a cube.", who=who, own=own)
            _award(state, village, seat, told, context)
        else:
            told = say("{who} holds the village by {own} to {other}, and takes a cube.", who=who, own=own, other=fewest)
            _award(state, village, seat, told, context)
