"""Hints and the expert at the table."""

import multiprocessing
from collections import Counter

import pytest
from PySide6.QtCore import Qt

from festival_desktop import GAMES
from festival_desktop.bots.coach.hints import Hint, HintJob
from festival_desktop.games.bones_and_banners.rules.steps.strategy import RollDice
from festival_desktop.live import hints
from festival_desktop.storage.packs.files import make_setup
from festival_desktop.storage.puzzles import alone_at, built_in_puzzles
from festival_desktop.ui.looks.piece import pointed_at
from tests.games.bones_and_banners.positions import hold, play, position, rest_of_round, run, send
from tests.kit import after
from tests.ui.person import read
from tests.ui.test_window_suite import check_text


@pytest.fixture(autouse=True)
def _few_worlds(monkeypatch):
    monkeypatch.setattr(hints, "HintJob", lambda view, seed: HintJob(view, seed, worlds=2))


def get_hint(person):
    person.forget_last_press()
    person.use("hint")
    person.wait_until(lambda: person.moment.advice.kind == "tip", "the hint")


def ringed(person):
    return pointed_at(person.highlighted(), person.moment.advice.point)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_following_the_ring_makes_the_hinted_choice_and_marks_that_seat_alone(sit, game):
    person = sit(make_setup(game.id, max(2, game.seats[0])), moves=30, open_hands=True)
    sitting = person.table.game.sitting
    assert not sitting.assisted
    get_hint(person)
    parts = person.table.game._hints._found[seat := person.moment.actor].moves
    while person.moment.advice:
        check_text(person)
        person.forget_last_press()
        picked = [piece for piece in pointed_at(person.shown(), person.moment.advice.point) if piece.retracts]
        person.choose(min(ringed(person), key=lambda piece: parts.index(piece.move), default=None) or picked[0])
    assert Counter(parts) <= Counter(made.notation for made in person.driver.moves[30:] if made.seat == seat)
    assert (sitting.helped, sitting.assisted) == ((seat,), False)


def test_a_hint_says_why_and_is_gone_with_the_hand(join):
    state = position((4, 4))
    hold(state, 0, "herald")
    send(state, 0, "footsoldiers", "boot", "defend")
    send(state, 1, "cavalry", "horse", "attack")
    person = join(play(rest_of_round(state), "pass"))
    person.use("look")
    person.use("lift")
    get_hint(person)
    assert "Use Herald › Use it on unit 1. It wins the cube at your village: about 2 cubes" in person.words("coach")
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


def test_the_journal_ends_above_a_card_that_lies_on_it(join):
    person = join(after(make_setup("banner-festival", 2), 1, 30), bots=("random",))
    person.wait_for_turn()
    get_hint(person)
    journal, card = person.piece("journal"), person.piece("coach").bounds
    assert card.intersects(journal.bounds)
    bottoms = [journal.bounds.top() + each.rect.bottom() for each in read(journal.look.draw)]
    assert len(bottoms) > 3
    assert max(bottoms) < card.top()


def test_a_hint_marks_all_the_parts_of_its_choice_at_once(join):
    riddles = (puzzle.open() for puzzle in built_in_puzzles("the-festivals"))
    riddle = next(each for each in riddles if len(set(each.comparison.better.parts)) > 2)
    person, answer = (
        join(alone_at(riddle.sitting, riddle.seat).driver, players=alone_at(riddle.sitting, riddle.seat).party.players),
        riddle.comparison.better,
    )
    person.table.game._hints._found[riddle.seat] = Hint(answer.parts, answer.name, answer.name)
    person.table.game.publish()
    assert {piece.move for piece in ringed(person)} == set(answer.parts)
