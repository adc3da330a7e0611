"""How to Play, and what we decided or made up. Its numbers come from the pack in play."""

from collections.abc import Sequence

from festival_desktop.engine.language import tr, tr_count
from festival_desktop.games.heroes_of_the_reef.rules.box import Box
from festival_desktop.games.heroes_of_the_reef.rules.terms import FOCUS, SYNERGY, WILD
from festival_desktop.ui.games.heroes_of_the_reef import faces, looks
from festival_desktop.ui.games.heroes_of_the_reef.articles import articles, dials
from festival_desktop.ui.games.heroes_of_the_reef.dice import DangerDie, Die
from festival_desktop.ui.games.heroes_of_the_reef.gallery import gallery
from festival_desktop.ui.games.heroes_of_the_reef.symbols import FRUIT, SHELL, Aim, Spot
from festival_desktop.ui.looks.tokens import Badge, Picture
from festival_desktop.ui.paint.theme import GOLD, SeatStyle
from festival_desktop.ui.scene.game_table import Guide, Topic, house_parts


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
            tr("Ours: every card marked “house card” when enlarged. “Cards” says which parts of any are printed."),
        ),
        (
            (pack.variants,),
            tr(
                "Ours: the games for one and two seats, with their closed spaces, covered spots, rival and medals. "
                "Advanced play is not offered."
            ),
        ),
    )
    return Guide(goal, _topics(box, seats), _rulings(), ours, articles(box, seats), gallery(box))


def _topics(box: Box, seats: Sequence[SeatStyle]) -> tuple[Topic, ...]:
    basics, shield = box.basics, box.shield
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
                "From the shield, {leap} shells turn a die to any face, and {memory} refresh {dice}.",
                leap=shield.leap_cost,
                memory=shield.memory_cost,
                dice=tr_count("{n} spent die", "{n} spent dice", shield.memory_dice),
            ),
            (DangerDie(56, 2, 1), DangerDie(56, 3, 2), Picture(48, 48, SHELL)),
        ),
        Topic(
            tr("Grow your traits"),
            tr(
                "Each matched symbol advances its dial, which scores. Focus rolls more dice, Spirit boosts stunts, "
                "Resilience refreshes and upgrades more dice each night, and Synergy brings character cards."
            ),
            dials(box),
        ),
        Topic(
            tr("Fight at the Fold"),
            tr(
                "Each spot that you match scores 1 point, but you lose the dice. Square spots need better dice. "
                "Challenges at a monster’s weak arena earn a bonus die. If it invades, those who hit it are safe."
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


def _rulings() -> tuple[str, ...]:
    return (
        tr("Turns go clockwise from whoever held the first-player marker as the round began."),
        tr(
            "You may visit an island without taking a space, even if one is free. The Fold always takes a space, and "
            "you fight only the monster there. Only a hunt forces a fight, and a bonus die may be declined."
        ),
        tr(
            "A turn runs space, island bonus, attempt. Your one stunt may come before or after any of them, or between "
            "rolls, but not before danger is paid for."
        ),
        tr(
            "After a roll, block all the danger or lose one die; then use the shield; then stop or re-roll any dice. "
            "The chances shown assume that you block if you can, and otherwise count the loss of the die that matters "
            "least."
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
        tr("A character card acts unasked only if it can only help. A turned die may show any of its faces."),
        tr("Hands, face-down goals, character cards that are not kept, and the order of the decks are secret."),
    )
