"""Big moments, the call before a reveal, the rule for confirming, and what is heard."""

from dataclasses import replace
from itertools import pairwise

import pytest

from festival_desktop import GAMES
from festival_desktop.engine.driver import Driver
from festival_desktop.engine.messages import spell
from festival_desktop.engine.presenter import presenter_of
from festival_desktop.live.aloud import public_prompt
from festival_desktop.live.cues import cues
from festival_desktop.live.game import LiveGame
from festival_desktop.live.laptop import Laptop
from festival_desktop.live.viewer import Viewer
from festival_desktop.resources import ASSETS
from festival_desktop.storage.packs.files import make_setup
from festival_desktop.storage.party import Party
from festival_desktop.storage.sitting import Sitting
from tests.kit import after, random_game
from tests.live.kit import Table, TestHost

BANNER = make_setup("banner-festival", 3)
each_game = pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))


def most_seats(game):
    return make_setup(game.id, min(4, game.seats[-1]))


def until(table, done):
    while table.wait() or not done(table.moment):
        table.step()


def heard(table):
    return [cue for pair in pairwise(table.seen) for cue in cues(*pair, table.laptop.presenter)]


def test_a_reveal_waits_for_everyone_to_look_and_shows_nothing_until_then():
    table = Table(after(BANNER, 1, 0))
    until(table, lambda moment: moment.calls)
    assert not table.host.step()
    assert (table.moment.view.seat, table.moment.view.state.face_up) == (None, False)
    assert "ranked" not in {entry.kind for moment in table.seen for entry in moment.journal}
    table.game.go_on()
    assert (table.moment.occasion.billing.name, table.moment.view.state.face_up) == ("bout", True)
    assert heard(table)[-2:] == ["call", "reveal"]


def test_the_last_card_can_be_undone_until_everyone_looks_and_so_is_not_confirmed():
    table = Table(after(BANNER, 1, 2))
    until(table, lambda moment: moment.moves)
    assert not any(map(table.laptop.needs_confirming, table.moment.moves))
    last = table.driver.to_act
    until(table, lambda moment: moment.calls)
    table.undo()
    assert (table.driver.to_act, table.game.sitting.assisted) == (last, False)
    until(table, lambda moment: moment.calls)
    table.game.go_on()
    assert table.moment.undoer is None


@pytest.mark.parametrize("party", [{"open_hands": True}, {"bots": ("casual", "casual")}])
def test_nobody_is_called_who_was_not_told_to_look_away(party):
    table = Table(after(BANNER, 1, 0), **party)
    until(table, lambda moment: moment.view.state.bout == 3)
    assert any(moment.occasion for moment in table.seen)
    assert not any(moment.calls for moment in table.seen)


def test_a_skip_stops_at_the_winner():
    *_, before, _ = (driver.copy() for driver in random_game(BANNER, 1))
    table = Table(before, open_hands=True)
    while not (table.moment.occasion and table.moment.occasion.billing.name == "winner"):
        assert not table.moment.is_over
        table.game.skip() if table.moment.narration else table.step()


@each_game
def test_between_people_a_move_is_confirmed_just_when_it_cannot_be_undone(game):
    table, tried = Table(after(most_seats(game), 2, 0)), set()
    for _ in range(160):
        until(table, lambda moment: moment.moves or moment.is_over)
        if table.moment.is_over:
            break
        move, seat = table._chance.pick(table.moment.moves), table.moment.actor
        is_exempt = move.deliberate or move.draft or table.driver.draft(seat)
        is_confirmed, table.laptop.closes_turn = table.laptop.needs_confirming(move), False
        table.laptop.choose(move.notation)
        table.wait()
        assert is_exempt or is_confirmed == (table.moment.undoer is None), move
        tried.add(is_confirmed)
    assert False in tried


def test_a_journey_can_be_changed_until_its_last_ticket_is_down():
    def can_go_on(driver):
        if driver.is_over or driver.decision.tag != "sail":
            return False
        (trial := driver.copy()).play(seat := driver.to_act[0], driver.options(seat)[0].notation)
        return len(driver.options(seat)) > 1 and trial.decision is driver.decision and len(trial.options(seat)) > 1

    table = Table(next(filter(can_go_on, random_game(make_setup("the-festivals", 3), 1))))
    sailing = table.driver.decision
    table.laptop.choose(table.moment.moves[0].notation)
    assert table.moment.undoer == sailing.seat
    while table.wait() or table.driver.decision is sailing:
        table.step()
    assert table.moment.undoer is None


def test_alone_among_bots_any_move_can_be_undone_and_that_is_assistance():
    table = Table(after(BANNER, 1, 0), ("casual", "casual"))
    until(table, lambda moment: moment.moves and moment.view.state.bout == 2)
    assert (table.moment.undo_assists, table.game.sitting.assisted) == (True, False)
    table.undo()
    assert (table.driver.state.bout, table.game.sitting.assisted) == (1, True)


def test_one_open_hand_has_no_curtain_and_chooses_last_while_the_others_keep_theirs():
    party = Party.unnamed(3)
    party = replace(party, players=(replace(party.players[0], open_hand=True), *party.players[1:]))
    laptop = Laptop(game := LiveGame(Sitting(after(BANNER, 1, 0), party), TestHost()))
    game.resume()
    for seat in (1, 2):
        assert (laptop.moment.curtain.seat, laptop.moment.view.seat) == (seat, None)
        laptop.lift_curtain()
        laptop.choose(laptop.moment.moves[0].notation)
        game.skip()
    assert (laptop.moment.curtain, laptop.moment.view.seat, laptop.moment.actor) == (None, 0, 0)


def test_an_empty_hand_has_no_curtain_and_what_it_draws_is_not_shown():
    table = Table(after(make_setup("festival", 3), 1, 0))
    assert (table.moment.curtain, table.moment.actor) == (None, 0)
    table.laptop.choose("go village")
    table.wait()
    assert table.driver.state.hands[0]
    assert {moment.view.seat for moment in table.seen} == {None}


@each_game
def test_every_cue_has_its_sound(game):
    presenter = presenter_of(game)
    names = {*presenter.noises, *(billing.sound for billing in presenter.billings.values()), f"music-{game.id}"}
    assert names | {"points", "turn", "refusal", "call"} <= {path.stem for path in (ASSETS / "sounds").iterdir()}


@each_game
def test_the_same_is_heard_when_only_secrets_differ(game):
    """Each twin makes any move that an onlooker cannot tell from the other's."""
    compared = 0
    for driver in (
        each.copy() for at, each in enumerate(random_game(most_seats(game), 3)) if at % 9 == 4 and each.to_act
    ):
        twins = [Table(Driver.imagine(driver.view(None), world)) for world in (1, 2)]
        for table in twins:
            until(table, lambda moment: moment.moves or moment.is_over)
            made = len(table.driver.context.events)
            until(table, lambda moment, made=made: len(moment.journal) > made or moment.is_over)
        first, second = ([*map(str, table.game.moment_for(Viewer()).journal)] for table in twins)
        if first == second:
            assert heard(twins[0]) == heard(twins[1])
            compared += 1
    assert compared >= 2


def test_putting_a_bid_together_makes_no_sound():
    table = Table(after(make_setup("the-festivals", 3), 1, 0))
    until(table, lambda moment: moment.moves)
    before = heard(table)
    table.laptop.choose(table.moment.moves[0].notation)
    assert table.driver.draft(table.moment.actor)
    assert heard(table) == before


def test_a_prompt_that_names_a_secret_is_not_read_aloud():
    games = random_game(make_setup("bones-and-banners", 2), 1)
    spoken = {
        driver.decision.tag: spell(public_prompt(driver.view(None), driver.to_act[0]), ("Ann", "Ann"))
        for driver in games
        if driver.to_act and driver.decision.tag in ("keep-or-swap", "rally") and not driver.draft(driver.to_act[0])
    }
    assert spoken == {"keep-or-swap": "Ann, it is your turn.", "rally": "Ann, draw from your Army Deck."}
