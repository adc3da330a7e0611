"""Hints, the review and the expert at the table."""

import multiprocessing

import pytest
from PySide6.QtCore import Qt

from festival_desktop import GAMES
from festival_desktop.bots import coach
from festival_desktop.bots.coach import Hint, Mistake
from festival_desktop.engine.messages import say
from festival_desktop.games.bones_and_banners.rules.steps.strategy import RollDice
from festival_desktop.live import hints
from festival_desktop.storage.lessons import Lesson
from festival_desktop.storage.packs.files import make_setup
from festival_desktop.ui.looks.piece import pointed_at
from festival_desktop.ui.pages.results.page import Results
from festival_desktop.ui.pages.results.review import ReviewPage
from tests.games.bones_and_banners.positions import hold, play, position, rest_of_round, run, send
from tests.kit import after
from tests.ui.person import read, read_page
from tests.ui.test_window_suite import check_text


@pytest.fixture(autouse=True)
def _few_worlds(monkeypatch):
    monkeypatch.setattr(hints, "HintJob", lambda view, seed: coach.HintJob(view, seed, worlds=2))


def get_hint(person):
    person.forget_last_press()
    person.use("hint")
    person.wait_until(lambda: person.moment.advice.kind == "tip", "the hint")


def ringed(person):
    return pointed_at(person.highlighted(), person.moment.advice.point)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_following_the_ring_makes_the_hinted_choice_and_marks_the_game_as_assisted(sit, game):
    person = sit(make_setup(game.id, max(2, game.seats[0])), moves=30, open_hands=True)
    sitting = person.table.game.sitting
    assert not sitting.assisted
    get_hint(person)
    parts = person.table.game._hints._found[seat := person.moment.actor].parts
    while person.moment.advice:
        check_text(person)
        person.forget_last_press()
        picked = [piece for piece in pointed_at(person.shown(), person.moment.advice.point) if piece.retracts]
        person.choose((ringed(person) or picked)[0])
    assert " ".join(parts) in " ".join(made.notation for made in person.driver.moves if made.seat == seat)
    assert sitting.assisted


def test_a_hint_says_why_and_is_gone_with_the_hand(join):
    state = position((4, 4))
    hold(state, 0, "herald")
    send(state, 0, "footsoldiers", "boot", "defend")
    send(state, 1, "cavalry", "horse", "attack")
    person = join(play(rest_of_round(state), "pass"))
    person.use("look")
    person.use("lift")
    get_hint(person)
    assert "It almost always wins the cube at your village." in person.words("coach")
    person.use("hide")
    assert (person.moment.advice, person.moment.view.seat) == (None, None)


def test_a_hint_at_a_choice_in_the_open_waits_behind_the_curtain(join):
    person = join(run(position(), RollDice()))
    person.key(Qt.Key.Key_I, Qt.KeyboardModifier.ControlModifier)
    assert (person.moment.advice, person.moment.view.seat) == (None, None)
    person.use("lift")
    person.wait_until(lambda: person.moment.advice.kind == "tip", "the hint")
    assert ringed(person)


def test_undo_and_quit_do_not_wait_for_the_expert_and_leave_no_process(sit):
    others = set(multiprocessing.active_children())
    person = sit(make_setup("banner-festival", 2), bots=("expert",), teaching=True)
    person.choose()
    bots = person.window.shell.host.bots
    person.wait_until(lambda: bots.is_busy or bots.worker.answered, "the expert")
    person.use("undo")
    assert not [made for made in person.driver.moves if made.seat == 0]
    get_hint(person)
    person.window.close()
    assert set(multiprocessing.active_children()) <= others


def test_play_goes_on_if_the_experts_process_dies(sit):
    others = set(multiprocessing.active_children())
    person = sit(make_setup("banner-festival", 2), bots=("expert",))
    person.wait_until(lambda: set(multiprocessing.active_children()) - others, "the process")
    for process in set(multiprocessing.active_children()) - others:
        process.kill()
    person.choose()
    person.wait_until(lambda: person.driver.state.bout > 1, "the next bout")


@pytest.fixture
def reviewed(join):
    def reviewed(game, players, bots=(), driver=None):
        person = join(driver or after(make_setup(game, players), 1, 10**4), bots=bots)
        person.wait_until(lambda: isinstance(person.window.page, Results), "the results")
        review = person.window.playing.review
        review.worlds = 1
        person.press("Review")
        assert "Playing the game through again" in person.words()
        person.wait_until(lambda: review.is_done, "the review")
        return person, review

    return reviewed


def test_a_review_that_finds_nothing_says_so(reviewed):
    person, review = reviewed("festival", 3, ("random", "random"))
    assert f"Nothing stands out. In {len(review.survey.turns)} decisions by Player 1" in person.words()
    assert len(person.window.page._plot.plot.listDataItems()) == 6
    assert person.window.page._plot.accessibleDescription().count("%") == 3 * 6


def test_the_moves_that_a_lesson_asked_for_are_not_judged(reviewed):
    lesson = Lesson("banner-festival")
    driver = lesson.position(len(lesson.cues))
    while driver.to_act:
        driver.play(driver.to_act[0], driver.options(driver.to_act[0])[0].notation)
    _, review = reviewed("banner-festival", 4, ("random",) * 3, driver)
    first_own = next(at for at, made in enumerate(driver.moves) if at >= len(lesson.line) and made.seat == 0)
    assert review.survey.turns[0].moves == first_own


def test_a_costly_choice_that_the_journal_is_silent_on_is_named_by_its_button(reviewed):
    person, review = reviewed("heroes-of-the-reef", 1)
    turn = next(turn for turn in review.survey.turns if turn.parts == ("end",) and not turn.told)
    review.mistakes = [Mistake(turn, 0.1, Hint(("end",), None, 0.5, False))]
    review.on_change()
    assert "Player 1 chose “End turn”." in person.words()


def test_the_journal_ends_above_a_card_that_lies_on_it(join):
    person = join(after(make_setup("banner-festival", 2), 1, 30), bots=("random",))
    person.wait_for_turn()
    get_hint(person)
    journal, card = person.piece("journal"), person.piece("coach").bounds
    assert card.intersects(journal.bounds)
    bottoms = [journal.bounds.top() + each.rect.bottom() for each in read(journal.look.draw)]
    assert len(bottoms) > 3
    assert max(bottoms) < card.top()


def test_each_person_gets_their_three_costliest_decisions_and_can_try_them_again(reviewed):
    person, review = reviewed("banner-festival", 2)
    turns = [turn for turn in review.survey.turns if turn.view.seat == 1 and len(turn.view.legal_moves) > 2][:4]
    better = [next(str(move) for move in turn.view.legal_moves if (str(move),) != turn.parts) for turn in turns]
    review.mistakes = [
        Mistake(turn, cost, Hint((move,), say("finishes a lap"), 0.7, False))
        for turn, move, cost in zip(turns, better, (0.3, 0.04, 0.1, 0.2), strict=True)
    ]
    person.press("Review of: Player 2")
    texts = read_page(person.window.page)
    assert [each.text.split()[3] for each in texts if each.text.startswith("It cost")] == ["30", "20", "10"]
    assert not [each.text for each in texts if each.clipped]
    game, finished = person.table, len(person.driver.moves)
    person.press("Try decision 1 again")
    person.window.playing.table = person.window.page
    assert person.moment.view == turns[0].view
    assert ("Can you find it?" in person.words("coach"), person.moment.advice.point) == (True, ())
    for move, verdict in (
        (turns[0].parts[0], "That is what you played."),
        (better[0], "Yes, that is the better choice."),
    ):
        person.forget_last_press()
        person.pick(move)
        assert verdict in person.words("coach")
        assert [piece.move for piece in ringed(person)] == [better[0]]
    assert "It usually finishes a lap." in person.words("coach")
    back, person.window.playing.table = person.pixel(person.button("back").at), game
    person.click(back)
    assert (isinstance(person.window.page, ReviewPage), len(person.driver.moves)) == (True, finished)
