"""What every game must do, at every seat count, over seeded random games."""

import re
from dataclasses import fields
from itertools import islice

import pytest

from festival_desktop import GAMES, IllegalMove, Match, make_bot
from festival_desktop.bots.search import FEWEST_WORLDS, Budget, Search
from festival_desktop.engine.chance import Chance
from festival_desktop.engine.driver import Driver
from festival_desktop.engine.events import Weight, journal
from festival_desktop.engine.game import LEVELS
from festival_desktop.engine.snapshot import snapshot
from festival_desktop.engine.strategy import strategy_of
from festival_desktop.storage.packs.files import make_setup
from tests.kit import as_match, everything, folder_of, oracle, play_out, random_game, random_move


def viewers(setup):
    return [None, *range(setup.players)]


def sometimes(setup, seeds, every=7):
    for seed in seeds:
        yield from islice(random_game(setup, seed), seed % every, None, every)


def test_the_game_ends_with_winners_who_have_the_best_score(setup, seeds):
    for seed in seeds:
        *_, driver = random_game(setup, seed)
        match = as_match(driver)
        assert match.is_over
        assert not match.to_act
        assert match.winners
        assert all(match.scores[seat] == max(match.scores) for seat in match.winners)
        assert driver.context.tallies[-1].scores == match.scores


def test_exactly_the_seats_to_act_have_moves_and_their_notations_differ(setup, seeds):
    for match in map(as_match, sometimes(setup, seeds, 1)):
        assert bool(match.to_act) != match.is_over
        assert bool(match.winners) == match.is_over
        for seat in range(setup.players):
            notations = [str(move) for move in match.legal_moves(seat)]
            assert bool(notations) == (seat in match.to_act)
            assert len(set(notations)) == len(notations)
            assert list(match.view(seat).legal_moves) == match.legal_moves(seat)
        assert not match.view(None).legal_moves


def test_components_are_conserved_after_every_step(setup, seeds):
    for seed in seeds:
        driver, chance, found = Driver.start(setup, seed), Chance(seed), []
        while not driver.is_over:
            driver.play(*random_move(driver, chance), lambda d=driver, f=found: f.append(setup.rules.faults(d.state)))
        assert len(found) > len(driver.moves)
        assert not any(found)


def test_an_illegal_move_gives_a_reason_and_changes_nothing(setup, seeds):
    seen = {
        move.notation for driver in random_game(setup, 0) for seat in driver.to_act for move in driver.options(seat)
    }
    for driver in sometimes(setup, seeds, 11):
        match = as_match(driver)
        before = everything(match), driver.context.chance.state, len(driver.moves)
        for seat in (-1, *range(setup.players + 1)):
            for notation in {"", "nonsense", *seen} - {str(move) for move in match.legal_moves(seat)}:
                with pytest.raises(IllegalMove, match=r"^[^{}]+\.$"):
                    match.play(seat, notation)
        assert (everything(match), driver.context.chance.state, len(driver.moves)) == before


def test_copies_and_views_are_independent_and_copies_see_the_same_luck(setup, seeds):
    for match in map(as_match, sometimes(setup, seeds, 37)):
        first, second, before = match.copy(), match.copy(), everything(match)
        view = first.view(0)
        seen = view.to_json()
        play_out(first)
        assert everything(match) == everything(second) == before
        assert view.to_json() == seen
        assert everything(play_out(second)) == everything(first)


def test_a_playout_goes_through_the_same_states_with_the_same_luck_and_records_nothing(setup, seeds):
    for seed in seeds:
        driver, chance = Driver.start(setup, seed), Chance(seed)
        playout = driver.playout()
        while driver.to_act:
            seat, notation = random_move(driver, chance)
            assert playout.options(seat) == driver.options(seat)
            playout.make(seat, playout.move(seat, notation))
            driver.play(seat, notation)
            assert (playout.state, playout.to_act) == (driver.state, driver.to_act)
            assert playout.context.chance.state == driver.context.chance.state
        assert playout.is_over
        assert playout.moves == playout.context.events == playout.context.tallies == []


def test_the_move_that_a_playout_makes_unchecked_is_one_of_the_options(few_setups):
    for number, driver in enumerate(sometimes(few_setups, [1], 3)):
        for seat in driver.to_act[:1]:
            assert strategy_of(few_setups.game).play(driver.view(seat), Chance(number)) in driver.options(seat)


def test_the_same_seed_gives_the_same_game_and_another_gives_another(setup):
    first, again, other = (
        everything(play_out(Match.new(setup.game.id, setup.players, seed, setup.options))) for seed in (3, 3, 4)
    )
    assert first == again
    assert first != other


def test_a_save_at_any_decision_loads_and_goes_on_identically(setup, seeds, tmp_path, request):
    """A match that is saved and loaded at every decision stays in step with one that never is."""
    path, every = tmp_path / "game.festival", 1 if request.config.getoption("--full") else 23
    for seed in seeds[:2]:
        match, kinds = Match.new(setup.game.id, setup.players, seed, setup.options), set()
        for driver in random_game(setup, seed):
            if driver.moves:
                match.play(driver.moves[-1].seat, driver.moves[-1].notation)
            kind = None if driver.is_over else driver.decision.tag
            if len(driver.moves) % every == seed % every or kind not in kinds:
                kinds.add(kind)
                match.save(path)
                match = Match.load(path)
                assert snapshot(match._sitting.driver.state) == snapshot(driver.state)
        assert everything(match) == everything(as_match(driver))
        assert match._sitting.driver.context.tallies == driver.context.tallies


def test_an_imagined_world_gives_the_same_view_and_moves_and_can_be_played_out(setup, seeds):
    for number, driver in enumerate(sometimes(setup, seeds, 3)):
        for seat in viewers(setup):
            view = driver.view(seat)
            imagined = Match.imagine(view, seed=number)
            assert imagined.view(seat).to_json() == view.to_json()
            assert imagined.legal_moves(seat) == list(view.legal_moves)
            assert setup.rules.faults(imagined._sitting.driver.state) == []
        if number % 10 == 0:
            assert play_out(imagined).winners


def test_a_draft_can_be_rebuilt_or_cleared_and_the_moves_still_replay(setup):
    for driver in random_game(setup, 1):
        for seat in driver.to_act:
            if driver.moves and driver.moves[-1].seat == seat and (parts := driver.draft(seat)):
                twin, replayed = driver.copy(), Driver.start(setup, 1)
                twin.redraft(seat, parts[1:])
                assert twin.context.events == driver.context.events
                assert set(twin.draft(seat)) <= set(parts[1:])
                if len(driver.moves) % 5 == 0:
                    for made in twin.moves:
                        replayed.play(made.seat, made.notation)
                    assert snapshot(replayed.state) == snapshot(twin.state)
            for move in driver.options(seat):
                if move.draft:
                    twin = driver.copy()
                    twin.play(seat, move.notation)
                    assert sorted(twin.draft(seat)) == sorted([*driver.draft(seat), move.notation])


def test_an_imagined_world_deals_afresh(setup):
    view = Driver.start(setup, 1).view(0)
    first, again, other = (snapshot(Driver.imagine(view, seed).state) for seed in (1, 1, 2))
    assert first == again != other


def test_a_view_does_not_change_when_other_seats_secrets_do(setup, seeds):
    changed = 0
    for number, driver in enumerate(sometimes(setup, seeds, 2)):
        for seat in viewers(setup):
            twin = driver.copy()
            oracle(setup.game).scramble(twin.state, seat, Chance(number))
            changed += snapshot(twin.state) != snapshot(driver.state)
            assert twin.view(seat).to_json() == driver.view(seat).to_json()
    assert changed > 20


def test_a_journal_does_not_change_with_another_seats_secrets_or_secret_choice(setup, seeds):
    compared = 0
    for number, driver in enumerate(sometimes(setup, seeds, 2)):
        chance = Chance(number)
        for reader in viewers(setup) if driver.to_act else ():
            (actor, notation), real, twin = random_move(driver, chance), driver.copy(), driver.copy()
            oracle(setup.game).scramble(twin.state, reader, chance)
            options = [move.notation for move in twin.options(actor)]
            secret_choice = driver.decision.concealed and actor != reader
            if not secret_choice and notation not in options:
                continue
            real.play(actor, notation)
            twin.play(actor, chance.pick(options) if secret_choice else notation)
            if not (real.moves[-1].revealed or twin.moves[-1].revealed) and real.to_act == twin.to_act:
                compared += 1
                assert journal(twin.context.events, reader) == journal(real.context.events, reader)
                assert twin.view(reader).to_json() == real.view(reader).to_json()
    assert compared > 20


def test_no_journal_entry_names_a_secret(setup, seeds):
    for seed in seeds:
        driver, chance = Driver.start(setup, seed), Chance(seed)
        read = [len(driver.context.events)]

        def check(driver=driver, read=read):
            fresh, read[0] = driver.context.events[read[0] :], len(driver.context.events)
            for reader in viewers(setup) if fresh else ():
                secrets = oracle(setup.game).secret_words(driver.state, reader)
                assert not [entry for entry in journal(fresh, reader) if any(word in str(entry) for word in secrets)]

        while not driver.is_over:
            driver.play(*random_move(driver, chance), check)


def test_journal_entries_are_whole_sentences(setup):
    *_, driver = random_game(setup, 0)
    for entry in as_match(driver).journal(0):
        assert re.fullmatch(r"[A-Z][^{}]*" + ("" if entry.weight is Weight.HEADING else "[.!]"), str(entry))


WORLDS = FEWEST_WORLDS + 2
"""With fewer than `FEWEST_WORLDS`, no playout can change the expert's mind."""


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_experts_playouts_tell_choices_apart_and_are_the_same_whatever_is_hidden(game):
    setup, told_apart = make_setup(game.id, game.seats[0]), 0
    for number, driver in enumerate(islice(sometimes(setup, [2], 13), 1, 5)):
        seat = driver.to_act[0]
        driver = driver.copy()
        driver.redraft(seat, ())
        twin = driver.copy()
        oracle(game).scramble(twin.state, seat, Chance(number))
        real, other = (Search(each.view(seat), number).run(Budget(0, WORLDS)).lines for each in (driver, twin))
        assert real == other
        told_apart += len({tuple(line.chances) for line in real if len(line.chances) >= FEWEST_WORLDS}) > 1
    assert told_apart


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_chooses_a_legal_move_and_the_same_one_whatever_is_hidden(few_setups, level):
    for number, driver in enumerate(sometimes(few_setups, [1], 83 if level == "expert" else 5)):
        for seat in driver.to_act[:1]:
            twin, view = driver.copy(), driver.view(seat)
            oracle(few_setups.game).scramble(twin.state, seat, Chance(number))
            move = make_bot(level, number, iterations=WORLDS).choose(view)
            assert move in driver.options(seat)
            assert move == make_bot(level, number, iterations=WORLDS).choose(twin.view(seat))
            assert view == driver.view(seat)


def test_every_event_has_a_kind(setup):
    *_, driver = random_game(setup, 0)
    kinds = {event.kind for event in driver.context.events}
    assert len(kinds) > 8
    assert all(re.fullmatch("[a-z]+(-[a-z]+)*", kind) for kind in kinds)


def test_a_copy_shares_no_list_with_its_state(setup):
    def lists(value):
        return {id(value)}.union(*map(lists, value)) if isinstance(value, list) else set()

    for driver in sometimes(setup, [0]):
        own, copied = ([getattr(s, field.name) for field in fields(s)] for s in (driver.state, driver.state.copy()))
        assert own == copied
        assert lists(own).isdisjoint(lists(copied))
        assert not [value for value in own if isinstance(value, dict | set)]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_golden_playthrough_has_not_changed(game, request):
    """After a deliberate change to the rules, run the tests with --update-golden and read the diff."""
    lines = []
    for players in sorted({game.seats[0], game.seats[-1]}):
        lines.append(f"=== {players} seats, seed 1")
        told = 0
        for driver in random_game(make_setup(game.id, players), 1):
            if driver.moves:
                lines.append(f"seat {driver.moves[-1].seat}: {driver.moves[-1].notation}")
            lines += [f"    {entry}" for entry in journal(driver.context.events[told:], 0)]
            told = len(driver.context.events)
        lines.append(f"scores {as_match(driver).scores}, winners {as_match(driver).winners}")
    path = folder_of(game) / "golden.txt"
    if request.config.getoption("--update-golden"):
        path.write_text("\n".join(lines) + "\n", "utf-8")
    assert lines == path.read_text("utf-8").splitlines()
