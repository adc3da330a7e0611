"""What a review finds, and how it confirms that."""

from dataclasses import replace

import pytest

from festival_desktop import Match, review
from festival_desktop.bots.coach.batches import next_batch
from festival_desktop.bots.coach.confirming import LANES, SECONDS, SECONDS_IN_DOUBT, Confirmation, Played, confirmed
from festival_desktop.bots.coach.inquiry import Inquiry
from festival_desktop.bots.coach.survey import Survey
from festival_desktop.bots.coach.weighing import CompareJob, Suspect, WeighJob
from festival_desktop.bots.judge import Judge
from festival_desktop.bots.search import is_legal
from festival_desktop.engine.driver import Driver
from festival_desktop.storage.packs.files import make_setup
from tests.benchmarks.coaching import played
from tests.bots.test_search import every_game, fewest, herald_decides
from tests.kit import after, as_match

WINNING = "use herald", "on unit 1"


def test_a_thrown_game_is_a_mistake_and_the_winning_choice_is_a_best_move():
    view = herald_decides()
    is_sound, suspect = WeighJob(view, ("pass",), 1, 8).answer()
    found = confirmed(view, suspect, 1, 24)
    assert (is_sound, suspect.kind, found.better.parts) == (False, "mistake", WINNING)
    assert found.better.chance - found.worse.chance > 0.75
    assert WeighJob(view, WINNING, 1, 8).answer() == (True, None)
    assert WeighJob(view, WINNING, 1, 8, praise_from=0.1).answer().suspect.kind == "best"


def test_a_finding_that_the_games_do_not_bear_out_is_dropped_however_sure_the_judge_is(monkeypatch):
    view = herald_decides()
    right = CompareJob(view, (WINNING, ("pass",)), 1, 4).answer()
    monkeypatch.setattr(Judge, "chances", None)
    for better, worse, holds in (
        (right.better, right.worse, True),
        (right.worse, right.better, False),
        (right.worse, right.worse, False),
    ):
        suspect = Suspect("mistake", replace(right, better=better, worse=worse), (0.9, 0))
        assert bool(confirmed(view, suspect, 1, 16)) == holds


@pytest.mark.parametrize(
    ("gains", "is_patient", "seconds", "holds"),
    [
        ((0.5, -0.1), True, SECONDS, True),
        ((0.5, -0.38), False, SECONDS, False),
        ((0.5, -0.38), True, SECONDS_IN_DOUBT, True),
        ((0.5, -0.48), True, SECONDS_IN_DOUBT, False),
    ],
)
def test_a_mistake_that_is_in_doubt_gets_more_games(gains, is_patient, seconds, holds):
    view = herald_decides()
    suspect = Suspect("mistake", CompareJob(view, (WINNING, ("pass",)), 1, 1).answer(), (0.3, 0))
    confirmation, answers, effort = Confirmation(view, suspect, 1), None, 0
    batches = confirmation.batches(is_patient)
    while batch := next_batch(batches, answers):
        answers = [{job.first: Played(gains[job.first % 2], 0.51)} for job in batch]
        effort += 0.51 * LANES
    assert (effort == pytest.approx(seconds, abs=1), bool(confirmation.comparison)) == (True, holds)


@every_game
def test_a_survey_has_each_of_a_seats_whole_choices_and_ends_with_the_winner(game):
    driver = after(fewest(game), 2, 10**4)
    survey = Survey.of(Driver.start(driver.setup, 2), driver.moves, [1])
    final = survey.periods[-1].chances
    assert final.index(max(final)) in driver.setup.rules.leaders(driver.state)
    assert len(survey.turns) > 8
    for turn in survey.turns:
        assert (
            tuple(made.notation for made in driver.moves[turn.moves :] if made.seat == 1)[: len(turn.parts)]
            == turn.parts
        )
        assert (turn.view.seat, len(turn.view.legal_moves) > 1) == (1, True)
        assert turn.period < survey.place(turn) < turn.period + 1
    rises = sorted(
        max(survey.rise(at, seat) for seat in range(driver.setup.players)) for at in range(len(survey.periods))
    )
    points = survey.turning_points()
    assert points
    assert sorted(survey.rise(point.period, point.seat) for point in points) == rises[-len(points) :]


def test_the_public_review_gives_the_costliest_mistakes_first_and_the_same_ones_each_time():
    match = as_match(played("festival", 1, 0, newcomers=True).driver)
    found = max((review(match, seat, iterations=10) for seat in range(2)), key=len)
    assert 0 < len(found) <= 3
    assert [each.cost for each in found] == sorted((each.cost for each in found), reverse=True)
    for each in found:
        assert 0 < each.cost <= 1
        assert (is_legal(each.view, each.played), is_legal(each.view, each.better)) == (True, True)
        assert f"{round(100 * each.cost)} chances in 100" in str(each)
        assert f"Better: {each.comparison.better.name}." in str(each)
    assert review(match, found[0].view.seat, iterations=10) == found


def test_only_a_seat_of_a_finished_match_is_reviewed():
    with pytest.raises(ValueError, match="once it is over"):
        review(Match.new("festival", 3), 0)
    for seat in (3, None, "0"):
        with pytest.raises(ValueError, match="no seat"):
            review(as_match(after(make_setup("festival", 3), 1, 10**4)), seat)


def test_a_seat_that_is_far_behind_is_still_told_what_cost_it_points():
    driver = after(make_setup("festival", 3), 4, 10**4)
    survey = Survey.of(Driver.start(driver.setup, 4), driver.moves, [0])
    survey.periods = [replace(period, chances=[0, 0.5, 0.5]) for period in survey.periods]
    report = Inquiry(survey, 0, 1, 8).run()
    assert {finding.kind for finding in report.findings} == {"slip"}
    assert min(finding.size for finding in report.findings) > 1
    assert report.sound < report.decisions


def test_a_big_swing_after_a_sound_choice_is_called_luck():
    survey = played("festival", 1, 0)
    turn = next(turn for turn in survey.turns_of(0) if WeighJob(turn.view, turn.parts, 0, 8).answer().is_sound)
    survey.turns = [turn]
    assert not [each for each in Inquiry(survey, 0, 1, 8).run().findings if each.kind == "luck"]
    survey.periods[turn.period + 1] = replace(survey.periods[turn.period + 1], chances=[0.9, 0.1, 0, 0])
    (luck,) = Inquiry(survey, 0, 1, 8).run().findings
    assert (luck.kind, luck.swing[1], luck.played.parts) == ("luck", 0.9, turn.parts)
