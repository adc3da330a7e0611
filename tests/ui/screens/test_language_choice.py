import pytest
from PySide6.QtCore import QCoreApplication, QLocale

from festival_desktop.storage.packs import make_setup
from festival_desktop.storage.settings import read_settings
from festival_desktop.ui.kit import speech


@pytest.fixture(autouse=True)
def _back_to_english():
    yield
    speech.speak("en")


@pytest.mark.parametrize(
    ("system", "choice", "code"),
    [("es_MX", "", "es"), ("id_ID", "", "id"), ("ja_JP", "", "en"), ("es_MX", "en", "en"), ("es_MX", "tlh", "es")],
)
def test_the_systems_language_is_followed_unless_another_is_chosen(monkeypatch, system, choice, code):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(system))
    assert speech.meant(choice) == code


def test_switching_language_in_a_game_rewords_everything_and_keeps_the_game(sit, folder):
    person = sit(make_setup("banner-festival", 2), moves=9, open_hands=True)
    moves, slot = len(person.driver.moves), person.window.keeper.slot
    person.window.perform("settings")
    person.press("Language: Español")
    assert person.window.page.title == "Ajustes"
    assert person.window.menus.actions["undo"].text() == "Deshacer"
    assert QCoreApplication.translate("QPlatformTheme", "Cancel") == "Cancelar"
    assert read_settings(folder.settings).language == "es"
    person.window.page.closed.emit()
    person.wait_for_turn()
    assert (len(person.driver.moves), person.window.keeper.slot) == (moves, slot)
    assert "Ronda" in str(person.moment.view.setup.rules.progress(person.moment.view.state))
