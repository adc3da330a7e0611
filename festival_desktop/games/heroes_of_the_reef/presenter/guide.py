"""How to Play, and what we decided or made up. Its numbers come from the pack in play."""

from festival_desktop.engine.messages import Words, say, say_count
from festival_desktop.engine.presenter import Guide, Topic, article, house_parts
from festival_desktop.games.heroes_of_the_reef.presenter.articles import articles
from festival_desktop.games.heroes_of_the_reef.presenter.gallery import gallery
from festival_desktop.games.heroes_of_the_reef.rules.box import Box


def guide(box: Box, players: int) -> Guide:
    pack = box.pack
    goal = say(
        "Train your hero for {rounds} rounds. Challenges, dials, the Champion track, monsters and your goal all score, "
        "and the most points win.",
        rounds=len(pack.rounds),
    )
    ours = house_parts(
        ((*pack.dice, *pack.danger), say("Ours: the faces of the danger dice, and of every die above Novice.")),
        ((*pack.dials, pack.champion), say("Ours: where the dials rise and score, and the Champion track’s spaces.")),
        ((*pack.spaces, *pack.boat), say("Ours: the rewards of most spaces and of the boat’s loop.")),
        (
            (*pack.challenges, *pack.stunts, *pack.market, *pack.monsters, *pack.powers, *pack.goals),
            say("Ours: every card marked “house card” when enlarged. “Cards” says which parts of any are printed."),
        ),
        (
            (pack.variants,),
            say(
                "Ours: the games for one and two seats, with their closed spaces, covered spots, rival and medals. "
                "Advanced play is not offered."
            ),
        ),
    )
    return Guide(goal, _topics(box), _rulings(), ours, articles(box, players), gallery(box))


def _topics(box: Box) -> tuple[Topic, ...]:
    basics, shield = box.basics, box.shield
    return (
        article(
            "how-visit-island",
            say("Visit an island"),
            say(
                "Each turn, put a disc on a free space. Take its reward, and then the bonus on the island’s sign. "
                "A dashed space never fills up. At any point of your turn you may also play one stunt."
            ),
        ),
        article(
            "how-attempt-challenge",
            say("Attempt a challenge"),
            say(
                "At an arena, play a challenge of its colour and roll up to your Focus in dice, or more for 1 fruit "
                "each. Keep some and roll again until its symbols are matched, or withdraw. A star is wild."
            ),
        ),
        article(
            "how-mind-danger",
            say("Mind the danger"),
            say(
                "Every roll includes the danger die. Move a shell onto your shield for each cross, or lose a die. "
                "From the shield, {leap} shells turn a die to any face, and {memory} refresh {dice}.",
                leap=shield.leap_cost,
                memory=shield.memory_cost,
                dice=say_count("{n} spent die", "{n} spent dice", shield.memory_dice),
            ),
        ),
        article(
            "how-grow-traits",
            say("Grow your traits"),
            say(
                "Each matched symbol advances its dial, which scores. Focus rolls more dice, Spirit boosts stunts, "
                "Resilience refreshes and upgrades more dice each night, and Synergy brings character cards."
            ),
        ),
        article(
            "how-fight-fold",
            say("Fight at the Fold"),
            say(
                "Each spot that you match scores 1 point, but you lose the dice. Square spots need better dice. "
                "Challenges at a monster’s weak arena earn a bonus die. If it invades, those who hit it are safe."
            ),
        ),
        article(
            "how-become-champion",
            say("Become the Champion"),
            say(
                "Climb {judge} for a challenge in front of the Judge, and {sets} for each set of all three arenas. "
                "The track scores for distance, rank and each night in the lead. Your goal adds {easy} or {hard}.",
                judge=basics.judge_bonus,
                sets=basics.diversity_bonus,
                easy=basics.goal_points[0],
                hard=basics.goal_points[1],
            ),
        ),
    )


def _rulings() -> tuple[Words, ...]:
    return (
        say("Turns go clockwise from whoever held the first-player marker as the round began."),
        say(
            "You may visit an island without taking a space, even if one is free. The Fold always takes a space, and "
            "you fight only the monster there. Only a hunt forces a fight, and a bonus die may be declined."
        ),
        say(
            "A turn runs space, island bonus, attempt. Your one stunt may come before or after any of them, or between "
            "rolls, but not before danger is paid for."
        ),
        say(
            "After a roll, block all the danger or lose one die; then use the shield; then stop or re-roll any dice. "
            "The chances shown assume that you block if you can, and otherwise count the loss of the die that matters "
            "least."
        ),
        say("The best match is found for you. You choose only where results differ. A double face covers two symbols."),
        say("Armour takes a die of its colour. Focus and Spirit Guild dice are red; Resilience and Synergy are blue."),
        say("Dice are limited to those in the box. Shells, fruit and hits are not."),
        say("The limits on dice and on the shield’s shells apply as your own turn ends."),
        say(
            "Nobody falls below the Champion track’s start, and its last space holds one hero. Where you finish counts."
        ),
        say("Withdrawing replaces the challenge from the deck. A discarded starting challenge leaves the game."),
        say(
            "An invasion of an empty place does nothing. A hunted monster stays at the Fold’s Edge for that night, "
            "does not invade, and takes the place of a new one."
        ),
        say("The last round has its night too, but without the upgrades, which could change nothing."),
        say("A character card acts unasked only if it can only help. A turned die may show any of its faces."),
        say("Hands, face-down goals, character cards that are not kept, and the order of the decks are secret."),
    )
