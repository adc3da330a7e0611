"""Files that version 0.1.0 wrote. The archive of saves also holds what that version showed of each."""

import hashlib
import json
import tarfile

import pytest

from festival_desktop import GAMES, Match
from festival_desktop.engine.steps import HIDDEN
from festival_desktop.live.history import History
from festival_desktop.storage.saves.files import read_save
from tests.kit import TESTS, everything, play_out

FILES = TESTS / "files"
with tarfile.open(FILES / "v1-every-decision.tar.xz") as _archive:
    CONTENTS = {member.name: _archive.extractfile(member).read() for member in _archive}
SHOWN = json.loads(CONTENTS["shown.json"])
NEW_DECISIONS = {"offer-power", "offer-power-openly", "choose-part", "reroll"}


@pytest.fixture
def unpack(tmp_path):
    def unpack(name):
        path = tmp_path / f"{name}.festival"
        path.write_bytes(CONTENTS[path.name])
        return path

    return unpack


def position(name):
    return Match.load(FILES / "v1-positions" / f"{name}.festival")


def to_the_rounds_end(match):
    """Returns what each seat is told on the way."""
    told, began = len(match.journal(0)), match.view(None).state.round
    while match.view(None).state.round == began:
        match.play(match.to_act[0], "pass")
    return [" ".join(map(str, match.journal(seat)[told:])) for seat in (0, 1)]


@pytest.mark.parametrize("name", SHOWN)
def test_a_save_opens_with_the_same_scores_and_journals_plays_on_and_saves_again(name, unpack, tmp_path):
    path, shown = unpack(name), SHOWN[name]
    match = Match.load(path)
    journals = ("\n".join(map(str, match.journal(seat))) for seat in (None, *range(len(match.scores))))
    assert [hashlib.sha256(text.encode()).hexdigest()[:12] for text in journals] == shown["journals"]
    assert [list(match.scores), list(match.winners), list(match.to_act)] == [
        shown[key] for key in ("scores", "winners", "to_act")
    ]
    assert path.read_bytes() == CONTENTS[path.name]
    match.save(tmp_path / "again.festival")
    assert everything(Match.load(tmp_path / "again.festival")) == everything(match)
    assert play_out(match).winners


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_kind_of_decision_is_among_them(game):
    kept = {shown["at"] for name, shown in SHOWN.items() if name.startswith(game.id)}
    assert {step.tag for step in game.steps.values() if not step.automatic} - NEW_DECISIONS <= kept


@pytest.mark.parametrize("name", [name for name in SHOWN if not name.startswith("bones")])
def test_its_moves_still_lead_to_its_position_so_that_undo_replay_and_review_work(name, unpack):
    sitting = read_save(unpack(name), to_play=False)
    history = History(sitting.driver, [0], sitting.origin)
    assert history.is_whole or (name.endswith("imagined") and history.origin is sitting.origin)


def test_a_window_that_is_new_is_passed_in_an_old_games_moves(unpack):
    def gains_passes_and_replays(name):
        sitting = read_save(unpack(name), to_play=False)
        saved = json.loads(CONTENTS[f"{name}.festival"])["moves"]
        return len(sitting.driver.moves) > len(saved) and History(sitting.driver, [0]).is_whole

    assert any(gains_passes_and_replays(name) for name in SHOWN if name.startswith("bones"))


def test_an_advisor_that_was_begun_in_the_middle_of_a_recruit_goes_back_to_the_hand(unpack):
    match = Match.load(unpack("bones-and-banners-keep-or-swap-draft-advisor"))
    assert {str(move).split()[0] for move in match.legal_moves(match.to_act[0])} <= {"keep", "swap"}


def test_an_opening_offer_gains_the_starting_card(unpack):
    match = Match.load(unpack("heroes-of-the-reef-learn-power-opening"))
    state = match.view(match.to_act[0]).state
    assert [state.box.powers[card].first_game for card in state.offer] == [True, False, False, False]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_pack_plays(game):
    assert play_out(Match.new(game.id, game.seats[-1], 1, pack=FILES / "v1-packs" / f"{game.id}.toml")).winners


@pytest.mark.parametrize(
    ("name", "ward"), [("bones-protected-bluff", "Cavalry"), ("bones-protected-secret", "Footsol")]
)
def test_a_game_under_way_keeps_a_protected_unit_face_down(name, ward):
    match = position(name)
    told = to_the_rounds_end(match)[1]
    assert (match.scores, "(Cleric) protects unit 1, and is lost" in told, ward in told) == ((1, 0), True, False)


def test_a_game_under_way_protects_a_duellist():
    assert "protects unit 2 (Knights), and is lost" in to_the_rounds_end(position("bones-protected-duellist"))[0]


def test_a_game_under_way_has_a_window_after_the_scuffle():
    assert "nothing happens. Player 2 passes." in to_the_rounds_end(position("bones-advisor-after-scuffle"))[0]


def test_a_game_under_way_lets_no_unit_stay_without_the_bolster_that_it_needs():
    match = position("bones-stalemate-bolster")
    to_the_rounds_end(match)
    assert [unit.number for unit in match.view(None).state.units] == [2]


def test_a_game_under_way_lets_a_draw_be_declined():
    match = position("festival-forced-draw")
    match.play(0, "go village without drawing")
    assert (match.view(0).state.hands[0], match.to_act) == ([], (1,))


def test_a_game_under_way_hides_character_cards_from_rivals():
    assert position("heroes-character-deck").view(1).state.offer == (HIDDEN, HIDDEN)


def test_a_game_under_way_turns_up_a_monster_for_a_seat_with_no_dice():
    match = position("heroes-hunt-without-dice")
    match.play(0, "go fold's edge")
    assert match.view(None).state.hunted
    assert "fight" in map(str, match.legal_moves(0))
