"""Set-up, placement, and the islands."""

from collections import Counter

import pytest

from festival_desktop import IllegalMove, Match
from festival_desktop.engine.driver import Driver
from festival_desktop.engine.steps import HIDDEN, NOBODY
from festival_desktop.games.heroes_of_the_reef.terms import HEROES, NEUTRAL
from festival_desktop.storage.packs.files import make_setup
from tests.games.heroes_of_the_reef.positions import (
    BOX,
    GAME,
    asked,
    codes,
    find,
    hold,
    lurk,
    night,
    options,
    play,
    position,
    stock,
    story,
    turn,
)
from tests.kit import random_game


def started(players=4, seed=1, first_game=True):
    driver = Driver.start(make_setup(GAME, players, {"first_game": first_game}), seed)
    return play(driver, *(f"hero {hero}" for hero in HEROES[:players]))


def names(cards, numbers):
    return [cards[number].name for number in numbers]


def test_each_seat_picks_a_hero_that_is_still_free():
    match = Match.new(GAME, 2, seed=1)
    match.play(0, "hero dust")
    assert [str(move) for move in match.legal_moves(1)] == ["hero axl", "hero caiman", "hero eko"]
    with pytest.raises(IllegalMove, match="Another seat has that hero"):
        match.play(1, "hero dust")


def test_set_up_deals_dice_challenges_and_more_to_later_seats():
    state = started().state
    order = state.in_order(state.marker)
    assert [(state.fruit[seat], state.shells[seat]) for seat in order] == [(2, 2), (3, 2), (2, 3), (3, 3)]
    assert (state.shields, state.champion, [codes(dice) for dice in state.active]) == ([2] * 4, [0] * 4, ["N N"] * 4)
    assert [state.level(0, trait) for trait in range(3)] == [2, 1, 2]
    for hero, hand in zip(HEROES, state.hands, strict=True):
        assert sorted((BOX.challenges[card].hero, BOX.arena_of[card]) for card in hand) == [(hero, n) for n in range(3)]
    assert (len(state.pool), len(state.market), state.monsters[1], state.turn) == (5, 3, NOBODY, state.marker)


def test_the_first_player_and_the_judge_start_at_random():
    states = [started(seed=seed).state for seed in range(30)]
    assert ({state.marker for state in states}, {state.judge for state in states}) == ({0, 1, 2, 3}, {0, 1, 2})


def test_a_first_game_has_the_marked_cards_face_up_and_easy_monsters_before_hard():
    state = started().view(None).state
    assert names(BOX.goals, state.goals) == ["Fearless Competitor", "Heavy Lifter", "Sword Champion", "Master of Time"]
    assert [names(BOX.powers, powers) for powers in state.powers] == [
        ["Racing Engine"],
        ["Ancient Rivalry"],
        ["New to the Isles"],
        ["Tsuro's Transverser"],
    ]
    for seed in range(10):
        state = started(seed=seed).state
        order = [state.monsters[0], *state.monster_deck[::-1]]
        assert [BOX.monsters[card].hard for card in order] == [False] * 3 + [True] * 3


def test_experienced_seats_get_a_secret_goal_and_the_starting_card_or_one_of_three_others():
    goals = set()
    for seed in range(20):
        driver = started(2, seed, first_game=False)
        goals.add(driver.state.goals[0])
        assert driver.view(0).state.goals == [driver.state.goals[0], HIDDEN]
        for _ in range(2):
            seat, offer = driver.to_act[0], driver.state.offer
            assert [BOX.powers[card].hero for card in set(offer)] == [HEROES[seat]] * 4
            assert [BOX.powers[card].first_game for card in offer] == [True, False, False, False]
            play(driver, options(driver)[1])
            assert (driver.state.powers[seat], driver.state.passed[seat]) == (offer[1:2], ())
    assert goals == set(BOX.goals_of[0])


def test_experienced_seats_meet_two_easy_monsters_and_a_hard_one_of_three_weaknesses_first():
    for seed in range(20):
        state = started(seed=seed, first_game=False).state
        order = [BOX.monsters[card] for card in (state.monsters[0], *state.monster_deck[::-1])]
        assert [monster.hard for monster in order] == [False, False, True, True, True]
        assert len({monster.weakness for monster in order[:3]}) == 3


def test_ruling_1_each_seat_has_2_3_3_and_4_turns_clockwise_from_the_marker():
    turns, openers = {}, {}
    for driver in random_game(make_setup(GAME, 3), 5):
        state = driver.state
        if state.round and state.turn != NOBODY:
            openers.setdefault(state.round, state.marker)
            if not driver.is_over and driver.decision.tag == "place":
                turns[state.round, state.turns] = driver.to_act[0]
    for number, discs in enumerate((2, 3, 3, 4), 1):
        seats = [seat for (when, _), seat in turns.items() if when == number]
        assert seats == [(openers[number] + step) % 3 for step in range(3 * discs)]


def test_ruling_1_a_marker_taken_in_a_round_counts_from_its_end():
    state = position(active="")
    driver = turn(state, "visit lamara", "go palm plaza")
    assert (state.marker, driver.to_act) == (1, (2,))
    assert play(driver, "go inner reef").to_act == (0,)
    state.agenda.clear()
    assert night(state).to_act == (1,)


def test_case_1_palm_plaza_gives_2_fruit_and_the_marker_and_the_boat_1_shell():
    state = hold(position(), "Harbour Sprint")
    state.marker = 2
    driver = turn(state, "go palm plaza")
    assert (state.fruit[0], state.marker, state.shells[0]) == (4, 0, 3)
    assert options(driver) == ["attempt harbour sprint", "end"]


def test_a_single_use_space_is_shut_for_the_round_and_an_open_one_is_not():
    driver = turn(position(), "go racers' bay", "go inner reef")
    assert "go inner reef" in options(driver)
    with pytest.raises(IllegalMove, match="Player 1 has taken that space"):
        play(driver, "go racers' bay")
    play(driver, "go inner reef", "go inner reef")
    assert "go racers' bay" not in options(driver)
    assert [space.name for space in BOX.spaces if space.open] == ["Meditation Spring", "Fold's Edge", "Inner Reef"]


def test_ruling_2_a_visit_without_a_space_spends_a_disc_and_takes_only_the_bonus():
    state = position()
    turn(state, "visit lamara")
    assert (state.discs(0), state.shells[0], state.fruit[0], set(state.taken)) == (1, 3, 2, {NOBODY})


def test_ruling_2_a_visit_to_the_fold_takes_a_space_and_fights_only_its_monster():
    state = lurk(position(), "Bullubura", 1)
    with pytest.raises(IllegalMove, match="always takes one of its two spaces"):
        turn(state.copy(), "visit fold")
    assert asked(turn(state.copy(), "go fold's edge")) == (1, "place")
    assert options(turn(state, "go inner reef")) == ["fight", "end"]


def test_ruling_2_a_challenge_needs_a_die_and_its_own_arena():
    assert asked(turn(hold(position(active=""), "Buoy Hop"), "visit lamara")) == (1, "place")
    driver = turn(hold(position(), "Buoy Hop", "Dune Dash"), "visit lamara")
    with pytest.raises(IllegalMove, match="Go to the Droska Ring"):
        play(driver, "attempt dune dash")
    with pytest.raises(IllegalMove, match="at least one die"):
        play(driver, "attempt buoy hop", "roll")


def test_a_seat_is_asked_about_a_challenge_unless_everyone_knows_that_it_has_none_here():
    state = hold(position(), "Dune Dash")
    assert options(turn(state.copy(), "visit lamara")) == ["end"]
    state.known = state.hands[0]
    assert asked(turn(state, "visit lamara")) == (1, "place")


def test_the_boat_pays_for_every_space_that_it_passes():
    state = position(spent="rI")
    state.boat = 3
    turn(state, "go racers' bay")
    assert (state.boat, state.shells[0], codes(state.active[0])) == (5, 4, "N N rI")


def test_the_chronosseum_gives_a_stunt_that_only_its_holder_sees():
    state = position()
    top = BOX.stunts[state.stunt_deck[-1]].name
    driver = turn(state, "visit chronosseum")
    assert (story(driver, 0)[-1], story(driver, 1)[-1]) == (f"Player 1 draws {top}.", "Player 1 draws a stunt.")


def test_the_droska_ring_sells_a_card_that_is_replaced_at_once_or_gives_1_fruit():
    state = position()
    driver, top = turn(state, "visit droska"), state.market_deck[-1]
    assert options(driver) == ["buy cactus tea", "buy shell pouch", "fruit"]
    with pytest.raises(IllegalMove, match="too little fruit"):
        play(driver, "buy parade banner")
    assert play(driver.copy(), "fruit").state.fruit[0] == 3
    play(driver, "buy shell pouch")
    assert (state.fruit[0], state.market[1], names(BOX.wares, state.market_discards)) == (1, top, ["Shell Pouch"])


def test_ruling_3_the_space_comes_before_the_island_so_its_fruit_can_be_spent():
    state = position(fruit=BOX.wares[find(BOX.wares, "Parade Banner")].cost - 2)
    assert "buy parade banner" in options(turn(state, "go drifters' dock"))


def test_the_desert_caravan_allows_a_second_purchase():
    state = position(fruit=1)
    turn(state, "go desert caravan", "buy shell pouch", "buy cactus tea")
    assert (state.record(0, "purchases"), state.fruit[0]) == (2, 0)


def test_the_citadel_gives_two_challenges_and_the_second_may_wait_for_the_refill():
    state = position()
    first, top = state.pool[0], state.challenge_deck[-1]
    one, other = names(BOX.challenges, (first, top))
    driver = turn(state, "visit citadel", f"pick {one}", "take")
    assert (state.pool[0], len(state.pool)) == (top, 5)
    assert set(play(driver, f"take {other}").view(1).state.hands[0]) == {first, top}


def test_ruling_13_others_remember_a_challenge_from_the_pool_but_never_see_one_from_the_deck():
    state = position()
    first = state.pool[0]
    driver = turn(state, "visit citadel", "pick deck", f"take {BOX.challenges[first].name}")
    assert driver.view(1).state.hands[0] == (HIDDEN, first)
    assert HIDDEN not in driver.view(0).state.hands[0]
    assert set(driver.view(0).state.challenge_deck) == {HIDDEN}


def test_the_temple_replaces_two_pool_cards_before_the_bonus():
    state = position()
    gone = state.pool[1:3]
    one, other = names(BOX.challenges, gone)
    driver = turn(state, "go temple fruit", f"pick {one}", f"discard {other}")
    assert (state.challenge_discards, len(state.pool), asked(driver)) == (gone, 5, (0, "take-challenges"))
    assert not set(gone) & set(state.pool)


def test_an_empty_deck_is_made_again_from_its_discards():
    state = position()
    state.stunt_deck, state.stunt_discards = [], state.stunt_deck
    turn(state, "visit chronosseum")
    assert (len(state.stunts[0]), len(state.stunt_deck), state.stunt_discards) == (1, 29, [])


def test_ruling_10_an_empty_deck_with_no_discards_gives_nothing():
    state = position()
    state.stunt_deck = state.challenge_deck = state.pool = []
    stock(state)
    driver = turn(state, "visit chronosseum", "visit citadel", "visit droska")
    assert (state.stunts[0], state.hands[1], state.fruit[2], asked(driver)) == ((), (), 1, (0, "place"))


def test_ruling_3_one_stunt_a_turn_before_or_after_any_part_of_it():
    state = hold(position(), "Pearl Diver", "Elite Climber", "Dune Dash")
    driver = turn(state)
    for move in ("visit droska", "fruit", "attempt dune dash"):
        assert "stunt pearl diver" in options(driver)
        play(driver, move)
    play(driver, "stunt pearl diver")
    assert (state.shells[0], names(BOX.stunts, state.stunt_discards)) == (3, ["Pearl Diver"])
    with pytest.raises(IllegalMove, match="your one stunt"):
        play(driver, "stunt elite climber")


def test_a_stunt_may_be_played_again_on_the_next_turn():
    driver = turn(hold(position(1), "Pearl Diver", "Elite Climber"), "stunt pearl diver", "go inner reef")
    assert "stunt elite climber" in options(driver)


@pytest.mark.parametrize(("players", "closed"), [(1, 1), (2, 1), (3, 0), (4, 0)])
def test_with_one_or_two_seats_a_space_on_each_arena_is_closed_and_two_plain_spots_are_covered(players, closed):
    driver = started(players)
    state = driver.state
    shut = [space for space, by in zip(BOX.spaces, state.taken, strict=True) if by == NEUTRAL]
    assert Counter(space.island for space in shut) == Counter(["chronosseum", "lamara", "droska"] * closed)
    plain = [at for at, (_, level, _) in enumerate(BOX.bodies[state.monsters[0]].spots) if level == 1]
    assert [at for at, by in enumerate(state.wounds[0]) if by == NEUTRAL] == plain[-2:] * closed
    for space in shut:
        with pytest.raises(IllegalMove, match="closed for this round"):
            play(driver, f"go {space.name}")


def test_the_closed_spaces_are_drawn_again_in_every_round():
    closed = {}
    for driver in random_game(make_setup(GAME, 2), 1):
        closed.setdefault(driver.state.round, tuple(by == NEUTRAL for by in driver.state.taken))
    assert [sum(closed[number]) for number in (1, 2, 3, 4)] == [3] * 4
    assert len({closed[number] for number in (1, 2, 3, 4)}) > 1
