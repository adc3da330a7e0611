"""The real server on loopback, and clients that misbehave."""

import gzip
import json
import multiprocessing
import socket
from contextlib import ExitStack, suppress

import pytest

from festival_desktop.phones import limits
from festival_desktop.storage.packs.files import make_setup
from tests.kit import after
from tests.phones.kit import Wire, connect, fetch, named, token

THREE = make_setup("banner-festival", 3)


@pytest.fixture
def table(evening):
    """Seats 0 and 1 are on wires."""
    table = evening(after(THREE, 1, 0), players=named("Maya", "Theo", "Ines"))
    table.host, table.wires = table.hub.server.host, []
    for seat in range(2):
        table.wires.append(wire := hello(table, seat))
        wire.say(do="sit", seat=seat)
        table.answer("Yes")
    table.person.press("Play on")
    wait(table, lambda: all(moves(wire) for wire in table.wires))
    yield table
    for wire in table.wires:
        wire.socket.close()


def hello(table, number, link=None):
    wire = Wire(table.host)
    wire.say(do="hello", token=token(number), link=table.hub.room.door.link if link is None else link)
    return wire


def wait(table, done):
    table.person.wait_until(done, "the server", 20)


def cards(wire):
    return [item for group in wire.read().parts.get("groups") or () for item in group["items"] if "move" in item]


def moves(wire):
    return [card["move"] for card in cards(wire)]


def check_play_goes_on(table):
    wire = table.wires[0]
    wire.say(do="play", move=moves(wire)[0], question=wire.parts["question"])
    wait(table, lambda: not moves(wire))
    assert [made.seat for made in table.driver.moves] == [0]


def test_the_page_is_served_with_a_strict_policy_and_only_to_its_own_host_and_origin(table):
    head, _, page = fetch(table.host, "/", **{"Accept-Encoding": "gzip"}).partition(b"\r\n\r\n")
    assert b"default-src 'none'; script-src 'self'" in head
    assert b"main.js" in gzip.decompress(page)
    assert fetch(table.host, "/", Host="elsewhere.test").startswith(b"HTTP/1.1 403")
    assert Wire(table.host, origin="http://elsewhere.test").status.startswith(b"HTTP/1.1 403")
    for path in ("/line", "/../pyproject.toml", "/phone/index.html"):
        assert fetch(table.host, path).startswith(b"HTTP/1.1 404")


def test_a_picture_of_a_card_needs_its_seats_token(table):
    owner, other = table.wires
    name = cards(owner)[0]["picture"]["name"]
    askers = owner, other, hello(table, 8), hello(table, 9, "")
    for wire in askers:
        wire.say(do="pictures", names=[name])
        wait(table, lambda wire=wire: name in wire.read().pictures)
    assert [wire.pictures[name][:4] for wire in askers] == [b"RIFF", b"", b"", b""]
    wait(table, lambda: askers[-1].read().parts)
    assert b"Maya" not in askers[-1].received
    assert b"Banner" not in askers[-1].received


def test_no_token_and_no_link_is_in_any_file(table, folder):
    check_play_goes_on(table)
    kept = b"".join(path.read_bytes() for path in folder.root.rglob("*") if path.is_file())
    assert json.loads(folder.phones.read_bytes())["digests"]
    assert not [secret for secret in (token(0), token(1), table.hub.room.door.link) if secret.encode() in kept]


MISCHIEF = {
    "oversized": lambda wire: wire.send(b'{"do": "ping"' + b" " * limits.MESSAGE_BYTES + b"}"),
    "not JSON": lambda wire: wire.send(b"{"),
    "not UTF-8": lambda wire: wire.send(b"\xff"),
    "unknown": lambda wire: wire.say(do="win"),
    "wrong type": lambda wire: wire.say(do="sit", seat="0"),
    "nested": lambda wire: wire.send(b"[" * 2000),
    "binary": lambda wire: wire.send(b"{}", 2),
    "second hello": lambda wire: wire.say(do="hello", token=token(0)),
    "too many pictures": lambda wire: wire.say(do="pictures", names=["a"] * (limits.PICTURES_AT_ONCE + 1)),
    "too frequent": lambda wire: [wire.say(do="ping") for _ in range(2 * limits.MESSAGES_AT_ONCE)],
}


def test_an_oversized_malformed_or_too_frequent_message_ends_only_its_own_line(table, capfd):
    for name, mischief in MISCHIEF.items():
        wire = hello(table, 1)
        wire.send(b'{"do": "ping"}'.ljust(limits.MESSAGE_BYTES))
        wait(table, lambda wire=wire: wire.read().parts)
        assert wire.is_open
        with suppress(ConnectionError):
            mischief(wire)
        table.person.wait_until(lambda wire=wire: not wire.read().is_open, name, 5)
        for each in table.wires:
            each.say(do="ping")
    with connect(table.host) as garbled:
        garbled.sendall(b"\x00\xff nonsense\r\n\r\n")
        assert b"400" in garbled.recv(999)
    check_play_goes_on(table)
    assert "Traceback" not in capfd.readouterr().err


def is_dropped(connection):
    connection.settimeout(0.001)
    try:
        return not connection.recv(1)
    except ConnectionError:
        return True
    except TimeoutError:
        return False


def test_connections_are_limited_for_each_address_and_in_all(table):
    with ExitStack() as stack:

        def crowd(source, count):
            return [stack.enter_context(connect(table.host, source)) for _ in range(count)]

        first = crowd("127.0.0.2", limits.CONNECTIONS_FROM_ONE_ADDRESS + 5)
        wait(table, lambda: sum(map(is_dropped, first)) == 5)
        assert fetch(table.host, "/").startswith(b"HTTP/1.1 200")
        rest = [*crowd("127.0.0.3", 45), *crowd("127.0.0.4", 45)]
        room = limits.CONNECTIONS - limits.CONNECTIONS_FROM_ONE_ADDRESS - len(table.wires)
        wait(table, lambda: sum(map(is_dropped, rest)) == len(rest) - room)
        check_play_goes_on(table)


def test_a_silent_line_and_a_request_that_never_ends_are_dropped(table, monkeypatch):
    monkeypatch.setattr(limits, "REQUEST_SECONDS", 0.2)
    with connect(table.host) as slow:
        slow.sendall(b"GET / HT")
        wait(table, lambda: is_dropped(slow))
    monkeypatch.setattr(limits, "SILENT_SECONDS", 0.2)
    table.wires[1].say(do="ping")
    wait(table, lambda: table.person.moment.phones == {0: True, 1: False})
    check_play_goes_on(table)


def test_a_client_that_never_reads_is_dropped_and_holds_nobody_up(table, monkeypatch):
    monkeypatch.setattr(limits, "UNREAD_BYTES", 2**18)
    deaf = table.wires[1]
    deaf.socket.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    backdrop = deaf.parts["board"]["backdrop"]["name"]
    for _ in range(limits.MESSAGES_AT_ONCE // 2):
        with suppress(ConnectionError):
            deaf.say(do="pictures", names=[backdrop] * 4)
        table.wires[0].say(do="pictures", names=[backdrop])
        wait(table, lambda: table.wires[0].read().pictures.pop(backdrop, None))
    wait(table, lambda: not table.person.moment.phones[1])
    check_play_goes_on(table)


def test_phones_play_on_if_the_painting_process_dies(table):
    for process in multiprocessing.active_children():
        process.kill()
    check_play_goes_on(table)


def test_nothing_listens_until_phones_are_chosen_or_after_the_table_closes(table, sit):
    others = set(multiprocessing.active_children())
    table.window.shell.perform("home")
    with pytest.raises(ConnectionRefusedError):
        connect(table.host)
    assert set(multiprocessing.active_children()) < others
    assert sit(THREE).window.playing._phones is None
