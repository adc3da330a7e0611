"""The workings of lessons, tips and the search, shown on one game."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton

from festival_desktop.engine.driver import Driver
from festival_desktop.storage.packs.files import built_in_path, make_setup
from festival_desktop.storage.party import Party, Player
from festival_desktop.storage.saves.files import read_save
from festival_desktop.storage.settings import read_settings

GAME, LEARN = "bones-and-banners", "Learn Bones & Banners"


@pytest.fixture
def learner(launch):
    person = launch()
    person.press(LEARN)
    person.press("A guest")
    return person


def use(person, *actions):
    for action in actions:
        person.forget_last_press()
        person.use(action)


def test_chapters_can_be_skipped_and_gone_back_to_and_are_remembered(learner, launch, folder):
    use(learner, "chapter-on", "chapter-on", "heed")
    assert learner.moment.advice.title == "Sending a unit"
    learner.pick("choose footsoldiers")
    use(learner, "chapter-back")
    assert (learner.moment.advice.title, learner.driver.state.picked) == ("Sending a unit", [])
    use(learner, "chapter-back")
    assert read_settings(folder.settings).chapters == {GAME: 1}
    again = launch()
    again.press(LEARN)
    again.press("A guest")
    assert again.moment.advice.title == "Picking dice"


def test_a_finished_lesson_can_be_left_and_starts_over(learner):
    while learner.moment.advice.kind != "last":
        use(learner, "chapter-on")
    use(learner, "home")
    learner.forget_last_press()
    learner.press(LEARN)
    learner.press("A guest")
    assert learner.moment.advice.title == "The goal"


def test_a_move_before_the_note_is_read_or_against_the_rules_gets_its_reason(learner):
    learner.click_piece(learner.piece("army"))
    assert "Read the lesson’s note first" in learner.words("refusal")
    learner.key(Qt.Key.Key_Return)
    learner.key(Qt.Key.Key_Return)
    learner.click_piece(learner.piece(("village", 1)))
    assert "This is the Rally" in learner.words("refusal")
    assert not learner.driver.moves


def test_a_lesson_has_no_undo_and_a_picked_card_stays_picked(learner):
    use(learner, "chapter-on", "chapter-on", "heed")
    learner.pick("choose footsoldiers")
    for piece in [piece for piece in learner.shown() if piece.retracts or piece.switches]:
        learner.click_piece(piece)
        assert "needs them at home" in learner.words("refusal")
    assert learner.driver.draft(0) == ["choose footsoldiers"]
    assert (learner.button("undo"), learner.window.menus.actions["undo"].isEnabled()) == (None, False)


def test_a_double_click_on_next_turns_one_step(learner):
    learner.double_click(learner.button("heed"))
    assert learner.moment.advice.text.startswith("You win a cube")


def with_a_newcomer(join):
    players = Player(colour="coral", name="<b>Zoë", new=True), Player(colour="sky")
    return join(Driver.start(make_setup(GAME, 2), 8112), players=players)


def test_only_the_new_seat_gets_tips_each_of_them_once_and_never_behind_a_curtain(join):
    person, tips = with_a_newcomer(join), []
    for _ in range(60):
        person.wait_for_turn()
        if advice := person.moment.advice:
            assert (person.moment.actor, person.moment.curtain, advice.title) == (0, None, "A tip for <b>Zoë")
            tips.append(advice.text)
            use(person, "heed")
        else:
            person.take_step()
    assert len(set(tips)) == len(tips) >= 4


def test_a_tip_goes_when_the_seat_moves_on_and_a_save_remembers_that(join, folder):
    person = with_a_newcomer(join)
    person.use("lift")
    assert "drawing as many units" in person.words("coach")
    person.choose(person.choice("draw 3"))
    assert "coach" not in person.on_stage()
    person.window.shell.saver.autosave.wait()
    saved = read_save(folder.latest())
    assert (saved.tips, saved.party.players[0].new) == ({0: ("rally",)}, True)


def test_a_seat_is_marked_as_new_when_a_game_is_set_up(launch):
    person = launch()
    person.window.shell.settings.party = Party.unnamed(2)
    person.press("Play Bones & Banners")
    person.press("Player 2: a newcomer, who gets tips")
    person.press("Start")
    assert [player.new for player in person.table.game.sitting.party.players] == [False, True]


def test_typing_searches_articles_cards_and_rulings_and_says_when_nothing_is_found(sit):
    person = sit(make_setup(GAME, 2))
    person.key(Qt.Key.Key_F1)
    QTest.keyClicks(person.window.focusWidget(), "PROTECT  hal")
    assert "Nothing has all of those words" in person.words()
    person.key(Qt.Key.Key_Backspace, Qt.KeyboardModifier.ControlModifier)
    names = [button.accessibleName() for button in person.window.page.findChildren(QAbstractButton)]
    assert {"Protection and revival", "Cleric", "Ruling 6"} <= set(names)
    person.press("Cleric")
    assert "Can protect or revive." in person.words()
    person.key(Qt.Key.Key_Escape)
    assert person.window.page is person.table


def test_the_numbers_in_the_rules_come_from_the_pack_in_play(join, tmp_path):
    pack = tmp_path / "mine.toml"
    pack.write_text(built_in_path(GAME).read_text("utf-8").replace("hand_limit = 7", "hand_limit = 9"), "utf-8")
    person = join(Driver.start(make_setup(GAME, 2, pack=pack), 1))
    person.use("rules")
    assert "never past a hand of 9 units" in person.words()
