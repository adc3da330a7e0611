"""Monsters: their deck, the damage done to them, and what they do at night."""

from collections.abc import Collection, Sequence

from festival_desktop.engine.chance import Chance
from festival_desktop.engine.events import Weight
from festival_desktop.engine.messages import Who, say, say_count
from festival_desktop.engine.steps import NOBODY, Automatic, Context, Step
from festival_desktop.games.heroes_of_the_reef.rules.box import Box
from festival_desktop.games.heroes_of_the_reef.rules.matching import Target, target
from festival_desktop.games.heroes_of_the_reef.rules.state import State, plus
from festival_desktop.games.heroes_of_the_reef.rules.steps.characters import advances, triggered
from festival_desktop.games.heroes_of_the_reef.rules.steps.effects import Do, steps_for, tell
from festival_desktop.games.heroes_of_the_reef.rules.wording import A_DIE, PLACE_NAMES
from festival_desktop.games.heroes_of_the_reef.terms import ARENAS, EDGE, INNER_REEF, NEUTRAL


def build_deck(box: Box, first_game: bool, seen: Sequence[int], chance: Chance) -> list[int]:
    """The monsters that follow those `seen`, with the next one last.

    A first game has the easy ones and then the hard. Otherwise two easy ones and a hard one, of three different
    weaknesses, come before the other hard ones.
    """
    order, rest = list(seen), [card for card in range(len(box.monsters)) if card not in seen]
    chance.shuffle(rest)
    if first_game:
        return sorted(rest, key=lambda card: not box.monsters[card].hard)
    for hard in (False, False, True)[len(seen) :]:
        used = {box.monsters[card].weakness for card in order}
        order.append(next(c for c in rest if box.monsters[c].hard == hard and box.monsters[c].weakness not in used))
    order += [card for card in rest if box.monsters[card].hard and card not in order]
    return order[len(seen) :][::-1]


def same_backs(state: State, card: int) -> list[int]:
    """The monsters still to come that look like that one from behind, where its difficulty and weakness are."""
    backs = [(monster.hard, monster.weakness) for monster in state.box.monsters]
    return [other for other, back in enumerate(backs) if back == backs[card] and other not in state.monsters_seen]


def reveal(state: State, context: Context) -> None:
    """Turn up the next monster, at the Fold's Edge."""
    card = state.monsters[EDGE] = state.monster_deck.pop()
    state.monsters_seen += (card,)
    body = state.box.bodies[card]
    plain = [at for at, (_, level, _) in enumerate(body.spots) if level == 1 and not body.is_paired(at)]
    covered = plain[::-1][: state.box.pack.variants.neutral_spots * state.has_variants]
    state.wounds[EDGE] = tuple(NEUTRAL if at in covered else NOBODY for at in range(len(body.spots)))
    context.reveal()
    told = say("A monster breaks out of the Fold: {monster}!", monster=state.box.monsters[card].name)
    context.tell("monster-appeared", None, told)


def monster_target(state: State, place: int) -> Target:
    body, wounds = state.box.bodies[state.monsters[place]], state.wounds[place]
    sides = tuple(tuple(at for at in side if wounds[at] == NOBODY) for side in body.sides)
    return target(state.box.faces, body.spots, sides, (), state.boost("pierce"), body.pairs)


def bonus_level(state: State, seat: int, place: int) -> int:
    """Of the bonus die against that monster, or 0 for none."""
    return style_against(state, seat, state.monsters[place])


def style_against(state: State, seat: int, card: int) -> int:
    weakness = ARENAS.index(state.box.monsters[card].weakness)
    return state.style(seat, weakness) + state.boost("style") * (seat == state.turn)


def _give_up_dice(state: State, seat: int, context: Context) -> None:
    lost, who = list(state.tray), Who(seat)
    for die in sorted(state.tray[state.bonus_die :], reverse=True)[: state.boost("salvage")]:
        lost.remove(die)
        state.spent[seat] = plus(state.spent[seat], [die])
        tell(context, "die-saved", seat, say("{who} saves {die} from the fight.", who=who, die=A_DIE[die]))
    for die in lost:
        state.supply[die] += 1
    if lost:
        text = say_count(
            "{who} gives up {n} die to the fight.", "{who} gives up {n} dice to the fight.", len(lost), who=who
        )
        tell(context, "dice-given-up", seat, text)


def deal_damage(state: State, seat: int, spots: Collection[int], context: Context) -> None:
    place, who = state.foe, Who(seat)
    monster, body = state.box.monsters[state.monsters[place]], state.box.bodies[state.monsters[place]]
    _give_up_dice(state, seat, context)
    if not spots:
        context.tell("missed", seat, say("{who} does no damage to the {monster}.", who=who, monster=monster.name))
        return
    wounds = state.wounds[place] = tuple(seat if at in spots else by for at, by in enumerate(state.wounds[place]))
    state.hits[seat] += len(spots)
    text = say_count(
        "{who} lands a hit on the {monster}.",
        "{who} lands {n} hits on the {monster}.",
        len(spots),
        who=who,
        monster=monster.name,
    )
    context.tell("hit", seat, text, Weight.MAJOR)
    steps: list[Step] = [*advances(seat, [body.spots[at][0] for at in spots])]
    steps += [Do(seat, "champion", sum(body.spots[at][2] for at in spots)), *triggered(state, seat, "hit")]
    if NOBODY not in wounds:
        steps.append(MonsterDies(place))
    for side, printed in zip(body.sides, monster.sides, strict=True):
        if min(spots) in side and all(wounds[at] != NOBODY for at in side):
            steps += [*steps_for(seat, printed.kill), *triggered(state, seat, "kill")]
    state.push(*steps)


def _remove(state: State, place: int) -> None:
    state.monsters[place], state.wounds[place] = NOBODY, ()


class MonsterDies(Automatic[State], tag="monster-dies"):
    place: int

    def run(self, state: State, context: Context) -> None:
        monster = state.box.monsters[state.monsters[self.place]]
        fighters = [seat for seat in state.in_order(state.turn) if seat in state.wounds[self.place]]
        _remove(state, self.place)
        state.hunted = False
        told = say("{who} kills the {monster}!", who=Who(state.turn), monster=monster.name)
        context.tell("monster-killed", state.turn, told, Weight.MAJOR)
        state.push(*(step for seat in fighters for step in steps_for(seat, monster.reward)))


def _bystanders(state: State, place: int) -> list[int]:
    return [seat for seat in state.in_order(state.marker) if seat not in state.wounds[place]]


def place_rolled(state: State, roll: int) -> int:
    return INNER_REEF if roll <= state.box.basics.inner_reef_up_to else EDGE


class Invade(Automatic[State], tag="invade"):
    def run(self, state: State, context: Context) -> None:
        roll = context.chance.below(state.box.basics.invasion_die) + 1
        place = place_rolled(state, roll)
        if state.monsters[place] == NOBODY or state.hunted:
            text = say(
                "The invasion die shows {roll}: nothing comes from {place}.", roll=roll, place=PLACE_NAMES[place]
            )
            context.tell("no-invasion", None, text, Weight.MAJOR)
            return
        monster = state.box.monsters[state.monsters[place]]
        text = say("The invasion die shows {roll}: an invasion by the {monster}!", roll=roll, monster=monster.name)
        context.tell("invasion", None, text, Weight.MAJOR)
        state.push(*(step for seat in _bystanders(state, place) for step in steps_for(seat, monster.invasion)))


class MonstersAdvance(Automatic[State], tag="monsters-advance"):
    """The one that is pushed off the Inner Reef flees."""

    def run(self, state: State, context: Context) -> None:
        if state.hunted:
            state.hunted = False
            name = state.box.monsters[state.monsters[EDGE]].name
            context.tell("monster-stayed", None, say("The hunt leaves the {monster} at the Fold’s Edge.", monster=name))
            return
        (edge, inner), careless = state.monsters, _bystanders(state, INNER_REEF)
        state.monsters[INNER_REEF], state.wounds[INNER_REEF] = edge, state.wounds[EDGE]
        _remove(state, EDGE)
        if edge != NOBODY:
            told = say("The tide brings the {monster} to the Inner Reef.", monster=state.box.monsters[edge].name)
            context.tell("monster-advanced", None, told)
        if state.monster_deck:
            reveal(state, context)
        if inner != NOBODY:
            told = say("The Coral Guards put the {monster} to flight.", monster=state.box.monsters[inner].name)
            context.tell("monster-fled", None, told, Weight.MAJOR)
            state.push(*(Do(seat, "fall", state.box.basics.flee_penalty) for seat in careless))
