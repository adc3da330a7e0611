"""The tables draw what an edited pack says."""

from copy import deepcopy
from itertools import combinations
from math import dist

from festival_desktop import GAMES
from festival_desktop.engine.driver import Driver
from festival_desktop.engine.events import journal
from festival_desktop.engine.game import Setup
from festival_desktop.engine.presenter import presenter_of
from festival_desktop.games.banner_festival.rules.box import TOWERS
from festival_desktop.games.the_festivals.pack import ISLANDS
from festival_desktop.storage.packs.files import built_in_pack, open_pack
from festival_desktop.ui.games.banner_festival.looks import full_card
from festival_desktop.ui.games.the_festivals import layout
from festival_desktop.ui.games.the_festivals.looks import festival_card
from festival_desktop.ui.paint.theme import SEAT_COLOURS, SMALLEST_TARGET, seat_style
from festival_desktop.ui.scene.game_table import table_type
from tests.kit import random_game
from tests.ui.person import read


def data_of(game):
    return deepcopy(built_in_pack(game).data)


def set_up(data, players):
    game = GAMES[data["game"]]
    return Setup.checked(game, players, {}, open_pack(game, data))


def table_of(setup):
    return table_type(setup.game)(setup, [seat_style("Ana", colour) for colour in SEAT_COLOURS][: setup.players])


def pieces(driver):
    seat = driver.to_act[0]
    return list(table_of(driver.setup).pieces(driver.view(seat), seat, None))


def clipped(look):
    return [written.text for written in read(look.draw) if written.clipped]


def test_neutral_banners_lie_on_exactly_the_closed_spaces_in_any_order():
    data = data_of("banner-festival")
    for dock, order in zip(data["docks"], ((1, 0, 2, 3), (2, 1, 3, 0), (1, 1, 1, 2), (3, 2, 2, 3)), strict=True):
        dock["spaces"] = [dock["spaces"][at] for at in order]
    driver = Driver.start(set_up(data, 2), 1)
    shown = {piece.key: piece for piece in pieces(driver)}
    banners = [piece.bounds for key, piece in shown.items() if key[0] == "neutral"]
    under = [any(banner.intersects(shown["dock", place].bounds) for banner in banners) for place in range(TOWERS)]
    assert under == driver.state.box.covered(2)


def test_a_card_with_any_two_effects_fits_in_a_full_hand():
    data = data_of("banner-festival")
    for pair in combinations([effect for card in data["cards"] for effect in card["effects"]], 2):
        data["cards"][-1]["effects"] = list(pair)
        assert not clipped(full_card(set_up(data, 4).pack.box, 9, 105))


def test_every_route_of_a_crowded_map_has_its_own_place_for_a_typhoon_and_keeps_off_the_plaques():
    data = data_of("the-festivals")
    data["routes"] = [{"source": "house", "between": list(ends)} for ends in combinations(ISLANDS, 2)]
    for number in (1, 2, 3):
        data["routes"][number]["typhoon"] = number
    box = set_up(data, 3).pack.box
    markers = [layout.halfway(box, route) for route in range(len(box.routes))]
    assert min(dist(*pair) for pair in combinations(markers, 2)) > 21
    points = [point for ends in box.routes for point in layout.course(*ends)]
    assert not [point for point in points for island in range(8) if layout.plaque(island).contains(*point)]


def test_a_long_festival_name_is_shown_whole():
    data = data_of("the-festivals")
    data["festivals"][0] |= {"name": "Festival Budaya Lembah Baliem Wamena Ria", "about": "A line of many words. " * 3}
    assert not clipped(festival_card(set_up(data, 3).pack.box, 0, True))


def test_a_sets_own_members_are_dealt_named_and_drawn():
    data = data_of("festival")
    data["sets"][0]["members"] = [{"name": "<b>{0}", "picture": "bell", "copies": 90}, {"name": "B"}, {"name": "C"}]
    setup = set_up(data, 3)
    assert [setup.pack.box.ensemble.count(kind) for kind in range(3)] == [90, 10, 10]
    driver = next(d for d in random_game(setup, 1) if d.to_act == (0,) and 0 in d.state.hands[0])
    card = next(piece.look for piece in pieces(driver) if piece.key == ("card", 0, 0))
    assert (card.text, card.icon) == ("<b>{0}", "bell")
    points = [point for topic in presenter_of(setup.game).guide(setup).articles for point in topic.points]
    words = " ".join(map(str, (*journal(driver.context.events, 0, ()), *points)))
    assert "<b>{0}" in words
    assert "Tabor" not in words


def test_every_draw_of_a_large_rally_has_a_button_that_can_be_hit():
    data = data_of("bones-and-banners")
    data["basics"]["hand_limit"] = 9
    data["buildings"] = [data["buildings"][4] | {"amount": 9, "copies": 6}]
    data["loyalists"] = [card | {"copies": 6} for card in data["loyalists"]]
    games = (driver for seed in range(9) for driver in random_game(set_up(data, 2), seed) if driver.to_act)
    driver = next(d for d in games if "draw 9" in map(str, d.options(d.to_act[0])))
    buttons = {
        piece.move: piece.bounds for piece in pieces(driver) if piece.move.startswith("draw") and piece.key != "army"
    }
    assert len(buttons) > 9
    assert min(button.width() for button in buttons.values()) >= SMALLEST_TARGET
    assert not any(first.intersects(second) for first, second in combinations(buttons.values(), 2))
