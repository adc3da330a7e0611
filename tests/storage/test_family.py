"""People, their results, and the file that holds them."""

import json
import lzma
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from functools import cache, partial

import pytest

from festival_desktop import GAMES
from festival_desktop.engine.errors import FamilyError
from festival_desktop.storage.folder import DataFolder
from festival_desktop.storage.library.games import Library
from festival_desktop.storage.packs.files import make_setup
from festival_desktop.storage.people import badges, deals, ratings, records, results, roster
from festival_desktop.storage.people.family import Family, Recorder
from festival_desktop.storage.people.person import Person
from festival_desktop.storage.sitting import Sitting
from tests.kit import TESTS, after, old_data_folder, outings_of, party_of, shelve

TWO = make_setup("banner-festival", 2)
SQL = "Robert'); DROP TABLE seats;--"


@pytest.fixture
def family(tmp_path):
    family = Family(DataFolder(tmp_path / "بيتي ?x=1#%20"))
    family.people()
    return family


@cache
def ended(seed):
    return after(TWO, seed, 999)


def finish(family, seed, names=("Maya", "Theo"), slot="", driver=None, **facts):
    """As the app does. Returns the sitting."""
    sitting = Sitting(driver or ended(seed), family.enrolled(party_of(*names)), **facts)
    Recorder(family).store(slot or family.folder.new_slot(TWO.game.id), sitting, True)
    return sitting


def kinds(family, name):
    return [outing.kind for outing in outings_of(family.folder, name)]


def named(family, name):
    return family.find("", name)


def rows(family):
    def collect(db):
        names = {who: name for who, name in records.names(db).items() if not who.startswith(roster.BOT)}
        found = (each for who in names for each in records.records(db, who))
        return sorted((names[r.who].lower(), r.game, r.kind, r.played, r.won, r.best) for r in found)

    return family.look(collect)


def test_the_first_releases_folder_is_taken_over_once_with_what_it_showed(tmp_path):
    folder = old_data_folder(tmp_path)
    before = {path: path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()}
    shown = json.loads((TESTS / "files" / "v1-data-folder.json").read_text("utf-8"))
    for _ in range(2):
        (family := Family(folder)).catch_up()
        assert rows(family) == sorted((each["person"].lower(), *list(each.values())[1:]) for each in shown)
    assert {"Maya", "Grandpa", "Noor", "=Ravi"} <= {person.name for person in family.people()}
    maya = named(family, "Maya")
    assert (maya.learnt, maya.chapters["festival"], maya.colour) == ({"banner-festival"}, 2, "coral")
    assert all(path.read_bytes() == content for path, content in before.items())


def test_a_result_is_written_with_the_last_move_and_outlasts_its_save(family):
    sitting = Sitting(ended(1), party_of("Maya", SQL))
    Recorder(family).store("a.festival", sitting, finished=False)
    Library(family.folder).delete(family.folder.unfinished / "a.festival")
    (outing,) = outings_of(family.folder, SQL)
    assert (outing.kind, outing.score, outing.won) == ("standard", sitting.scores[1], 1 in sitting.winners)


def test_a_last_move_that_is_undone_takes_its_result_back(family):
    recorder, party = Recorder(family), party_of("Maya", "Theo")
    for driver, expected in ((ended(1), ["standard"]), (after(TWO, 1, 40), []), (ended(1), ["standard"])):
        recorder.store("a.festival", Sitting(driver, party), False)
        assert kinds(family, "Maya") == expected


def test_a_forgotten_result_comes_back_neither_from_its_save_nor_by_replaying_its_deal(family):
    sitting = finish(family, 1)
    family.change(lambda db: results.forget(db, sitting.fingerprint))
    assert kinds(family, "Maya") == []
    finish(family, 1, ("Maya", "Ines"))
    assert kinds(family, "Maya") == ["assisted"]


def claim(family, moves, slot, seed=1):
    sitting = Sitting(after(TWO, seed, moves), party_of("Maya", "Theo"))
    return family.database.write(lambda db: deals.claim(db, sitting, slot))


def test_a_deal_counts_once(family):
    assert (claim(family, 0, "a"), claim(family, 9, "a")) == (True, True)
    finish(family, 1, slot="a")
    assert (claim(family, 0, "b"), claim(family, 9, "a"), claim(family, 0, "c", 1 + 2**64)) == (False, False, False)
    assert (kinds(family, "Maya"), claim(family, 0, "d", 2)) == (["standard"], True)


def test_a_copy_that_shows_the_hands_spoils_the_original_too(family):
    assert (claim(family, 9, "a"), claim(family, 9, "copy"), claim(family, 9, "a")) == (True, False, False)
    finish(family, 1, slot="a")
    assert kinds(family, "Maya") == ["assisted"]


def test_an_older_copy_in_the_originals_place_is_noticed(family):
    claim(family, 0, "a")
    family.database.write(lambda db: deals.leave(db, Sitting(after(TWO, 1, 20), party_of("Maya", "Theo")), "a"))
    assert not claim(family, 9, "a")


def test_a_hint_marks_only_the_person_who_took_it_and_they_are_not_rated(family):
    finish(family, 1, ("Maya", "Theo", "Ines"), driver=after(make_setup("festival", 3), 1, 999), helped=(1,))
    assert [kinds(family, name) for name in ("Maya", "Theo", "Ines")] == [["standard"], ["assisted"], ["standard"]]
    board = {rank.who: rank for rank in family.look(records.leaderboard)}
    maya, theo = (board[named(family, name).id] for name in ("Maya", "Theo"))
    assert (maya.rating is None, theo.rating, theo.played) == (False, None, 1)


def test_a_guest_is_no_person_until_someone_of_that_name_is_added(family):
    party = party_of("Maya", "Noor")
    party = family.enrolled(party.with_player(1, replace(party.players[1], guest=True)))
    family.record(Sitting(ended(1), party), "a")
    assert [person.name for person in family.people()] == ["Maya"]
    family.change(lambda db: roster.keep(db, Person.new("noor", [])))
    assert family.look(records.games_played)[named(family, "Noor").id] == 1


def test_people_are_renamed_merged_and_removed(family):
    first = finish(family, 1)
    finish(family, 2, ("May", "Theo"))
    may, maya, theo = (named(family, name) for name in ("May", "Maya", "Theo"))
    with pytest.raises(FamilyError, match="already someone called Theo"):
        family.amend(may.id, lambda person: person.but(name=" THEO"))
    family.change(lambda db: roster.merge(db, may.but(learnt=frozenset(["festival"])), maya))
    family.amend(may.id, lambda person: person.but(name="Mia"))
    assert (len(kinds(family, "Mia")), named(family, "Mia").learnt) == (2, {"festival"})
    assert family.refreshed(first.party).names == ("Mia", "Theo")
    assert sum(family.look(partial(records.head_to_head, who=theo.id))[maya.id]) == 2
    family.change(lambda db: roster.remove(db, maya))
    assert list(family.look(records.names).values()) == ["Theo"]
    assert (len(kinds(family, "Theo")), family.refreshed(first.party).names) == (2, ("Player 1", "Theo"))


def test_ratings_are_the_same_however_they_were_arrived_at(family):
    sittings = []
    for seed in range(5):
        sittings.append(finish(family, seed))
        step_by_step = family.look(records.leaderboard)
    family.database.write(lambda db: ratings.rate_again_from(db, 0))
    assert family.look(records.leaderboard) == step_by_step
    assert step_by_step[0].rating > 1000 > step_by_step[1].rating
    assert step_by_step[0].change == step_by_step[0].rating - 1000
    for sitting in sittings:
        family.change(partial(results.forget, result_id=sitting.fingerprint))
    assert [rank.rating for rank in family.look(records.leaderboard)] == [None, None]


def test_a_bots_rating_is_fixed_and_beating_a_better_one_is_worth_more(family):
    driver, gains = ended(1), []
    (winner,) = driver.setup.rules.leaders(driver.state)
    for level in ("random", "expert"):
        party = family.enrolled(party_of(level, level))
        party = party.with_player(1 - winner, replace(party.players[1 - winner], bot=level, person=""))
        family.database.write(lambda db: db.execute("UPDATE results SET deal = ''"))
        family.record(Sitting(driver, party), "a")
        gains.append(family.look(partial(records.rating, who=party.players[winner].person)))
    assert 1000 < gains[0] < gains[1]
    board = {rank.who: rank.rating for rank in family.look(partial(records.leaderboard, with_bots=True))}
    for level, mean in ratings.BOT_SKILLS.items():
        assert (board[f"bot {level}"], ratings.fitting_level((mean, 1))) == (ratings.points(mean), level)
    assert ratings.fitting_level((40, 8)) == "casual"


def test_badges_for_skill_are_not_earned_with_help(family):
    def earned(name):
        return {badge.id for badge in family.look(lambda db: badges.earned(db, named(family, name)))}

    winner = finish(family, 1, assisted=True).party.names[ended(1).setup.rules.leaders(ended(1).state)[0]]
    assert earned(winner) == set()
    second = finish(family, 2)
    assert "first-win" in earned(second.party.names[second.winners[0]])
    family.amend(named(family, winner).id, lambda person: person.but(learnt=frozenset(["festival"])))
    assert "pupil" in earned(winner)
    assert len({badge.id for badge in badges.BADGES}) == len(badges.BADGES) >= 20


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_each_game_judges_the_feats_that_it_lists(game):
    driver = after(make_setup(game.id, game.seats[-1]), 1, 9999)
    assert list(game.rules.feats(driver.state, 0, driver.context.events)) == [feat.id for feat in game.feats]


def test_several_copies_of_the_app_can_finish_games_at_once(tmp_path):
    folder, drivers = DataFolder(tmp_path), list(map(ended, range(6)))
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(lambda driver: finish(Family(folder), 0, driver=driver.copy()), drivers))
    assert (len(Family(folder).people()), Family(folder).look(records.games_played).total()) == (2, 12)


DAMAGE = {
    "garbage": lambda content: b"not a database" * 400,
    "emptied": lambda content: b"",
    "cut short": lambda content: content[: len(content) // 2],
    "a page zeroed": lambda content: content[:-8192] + bytes(4096) + content[-4096:],
    "a person garbled": lambda content: content.replace(b'"colour":', b'"col\xffur";'),
}


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_a_damaged_file_is_set_aside_and_rebuilt_from_its_copy_and_the_library(family, damage):
    finish(family, 1, slot="deleted.festival")
    (family.folder.finished / "deleted.festival").unlink()
    shelve(family.folder, ended(2), party_of("Maya", "Theo"))
    family.folder.family.write_bytes(broken := damage(family.folder.family.read_bytes()))
    family.database.keep_copy()
    (aside,) = family.folder.root.glob("*.damaged-*")
    assert (aside.read_bytes(), aside.name in family.database.notice) == (broken, True)
    assert "last good copy" in family.database.notice
    assert kinds(family, "Maya") == ["standard"] * 2


def test_with_no_good_copy_the_library_alone_rebuilds_it(family):
    finish(family, 1)
    for path in (family.folder.family, family.database.good_copy):
        path.write_bytes(b"x" * 5000)
    family.catch_up()
    assert ("no good copy" in family.database.notice, kinds(family, "Maya")) == (True, ["standard"])
    assert named(family, "Maya")


def test_a_newer_file_is_left_alone(family):
    with closing(sqlite3.connect(family.folder.family)) as db:
        db.execute("PRAGMA user_version = 2")
    content = family.folder.family.read_bytes()
    with pytest.raises(FamilyError, match="newer version"):
        family.catch_up()
    Recorder(family).store("a.festival", Sitting(ended(1), party_of("Maya", "Theo")), True)
    assert (family.folder.family.read_bytes(), (family.folder.finished / "a.festival").exists()) == (content, True)


def test_a_file_of_version_1_opens_whole(tmp_path):
    folder = DataFolder(tmp_path)
    folder.family.write_bytes(lzma.decompress((TESTS / "files" / "v1-family.sqlite.xz").read_bytes()))
    family = Family(folder)
    family.database.keep_copy()
    assert (family.database.notice, len(rows(family)), len(family.people())) == ("", 21, 8)
