"""What a run without --full leaves out."""

import pytest

from festival_desktop import GAMES
from festival_desktop.engine.language import TRANSLATIONS


def only_with_full(request, is_slow=True):
    if is_slow and not request.config.getoption("--full"):
        pytest.skip("it runs with --full")


def sample_languages(request, game, language):
    """Without --full, the games take turns at the translations."""
    its_own = TRANSLATIONS[list(GAMES).index(game.id) % len(TRANSLATIONS)]
    only_with_full(request, language in TRANSLATIONS and language != its_own)
