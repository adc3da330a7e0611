"""Every screen in every language, and in a pseudo-language that is 30% longer than English and marks its words."""

import re
from dataclasses import replace

import pytest
from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QAbstractButton

from festival_desktop import GAMES, resources
from festival_desktop.bots.coach.survey import Survey
from festival_desktop.engine.coaching import Report
from festival_desktop.engine.driver import Driver
from festival_desktop.engine.language import isolated, language_name, languages, tr
from festival_desktop.engine.presenter import presenter_of
from festival_desktop.games.heroes_of_the_reef.rules.wording import HERO_NAMES
from festival_desktop.games.the_festivals.rules.wording import ISLAND_NAMES
from festival_desktop.live.game import LiveGame
from festival_desktop.live.laptop import Laptop
from festival_desktop.live.moment import Advice
from festival_desktop.phones import addresses
from festival_desktop.storage.lessons import Lesson
from festival_desktop.storage.packs.files import built_in_pack, make_setup
from festival_desktop.storage.packs.schema import forms, inside, outline
from festival_desktop.storage.packs.shelf import PackShelf
from festival_desktop.storage.party import BOT_NAMES, Party
from festival_desktop.storage.people.family import Family
from festival_desktop.storage.puzzles import built_in_puzzles
from festival_desktop.storage.sitting import Sitting
from festival_desktop.ui.pages.as_text import lines_of
from festival_desktop.ui.pages.results.page import Results
from festival_desktop.ui.pages.rules.page import RulesPage
from festival_desktop.ui.paint.lettering import LAST_RESORT, LEAST_WANTED
from festival_desktop.ui.runtime.localising import use_language
from festival_desktop.ui.table.coach import CoachCard
from festival_desktop.ui.table.screen import TableScreen
from tests.catalogues import PSEUDO, SOURCES, compile_into, unmarked
from tests.kit import after, party_of, random_game, shelve, tables
from tests.live.test_coaching import made_up_report
from tests.sampling import only_with_full, sample_languages
from tests.ui.person import read_page
from tests.ui.proofreader import SCREEN, Proofreader

KEYS = "Tab Enter Space Esc PgUp PgDown Ctrl Shift Alt A E I O U"
"""Qt names them."""
games = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


@pytest.fixture(scope="session")
def catalogues(tmp_path_factory):
    folder = tmp_path_factory.mktemp("i18n")
    for code in (PSEUDO, *SOURCES):
        compile_into(folder, code)
    return folder


@pytest.fixture(params=(PSEUDO, *SOURCES))
def language(request, catalogues, monkeypatch):
    monkeypatch.setattr(resources, "CATALOGUES", catalogues)
    use_language(request.param)
    yield request.param
    use_language("en")


@pytest.fixture
def reader():
    reader = Proofreader()
    yield reader
    reader.close()


def proper_names():
    festivals = [festival["name"] for festival in built_in_pack("the-festivals").data["festivals"]]
    names = "Festival Desktop", *(game.title for game in GAMES.values()), *HERO_NAMES, *ISLAND_NAMES, *festivals
    return unmarked(" ".join(names))


def faults(reader, language, plain=""):
    """`plain` has the words that are the same in every language on these screens."""
    assert len(reader.sizes) > 40
    least = LAST_RESORT if language == PSEUDO else LEAST_WANTED
    found = [f"size {size}: {text}" if size else f"cut: {text}" for text, size in reader.sizes.items() if size < least]
    found += [f"unfilled: {text}" for text in reader.sizes if re.search(r"\{\w+\}", text)]
    if language == PSEUDO:
        known = proper_names() | unmarked(" ".join((plain, *BOT_NAMES.values())))
        found += [f"untranslated: {text}" for text in reader.sizes if unmarked(text) - known]
    return found


def screen_for(driver, window):
    party = Party.unnamed(driver.setup.players)
    screen = TableScreen(Laptop(LiveGame(Sitting(driver.copy(), party), window.shell.host)))
    screen.setParent(window)
    return screen


@games
def test_tables(game, language, reader, launch, request):
    """Each kind of decision early, midway and late, with the fewest and the most seats. --full reads every turn."""
    sample_languages(request, game, language)
    full, window = request.config.getoption("--full"), launch().window
    for setup in [setup for _, setup in tables(every_option=full, extremes_only=True) if setup.game is game]:
        screen, seen, told = screen_for(after(setup, 1, 0), window), set(), 0
        screen.table.draw_backdrop(reader, SCREEN)
        for driver in random_game(setup, 1):
            if driver.moves:
                reader.news(screen, driver, told)
            told = len(driver.context.events)
            if driver.is_over:
                break
            lit, lanterns = screen.table.lanterns(driver.view(None))
            kind = driver.decision.tag, 2 * lit > lanterns
            if full or kind not in seen:
                seen.add(kind)
                reader.turn(screen, driver)
        results = Results(
            Sitting(driver, Party.unnamed(setup.players)), Survey.of(Driver.start(setup, 1), driver.moves, ())
        )
        window.shell.screens.push(results)
        reader.page(results)
    assert not faults(reader, language)


@games
def test_lessons_tips_rules_and_cards(game, language, reader, launch, request):
    sample_languages(request, game, language)
    window, lesson = launch().window, Lesson(game.id)
    for cue in lesson.cues:
        for each in (cue.step, *cue.step.notes):
            reader.look(CoachCard(384, Advice(tr(lesson.course.chapters[cue.chapter].title), tr(each.say), "read")))
        reader.note(tr(cue.step.why))
    for tip in lesson.course.tips:
        reader.look(CoachCard(244, Advice("", tr(tip.say), "tip")))
    for answer in (puzzle.open().comparison for puzzle in built_in_puzzles(game.id)):
        reader.look(CoachCard(244, Advice("", f"{answer.better.name}. {answer.explanation(game)}", "answer")))
    window.coaching.show_puzzles(game)
    reader.page(window.page)
    window.playing.learn(game)
    reader.page(window.page)
    for players in {game.seats[0], game.seats[-1]}:
        page = window.shell.screens.open(RulesPage(screen_for(after(make_setup(game.id, players), 1, 0), window).table))
        for tab in ("play", "ours", "rules", "cards"):
            page._open(tab)
            reader.page(page)
        for topic in (*page.guide.articles, *(card for _, cards in page.guide.gallery for card in cards)):
            for words in (topic.title, *topic.points):
                reader.note(str(words))
            for look in page._figures[topic.figure]:
                reader.look(look)
    assert not faults(reader, language)


def test_the_other_screens(language, reader, launch, folder, request):
    only_with_full(request, language not in (PSEUDO, "de"))

    def visit(*steps):
        """A step is one of the window's commands, or else the name of a button."""
        for step in steps:
            if step in window.shell.commands:
                window.shell.perform(step)
            else:
                (button, *_) = (each for each in window.page.findChildren(QAbstractButton) if shown(each, step))
                button.click()
            reader.page(window.page)

    def shown(button, name):
        return button.accessibleName() == name and not button.isHidden()

    person = launch()
    window, setup = person.window, make_setup("banner-festival", 2)
    reader.page(window.page)
    visit("library", "family", "home")
    for game in GAMES.values():
        shelve(folder, after(make_setup(game.id, game.seats[-1]), 1, 12), assisted=True, changed_pack=True)
        visit("home")
        window.lobby._set_up(game)
        reader.page(window.page)
    visit(tr("Packs"), tr("Copy the built-in pack"), "home", "settings", "home", "about", "home", "seats", "home")
    shelve(folder, after(setup, 1, 999))
    visit("library", f"{tr('Show')}: {tr('Finished')}", tr("Replay"))
    Family(folder).record(Sitting(after(setup, 2, 999), Family(folder).enrolled(party_of("Pip", "Moss"))), "")
    visit("family", tr("Change {name}", name=isolated("Pip")), "back", tr("Results"), "family")
    window.page.requested.emit("badges")
    reader.page(window.page)
    party = replace(Party.unnamed(2), teaching=True)
    window.playing.sit_down(Sitting(after(setup, 1, 9), party))
    for line in lines_of(window.page):
        reader.note(line)
    visit("phones", tr("Can’t connect?"), "back", "keys", "back", "change-players", "back", "rewind", "back", "replay")
    window.playing.sit_down(Sitting(after(setup, 1, 32), party, ended_early=True))
    person.wait_until(lambda: isinstance(window.page, Results), "the results")
    review = window.playing.review
    review.sitting.reviews = {0: Report((), 1, 1), 1: made_up_report(review, 1)}
    visit("review", f"{tr('Review of')}: {party.names[1]}", *(tr("Moment {number}", number=n) for n in (4, 3, 2, 1)))
    visit(tr("Watch it play out"), "back", tr("Try it again"))
    for action in window.menus.actions.values():
        reader.note(action.text())
    months = map(QLocale().monthName, range(1, 13), [QLocale.FormatType.ShortFormat] * 12)
    assert not faults(
        reader,
        language,
        " ".join(
            (
                str(folder.root),
                "saves",
                *addresses.home_addresses().values(),
                KEYS,
                *months,
                *map(language_name, languages()),
            )
        ),
    )


@games
def test_the_editor(game, language, launch, folder, request):
    only_with_full(request, language != "de")  # It has the longest words.
    window = launch().window
    window.lobby._edit(PackShelf(folder.packs, game).copy_built_in())
    page = window.page
    for part in page.draft.parts:
        page.show_afresh(page.draft.routes(part)[-1])
        for written in read_page(page):
            assert not written.clipped, written.text
    words, said = presenter_of(game).pack_words(), set(field_names(outline(game.schema)))
    assert said - {key.rpartition(".")[2] for key in words} <= {"game", "format", "source", "note", "photo"}


def field_names(node):
    for form in forms(node):
        for key in set(form.get("properties", ())) - {"judge"}:
            yield key
            yield from field_names(inside(form, key))
        if "items" in form:
            yield from field_names(form["items"])
