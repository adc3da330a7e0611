"""What the preview and the bots work out from a view."""

from collections import Counter
from itertools import combinations

import pytest

from festival_desktop.games.banner_festival.rules.actions import Rank
from festival_desktop.games.banner_festival.rules.bout import ChooseCards
from festival_desktop.games.banner_festival.rules.outlook import odds, outcome
from festival_desktop.games.banner_festival.rules.secrets import unseen
from festival_desktop.games.banner_festival.rules.state import ranking
from festival_desktop.storage.packs.files import make_setup
from tests.kit import random_game


def card_choices(players):
    games = random_game(make_setup("banner-festival", players), 2)
    return (driver for driver in games if driver.to_act and isinstance(driver.decision, ChooseCards))


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_odds_agree_with_counting_every_case(players):
    driver = next(driver for driver in card_choices(players) if driver.state.bout == 6)
    known = driver.view(driver.to_act[0]).state
    shown = [known.played[dummy] for dummy in known.open_dummies]
    for card in known.hands[driver.to_act[0]]:
        bouts = [[card, *shown, *others] for others in combinations(unseen(known), 3 - len(shown))]
        ranks = Counter(Rank.at(ranking(cards, known.quadrant).index(0), 4) for cards in bouts)
        assert odds(known, card, known.quadrant) == pytest.approx([ranks[rank] / len(bouts) for rank in Rank])


@pytest.mark.parametrize("players", [2, 5])
def test_what_a_preview_promises_is_what_happens(players):
    checked = 0
    for driver in card_choices(players):
        if len(driver.to_act) == 1:
            seat, played = driver.to_act[0], driver.copy()
            move, known = driver.options(seat)[0], driver.view(seat).state
            cards = [move.card if at == seat else card for at, card in enumerate(driver.state.played)]
            rank = Rank.at(ranking(cards, known.quadrant).index(seat), len(cards))
            played.play(seat, move.notation)
            events = played.context.events[len(driver.context.events) :]
            (gains,) = (e.public.args["gains"] for e in events if e.seat == seat and "gains" in e.public.args)
            assert odds(known, move.card, known.quadrant)[rank] > 0
            assert outcome(known, seat, move.card, rank).gains == gains
            checked += 1
    assert checked > 20
