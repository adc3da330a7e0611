"""Every card of the pack in play, with what it does."""

from festival_desktop.engine.messages import Words, pack_name, say, say_count
from festival_desktop.engine.pack import PackEntry
from festival_desktop.engine.presenter import Topic, article
from festival_desktop.engine.provenance import provenance
from festival_desktop.games.heroes_of_the_reef.pack import Goal, Power
from festival_desktop.games.heroes_of_the_reef.presenter import card_texts
from festival_desktop.games.heroes_of_the_reef.rules import wording
from festival_desktop.games.heroes_of_the_reef.rules.box import Box
from festival_desktop.games.heroes_of_the_reef.terms import SPIRIT


def gallery(box: Box) -> tuple[tuple[Words, tuple[Topic, ...]], ...]:
    challenges = sorted(range(len(box.challenges)), key=lambda card: (box.arena_of[card], box.challenges[card].points))
    groups: tuple[tuple[Words, list[Topic]], ...] = (
        (say("Challenges"), [_challenge(box, card) for card in challenges]),
        (say("Stunts"), [_stunt(box, card) for card in range(len(box.stunts))]),
        (say("Market"), [_ware(box, card) for card in range(len(box.wares))]),
        (say("Monsters"), [_monster(box, card) for card in range(len(box.monsters))]),
        *((name, _own_cards(box, hero)) for hero, name in enumerate(wording.HERO_NAMES)),
    )
    return tuple((title, tuple(cards)) for title, cards in groups if cards)


def _source(entry: PackEntry) -> Words:
    return provenance("heroes-of-the-reef", entry)


def _copies(count: int) -> Words:
    return say_count("The deck has {n} copy.", "The deck has {n} copies.", count)


def _challenge(box: Box, card: int) -> Topic:
    printed = box.challenges[card]
    return article(
        f"challenge {card}",
        pack_name(printed.name),
        *card_texts.challenge_lines(printed),
        printed.note,
        _source(printed),
    )


def _stunt(box: Box, card: int) -> Topic:
    printed, levels = box.stunts[card], [max(1, level) for level in box.levels[SPIRIT]]
    return article(
        f"stunt {card}",
        pack_name(printed.name),
        say("A stunt, which grows with your Spirit."),
        *(wording.stunt_text(printed, level) for level in sorted({levels[0], levels[-1]})),
        printed.note,
        _copies(printed.copies),
        _source(printed),
    )


def _ware(box: Box, card: int) -> Topic:
    printed = box.wares[card]
    return article(
        f"ware {card}",
        pack_name(printed.name),
        say_count("A market card that costs {n} fruit.", "A market card that costs {n} fruit.", printed.cost),
        wording.ware_text(printed),
        printed.note,
        _copies(printed.copies),
        _source(printed),
    )


def _monster(box: Box, card: int) -> Topic:
    printed = box.monsters[card]
    lines = card_texts.monster_lines(printed)
    return article(f"monster {card}", pack_name(printed.name), *lines, printed.note, _source(printed))


def _own_cards(box: Box, hero: int) -> list[Topic]:
    name = wording.HERO_NAMES[hero]
    always = say("{hero} starts with it.", hero=name)
    at_first = say("In a first game, {hero} starts with it.", hero=name)

    def own(figure: str, entry: Power | Goal, *points: Words) -> Topic:
        return article(
            figure, pack_name(entry.name), *points, entry.note, at_first if entry.first_game else "", _source(entry)
        )

    power, goal = say("One of {hero}’s character cards.", hero=name), say("One of {hero}’s goals.", hero=name)
    return [
        article(
            "shield",
            say("Shell Shield"),
            *wording.shield_text(box.shield),
            box.shield.note,
            always,
            _source(box.shield),
        ),
        *(own(f"power {at}", box.powers[at], power, wording.power_text(box.powers[at])) for at in box.powers_of[hero]),
        *(
            own(f"goal {at}", box.goals[at], goal, *card_texts.goal_lines(box, box.goals[at]))
            for at in box.goals_of[hero]
        ),
    ]
