import pytest

from festival_desktop import GAMES
from festival_desktop.storage.party import Party
from festival_desktop.storage.settings import Settings, read_settings, write_settings
from tests.kit import TESTS


def test_the_released_format_opens_whole(tmp_path):
    path = tmp_path / "settings.json"
    path.write_bytes((TESTS / "files" / "v1-settings.json").read_bytes())
    settings = read_settings(path)
    assert (settings.animation, settings.pace, settings.confirm_moves) == ("fast", "brisk", False)
    assert settings.party.names == ("Maya", "Θοδωρής", "Ravi")
    assert (settings.party.people, settings.party.teaching) == ((0, 1), True)


@pytest.mark.parametrize("content", [b"", b"{", b'{"animation": 7}', b"\xff\xfe"])
def test_damaged_settings_give_the_defaults_and_are_set_aside(tmp_path, content):
    path = tmp_path / "settings.json"
    path.write_bytes(content)
    assert read_settings(path) == Settings()
    assert (tmp_path / "settings.json.damaged").read_bytes() == content


def test_a_newer_versions_keys_survive(tmp_path):
    path = tmp_path / "settings.json"
    path.write_text('{"version": 2, "sound": true}')
    write_settings(read_settings(path), path)
    assert '"sound": true' in path.read_text()


@pytest.mark.parametrize(("seats", "people", "players"), [(1, 1, 2), (7, 5, 5)])
def test_the_last_party_is_fitted_to_the_game(seats, people, players):
    party = Settings(party=Party.unnamed(seats)).party_for(GAMES["banner-festival"])
    assert (len(party.people), len(party.players)) == (people, players)
