import os

import pytest

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ["PULSE_SERVER"] = os.environ["PIPEWIRE_REMOTE"] = "unix:/nowhere"  # Tests make no noise.

from tests.kit import tables


def pytest_addoption(parser):
    parser.addoption("--full", action="store_true", help="try every seat count and option, with more seeds")
    parser.addoption("--update-golden", action="store_true", help="rewrite the golden playthroughs")


def pytest_generate_tests(metafunc):
    """`setup` is every game at every seat count; `few_setups` only its fewest and most seats, unless --full."""
    full = metafunc.config.getoption("--full")
    for name, sample in (("setup", False), ("few_setups", not full)):
        if name in metafunc.fixturenames:
            found = list(tables(every_option=full, extremes_only=sample))
            metafunc.parametrize(name, [setup for _, setup in found], ids=[label for label, _ in found])


@pytest.fixture
def seeds(request):
    return range(12 if request.config.getoption("--full") else 2)


@pytest.fixture(autouse=True)
def _own_home(tmp_path, monkeypatch):
    """No test may touch the real user's data folder."""
    for name in ("HOME", "XDG_DATA_HOME", "LOCALAPPDATA"):
        monkeypatch.setenv(name, str(tmp_path / "home"))
