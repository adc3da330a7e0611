"""The whole box, and what a pack may not say."""

from collections import Counter

import pytest

from festival_desktop import Match, PackError, make_bot
from festival_desktop.games.heroes_of_the_reef.rules.wording import shield_text
from festival_desktop.games.heroes_of_the_reef.terms import ARENAS, HEROES
from festival_desktop.storage.packs.files import built_in_path
from tests.games.heroes_of_the_reef.positions import BOX, GAME


def edited(tmp_path, *changes):
    text = built_in_path(GAME).read_text("utf-8")
    for old, new in changes:
        assert old in text
        text = text.replace(old, new, 1)
    (tmp_path / "mine.toml").write_text(text, "utf-8")
    return tmp_path / "mine.toml"


def test_the_decks_have_the_publishers_sizes():
    sizes = [len(deck) for deck in (BOX.challenge_deck, BOX.stunt_deck, BOX.market_deck, BOX.monsters)]
    assert sizes == [42, 30, 25, 6]
    for cards, each in ((BOX.starting_challenges, 3), (BOX.powers_of, 12), (BOX.goals_of, 3)):
        assert [len(own) for own in cards] == [each] * len(HEROES)


def test_each_arena_has_14_challenges_whose_points_follow_difficulty_and_whose_traits_are_even():
    cards = [BOX.challenges[card] for card in BOX.challenge_deck]
    assert Counter(card.arena for card in cards) == dict.fromkeys(ARENAS, 14)
    points = [card.points for card in sorted(cards, key=lambda card: (len(card.needs), card.points))]
    assert (points == sorted(points), {len(card.needs) for card in cards}) == (True, {1, 2, 3, 4})
    traits = Counter(trait for card in cards for trait in card.needs).values()
    assert max(traits) - min(traits) <= 3


def test_no_two_cards_differ_only_by_a_number():
    def deeds(effects):
        return tuple((effect.do, effect.trait) for effect in effects)

    powers = {(p.when, p.only, p.island, p.trait, p.symbols > 0, deeds(p.effect)) for p in BOX.powers}
    assert len(powers) == len(BOX.powers)
    assert len({deeds(stunt.effect) for stunt in BOX.stunts}) == len(BOX.stunts) >= 10
    assert len({deeds(ware.reward) for ware in BOX.wares}) >= 12


def test_a_card_with_any_value_of_ours_is_marked_as_a_house_card():
    cards = (*BOX.challenges, *BOX.stunts, *BOX.wares, *BOX.monsters, *BOX.powers, *BOX.goals)
    printed = {card.name: (card.source, card.levels) for card in cards if card.source != "house"}
    assert printed == {"Sword Champion": ("rulebook", (3, 4)), "Feats of Strength": ("inferred", (4, 5))}


def test_the_shields_text_has_the_packs_costs():
    assert [str(line) for line in shield_text(BOX.shield)][1:] == [
        "Time Leap: pay 4 shells from the shield to turn a rolled die to any face.",
        "Michronic Memory: pay 6 shells from the shield to refresh 2 dice.",
    ]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('do = "shells"', 'do = "sing"', "boat #1 reward #1 do"),
        ('reward = [{ do = "shells" }]', 'reward = [{ do = "boat" }]', "boat #1 reward #1 do"),
        ('{ do = "marker" }', '{ do = "marker", trait = "focus" }', "only “train” and “turn” take a trait"),
        ('"focus/spirit"', '"focus or spirit"', "dice #4 faces #3"),
        ('die = "blue elite"', 'die = "red elite"', "dice: expected exactly one for each"),
        ("count = 14", "count = 7", "too few Novice dice"),
        ("faces = [0, 0, 0, 0, 1, 1]", "faces = [0, 0, 0, 0, 0, 0]", "must show danger"),
        ("rises = [2, 5, 8]", "rises = [2, 5, 9]", "beyond the end of the dial"),
        ('name = "Echo Chamber"', 'name = "Gear Maze"', "“gear maze” is already in use"),
        ('when = "use"\ncost = 1', 'when = "use"', "a power has a cost"),
        ('when = "visit"\nisland', 'when = "night"\nisland', "cannot be used here|do not apply"),
        ('count = "hits"', 'count = "hits"\ntrait = "focus"', "do not apply to “hits”"),
        ("levels = [3, 4]", "levels = [4, 3]", "second level must be higher"),
        ('first_game = true\nwhen = "use"', 'when = "use"', "powers with first_game"),
        ('weakness = "lamara"', 'weakness = "droska"', "each weakness"),
        ("neutral_spots = 2", "neutral_spots = 4", "a whole side of Thunder Eels"),
        ('island = "fold"', 'island = "lamara"', "lamara has room for 3"),
    ],
)
def test_a_bad_pack_is_refused_with_its_cause(tmp_path, old, new, cause):
    with pytest.raises(PackError, match=f"mine.toml.*({cause})"):
        Match.new(GAME, 2, pack=edited(tmp_path, (old, new)))


def test_the_bots_can_play_an_owners_pack(tmp_path):
    changes = [
        ("novice_dice = 2", "novice_dice = 0"),
        ("discs = 4", "discs = 1"),
        (
            'needs = ["synergy"]\npush = "spirit"',
            'needs = ["focus", "focus", "spirit", "synergy", "synergy"]\npush = "focus"',
        ),
        ('"synergy", "wild", "blank"]', '"synergy", "blank", "blank"]'),
    ]
    match, bot = Match.new(GAME, 3, seed=1, pack=edited(tmp_path, *changes)), make_bot("skilled", 1)
    while not match.is_over:
        match.play(match.to_act[0], bot.choose(match.view(match.to_act[0])))
    assert sum(" goes to " in str(entry) or " visits " in str(entry) for entry in match.journal(None)) == 3 * 9
    assert min(match.scores) > 0
