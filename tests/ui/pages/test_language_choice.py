from datetime import datetime
from fractions import Fraction

import pytest
from PySide6.QtCore import QCoreApplication, QLocale

from festival_desktop.engine.events import journal
from festival_desktop.engine.language import tr
from festival_desktop.engine.messages import say
from festival_desktop.games.heroes_of_the_reef.presenter.gists import percent
from festival_desktop.storage.folder import DataFolder
from festival_desktop.storage.packs.files import make_setup
from festival_desktop.storage.saves.files import read_save
from festival_desktop.storage.settings import read_settings
from festival_desktop.ui.games.banner_festival.looks import TrackNumber
from festival_desktop.ui.games.bones_and_banners.cards import Close
from festival_desktop.ui.pages.library.listing import day
from festival_desktop.ui.paint.lettering import BODY, fit, text_width
from festival_desktop.ui.runtime import localising
from tests.kit import after, shelve


@pytest.fixture(autouse=True)
def _back_to_english():
    yield
    localising.use_language("en")


@pytest.mark.parametrize(
    ("system", "choice", "code"),
    [("es_MX", "", "es"), ("id_ID", "", "id"), ("ja_JP", "", "en"), ("es_MX", "en", "en"), ("es_MX", "tlh", "es")],
)
def test_the_systems_language_is_followed_unless_another_is_chosen(monkeypatch, system, choice, code):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(system))
    assert localising.meant(choice) == code


def test_switching_language_in_a_game_rewords_everything_and_keeps_the_game(sit, folder):
    person = sit(make_setup("banner-festival", 2), moves=9, open_hands=True)
    moves, slot = len(person.driver.moves), person.window.shell.saver.slot
    person.window.shell.perform("settings")
    person.press("Language: Español")
    assert person.window.page.title == "Ajustes"
    assert person.window.menus.actions["undo"].text() == "Deshacer"
    assert QCoreApplication.translate("QPlatformTheme", "Cancel") == "Cancelar"
    assert read_settings(folder.settings).language == "es"
    person.window.page.closed.emit()
    person.wait_for_turn()
    assert (len(person.driver.moves), person.window.shell.saver.slot) == (moves, slot)
    assert "Ronda" in str(person.moment.view.setup.rules.progress(person.moment.view.state))


def test_a_saved_journal_has_the_packs_names_and_shows_them_translated(tmp_path):
    path = shelve(DataFolder(tmp_path), after(make_setup("heroes-of-the-reef", 2), 1, 200))
    localising.use_language("de")
    told = " ".join(map(str, journal(read_save(path).driver.context.events, 0)))
    assert ("Novizenhof" in told, "Novice Yard" in told) == (True, False)
    drawn = say("{who} draws {cards}.", who="Regatta", cards=("Hit and Run", "Back", "Twin Sabres of {who}", "Encore"))
    assert str(drawn) == "Regatta zieht Hieb und weg, Back, Twin Sabres of {who} und Da capo."


def test_figures_dates_and_cached_cards_follow_a_switch_of_language():
    box, shown = make_setup("bones-and-banners", 2).pack.box, []
    for code in ("en", "de"):
        localising.use_language(code)
        shown.append((str(percent(Fraction(1, 8))), day(datetime(2026, 12, 5, 12).astimezone()), Close.of(box, 0).text))
    assert shown[0][:2] == ("12.5%", "5 Dec 2026")
    assert shown[1][:2] == (tr("{figure}%", figure="12,5"), "5. Dez. 2026")
    assert shown[0][2] != shown[1][2]


def test_a_screen_reader_hears_the_new_language_after_a_switch():
    space = TrackNumber(3, 0, False)
    assert space.spoken.startswith("Space 3")
    localising.use_language("de")
    assert space.spoken.startswith("Feld 3")


def test_only_a_translation_is_set_smaller_to_save_it_from_being_cut():
    def fitted(text):
        return fit(text, 20, BODY, text_width("Hang a banner", 15) + 1, 22)

    assert fitted("Hang a banner").clipped
    localising.use_language("de")
    assert (fitted("Hang a banner").size, fitted("Hang a banner").clipped) == (15, False)
    assert (fitted("Hang two more banners").size, fitted("Hang two more banners").clipped) == (17, True)
