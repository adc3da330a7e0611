"""Editing a pack's file, and its lists as spreadsheets."""

import csv
import io
import os
import shutil
import signal
import tomllib
from itertools import count
from time import sleep

import pytest

from festival_desktop import GAMES, PackError
from festival_desktop.cli import main
from festival_desktop.engine.chance import Chance
from festival_desktop.storage.packs.blanks import blank
from festival_desktop.storage.packs.draft import ChangedElsewhere, Draft
from festival_desktop.storage.packs.files import built_in_path, read_pack
from festival_desktop.storage.packs.schema import form_for, inside, keys
from festival_desktop.storage.packs.sheets import deck_as_csv, read_deck
from festival_desktop.storage.packs.text import as_toml
from tests.kit import TESTS

HEROES = "heroes-of-the-reef"
every_game = pytest.mark.parametrize("game", GAMES)


@pytest.fixture
def draft_of(tmp_path):
    def draft_of(game, change=lambda content: content):
        (path := tmp_path / "mine.toml").write_bytes(change(built_in_path(game).read_bytes()))
        return Draft(path)

    return draft_of


def random_edit(draft, chance):
    part = chance.pick(draft.parts)
    route = chance.pick(draft.routes(part) or [None])
    if draft.is_list(part) and (route is None or not chance.below(4)):
        return (
            draft.put(route, None) if route and chance.below(2) else draft.add(part, route if chance.below(2) else None)
        )
    node = draft.node_at(route)
    while isinstance(value := draft.get(route), dict | list) and (len(route) < 3 or chance.below(4)):
        form = form_for(node, value)
        step = chance.pick(keys(form)) if isinstance(value, dict) else chance.below(len(value) + 1)
        route, node = (*route, step), inside(form, step) or inside(form, 0)
    return draft.put(route, blank(node) if chance.below(5) else None)


@every_game
def test_random_edits_are_saved_as_made_keep_every_comment_and_undo_to_the_same_bytes(game, draft_of, seeds):
    for seed in seeds:
        draft, chance = draft_of(game), Chance(seed)
        before = draft.path.read_bytes()
        for _ in range(25):
            random_edit(draft, chance)
            draft.save()
            assert tomllib.loads(draft.path.read_text("utf-8")) == draft.now.data
        comments = [line for line in before.splitlines() if line.startswith(b"#")]
        assert [line for line in draft.path.read_bytes().splitlines() if line.startswith(b"#")] == comments
        while draft.can_step(-1):
            draft.step(-1)
        draft.save()
        assert draft.path.read_bytes() == before


@every_game
def test_an_untouched_pack_changes_no_byte_and_the_first_releases_can_be_edited(game, tmp_path):
    content = (TESTS / "files" / "v1-packs" / f"{game}.toml").read_text("utf-8").replace("\n", "\r\n").encode("utf-16")
    (path := tmp_path / "old.toml").write_bytes(content)
    draft = Draft(path)
    draft.save()
    assert (draft.content(), path.read_bytes(), draft.now.faults) == (content, content, [])
    draft.put(("basics", "source"), "box")
    draft.save()
    assert read_pack(GAMES[game], path).data["basics"]["source"] == "box"


def test_an_edit_changes_only_its_own_lines_and_a_printed_value_that_is_changed_becomes_ours(draft_of):
    draft = draft_of("banner-festival", lambda content: content.replace(b"rounds = 3", b"Rounds   = 3  # Ours."))
    before = draft.path.read_text("utf-8").splitlines()
    for rounds in (4, 2):
        draft.put(("basics", "rounds"), rounds, is_typed=True)
    draft.save()
    changed = [new for old, new in zip(before, draft.path.read_text("utf-8").splitlines(), strict=True) if old != new]
    assert changed == ['source = "house"', "Rounds   = 2  # Ours."]
    draft.step(-1)
    assert not draft.can_step(-1)


def test_a_pack_that_is_laid_out_in_another_way_can_be_edited_too(draft_of):
    def inline(content):
        return "".join(f"{key} = {as_toml(value)}\n" for key, value in tomllib.loads(content.decode()).items()).encode()

    draft = draft_of("the-festivals", inline)
    draft.put((*draft.add("festivals", ("festivals", 0)), "about"), 'Quotes " and \\ too')
    draft.save()
    assert Draft(draft.path).now.data == draft.now.data


def test_a_draft_with_mistakes_is_saved_and_another_programs_change_is_not_overwritten(draft_of):
    draft = draft_of(HEROES)
    draft.put(("stunts", 2, "copies"), 0)
    draft.save()
    assert [fault.path for fault in Draft(draft.path).now.faults] == [("stunts", 2, "copies")]
    draft.path.write_text("theirs")
    draft.step(-1)
    with pytest.raises(ChangedElsewhere):
        draft.save()
    assert draft.path.read_text() == "theirs"


@every_game
def test_every_list_goes_out_and_comes_back_with_no_byte_changed(game, draft_of, tmp_path):
    draft = draft_of(game)
    for deck in filter(draft.is_list, draft.parts):
        (sheet := tmp_path / f"{deck}.csv").write_bytes(deck_as_csv(draft, deck))
        assert read_deck(draft, deck, sheet) == draft.now.data[deck]


def rows_of(content):
    return list(csv.reader(io.StringIO(content.decode("utf-8-sig"))))


def written(rows, separator=",", encoding="utf-8"):
    csv.writer(text := io.StringIO(), delimiter=separator).writerows(rows)
    return text.getvalue().encode(encoding)


AS_SAVED = {
    "semicolons": lambda rows: written(rows, ";", "utf-8-sig"),
    "tabs": lambda rows: written(rows, "\t", "utf-16"),
    "letter case": lambda rows: written(
        [[cell.upper() for cell in rows[0]], *([r[0], *map(str.title, r[1:])] for r in rows[1:])]
    ),
    "empty rows": lambda rows: written([[], *rows[:3], [""] * 9, *rows[3:], []]),
    "a title": lambda rows: written([["Our challenges", ""], ["name"], *rows]),
    "other order": lambda rows: written([["", *row[::-1]] for row in rows]),
}


@pytest.mark.parametrize("save", AS_SAVED.values(), ids=AS_SAVED)
def test_a_sheet_as_people_save_it_gives_the_same_deck(draft_of, tmp_path, save):
    draft = draft_of(HEROES)
    (sheet := tmp_path / "sheet.csv").write_bytes(save(rows_of(deck_as_csv(draft, "challenges"))))
    assert read_deck(draft, "challenges", sheet) == draft.now.data["challenges"]


@pytest.mark.parametrize(
    "name", ["=SUM(A1)", "+1 die", "-", "@home", "007", "1/2", "May 5", "TRUE", "'=x", "'Tis", 'a, "b"; c']
)
def test_a_name_stays_text_and_comes_back_unchanged(draft_of, tmp_path, name):
    draft = draft_of(HEROES)
    draft.put(("stunts", 0, "name"), name)
    (sheet := tmp_path / "sheet.csv").write_bytes(content := deck_as_csv(draft, "stunts"))
    assert rows_of(content)[1][0] == "'" * (name[:2] not in ("'T", "a,")) + name
    assert read_deck(draft, "stunts", sheet)[0]["name"] == name


def test_the_commands_replace_a_list_or_name_each_mistake_and_change_nothing(tmp_path, capsys):
    pack, sheet = shutil.copy(built_in_path(HEROES), tmp_path / "mine.toml"), tmp_path / "cards.csv"
    arguments, before = [str(pack), "Challenges", str(sheet)], pack.read_bytes()
    assert [main(["pack", "export-deck", *arguments]) for _ in range(2)] == [0, 1]
    rows = rows_of(sheet.read_bytes())
    points, arena = rows[0].index("points"), rows[0].index("arena")
    rows[2][points], rows[4][arena] = "many", "lamarra"
    sheet.write_bytes(written([["Title"], *rows]))
    assert (main(["pack", "import-deck", *arguments]), pack.read_bytes()) == (1, before)
    said = capsys.readouterr().err
    assert f"row 4, column {'ABCDEFGH'[points]} (points): expected a whole number" in said
    assert 'row 6, column B (arena): "lamarra" is unknown; did you mean "lamara"?' in said
    rows[2][points], rows[4][arena] = "9", "Lamara"
    sheet.write_bytes(written(rows[:-1]))
    assert main(["pack", "import-deck", *arguments]) == 0
    challenges = read_pack(GAMES[HEROES], pack).data["challenges"]
    assert (len(challenges), challenges[1]["points"]) == (len(rows) - 2, 9)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"a,b\n1,2", "no row names the columns"),
        (b"name,arena,colour\nx,lamara,red", "row 1, column C: there is no such column"),
        (b"name,arena\nx,lamara,red", "row 2, column C: this column has no name"),
        (b"name,arena,points\nx,lamara,1", "row 2, column needs: this is missing"),
        (b"name,arena,needs,points\n", "expected at least 5 cards"),
        ("name,arena\nÑandú,lamara".encode("cp1252"), "line 2 is not UTF-8"),
    ],
)
def test_a_sheet_that_cannot_be_used_names_its_cause(draft_of, tmp_path, content, cause):
    (sheet := tmp_path / "sheet.csv").write_bytes(content)
    with pytest.raises(PackError, match=cause):
        read_deck(draft_of(HEROES), "challenges", sheet)


@pytest.mark.skipif(not hasattr(os, "fork"), reason="it forks")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_kill_in_the_middle_of_an_edit_loses_at_most_that_edit(draft_of, seeds):
    for seed in seeds:
        draft, (reader, writer) = draft_of(HEROES), os.pipe()
        if (child := os.fork()) == 0:
            try:
                for number in count(1):
                    draft.put(("stunts", 0, "note"), str(number))
                    draft.save()
                    os.write(writer, b".")
            finally:
                os._exit(1)
        os.close(writer)
        with os.fdopen(reader, "rb") as reports:
            saved = reports.read(1)
            sleep(Chance(seed).fraction() / 20)
            os.kill(child, signal.SIGKILL)
            os.waitpid(child, 0)
            saved += reports.read()
        assert int(Draft(draft.path).get(("stunts", 0, "note"))) - len(saved) in (0, 1)
