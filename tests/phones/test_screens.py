"""What phones are sent, in every game: it gives no secret away, offers every move, and can be read."""

import json
import pickle
from itertools import islice
from pathlib import Path

import pytest

from festival_desktop import GAMES
from festival_desktop.engine.chance import Chance
from festival_desktop.engine.language import TRANSLATIONS
from festival_desktop.phones.line import changes
from festival_desktop.storage.packs.files import make_setup
from festival_desktop.ui.paint.lettering import LEAST_WANTED
from festival_desktop.ui.phones.compose import compose
from festival_desktop.ui.phones.pictures import paint
from festival_desktop.ui.runtime.localising import use_language
from festival_desktop.ui.scene.game_table import PHONE_WIDTH
from tests.kit import oracle, random_game
from tests.live.test_json_clients import unseeded, whole_choice
from tests.phones.kit import Gathering
from tests.sampling import sample_languages
from tests.ui.proofreader import Proofreader


def composed(hand):
    """As it comes from the other process."""
    return compose(pickle.loads(pickle.dumps(hand.packed())), Path())


def stream(device, since):
    """The messages that its line would send, and what each picture would be painted from."""
    sent, messages, sketches = {}, [], {}
    for screen in device.screens[since:]:
        made = composed(screen.subject)
        before, sent = sent, screen.parts | made.parts
        messages += filter(lambda text: text != "{}", [json.dumps(changes(before, sent))])
        sketches |= made.sketches
    return messages, sketches


def test_all_that_a_phone_receives_is_the_same_when_only_the_others_secrets_differ(few_setups, seeds):
    """Twin games go on for as long as nothing is revealed, with other secret choices, while the phone pokes about."""
    compared, length, players = 0, sum(1 for _ in random_game(few_setups, 1)), few_setups.players
    for number, start in enumerate(islice(random_game(few_setups, 1), 0, None, length // (2 * len(seeds)))):
        chance, twin = Chance(number), start.copy()
        oracle(few_setups.game).scramble(twin.state, reader := chance.below(players), chance)
        tables = [Gathering(unseeded(driver), range(players)) for driver in (start, twin)]
        marks = [len(table.phones[reader].screens) for table in tables]
        for _ in range(3):
            real, other = (table.settle() or table.driver for table in tables)
            if any(made.revealed for each in (real, other) for made in each.moves[len(start.moves) :]) or real.is_over:
                break
            anyones = [move.notation for seat in real.to_act for move in real.options(seat)]
            for point in ({"move": chance.pick(anyones)}, {"piece": f"seat {chance.below(players)}"}):
                for table in tables:
                    table.phones[reader].say(do="point", **point)
            first, second = (stream(table.phones[reader], mark) for table, mark in zip(tables, marks, strict=True))
            assert (first[0], first[1].keys()) == (second[0], second[1].keys())
            assert len({paint(each[1][name], Path()) for name in list(first[1])[:1] for each in (first, second)}) == 1
            marks, compared = [len(table.phones[reader].screens) - 1 for table in tables], compared + 1
            seat = chance.pick(real.to_act)
            choices = [whole_choice(real, seat, chance)[0]] * 2
            if real.decision.concealed and seat != reader:
                choices[1] = whole_choice(other, seat, chance)[0]
            for table, parts in zip(tables, choices, strict=True):
                for part in parts:
                    table.phones[seat].play(part)
            if tables[1].phones[seat].subject.refusal or len(tables[1].driver.moves) == len(twin.moves):
                break  # The twin's hand does not allow that move.
    assert compared >= 3


def test_a_phones_own_secrets_do_change_what_it_receives():
    start = next(random_game(make_setup("banner-festival", 2), 1))
    oracle(start.setup.game).scramble((twin := start.copy()).state, 1, Chance(1))
    first, second = (composed(Gathering(unseeded(each), range(2)).phones[0].subject) for each in (start, twin))
    assert first.parts != second.parts
    assert first.sketches.keys() != second.sketches.keys()


def positions(game, full):
    """Each kind of decision, with a draft and without. With --full, every position of the games."""
    seen = set()
    for players in {game.seats[0], game.seats[-1]}:
        for driver in random_game(make_setup(game.id, players), 2):
            if driver.to_act and not driver.any_forced_move():
                kind = driver.decision.tag, bool(driver.draft(driver.to_act[0]))
                if full or kind not in seen:
                    seen.add(kind)
                    yield driver.copy()


@pytest.mark.parametrize("language", ["en", *TRANSLATIONS])
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_legal_move_is_a_button_and_no_card_is_cut_or_too_wide(game, language, request):
    sample_languages(request, game, language)
    request.addfinalizer(lambda: use_language("en"))
    request.addfinalizer((reader := Proofreader()).close)
    use_language(language)
    for driver in positions(game, request.config.getoption("--full") and language == "en"):
        seat = driver.to_act[0]
        made = composed(Gathering(driver, (seat,)).phones[seat].subject)
        items = [item for group in made.parts["groups"] for item in group["items"]]
        rows = [row for region in (made.parts["targets"] or {}).get("regions", ()) for row in region["rows"]]
        offered = [each for each in (*items, *rows, *made.parts["buttons"]) if "move" in each]
        assert {each["move"] for each in offered} == set(map(str, driver.options(seat)))
        regions = (made.parts["targets"] or {}).get("regions", ())
        assert len(regions) < 2 or all(any("move" in row for row in region["rows"]) for region in regions)
        assert all(each["label"] and each.get("name", "text" in each) for each in offered)
        for picture in (item["picture"] for item in items if "picture" in item):
            look, _ = pickle.loads(made.sketches[picture["name"]])
            assert look.size[0] <= PHONE_WIDTH, look
            reader.look(look)
    assert len(reader.sizes) > 10
    assert not [text for text, size in reader.sizes.items() if size < LEAST_WANTED]
