from dataclasses import replace

import pytest

from festival_desktop import GAMES
from festival_desktop.storage.party import Party
from festival_desktop.storage.settings import Settings, read_settings, write_settings
from tests.kit import TESTS, party_of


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
    party = Party.unnamed(seats).fitted(GAMES["banner-festival"].seats)
    assert (len(party.people), len(party.players)) == (people, players)


def test_practice_never_takes_the_place_of_a_table_and_recent_tables_are_kept():
    settings, family, pair = Settings(), party_of("Maya", "Theo", "Ines"), party_of("Maya", "Theo")
    alone, lesson = party_of("Maya", bots=("expert",)), replace(pair, teaching=True)
    settings.remember(alone)
    assert (settings.party, settings.tables) == (alone, [alone])
    for party in (family, pair, family, alone, lesson):
        settings.remember(party)
    assert (settings.party, settings.tables) == (family, [family, pair, lesson])
