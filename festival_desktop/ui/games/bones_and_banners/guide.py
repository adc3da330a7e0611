"""How to Play, and what we decided or made up. Its numbers come from the pack in play."""

from collections.abc import Sequence

from festival_desktop.engine.language import tr
from festival_desktop.games.bones_and_banners.rules.box import Box
from festival_desktop.games.bones_and_banners.rules.terms import ADVISOR, BUILDING, UNIT
from festival_desktop.ui.games.bones_and_banners import looks
from festival_desktop.ui.games.bones_and_banners.articles import articles, gallery
from festival_desktop.ui.games.bones_and_banners.cards import Back, Face, Fielded, Print
from festival_desktop.ui.looks.tokens import Picture
from festival_desktop.ui.paint.theme import GOLD, SAND, SeatStyle
from festival_desktop.ui.scene.game_table import Guide, Topic, house_parts


def guide(box: Box, seats: Sequence[SeatStyle]) -> Guide:
    goal = tr(
        "Each round, a cube is at stake at your village and another at the rival’s. The first to {cubes} cubes wins.",
        cubes=box.basics.cubes_to_win,
    )
    pack = box.pack
    ours = house_parts(
        (
            pack.loyalists,
            tr(
                "Ours: the loyalists’ dice, banners and actions. Their names are the printed game’s, and so is that "
                "Footsoldiers use Boot and can be bolstered."
            ),
        ),
        (pack.reserves, tr("Ours: every unit in the reserve, and the keywords elusive and piercing.")),
        (pack.buildings, tr("Ours: every building.")),
        (pack.advisors, tr("Ours: every advisor.")),
        ((pack.no_progress,), tr("Ours: the limit on rounds without a cube.")),
        ((pack.basics,), tr("Ours: some of this pack’s draws, limits and cubes.")),
    )
    return Guide(goal, _topics(box, seats), _rulings(box), ours, articles(box, seats), gallery(box))


def _topics(box: Box, seats: Sequence[SeatStyle]) -> tuple[Topic, ...]:
    basics, first = box.basics, Print.of(box, 0)
    return (
        Topic(
            tr("Rally, then pick dice"),
            tr(
                "Draw up to {draw} units from your Army Deck, to a hand of {limit}. Then the dice are rolled, and you "
                "take turns to pick one until you have {dice} each.",
                draw=basics.rally_draw,
                limit=basics.hand_limit,
                dice=basics.dice_each,
            ),
            (Face(116, 130, first), looks.Die(0, 52), looks.Die(1, 52), looks.Die(4, 52)),
        ),
        Topic(
            tr("Send units face down"),
            tr(
                "Dice act in order, Boot first. Each sends a unit at a village, a unit or the Lost Pile. The rival "
                "sees "
                "the die and the target, but not the card. Some units can take two equal dice."
            ),
            (Fielded(96, 124, seats[0], 1, 0, 2), Fielded(96, 124, seats[1], 2, 3, 1)),
        ),
        Topic(
            tr("Bluff, if you dare"),
            tr(
                "Any unit may go with any die, at any target. If they do not suit it, it is a bluff, and is lost when "
                "turned over. A showdown turns nothing over if only one side came."
            ),
            (looks.verdict(True), looks.verdict(False)),
        ),
        Topic(
            tr("Or recruit"),
            tr(
                "A die may draw a unit, a building or an advisor instead. Advisors are used once, at any of your "
                "decisions. A building takes a round to finish, and can be carried off meanwhile."
            ),
            tuple(Back(60, 80, kind) for kind in (UNIT, BUILDING, ADVISOR)),
        ),
        Topic(
            tr("The scuffle"),
            tr(
                "Units aimed at units act first. Slay removes an enemy; a duel removes whichever has fewer banners. "
                "A protector takes the blow for its ward. Lost units can be revived."
            ),
            (Picture(64, 64, "sword-cross"), Picture(64, 64, "shield"), Picture(64, 64, "skull", SAND)),
        ),
        Topic(
            tr("The showdown"),
            tr(
                "At each village, the side with more banners takes a cube, and so does a side that is alone there. "
                "Equal banners are a stalemate: those units stay for the next round."
            ),
            (looks.Village(130, 128, seats[0]), Picture(56, 56, "cube", GOLD)),
        ),
    )


def _rulings(box: Box) -> tuple[str, ...]:
    return (
        tr(
            "Dice and targets are public, as are swaps and the kinds of card in a hand. Two equal dice may go on any "
            "unit."
        ),
        tr("Who acts next is judged again after every die. A die turned to an earlier symbol acts first."),
        tr("With a pile empty, a die takes one of its face-up cards. A die with no use is passed."),
        tr(
            "Advisors and buildings’ actions are used at your own decisions, and in windows: before and after the "
            "scuffle, and after each reveal. Holding any advisor gets you asked, so that tells nothing."
        ),
        tr(
            "In the scuffle, a unit waits while an enemy that has yet to act is aimed at it. Otherwise the initiative "
            "holder’s units go first, in the order played."
        ),
        tr(
            "A slay falls on the earliest protector, with its own immunity, and the ward stays face down. Any other "
            "attack turns its target over. In a duel, either side’s protector suffers for its ward."
        ),
        tr("A revived unit, whoever lost it, goes under your Army Deck."),
        tr("The initiative holder’s village is settled first. If only bluffs were at a village, nobody wins there."),
        tr("Stalemated units stay face up without dice or bolster, are never bluffs, and can be aimed at."),
        tr("A building under way is taken only if the attacker wins there. It survives a stalemate."),
        tr(
            "After {rounds} rounds in a row in which nobody’s cubes rise, more cubes win, and a tie is shared.",
            rounds=box.pack.no_progress.rounds,
        ),
    )
