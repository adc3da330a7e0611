import ast
from importlib import import_module

from babel.messages.pofile import read_po

from festival_desktop import Match, resources
from festival_desktop.engine import language
from tests.kit import ROOT


def test_the_template_has_exactly_the_texts_in_the_source():
    """If not, run `python3 packaging/dev.py messages`."""
    with (ROOT / "i18n" / "festival_desktop.pot").open("rb") as file:
        listed = {message.id[0] if message.pluralizable else message.id for message in read_po(file) if message.id}
    used = {
        node.args[0].value
        for path in (ROOT / "festival_desktop").rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Call)
        and getattr(node.func, "id", "") in ("tr", "say", "tr_count", "say_count")
        and isinstance(node.args[0], ast.Constant)
    }
    packs = (ROOT / "assets" / "packs").glob("*.toml")
    catalogues, courses = import_module("catalogues"), (ROOT / "assets" / "lessons").glob("*.toml")
    assert listed == used.union(*map(catalogues.pack_texts, packs), *map(catalogues.course_texts, courses))


def test_a_catalogue_translates_a_journal_that_was_written_before_it_was_chosen(tmp_path, monkeypatch):
    source = tmp_path / "de" / "LC_MESSAGES" / "festival_desktop.po"
    source.parent.mkdir(parents=True)
    source.write_text('msgid "Round {round}, bout {bout}"\nmsgstr "Runde {round}, Stich {bout}"\n')
    import_module("catalogues").compile_translations(tmp_path)
    entry = Match.new("banner-festival", 4).journal(0)[0]
    monkeypatch.setattr(resources, "CATALOGUES", tmp_path)
    monkeypatch.setattr(language, "_catalogue", None)
    language.set_language("de")
    assert language.languages() == ["en", "de"]
    assert str(entry) == "Runde 1, Stich 1"
