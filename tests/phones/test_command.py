"""`play --phones`, from outside."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from contextlib import contextmanager

import pytest

from festival_desktop.cli import main
from tests.phones.app import App, play_to_the_end
from tests.phones.browser import Phone, chromium
from tests.phones.faults import FAULTS, try_fault
from tests.sampling import only_with_full


def seated(browser, link, players):
    phones = [Phone(browser, link, seed=seat) for seat in range(players)]
    for seat, phone in enumerate(phones):
        phone.sit(seat)
    for phone in phones:
        phone.wait_for("nav")
    return phones


def test_no_fault_loses_a_move_or_plays_it_twice(tmp_path, request):
    only_with_full(request)
    arguments = shlex.split("the-festivals --players 2 --seed 1 --listen 127.0.0.1 --port 0")
    with chromium() as browser, App(tmp_path, *arguments) as app:
        assert re.fullmatch(r"http://127\.0\.0\.1:\d+/#[\w-]{22}", app.link)
        phones = seated(browser, app.link, 2)
        assert all(try_fault(app, phones, fault) for fault in (*FAULTS, None, FAULTS[0]))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [("--port 9000", "only for --phones"), ("--phones --port 80", "1024"), ("--phones --listen 0.0.0.0", "private")],
)
def test_a_mistake_gets_one_line(arguments, cause, capsys):
    assert main(["play", "festival", *arguments.split()])
    assert cause in capsys.readouterr().err


@contextmanager
def two_hosts():
    """A laptop and a phone, each in a network namespace, with a cable between them and none to anywhere else."""
    names = [f"festival-{kind}-{os.getpid()}" for kind in ("laptop", "phone")]

    def ip(command):
        subprocess.run(["ip", *command.split()], check=True, capture_output=True)

    try:
        try:
            for name in names:
                ip(f"netns add {name}")
            ip(f"-n {names[0]} link add eth0 type veth peer name eth0 netns {names[1]}")
        except (OSError, subprocess.CalledProcessError):
            pytest.skip("this needs root, and a Linux with network namespaces")
        for number, name in enumerate(names, 1):
            ip(f"-n {name} address add 192.168.77.{number}/24 dev eth0")
            for device in ("eth0", "lo"):
                ip(f"-n {name} link set {device} up")
        yield [["ip", "netns", "exec", name] for name in names]
    finally:
        for name in names if shutil.which("ip") else ():
            subprocess.run(["ip", "netns", "delete", name], capture_output=True)


@pytest.mark.skipif(sys.platform != "linux", reason="it needs network namespaces")
def test_a_game_is_played_from_another_host_where_the_page_is_no_secure_context(tmp_path, request):
    """Without --full, it is the opening."""
    most, program = 10**6 if request.config.getoption("--full") else 4, tmp_path / "chromium"
    with two_hosts() as (laptop, phone):
        program.write_text(f'#!/bin/sh\nexec {shlex.join([*phone, shutil.which("chromium")])} "$@"\n')
        program.chmod(0o755)
        arguments = shlex.split("banner-festival --players 3 --bots casual --seed 1")
        with chromium(program) as browser, App(tmp_path, *arguments, inside=laptop) as app:
            assert app.link.startswith("http://192.168.77.1:8642/#")
            phones = seated(browser, app.link, 2)
            assert not phones[0].page.evaluate("isSecureContext")
            assert play_to_the_end(phones, most) >= 4
            assert app.sitting.is_over == (most > 4)
