"""Big moments on screen, and the table's sound and voice."""

import wave

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from festival_desktop import GAMES
from festival_desktop.bots import make_bot
from festival_desktop.engine.driver import Driver
from festival_desktop.engine.language import languages
from festival_desktop.storage.packs.files import make_setup
from festival_desktop.storage.party import Party, Player
from festival_desktop.ui.pages.rules.page import RulesPage
from festival_desktop.ui.paint.fit import Fit
from festival_desktop.ui.paint.theme import HEIGHT, WIDTH, seat_styles
from festival_desktop.ui.runtime.localising import use_language
from festival_desktop.ui.scene.game_table import table_type
from festival_desktop.ui.sound import speaker, voice
from festival_desktop.ui.table import stage, standings
from tests.kit import after
from tests.live.kit import Table
from tests.ui.person import read

BANNER = make_setup("banner-festival", 3)


def big_moments(setup, seed):
    table, bot = Table(Driver.start(setup, seed), open_hands=True), make_bot("casual", seed)
    while table.wait() or not table.moment.is_over:
        table.laptop.choose(bot.choose(table.moment.view).notation)
    return list({len(moment.journal): moment for moment in table.seen if moment.occasion}.values())


def staged(table, moment):
    shown = standings.spectacle(table, moment.occasion, moment.view, moment.narration)
    return shown, list(stage.pieces(shown, moment, Fit(WIDTH, HEIGHT, 1).visible))


@pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))
def test_every_big_moment_comes_up_and_fits_in_every_language(game, seeds):
    names, wanted = set(), {billing.name for billing in game_billings(game)}
    for players in {game.seats[0], game.seats[-1]}:
        setup = make_setup(game.id, players)
        moments = [
            moment
            for seed in range(len(seeds) * (1 + 2 * (len(game.seats) == 1)))
            for moment in big_moments(setup, seed)
        ]
        names |= {moment.occasion.billing.name for moment in moments}
        sample = {(moment.narration.kind, moment.narration.message.template): moment for moment in moments}.values()
        for language in languages():
            use_language(language)
            table = table_type(game)(setup, seat_styles(Party.unnamed(players)))
            topics = {topic.figure for topic in table.presenter.guide(setup).articles}
            for moment in moments if language == "en" else sample:
                shown, pieces = staged(table, moment)
                assert shown.topic in {"", *topics}
                assert all(0 <= piece.bounds.left() < piece.bounds.right() <= WIDTH for piece in pieces[1:])
                written = [each for piece in pieces for each in read(piece.look.draw)] if moment in sample else []
                assert [each.text for each in written if each.clipped or each.size < 15] == []
    assert names == wanted


@pytest.fixture(autouse=True)
def _english_again():
    yield
    use_language("en")


def game_billings(game):
    return table_type(game)(make_setup(game.id, game.seats[0]), ()).presenter.billings.values()


@pytest.fixture
def ears(monkeypatch):
    heard = []
    monkeypatch.setattr(speaker.Speaker, "play", lambda _, cue: heard.append(cue))
    monkeypatch.setattr(voice.Voice, "say", lambda _, text: heard.append(text))
    return heard


def test_everyone_is_called_and_then_a_click_goes_on(sit, ears):
    person = sit(BANNER, moves=2)
    person.table.game.pace = 1000
    person.use("lift")
    person.click_piece(person.highlighted()[0])
    person.click(person.pixel((800, 800)))
    assert "Everyone, look!" in person.words()
    assert not person.table.model.moment.view.state.face_up
    person.use("go-on")
    assert "Cards up!" in person.words()
    assert ears[-2:] == ["call", "reveal"]
    person.click(person.pixel((300, 800)))
    assert "Cards up!" not in person.words()


def test_a_grand_moment_opens_the_rules_that_explain_it(join):
    setup = make_setup("festival", 3)
    moves = next(count for count in range(400) if after(setup, 1, count + 1).state.festivals)
    person = join(after(setup, 1, moves), open_hands=True)
    game, last = person.table.game, after(setup, 1, moves + 1).moves[-1]
    game.pace = 1000
    person.table.laptop.choose(last.notation)
    while not (person.moment.occasion and person.moment.occasion.billing.is_grand):
        game.go_on()
    person.use("explain")
    assert isinstance(person.window.page, RulesPage)
    assert person.window.page.shown.figure == "stages"


def test_a_padlock_marks_just_the_choices_that_take_a_second_click(sit):
    person = sit(make_setup("festival", 3), open_hands=True)
    assert {piece.move: piece.is_locked for piece in person.highlighted() if "village" in piece.move} == {
        "go village": True,
        "go village without drawing": False,
    }


def test_a_habitual_second_click_is_not_scolded(sit, ears):
    person = sit(BANNER)
    person.use("lift")
    pixel = person.pixel(person.highlighted()[0].at)
    person.click(pixel)
    moment = person.moment
    QTest.mouseClick(person.window.windowHandle(), Qt.MouseButton.LeftButton, pos=pixel, delay=150)
    assert (person.moment, person.table.picker.refusal, "refusal" in ears) == (moment, None, False)


@pytest.mark.parametrize("open_hands", [False, True])
def test_a_card_is_read_aloud_and_a_refusal_heard_only_if_the_hand_is_open(sit, ears, open_hands):
    person = sit(BANNER, open_hands=open_hands)
    person.window.shell.settings.read_aloud = True
    person.table.laptop.lift_curtain()
    card = person.highlighted()[0]
    person.move_to(person.pixel((800, 300)))
    person.hover(card)
    person.wait_until(lambda: person.table.picker.tip_shown, "the tip", 5)
    person.click(person.pixel((1300, 660)))
    assert any("choose a card to play" in text for text in ears)
    assert any(card.label in text for text in ears) == ("refusal" in ears) == open_hands


def test_reading_aloud_can_be_for_one_seat(sit, ears):
    players = Player(name="Ann", colour="sky"), Player(name="Bo", colour="jade", read_aloud=True)
    person = sit(make_setup("banner-festival", 2), players=players, open_hands=True)
    person.play(2)
    assert any(text.startswith("Bo, ") for text in ears)
    assert not any(text.startswith("Ann, ") for text in ears)


def test_the_voice_is_the_systems_and_is_muted_by_one_key(sit, monkeypatch):
    from PySide6.QtTextToSpeech import QTextToSpeech

    monkeypatch.setattr(voice, "UNREAL_ENGINES", set(QTextToSpeech.availableEngines()) - {"mock"})
    person = sit(BANNER, open_hands=True)
    shell = person.window.shell
    shell.voice.say("One two three four five six")
    assert shell.voice.engine.state() == QTextToSpeech.State.Speaking
    person.key(Qt.Key.Key_M)
    shell.voice.say("Seven")
    person.wait_until(lambda: shell.voice.engine.state() == QTextToSpeech.State.Ready, "silence", 0.4)
    assert '"muted": true' in shell.folder.settings.read_text()


def test_teaching_and_an_open_hand_can_be_turned_on_in_mid_game(sit):
    person = sit(BANNER, moves=5)
    person.window.shell.perform("change-players")
    for name in ("Teaching game", *(f"Player {seat}: open hand, with no curtain" for seat in (1, 2, 3)), "Play on"):
        person.press(name)
    person.wait_for_turn()
    assert (person.table.game.sitting.assisted, person.moment.curtain) == (True, None)
    assert person.moment.undoer is not None


def test_no_two_effects_and_the_music_can_clip_and_a_loop_has_no_seam():
    def samples(path):
        with wave.open(str(path)) as file:
            return np.frombuffer(file.readframes(file.getnframes()), "<i2") / 32768

    sounds = {path.stem: samples(path) for path in speaker.SOUNDS.glob("*.wav")}
    music = [sounds.pop(f"music-{game}") for game in GAMES]
    assert 2 * max(abs(each).max() for each in sounds.values()) + max(abs(each).max() for each in music) < 1
    assert all(abs(each[0] - each[-1]) <= abs(np.diff(each[-2000:])).max() * 2 for each in music)
