"""How to Play, and what we decided or made up. Its numbers come from the pack in play."""

from collections.abc import Sequence

from festival_desktop.engine.language import tr
from festival_desktop.games.the_festivals.rules.box import Box
from festival_desktop.ui.games.the_festivals import looks
from festival_desktop.ui.games.the_festivals.articles import articles, gallery
from festival_desktop.ui.looks.tokens import Badge, Pawn, Picture
from festival_desktop.ui.paint.theme import GOLD, SeatStyle
from festival_desktop.ui.scene.game_table import Guide, Topic, house_parts


def guide(box: Box, seats: Sequence[SeatStyle]) -> Guide:
    goal = tr(
        "Each round a festival is held on one island. Get there early to score, and be the first to {target} points.",
        target=box.seating[len(seats)].target,
    )
    pack = box.pack
    ours = house_parts(
        (pack.islands, tr("Ours: each island’s spaces, its rest tickets and so its storage limit.")),
        (pack.routes, tr("Ours: the map’s routes and connectors, and where the typhoons start.")),
        (pack.festivals, tr("Ours: most of the festivals, nearly all of their points, and the line about each.")),
        ((pack.basics, *pack.seating), tr("Ours: some of this pack’s ticket counts and targets.")),
    )
    return Guide(goal, _topics(seats), _rulings(), ours, articles(box, seats), gallery(box, len(seats)))


def _topics(seats: Sequence[SeatStyle]) -> tuple[Topic, ...]:
    return (
        Topic(
            tr("Bid tickets in secret"),
            tr(
                "Everyone picks any number of their tickets, or none. All bids are then shown together. "
                "The biggest bid moves first, so spending more gets you there sooner."
            ),
            tuple(looks.Tickets(84, 108, colour, count) for colour, count in enumerate((2, 1, 1))),
        ),
        Topic(
            tr("Move: one ticket a step"),
            tr(
                "Put a ticket on a free space of its colour on a neighbouring island, and go there. "
                "You must keep going while any ticket fits. If none does, you lose what is left."
            ),
            (Pawn(seats[0]), looks.Space(42, 40, 2, False), looks.Space(42, 40, 0, True)),
        ),
        Topic(
            tr("Stop at the festival"),
            tr(
                "End your turn on the festival’s island to take its best prize that is left. "
                "Passing through scores nothing. The next festival is on show too, so plan ahead."
            ),
            (Picture(70, 70, "art/pagoda"), Pawn(seats[1]), Picture(60, 60, "art/firework")),
        ),
        Topic(
            tr("Bid nothing to rest"),
            tr(
                "After everyone has moved, take the pile on your island, or the tickets on its plaque from the pool. "
                "Resting on the festival’s island scores too, if a prize is left."
            ),
            (looks.Pile((1, 0, 2)),),
        ),
        Topic(
            tr("The airplane"),
            tr(
                "Its holder settles every tie. After each round, spent tickets join their island’s pile, the holder "
                "sends any surplus to the pool, and the airplane passes on."
            ),
            (Badge(60, 60, "airplane", GOLD),),
        ),
        Topic(
            tr("Typhoons, if you wish"),
            tr(
                "A typhoon closes a route. After each round the seat with the fewest points may move one, so long as "
                "every island keeps a way in and out."
            ),
            (looks.Marker(),),
        ),
    )


def _rulings() -> tuple[str, ...]:
    return (
        tr(
            "You must move while any shown ticket fits, but need not find the longest route. "
            "Tickets that do not fit join the pile where you stand."
        ),
        tr(
            "A seat that moved and stops on the festival scores at once. "
            "One that could not move at all scores after the movers and before those who rest, and takes no tickets."
        ),
        tr(
            "The airplane’s holder orders equal bids, and seats resting on one island. "
            "Seats resting on different islands go clockwise from the holder."
        ),
        tr(
            "A rest takes the whole pile, or the pictured tickets that the pool still has. "
            "With no pile it must be the pool, even for nothing."
        ),
        tr(
            "Tickets in hand and unshown bids are secret, in number and colour. "
            "Tickets taken by resting are taken openly."
        ),
        tr("The active and the next festival are public. The order below them is not."),
        tr("After the last festival the game ends, target or not. A tie is then shared."),
        tr(
            "A typhoon can close a connector too. Moving one is optional, and comes after the new festival and before "
            "the airplane passes."
        ),
        tr(
            "The printed rules forbid taking a ticket back, so only a teaching game has undo. "
            "Who has the airplane first is chosen at set-up."
        ),
    )
