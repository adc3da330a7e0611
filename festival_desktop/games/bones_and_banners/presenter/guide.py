"""How to Play, and what we decided or made up. Its numbers come from the pack in play."""

from festival_desktop.engine.messages import Words, say
from festival_desktop.engine.presenter import Guide, Topic, article, house_parts
from festival_desktop.games.bones_and_banners.presenter.articles import articles, gallery
from festival_desktop.games.bones_and_banners.rules.box import Box


def guide(box: Box) -> Guide:
    goal = say(
        "Each round, a cube is at stake at your village and another at the rival’s. The first to {cubes} cubes wins.",
        cubes=box.basics.cubes_to_win,
    )
    pack = box.pack
    ours = house_parts(
        (
            pack.loyalists,
            say(
                "Ours: the loyalists’ dice, banners and actions. Their names are the printed game’s, and so is that "
                "Footsoldiers use Boot and can be bolstered."
            ),
        ),
        (pack.reserves, say("Ours: every unit in the reserve, and the keywords elusive and piercing.")),
        (pack.buildings, say("Ours: every building.")),
        (pack.advisors, say("Ours: every advisor.")),
        ((pack.no_progress,), say("Ours: the limit on rounds without a cube.")),
        ((pack.basics,), say("Ours: some of this pack’s draws, limits and cubes.")),
    )
    return Guide(goal, _topics(box), _rulings(box), ours, articles(box), gallery(box))


def _topics(box: Box) -> tuple[Topic, ...]:
    basics = box.basics
    return (
        article(
            "how-rally-then",
            say("Rally, then pick dice"),
            say(
                "Draw up to {draw} units from your Army Deck, to a hand of {limit}. Then the dice are rolled, and you "
                "take turns to pick one until you have {dice} each.",
                draw=basics.rally_draw,
                limit=basics.hand_limit,
                dice=basics.dice_each,
            ),
        ),
        article(
            "how-send-units",
            say("Send units face down"),
            say(
                "Dice act in order, Boot first. Each sends a unit at a village, a unit or the Lost Pile. The rival "
                "sees "
                "the die and the target, but not the card. Some units can take two equal dice."
            ),
        ),
        article(
            "how-bluff-if",
            say("Bluff, if you dare"),
            say(
                "Any unit may go with any die, at any target. If they do not suit it, it is a bluff, and is lost when "
                "turned over. A showdown turns nothing over if only one side came."
            ),
        ),
        article(
            "how-recruit",
            say("Or recruit"),
            say(
                "A die may draw a unit, a building or an advisor instead. Advisors are used once, at any of your "
                "decisions. A building takes a round to finish, and can be carried off meanwhile."
            ),
        ),
        article(
            "how-scuffle",
            say("The scuffle"),
            say(
                "Units aimed at units act first. Slay removes an enemy; a duel removes whichever has fewer banners. "
                "A protector takes the blow for its ward. Lost units can be revived."
            ),
        ),
        article(
            "how-showdown",
            say("The showdown"),
            say(
                "At each village, the side with more banners takes a cube, and so does a side that is alone there. "
                "Equal banners are a stalemate: those units stay for the next round."
            ),
        ),
    )


def _rulings(box: Box) -> tuple[Words, ...]:
    return (
        say(
            "Dice and targets are public, as are swaps and the kinds of card in a hand. Two equal dice may go on any "
            "unit."
        ),
        say("Who acts next is judged again after every die. A die turned to an earlier symbol acts first."),
        say("With a pile empty, a die takes one of its face-up cards. A die with no use is passed."),
        say(
            "Advisors and buildings’ actions are used at your own decisions, and in windows: before and after the "
            "scuffle, and after each reveal. Holding any advisor gets you asked, so that tells nothing."
        ),
        say(
            "In the scuffle, a unit waits while an enemy that has yet to act is aimed at it. Otherwise the initiative "
            "holder’s units go first, in the order played."
        ),
        say(
            "A slay falls on the earliest protector, with its own immunity, and the ward stays face down. Any other "
            "attack turns its target over. In a duel, either side’s protector suffers for its ward."
        ),
        say("A revived unit, whoever lost it, goes under your Army Deck."),
        say("The initiative holder’s village is settled first. If only bluffs were at a village, nobody wins there."),
        say("Stalemated units stay face up without dice or bolster, are never bluffs, and can be aimed at."),
        say("A building under way is taken only if the attacker wins there. It survives a stalemate."),
        say(
            "After {rounds} rounds in a row in which nobody’s cubes rise, more cubes win, and a tie is shared.",
            rounds=box.pack.no_progress.rounds,
        ),
    )
