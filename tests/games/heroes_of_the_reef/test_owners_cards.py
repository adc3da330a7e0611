"""The effects and rules that only an owner's pack has."""

from fractions import Fraction
from itertools import combinations, product

import pytest

from festival_desktop import make_bot
from festival_desktop.engine.chance import Chance
from festival_desktop.engine.presenter import presenter_of
from festival_desktop.engine.steps import NOBODY
from festival_desktop.games.heroes_of_the_reef.presenter.odds import next_roll
from festival_desktop.games.heroes_of_the_reef.rules.game import RULES
from festival_desktop.games.heroes_of_the_reef.rules.steps import monsters
from festival_desktop.games.heroes_of_the_reef.terms import NEUTRAL
from tests.games.heroes_of_the_reef.owners import data_with, owned, parts, row, setup_of
from tests.games.heroes_of_the_reef.positions import (
    BOX,
    Loaded,
    asked,
    attempt,
    codes,
    commit,
    fight,
    find,
    hold,
    lurk,
    notches,
    options,
    play,
    position,
    roll,
    story,
    turn,
)
from tests.games.heroes_of_the_reef.test_odds import every_roll, mean, most_covered, some_dice, stages

TEA, SUN, CRAB = "Cactus Tea", "Burning Sun Challenge", "Giant Mudcrab"


def keeping(reward, **things):
    state = owned(position(**things), {TEA: {"kept": True, "reward": parts(reward)}})
    state.market_deck.remove(find(BOX.wares, TEA))
    state.kept = ((0, find(BOX.wares, TEA)),)
    return state


def facing(spots, **things):
    state = lurk(owned(position(**things), {CRAB: row(spots)}), CRAB)
    state.wounds[0] = (NOBODY,) * len(spots.split())
    return state


def skilled(driver):
    return str(make_bot("skilled", 1).choose(driver.view(0)))


def test_all_four_parts_of_a_card_act_in_order():
    state = owned(position(), {TEA: {"reward": parts("fruit:3 lose-fruit:4 champion guard:2")}})
    driver = turn(hold(state, "Nimble Dodge"), "visit droska", f"buy {TEA}")
    assert (state.fruit[0], state.champion[0], state.boost("guard"), asked(driver)) == (0, 1, 2, (0, "act"))


def test_a_kept_card_waits_face_up_and_is_used_once():
    state = owned(position(), {TEA: {"kept": True, "reward": parts("shells:3")}})
    driver, tea = turn(state, "visit droska", f"buy {TEA}"), find(BOX.wares, TEA)
    assert (state.shells[0], driver.view(1).state.kept, state.market_discards) == (2, ((0, tea),), [])
    assert not RULES.faults(state)
    play(driver, f"play {TEA}")
    assert (state.shells[0], state.kept, state.market_discards) == (5, (), [tea])


def test_a_kept_card_leaves_the_turns_stunt_free():
    assert "stunt nimble dodge" in options(turn(hold(keeping("fruit"), "Nimble Dodge"), f"play {TEA}"))


@pytest.mark.parametrize("reward", ["guard", "calm", "turn", "reroll", "guard lose-fruit"])
def test_a_kept_card_for_dice_waits_for_an_attempt(reward):
    assert "play cactus tea" not in options(turn(keeping(reward)))
    assert "play cactus tea" in options(attempt(keeping(reward), SUN, "N N", "blank blank"))


def test_a_kept_card_protects_from_danger():
    driver = commit(play(attempt(keeping("guard:2", round=4), SUN, ""), f"play {TEA}"), "N N")
    assert next_roll(driver.state).danger == 0
    assert asked(roll(driver, "blank blank", 2)) == (0, "roll-again")


def test_a_reroll_takes_up_to_its_number_of_dice_and_no_danger_die():
    state = keeping("reroll:2", active="N N N", round=4, shells=0)
    driver = play(attempt(state, SUN, "N N N", "blank focus spirit"), f"play {TEA}")
    assert options(driver) == ["again 1", "again 2", "again 3", "pass"]
    assert options(play(driver, "again 1", "again 3")) == ["reroll"]
    assert (next_roll(state).complete, next_roll(state).danger) == (Fraction(1, 9), 0)
    driver.context.chance = Loaded(2, 4, 5)
    assert "complete" in options(play(driver, "reroll"))
    assert (state.faces, driver.context.chance.results) == ((2, 0, 4), [5])


def test_a_character_card_can_reroll_after_a_block():
    state = hold(owned(position(hero="dust"), {"Parry": {"effect": parts("reroll")}}), "Parry")
    driver = play(attempt(state, SUN, "N N", "blank blank", 1), "block")
    assert asked(driver) == (0, "reroll")
    assert asked(play(driver, "pass")) == (0, "roll-again")


def test_a_character_card_with_a_penalty_may_be_declined():
    state = hold(owned(position(), {"Home Crowd": {"effect": parts("lose-die champion:2")}}), "Home Crowd")
    driver = play(attempt(state, "Buoy Hop", "N N", "wild blank"), "complete")
    assert asked(driver) == (0, "offer-power")
    assert "Player 1 returns a Novice die to the supply." in story(play(driver, "accept power"))
    assert (codes(state.spent[0]), state.champion[0]) == ("N", 2)


def test_a_challenge_with_no_push_it_has_odds_and_nothing_more_to_roll_for():
    state = owned(position(active="N N N"), {SUN: {"push": None, "reward": parts("shells:4")}})
    driver = attempt(state, SUN, "N N N")
    assert (next_roll(state).complete, next_roll(state).push) == (Fraction(7, 27), 0)
    assert str(roll(driver, "wild wild wild").decision.usual(state, 0)) == skilled(driver) == "complete"
    play(driver, "complete")
    assert (notches(state), state.record(0, "pushes"), state.shells[0]) == ({"resilience": 2}, 0, 6)


def test_withdrawing_earns_no_reward():
    state = owned(position(), {SUN: {"reward": parts("shells:4")}})
    play(attempt(state, SUN, "N N", "wild blank"), "stop")
    assert state.shells[0] == 2


def test_a_seat_that_shops_outside_its_turn_has_no_discount():
    state = owned(position(), {CRAB: row("focus spirit synergy") | {"reward": parts("buy")}})
    lurk(state, CRAB).wounds[0], state.fruit[1] = (NOBODY, 1, 1), 1
    driver = play(fight(hold(state, "Caravan Friends"), "N", "focus"), "stop", "pass")
    assert asked(driver) == (1, "shop")
    play(driver, "buy shell pouch")
    assert (state.fruit[1], state.shells[1]) == (0, 3)


@pytest.mark.parametrize(("faces", "hits"), [("focus blank", 0), ("focus spirit", 2), ("focus synergy", 1)])
def test_paired_spots_are_hit_together_or_not_at_all(faces, hits):
    state = facing("focus& spirit synergy resilience")
    play(fight(state, "N N", faces), "stop")
    assert state.hits[0] == hits


def test_half_of_a_pair_is_kept_for_the_next_roll():
    driver = roll(fight(facing("focus& spirit synergy"), "N N", "focus blank"), "spirit")
    assert play(driver, "stop").state.hits[0] == 2


def test_the_seat_chooses_between_a_pair_and_a_single_spot():
    driver = play(fight(facing("focus& spirit synergy"), "N N", "focus wild"), "stop")
    assert options(driver) == ["match 1", "match 2", "match 3"]
    assert play(driver, "match 3").state.wounds[0] == (NOBODY, NOBODY, 0)


def test_neutral_tokens_never_split_a_pair():
    driver = turn(owned(position(players=2), {CRAB: row("focus spirit synergy& focus")}))
    driver.state.monster_deck = [find(BOX.monsters, CRAB)]
    monsters.reveal(driver.state, driver.context)
    assert driver.state.wounds[0] == (NEUTRAL, NEUTRAL, NOBODY, NOBODY)


@pytest.mark.parametrize("seed", range(6))
def test_the_expected_hits_on_paired_spots_agree_with_counting(seed):
    units = [
        [("focus", "none"), ("spirit", "none")],
        [("synergy", "none"), ("focus", "initiate")],
        [("spirit", "none")],
    ]
    whole = [tuple(spot for unit in some for spot in unit) for n in range(4) for some in combinations(units, n)]
    chance = Chance(seed)
    dice = f"N {some_dice(chance, 2)}"
    state = facing("focus& spirit synergy& focus:initiate spirit", round=4, active=dice, shells=seed % 2)
    for seen in stages(fight(state, dice), chance):
        hits = [
            max(len(spots) for shown, spots in product(left, whole) if most_covered(shown, spots) == len(spots))
            for left in every_roll(seen)
        ]
        assert next_roll(seen).hits == mean(hits)


def test_a_bot_saves_a_reroll_for_a_miss_and_rolls_only_the_die_that_missed():
    assert skilled(attempt(keeping("reroll:2"), SUN, "N N", "wild wild")) == "complete"
    driver = attempt(keeping("reroll:2", round=4, shells=0), SUN, "N N", "wild blank")
    for move in ("play cactus tea", "again 2", "reroll"):
        assert skilled(driver) == move
        play(driver, move)


def test_a_bot_buys_a_good_card_to_keep():
    state = owned(position(), {TEA: {"kept": True, "reward": parts("turn:3 guard:3")}})
    assert skilled(turn(state, "visit droska")) == "buy cactus tea"


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({TEA: {"reward": parts("reroll")}}, "only a market card that is kept"),
        ({TEA: {"reward": parts("buy")}}, 'not "buy"'),
        ({TEA: {"reward": parts("fruit " * 5)}}, "1 to 4, not a list of 5"),
        ({"Generous Patron": {"effect": parts("trade")}}, "“trade” cannot be used here"),
        ({"Adrenaline": {"effect": parts("boat")}}, "“boat” cannot be used here"),
        ({CRAB: row("focus spirit synergy&")}, "mark only the first"),
        ({CRAB: row("focus& spirit& synergy")}, "mark only the first"),
    ],
)
def test_what_could_loop_or_never_act_is_refused(changes, cause):
    with pytest.raises(ValueError, match=cause):
        setup_of(data_with(changes))


def test_a_note_is_in_the_gallery_as_it_was_typed():
    setup = setup_of(data_with({name: {"note": "{who} Hard"} for name in (TEA, SUN, CRAB, "Parry", "Nimble Dodge")}))
    cards = [card for _, cards in presenter_of(setup.game).guide(setup).gallery for card in cards]
    assert sum("{who} Hard" in map(str, card.points) for card in cards) == 5


def test_a_move_names_the_cards_that_it_uses():
    driver = turn(position(), "visit droska")
    used = [card for move in driver.options(0) for card in RULES.used_cards(driver.state, move)]
    assert used == [("market", find(BOX.wares, name)) for name in (TEA, "Shell Pouch")]
