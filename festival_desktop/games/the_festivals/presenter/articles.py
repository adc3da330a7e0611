"""The rules in full, and every festival and island. The numbers come from the pack in play and the seat count."""

from festival_desktop.engine.messages import Words, listed, say, say_count
from festival_desktop.engine.presenter import Topic, article
from festival_desktop.engine.provenance import provenance
from festival_desktop.games.the_festivals.pack import ISLANDS, Festival
from festival_desktop.games.the_festivals.rules import wording
from festival_desktop.games.the_festivals.rules.box import Box, counts_at
from festival_desktop.games.the_festivals.rules.wording import ISLAND_NAMES


def gallery(box: Box, players: int) -> tuple[tuple[Words, tuple[Topic, ...]], ...]:
    return (
        (say("Festivals"), tuple(_festival(box, festival) for festival in range(len(box.festivals)))),
        (say("Islands"), tuple(_island(box, island, players) for island in range(len(ISLANDS)))),
    )


def festival_text(card: Festival) -> tuple[Words, ...]:
    return (
        say("It is held on {island}.", island=ISLAND_NAMES[ISLANDS.index(card.island)]),
        say("Points, in order of arrival: {points}.", points=listed(tuple(map(str, card.points)))),
    )


def _festival(box: Box, festival: int) -> Topic:
    card = box.festivals[festival]
    return article(
        f"festival {festival}",
        card.name,
        say(card.about) if card.about else "",
        *festival_text(card),
        card.note,
        provenance(
            "the-festivals",
            card,
            say("A house card: the words are ours, and the printed game’s festivals and points may differ."),
        ),
    )


def _island(box: Box, island: int, players: int) -> Topic:
    rest, held = box.rests[players][island], sum(card.island == ISLANDS[island] for card in box.festivals)
    return article(
        f"island {island}",
        ISLAND_NAMES[island],
        say(
            "Spaces with {players} players: {tickets}.",
            players=players,
            tickets=listed(wording.tickets(counts_at(box.spaces[players], island))),
        ),
        say(
            "Rest tickets: {tickets}. Its pile keeps up to {limit}.",
            tickets=listed(wording.tickets(rest)),
            limit=sum(rest),
        ),
        say("Routes to {islands}.", islands=listed(tuple(ISLAND_NAMES[other] for other in box.neighbours(())[island]))),
        say_count("It holds {n} festival.", "It holds {n} festivals.", held),
        say("Its values are ours, not the printed tile’s.") if box.islands[island].source == "house" else "",
    )


def articles(box: Box, players: int) -> tuple[Topic, ...]:
    return (
        *_the_table(box, players),
        *_a_round(),
        *_ties_and_endings(box, players),
        *_typhoons(box),
    )


def _the_table(box: Box, players: int) -> tuple[Topic, ...]:
    players, seating = players, box.seating[players]
    return (
        article(
            "goal",
            say("The goal"),
            say("Each round, a festival is held on one island. Stop there to score: the earlier, the better."),
            say(
                "With {players} players the race is to {target} points, and the highest score wins.",
                players=players,
                target=seating.target,
            ),
            say(
                "A round has three phases. Everyone bids tickets in secret; then each player moves or rests; then "
                "the islands are refreshed for the next festival."
            ),
            say("Tickets pay for your steps and also decide who goes first. Only resting brings more."),
        ),
        article(
            "setting-up",
            say("Setting up"),
            say(
                "Every traveller starts on {island}, and whoever starts has the airplane.",
                island=ISLAND_NAMES[ISLANDS.index(box.pack.basics.start)],
            ),
            say_count(
                "The game has {n} ticket of each colour: yellow, black and blue.",
                "The game has {n} tickets of each colour: yellow, black and blue.",
                box.pack.basics.tickets,
            ),
            say(
                "Each player is dealt {each} of each colour, and {more} more at random. The rest form the pool.",
                each=seating.of_each_colour,
                more=seating.at_random,
            )
            if seating.at_random
            else say(
                "Each player is dealt {each} of each colour. The rest form the pool.", each=seating.of_each_colour
            ),
            say("Your tickets are secret, in number and colour, and you may hold any number."),
            say_count(
                "The deck of {n} festival is shuffled. You see this round’s, marked “Now”, and the one marked “Next”.",
                "The deck of {n} festivals is shuffled. You see this round’s, marked “Now”, and the one marked “Next”.",
                len(box.festivals),
            ),
        ),
        article(
            "map",
            say("The map"),
            say(
                "{routes} dotted routes join the {islands} islands. Two islands are neighbours if a route joins them.",
                routes=len(box.routes),
                islands=len(ISLANDS),
            ),
            say("Every route is one step, in either direction, and costs one ticket."),
            say("A route with a ferry on it is a connector. It is one step like any other, and nobody stops halfway.")
            if any(route.connector for route in box.pack.routes)
            else "",
            say("Any number of travellers can share an island."),
            say("This map is ours, and the printed game’s may differ.")
            if any(route.source == "house" for route in box.pack.routes)
            else "",
        ),
        article(
            "reading-island",
            say("Reading an island"),
            say("The spaces above its name are the ways in. Each takes one ticket of its own colour in a round."),
            say("The tickets beside “Rest” are what resting there brings from the pool."),
            say("Their number is also the island’s limit: how many tickets its pile keeps between rounds."),
            say("The pile lies on the island itself. It is made of tickets that were spent or lost there."),
            say("A game for two uses a different set of spaces from a game for three or four.")
            if box.spaces[2] != box.spaces[3]
            else "",
            say("Some islands have other rest tickets in a game for two.") if box.rests[2] != box.rests[3] else "",
        ),
    )


def _a_round() -> tuple[Topic, ...]:
    return (
        article(
            "bidding",
            say("1. Bidding"),
            say("Everyone secretly chooses any number of their tickets, in any colours. Choosing none means resting."),
            say("When all are ready, the bids are shown together, and cannot be changed."),
            say("The biggest bid moves first, then the next biggest, and so on. Those who rest go last."),
            say(
                "Each ticket is a step that you must take. So a bigger bid gets you an earlier turn, but needs a "
                "longer route that still ends where you want."
            ),
            say("You do not fix a route yet. Gold arrows show ways to the festival, if nobody blocks them."),
            asked=("bid",),
        ),
        article(
            "moving",
            say("2a. Moving"),
            say(
                "Put a ticket from your bid on a free space of its colour on a neighbouring island, and move there. "
                "Leaving an island needs no space."
            ),
            say("Spend your tickets in any order. You must go on for as long as any of them fits."),
            say("You may turn back, or enter an island twice, if it has a free space each time."),
            say("A ticket cannot be taken back, and fills its space until the round ends."),
            say("You finish your whole trip before the next player starts."),
            asked=("sail",),
        ),
        article(
            "being-blocked",
            say("Being blocked"),
            say("You are blocked when none of the tickets left in your bid fits a free space on any neighbour."),
            say("You stop where you are, and those tickets are lost to that island’s pile. You do not get to rest."),
            say("You need not pick the route that spends the most, so you may walk into a dead end on purpose."),
            say(
                "Blocked at the festival after a step or more, you score at once. If you began there and could not "
                "move at all, you score after all who move, and before those who rest."
            ),
            say("Shown bids are public, so an early mover can fill the very spaces that a rival needs."),
        ),
        article(
            "b-resting",
            say("2b. Resting"),
            say("If you bid nothing, you stay where you are and take tickets, once all the moving is done."),
            say("Either take your island’s whole pile. Tickets that are still on its spaces are not part of it."),
            say("Or take from the pool the tickets pictured beside “Rest”, as far as the pool still has them."),
            say("With no pile, it must be the pool, even if that gives nothing. Everyone sees what you take."),
            say(
                "Players rest in seat order, starting from the airplane’s holder, who also picks the order of any "
                "that share an island."
            ),
            asked=("rest",),
        ),
        article(
            "scoring",
            say("Scoring"),
            say("End your turn on the island of the festival marked “Now”, and you take its best prize that is left."),
            say("Each prize goes to one player. Once they are gone, later arrivals score nothing."),
            say("Passing through scores nothing. Leaving and coming back in the same turn does score."),
            say("Resting there scores too, but only after everyone who moved there."),
            say("Prizes that nobody takes are lost with the card when the round ends."),
        ),
        article(
            "refreshing",
            say("3. Refreshing"),
            say("The tickets on each island’s spaces join its pile, so that every space is free again."),
            say(
                "If a pile now has more tickets than are pictured beside “Rest”, the airplane’s holder chooses which "
                "to send back to the pool, until it is down to that limit."
            ),
            say("The festival is discarded, even if nobody came. “Next” becomes “Now”, and a new “Next” is shown."),
            say("In a game with typhoons, one of them may now be moved."),
            say("Last, the airplane passes to the next seat. Travellers stay where they are."),
            asked=("trim",),
        ),
    )


def _ties_and_endings(box: Box, players: int) -> tuple[Topic, ...]:
    return (
        article(
            "airplane-ties",
            say("The airplane and ties"),
            say("When bids are the same size, the airplane’s holder picks who goes next. Colours do not matter."),
            say("The holder does the same for players who rest on one island, where the first may take the pile."),
            say("The holder need not be part of the tie. A holder who is may choose to go first."),
            say("If several are still tied after that turn, the holder picks again."),
            say("The airplane never settles a tie for the win. It passes on after every round."),
            asked=("break-tie",),
        ),
        article(
            "end-game",
            say("The end of the game"),
            say(
                "When someone has {target} points or more, everyone still finishes moving and resting. Then the "
                "highest score wins.",
                target=box.seating[players].target,
            ),
            say("If the lead is tied, everyone plays on, until a round ends with one player ahead."),
            say(
                "The game also ends when the festivals run out, after round {rounds}, whatever the scores. The "
                "highest wins, and a tie is then shared.",
                rounds=len(box.festivals),
            ),
            say("Leftover tickets are worth nothing."),
        ),
    )


def _typhoons(box: Box) -> tuple[Topic, ...]:
    starts = sorted((route.typhoon, at) for at, route in enumerate(box.pack.routes) if route.typhoon)
    closed = tuple(route for _, route in starts)
    return (
        article(
            "typhoons",
            say("Typhoons"),
            say("Typhoons are an option for a harder game. You may start with up to {count}.", count=len(closed)),
            say("A typhoon closes its route in both directions, for everyone. It can close a connector too."),
            say(
                "They start on {routes}, in that order.",
                routes=listed(tuple(wording.route_name(box, route) for route in closed)),
            ),
            say("Those starting places are ours, and the printed game’s may differ.")
            if any(box.pack.routes[route].source == "house" for route in closed)
            else "",
        ),
        article(
            "moving-typhoon",
            say("Moving a typhoon"),
            say(
                "After each round, once the new festival is up, the player with the fewest points may move one typhoon."
            ),
            say("It can go to any route that has none, however far away, so long as every island keeps an open route."),
            say("If last place is tied, no typhoon moves."),
            say(
                "With the option “Airplane breaks a typhoon tie”, the airplane’s holder instead picks which of the "
                "tied players may move one."
            ),
            asked=("move-typhoon", "break-typhoon-tie"),
        ),
    )
