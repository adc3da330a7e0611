"""All text has a contrast of 4.5:1 with what is painted behind it. With -s, the worst of each screen is printed."""

import pytest
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QApplication

from festival_desktop import GAMES
from festival_desktop.engine.chance import Chance
from festival_desktop.storage.packs.files import make_setup
from tests.ui.contrast import contrast, measure, on_page, on_table

LEAST = 4.5


def check(measures):
    worst = {}
    for each in sorted(measures, key=lambda each: each.ratio):
        worst.setdefault((each.source, each.colour), each)
    print(f"{len(measures)} texts; the worst is {next(iter(worst.values()))}")
    faint = [f"{m.ratio:.2f} {m.source} {m.colour} {m.text!r}" for m in worst.values() if m.ratio < LEAST]
    assert not faint, "\n".join(faint)


def test_the_meter_reads_what_lies_behind_the_letters():
    def draw(canvas):
        canvas.box(QRectF(0, 0, 200, 200), "#ffffff")
        canvas.text(QRectF(0, 0, 200, 40), "Grey", 30, "#767676")
        canvas.text(QRectF(150, 50, 200, 40), "Half on white", 30, "#ffffff")

    assert [round(each.ratio, 2) for each in measure(draw)] == [4.54, 1]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_text_stands_out_on_the_table_the_rules_and_the_results(sit, game, request):
    full = request.config.getoption("--full")
    person, chance, seen, measures = (
        sit(make_setup(game.id, game.seats[-1]), moves=0 if full else 4),
        Chance(1),
        set(),
        [],
    )
    for step in range(10**6 if full else 4):
        if not person.wait_for_turn():
            break
        if step % 3 == 0:
            if person.highlighted():
                person.hover(chance.pick(person.highlighted()))
            measures += on_table(person.table, seen)
        person.take_step()
    if person.window.page is person.table:
        person.table.game.end_early()
        person.wait_until(lambda: person.window.page is not person.table, "the results")
    measures += on_page(person.window.page)
    person.window.shell.perform("rules")
    for tab in ("How to play", "Rules", "Cards", "Rulings and house parts"):
        person.press(f"Show: {tab}")
        measures += on_page(person.window.page)
    check(measures)


def test_text_stands_out_on_every_other_page(sit):
    person = sit(make_setup("banner-festival", 3))
    person.play(2)
    person.window.shell.saver.autosave.wait()
    measures = []
    for command in (
        "change-players",
        "phones",
        "home",
        "new",
        "seats",
        "library",
        "family",
        "settings",
        "keys",
        "about",
    ):
        person.window.shell.perform(command)
        QApplication.processEvents()
        measures += on_page(person.window.page)
        if command != "home":
            person.key(Qt.Key.Key_Escape)
    check(measures)


@pytest.mark.parametrize("scheme", [Qt.ColorScheme.Light, Qt.ColorScheme.Dark])
def test_qts_own_widgets_keep_our_colours_under_either_scheme(qapp, scheme):
    qapp.styleHints().setColorScheme(scheme)
    qapp.processEvents()
    palette, role = qapp.palette(), QPalette.ColorRole
    qapp.styleHints().setColorScheme(Qt.ColorScheme.Dark)
    pairs = (
        (role.WindowText, role.Window),
        (role.Text, role.Base),
        (role.Text, role.AlternateBase),
        (role.PlaceholderText, role.Base),
        (role.ButtonText, role.Button),
        (role.HighlightedText, role.Highlight),
        (role.ToolTipText, role.ToolTipBase),
    )
    for pair in pairs:
        assert contrast(*(palette.color(part).getRgb()[:3] for part in pair)) >= LEAST, pair
