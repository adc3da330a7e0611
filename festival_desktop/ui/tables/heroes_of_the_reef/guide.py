"""How to Play, and what we decided or made up. Its numbers come from the pack in play."""

from collections.abc import Sequence

from festival_desktop.engine.language import tr
from festival_desktop.engine.messages import spell
from festival_desktop.games.heroes_of_the_reef import wording
from festival_desktop.games.heroes_of_the_reef.box import Box
from festival_desktop.games.heroes_of_the_reef.terms import FOCUS, SYNERGY, WILD
from festival_desktop.ui.kit.table import Guide, Topic, house_parts
from festival_desktop.ui.kit.theme import GOLD, SeatStyle
from festival_desktop.ui.kit.tokens import Badge, Picture
from festival_desktop.ui.tables.heroes_of_the_reef import faces, gists, looks
from festival_desktop.ui.tables.heroes_of_the_reef.dice import DangerDie, Die
from festival_desktop.ui.tables.heroes_of_the_reef.symbols import FRUIT, SHELL, Aim, Spot


def guide(box: Box, seats: Sequence[SeatStyle]) -> Guide:
    pack = box.pack
    goal = tr(
        "Train your hero for {rounds} rounds. Challenges, dials, the Champion track, monsters and your goal all score, "
        "and the most points win.",
        rounds=len(pack.rounds),
    )
    ours = house_parts(
        ((*pack.dice, *pack.danger), tr("Ours: the faces of the danger dice, and of every die above Novice.")),
        ((*pack.dials, pack.champion), tr("Ours: where the dials rise and score, and the Champion track’s spaces.")),
        ((*pack.spaces, *pack.boat), tr("Ours: the rewards of most spaces and of the boat’s loop.")),
        (
            (*pack.challenges, *pack.stunts, *pack.market, *pack.monsters, *pack.powers, *pack.goals),
            tr("Ours: every card marked “house card” when enlarged. Some keep a name from the rulebook."),
        ),
        (
            (pack.variants,),
            tr(
                "Ours: the games for one and two seats, with their closed spaces, covered spots, rival and medals. "
                "Advanced play is not offered."
            ),
        ),
    )
    return Guide(goal, _topics(box, seats), _rulings(), ours, _cards(box))


def _topics(box: Box, seats: Sequence[SeatStyle]) -> tuple[Topic, ...]:
    basics, shield = box.basics, box.shield
    dials = tuple(
        looks.Dial(
            90,
            130,
            trait,
            str(wording.TRAIT_NAMES[trait]),
            notch,
            len(dial.points) - 1,
            dial.rises,
            box.levels[trait][notch],
            "",
        )
        for trait, dial in enumerate(box.dials)
        for notch in [min(trait + 2, len(dial.points) - 1)]
    )
    return (
        Topic(
            tr("Visit an island"),
            tr(
                "Each turn, put a disc on a free space. Take its reward, and then the bonus on the island’s sign. "
                "A dashed space never fills up. At any point of your turn you may also play one stunt."
            ),
            (
                looks.Standee(68, 68, 0, seats[0]),
                looks.Space(68, 68, ((FRUIT, 2),)),
                looks.Space(68, 68, (("refresh", 2),), True),
            ),
        ),
        Topic(
            tr("Attempt a challenge"),
            tr(
                "At an arena, play a challenge of its colour and roll up to your Focus in dice, or more for 1 fruit "
                "each. Keep some and roll again until its symbols are matched, or withdraw. A star is wild."
            ),
            (
                *(faces.challenge(box, card, (96, 100)) for card in box.starting_challenges[0][:1]),
                Die(52, 0, (1 << SYNERGY,)),
                Die(52, 1, (WILD,)),
            ),
        ),
        Topic(
            tr("Mind the danger"),
            tr(
                "Every roll includes the danger die. Move a shell onto your shield for each cross, or lose a die. "
                "From the shield, {leap} shells turn a die to any face, and {memory} refresh spent dice.",
                leap=shield.leap_cost,
                memory=shield.memory_cost,
            ),
            (DangerDie(56, 2, 1), DangerDie(56, 3, 2), Picture(48, 48, SHELL)),
        ),
        Topic(
            tr("Grow your traits"),
            tr(
                "Each matched symbol advances its dial, which scores. Focus rolls more dice, Spirit boosts stunts, "
                "Resilience refreshes and upgrades more dice each night, and Synergy brings character cards."
            ),
            dials,
        ),
        Topic(
            tr("Fight at the Fold"),
            tr(
                "Each spot that you match scores 1 point, but you lose the dice. Square spots need better dice. "
                "Challenges from a monster’s weak arena earn a bonus die. Its raids spare those who have hit it."
            ),
            (Picture(110, 110, "art/monster-mudcrab"), Aim(44, 44, Spot(FOCUS)), Aim(44, 44, Spot(SYNERGY, 2, True))),
        ),
        Topic(
            tr("Become the Champion"),
            tr(
                "Climb {judge} for a challenge in front of the Judge, and {sets} for each set of all three arenas. "
                "The track scores for distance, rank and each night in the lead. Your goal adds {easy} or {hard}.",
                judge=basics.judge_bonus,
                sets=basics.diversity_bonus,
                easy=basics.goal_points[0],
                hard=basics.goal_points[1],
            ),
            tuple(Badge(56, 56, icon, GOLD) for icon in ("gavel", "trophy", "bullseye-arrow")),
        ),
    )


def _cards(box: Box) -> tuple[tuple[str, tuple[str, ...]], ...]:
    def line(name: str, text: object) -> str:
        return tr("{card}: {effects}.", card=name, effects=text)

    monsters = (
        tr(
            "{monster}. Reward: {reward}. Invasion: {invasion}.",
            monster=card.name,
            reward=gists.in_full(card.reward),
            invasion=gists.in_full(card.invasion),
        )
        for card in box.monsters
    )
    wares = (tr("{card} ({cost})", card=card.name, cost=card.cost) for card in box.wares)
    return (
        (
            tr("Stunts, for each level of Spirit"),
            tuple(line(card.name, spell(wording.phrases(card.effect))) for card in box.stunts),
        ),
        (
            tr("Market, with prices in fruit"),
            tuple(line(name, gists.gist(card.reward)) for name, card in zip(wares, box.wares, strict=True)),
        ),
        (tr("Monsters"), tuple(monsters)),
        *((name, _own_cards(box, hero)) for hero, name in enumerate(wording.HERO_NAMES)),
    )


def _own_cards(box: Box, hero: int) -> tuple[str, ...]:
    powers = (box.powers[card] for card in box.powers_of[hero])
    return tuple(tr("{card}. {text}", card=card.name, text=wording.power_text(card)) for card in powers)


def _rulings() -> tuple[str, ...]:
    return (
        tr("Turns go clockwise from whoever held the first-player marker as the round began."),
        tr(
            "You may visit an island without taking a space, even if one is free. The Fold always takes a space, and "
            "you fight only the monster there. Only a hunt forces a fight."
        ),
        tr(
            "A turn runs space, island bonus, attempt. Your one stunt may come before or after any of them, or between "
            "rolls, but not before danger is paid for."
        ),
        tr(
            "After a roll, block all the danger or lose one die; then use the shield; then stop or re-roll any dice. "
            "The chances shown assume that you block if you can, and else give up the die that matters least."
        ),
        tr("The best match is found for you. You choose only where results differ. A double face covers two symbols."),
        tr("Armour takes a die of its colour. Focus and Spirit Guild dice are red; Resilience and Synergy are blue."),
        tr("Dice are limited to those in the box. Shells, fruit and hits are not."),
        tr("The limits on dice and on the shield’s shells apply as your own turn ends."),
        tr(
            "Nobody falls below the Champion track’s start, and its last space holds one hero. Where you finish counts."
        ),
        tr("Withdrawing replaces the challenge from the deck. A discarded starting challenge leaves the game."),
        tr(
            "An invasion of an empty place does nothing. A hunted monster stays at the Fold’s Edge for that night, "
            "does not invade, and takes the place of a new one."
        ),
        tr("The last round has its night too, but without the upgrades, which could change nothing."),
        tr("Hands, face-down goals and the order of the decks are secret. Click a seat’s panel to see all the rest."),
    )
