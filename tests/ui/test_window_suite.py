"""What every game's table must do, checked at every step of whole games played with the mouse or the keyboard."""

from contextlib import contextmanager
from dataclasses import replace
from functools import lru_cache

import pytest
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QApplication, QPushButton

from festival_desktop import GAMES
from festival_desktop.engine.chance import Chance
from festival_desktop.engine.events import journal
from festival_desktop.engine.messages import say
from festival_desktop.storage.packs.files import make_setup
from festival_desktop.storage.saves.files import read_save
from festival_desktop.ui.looks.controls import Tip
from festival_desktop.ui.looks.highlight import MARKER_RISE
from festival_desktop.ui.looks.piece import Mark
from festival_desktop.ui.pages.as_text import lines_of
from festival_desktop.ui.pages.results.page import Results
from festival_desktop.ui.paint.shapes import polar
from festival_desktop.ui.paint.theme import FIREFLY, SMALLEST_TARGET, SMALLEST_TEXT
from tests.kit import oracle, random_game, tables
from tests.ui.person import all_sprites, clipped, read

SCREEN = QRectF(0, 0, 1600, 900)


def pytest_generate_tests(metafunc):
    """`game_or_setup` is each game at its fewest seats, and with --full, every setup."""
    if "game_or_setup" in metafunc.fixturenames:
        fewest = {game.id: make_setup(game.id, game.seats[0]) for game in GAMES.values()}
        found = dict(tables(True, False)) if metafunc.config.getoption("--full") else fewest
        metafunc.parametrize("game_or_setup", found.values(), ids=found)


@lru_cache(maxsize=2000)
def written_on(look):
    return read(look.draw)


def check_highlights(person):
    """They reach every legal move and nothing else, and each can be seen and hit."""
    moment, highlighted = person.moment, person.highlighted()
    legal = [move for move in person.driver.options(moment.actor) if moment.view.seat is not None or not move.secret]
    assert {piece.move for piece in highlighted} == {move.notation for move in legal}
    assert moment.actor is None or moment.view.seat is not None or person.button("look")
    picture = person.window.grab().toImage() if highlighted else None
    for piece in highlighted:
        assert person.table.picker.piece_at(piece.at).key == piece.key
        assert SCREEN.contains(piece.bounds)
        assert min(piece.bounds.width(), piece.bounds.height()) >= SMALLEST_TARGET
        marker = polar(piece.at, piece.bounds.height() / 2 + MARKER_RISE * piece.scale, piece.angle)
        marker = polar(
            marker, (8.2 + (piece.look.marker - 0.5) * piece.look.size[0]) * piece.scale, piece.angle + 90
        )  # Beside its arrow or padlock.
        seen, wanted = picture.pixelColor(person.pixel(marker)), QColor(FIREFLY)
        assert abs(seen.green() - wanted.green()) + abs(seen.red() - wanted.red()) < 120, f"{piece.move} is covered"


def check_text(person):
    for piece in person.shown():
        for look in filter(None, (piece.look, piece.zoom, Tip(piece.about) if piece.about else None)):
            for written in written_on(look):
                assert not written.clipped, written.text
                assert written.size * (piece.scale if look is piece.look else 1) >= SMALLEST_TEXT - 0.5, written.text
                assert "{" not in written.text


def check_secrets(person, chance):
    """Every item, tooltip and text is the same when all that the viewer cannot know is dealt differently."""
    moment, table, driver = person.moment, person.table, person.driver
    viewer = moment.view.seat
    assert viewer in (None, moment.actor) or moment.waits or len(table.game.sitting.party.people) == 1
    assert viewer is None or not moment.curtain
    events = driver.context.events[: len(moment.journal) if moment.waits else None]
    assert moment.journal == tuple(journal(events, viewer, table.game.sitting.party.names))
    real = list(table.pieces())
    with dealt_differently(person, viewer, chance):
        assert list(table.pieces()) == real
    assert len(all_sprites(table.sprite_scene)) == len(table.sprite_scene.sprites)
    assert not any(sprite.is_stale for sprite in table.sprite_scene.sprites.values())


@contextmanager
def dealt_differently(person, viewer, chance):
    moment, table, driver, twin = person.moment, person.table, person.driver, person.driver.copy()
    oracle(driver.setup.game).scramble(twin.state, viewer, chance)
    twin.context.events = [
        replace(event, private=say("?")) if event.private and event.seat != viewer else event
        for event in twin.context.events
    ]
    table.game.sitting.driver = twin
    table.model.moment = replace(table.game.moment_for(table.laptop), curtain=moment.curtain)
    try:
        yield
    finally:
        table.game.sitting.driver, table.model.moment = driver, moment


def play_checking(person, chance):
    steps = 0
    while person.wait_for_turn():
        check_highlights(person)
        if person.highlighted():
            person.hover(chance.pick(person.highlighted()))
        check_text(person)
        check_secrets(person, chance)
        person.take_step()
        steps += 1
    assert isinstance(person.window.page, Results)
    assert not clipped(person.window.page)
    return steps


def last_stretch(setup, moves, request):
    """How many moves to skip. With --full, the whole game is played."""
    return 0 if request.config.getoption("--full") else max(0, sum(1 for _ in random_game(setup, 1)) - moves)


def test_people_play_a_game_to_its_end_by_clicking_only_what_is_highlighted(sit, few_setups, folder, request):
    person = sit(few_setups, moves=last_stretch(few_setups, 36, request))
    assert play_checking(person, Chance(1)) > 8
    person.window.shell.saver.autosave.wait()
    (saved,) = folder.finished.glob("*.festival")
    assert read_save(saved).scores == person.table.game.sitting.scores


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_one_person_plays_bots_with_no_curtain_in_a_large_window(sit, game, request):
    players = min(game.seats[0] + 1, game.seats[-1])
    setup, bots = make_setup(game.id, players), ("casual",) * (players - 1)
    person = sit(setup, moves=last_stretch(setup, 56, request), bots=bots, size=(1920, 1080))
    curtains = []
    person.table.model.changed.connect(lambda: curtains.append(person.moment.curtain))
    assert play_checking(person, Chance(2)) > 10
    assert not any(curtains)
    assert person.window.shell.host.bots.worker.answered


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_nothing_that_only_the_last_viewer_saw_stays_for_even_a_frame(sit, game):
    """With animations and pauses on, and a bot at the table. Fading and flipping items count too."""
    players = min(max(3, game.seats[0]), game.seats[-1])
    person = sit(make_setup(game.id, players), bots=("random",) * (players > 2), instant=False)
    table = person.table
    table.game.pace, private, changes = 0.02, set(), []

    def check():
        moment, viewer = person.moment, person.moment.view.seat
        if viewer != table.model.previous.view.seat:
            changes.append(viewer)
            now = {piece.look for piece in person.shown()}
            assert not [
                item.painted
                for item in all_sprites(table.sprite_scene)
                if item.painted and item.painted.look in private - now
            ]
            private.clear()
        if moment.actor is None:
            assert viewer is None or viewer == moment.narration.seat == person.driver.moves[-1].seat
        note()

    def note():
        if (viewer := person.moment.view.seat) is not None:
            public = {piece.look for piece in table.table.pieces(person.driver.view(None), None, None)}
            own = table.table.pieces(person.moment.view, viewer, table.picker.preview)
            private.update(piece.look for piece in own if piece.look not in public and not piece.public)

    table.model.changed.connect(check)
    for _ in range(40):
        person.wait_for_turn()
        if person.highlighted():
            person.hover(person.highlighted()[0])
            note()
        person.take_step()
    assert len(changes) > 6


def check_screen_reader(person, chance):
    """Every choice is a button with a name of its own, and no word depends on what the viewer cannot know."""
    table, widgets = person.table, person.table.narrator.mirror.widgets
    names = {(widgets[piece.key].accessibleName(), piece.move) for piece in person.highlighted()}
    assert len({name for name, _ in names}) == len(names)
    assert all(any(letter.isalpha() for letter in name) for name, _ in names)
    assert all(isinstance(widgets[piece.key], QPushButton) for piece in person.highlighted())
    if person.highlighted():
        person.key(Qt.Key.Key_Right)
        assert QApplication.focusWidget() is widgets[table.picker.focused.key]
    heard, board = person.heard(), lines_of(table)
    with dealt_differently(person, person.moment.view.seat, chance):
        table.picker.pieces = {piece.key: piece for piece in table.pieces()}
        table.read_out()
        assert person.heard() == heard
    with dealt_differently(person, None, chance):
        assert lines_of(table) == board
    table.refresh()


def test_people_play_a_game_to_its_end_by_keyboard_alone(sit, game_or_setup, screen_reader, request):
    """With --full, all of it is under a screen reader."""
    full, start = request.config.getoption("--full"), last_stretch(game_or_setup, 24, request)
    person, chance, steps, listened = sit(game_or_setup, moves=start), Chance(3), 0, 10**6 if full else 5
    while person.wait_for_turn():
        if steps < listened:
            check_screen_reader(person, chance)
        elif steps == listened:
            screen_reader.leave(person.table)
        person.take_step_by_keys()
        steps += 1
    assert isinstance(person.window.page, Results)
    assert steps > 5


def test_everything_else_that_stands_for_a_move_says_why_not(sit, few_setups):
    person, refusals = sit(few_setups), set()
    for _ in range(16):
        person.wait_for_turn()
        person.forget_last_press()
        for piece in [piece for piece in person.shown() if piece.move and piece.mark is Mark.NONE][::3]:
            if person.table.picker.piece_at(piece.at).key == piece.key:
                moves = len(person.driver.moves)
                person.click_piece(piece)
                refusals.add(person.words("refusal"))
                assert len(person.driver.moves) == moves
        person.take_step()
    assert len(refusals) > 1
    assert not [reason for reason in refusals if "is not a legal move" in reason]
