import pytest
from PySide6.QtCore import QRectF

from festival_desktop.engine.game import ScorePart
from festival_desktop.engine.messages import say
from festival_desktop.storage.packs.files import make_setup
from festival_desktop.storage.party import Party
from festival_desktop.storage.sitting import Sitting
from festival_desktop.ui.pages.results.page import Results, part_widths
from festival_desktop.ui.pages.widgets.plots import ScorePlot
from festival_desktop.ui.scene.game_table import ScoreWords
from tests.kit import after
from tests.ui.person import read

SOLO = make_setup("heroes-of-the-reef", 1)
BRONZE, SILVER, GOLD = (medal.points for medal in SOLO.rules.medals(SOLO.pack.box, 1))


@pytest.fixture
def results(qtbot, monkeypatch):
    """The texts on the page for a game whose score is made of these parts."""

    def results(setup, *parts, moves=10**6):
        driver = after(setup, 1, moves)
        monkeypatch.setattr(setup.rules, "score_parts", lambda _: [ScorePart(say("Part"), part) for part in parts])
        sitting = Sitting(driver, Party.unnamed(setup.players), ended_early=not driver.is_over)
        page = Results(sitting, ScoreWords("points", "Parts", "Plot", ("star",) * len(parts)))
        qtbot.addWidget(page)
        return page, read(lambda canvas: page.draw(canvas, QRectF(0, 0, 1600, 900)))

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
    page, written = results(make_setup("banner-festival", 2), (40, 2), (-35, -14), (30, 0))
    totals = next(each for each in written if each.text == "-12")
    parts = [each for each in written if each.text in ("40", "–35", "30", "2", "–14") and each.rect.left() > 690]
    assert len(parts) == 5
    assert not [each.text for each in parts if each.clipped or each.rect.right() > totals.rect.left()]
    assert page.findChild(ScorePlot).plot.viewRange()[1][0] < -12


def test_the_bars_and_the_plot_are_told_in_words(results):
    page, _ = results(make_setup("banner-festival", 2), (40, 2), (-35, -14))
    assert [phrase for phrase in page.phrases() if phrase.text.endswith("Part: 40, Part: –35, 5")]
    first, second = page.findChild(ScorePlot).accessibleDescription().split(". ")
    assert first.endswith(", 5")
    assert second.endswith(", -12.")


@pytest.mark.parametrize("unit", [100, 12, 3])
def test_a_bars_length_follows_its_points_however_they_are_made_up(unit):
    assert [sum(part_widths(row, unit)) for row in ((3, 1, 3), (4, 0, 3), (14,))] == pytest.approx(
        [7 * unit] * 2 + [14 * unit]
    )
