"""A full collection of garbage would be felt, so it only happens while nothing else does."""

import gc
import weakref

from festival_desktop.storage.packs.files import make_setup
from festival_desktop.storage.party import Party
from festival_desktop.storage.sitting import Sitting
from tests.kit import after

SETUP = make_setup("banner-festival", 2)


class Leftover:
    """Only a full collection frees one that has outlived a collection."""

    def __init__(self):
        self.itself = self


def is_swept(window):
    leftover = Leftover()
    gc.collect()
    watch = weakref.ref(leftover)
    del leftover
    window.sweeper.forget_screens()
    for _ in range(3):
        window.sweeper.look()
    return watch() is None


def test_it_sweeps_while_a_person_thinks_and_at_home(sit):
    person = sit(SETUP)
    person.wait_until(lambda: not person.table.sprite_scene.is_moving, "stillness")
    assert is_swept(person.window)
    person.window.lobby.show_home()
    assert is_swept(person.window)


def test_it_does_not_sweep_while_bots_play(launch):
    window = launch().window
    window.playing.sit_down(Sitting(after(SETUP, 1, 0), Party.unnamed(2, ("expert", "expert"))))
    assert not is_swept(window)


def test_it_does_not_sweep_during_a_review(launch):
    person = launch()
    window = person.window
    window.playing.sit_down(Sitting(after(SETUP, 1, 999), Party.unnamed(2)))
    person.wait_until(lambda: window.page is not window.table, "the results")
    window.shell.perform("review")
    assert not is_swept(window)
    window.shell.perform("back")
    assert is_swept(window)


def test_a_screen_that_has_been_left_is_freed(sit):
    person = sit(SETUP)
    table = weakref.ref(person.table)
    person.window.lobby.show_home()
    person.wait_until(lambda: True, "its deletion")
    gc.collect()
    assert table() is None
