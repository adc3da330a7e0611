"""The judge, the search and the expert, in every game."""

from itertools import islice

import pytest

from festival_desktop import GAMES, make_bot
from festival_desktop.bots.judge import KNOTS, Judge, feature_row
from festival_desktop.bots.search import Budget, Line, Search, every_choice, is_drafting, is_legal
from festival_desktop.engine.chance import Chance
from festival_desktop.engine.driver import Driver
from festival_desktop.engine.strategy import strategy_of
from festival_desktop.games.bones_and_banners.rules.strength import flaw
from festival_desktop.storage.packs.files import make_setup
from tests.games.bones_and_banners.positions import hold, play, position, rest_of_round, send
from tests.kit import random_game

every_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


def choices(setup, count, every=23, seed=1):
    """Some positions with a choice to begin."""
    drivers = (driver for driver in random_game(setup, seed) if driver.to_act)
    found = (d for d in drivers if len(d.options(d.to_act[0])) > 1 and not is_drafting(d.view(d.to_act[0])))
    return islice(found, every, every * (count + 1), every)


def fewest(game):
    return make_setup(game.id, max(2, game.seats[0]))


def test_the_judge_fits_its_game_and_shares_out_one_win(few_setups):
    judge, strategy, period, judged = Judge.of(few_setups.game.id), strategy_of(few_setups.game), None, 0
    for driver in random_game(few_setups, 1):
        if driver.is_over or period != (period := strategy.period(driver.state)):
            chances, judged = judge.chances(few_setups, driver.state), judged + 1
            assert sum(chances) == pytest.approx(1) if few_setups.players > 1 else 0 <= chances[0] <= 1
            if not driver.is_over:
                assert [len(row) for row in judge.weights] == [len(feature_row(strategy, driver.state, 0))] * KNOTS
                totals = [
                    sum(points for _, points in judge.ledger(few_setups, driver.state, seat))
                    for seat in (0, -1 % few_setups.players)
                ]
                forecasts = judge.forecasts(few_setups, driver.state)
                assert totals[0] - totals[1] == pytest.approx(forecasts[0] - forecasts[few_setups.players - 1])
                assert 0 <= strategy.remaining(driver.state) <= 1
    assert judged > 3
    assert few_setups.players == 1 or chances.index(max(chances)) in few_setups.rules.leaders(driver.state)


@every_game
def test_every_legal_move_begins_a_whole_choice_unless_another_order_makes_the_same(game):
    for driver in choices(fewest(game), 6, 7):
        seat = driver.to_act[0]
        found = every_choice(driver.view(seat), 1)
        assert {part for parts in found for part in parts} >= set(
            map(str, filter(strategy_of(game).is_worth_trying, driver.options(seat)))
        )
        for parts in found:
            assert is_legal(driver.view(seat), parts)
            assert not is_legal(driver.view(seat), parts[:-1])
            assert not is_legal(driver.view(seat), ("nonsense", *parts))


@every_game
def test_the_expert_makes_the_whole_choice_that_it_weighed_though_each_move_has_a_new_bot(game):
    for driver in choices(fewest(game), 4, 5):
        seat, before = driver.to_act[0], len(driver.moves)
        plan = Search(driver.view(seat), Chance(1).below(2**64)).run(Budget(0, worlds=1)).best.parts
        trial, bot = driver.copy(), make_bot("expert", 1, iterations=1)
        trial.play(seat, str(bot.choose(trial.view(seat))))
        while trial.moves[-1].draft:
            fresh = make_bot("expert", len(trial.moves), iterations=1)
            fresh.plans = bot.plans
            trial.play(seat, str(fresh.choose(trial.view(seat))))
        assert tuple(made.notation for made in trial.moves[before:]) == plan


def test_an_instinct_knows_nearly_every_trait_that_its_game_names():
    setup, named = make_setup("bones-and-banners", 2), set()
    for driver in choices(setup, 40, 2):
        named.update(*strategy_of(setup.game).choices(driver.view(driver.to_act[0])).values())
    assert len(named & Judge.of(setup.game.id).instinct.keys()) > 0.95 * len(named) > 50


def test_playouts_outweigh_an_instinct_once_there_are_enough_of_them():
    fancied, other = Line((), [0.4] * 5, prior=0.05, trust=20), Line((), [0.5] * 5, prior=0, trust=20)
    assert fancied.edge_over(other)[0] > 0
    fancied.chances, other.chances = fancied.chances * 4, other.chances * 4
    assert fancied.edge_over(other)[0] < 0


def test_a_judge_with_errors_of_its_own_never_drowns_the_instinct():
    fancied, other = (Line((), [chance] * 9000, prior, 10, 10) for chance, prior in ((0.4, 0.2), (0.5, 0)))
    assert fancied.edge_over(other)[0] == pytest.approx(0.05, abs=0.001)


def test_the_network_of_festival_makes_legal_choices_and_forecasts_its_final_score():
    setup, misses = make_setup("festival", 4), []
    for seed in range(6):
        driver, guesses = Driver.start(setup, seed), []
        while driver.to_act:
            view = driver.view(seat := driver.to_act[0])
            if seat == 0 and (found := strategy_of(setup.game).choices(view)):
                parts = max(found, key=lambda parts: found[parts]["score"])
                guesses.append(found[parts]["score"])
            else:
                parts = (str(make_bot("skilled", seed).choose(view)),)
            for part in parts:
                driver.play(seat, part)
        misses += [abs(guess - setup.rules.scores(driver.state)[0]) for guess in guesses]
    assert sum(misses) / len(misses) < 9


def test_an_imagined_face_down_unit_is_usually_honest_and_no_card_is_lost():
    state = position()
    send(state, 1, "cavalry", "horse", "attack")
    hold(state, 0, "gambler")
    view, honest = rest_of_round(state).view(0), 0
    for seed in range(40):
        world = Driver.imagine(view, seed)
        strategy_of(view.setup.game).reopen(world.state, 0, Chance(seed))
        assert (world.view(0), view.setup.rules.faults(world.state)) == (view, [])
        honest += not flaw(world.state, world.state.units[0])
    assert 28 < honest < 40


def herald_decides():
    """Only the Herald, on the Footsoldiers, wins the game. Passing loses it."""
    state = position((4, 4))
    hold(state, 0, "herald")
    send(state, 0, "footsoldiers", "boot", "defend")
    send(state, 1, "cavalry", "horse", "attack")
    return play(rest_of_round(state), "pass").view(0)


def test_the_search_keeps_to_its_time_and_can_be_stopped():
    """Each look at the clock moves it on by a millisecond."""
    view, ticks = next(choices(make_setup("festival", 4), 1, 1)).view(None), iter(range(10**9))
    view = next(choices(make_setup("festival", 4), 1, 1)).view(view.to_act[0])
    budget = Budget(40, clock=lambda: next(ticks) / 1000)
    assert Search(view, 1).run(budget).lines[0].chances
    assert 30 < next(ticks) <= 41
    assert not Search(view, 1).run(Budget(10**6, stop=lambda: True)).lines[0].chances
    assert make_bot("expert", 1).choose(view, lambda: True) in view.legal_moves


def test_a_lead_needs_enough_worlds_to_count():
    assert Line((), [1] * 5).lead_over(Line((), [0] * 5)) == (0, float("inf"))
    assert Line((), [1, 0] * 3).lead_over(Line((), [0] * 9)) == pytest.approx((0.5, 0.05**0.5))


def test_the_iterations_must_be_at_least_one():
    with pytest.raises(ValueError, match="at least 1"):
        make_bot("expert", iterations=0)
