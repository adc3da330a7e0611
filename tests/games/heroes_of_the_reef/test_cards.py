"""Every card and space does what its text says."""

import re

import pytest

from festival_desktop import IllegalMove, make_bot
from festival_desktop.engine.steps import HIDDEN, NOBODY
from festival_desktop.games.heroes_of_the_reef.rules.steps import scoring
from festival_desktop.games.heroes_of_the_reef.rules.steps.characters import might_not_help
from festival_desktop.games.heroes_of_the_reef.rules.steps.effects import Do
from festival_desktop.games.heroes_of_the_reef.rules.wording import effect_text, goal_text, power_text, stunt_text
from festival_desktop.games.heroes_of_the_reef.terms import ARENAS, ISLANDS, NEUTRAL, SYNERGY
from tests.games.heroes_of_the_reef.positions import (
    BOX,
    asked,
    attempt,
    codes,
    commit,
    done,
    fight,
    find,
    hold,
    lurk,
    night,
    options,
    play,
    position,
    roll,
    run,
    stock,
    turn,
    turn_dial,
)
from tests.games.heroes_of_the_reef.reading import difference, measure, promised

SUN = "Burning Sun Challenge"
PLACES = {
    "the Chronosseum": "chronosseum",
    "Lamara Stadium": "lamara",
    "the Droska Ring": "droska",
    "the Citadel of Time": "citadel",
}


def each(name, cards):
    return pytest.mark.parametrize(name, cards, ids=[card.name for card in cards])


def roomy(**changes):
    """A seat for which no effect is wasted. Its stunt keeps the turn open, and it can learn nothing more."""
    state = position(**{"active": "N N N N N N", "spent": "N N N N N", "shells": 9, "fruit": 9, "shield": 0, **changes})
    state.champion[0], state.marker = 3, 1
    return turn_dial(hold(state, "Pearl Diver"), "synergy", 8)


def settled(driver):
    """Answer the effect's own questions with their first option, but turn each die that is no wild yet to one."""
    while not driver.is_over and driver.decision.tag not in ("place", "act", "commit", "roll-again"):
        wilds = [f"turn {at + 1}" for at, face in enumerate(driver.state.faces) if BOX.dice[0].faces[face] == "wild"]
        play(driver, min(options(driver), key=lambda move: (move != "face wild", move in wilds)))
    return measure(driver.state)


def check(text, change):
    """What the boat and the market pay in their turn is checked with them."""
    wanted = promised(text)
    if passed_on := wanted.keys() & {"boat", "purchases"}:
        wanted, change = ({key: changes.get(key) for key in passed_on} for changes in (wanted, change))
    assert wanted
    assert change == wanted


@each("space", BOX.spaces)
def test_a_space_gives_what_it_says_besides_its_islands_bonus(space):
    states = [roomy(), roomy()]
    for state in states:
        stock(state, "Cactus Tea", "Cactus Tea", "Shell Pouch")
    without = turn(states[0], *[f"visit {space.island}"] * (space.island != "fold"))
    check(effect_text(space.reward), difference(settled(without), settled(turn(states[1], f"go {space.name}"))))


@pytest.mark.parametrize("at", range(len(BOX.pack.boat)))
def test_a_boat_space_gives_what_it_says(at):
    state = roomy()
    state.boat = (at - 1) % len(BOX.pack.boat)
    change = difference(measure(state), settled(turn(state, "visit lamara")))
    del change["boat"]
    check(effect_text(BOX.pack.boat[at].reward), change)


@each("ware", BOX.wares)
def test_a_market_card_costs_its_fruit_and_gives_what_it_says(ware):
    state = roomy()
    stock(state, ware.name)
    before = measure(state)
    before.update(fruit=before["fruit"] - ware.cost, purchases=1)
    check(effect_text(ware.reward), difference(before, settled(turn(state, "visit droska", f"buy {ware.name}"))))


@pytest.mark.parametrize(("notch", "spirit"), [(0, 1), (2, 2), (5, 3), (8, 4)])
@each("stunt", BOX.stunts)
def test_a_stunt_does_what_it_says_and_grows_with_spirit(stunt, notch, spirit):
    driver = attempt(turn_dial(hold(roomy(), stunt.name), "spirit", notch), SUN, "N N N N", "blank blank blank blank")
    driver.state.boat = len(BOX.pack.boat) - 1
    before = measure(driver.state)
    before["stunts"] -= 1
    play(driver, f"stunt {stunt.name}")
    check(stunt_text(stunt, spirit), difference(before, settled(driver)))
    assert promised(stunt_text(stunt, spirit)) != promised(stunt_text(stunt, spirit - 1 or 2))


def one_hit_left(state, monster, side=0):
    lurk(state, monster.name)
    body = BOX.bodies[state.monsters[0]]
    state.wounds[0] = tuple(NOBODY if at == body.sides[side][0] else NEUTRAL for at in range(len(body.spots)))
    return state


@each("monster", BOX.monsters)
def test_a_monster_pays_the_reward_and_each_kill_bonus_that_it_says(monster):
    for number, side in enumerate(monster.sides):
        state = turn_dial(one_hit_left(roomy(), monster, number), side.spots[0].trait, 8)
        driver = fight(state, "N", "wild")
        before = measure(state)
        before.update(dice=before["dice"] - 1, levels=before["levels"] - 1, wilds=0)
        check(effect_text(side.kill + monster.reward), difference(before, settled(play(driver, "stop"))))


@each("monster", BOX.monsters)
def test_an_invasion_takes_what_it_says(monster):
    state = lurk(roomy(round=4), monster.name)
    check(effect_text(monster.invasion), difference(measure(state), settled(night(state, invasion=8))))


def conditions(text):
    """What a power or a goal asks for, by name."""
    patterns = {
        "island": "(?:at|visit) (" + "|".join(PLACES) + ")",
        "trait": r"challenges? with (Focus|Spirit|Resilience|Synergy)",
        "symbols": r"of (\d) or more symbols",
        "crowded": "(another hero stands)",
        "alone": "(no other hero stands)",
        "judge": "(where the Judge is)",
        "pushed": "(its Push It)",
        "first": "(on the first roll)",
    }
    return {name: found[1] for name, pattern in patterns.items() if (found := re.search(pattern, text))}


def challenges_for(asks, broken):
    """Those that meet every condition, except the one that is to be broken."""
    for card in BOX.challenges:
        met = {
            "island": card.arena == PLACES.get(asks.get("island")),
            "trait": asks.get("trait", "").lower() in (*card.needs, card.push),
            "symbols": len(card.needs) + 1 >= int(asks.get("symbols", 0)),
        }
        if all(met[name] == (name != broken) for name in asks.keys() & met.keys()) and not card.hero:
            yield card


def occasion(text, state, broken=None):
    """Play up to just after what the text waits for, with one of its conditions broken if that is asked."""
    asks, when = conditions(text), text.partition(":")[0]
    holds = {name: name in asks and name != broken for name in ("island", "judge", "pushed", "first")}
    card = next(challenges_for(asks, broken), None)
    island = PLACES[asks["island"]] if holds["island"] else "droska" if "visit" in when else card.arena
    company = ("crowded" in asks and broken != "crowded") or broken == "alone"
    state.islands[1] = ISLANDS.index(island) if company else NOBODY
    state.judge = next(at for at, arena in enumerate(ARENAS) if (arena == island) == holds["judge"])
    if "challenge" in when and "danger" not in when:
        count = len(card.needs) + 1
        driver = attempt(state, card.name, "N " * count)
        if "attempt" not in when and not holds["first"]:
            roll(driver, "blank " * count)
        if "complete" in when:
            roll(driver, "wild " * (count - 1) + ("wild" if holds["pushed"] else "blank"))
        return play(driver, *["complete"] * ("complete" in when), *["stop"] * ("withdraw" in when))
    crab = BOX.monsters[find(BOX.monsters, "Giant Mudcrab")]
    stock(state, "Shell Pouch")
    return {
        "On each of your turns": lambda: turn(state),
        "When you visit": lambda: turn(state, f"visit {island}"),
        "When you start a fight": lambda: fight(lurk(state, crab.name), ""),
        "After a fight in which you hit": lambda: play(fight(lurk(state, crab.name), "N", "synergy"), "stop"),
        "When you earn a kill bonus": lambda: play(fight(one_hit_left(state, crab), "N", "wild"), "stop"),
        "When you block danger": lambda: play(attempt(state, SUN, "N N", "blank blank", 1), "block"),
        "When danger takes a die in a challenge": lambda: play(attempt(state, SUN, "N N", "blank blank", 1), "lose 1"),
        "After you play a stunt": lambda: turn(state, "stunt pearl diver"),
        "After you buy a market card": lambda: turn(state, "visit droska", "buy shell pouch"),
        "Between rounds": lambda: night(state),
    }[re.sub("(When you visit).*", r"\1", when)]()


def made_by(power, broken=None):
    text = str(power_text(power))
    without, held = (settled(occasion(text, state, broken)) for state in (roomy(), hold(roomy(), power.name)))
    return difference(without, held)


@each("power", [power for power in BOX.powers if not power.cost])
def test_a_power_does_what_it_says_when_it_says_and_only_if_each_condition_is_met(power):
    check(power_text(power), made_by(power))
    for broken in conditions(str(power_text(power))):
        assert made_by(power, broken) == {}
    if power.when not in ("always", "visit"):
        assert settled(turn(hold(roomy(), power.name), "go inner reef")) == settled(turn(roomy(), "go inner reef"))


@each("power", [power for power in BOX.powers if power.cost])
def test_a_paid_power_does_what_it_says_as_often_as_it_is_paid_for(power):
    driver = attempt(hold(roomy(shells=2 * power.cost), power.name), SUN, "N " * 4, "resilience " * 4)
    for _ in range(2):
        check(power_text(power), difference(measure(driver.state), settled(play(driver, f"use {power.name}"))))
    with pytest.raises(IllegalMove, match="too few shells"):
        play(driver, f"use {power.name}")


def test_ekos_staff_turns_only_a_die_that_shows_resilience():
    state = hold(position(hero="eko", active="N N N"), "Tsuro's Transverser")
    driver = play(
        attempt(state, "Mirror Duel", "N N N", "synergy focus resilience"), "use tsuro's transverser", "face wild"
    )
    assert [BOX.dice[0].faces[face] for face in state.faces] == ["synergy", "focus", "wild"]
    assert [move for move in options(driver) if move.startswith(("use", "complete"))] == ["complete"]


def test_a_stunt_that_turns_dice_waits_for_a_roll_and_may_stop_after_the_first_die():
    state = turn_dial(hold(position(), "Perfect Timing"), "spirit", 2)
    with pytest.raises(IllegalMove, match="needs a rolled die"):
        turn(state.copy(), "stunt perfect timing")
    driver = play(attempt(state, SUN, "N N", "focus blank"), "stunt perfect timing")
    assert options(driver) == ["turn 1", "turn 2"]
    assert options(play(driver, "turn 2", "face wild")) == ["turn 1", "turn 2", "pass"]


def test_a_lasting_power_works_from_the_moment_that_it_is_learnt_and_only_for_its_owner():
    state = position(hero="caiman")
    state.passed[0] = tuple(card for card in BOX.powers_of[1] if BOX.powers[card].name != "Brute Force")
    driver = play(run(turn(state).state, Do(0, "train", 2, SYNERGY)), "learn brute force")
    assert state.most_dice(0) == 4
    assert play(driver, "go inner reef").state.most_dice(1) == 2


def test_a_die_lost_in_a_fight_sets_off_no_power():
    state = lurk(hold(position(), "Daredevil"), "Giant Mudcrab")
    assert play(fight(state, "N N", "blank blank", danger=1), "lose 1").state.champion[0] == 0


def test_extra_dice_take_no_fruit():
    state = hold(position(active="N N N N N", fruit=1), "Brute Force")
    attempt(state, "Buoy Hop", "N " * 5, "blank " * 5)
    assert state.fruit[0] == 0


def test_an_ignored_danger_mark_is_used_up():
    driver = attempt(hold(position(round=4), "Thick Hide"), SUN, "N N", "blank blank", danger=2)
    assert play(driver, "block").state.shells[0] == 1
    assert asked(roll(driver, "blank blank", danger=1)) == (0, "face-danger")


def test_the_danger_die_comes_back_after_the_rolls_that_skip_it():
    driver = commit(play(attempt(hold(position(), "Nimble Dodge"), SUN, ""), "stunt nimble dodge"), "N")
    assert roll(driver, "blank").state.danger == NOBODY
    assert asked(roll(driver, "blank", danger=1)) == (0, "face-danger")


def test_a_discount_stops_at_nothing():
    state = turn_dial(hold(position(fruit=0), "Silver Tongue"), "spirit", 2)
    turn(state, "visit droska", "stunt silver tongue", "buy shell pouch")
    assert (state.fruit[0], state.record(0, "purchases")) == (0, 1)


def test_weakened_armour_yields_to_a_lower_die_and_is_still_a_spot_of_its_own():
    state = lurk(hold(position(), "Crushing Jaws"), "Colossal Spinesquid")
    spots = BOX.monsters[state.monsters[0]].sides[0].spots
    offered = [spots[int(move[6:]) - 1] for move in options(play(fight(state, "N", "resilience"), "stop"))]
    assert [(spot.trait, spot.armour) for spot in offered] == [("resilience", "none"), ("resilience", "initiate")]


def test_the_die_kept_after_a_fight_is_the_seats_own_best_and_never_the_bonus_die():
    state = done(hold(position(active="N rI"), "Fighting Retreat"), "droska", "droska", "droska")
    play(fight(lurk(state, "Giant Mudcrab"), "N rI", "synergy blank blank", bonus="blue elite"), "stop")
    assert (codes(state.spent[0]), state.active[0], state.supply[4]) == ("rI", (), 8)


def test_a_higher_bonus_die_gives_a_novice_even_with_no_fighting_style():
    assert codes(fight(lurk(hold(position(), "Blade Master"), "Giant Mudcrab"), "").state.tray) == "N"


def test_higher_spirit_strengthens_a_stunt():
    assert turn(hold(position(), "Showboat", "Elite Climber"), "stunt elite climber").state.fruit[0] == 4


def test_a_cheaper_time_leap():
    state = hold(position(shield=3), "Time Loop")
    play(attempt(state, SUN, "N", "blank"), "leap")
    assert state.shields[0] == 1


def make_progress(text, state):
    """One step towards what a goal's text asks for, by play where only play can record it."""
    state.agenda.clear()
    state.turns, state.active[0] = 0, (0, 0)
    if text == "Advance all four dials. The lowest one counts.":
        state.notches[:4] = [8, 8, state.notches[2] + 1, 8]
    elif text == "Finish far along the Champion track.":
        run(state, Do(0, "champion"))
    elif text == "Hit monsters.":
        play(fight(lurk(turn_dial(state, "synergy", 8), "Giant Mudcrab"), "N", "synergy"), "stop")
    elif text == "Play stunts.":
        state.stunts[0] = (find(BOX.stunts, "Pearl Diver"),)
        turn(state, "stunt pearl diver")
    elif text == "Buy market cards.":
        state.market[0], state.fruit[0] = find(BOX.wares, "Shell Pouch"), 1
        turn(state, "visit droska", "buy shell pouch")
    elif text == "Complete challenges with their Push It.":
        play(attempt(state, "Sand Surfing", "N N", "wild wild"), "complete")
    else:
        assert text.startswith("Complete challenges")
        for broken in (None, *conditions(text)):
            state.completed[0] += (BOX.challenges.index(next(challenges_for(conditions(text), broken))),)


@each("goal", BOX.goals)
def test_a_goal_counts_what_it_says_and_scores_7_and_then_10(goal):
    state, scored = position(hero=goal.hero), []
    state.goals[0], (easy, hard) = BOX.goals.index(goal), goal.levels
    for _ in range(hard):
        scored.append(scoring.goal_points(state, 0))
        make_progress(str(goal_text(goal)), state)
    assert [*scored, scoring.goal_points(state, 0)] == [0] * easy + [7] * (hard - easy) + [10]


def test_an_owners_goal_may_ask_for_one_dial():
    goal = BOX.goals[find(BOX.goals, "Inner Harmony")].model_copy(update={"trait": "spirit"})
    assert str(goal_text(goal)) == "Advance your Spirit dial."
    assert scoring.goal_progress(turn_dial(position(), "spirit", 3), 0, goal) == 3


def test_ruling_14_only_the_cards_that_might_not_help_wait_for_their_owner():
    waiting = {power.name for power in BOX.powers if not power.cost and might_not_help(power)}
    assert waiting == {"Racing Engine", "Hit and Run", "Night Mechanic", "Pure Logic"}


@pytest.mark.parametrize(("answer", "stops"), [("accept power", 2), ("decline power", 1)])
def test_ruling_14_the_racing_engine_moves_the_boat_only_if_its_owner_agrees(answer, stops):
    state = hold(position(), "Racing Engine")
    driver = turn(state, "go palm plaza")
    assert (asked(driver), state.boat, str(driver.decision.usual(state, 0))) == ((0, "offer-power"), 7, "accept power")
    assert play(driver, answer).state.boat == stops - 1


def test_ruling_14_a_card_that_is_offered_at_night_takes_no_curtain_and_has_no_usual_answer():
    state = hold(position(active="N"), "Night Mechanic")
    driver = play(night(state), "upgrade novice to red initiate")
    assert (driver.to_act, driver.decision.private, driver.decision.usual(state, 0)) == ((0,), False, None)
    assert codes(play(driver, "decline power").state.active[0]) == "rI"


def test_a_bot_uses_the_racing_engine_unless_the_stop_is_worth_less_than_what_it_hands_on():
    answers = set()
    for boat in range(len(BOX.pack.boat)):
        state = hold(position(players=2, shells=9, fruit=9), "Racing Engine")
        state.boat = boat
        answers.add(str(make_bot("skilled", 1).choose(turn(state, "go palm plaza").view(0))))
    assert answers == {"accept power", "decline power"}


def test_ruling_13_character_cards_that_are_drawn_and_not_kept_are_secret():
    driver = run(turn(position()).state, Do(0, "train", 2, SYNERGY))
    kept, passed = driver.state.offer
    assert [driver.view(seat).state.offer for seat in (0, 1, None)] == [(kept, passed), *[(HIDDEN, HIDDEN)] * 2]
    play(driver, options(driver)[0])
    assert [driver.view(seat).state.passed[0] for seat in (0, 1)] == [(passed,), (HIDDEN,)]
    assert driver.view(1).state.powers[0] == (kept,)
