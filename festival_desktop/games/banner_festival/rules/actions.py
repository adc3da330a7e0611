"""What the highest, middle and lowest cards do.

Each action changes the state and returns what it brought, in phrases. The journal and the preview both use
these, so a preview cannot promise what the rules do not give.
"""

from enum import IntEnum

from festival_desktop.engine.messages import Message, say, say_count
from festival_desktop.games.banner_festival.pack import TRACK, Dock, Effect, Gain, Race, Reward, Tower
from festival_desktop.games.banner_festival.rules import wording
from festival_desktop.games.banner_festival.rules.box import PLACES, TOWERS, dock_of, number_of, region_of, tower_of
from festival_desktop.games.banner_festival.rules.state import State


class Rank(IntEnum):
    HIGHEST = 0
    MIDDLE = 1
    LOWEST = 2

    @classmethod
    def at(cls, position: int, cards: int) -> "Rank":
        """The rank of the card at that position in a ranking of `cards` cards."""
        return cls.HIGHEST if position == 0 else cls.LOWEST if position == cards - 1 else cls.MIDDLE


def act(state: State, seat: int, card: int, rank: int) -> list[Message]:
    if rank == Rank.HIGHEST:
        return race_to_gate(state, seat)
    if rank == Rank.MIDDLE:
        return hang_on_dock(state, seat, card)
    effects = state.box.cards[number_of(card)].effects
    return [gain for effect in effects for gain in use_ability(state, seat, card, effect)]


def race_to_gate(state: State, seat: int, may_stunt: bool = True) -> list[Message]:
    return sail(state, seat, (state.gate - state.boats[seat]) % TRACK or TRACK, may_stunt)


def sail(state: State, seat: int, spaces: int, may_stunt: bool) -> list[Message]:
    if not spaces:
        return []
    box, laps_before = state.box, state.laps(seat)
    state.boats[seat] += spaces
    laps, space = divmod(state.boats[seat], TRACK)
    gains = [wording.boat_to(space)]
    rewards: tuple[Reward, ...] = ()
    if may_stunt and space == box.stunt_space(laps_before):
        top = box.top_character(laps_before)
        if top and top.effects:
            rewards = top.effects
        else:
            gains.append(say("a stunt ({fruit})", fruit=take_fruit(state, seat, box.basics.stunt_fruit)))
    turned = max(0, min(laps, len(box.characters)) - laps_before)
    if turned:
        profit = box.racer_profit(laps) - box.racer_profit(laps_before)
        gains.append(say_count("a lap (+{profit} profit)", "{n} laps (+{profit} profit)", turned, profit=profit))
    if spare := laps - laps_before - turned:
        fruit = take_fruit(state, seat, spare * box.basics.spare_lap_fruit)
        gains.append(say_count("a lap ({fruit})", "{n} laps ({fruit})", spare, fruit=fruit))
    if rewards:
        gains.append(_perform_stunt(state, seat, rewards))
    return gains


def _perform_stunt(state: State, seat: int, rewards: tuple[Reward, ...]) -> Message:
    """Its own moves earn laps but no stunt, so that no pack can sail for ever."""
    gains = tuple(gain for reward in rewards for gain in _take_reward(state, seat, reward, may_stunt=False))
    return say("a stunt ({gains})", gains=gains or say("nothing"))


def take_fruit(state: State, seat: int, count: int) -> Message:
    """Whatever the pool lacks comes from the supply, which never runs out."""
    state.fruit[seat] += count
    state.pool = max(0, state.pool - count)
    return wording.fruit(count)


def hang_on_dock(state: State, seat: int, card: int | None) -> list[Message]:
    """Take the first free space that `card` fits (with None, any free space), or else the tower."""
    box, quadrant = state.box, state.quadrant
    for place in dock_of(quadrant):
        if not state.taken[place] and (card is None or card in box.fits[place]):
            return hang(state, seat, place, box.spaces[place].banners)
    return hang(state, seat, tower_of(quadrant), 1)


def hang(state: State, seat: int, place: int, wanted: int) -> list[Message]:
    count = min(wanted, state.supply[seat])
    if not count:
        return [say("no banner left to hang")]
    state.supply[seat] -= count
    state.banners[seat * PLACES + place] += count
    gains = [wording.banners_on(state.box, count, place)]
    if place < TOWERS and (fruit := state.box.spaces[place].fruit):
        gains.append(take_fruit(state, seat, fruit))
    return gains


def use_ability(state: State, seat: int, card: int, effect: Effect) -> list[Message]:
    if effect.do != "keep":
        return _take_reward(state, seat, effect, may_stunt=True)
    if card not in state.kept[seat]:
        state.kept[seat].append(card)
    return [say("card kept (+{profit} profit)", profit=effect.profit)]


def _take_reward(state: State, seat: int, effect: Reward, may_stunt: bool) -> list[Message]:
    match effect:
        case Race():
            return race_to_gate(state, seat, may_stunt)
        case Gain(do="sail"):
            return sail(state, seat, _amount(state, seat, effect), may_stunt)
        case Gain():
            return [take_fruit(state, seat, _amount(state, seat, effect))]
        case Dock():
            return hang_on_dock(state, seat, None)
        case Tower(banners=count):
            return hang(state, seat, tower_of(state.quadrant), count)


def _amount(state: State, seat: int, effect: Gain) -> int:
    if effect.per_banner_in == "region":
        return effect.times(state.banners_in_region(seat, region_of(state.quadrant)))
    return effect.times(state.banners_in_quadrant(seat, state.quadrant) if effect.per_banner_in else 1)
