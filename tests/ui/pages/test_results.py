from functools import partial

import pytest
from PySide6.QtCore import QRectF

from festival_desktop.engine.game import ScorePart
from festival_desktop.engine.messages import say
from festival_desktop.storage.packs.files import make_setup
from festival_desktop.storage.party import Party
from festival_desktop.storage.sitting import Sitting
from festival_desktop.ui.pages.results.page import Results, part_widths
from festival_desktop.ui.pages.widgets.labels import Drawing
from festival_desktop.ui.pages.widgets.plots import ScorePlot
from tests.kit import after
from tests.ui.person import read, read_page

SOLO = make_setup("heroes-of-the-reef", 1)
BRONZE, SILVER, GOLD = (medal.points for medal in SOLO.rules.medals(SOLO.pack.box, 1))


@pytest.fixture
def results(launch, monkeypatch):
    """The texts on the page for a game whose score is made of these parts."""

    def results(setup, *parts, moves=10**6):
        driver = after(setup, 1, moves)
        monkeypatch.setattr(setup.rules, "score_parts", lambda _: [ScorePart(say("Part"), part) for part in parts])
        sitting = Sitting(driver, Party.unnamed(setup.players), ended_early=not driver.is_over)
        launch().window.shell.screens.push(page := Results(sitting))
        return page, read_page(page)

    return results


@pytest.mark.parametrize(
    ("score", "verdict"),
    [
        (BRONZE - 1, {"No medal", "1 short of Bronze."}),
        (BRONZE, {"Bronze medal!", f"{SILVER - BRONZE} short of Silver."}),
        (GOLD + 9, {"Gold medal!", "There is none higher."}),
    ],
)
def test_one_seat_is_told_its_medal_and_how_far_off_the_next_was(results, score, verdict):
    _, written = results(SOLO, (score,))
    assert verdict | {f"Silver: {SILVER}"} <= {each.text for each in written}
    assert not [each.text for each in written if each.clipped or "wins" in each.text]


def test_a_game_that_was_ended_early_earns_no_medal(results):
    _, written = results(SOLO, (GOLD,), moves=20)
    assert "A medal takes a finished game." in {each.text for each in written}
    assert not [each.text for each in written if "medal!" in each.text]


def test_lost_points_are_shown_and_stay_inside_the_bars_and_the_plot(results):
    page, _ = results(make_setup("banner-festival", 2), (40, 2), (-35, -14), (30, 0))
    bars = [each for each in page.findChildren(Drawing) if each.text().startswith("Part: ")]
    parts = [each for bar in bars for each in read(partial(bar.draw, rect=QRectF(0, 0, 500, 36)))]
    assert ({each.text for each in parts}, "-12" in page.lines()) == ({"40", "–35", "30", "2", "–14"}, True)
    assert not [each.text for each in parts if each.clipped or each.rect.right() > 500]
    assert page.findChild(ScorePlot).plot.viewRange()[1][0] < -12


def test_the_bars_and_the_plot_are_told_in_words(results):
    page, _ = results(make_setup("banner-festival", 2), (40, 2), (-35, -14))
    assert "Part: 40, Part: -35 | 5" in " | ".join(page.lines())
    first, second = page.findChild(ScorePlot).accessibleDescription().split(". ")
    assert first.endswith(", 5")
    assert second.endswith(", -12.")


@pytest.mark.parametrize("unit", [100, 12, 3])
def test_a_bars_length_follows_its_points_however_they_are_made_up(unit):
    assert [sum(part_widths(row, unit)) for row in ((3, 1, 3), (4, 0, 3), (14,))] == pytest.approx(
        [7 * unit] * 2 + [14 * unit]
    )
