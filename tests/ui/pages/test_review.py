"""The review, the turning points and the puzzles, worked with the mouse and the keyboard."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QPointF, Qt

from festival_desktop import GAMES
from festival_desktop.engine.coaching import Report
from festival_desktop.storage.packs.files import make_setup
from festival_desktop.storage.puzzles import built_in_puzzles, own_puzzles
from festival_desktop.storage.saves.files import read_save
from festival_desktop.storage.settings import read_settings
from festival_desktop.ui.pages.puzzles import PuzzlesPage
from festival_desktop.ui.pages.replay.page import ReplayPage
from festival_desktop.ui.pages.results.page import Results
from festival_desktop.ui.pages.review.pictures import BoardPicture
from festival_desktop.ui.pages.rules.page import RulesPage
from festival_desktop.ui.pages.widgets.boxes import unit
from tests.bots.test_search import every_game, fewest
from tests.live.test_coaching import finished, made_up_report, reviewing
from tests.ui.person import clipped
from tests.ui.test_window_suite import check_text


@pytest.fixture
def reviewed(launch):
    """At the review of a game between people, of whom only the second has any findings."""

    def reviewed(setup, **window):
        person, sitting = launch(**window), finished(setup)
        reports = dict.fromkeys(range(setup.players), Report((), 9, 9)) | {1: made_up_report(reviewing(sitting), 1)}
        person.window.playing.sit_down(replace(sitting, reviews=reports))
        person.wait_until(lambda: isinstance(person.window.page, Results), "the results")
        press(person, "Review")
        assert "Nothing stands out" in person.words()
        press(person, "Review of: Player 2")
        return person, person.window.page

    return reviewed


def press(person, name):
    person.forget_last_press()
    person.press(name)


def use(person, action):
    person.forget_last_press()
    person.use(action)


def make(person, parts):
    for part in parts:
        person.wait_for_turn()
        person.forget_last_press()
        person.pick(part)


def on_plot(person, plot, point):
    return plot.mapTo(person.window, (QPointF(*point) * unit(plot)).toPoint())


@every_game
def test_each_kind_of_moment_is_shown_whole_with_both_choices(reviewed, game):
    person, page = reviewed(fewest(game))
    assert "17 of 20 choices were sound" in person.words()
    for number, finding in enumerate(page.findings, 1):
        press(person, f"Moment {number}")
        person.wait_until(lambda: page.findChild(BoardPicture).is_painted, "the board")
        assert (page.chosen, clipped(page)) == (finding, [])
        assert str(finding.played.name) in page.lines()
        assert finding.kind == "slip" or {"47%", "29%"} <= set(page.lines())
    assert [finding.kind for finding in page.findings] == ["mistake", "slip", "best", "luck"]


def test_the_plot_agrees_with_the_costs_and_answers_to_the_pointer_and_the_keys(reviewed):
    person, page = reviewed(make_setup("banner-festival", 2))
    plot, survey = page.plot, person.window.playing.review.survey
    assert [y for x, y in zip(*plot.lines[1].getData(), strict=True) if x == plot.pins[0].x] == pytest.approx([47, 29])
    person.forget_last_press()
    person.click(on_plot(person, plot, plot.pin_heads()[2]))
    assert page.chosen.kind == "best"
    person.move_to(on_plot(person, plot, plot.place_of(10, 10)))
    assert (plot.pointed, clipped(page)) == (10, [])
    plot.setFocus()
    person.key(Qt.Key.Key_Right)
    person.key(Qt.Key.Key_Return)
    replay = person.window.page
    assert replay.timeline.stops[replay.slider.value()].moves == survey.periods[11].moves
    press(person, "Next moment of the review")
    assert "Best move · Player 2" in replay.slider.accessibleDescription()
    assert len(replay.slider.marks) == 4


def test_a_mistake_is_tried_again_enlarged_watched_and_played_on_from(reviewed):
    person, page = reviewed(make_setup("banner-festival", 2))
    finding, game = page.chosen, person.window.table
    press(person, "Try it again")
    make(person, finding.played.parts)
    assert "That is what you played." in person.words("coach")
    use(person, "rules")
    assert isinstance(person.window.page, RulesPage)
    person.key(Qt.Key.Key_Escape)
    make(person, finding.comparison.better.parts)
    assert "Yes, that is the best choice." in person.words("coach")
    check_text(person)
    use(person, "back")
    press(person, "Enlarge the board")
    assert person.moment.advice.point == (f"move {finding.comparison.better.parts[0]}",)
    use(person, "back")
    press(person, "Watch it play out")
    use(person, "heed")
    assert person.moment.narration
    person.table.game.pace = 0
    person.wait_until(lambda: person.moment.advice, "the end")
    use(person, "back")
    assert (person.window.page, person.window.table) == (page, game)
    press(person, "Play on from here")
    assert (len(person.driver.moves), person.table.game.sitting.assisted) == (finding.moves, True)
    assert person.moment.curtain


def test_a_review_runs_is_saved_with_its_game_and_leaves_its_mistakes_as_puzzles(join, folder):
    person = join(finished(make_setup("festival", 3)).driver, bots=("random", "random"))
    person.wait_until(lambda: isinstance(person.window.page, Results), "the results")
    review = person.window.playing.review
    review.worlds = 4
    press(person, "Review")
    assert "The coach is looking…" in person.words()
    person.wait_until(lambda: review.is_done(0), "the review")
    person.window.shell.saver.flush()
    person.window.coaching.writer.wait()
    faults = [finding.moves for finding in person.window.page.findings if finding.is_fault]
    (path,) = folder.finished.glob("*.festival")
    assert [each.moves for each in read_save(path).reviews[0].findings if each.is_fault] == faults != []
    assert sorted(len(each.open().sitting.driver.moves) for each in own_puzzles(folder, "festival")) == faults
    person.window.shell.perform("home")
    press(person, "Puzzles: Festival!")
    press(person, "Player 1’s mistake 1")
    assert "There was a better choice here." in person.words("coach")


def test_a_turning_point_opens_the_replay_where_it_began(join):
    person = join(finished(make_setup("banner-festival", 4)).driver)
    person.wait_until(lambda: isinstance(person.window.page, Results), "the results")
    survey = person.window.playing.review.survey
    point = survey.turning_points()[1]
    assert str(point.told) in person.words()
    press(person, "Replay turning point 2")
    replay = person.window.page
    assert isinstance(replay, ReplayPage)
    assert replay.timeline.stops[replay.slider.value()].moves == survey.periods[point.period].moves


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_puzzles_are_solved_with_clicks_one_after_another_and_remembered(launch, folder, game, request):
    person, puzzles = launch(), built_in_puzzles(game.id)[: 29 if request.config.getoption("--full") else 2]
    press(person, f"Puzzles: {game.title}")
    press(person, "Easy puzzle 1")
    person.key(Qt.Key.Key_F1)
    assert isinstance(person.window.page, RulesPage)
    person.key(Qt.Key.Key_Escape)
    for puzzle in puzzles:
        make(person, puzzle.open().comparison.better.parts)
        assert "Yes, that is the best choice." in person.words("coach")
        check_text(person)
        use(person, "next-puzzle")
    use(person, "back")
    assert isinstance(person.window.page, PuzzlesPage)
    assert (bool(person.control("Easy puzzle 2, solved")), clipped(person.window.page)) == (True, [])
    assert read_settings(folder.settings).solved == sorted(puzzle.id for puzzle in puzzles)
    assert not folder.latest()
