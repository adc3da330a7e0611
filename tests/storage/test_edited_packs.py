"""Packs as people write them, their mistakes, the limits, and the folder that holds them."""

import re
import shutil
import tomllib

import pytest

from festival_desktop import GAMES, Match, PackError, make_bot
from festival_desktop.engine.driver import Driver
from festival_desktop.engine.game import LEVELS, Setup
from festival_desktop.storage.packs.changes import changes, doubts
from festival_desktop.storage.packs.files import built_in_pack, built_in_path, open_pack, read_pack
from festival_desktop.storage.packs.schema import forms, keys, outline, words
from festival_desktop.storage.packs.shelf import PackShelf
from tests.kit import ROOT, TESTS, as_match, play_out

BANNER, ISLANDS, MUSIC, BONES, HEROES = GAMES.values()


def text_of(game, *edits):
    text = built_in_path(game.id).read_text("utf-8")
    for old, new in edits:
        assert old in text
        text = text.replace(old, new, 1)
    return text


@pytest.fixture
def read(tmp_path):
    def read(game, content):
        (tmp_path / "mine.toml").write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_pack(game, tmp_path / "mine.toml")

    return read


def outside_comments(pattern, change):
    def apply(text):
        lines = (line.partition("#")[0] for line in text.split("\n"))
        prose = re.compile(r"(name|title|about) =")
        return "\n".join(line if prose.match(line) else re.sub(pattern, change, line) for line in lines)

    return apply


WAYS = {
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16 with CRLF": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 with no mark, and CR": lambda text: text.replace("\n", "\r").encode("utf-16-be"),
    "no-break spaces": lambda text: text.replace(" = ", " =\xa0"),
    "capital words": outside_comments(r'"[^"]*"', lambda found: found[0].upper()),
    "capital keys": outside_comments(r"^\[+\w+|\w+ =", lambda found: found[0].title().replace("_", "-")),
    "one capital heading": lambda text: re.sub(r"(?m)^\[\[\w+", lambda found: found[0].upper(), text, count=1),
    "spaces for hyphens": outside_comments(r"(?<=[a-z])-(?=[a-z])", " "),
    "stray spaces": lambda text: re.sub(r'"([^"\n]*)"', r'" \1\t"', text).replace("/", " / "),
    "numbers in quotes": outside_comments(r"\b(\d+|true|false)\b", r'"\1"'),
}


@pytest.mark.parametrize("way", WAYS)
def test_a_pack_is_the_same_however_it_is_written(read, way):
    for game in GAMES.values():
        text = text_of(game, ('source = "house"', 'source = "inferred"'))
        assert WAYS[way](text) != text
        assert read(game, WAYS[way](text)).digest == read(game, text).digest != built_in_pack(game.id).digest


def test_a_copy_with_the_same_values_is_the_built_in_pack(read):
    assert read(BANNER, text_of(BANNER, ("number = 1\n", "number = 1\nfrom_seats = 2\n"))) is built_in_pack(BANNER.id)


@pytest.mark.parametrize(
    ("game", "old", "new", "mistake"),
    [
        (BANNER, "rounds = 3", "rounds = 0", "line 17, basics rounds: expected a whole number from 1 to 9, not 0"),
        (BANNER, "rounds = 3", 'rounds = "three"', 'basics rounds: expected a whole number from 1 to 9, not "three"'),
        (BANNER, "rounds = 3", "", "line 15, basics rounds: this is missing; expected a whole number from 1 to 9"),
        (BANNER, "rounds = 3", "rounds = 3\nRounds = 2", "basics Rounds: “rounds” is given twice"),
        (
            BANNER,
            "rounds = 3",
            "rounds = 3\nrounds = 2",
            "line 18, “rounds = 2”: this name is given twice; is the [[heading]] of a new entry missing?",
        ),
        (HEROES, '"Novice Yard"', '"  "', 'name: expected text in quotes, of 1 to 30 characters, not "  "'),
        (BANNER, "[ring]", "[rnig]", "rnig: unknown key; did you mean “ring”?"),
        (
            BANNER,
            "profit = 1\n",
            "profit = 1\nzzz = 1\n",
            "#1 zzz: unknown key; expected source, note, photo, profit, stunt or effects",
        ),
        (BANNER, 'do = "dock"', 'do = "dokc"', 'cards #3 effects #1 do: "dokc" is unknown; did you mean "dock"?'),
        (BANNER, '"tower", banners', '"tower", baners', "effects #1 baners: unknown key; did you mean “banners”?"),
        (BANNER, '["teal", "purple"], f', '["tael"], f', 'spaces #3 takes #1: "tael" is unknown; did you mean "teal"?'),
        (BANNER, '"even", b', "4, b", 'spaces #1 takes: expected "even", "odd" or a [list] of 1 to 2, not 4'),
        (BANNER, "seats = 3", "seats = 2", "seating: expected exactly one for each of 2, 3, 4, 5, but 2 has 2"),
        (BANNER, 'source = "house"', "source = “house”", 'expected straight quotes, as in "text", not curly ones'),
        (BANNER, 'source = "house"', 'source = "house', "expected a closing quote"),
        (BANNER, "[6, 3]", "[6 3]", "expected a comma or a closing bracket, here or on the line before"),
        (MUSIC, "knight = 4", "night = 4", "palace copies night: unknown key; did you mean “knight”?"),
        (
            MUSIC,
            "bonus = 8",
            'bonus = 8\nmembers = [{name = "A"}]',
            "sets #2 members: expected a [list] of 2 to 5, not a list of 1",
        ),
        (ISLANDS, '= "Erau"', f'= "{"E" * 41}"', "name: it has 41 characters; expected 40 at most"),
        (MUSIC, "festivals = 6", "festivals = 3", "festival_deck: the game needs 4 Festival cards"),
        (ISLANDS, "tickets = 15", "tickets = 3", "seating: there are too few tickets to deal to 2 seats"),
        (ISLANDS, "[5, 3, 1]", "[5, 3, 2, 1]", "“Danau Toba” points: expected a [list] of 1 to 3, not a list of 4"),
        (ISLANDS, '["jawa", "bali"]', '["jawa", "Jawa"]', "routes #8: a route must join two different islands"),
        (BONES, "{ banners = 3 }", "{ baners = 3 }", "bolstered baners: unknown key; did you mean “banners”?"),
        (BONES, '"footsoldiers"', '"pièce"', 'id: expected something like "war-camp", not "pièce"'),
        (HEROES, "[7, 10]", "[7]", "goal_points #2: this is missing; expected a whole number from 0 to 20"),
    ],
)
def test_one_slip_is_one_mistake_with_its_place_and_what_was_expected(read, game, old, new, mistake):
    with pytest.raises(PackError, match=r"mine\.toml") as refusal:
        read(game, text_of(game, (old, new)))
    (found,) = refusal.value.mistakes
    assert found.endswith(mistake)


def test_every_mistake_has_the_line_of_its_own_entry(read):
    text = text_of(HEROES).replace("points = 5\n", "points = 50\n")
    with pytest.raises(PackError) as refusal:
        read(HEROES, text)
    lines = [number for number, line in enumerate(text.split("\n"), 1) if line == "points = 50"]
    assert [int(re.match(r"line (\d+), challenges", each)[1]) for each in refusal.value.mistakes] == lines


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"#" * (256 * 1024 + 1), "larger than 256 KB"),
        (b"a = " + b"[" * 5000 + b"]" * 5000, "nested more than 16"),
        (b"a = " + b"[" * 17 + b"]" * 17, "nested more than 16"),
        (b"a" + b".a" * 2000 + b" = 1", "nested more than 16"),
        (b"a = [" + b"1," * 20_001 + b"]", "more than 20000 values"),
        (b"a = " + b"9" * 5000, "more than 18 digits"),
        (b"a = 0x" + b"f" * 5000, "more than 18 digits"),
        ('\n\nname = "Café"'.encode("cp1252"), "line 3 is not UTF-8"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_past_a_limit_is_refused(read, content, cause):
    with pytest.raises(PackError, match=cause):
        read(BANNER, content)


@pytest.mark.parametrize("name", ["<b>Γιορτή</b>", "{0} {who} %s", "../مهرجان 🎉"])
def test_a_name_shows_as_typed_and_survives_a_save(read, tmp_path, name):
    read(HEROES, text_of(HEROES, ("Palm Plaza", name)))
    match = Match.new(HEROES.id, 3, seed=1, pack=tmp_path / "mine.toml")
    while f"go {name.lower()}" not in map(str, match.legal_moves(match.to_act[0])):
        match.play(match.to_act[0], match.legal_moves(match.to_act[0])[0])
    match.play(match.to_act[0], f"go {name.lower()}")
    match.save(tmp_path / "game.festival")
    assert any(name in str(entry) for entry in Match.load(tmp_path / "game.festival").journal(None))


def test_entries_are_compared_by_name_so_one_removal_is_one_change(read):
    first = re.search(r'(?s)\[\[festivals\]\]\nsource = "house"\nname = "Danau Toba".*?\n\n', text_of(ISLANDS))[0]
    edits = (first, ""), ('"Erau"', '"Other"'), ("[4, 2, 1]", "[4, 3]"), ("connector = true", "")
    assert changes(ISLANDS, read(ISLANDS, text_of(ISLANDS, *edits))) == [
        'routes ["sumatera", "jawa"] connector: false (was true)',
        'festivals "Karapan Sapi" points: [4, 3] (was [4, 2, 1])',
        'festivals "Other": added',
        'festivals "Danau Toba": removed',
        'festivals "Erau": removed',
    ]


@pytest.mark.parametrize(
    ("game", "text", "cause"),
    [
        (MUSIC, re.sub(r"(copies|exotic|minstrels) = \d+", r"\1 = 1", text_of(MUSIC)), "at least 14 cards.*not 13"),
        (
            BONES,
            text_of(BONES, ("format = 1", "format = 1\nreserves = []")).split("[[reserves]]")[0]
            + "[[buildings]]"
            + text_of(BONES).split("[[buildings]]", 1)[1],
            "reserves: expected at least 3",
        ),
        (
            HEROES,
            re.sub(r"(name.*)\narena", r'\1\nhero = "axl"\narena', text_of(HEROES)),
            "challenges: expected at least 5",
        ),
    ],
    ids=lambda value: getattr(value, "id", ""),
)
def test_a_pack_that_cannot_be_dealt_is_refused_but_a_save_that_holds_it_plays_on(read, tmp_path, game, text, cause):
    with pytest.raises(PackError, match=cause):
        read(game, text)
    setup = Setup.checked(game, game.seats[-1], {}, open_pack(game, tomllib.loads(text)))
    as_match(Driver.start(setup, 1)).save(tmp_path / "old.festival")
    assert play_out(Match.load(tmp_path / "old.festival")).winners


TWO_PARTS = ('["sulawesi", "maluku"]', '["sulawesi", "jawa"]'), ('["bali", "nusa-tenggara"]', '["bali", "sumatera"]')


def test_islands_out_of_reach_are_only_queried_and_every_bot_plays_such_a_game_to_its_end(read):
    pack = read(ISLANDS, text_of(ISLANDS, *TWO_PARTS))
    assert doubts(ISLANDS, pack) == ["routes: none leads from the start to maluku, papua, nusa-tenggara"]
    match = as_match(Driver.start(Setup.checked(ISLANDS, len(LEVELS), {"typhoons": 1}, pack), 1))
    bots = [make_bot(level, 1, iterations=1) for level in LEVELS]
    while not match.is_over:
        seat = match.to_act[0]
        match.play(seat, bots[seat].choose(match.view(seat)))
    assert match.winners


def test_a_target_out_of_reach_is_only_queried(read):
    assert doubts(ISLANDS, read(ISLANDS, text_of(ISLANDS, ("target = 30", "target = 300")))) == [
        "seating: 2 seats play to 300 points, but all the festivals together pay 88 at most"
    ]
    assert not [doubt for game in GAMES.values() for doubt in doubts(game, built_in_pack(game.id))]


def vocabulary(node):
    for form in forms(node):
        yield from keys(form)
        yield from (word for word in words(form) if isinstance(word, str))
        for part in (*form.get("properties", {}).values(), *form.get("prefixItems", ()), form.get("items")):
            yield from vocabulary(part) if part else ()


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_docs_and_the_exported_file_have_every_field_and_word(game):
    sections = dict(part.split("\n", 1) for part in (ROOT / "docs" / "packs.md").read_text("utf-8").split("\n## "))
    documented = set(re.findall("`([^`]+)`", sections["Every pack"] + sections[game.title]))
    wanted = set(vocabulary(outline(game.schema))) - {"judge", "weights", "doubt"}  # The app alone writes those.
    assert len(wanted) > 40
    assert not wanted - documented
    assert not [word for word in wanted if not re.search(rf"\b{word}\b", text_of(game))]


@pytest.fixture
def shelf(tmp_path):
    return PackShelf(tmp_path / "δεδομένα" / "packs", BANNER)


def test_nothing_on_the_shelf_is_ever_overwritten(shelf, tmp_path):
    first = shelf.copy_built_in()
    first.write_text("mine")
    shutil.copy(built_in_path(BANNER.id), tmp_path / "My pack.txt")
    added = [shelf.copy_built_in(), shelf.bring_in(tmp_path / "My pack.txt"), shelf.bring_in(first)]
    assert [path.name for path in added] == ["My pack 2.toml", "My pack 3.toml", "My pack.toml"]
    assert (first.read_text(), len(shelf.paths())) == ("mine", 3)


def test_another_games_pack_is_not_imported(shelf):
    with pytest.raises(PackError, match="it is for “Festival!”, not Banner Festival"):
        shelf.bring_in(built_in_path(MUSIC.id))
    assert not shelf.paths()


def test_the_choice_of_version_1_is_read_and_a_damaged_one_is_not_passed_over_in_silence(shelf):
    path = shelf.copy_built_in()
    shutil.copy(TESTS / "files" / "v1-chosen-pack.json", shelf.folder / "chosen.json")
    assert shelf.chosen == path
    (shelf.folder / "chosen.json").write_text("{")
    with pytest.raises(PackError, match=r"chosen\.json: it is damaged"):
        assert shelf.chosen


@pytest.mark.parametrize(("part", "key"), [("market", "reward"), ("monsters", "invasion"), ("powers", "effect")])
@pytest.mark.parametrize("typed", ["steal", "trun", "lose-fruits", "xyzzy"])
def test_every_effect_that_a_mistake_suggests_is_accepted_in_that_place(read, part, key, typed):
    def written(word):
        start, rest = text_of(HEROES).split(f"[[{part}]]", 1)
        return f"{start}[[{part}]]" + re.sub(
            rf'\n{key} = \[\{{ do = "[\w-]+"', f'\n{key} = [{{ do = "{word}"', rest, count=1
        )

    with pytest.raises(PackError) as caught:
        read(HEROES, written(typed))
    suggested = set(re.findall(r'"([\w-]+)"', caught.value.mistakes[0])) - {typed}
    assert suggested
    for word in sorted(suggested)[::4]:
        read(HEROES, written(word))
