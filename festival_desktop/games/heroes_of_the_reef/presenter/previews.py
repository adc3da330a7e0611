"""What a move would do."""

from collections.abc import Iterator

from festival_desktop.engine.messages import Words, listed, pack_name, say, say_count
from festival_desktop.engine.steps import NOBODY
from festival_desktop.games.heroes_of_the_reef.presenter import best_dice, gists
from festival_desktop.games.heroes_of_the_reef.presenter.odds import Odds, next_roll
from festival_desktop.games.heroes_of_the_reef.rules import wording
from festival_desktop.games.heroes_of_the_reef.rules.moves import Choice
from festival_desktop.games.heroes_of_the_reef.rules.state import State
from festival_desktop.games.heroes_of_the_reef.rules.steps import attempts, challenges, monsters
from festival_desktop.games.heroes_of_the_reef.rules.steps.characters import applies
from festival_desktop.games.heroes_of_the_reef.rules.steps.extras import TurnDie
from festival_desktop.games.heroes_of_the_reef.rules.steps.islands import ReplaceChallenges, TakeChallenges
from festival_desktop.games.heroes_of_the_reef.rules.steps.turns import would_hunt
from festival_desktop.games.heroes_of_the_reef.terms import ARENAS, FOLD, LAMARA

_MOST_LISTED = 3


def explain(state: State, seat: int, move: Choice) -> tuple[Words, list[Words]]:
    box, item = state.box, move.item
    match move.verb:
        case "go":
            return pack_name(box.spaces[item].name), list(_visit(state, seat, move))
        case "visit":
            return wording.ISLAND_NAMES[item], list(_visit(state, seat, move))
        case "attempt":
            return say("Attempt it"), [_first_roll(state, seat, item), *stakes(state, seat, item)]
        case "fight":
            return say("Fight it"), list(_fight(state, seat, state.place_visited))
        case "pick" | "discard" if isinstance(state.agenda[-1], ReplaceChallenges):
            return say("Discard it"), [say("A card from the deck takes its place."), *_settles(state, move)]
        case "take" | "pick" if item != NOBODY:
            arena = wording.THE_ISLANDS[box.arena_of[item]]
            where = say("You can attempt it at {island}.", island=arena)
            return say("Take it"), [where, _first_roll(state, seat, item), *_settles(state, move)]
        case "take" | "pick":
            return say("The deck"), [say("Draw a challenge that only you will see."), *_settles(state, move)]
        case "take-picked":
            return say("One at a time"), [say("Take what you have picked, and see the new cards before you go on.")]
        case "buy":
            return say("Buy it"), [say("You have {count} fruit.", count=state.fruit[seat])]
        case "play":
            return say("Use it"), [wording.effect_text(box.wares[item].reward), say("It is then discarded.")]
        case "reroll":
            return say("Roll the dice"), [say("The danger die is not rolled.")]
        case "stunt":
            return say("Perform it"), [say("It is then discarded. You may play one stunt a turn.")]
        case "use":
            return say("Use it"), [say_count("You have {n} shell.", "You have {n} shells.", state.shells[seat])]
        case "leap":
            return say("Time Leap"), [say("Pay from your shield, and turn a rolled die to any face.")]
        case "memory":
            return say("Michronic Memory"), [wording.shield_text(box.shield)[2]]
        case "train":
            return wording.TRAIT_NAMES[item], [say("It is on notch {notch} now.", notch=state.notch(seat, item))]
        case "lose":
            return say("Give it up"), [say("It goes back to the supply, and you keep your shells.")]
        case "block":
            return say("Block"), [say("You keep every die, and the shells move onto your shield.")]
        case "decline":
            return say("No bonus die"), [say("It goes back to the supply, and you fight with your own dice.")]
        case "pass" if isinstance(state.agenda[-1], TurnDie | attempts.Reroll):
            return say("No more"), [say("Leave the dice as they are. What you paid is not given back.")]
        case "stop" | "complete":
            return _ending(state, move)
    return "", []


def exact_odds(state: State, move: Choice) -> tuple[Words, Words] | None:
    """Of the next roll, for a move that makes it or begins a challenge."""
    if move.verb == "attempt":
        odds: Odds | None = best_dice.prospect(state, state.turn, move.item)[1]
    else:
        odds = next_roll(state) if move.verb in ("roll", "reroll") else None
    if odds is None:
        return None
    if state.foe != NOBODY:
        whole, tenths = divmod(round(10 * odds.hits), 10)
        hits = say("{whole}.{tenths}", whole=whole, tenths=tenths)
        return say("has {hits} hits after one roll, on average", hits=hits), hits
    if state.faces and (aim := attempts.aim(state)).push and aim.completes(aim.reach(state.tray, state.faces)):
        chance = gists.percent(odds.push)
        return say("wins the Push It with one roll {chance} of the time", chance=chance), chance
    chance = gists.percent(odds.complete)
    return say("completes the challenge with one roll {chance} of the time", chance=chance), chance


def _settles(state: State, move: Choice) -> Iterator[Words]:
    if state.draft and not move.draft:
        yield say("This settles all your picks, and cannot be undone.")
    elif not state.draft and move.item != NOBODY and isinstance(state.agenda[-1], TakeChallenges):
        yield say("Drag it to your hand to take it at once.")


def _visit(state: State, seat: int, move: Choice) -> Iterator[Words]:
    box = state.box
    island, space = (box.island_of[move.item], move.item) if move.verb == "go" else (move.item, NOBODY)
    if space != NOBODY:
        yield say("This space: {effects}.", effects=gists.in_full(box.spaces[space].reward))
    if box.bonuses[island]:
        yield say("The island: {effects}.", effects=gists.in_full(box.bonuses[island]))
    if island == LAMARA:
        yield say("The next buoy: {effects}.", effects=next_buoy(state))
    for power in (box.powers[card] for card in state.powers[seat]):
        if power.when == "visit" and applies(state, seat, power, island, NOBODY):
            yield say("{card}: {effects}.", card=power.name, effects=gists.in_full(power.effect))
    if island == FOLD:
        yield from _fight(state, seat, box.spaces_on[FOLD].index(space))
    elif island < len(ARENAS):
        cards = [card for card in state.hands[seat] if box.arena_of[card] == island]
        yield say("To try here, and the chance in one roll:") if cards else say("You hold no challenge for here.")
        for card in cards[:_MOST_LISTED]:
            chance = gists.percent(best_dice.prospect(state, seat, card, move)[1].complete)
            yield say("• {card}: {chance}", card=box.challenges[card].name, chance=chance)
        if rest := cards[_MOST_LISTED:]:
            yield say("• and {count} more", count=len(rest))


def _first_roll(state: State, seat: int, card: int) -> Words:
    count, odds = best_dice.prospect(state, seat, card)
    if not count:
        return say("You have no ready die just now.")
    return say_count(
        "With your best ready die, one roll completes it {chance} of the time.",
        "With your best {n} ready dice, one roll completes it {chance} of the time.",
        count,
        chance=gists.percent(odds.complete),
    )


def _fight(state: State, seat: int, place: int) -> Iterator[Words]:
    if would_hunt(state, place):
        yield say("You hunt: a new monster appears, and you must fight it if you have a die to roll.")
        yield next_monster(state)
    elif state.monsters[place] == NOBODY:
        yield say("There is no monster here.")
        return
    else:
        yield say("You may fight the {monster}.", monster=state.box.monsters[state.monsters[place]].name)
        if level := min(monsters.bonus_level(state, seat, place), len(wording.A_DIE_OF_LEVEL)):
            yield say("Its weakness gives you {die} as a bonus.", die=wording.A_DIE_OF_LEVEL[level - 1])
    yield say("Each hit scores 1 point, but the dice that you roll are lost.")


def _ending(state: State, move: Choice) -> tuple[Words, list[Words]]:
    symbols = attempts.aim(state).symbols
    traits = listed(wording.traits(sorted(symbols[at][0] for at in matched(state))))
    count = len(matched(state))
    notches = say_count("A notch for {traits}.", "A notch each for {traits}.", count, traits=traits)
    lines: list[Words] = [notches if count else say("No dial advances.")]
    if state.foe != NOBODY:
        return say("End the fight"), [*lines, say("Each hit scores 1 point, but the dice that you roll are lost.")]
    if move.verb == "complete":
        points = gists.points(state.box.challenges[state.challenge].points)
        if reward := state.box.challenges[state.challenge].reward:
            lines.append(wording.effect_text(reward))
        return say("Score {points}", points=points), [*lines, say("The dice are then spent.")]
    return say("Withdraw"), [*lines, say("The dice are spent, and a card from the deck replaces this challenge.")]


def stakes(state: State, seat: int, card: int) -> Iterator[Words]:
    """What completing it would bring besides its points."""
    basics = state.box.basics
    if state.box.pushes[card]:
        yield say("The dashed Push It is optional, for one more notch.")
    if state.judge == state.box.arena_of[card]:
        yield say("The Judge is here: climb {steps}.", steps=basics.judge_bonus)
    if challenges.completes_a_set(state.styles(seat), state.box.arena_of[card]):
        yield say("A set of three arenas: climb {steps}.", steps=basics.diversity_bonus)


def matched(state: State) -> frozenset[int]:
    """The symbols that the dice cover, with any Push It. While the seat chooses among ways, those that are settled."""
    if not state.faces:
        return frozenset()
    ways, target = attempts.outcomes(state), attempts.aim(state)
    if isinstance(state.agenda[-1], attempts.ChooseMatch):
        return frozenset.intersection(*ways)
    pushed = state.foe == NOBODY and target.pushes(target.reach(state.tray, state.faces))
    return max(ways, key=len).union(target.push if pushed else ())


def next_buoy(state: State) -> Words:
    loop = state.box.pack.boat
    return gists.in_full(loop[(state.boat + 1) % len(loop)].reward)


def next_monster(state: State) -> Words:
    """What the back of the top card shows."""
    back = state.box.monsters[state.monster_deck[-1]]
    arena = wording.ISLAND_NAMES[ARENAS.index(back.weakness)]
    if back.hard:
        return say("The next monster is a hard one. Weak to: {arena}.", arena=arena)
    return say("The next monster is an easy one. Weak to: {arena}.", arena=arena)
