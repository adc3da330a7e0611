"""What every game's presenter must do."""

import re
from itertools import islice

import pytest

from festival_desktop.engine.errors import IllegalMove
from festival_desktop.engine.presenter import presenter_of
from festival_desktop.match import Match
from tests.kit import as_match, random_game


def test_every_move_has_a_label_of_its_own_in_words(setup, seeds):
    for seed in seeds:
        for match in map(as_match, random_game(setup, seed)):
            for seat in match.to_act:
                labels = [match.describe(seat, move) for move in match.legal_moves(seat)]
                assert len(set(labels)) == len(labels), labels
                assert all(re.fullmatch(r"[A-Z][^{}]+", label) for label in labels), labels


def test_a_label_takes_a_notation_too_and_an_illegal_move_has_none():
    match = Match.new("banner-festival", 2, seed=7)
    move = match.legal_moves(0)[0]
    assert match.describe(0, move) == match.describe(0, str(move)) == f"Play {move}"
    with pytest.raises(IllegalMove, match="gate"):
        match.describe(0, "gate 5")


def test_prompts_previews_and_summaries_are_whole_texts(few_setups):
    presenter, previews = presenter_of(few_setups.game), 0
    for driver in islice(random_game(few_setups, 2), 0, None, 3):
        for seat in driver.to_act[:1]:
            view = driver.view(seat)
            told = list(filter(None, (presenter.preview(view, seat, move) for move in view.legal_moves)))
            labels = (label for _, label in presenter.summary(view, seat).stats)
            words = (
                presenter.prompt(view, seat).text,
                *labels,
                *(part for each in told for part in (each.title, each.text)),
            )
            assert all(re.fullmatch(r"[^{}]+", str(each)) for each in words)
            previews += len(told)
    assert previews > 10
