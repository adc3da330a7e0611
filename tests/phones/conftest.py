import pytest

from tests.phones.browser import chromium
from tests.phones.evening import Evening
from tests.ui.conftest import _dressed, folder, join, launch, qapp_args, qapp_cls, sit  # noqa: F401


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def evening(launch, request):  # noqa: F811
    """Opens a table at a driver's position, and lets phones in on loopback."""
    made = []

    def evening(driver, bots=(), **party):
        made.append(Evening(launch(), lambda: request.getfixturevalue("browser")))
        return made[-1].sit_down(driver, bots, **party) if driver else made[-1]

    yield evening
    for each in made:
        each.close()
