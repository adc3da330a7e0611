"""How to Play, and what we decided or made up. Its numbers come from the pack in play."""

from festival_desktop.engine.messages import Words, say
from festival_desktop.engine.presenter import Guide, Topic, article, house_parts
from festival_desktop.games.the_festivals.presenter.articles import articles, gallery
from festival_desktop.games.the_festivals.rules.box import Box


def guide(box: Box, players: int) -> Guide:
    goal = say(
        "Each round a festival is held on one island. Get there early to score, and be the first to {target} points.",
        target=box.seating[players].target,
    )
    pack = box.pack
    ours = house_parts(
        (pack.islands, say("Ours: each island’s spaces, its rest tickets and so its storage limit.")),
        (pack.routes, say("Ours: the map’s routes and connectors, and where the typhoons start.")),
        (pack.festivals, say("Ours: most of the festivals, nearly all of their points, and the line about each.")),
        ((pack.basics, *pack.seating), say("Ours: some of this pack’s ticket counts and targets.")),
    )
    return Guide(goal, _topics(), _rulings(), ours, articles(box, players), gallery(box, players))


def _topics() -> tuple[Topic, ...]:
    return (
        article(
            "how-bid-tickets",
            say("Bid tickets in secret"),
            say(
                "Everyone picks any number of their tickets, or none. All bids are then shown together. "
                "The biggest bid moves first, so spending more gets you there sooner."
            ),
        ),
        article(
            "how-move-one",
            say("Move: one ticket a step"),
            say(
                "Put a ticket on a free space of its colour on a neighbouring island, and go there. "
                "You must keep going while any ticket fits. If none does, you lose what is left."
            ),
        ),
        article(
            "how-stop-festival",
            say("Stop at the festival"),
            say(
                "End your turn on the festival’s island to take its best prize that is left. "
                "Passing through scores nothing. The next festival is on show too, so plan ahead."
            ),
        ),
        article(
            "how-bid-nothing",
            say("Bid nothing to rest"),
            say(
                "After everyone has moved, take the pile on your island, or the tickets on its plaque from the pool. "
                "Resting on the festival’s island scores too, if a prize is left."
            ),
        ),
        article(
            "how-airplane",
            say("The airplane"),
            say(
                "Its holder settles every tie. After each round, spent tickets join their island’s pile, the holder "
                "sends any surplus to the pool, and the airplane passes on."
            ),
        ),
        article(
            "how-typhoons-if",
            say("Typhoons, if you wish"),
            say(
                "A typhoon closes a route. After each round the seat with the fewest points may move one, so long as "
                "every island keeps a way in and out."
            ),
        ),
    )


def _rulings() -> tuple[Words, ...]:
    return (
        say(
            "You must move while any shown ticket fits, but need not find the longest route. "
            "Tickets that do not fit join the pile where you stand."
        ),
        say(
            "A seat that moved and stops on the festival scores at once. "
            "One that could not move at all scores after the movers and before those who rest, and takes no tickets."
        ),
        say(
            "The airplane’s holder orders equal bids, and seats resting on one island. "
            "Seats resting on different islands go clockwise from the holder."
        ),
        say(
            "A rest takes the whole pile, or the pictured tickets that the pool still has. "
            "With no pile it must be the pool, even for nothing."
        ),
        say(
            "Tickets in hand and unshown bids are secret, in number and colour. "
            "Tickets taken by resting are taken openly."
        ),
        say("The active and the next festival are public. The order below them is not."),
        say("After the last festival the game ends, target or not. A tie is then shared."),
        say(
            "A typhoon can close a connector too. Moving one is optional, and comes after the new festival and before "
            "the airplane passes."
        ),
        say(
            "The printed rules have no undo, so a settled bid and a finished trip stand. "
            "We let you take back a step of a trip. "
            "Who has the airplane first is chosen at set-up."
        ),
    )
