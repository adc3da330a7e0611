"""Who may do what, with no server and no window."""

import pytest

from festival_desktop.engine.chance import fresh_seed
from festival_desktop.phones import addresses, limits
from festival_desktop.phones.line import changes
from festival_desktop.phones.screens import Hand
from festival_desktop.storage.packs.files import make_setup
from festival_desktop.storage.party import Party
from tests.kit import after, random_game
from tests.phones.kit import Device, Gathering, named

THREE = make_setup("banner-festival", 3)


def at(game, players, wanted):
    games = (driver for seed in range(9) for driver in random_game(make_setup(game, players), seed))
    return next(driver for driver in games if driver.to_act and not driver.any_forced_move() and wanted(driver))


def test_everyone_chooses_at_once_and_the_laptop_shows_no_hand_and_no_curtain():
    table = Gathering(after(THREE, 1, 0), range(3))
    assert all(len(phone.moves) == 8 for phone in table.phones.values())
    for seat in (2, 0, 1):
        moment = table.laptop.moment
        assert (moment.view.seat, moment.curtain, moment.moves) == (None, None, ())
        table.phones[seat].play(table.phones[seat].moves[0])
    assert [made.seat for made in table.driver.moves] == [2, 0, 1]


def test_a_phone_shows_each_step_when_the_table_does_and_never_sooner():
    table = Gathering(after(THREE, 1, 0), range(3))
    for phone in table.phones.values():
        phone.play(phone.moves[0])
    steps = 0
    while table.laptop.moment.narration:
        assert len(table.phones[0].parts["journal"]) == len(table.laptop.moment.journal)
        assert table.phones[0].subject.moment.view.scores == table.laptop.moment.view.scores
        table.phones[0].say(do="point", move="teal 99")
        assert "still playing this out" in table.phones[0].subject.refusal
        steps += table.host.step()
    assert steps > 2


def test_a_seat_with_no_phone_starts_on_the_laptop_behind_its_curtain():
    table = Gathering(after(THREE, 1, 0), (0, 2))
    assert (table.laptop.moment.curtain.seat, table.laptop.moment.phones) == (1, {0: True, 2: True})
    table.laptop.lift_curtain()
    table.phones[0].play(table.phones[0].moves[0])
    assert (table.laptop.moment.view.seat, table.laptop.moment.actor) == (1, 1)


@pytest.mark.parametrize("open_hands", [False, True])
def test_one_person_on_a_phone_among_bots_has_no_hand_on_the_laptop(open_hands):
    table = Gathering(after(THREE, 1, 0), (0,), ("casual", "casual"), open_hands=open_hands)
    for _ in range(6):
        table.settle()
        assert (table.laptop.moment.view.seat, table.laptop.moment.curtain) == (None, None)
        table.phones[0].play(table.phones[0].moves[0])


def test_an_open_choice_can_be_made_on_the_laptop_which_cannot_show_that_hand():
    driver = at("the-festivals", 3, lambda driver: driver.decision.tag == "sail")
    table, made = Gathering(driver, range(3)), len(driver.moves)
    table.laptop.show_hand()
    moment = table.laptop.moment
    assert (moment.stands_in, moment.curtain, table.laptop.can_hint) == (True, None, False)
    stale = table.phones[moment.actor].parts["question"]
    table.laptop.choose(moment.moves[0].notation)
    table.phones[moment.actor].play(moment.moves[0].notation, question=stale)
    assert len(table.driver.moves) == made + 1


def test_the_laptop_does_not_show_that_a_phone_has_picked_up_an_advisor_and_can_still_pass():
    driver = at("bones-and-banners", 2, lambda d: not d.decision.private and d.options(d.to_act[0])[-1].secret)
    table, seat = Gathering(driver, range(2)), driver.to_act[0]
    before = table.laptop.moment
    table.phones[seat].play(next(move.notation for move in driver.options(seat) if move.secret))
    assert table.driver.draft(seat)
    assert (table.laptop.moment.moves, table.laptop.moment.view) == (before.moves, before.view)
    table.laptop.needs_confirming(before.moves[0])
    table.laptop.choose(before.moves[0].notation)
    assert before.moves[0].notation in [made.notation for made in table.driver.moves if made.seat == seat][-1:]


def test_a_repeated_part_of_a_draft_counts_once_and_can_be_taken_back():
    table = Gathering(after(make_setup("the-festivals", 2), 1, 0), range(2))
    phone = table.phones[0]
    question, move = phone.parts["question"], phone.moves[0]
    table.phones[1].play(table.phones[1].moves[0])
    for _ in range(2):
        phone.play(move, question=question)
    assert table.driver.draft(0) == [move]
    phone.play("", retract=move)
    assert table.driver.draft(0) == []


def test_a_question_is_the_same_after_a_restart_unless_it_has_been_answered():
    driver = after(THREE, 1, 0)
    first = Gathering(driver.copy(), range(3))
    question = first.phones[0].parts["question"]
    assert Gathering(driver.copy(), range(3)).phones[0].parts["question"] == question
    first.phones[0].play(first.phones[0].moves[0])
    assert Gathering(first.driver.copy(), range(3)).phones[0].parts["question"] != question


def test_undo_a_hint_and_a_refusal_are_each_for_that_seat_alone():
    table = Gathering(after(THREE, 1, 0), range(3))
    one, other = table.phones[0], table.phones[1]
    one.play(one.moves[0])
    other.say(do="undo", question=other.parts["question"])
    assert (len(table.driver.moves), table.laptop.moment.undoer) == (1, None)
    one.say(do="undo", question=one.parts["question"])
    assert not table.driver.moves
    one.say(do="hint", question=one.parts["question"])
    table.settle()
    assert (one.subject.moment.advice.kind, other.subject.moment.advice, table.laptop.moment.advice) == (
        "tip",
        None,
        None,
    )
    other.play(one.moves[0])
    assert (bool(other.subject.refusal), one.subject.refusal, table.driver.moves) == (True, "", [])


@pytest.mark.parametrize("link", ["", "guess", "old"])
def test_with_no_link_or_an_old_one_a_client_learns_nothing_and_can_do_nothing(link):
    table = Gathering(after(THREE, 1, 0), (0,), begins=False, players=named("Maya", "Theo", "Ines"))
    link = table.room.door.link if link == "old" else link
    table.room.expect(THREE, table.game.sitting.party)
    stranger = Device(table.room, 9, link)
    stranger.say(do="sit", seat=1)
    table.begin()
    for request in ({"do": "sit", "seat": 0}, {"do": "rules"}, {"do": "point", "piece": "seat 0"}):
        stranger.say(**request)
    stranger.say(do="play", move=table.phones[0].moves[0], question=table.phones[0].parts["question"])
    assert {(screen.parts["state"], screen.subject) for screen in stranger.screens} == {("door", None)}
    assert "Maya" not in repr(stranger.screens)
    assert (table.driver.moves, table.knocks, set(table.room.phones)) == ([], [], {0})


def test_a_token_plays_only_its_own_seat():
    table = Gathering(after(THREE, 1, 0), range(2))
    one, other = table.phones.values()
    other.say(do="play", move=one.moves[0], question=one.parts["question"])
    other.say(do="sit", seat=0)
    assert (table.driver.moves, table.knocks, other.subject.moment.view.seat) == ([], [], 1)


def test_in_play_a_seat_moves_only_by_a_click_on_the_laptop_and_the_old_token_dies():
    table = Gathering(after(THREE, 1, 0), (0,))
    old, new = table.phones[0], Device(table.room, 9)
    question, move = old.parts["question"], old.moves[0]
    new.say(do="sit", seat=0)
    assert str(table.knocks[0].mark) in new.parts["note"]
    table.room.answer_knock(False)
    new.say(do="sit", seat=0)
    assert (len(table.knocks), isinstance(new.subject, Hand)) == (1, False)
    table.host.now += 1000 * limits.REFUSED_SECONDS
    new.say(do="sit", seat=0)
    table.room.answer_knock(True)
    old.say(do="play", move=move, question=question)
    assert (new.subject.moment.view.seat, old.subject, old.parts["renew"], table.driver.moves) == (0, None, True, [])
    assert Device(table.room, 0).subject is None


def test_a_seat_goes_back_to_the_laptop_with_its_draft():
    table = Gathering(after(make_setup("the-festivals", 2), 1, 0), range(2))
    table.phones[1].play(move := table.phones[1].moves[0])
    table.phones[1].leave()
    assert table.laptop.moment.unreachable == 1
    table.room.place(1, on_phone=False)
    assert (table.laptop.moment.curtain.seat, table.driver.draft(1), len(table.game.viewers)) == (1, [move], 2)


def test_the_next_game_keeps_each_persons_phone_wherever_they_sit_and_whoever_sat_out():
    table = Gathering(after(THREE, 1, 0), range(3), players=named("Maya", "Theo", "Ines"))
    table.room.expect(make_setup("bones-and-banners", 2), Party(players=named("ines ", "Maya")))
    assert [table.phones[seat].subject.occupancy for seat in range(3)] == [
        ("taken", "mine"),
        ("taken",) * 2,
        ("mine", "taken"),
    ]
    table.room.expect(THREE, Party(players=named("Theo", "Noor", "Maya")))
    assert table.phones[1].subject.occupancy == ("mine", "free", "taken")


def test_a_typed_code_takes_a_click_on_the_laptop_and_wrong_guesses_are_limited():
    table = Gathering(after(THREE, 1, 0), (), begins=False)
    guest, door = Device(table.room, 9, ""), table.room.door
    first = door.code
    for _ in range(limits.WRONG_CODES):
        guest.say(do="code", code="é")
    guest.say(do="code", code=door.code)
    assert ("too many" in guest.parts["note"], table.knocks, door.code != first) == (True, [], True)
    table.host.now += 1000 * limits.LOCKED_SECONDS
    guest.say(do="code", code=f" {door.code[:3]} {door.code[3:]}")
    assert guest.subject is None
    table.room.answer_knock(True)
    assert guest.subject.occupancy == ("free",) * 3


@pytest.mark.parametrize("seat", [-1, 2, 7])
def test_nobody_can_sit_in_a_bots_seat_or_one_that_is_not_there(seat):
    table = Gathering(after(THREE, 1, 0), (), ("casual",), begins=False)
    Device(table.room, 9).say(do="sit", seat=seat)
    assert (table.room.phones, table.knocks) == ({}, [])


def test_only_what_has_changed_is_sent():
    before = {"same": 1, "gone": 2, "journal": ["a", "b"]}
    news = {"gone": None, "new": 3, "journal": {"keep": 1, "add": ["c", "d"]}}
    assert changes(before, {"same": 1, "new": 3, "journal": ["a", "c", "d"]}) == news


def test_a_fresh_seed_has_64_bits():
    assert max(fresh_seed() for _ in range(64)).bit_length() == 64


def test_wifi_and_wired_addresses_come_before_a_vpns_or_a_containers(monkeypatch):
    known = {
        "docker0": "172.17.0.1",
        "tun0": "192.168.0.2",
        "lo": "127.0.0.1",
        "eth0": "10.0.0.4",
        "ppp0": "203.0.113.9",
    }
    known |= {"Hyper-V Virtual Ethernet Adapter": "192.168.9.1", "wlan0": "192.168.1.20", "eth1": ("fe80::1", 0, 2)}
    kinds = addresses.ifaddr
    adapters = [kinds.Adapter(name, name, [kinds.IP(ip, 24, name)]) for name, ip in known.items()]
    monkeypatch.setattr(kinds, "get_adapters", lambda: adapters)
    assert list(addresses.home_addresses()) == ["192.168.1.20", "10.0.0.4", "192.168.0.2", "192.168.9.1", "172.17.0.1"]
    adapters.clear()
    with pytest.raises(ValueError, match="not on a home network"):
        addresses.listen()


@pytest.mark.parametrize("address", ["0.0.0.0", "203.0.113.9", "::", "example.org"])
def test_it_listens_on_no_address_that_is_not_private(address):
    with pytest.raises(ValueError, match="not a private address"):
        addresses.listen(address)


def test_a_port_that_is_taken_is_named_or_if_none_was_asked_for_passed_over(monkeypatch):
    with addresses.listen("127.0.0.1", 0) as first:
        monkeypatch.setattr(addresses, "USUAL_PORT", port := first.getsockname()[1])
        with pytest.raises(ValueError, match=f"127.0.0.1:{port}: .*in use"):
            addresses.listen("127.0.0.1", port)
        with addresses.listen("127.0.0.1") as second:
            assert second.getsockname()[1] != port
