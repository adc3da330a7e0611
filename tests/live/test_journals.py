from festival_desktop.engine.events import Event, Weight, journal
from festival_desktop.engine.messages import say
from festival_desktop.live.journals import Journals


def drew(seat, card):
    return Event("drew", seat, say("drew a card"), Weight.NORMAL, say(f"drew the {card}"))


def test_a_kept_journal_is_what_a_fresh_one_would_be_for_every_reader_and_after_an_undo():
    journals, start = Journals(), [drew(0, "harp"), drew(1, "flute")]
    longer = [*start, drew(0, "bell")]
    for events in (start, longer, start[:1], longer, [*start, drew(0, "horn"), drew(1, "pipe")], []):
        for reader in (0, None, 1):
            for names in (["Ana", "Ben"], ["Ana", "Bo"]):
                assert journals.read(events, reader, names) == tuple(journal(events, reader, names))
