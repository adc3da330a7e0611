from festival_desktop.engine.events import Event, Weight, journal
from festival_desktop.engine.messages import Who, say, say_count


def test_names_are_shown_exactly_as_typed():
    message = say("{who} beat {other}.", who=Who(0), other=Who(1))
    assert message.text(["{other} %s", r"<b>\1{0}"]) == r"{other} %s beat <b>\1{0}."


def test_a_template_from_a_file_cannot_reach_into_objects():
    assert str(say("{who.__class__} {missing}", who=1)) == "{who.__class__} {missing}"


def test_counts_choose_their_form_and_tuples_read_as_lists():
    parts = tuple(say_count("{n} lap", "{n} laps", count) for count in (0, 1, 2))
    assert str(say("{parts}", parts=parts)) == "0 laps, 1 lap and 2 laps"


def test_only_its_own_seat_reads_an_events_private_part():
    events = [Event("drew", 1, say("a card"), Weight.MINOR, say("the ace"))]
    assert [str(journal(events, reader)[0]) for reader in (None, 0, 1)] == ["a card", "a card", "the ace"]
