"""A review as it runs, a second try at a choice, and watching a choice play out."""

import json
from dataclasses import replace

import pytest

from festival_desktop.bots.coach.weighing import CompareJob
from festival_desktop.bots.search import every_choice
from festival_desktop.engine.coaching import Finding, Report
from festival_desktop.engine.driver import Driver
from festival_desktop.live.game import LiveGame
from festival_desktop.live.laptop import Laptop
from festival_desktop.live.play_out import PlayOut
from festival_desktop.live.review import Review
from festival_desktop.live.second_try import SecondTry
from festival_desktop.live.timeline import Timeline
from festival_desktop.storage.lessons import Lesson
from festival_desktop.storage.packs.files import make_setup
from festival_desktop.storage.party import Party
from festival_desktop.storage.puzzles import built_in_puzzles
from festival_desktop.storage.saves.files import read_save, write_save
from festival_desktop.storage.sitting import Sitting
from tests.bots.test_search import every_game, fewest
from tests.kit import after
from tests.live.kit import Table, TestHost


def reviewing(sitting, host=None):
    host = host or TestHost()
    return Review(sitting, Driver.start(sitting.driver.setup, sitting.driver.seed), (host.adviser, host.bots))


def finished(setup):
    return Sitting(after(setup, 1, 10**4), Party.unnamed(setup.players))


def made_up_report(review, seat, kinds=("mistake", "slip", "best", "luck")):
    """Real comparisons at some of the seat's choices, as if they had been confirmed."""
    turns = [turn for turn in review.survey.turns_of(seat) if len(every_choice(turn.view, 0)) > 2]
    findings = []
    for kind, turn in zip(kinds, turns[:: len(turns) // len(kinds)], strict=False):
        other = next(parts for parts in every_choice(turn.view, 0) if sorted(parts) != sorted(turn.parts))
        found = CompareJob(turn.view, (other, turn.parts), 1, 2).answer()
        sides = sorted(
            (found.better, found.worse), key=lambda side: (side.parts == turn.parts) == (kind in ("mistake", "slip"))
        )
        better, worse = (replace(side, chance=chance) for side, chance in zip(sides, (0.47, 0.29), strict=True))
        findings.append(Finding(kind, turn.moves, replace(found, better=better, worse=worse, gain=2, is_close=False)))
    return Report(tuple(findings), 20, 17)


def test_both_runners_work_on_the_seat_that_is_shown_and_a_pause_changes_nothing():
    reports = []
    for pauses in (False, True):
        review, told = reviewing(finished(make_setup("festival", 3)), host := TestHost()), []
        review.on_report = told.append
        review.go_on(2)
        assert (host.adviser.jobs[0].view.seat, host.bots.jobs[0].view.seat) == (2, 2)
        while host.step():
            if pauses and host.now % 7 == 0:
                review.pause()
                review.go_on()
        assert sorted(told) == [0, 1, 2]
        reports.append(review.sitting.reviews)
    assert reports[0] == reports[1]


def test_a_review_is_kept_with_its_game_and_marked_on_its_replay(tmp_path):
    sitting, path = finished(make_setup("heroes-of-the-reef", 2)), tmp_path / "game.festival"
    report = made_up_report(reviewing(sitting), 1)
    write_save(replace(sitting, reviews={1: report}), path)
    again = reviewing(read_save(path), host := TestHost())
    again.go_on(1)
    assert {job.view.seat for job in (*host.adviser.jobs, *host.bots.jobs)} == {0}
    game = sitting.driver.setup.game
    assert [
        (each.kind, each.moves, each.swing, each.comparison.explanation(game), each.played.name)
        for each in again.report(1).findings
    ] == [
        (each.kind, each.moves, each.swing, each.comparison.explanation(game), each.played.name)
        for each in report.findings
    ]
    timeline = Timeline(again.sitting)
    assert len(timeline.marks) == 4
    for stop, (_, finding) in timeline.marks.items():
        assert timeline.stops[stop].moves <= finding.moves < timeline.stops[stop + 1].moves
    assert not timeline.branch(3, None, 1).reviews


@pytest.mark.parametrize(
    ("old", "new"),
    [('"moves": ', '"moves": 1'), ('"parts": ["', '"parts": ["no '), ('"gain": ', '"gain": 1e99, "was": ')],
)
def test_a_review_that_has_been_edited_is_worked_out_again(tmp_path, old, new):
    sitting, path = finished(make_setup("festival", 3)), tmp_path / "game.festival"
    write_save(replace(sitting, reviews={0: made_up_report(reviewing(sitting), 0)}), path)
    data = json.loads(path.read_text("utf-8"))
    path.write_text(json.dumps(data | {"reviews": json.loads(json.dumps(data["reviews"]).replace(old, new))}))
    assert not reviewing(read_save(path)).is_done(0)


def test_going_back_in_a_teaching_game_forgets_its_review():
    table = Table(after(make_setup("festival", 3), 1, 10**4), teaching=True)
    table.game.sitting.reviews = {0: Report((), 1, 1)}
    table.undo()
    assert not table.game.sitting.reviews


def test_the_moves_that_a_lesson_asked_for_are_not_judged():
    lesson = Lesson("banner-festival")
    driver = lesson.position(len(lesson.cues))
    while driver.to_act:
        driver.play(driver.to_act[0], driver.options(driver.to_act[0])[0].notation)
    first_own = next(at for at, made in enumerate(driver.moves) if at >= len(lesson.line) and made.seat == 0)
    assert reviewing(Sitting(driver, Party.unnamed(4, ("random",) * 3))).survey.turns[0].moves == first_own


def practising(mode, host):
    game = LiveGame(mode.begin(), host, mode)
    laptop, mode.on_change = Laptop(game), game.publish
    game.resume()
    return laptop


def guess(laptop, host, parts):
    for part in parts:
        laptop.choose(part)
    host.settle()
    return laptop.moment.advice


@every_game
def test_a_guess_gets_its_own_verdict_and_only_the_answer_solves_a_puzzle(game):
    riddle, host, solved = built_in_puzzles(game.id)[0].open(), TestHost(), []
    answer, laptop = riddle.comparison, practising(mode := SecondTry(riddle, host.adviser, "Easy"), host)
    mode.on_solved = lambda: solved.append(True)
    assert laptop.moment.view == riddle.sitting.driver.view(riddle.seat)
    advice = guess(laptop, host, answer.worse.parts)
    assert advice.text.startswith(f"“{answer.worse.name}” gives up about")
    assert (advice.kind, advice.point, solved) == ("riddle", (), [])
    advice = guess(laptop, host, answer.better.parts)
    assert (advice.kind, solved, str(answer.explanation(game)) in advice.text) == ("answer", [True], True)
    assert set(advice.point) == {f"move {part}" for part in answer.better.parts}
    assert len(laptop.game.sitting.driver.moves) == len(riddle.sitting.driver.moves)


def test_another_guess_is_tried_against_the_answer_and_against_what_was_played():
    riddle, host, texts = replace(built_in_puzzles("banner-festival")[-1].open(), was_played=True), TestHost(), []
    answer, solved = riddle.comparison, []
    for move in set(map(str, riddle.sitting.driver.options(riddle.seat))) - {*answer.better.parts, *answer.worse.parts}:
        texts.append(guess(practising(SecondTry(riddle, host.adviser, ""), host), host, [move]).text)
    assert [text for text in texts if "gives up about" in text and "you played" in text]
    laptop = practising(mode := SecondTry(riddle, host.adviser, ""), host)
    mode.on_solved = lambda: solved.append(True)
    assert "That is what you played" in guess(laptop, host, answer.worse.parts).text
    laptop.game.heed(riddle.seat)
    assert (guess(laptop, host, answer.better.parts).kind, solved) == ("answer", [])


@every_game
def test_the_better_choice_plays_out_to_the_end_of_its_period_and_can_be_played_on_from(game):
    review, host = reviewing(finished(fewest(game))), TestHost()
    (finding,) = made_up_report(review, 1, ["mistake"]).findings
    moves = list(review.sitting.driver.moves)
    laptop = practising(PlayOut(review.riddle(1, finding), moves, 0.25), host)
    host.settle()
    assert (laptop.moment.advice.kind, len(laptop.game.sitting.driver.moves)) == ("read", finding.moves)
    laptop.game.heed(1)
    host.settle()
    made, parts = laptop.game.sitting.driver.moves[finding.moves :], finding.comparison.better.parts
    assert tuple(each.notation for each in made[: len(parts)]) == parts
    assert (laptop.moment.view.seat, laptop.moment.moves, "you had 25%" in laptop.moment.advice.text) == (1, (), True)
    branch = review.play_on(1, finding)
    assert (branch.assisted, branch.driver.view(1)) == (True, review.survey.turn_at(finding.moves).view)
    assert review.sitting.driver.moves == moves
