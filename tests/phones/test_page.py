"""The phone's page, in Chromium with touch, against the real window."""

from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage

from festival_desktop import GAMES
from festival_desktop.storage.packs.files import make_setup
from festival_desktop.storage.party import Party, Player
from festival_desktop.storage.people.family import Family
from festival_desktop.ui.pages.editor.cropping import CropPage
from festival_desktop.ui.runtime.localising import use_language
from tests.kit import after, random_game
from tests.phones.browser import SMALL, USUAL
from tests.phones.kit import named
from tests.sampling import only_with_full
from tests.ui.person import clipped

THREE = make_setup("banner-festival", 3)
ODD_NAME = "<img src=x>&{0}"
_FAULTS_OF_LAYOUT = Path(__file__).with_name("layout.js").read_text("utf-8")


def check_layout(phone):
    assert not phone.page.evaluate(_FAULTS_OF_LAYOUT)


def pytest_generate_tests(metafunc):
    """The most seats, with phones, the laptop and a bot mixed. With --full, also the fewest, all on phones."""
    if "seating" in metafunc.fixturenames:
        ends = (-1, 0) if metafunc.config.getoption("--full") else (-1,)
        cases = {f"{game.id}-{'most' if end else 'fewest'}": (game, end) for game in GAMES.values() for end in ends}
        metafunc.parametrize("seating", cases.values(), ids=cases)


def test_a_game_is_played_to_its_end_by_taps_alone(evening, seating, request):
    """Without --full, it is the last stretch."""
    game, is_mixed = seating
    only_with_full(request, game.id not in ("festival", "heroes-of-the-reef"))
    players = game.seats[is_mixed]
    setup, bots = make_setup(game.id, players), ("casual",) * bool(is_mixed and players > 2)
    skipped = 0 if request.config.getoption("--full") else sum(1 for _ in random_game(setup, 1)) - 20
    on_phones = range(players - len(bots) - bool(is_mixed))[: 7 if request.config.getoption("--full") else 2]
    table, taps = evening(after(setup, 1, skipped), bots).seat(*on_phones, size=SMALL if is_mixed else USUAL), []
    while table.step(lambda seat: taps.append(check_layout(table.phones[seat]))):
        pass
    assert taps
    for seat, phone in table.phones.items():
        phone.wait_for("body[data-state=over] .results")
        assert phone.page.inner_text(".own-seat .score") == str(table.person.table.game.sitting.scores[seat])
        check_layout(phone)


def test_a_family_joins_plays_again_and_goes_on_to_another_game_with_no_new_scan(evening):
    table = evening(None)
    person, window = table.person, table.window
    window.shell.settings.party = Party(players=named(ODD_NAME, "Theo", "Ines"))
    for name in ("Play Banner Festival", "Phones as hands", "Start"):
        person.forget_last_press()
        person.press(name)
    phone, first_link = table.open(), table.hub.link
    phone.wait_for("[data-seat]")
    check_layout(phone)
    phone.sit(0)
    person.wait_until(lambda: "Joined" in person.words(), "the phone")
    assert not clipped(window.page)
    person.press("Ines: Bot")
    person.press("Start")
    phone.wait_for("[data-move]")
    assert (phone.page.inner_text("h1"), person.moment.curtain.seat) == (ODD_NAME, 1)
    assert (person.table.game.sitting.party.players[2].bot, person.table.game.sitting.assisted) == ("casual", False)

    person.table.game.end_early()
    phone.wait_for("body[data-state=over]")
    assert not person.wait_for_turn()
    person.press("Play again")
    phone.wait_for("[data-move]")
    assert table.hub.link != first_link

    window.shell.perform("home")
    phone.wait(lambda: phone.sees["offline"], "the pill")
    for name in ("Play The Festivals", "Start"):
        person.forget_last_press()
        person.press(name)
    person.wait_until(lambda: "Joined" in person.words(), "the phone")
    person.forget_last_press()
    person.press("Start")
    phone.wait_for('[data-move="bid"]')
    phone.page.reload()
    phone.wait_for('[data-move="bid"]')


def test_a_card_is_previewed_refused_hinted_at_and_undone_and_the_rest_can_be_read(evening):
    players = (Player(colour="coral", new=True), *Party.unnamed(3).players[1:])
    table = evening(after(THREE, 1, 0), players=players).seat(0, 1)
    phone = table.phones[0]
    phone.wait(lambda: "A tip for Player 1" in phone.words and phone.sees["painted"], "the tip")
    assert phone.page.evaluate(
        "[...document.querySelectorAll('.card img')].every((each) => each.src.startsWith('blob:'))"
    )
    tip = phone.page.inner_text(".advice p")
    phone.tap("[data-action=heed]")
    phone.wait(lambda: tip not in phone.words, "the tip to go")
    phone.tap("[data-action=hint]")
    phone.wait(lambda: "“Play " in phone.words, "the hint")
    phone.tap(".card.ringed")
    phone.wait(lambda: "If highest" in phone.page.inner_text("footer"), "the preview")
    assert not table.driver.moves
    phone.tap("[data-action=confirm]")
    phone.wait(lambda: "Waiting for Player 2 and Player 3" in phone.words, "the others")
    assert "Waiting for" in phone.page.inner_text("#voice")
    assert phone.page.locator("main .card").count() > 7
    phone.tap("[data-tab=journal]")
    assert "face down" in phone.words
    phone.tap("[data-tab=rules]")
    phone.wait(lambda: "Everyone plays" in phone.words, "the rules")
    check_layout(phone)
    phone.page.fill("input", "FEAST")
    assert "Playing and ranking" not in phone.words
    phone.tap("[data-tab=hand]")
    phone.tap("[data-action=undo]")
    phone.wait(lambda: not table.driver.moves and phone.sees["moves"], "the undo")

    table.window.shell.perform("about")
    phone.wait(lambda: "paused" in phone.words and not phone.sees["moves"], "the pause")
    table.person.key(Qt.Key.Key_Escape)
    phone.wait_for("[data-move]")
    phone.page.focus("[data-move]")
    phone.page.keyboard.press("Enter")
    phone.page.focus("[data-action=confirm]")
    phone.page.keyboard.press("Enter")
    phone.wait(lambda: table.driver.moves, "the move by keys")


def test_a_target_is_tapped_on_the_board_which_zooms_and_an_illegal_one_says_why(evening):
    driver = next(
        each
        for each in random_game(make_setup("the-festivals", 2), 1)
        if len(each.options(0)) > 1 and each.decision.tag == "sail"
    )
    table = evening(driver).seat(0)
    phone = table.phones[0]
    phone.wait_for("[data-move]")
    phone.tap("[data-tab=board]")
    width = phone.page.locator(".stage").bounding_box()["width"]
    phone.tap('[aria-label="Zoom in"]')
    assert phone.page.locator(".stage").bounding_box()["width"] == pytest.approx(1.4 * width, 0.01)
    far = min(set(range(8)) - set(driver.state.neighbours[driver.state.travellers[0]]))
    phone.tap(f'.piece[data-key="plaque {far}"]')
    phone.wait_for(".refusal")
    phone.tap(".piece.legal")
    made = len(table.driver.moves)
    phone.tap("[data-action=confirm]")
    phone.wait(lambda: len(table.driver.moves) > made, "the move")


@pytest.mark.parametrize("size", [(740, 360), (820, 1180), (1280, 720)], ids=["on its side", "tablet", "laptop"])
def test_other_screens_in_another_language(evening, size, request):
    only_with_full(request, size[0] > 740)
    request.addfinalizer(lambda: use_language("en"))
    table = evening(after(make_setup("heroes-of-the-reef", 2), 1, 2)).seat(0, 1, size=size)
    use_language("de")
    table.window.playing.lay_again()
    for phone in table.phones.values():
        phone.wait_for("html[lang=de]")
    for _ in range(3):
        table.step(lambda seat: check_layout(table.phones[seat]))
    phone = table.phones[0]
    assert ("Verlauf" in phone.words, "Runde 1" in phone.words) == (True, True)
    assert phone.page.locator(".playing > .whole").count() == (size[1] > 400)


def test_the_laptop_shows_who_is_out_of_reach_and_takes_that_seat_with_one_click(evening):
    table = evening(after(make_setup("banner-festival", 2), 1, 0)).seat(0, 1)
    person = table.person
    person.wait_until(lambda: person.words("roll-call").count("Choosing") == 2, "both")
    table.phones.pop(1).page.close()
    person.wait_until(lambda: "Out of reach" in person.words("roll-call"), "the phone to go")
    person.use("to-laptop")
    assert person.moment.curtain.seat == 1
    guest = table.open(table.hub.address)
    guest.wait_for("input")
    guest.page.fill("input", table.hub.room.door.code)
    guest.tap("form button")
    table.answer("Yes")
    guest.sit(1)
    table.answer("Yes")
    guest.wait_for("[data-move]")
    assert person.moment.curtain is None


def test_one_of_the_family_takes_a_nameless_seat_with_one_tap(evening, folder):
    maya = Family(folder).enrolled(Party(players=named("Maya"))).players[0]
    table = evening(None)
    table.window.shell.settings.party = Party.unnamed(3)
    for name in ("Play Banner Festival", "Phones as hands", "Start"):
        table.person.forget_last_press()
        table.person.press(name)
    phone = table.open()
    phone.wait_for("[data-person]")
    check_layout(phone)
    phone.tap("[data-person]")
    table.person.wait_until(lambda: "Joined" in table.person.words(), "the phone")
    table.person.press("Start")
    phone.wait_for("[data-move]")
    assert (phone.page.inner_text("h1"), table.person.table.game.sitting.party.players[0].person) == (
        "Maya",
        maya.person,
    )


def test_a_photo_that_is_taken_on_the_page_reaches_the_editor(evening, tmp_path):
    (picture := QImage(4000, 3000, QImage.Format.Format_RGB32)).fill(Qt.GlobalColor.magenta)
    picture.save(str(path := tmp_path / "card.jpg"))
    table = evening(None)
    for name in ("Play Banner Festival", "Packs", "Edit", "Photo: Use a phone"):
        table.person.press(name)
    camera = table.window.lobby.editing.camera
    phone = table.open(f"http://{camera.host}/#{camera.secret}")
    phone.wait_for("button:enabled")
    phone.page.set_input_files("input", path)
    phone.wait(lambda: "Crop it there" in phone.page.inner_text(".note"), "the answer")
    table.person.wait_until(lambda: isinstance(table.window.page, CropPage), "the photo")
    assert not phone.errors
