import ast
import json
import re
from gettext import c2py
from importlib import import_module

import pytest
from babel.messages.catalog import Catalog
from babel.messages.plurals import get_plural

from festival_desktop import Match, resources
from festival_desktop.engine import language
from tests.catalogues import LONGER, SOURCES, catalogue, lengthened, template, unmarked
from tests.kit import ROOT

every_language = pytest.mark.parametrize("code", SOURCES)


def forms(text):
    return (text,) if isinstance(text, str) else tuple(text)


def keys(messages):
    return {(message.context, forms(message.id)) for message in messages if message.id}


def placeholders(text):
    return set(re.findall(r"\{\w*\}?|\}", text))


def test_the_template_has_exactly_the_texts_in_the_source():
    """If not, run `python3 packaging/dev.py messages`."""
    listed = {texts[0] for _, texts in keys(template())}
    used = {
        node.args[node.func.id == "tr_as"].value
        for path in (ROOT / "festival_desktop").rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Call)
        and getattr(node.func, "id", "") in ("tr", "tr_as", "say", "tr_count", "say_count")
        and isinstance(node.args[0], ast.Constant)
    }
    packs = list((ROOT / "assets" / "packs").glob("*.toml"))
    catalogues, courses = import_module("catalogues"), (ROOT / "assets" / "lessons").glob("*.toml")
    used.update(*map(catalogues.pack_texts, packs), *map(catalogues.pack_names, packs))
    assert listed == used.union(*map(catalogues.course_texts, courses))


def test_every_text_in_a_released_saves_journal_can_still_be_translated():
    held = set()
    for path in (ROOT / "tests" / "files").glob("*.festival"):
        entries = json.dumps(json.loads(path.read_bytes())["journal"])
        json.loads(entries, object_hook=lambda part: held.add(part.get("text")))
    assert len(held) > 50
    assert not held - {None} - {texts[0] for _, texts in keys(template())}


def test_two_plurals_of_one_singular_are_refused():
    add, collected = import_module("catalogues").add, Catalog()
    add(collected, ("{n} card", "{n} cards"), ROOT)
    with pytest.raises(ValueError, match="two plurals"):
        add(collected, ("{n} card", "1 of {n} cards"), ROOT)


@every_language
def test_a_catalogue_has_exactly_the_templates_messages(code):
    wanted, found = keys(template()), keys(catalogue(code))
    assert not wanted - found, "missing"
    assert not found - wanted, "left over"


@every_language
def test_a_catalogue_names_its_language_and_has_its_plural_rule(code):
    found, usual = catalogue(code), get_plural(code)
    ours, theirs = (list(map(c2py(rule.plural_expr), range(200))) for rule in (found, usual))
    assert str(found.locale) == code
    assert list(map(ours.index, ours)) == list(map(theirs.index, theirs))
    assert max(ours) < found.num_plurals
    assert found.language_team not in ("", Catalog().language_team), "Language-Team is the name that settings shows"


@every_language
def test_every_translation_is_whole_and_has_the_placeholders_of_its_english(code):
    """Only a form for one thing alone may leave out {n}."""
    found, wrong = catalogue(code), []
    plural = c2py(found.plural_expr)
    text = SOURCES[code].read_text("utf-8")
    for message in filter(lambda message: message.id, found):
        wanted, texts = placeholders(forms(message.id)[-1]), forms(message.string)
        for form, each in enumerate(texts):
            for_one = message.pluralizable and [n for n in range(200) if plural(n) == form] == [1]
            if message.fuzzy or not each or placeholders(each) not in (wanted, wanted - {"{n}"} if for_one else wanted):
                wrong.append(each or message.id)
    assert not wrong
    assert f"msgstr[{found.num_plurals}]" not in text, (
        "Babel would drop a form too many, and gives one too few as empty"
    )


def test_the_pseudo_language_is_longer_marks_every_word_and_keeps_the_placeholders():
    english = [text for _, texts in keys(template()) for text in texts if "{" not in text and "MMM" not in text]
    longer = "".join(map(lengthened, english))
    assert len(longer) / len("".join(english)) == pytest.approx(1 + LONGER, abs=0.02)
    assert unmarked(longer + lengthened(" Take {card}") + " Undo") == {"card", "Undo"}


def test_a_catalogue_translates_a_journal_that_was_written_before_it_was_chosen(tmp_path, monkeypatch, request):
    source = tmp_path / "de" / "LC_MESSAGES" / "festival_desktop.po"
    source.parent.mkdir(parents=True)
    source.write_text('msgid "Round {round}, bout {bout}"\nmsgstr "Runde {round}, Stich {bout}"\n')
    import_module("catalogues").compile_translations(tmp_path)
    entry = Match.new("banner-festival", 4).journal(0)[0]
    monkeypatch.setattr(resources, "CATALOGUES", tmp_path)
    request.addfinalizer(lambda: language.set_language("en"))
    language.set_language("de")
    assert language.languages() == ["en", "de"]
    assert str(entry) == "Runde 1, Stich 1"


def test_selftest_expects_every_language_that_has_a_catalogue():
    assert sorted(language.TRANSLATIONS) == sorted(path.parent.name for path in (ROOT / "i18n").glob("*/LC_MESSAGES"))
