"""Every game's lesson, tips and rules pages, worked with the mouse."""

import re

import pytest
from PySide6.QtCore import QRectF, Qt

from festival_desktop import GAMES, make_bot
from festival_desktop.engine.driver import Driver
from festival_desktop.engine.events import journal
from festival_desktop.engine.messages import together
from festival_desktop.engine.presenter import presenter_of
from festival_desktop.engine.steps import Decision
from festival_desktop.storage.lessons import LEARNER, Lesson, read_course
from festival_desktop.storage.packs.files import make_setup
from festival_desktop.storage.party import COLOURS, Player
from festival_desktop.ui.looks.piece import pointed_at
from festival_desktop.ui.pages.rules.page import search
from festival_desktop.ui.paint.shapes import grown
from festival_desktop.ui.paint.theme import SMALLEST_TEXT, seat_style
from festival_desktop.ui.scene.game_table import table_type
from tests.kit import tables
from tests.sampling import only_with_full
from tests.ui.person import read_page
from tests.ui.test_window_suite import SCREEN, check_text

pytestmark = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
MINUTES = {"heroes-of-the-reef": 20}
WORDS_A_MINUTE, SECONDS_A_MOVE, SECONDS_AN_EVENT = 150, 4, 1


def sentences(text):
    return len(re.findall(r"[.!?]”?(?:\s|$)", text))


def guide_of(game, players):
    return presenter_of(game).guide(make_setup(game.id, players))


def test_a_lesson_speaks_in_two_sentences_at_most_and_explains_every_wrong_move(game):
    course = read_course(game.id)
    steps = [step for chapter in course.chapters for step in chapter.steps]
    notes = [note for step in steps for note in step.notes]
    assert not [each.say for each in (*steps, *notes, *course.tips) if not 1 <= sentences(each.say) <= 2]
    assert not [step.say for step in steps if bool(step.moves) != bool(step.why) or not (step.moves or step.point)]
    assert len({tip.id for tip in course.tips}) == len(course.tips)


def test_a_lesson_is_short_enough_for_a_slow_reader_and_leaves_a_game_to_finish(game):
    lesson = Lesson(game.id)
    seconds = sum(60 * len(text.split()) / WORDS_A_MINUTE for text in said_in(lesson))
    seconds += SECONDS_A_MOVE * sum(max(1, len(cue.own)) + len(cue.notes) for cue in lesson.cues)
    seconds += SECONDS_AN_EVENT * sum(len(told) for _, told in events_by_cue(lesson))
    assert seconds <= 60 * MINUTES.get(game.id, 10)
    assert not lesson.position(len(lesson.cues)).is_over


def said_in(lesson):
    return [each.say for cue in lesson.cues for each in (cue.step, *cue.step.notes)]


def events_by_cue(lesson):
    for at, cue in enumerate(lesson.cues):
        driver = lesson.position(at)
        before = len(driver.context.events)
        for made in cue.game.moves[cue.start : cue.end]:
            driver.play(made.seat, made.notation)
        yield cue, [str(entry) for entry in journal(driver.context.events[before:], LEARNER)]


def test_what_a_lesson_promises_does_happen(game):
    checked = [(words, " ".join(told)) for cue, told in events_by_cue(Lesson(game.id)) for words in cue.step.shows]
    assert len(checked) >= 3
    assert not [(words, told) for words, told in checked if words not in told]


def check_advice(person):
    """All that it speaks of is on the table, and its card covers neither that nor the move to make."""
    advice, pieces, card = person.moment.advice, list(person.table.picker.pieces.values()), person.piece("coach").bounds
    assert not [name for name in advice.point if not pointed_at(pieces, [name])], advice.text
    for piece in (*pointed_at(pieces, advice.point), *person.highlighted()):
        overlap = card.intersected(piece.bounds)
        assert overlap.width() * overlap.height() <= 0.1 * piece.bounds.width() * piece.bounds.height(), advice.text
    assert SCREEN.contains(card)
    if lit := pointed_at(pieces, advice.point) or person.highlighted():
        holes = [
            QRectF(*hole[:4]).translated(person.piece("shade").bounds.topLeft())
            for hole in person.piece("shade").look.holes
        ]
        assert all(any(hole.contains(piece.bounds) for hole in holes) for piece in (*lit, *person.highlighted()))
        assert not advice.point or any(grown(card, 150).intersects(piece.bounds) for piece in lit), advice.text
    check_text(person)


def try_a_wrong_move(person):
    """Returns whether there was one to try."""
    legal, picker = {move.notation for move in person.driver.options(LEARNER)}, person.table.picker
    for piece in list(picker.pieces.values()):
        if piece.move in legal - set(picker.moves) and picker.piece_at(piece.at) is piece:
            made = len(person.driver.moves)
            person.click_piece(piece)
            assert (person.words("refusal"), len(person.driver.moves)) == (person.table.game.mode.cue.step.why, made)
            return True
    return False


def test_the_lesson_is_played_to_its_end_with_real_clicks_and_then_played_on(launch, game, folder):
    person, said, refused = launch(), [], 0
    person.press(f"Learn {game.title}")
    person.press("A guest")
    lesson = person.table.game.mode.lesson
    while (advice := person.moment.advice).kind != "last":
        check_advice(person)
        said += [advice.text] * (said[-1:] != [advice.text])
        person.forget_last_press()
        if advice.kind == "read":
            assert not person.highlighted()
            person.use("heed")
        else:
            refused += try_a_wrong_move(person)
            assert {piece.move for piece in person.highlighted()} <= set(person.table.game.mode.cue.step.moves)
            person.choose(person.highlighted()[-1])
    assert said == said_in(lesson)
    assert sorted((made.seat, made.notation) for made in person.driver.moves) == sorted(lesson.line)
    assert person.driver.view(LEARNER) == lesson.position(len(lesson.cues)).view(LEARNER)
    assert refused > 3
    assert not folder.latest()
    person.use("play-on")
    person.play(3)
    sitting = person.table.game.sitting
    assert [player.bot for player in sitting.party.players] == [None, *["casual"] * (lesson.course.players - 1)]
    assert sitting.assisted
    assert len(person.driver.moves) > len(lesson.line)
    person.window.shell.saver.autosave.wait()
    assert folder.latest()


def test_every_tip_comes_up_in_play(game):
    waiting = list(read_course(game.id).tips)
    setups = [setup for _, setup in tables(every_option=True, extremes_only=True) if setup.game is game]
    assert len(waiting) >= 6
    for seed in range(40):
        driver = Driver.start(setups[seed % len(setups)], seed)
        bot = make_bot("random" if seed < 10 else "casual", seed)
        while waiting and driver.to_act:
            seat = driver.to_act[0]
            told = journal(driver.context.events[-40:], seat)
            waiting = [tip for tip in waiting if not tip.matters(driver.decision.tag, driver.options(seat), told)]
            driver.play(seat, bot.choose(driver.view(seat)).notation)
    assert not [tip.id for tip in waiting]


def test_tips_leave_the_table_playable_and_fit_their_card(join, game):
    lesson, seen = Lesson(game.id), set()
    players = tuple(Player(colour=colour, new=True) for colour in COLOURS[: lesson.course.players])
    person = join(lesson.position(0), players=players, open_hands=True)
    for _ in range(30):
        person.wait_for_turn()
        if advice := person.moment.advice:
            seen.add(advice.text)
            check_text(person)
            assert all(person.table.picker.piece_at(piece.at).key != "coach" for piece in person.highlighted())
        person.take_step()
    assert len(seen) > 1


def test_the_rules_have_an_article_for_every_kind_of_decision(game):
    tags = sorted(step.tag for step in game.steps.values() if issubclass(step, Decision))
    assert sorted(tag for article in guide_of(game, game.seats[-1]).articles for tag in article.asked) == tags


def test_every_article_is_illustrated_and_every_article_and_card_is_found_by_its_title(game):
    guide = guide_of(game, game.seats[0])
    topics = [*guide.articles, *(card for _, cards in guide.gallery for card in cards)]
    assert len(guide.articles) >= 8
    assert all(topic in search(guide, str(topic.title).upper()) for topic in topics)
    seats = [seat_style("", colour) for colour in COLOURS[: game.seats[0]]]
    figures = table_type(game).figures(make_setup(game.id, game.seats[0]).pack.box, seats)
    assert all(figures[topic.figure] for topic in (*guide.topics, *topics))


def test_f1_opens_the_rules_at_the_current_phase_and_every_page_fits(sit, game, request):
    def texts():
        written = read_page(page)
        assert not [each.text for each in written if each.clipped or each.size < SMALLEST_TEXT or "{" in each.text]
        return {each.text for each in written}

    def leaf_through(topics):
        for topic in topics:
            person.press(str(topic.title))
            assert texts() >= set(map(str, topic.points))

    only_with_full(request, game.id == "heroes-of-the-reef")
    for players in {game.seats[-1], *[game.seats[0]] * request.config.getoption("--full")}:
        person = sit(make_setup(game.id, players), moves=9)
        tag = person.driver.decision.tag
        person.key(Qt.Key.Key_F1)
        page = person.window.page
        guide = page.guide
        assert str(next(article for article in guide.articles if tag in article.asked).points[0]) in texts()
        leaf_through(guide.articles)
        person.press("Show: How to play")
        assert texts() >= {str(guide.goal), *(str(together(topic.points)) for topic in guide.topics)}
        person.press("Show: Rulings and house parts")
        assert texts() >= set(map(str, (*guide.rulings, *guide.house_parts)))
        person.press("Show: Cards")
        for title, cards in guide.gallery:
            person.press(f"Cards: {title}")
            leaf_through(cards)
        person.press("Back")
        assert person.window.page is person.table


def test_back_goes_one_step_and_from_a_note_to_the_start_of_its_step(launch, game):
    person = launch()
    person.press(f"Learn {game.title}")
    person.press("A guest")
    lesson, mode = person.table.game.mode.lesson, person.table.game.mode
    at = next((at for at, cue in enumerate(lesson.cues) if cue.notes and cue.own), 5)
    mode._go_to(person.table.game.sitting, at)
    person.table.game.start_afresh()
    while lesson.cues[at].notes and not person.moment.narration:
        person.forget_last_press()
        person.choose(person.highlighted()[-1])
    for back in range(at - (not lesson.cues[at].notes), at - 3, -1):
        person.forget_last_press()
        person.use("step-back")
        assert (person.moment.advice.text, person.moment.view) == (
            lesson.cues[back].step.say,
            lesson.position(back).view(LEARNER),
        )
