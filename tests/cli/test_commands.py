import json
import os
import struct
import subprocess
import sys

import pytest

from festival_desktop import __version__
from festival_desktop.cli import main
from tests.kit import ROOT

SIMULATE = ["simulate", "banner-festival", "--players", "3", "--games", "6", "--seed", "1"]
SCREENSHOT = ["screenshot", "banner-festival", "--players", "2", "--seed", "1"]


def festival_desktop(*arguments):
    """In a process of its own, with no screen."""
    environment = {key: value for key, value in os.environ.items() if "DISPLAY" not in key and key != "QT_QPA_PLATFORM"}
    command = [sys.executable, "-m", "festival_desktop", *map(str, arguments)]
    return subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True, timeout=400)


def test_version_and_help():
    assert festival_desktop("--version").stdout.strip() == f"festival-desktop {__version__}"
    assert all(
        command in festival_desktop("--help").stdout for command in ("play", "simulate", "screenshot", "selftest")
    )


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["simulte"], "invalid choice: 'simulte'"),
        (["--loud"], "unrecognized arguments"),
        (["play", "chess"], "invalid choice: 'chess'"),
        (["play", "banner-festival", "--players", "9"], "2 to 5 players"),
        (["play", "banner-festival", "--players", "two"], "whole number"),
        (["play", "banner-festival", "--bots", "genius"], "no level “genius”"),
        (["play", "banner-festival", "--players", "2", "--bots", "random,random,random"], "only 2 seats"),
        (["simulate", "banner-festival", "--players", "2"], "--games"),
        ([*SIMULATE, "--games", "0"], "from 1 up"),
        ([*SIMULATE, "--pack", "gone.toml"], "gone.toml: there is no such file"),
        ([*SCREENSHOT, "--moves", "1", "--out", "x.png", "--size", "big"], "WIDTHxHEIGHT"),
        (["gone.festival"], "gone.festival: there is no such file"),
    ],
)
def test_a_mistake_gets_one_clear_line(arguments, cause, capsys):
    assert main(arguments) != 0
    output = capsys.readouterr()
    assert cause in output.err
    assert (output.out, output.err.count("\n")) == ("", 1)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a screen")
def test_opening_a_window_with_no_screen_says_so():
    result = festival_desktop("play", "banner-festival")
    assert (result.returncode, result.stderr.count("\n")) == (1, 1)
    assert "no screen" in result.stderr


def test_simulate_reports_by_bot_and_by_seat(capsys):
    assert main([*SIMULATE, "--bots", "casual,random", "--think", "50", "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert {level: record["seats"] for level, record in report["by_bot"].items()} == {"casual": 1, "random": 2}
    assert sum(seat["wins"] for seat in report["by_seat"]) == pytest.approx(6)
    assert all(seat["interval"][0] <= seat["win_rate"] <= seat["interval"][1] for seat in report["by_seat"])
    assert main([*SIMULATE, "--bots", "casual,random"]) == 0
    assert f"{report['by_bot']['casual']['win_rate']:.1%}" in capsys.readouterr().out


@pytest.mark.parametrize("moves", [10, 9999])
def test_screenshot_saves_a_picture_of_that_size_and_touches_no_user_data(tmp_path, moves):
    out = tmp_path / "table.png"
    assert (
        festival_desktop(*SCREENSHOT, "--moves", moves, "--size", "1280x720", "--lang", "en", "--out", out).returncode
        == 0
    )
    assert struct.unpack(">II", out.read_bytes()[16:24]) == (1280, 720)
    assert out.stat().st_size > 100_000
    assert not (tmp_path / "home" / "festival-desktop").exists()


def test_screenshot_says_when_it_cannot_write(tmp_path):
    result = festival_desktop(*SCREENSHOT, "--moves", 0, "--out", tmp_path / "no" / "table.png")
    assert result.returncode == 1
    assert "Cannot write" in result.stderr


def test_selftest_passes(tmp_path, request):
    if not request.config.getoption("--full"):
        pytest.skip("`dev.py package wheel --check` runs it")
    result = festival_desktop("selftest")
    assert result.returncode == 0, result.stderr
    assert not (tmp_path / "home" / "festival-desktop").exists()
