"""The built-in puzzles, and mistakes that are kept as puzzles."""

import json
from collections import Counter

import pytest

from festival_desktop import SaveError
from festival_desktop.bots.coach.confirming import confirmed
from festival_desktop.bots.coach.reasons import named
from festival_desktop.bots.coach.weighing import Suspect
from festival_desktop.bots.search import is_legal
from festival_desktop.engine.strategy import strategy_of
from festival_desktop.storage.folder import DataFolder
from festival_desktop.storage.puzzles import GRADES, built_in_puzzles, keep_as_puzzle, own_puzzles, puzzles_path
from tests.bots.test_search import every_game
from tests.catalogues import template


def texts_in(data):
    if isinstance(data, dict):
        if isinstance(data.get("text"), str) and "_" not in data.get("args", ()):
            yield data["text"], data.get("sense")
        data = list(data.values())
    for each in data if isinstance(data, list) else ():
        yield from texts_in(each)


@every_game
def test_each_game_has_thirty_varied_puzzles_that_todays_rules_can_set(game):
    puzzles, themes, answers = built_in_puzzles(game.id), Counter(), Counter()
    assert Counter(puzzle.grade for puzzle in puzzles) == dict.fromkeys(GRADES, 10)
    assert len({puzzle.id for puzzle in puzzles}) == 30
    for riddle in (puzzle.open() for puzzle in puzzles):
        view, answer = riddle.sitting.driver.view(riddle.seat), riddle.comparison
        for side in (answer.better, answer.worse):
            assert is_legal(view, side.parts)
            assert str(side.name) == str(named(view, side.parts).name)
        assert (answer.is_close, bool(answer.reason)) == (False, True)
        themes[answer.theme.template] += 1
        answers[answer.better.parts] += 1
    assert max(answers.values()) <= 7
    assert (len(themes) >= 3, max(themes.values()) <= 17) == (True, True)


@every_game
def test_every_text_of_a_puzzle_is_still_among_those_that_are_translated(game):
    known, texts = template(), set(texts_in(json.loads(puzzles_path(game.id).read_text("utf-8"))))
    assert len(texts) > 10
    assert not [text for text, sense in texts if text != "{parts}" and known.get(text, sense) is None]


@every_game
def test_the_answers_to_the_last_puzzles_of_a_game_win_more_in_fresh_worlds(game):
    riddles = [puzzle.open() for puzzle in built_in_puzzles(game.id)[:10]]
    riddle = min(riddles, key=lambda each: strategy_of(game).remaining(each.sitting.driver.state))
    suspect = Suspect("best", riddle.comparison, (0.2, 0.1))
    assert confirmed(riddle.sitting.driver.view(riddle.seat), suspect, 77, 24)


def test_a_mistake_is_kept_once_and_comes_back_for_its_own_game_alone(tmp_path):
    folder, riddle = DataFolder(tmp_path), built_in_puzzles("festival")[0].open()
    for _ in range(2):
        keep_as_puzzle(folder, riddle)
    (puzzle,) = own_puzzles(folder, "festival")
    again = puzzle.open()
    assert (again.seat, again.comparison, again.was_played) == (riddle.seat, riddle.comparison, True)
    assert again.sitting.driver.view(again.seat) == riddle.sitting.driver.view(riddle.seat)
    assert (puzzle.owner, own_puzzles(folder, "the-festivals")) == (f"Player {riddle.seat + 1}", [])
    (path,) = folder.puzzles.iterdir()
    path.write_text(json.dumps(json.loads(path.read_text("utf-8")) | {"reviews": {"0": 7}}))
    with pytest.raises(SaveError, match="holds no puzzle"):
        puzzle.open()
