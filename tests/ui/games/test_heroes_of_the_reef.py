from copy import deepcopy
from dataclasses import replace
from fractions import Fraction
from itertools import permutations, product
from typing import get_args

import pytest
from PySide6.QtCore import QRectF, Qt

from festival_desktop import make_bot
from festival_desktop.engine.chance import Chance
from festival_desktop.engine.driver import Driver
from festival_desktop.engine.events import journal
from festival_desktop.engine.presenter import presenter_of
from festival_desktop.engine.provenance import provenance
from festival_desktop.games import GAMES
from festival_desktop.games.heroes_of_the_reef.pack import Effect
from festival_desktop.games.heroes_of_the_reef.presenter import gists, odds
from festival_desktop.games.heroes_of_the_reef.terms import ARENAS, HEROES, Deed, MonsterPicture
from festival_desktop.resources import ASSETS
from festival_desktop.storage.packs.files import make_setup, open_pack
from festival_desktop.storage.party import Party
from festival_desktop.storage.saves.files import read_save
from festival_desktop.ui.games.heroes_of_the_reef import faces, layout, shelf
from festival_desktop.ui.games.heroes_of_the_reef.symbols import DEED_ICONS
from festival_desktop.ui.games.heroes_of_the_reef.table import HeroesTable
from festival_desktop.ui.input.picker import Picker
from festival_desktop.ui.paint.shapes import middle
from festival_desktop.ui.paint.theme import SMALLEST_TARGET, seat_styles
from tests.games.heroes_of_the_reef.positions import (
    BOX,
    GAME,
    attempt,
    codes,
    commit,
    done,
    fight,
    hold,
    lurk,
    night,
    notches,
    play,
    position,
    stock,
    turn,
    turn_dial,
)
from tests.kit import after, oracle
from tests.ui.person import read

SCREEN = QRectF(0, 0, 1600, 900)
PAIR = next(
    card for card in BOX.challenges if card.arena == "lamara" and len({*card.needs, card.push}) == 3 > len(card.needs)
)
"""It needs two different traits, and its Push It is a third."""
FRUIT_STUNT = next(card.name for card in BOX.stunts if card.effect[0].do == "fruit")
MUDCRAB = "Giant Mudcrab"


@pytest.fixture
def alone(join):
    """The first seat, against bots."""
    return lambda driver: join(driver, bots=("random",) * (driver.setup.players - 1))


def table_of(setup):
    return HeroesTable(setup, seat_styles(Party.unnamed(setup.players)))


def chances(person):
    return {label: (figure, exact) for label, figure, exact, *_ in person.piece("chances").look.rows}


def counted(wanted, rolled, kept=()):
    """How often that many Novice dice, with the kept faces, cover the wanted traits, by trying every roll."""
    rolls = list(product(BOX.dice[0].faces, repeat=rolled))
    ways = sum(
        any(
            all(face in (trait, "wild") for face, trait in zip(order, wanted, strict=True))
            for order in permutations((*kept, *roll), len(wanted))
        )
        for roll in rolls
    )
    return shown(Fraction(ways, len(rolls)))


def shown(chance):
    exact = f"{chance.numerator} in {chance.denominator}" if chance else "no chance"
    return f"{round(float(100 * chance), 1):g}%", exact


def rolled_dice(person):
    """Whether each lies among those that are kept."""
    keys = sorted(key for key in person.on_stage() if key[0] == "rolled")
    return [person.piece(key).at[1] < person.piece(("well", "lower")).bounds.top() for key in keys]


def test_the_exact_chances_are_shown_before_and_while_dice_are_committed(alone):
    state = position(round=2, active="N N N")
    person = alone(attempt(state, PAIR.name, ""))
    assert person.piece("chances").look.title == "With the best 2 dice"
    assert chances(person)["Completes it"] == counted(PAIR.needs, 2)
    for _ in range(2):
        person.pick("add novice")
    assert chances(person)["With the Push It"] == ("0%", "no chance")
    person.hover(person.choice("add novice"))
    assert person.piece("chances").look.title == "If you click that die"
    assert len(person.driver.state.draft) == 2
    expected = {
        "Completes it": counted(PAIR.needs, 3),
        "With the Push It": counted((*PAIR.needs, PAIR.push), 3),
        "Danger": shown(Fraction(sum(map(bool, state.danger_faces)), 6)),
    }
    assert chances(person) == expected
    person.pick("add novice")
    assert (person.piece("chances").look.title, chances(person)) == ("The next roll", expected)
    assert "1 fruit will be eaten" in person.words(("well", "upper"))


def test_matching_dice_are_kept_by_default_and_the_chances_follow_each_change(alone):
    first = PAIR.needs[0]
    person = alone(attempt(position(active="N N N"), PAIR.name, "N N N", f"blank {first} blank"))
    assert rolled_dice(person) == [False, True, False]
    assert [person.piece(("aim", at)).look.matched for at in range(3)] == [True, False, False]
    assert chances(person)["Completes it"] == counted(PAIR.needs, 2, [first])
    person.click_piece(person.piece(("rolled", 1)))
    assert rolled_dice(person) == [False] * 3
    assert chances(person)["Completes it"] == counted(PAIR.needs, 3)
    person.click_piece(person.piece(("rolled", 1)))
    person.pick("roll")
    assert person.driver.state.rolls == 2
    assert BOX.dice[0].faces[person.driver.state.faces[1]] == first


@pytest.mark.parametrize(("danger", "note"), [(0, "Every die is kept"), (1, "Danger comes first")])
def test_no_chance_is_shown_for_a_roll_that_cannot_be_made(alone, danger, note):
    person = alone(attempt(position(shells=0), PAIR.name, "N N", "wild wild", danger))
    assert note in person.words("chances")
    assert "%" not in person.words("chances")


def test_a_fight_shows_the_expected_hits_and_lets_a_wild_choose_its_spot(alone):
    person = alone(fight(lurk(position(active="N"), MUDCRAB), "N"))
    assert chances(person)["Expected hits"][0] == "0.83"  # Every face but the blank hits a plain spot.
    person = alone(fight(lurk(position(active="N"), MUDCRAB), "N", "wild"))
    assert person.words(("button", "stop")) == "Stop and deal 1 hit"
    person.pick("stop")
    spot = person.highlighted()[-1]
    person.choose(spot)
    assert person.driver.state.wounds[0].index(0) == spot.key[1]


def test_danger_is_paid_with_the_button_or_with_a_die(alone):
    for move, dice, shells in (("block", 2, 1), ("lose 2", 1, 2)):
        person = alone(attempt(position(), PAIR.name, "N N", "wild blank", danger=1))
        shells += person.driver.state.shells[0] - 2
        person.choose(person.choice(move))
        assert (len(rolled_dice(person)), person.driver.state.shells[0]) == (dice, shells)


def test_a_time_leap_from_the_shield_completes_a_challenge(alone):
    person = alone(attempt(position(shield=4), PAIR.name, "N N", "wild blank"))
    person.choose(person.piece("leap"))
    person.choose(person.choice("turn 2"))
    person.choose(person.choice("face wild"))
    person.hover(person.choice("complete"))
    assert f"Score {PAIR.points} points" in person.words("forecast")
    person.pick("complete")
    assert notches(person.driver.state) == dict.fromkeys(PAIR.needs, 1)


def test_each_arena_shows_the_challenges_in_hand_that_are_held_there(alone):
    other = next(card for card in BOX.challenges if card.arena == "droska")
    person = alone(turn(hold(position(), PAIR.name, other.name)))
    tickets = {key[1]: person.piece(key) for key in person.on_stage() if key[0] == "ticket"}
    assert sorted(BOX.challenges[card].name for card in tickets) == sorted((PAIR.name, other.name))
    for card, ticket in tickets.items():
        assert layout.below_sign(ARENAS.index(BOX.challenges[card].arena)).contains(*ticket.at)
        person.hover(ticket)
        assert person.table.picker.hovered == ("challenge", card)
    person.hover(person.choice("visit lamara"))
    assert f"{PAIR.name}: {counted(PAIR.needs, 2)[0]}" in person.words("forecast")
    assert other.name not in person.words("forecast")
    person.hover(person.choice("visit chronosseum"))
    assert "no challenge" in person.words("forecast")


def clicks_for_a_turn(person, first, ready_answers):
    """Every click counts. It buys one card at the market, takes its challenges together, and attempts none.

    With `ready_answers` it uses those, and takes from the deck. Without, it picks each face-up card and die itself.
    """
    wanted = ("pick", "discard", "take ", "buy", "gain", "upgrade", "refresh", "fruit", "pass", "end")
    wanted = ("pick deck", "take deck") * ready_answers + wanted
    clicks, piece = 0, person.choice(first)
    while piece:
        clicks += 1
        person.click_piece(piece)
        if not person.table.picker.selected:
            if piece.move.startswith("buy"):
                wanted = tuple(verb for verb in wanted if verb != "buy")
            going_on = person.moment.actor == 0 and person.driver.state.turns == 1
            piece = (
                person.button("go-on")
                or (ready_answers and going_on and person.driver.decision.tag != "act" and person.button("shortcut"))
                or next(
                    (p for verb in wanted for p in person.highlighted() if going_on and p.move.startswith(verb)), None
                )
            )
    assert person.driver.state.turn != 0
    return clicks


@pytest.mark.parametrize("ready_answers", [False, True])
@pytest.mark.parametrize("holds_a_stunt", [False, True])
def test_an_ordinary_turn_takes_five_clicks_at_most_on_every_space(join, holds_a_stunt, ready_answers, request):
    """At a shared table, which has the most to click, and with more spent dice than a space refreshes.

    Without --full, the four cases share the spaces out.
    """
    person, clicks = join(turn(position())), {}
    share = slice(None) if request.config.getoption("--full") else slice(2 * holds_a_stunt + ready_answers, None, 4)
    for move in (*BOX.go, *BOX.visit)[share]:
        state = position(active="N", spent="N rI bI")
        state = lurk(hold(state, PAIR.name, *[FRUIT_STUNT] * holds_a_stunt), MUDCRAB)
        stock(state, "Shell Pouch", "Initiate's Sash", "Parade Banner")
        person.window.playing.sit_down(replace(person.table.game.sitting, driver=turn(state)))
        person.wait_for_turn()
        if person.barrier():
            person.use("lift")
        clicks[move.notation] = clicks_for_a_turn(person, move.notation, ready_answers)
    assert {move: count for move, count in clicks.items() if count > 5} == {}


def at_the_citadel():
    return turn(hold(position(), FRUIT_STUNT), "visit citadel")


def take_two(person, source="pool"):
    for verb, card in zip(("pick", "take"), person.driver.state.pool, strict=False):
        person.pick(f"{verb} {'deck' if source == 'deck' else BOX.challenges[card].name.lower()}")


def test_the_last_choice_ends_the_turn_unless_that_is_unticked(alone):
    person = alone(at_the_citadel())
    take_two(person)
    assert [made.notation for made in person.driver.moves if made.seat == 0][3] == "end"
    person = alone(at_the_citadel())
    person.use("closes")
    take_two(person)
    assert {piece.move for piece in person.highlighted()} == {"end", f"stunt {FRUIT_STUNT.lower()}"}


def test_a_turn_does_not_end_by_itself_with_a_new_card_unseen_or_a_challenge_to_attempt(join, alone):
    person = join(at_the_citadel())
    if person.barrier():
        person.use("lift")
    take_two(person, "deck")
    assert (person.moment.view.seat, person.driver.decision.tag) == (0, "act")
    state = hold(position(), FRUIT_STUNT)
    stock(state, "Stunt Manual", "Shell Pouch", "Parade Banner")
    person = alone(turn(state, "visit droska"))
    person.choose(person.choice("buy stunt manual"))
    assert (person.moment.actor, person.driver.decision.tag) == (0, "act")
    there = next(card.name for card in BOX.challenges if card.arena == "droska")
    person = alone(turn(hold(position(), there), "visit droska"))
    assert not person.button("closes")
    person.pick("fruit")
    assert person.choice(f"attempt {there.lower()}")


def test_a_drag_takes_one_challenge_and_refills_the_pool_before_the_next(alone):
    person = alone(turn(position(), "visit citadel"))
    before = set(person.driver.state.pool)
    first = min(before)
    person.drag(person.piece(("challenge", first)), middle(layout.HAND))
    (new,) = set(person.driver.state.pool) - before
    person.drag(person.piece(("challenge", new)), middle(layout.HAND))
    assert set(person.driver.state.hands[0]) == {first, new}


def test_the_ready_answers_do_what_they_say(alone):
    person = alone(turn(position(), "go temple fruit"))
    pool, marked = list(person.driver.state.pool), {key[1] for key in person.on_stage() if key[0] == "hardest"}
    assert min(len(BOX.symbols[card]) for card in marked) >= max(len(BOX.symbols[c]) for c in set(pool) - marked)
    person.double_click(person.button("shortcut"))
    assert set(person.driver.state.challenge_discards) == marked
    assert len(marked) == 2
    assert not person.driver.state.draft
    person = alone(turn(position(spent="N rI bE"), "go meditation spring"))
    person.use("shortcut")
    assert codes(person.driver.state.spent[0]) == "N"


def test_a_seats_only_challenge_here_is_attempted_and_rolled_in_one_click(alone):
    def at_its_arena(*others):
        driver = turn(hold(position(round=2, active="N N N"), PAIR.name, *others), f"visit {PAIR.arena}")
        return alone(play(driver, "fruit") if driver.decision.tag == "shop" else driver)

    person = at_its_arena()
    assert person.button("shortcut-2").look.spoken == "Attempt with the best 2"
    person.use("shortcut-2")
    assert (person.driver.state.rolls, len(person.driver.state.faces)) == (1, 2)
    other = next(card.name for card in BOX.challenges if card.arena == PAIR.arena and card != PAIR)
    assert not at_its_arena(other).button("shortcut")


def test_the_last_of_several_picks_says_that_it_is_final(alone):
    person = alone(turn(position(), "go temple fruit"))
    assert "final" not in person.words("prompt")
    person.click_piece(person.highlighted()[0])
    assert "The next pick is final." in person.words("prompt")
    assert not person.button("shortcut")


def test_a_night_takes_no_curtain_and_tells_what_the_invasion_cost(join):
    state = lurk(position(players=2, active="N rI bI"), MUDCRAB)
    person = join(night(state, invasion=8))
    assert "Night" in person.words("heading")
    while person.driver.state.round == 1:
        assert (person.barrier(), person.moment.view.seat) == (None, None)
        person.choose()
    assert any("to the invasion" in str(entry) for entry in person.moment.curtain.recap)


@pytest.mark.parametrize(("number", "place", "words"), [(8, 0, "It invades!"), (1, 1, "All is quiet")])
def test_the_invasion_die_lands_on_the_place_that_it_points_at(number, place, words):
    driver = night(lurk(position(), MUDCRAB), number)
    table, view = table_of(driver.setup), driver.view(None)
    die, chip = (piece for news in journal(driver.context.events, None) for piece in table.illustration(view, news))
    assert (die.look.number, chip.look.text) == (number, words)
    assert layout.MONSTERS[place].contains(*die.at)


@pytest.mark.parametrize("size", range(1, 9))
def test_every_card_shows_its_name_in_a_hand_of_up_to_eight(size):
    state = position()
    for first in range(len(BOX.challenges) - size + 1):
        state.hands[0] = tuple(range(first, first + size))
        for piece in shelf.hand(state, 0):
            assert BOX.challenges[piece.key[1]].name in [w.text for w in read(piece.look.draw) if not w.clipped]


def test_the_buttons_keep_their_places_and_their_previews_leave_the_chances_in_sight(alone):
    unmade = alone(attempt(position(), PAIR.name, "N N", "wild blank")).piece(("button", "roll")).at
    person = alone(attempt(position(active="N N N"), PAIR.name, "N N N", "wild wild blank"))
    assert person.piece(("button", "roll")).at == unmade
    person.hover(person.choice("complete"))
    assert not person.piece("forecast").bounds.intersects(person.piece("chances").bounds)


def test_another_roll_is_not_urged_when_it_cannot_reach_the_push_it(alone):
    person = alone(attempt(position(), PAIR.name, "N N", "wild wild"))
    assert "No roll of these dice reaches the Push It." in person.words("prompt")


def test_a_card_can_be_dragged_to_buy_it_or_to_play_it(alone):
    person = alone(turn(hold(position(), FRUIT_STUNT), "visit droska"))
    person.drag(person.choice(f"stunt {FRUIT_STUNT.lower()}"), middle(layout.BOARD))
    assert person.driver.state.fruit[0] == 3
    ware = next(piece for piece in person.highlighted() if piece.move.startswith("buy"))
    person.drag(ware, middle(layout.HAND))
    assert ware.move in [made.notation for made in person.driver.moves]


def test_the_goal_shows_its_progress_towards_the_next_level():
    goal = next(card for card in BOX.goals if card.count == "challenges" and card.island and not card.trait)
    (easy, hard), statuses = goal.levels, []
    for count in (1, easy, hard):
        state = done(position(hero=goal.hero), *[goal.island] * count)
        state.goals[0] = BOX.goals.index(goal)
        statuses.append(faces.goal(state, 0, (214, 120)).status)
    assert statuses == [f"1 of {easy} for 7 points", f"{easy} of {hard} for 10 points", "Reached: 10 points"]


def test_a_click_on_a_seat_shows_its_board_but_not_its_hand_or_secret_goal(alone):
    power = BOX.powers[BOX.powers_of[1][1]].name
    state = turn_dial(hold(position(), PAIR.name, FRUIT_STUNT, power, seat=1), "spirit", 5, seat=1)
    person = alone(turn(done(state, "droska", seat=1)))
    person.click_piece(person.piece(("seat", 1)))
    keys = [key for key in person.on_stage() if key[0] == "sheet"]
    words = " | ".join(map(person.words, keys))
    for public in ("Player 2’s board", "Caiman", power, "Stunts ×3", "1 challenge in hand", "Secret goal"):
        assert public in words
    assert [key[2][1] for key in keys if key[2][0] == "challenge"] == list(state.completed[1])
    assert not [name for name in (PAIR.name, FRUIT_STUNT, BOX.goals[state.goals[1]].name) if name in words]
    person.key(Qt.Key.Key_Escape)
    assert not person.on_stage().intersection(keys)
    assert not person.driver.moves


def test_no_seats_board_changes_when_what_the_viewer_cannot_know_is_dealt_again():
    setup = make_setup(GAME, 4, {"first_game": False})
    table, driver, chance = table_of(setup), after(setup, 2, 150), Chance(3)
    for viewer in (None, 0, 3):
        twin = driver.copy()
        oracle(setup.game).scramble(twin.state, viewer, chance)
        assert (twin.state.hands, twin.state.goals) != (driver.state.hands, driver.state.goals)
        for seat in range(4):
            assert list(table.board_of(twin.view(viewer), seat)) == list(table.board_of(driver.view(viewer), seat))


def faults(table, driver, seen):
    """Moves that cannot be clicked, and text that is cut short, on the table, every preview and a seat's board."""
    seat, picker = driver.to_act[0], Picker()
    view, legal = driver.view(seat), driver.options(seat)
    laid = list(table.pieces(view, seat, None))
    picker.offer(legal)
    list(picker.dress(laid))
    reached = {move for _, move in table.presenter.prompt(view, seat).buttons} | {
        piece.move
        for piece in picker.choices()
        if picker.piece_at(piece.at) is piece and min(piece.look.size) >= SMALLEST_TARGET
    }
    yield from (move.notation for move in legal if move.notation not in reached)
    previews = [piece for move in legal for piece in table.pieces(view, seat, move) if piece.key not in picker.pieces]
    for piece in (*laid, *previews, *table.board_of(view, seat)):
        if not SCREEN.contains(piece.bounds):
            yield piece.key
        for look in {piece.look, piece.zoom} - seen - {None}:
            seen.add(look)
            yield from (written.text for written in read(look.draw) if written.clipped)


def test_everything_fits_throughout_a_game_that_is_played_well(seeds):
    seen = set()
    for seed in seeds[: len(seeds) // 2]:
        setup = make_setup(GAME, 2 + seed % 3, {"first_game": seed % 2 == 1})
        table, driver, bot = table_of(setup), Driver.start(setup, seed), make_bot("casual", seed)
        while driver.to_act:
            assert not list(faults(table, driver, seen))
            play(driver, bot.choose(driver.view(driver.to_act[0])).notation)


@pytest.mark.parametrize("cards", [0, 5, 7, 9, 18, 30, 49])
def test_a_hand_of_any_size_can_be_played(cards):
    state = position()
    names = [BOX.challenges[card].name for card in state.challenge_deck] + [card.name for card in BOX.stunts]
    Chance(1).shuffle(names)
    driver = turn(hold(state, *names[:cards]), "visit droska")
    for move in ("fruit", None):
        assert not list(faults(table_of(driver.setup), driver, set()))
        play(driver, *filter(None, [move]))


def test_every_kind_of_die_can_be_upgraded_or_rolled_at_once():
    everything = "N rI bI rE bE fG sG rG yG"
    upgrading = turn(position(active=everything, spent="N rI bI rE bE"), "go masters' hall")
    state = lurk(turn_dial(position(active=everything, fruit=9), "focus", 8), MUDCRAB)
    for driver in (upgrading, fight(state, everything)):
        assert len(driver.options(0)) > 12 or len(driver.state.draft) == 9
        assert not list(faults(table_of(driver.setup), driver, set()))


def test_the_table_draws_what_the_pack_says():
    setup = make_setup(GAME, 3)
    data = deepcopy(dict(setup.pack.data))
    data["champion"]["points"] = [0, 3, 3, 17]
    data["boat"] = [{"source": "house", "reward": [{"do": "fruit", "n": n}]} for n in (5, 6)]
    data["spaces"][0]["reward"] = [{"do": "shells", "n": 4}]
    data["islands"][0]["bonus"] = [{"do": "fruit", "n": 3}]
    data["dice"][0]["faces"] = ["wild"] * 6
    data["shield"]["leap_cost"] = 9
    for card in data["powers"]:
        card["source"] = "rulebook"
    setup = replace(setup, pack=open_pack(setup.game, data))
    table, driver = table_of(setup), after(setup, 1, 3)
    printed = [written.text for written in read(lambda canvas: table.draw_backdrop(canvas, SCREEN))]
    assert [text for text in printed if text.endswith(" pt") or text.isdigit()] == ["5", "6", "3 pt", "17 pt"]
    pieces = {piece.key: piece for piece in table.pieces(driver.view(0), None, None)}
    assert pieces["space", 0].look.rewards == (("art/shell", 4),)
    assert pieces["sign", 0].look.bonus == "Visit: 3 fruit"
    assert pieces["leap"].look.cost == 9
    assert {die.face for die in pieces["die", 0, 0, 0].zoom.dice} == {(0b1111,)}
    assert pieces["power", driver.state.powers[0][0]].zoom.foot == "Character"
    assert faces.power(BOX, driver.state.powers[0][0]).foot == "Character · house card"


def test_every_effect_has_an_icon_and_a_gist():
    assert set(DEED_ICONS) == set(get_args(Deed))
    found = {str(gists.gist([Effect(do=deed, n=3)])) for deed in get_args(Deed)}
    assert len(found) == len(get_args(Deed))


def test_each_hero_and_each_monster_has_a_drawing_of_its_own():
    names = [f"hero-{hero}" for hero in HEROES] + [f"monster-{card.picture}" for card in BOX.monsters]
    assert {card.picture for card in BOX.monsters} == set(get_args(MonsterPicture))
    assert len({(ASSETS / "art" / f"{name}.svg").read_text("utf-8") for name in names}) == 10


@pytest.mark.parametrize(
    ("chance", "figure"), [(Fraction(1, 7776), "<0.1%"), (Fraction(7775, 7776), ">99.9%"), (Fraction(1), "100%")]
)
def test_only_a_certainty_is_shown_as_one(chance, figure):
    assert str(gists.percent(chance)) == figure


@pytest.mark.parametrize(
    ("space", "cards", "then"), [("novice yard", [], []), ("drifters' dock", ["Sword Dance"], ["fruit"])]
)
def test_the_odds_at_a_space_are_those_that_the_seat_has_once_it_is_there(alone, space, cards, then):
    arena = next(each.island for each in BOX.spaces if each.name.lower() == space)
    card = next(card for card in BOX.challenges if card.arena == arena and len(card.needs) == 2 + len(cards))
    state = position(hero="dust", active="N N N" if cards else "N")
    person = alone(turn(hold(state, card.name, *cards)))
    person.hover(person.choice(f"go {space}"))
    forecast = person.words("forecast")
    driver = play(person.driver.copy(), f"go {space}", *then, f"attempt {card.name}")
    there = odds.next_roll(commit(driver, " ".join("N" * driver.state.most_dice(0))).state).complete
    assert there > 0
    assert f"{card.name}: {gists.percent(there)}" in forecast


def test_the_racing_engine_takes_no_click_unless_its_owner_would_rather_be_asked(alone):
    person = alone(turn(hold(position(), "Racing Engine", "Pearl Diver")))
    person.choose(person.choice("go palm plaza"))
    assert (person.driver.state.boat, person.driver.decision.tag) == (1, "act")
    person = alone(turn(hold(position(), "Racing Engine", "Pearl Diver")))
    person.use("unasked")
    person.choose(person.choice("go palm plaza"))
    person.pick("decline power")
    person.window.shell.saver.autosave.wait()
    assert (person.driver.state.boat, read_save(person.window.shell.folder.latest()).asked) == (0, {0})


def test_the_back_of_the_next_monster_is_on_the_table(sit):
    person = sit(make_setup(GAME, 3))
    weakness = BOX.monsters[person.driver.state.monster_deck[-1]].weakness
    assert f"an easy one. weak to: {weakness}" in person.piece("monster-deck").label.lower()


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("Elite Climber", "It is as printed, and only the number of copies is ours."),
        ("Dedicated Study", "It is as printed, and only the number of copies is ours."),
        ("Giant Mudcrab", "From the printed card: its name, its reward and its invasion. The rest is ours."),
        ("Pearl Diver", "Its values are ours, not the printed card’s."),
    ],
)
def test_a_card_says_which_of_its_values_are_printed(name, words):
    gallery = presenter_of(GAMES[GAME]).guide(make_setup(GAME, 3)).gallery
    assert str(next(card for _, cards in gallery for card in cards if str(card.title) == name).points[-1]) == words


def test_a_value_that_an_owner_has_changed_is_not_called_printed():
    climber = next(card for card in BOX.stunts if card.name == "Elite Climber")
    changed = climber.model_copy(update={"effect": (Effect(do="shells"),)})
    assert str(provenance(GAME, changed)) == "From the printed card: its name. The rest is ours."
