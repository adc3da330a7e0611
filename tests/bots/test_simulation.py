from types import SimpleNamespace

import pytest

from festival_desktop.bots import simulation
from festival_desktop.bots.simulation import Result, Series, summarise, wilson_interval
from festival_desktop.cli.report import report_text
from festival_desktop.storage.packs.files import make_setup

SERIES = Series(make_setup("banner-festival", 3), ("casual", "random", "random"), 5, 500)


def test_the_bots_rotate_through_the_seats():
    assert [SERIES.play(number).levels.index("casual") for number in range(4)] == [0, 1, 2, 0]


def test_the_processes_give_the_results_that_one_would():
    assert list(SERIES.play_all(5)) == [SERIES.play(number) for number in range(5)]


def test_wilsons_interval():
    assert wilson_interval(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert wilson_interval(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)


def test_a_shared_win_is_split_and_rates_are_for_each_seat():
    results = [
        Result(("casual", "random", "random"), (9, 9, 3), (0, 1), 10, 3),
        Result(("random", "casual", "random"), (1, 7, 4), (1,), 20, 3),
    ]
    report = summarise(SERIES, results)
    assert [report["by_bot"][level]["win_rate"] for level in ("casual", "random")] == [0.75, 0.125]
    assert [seat["win_rate"] for seat in report["by_seat"]] == [0.25, 0.75, 0]
    assert (report["winning_scores"]["mean"], report["decisions"]["max"]) == (8, 20)


def test_a_lone_seat_is_reported_by_the_medals_that_it_reaches():
    series = Series(make_setup("heroes-of-the-reef", 1), ("casual",), 1, 500)
    bronze, silver, _ = series.setup.pack.box.pack.variants.medals
    results = [Result(("casual",), (score,), (0,), 50, 4) for score in (bronze - 1, bronze, bronze, silver)]
    report = summarise(series, results)
    assert [(medal["name"], medal["rate"]) for medal in report["medals"]] == [
        ("Bronze", 0.75),
        ("Silver", 0.25),
        ("Gold", 0),
    ]
    assert report_text(report).splitlines()[3].split() == ["Bronze", "75.0%", "30.1%", "-", "95.4%", str(bronze)]
    assert "medals" not in summarise(SERIES, [SERIES.play(0)])


def test_no_more_workers_are_started_than_windows_can_wait_for(monkeypatch):
    def pool(workers, *_):
        raise InterruptedError(workers)

    monkeypatch.setattr(simulation.os, "cpu_count", lambda: 128)
    monkeypatch.setattr(simulation.multiprocessing, "get_context", lambda _: SimpleNamespace(Pool=pool))
    with pytest.raises(InterruptedError, match=r"^60$"):
        list(simulation.Series(make_setup("banner-festival", 2), ("random",) * 2, 1, 500).play_all(500))
