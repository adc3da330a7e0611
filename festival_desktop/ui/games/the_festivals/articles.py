"""The rules in full, and every festival and island. The numbers come from the pack in play and the seat count."""

from collections.abc import Sequence

from festival_desktop.engine.language import tr, tr_count
from festival_desktop.engine.messages import spell
from festival_desktop.engine.provenance import provenance
from festival_desktop.games.the_festivals.pack import COLOURS, ISLANDS
from festival_desktop.games.the_festivals.rules import wording
from festival_desktop.games.the_festivals.rules.box import Box, counts_at
from festival_desktop.games.the_festivals.rules.wording import ISLAND_NAMES
from festival_desktop.ui.games.the_festivals import layout, looks
from festival_desktop.ui.games.the_festivals.figures import IslandTile, RouteMap
from festival_desktop.ui.looks.piece import Look
from festival_desktop.ui.looks.tokens import Badge, Pawn, Picture
from festival_desktop.ui.paint.theme import GOLD, SeatStyle
from festival_desktop.ui.scene.game_table import Topic, article


def gallery(box: Box, players: int) -> tuple[tuple[str, tuple[Topic, ...]], ...]:
    return (
        (tr("Festivals"), tuple(_festival(box, festival) for festival in range(len(box.festivals)))),
        (tr("Islands"), tuple(_island(box, island, players) for island in range(len(ISLANDS)))),
    )


def _festival(box: Box, festival: int) -> Topic:
    card = box.festivals[festival]
    return article(
        card.name,
        [looks.festival_card(box, festival, None)],
        tr(card.about) if card.about else "",
        tr("It is held on {island}.", island=ISLAND_NAMES[box.island_of(festival)]),
        tr("Points, in order of arrival: {points}.", points=spell(tuple(map(str, card.points)))),
        provenance(
            "the-festivals",
            card,
            tr("A house card: the words are ours, and the printed game’s festivals and points may differ."),
        ),
    )


def _island(box: Box, island: int, players: int) -> Topic:
    rest, held = box.rests[island], sum(card.island == ISLANDS[island] for card in box.festivals)
    return article(
        ISLAND_NAMES[island],
        [IslandTile.of(box, island, players)],
        tr(
            "Spaces with {players} players: {tickets}.",
            players=players,
            tickets=spell(wording.tickets(counts_at(box.spaces[players], island))),
        ),
        tr(
            "Rest tickets: {tickets}. Its pile keeps up to {limit}.",
            tickets=spell(wording.tickets(rest)),
            limit=sum(rest),
        ),
        tr("Routes to {islands}.", islands=spell(tuple(ISLAND_NAMES[other] for other in box.neighbours(())[island]))),
        tr_count("It holds {n} festival.", "It holds {n} festivals.", held),
        tr("Its values are ours, not the printed tile’s.") if box.islands[island].source == "house" else "",
    )


def articles(box: Box, seats: Sequence[SeatStyle]) -> tuple[Topic, ...]:
    return *_the_table(box, seats), *_a_round(box, seats), *_ties_and_endings(box, seats), *_typhoons(box, seats)


def _start(box: Box) -> int:
    return ISLANDS.index(box.pack.basics.start)


def _spaces(filled: bool) -> list[Look]:
    return [looks.Space(*layout.SPACE_SIZE, colour, filled) for colour in range(len(COLOURS))]


def _the_table(box: Box, seats: Sequence[SeatStyle]) -> tuple[Topic, ...]:
    players, seating = len(seats), box.seating[len(seats)]
    return (
        article(
            tr("The goal"),
            [Pawn(seats[0]), looks.festival_card(box, 0, True), Pawn(seats[1])],
            tr("Each round, a festival is held on one island. Stop there to score: the earlier, the better."),
            tr(
                "With {players} players the race is to {target} points, and the highest score wins.",
                players=players,
                target=seating.target,
            ),
            tr(
                "A round has three phases. Everyone bids tickets in secret; then each player moves or rests; then "
                "the islands are refreshed for the next festival."
            ),
            tr("Tickets pay for your steps and also decide who goes first. Only resting brings more."),
        ),
        article(
            tr("Setting up"),
            [looks.Tickets(84, 108, colour, box.pack.basics.tickets) for colour in range(len(COLOURS))],
            tr(
                "Every traveller starts on {island}, and whoever starts has the airplane.",
                island=ISLAND_NAMES[_start(box)],
            ),
            tr_count(
                "The game has {n} ticket of each colour: yellow, black and blue.",
                "The game has {n} tickets of each colour: yellow, black and blue.",
                box.pack.basics.tickets,
            ),
            tr(
                "Each player is dealt {each} of each colour, and {more} more at random. The rest form the pool.",
                each=seating.of_each_colour,
                more=seating.at_random,
            )
            if seating.at_random
            else tr("Each player is dealt {each} of each colour. The rest form the pool.", each=seating.of_each_colour),
            tr("Your tickets are secret, in number and colour, and you may hold any number."),
            tr_count(
                "The deck of {n} festival is shuffled. You see this round’s, marked “Now”, and the one marked “Next”.",
                "The deck of {n} festivals is shuffled. You see this round’s, marked “Now”, and the one marked “Next”.",
                len(box.festivals),
            ),
        ),
        article(
            tr("The map"),
            [RouteMap.of(box)],
            tr(
                "{routes} dotted routes join the {islands} islands. Two islands are neighbours if a route joins them.",
                routes=len(box.routes),
                islands=len(ISLANDS),
            ),
            tr("Every route is one step, in either direction, and costs one ticket."),
            tr("A route with a ferry on it is a connector. It is one step like any other, and nobody stops halfway.")
            if any(route.connector for route in box.pack.routes)
            else "",
            tr("Any number of travellers can share an island."),
            tr("This map is ours, and the printed game’s may differ.")
            if any(route.source == "house" for route in box.pack.routes)
            else "",
        ),
        article(
            tr("Reading an island"),
            [IslandTile.of(box, _start(box), players), looks.Pile((1, 0, 1))],
            tr("The spaces above its name are the ways in. Each takes one ticket of its own colour in a round."),
            tr("The tickets beside “Rest” are what resting there brings from the pool."),
            tr("Their number is also the island’s limit: how many tickets its pile keeps between rounds."),
            tr("The pile lies on the island itself. It is made of tickets that were spent or lost there."),
            tr("A game for two uses a different set of spaces from a game for three or four.")
            if box.spaces[2] != box.spaces[3]
            else "",
        ),
    )


def _a_round(box: Box, seats: Sequence[SeatStyle]) -> tuple[Topic, ...]:
    pool = looks.Pool(layout.POOL.width(), layout.POOL.height(), (box.pack.basics.tickets,) * len(COLOURS))
    return (
        article(
            tr("1. Bidding"),
            [looks.Tickets(84, 108, colour, count) for colour, count in enumerate((2, 1, 1))],
            tr("Everyone secretly chooses any number of their tickets, in any colours. Choosing none means resting."),
            tr("When all are ready, the bids are shown together, and cannot be changed."),
            tr("The biggest bid moves first, then the next biggest, and so on. Those who rest go last."),
            tr(
                "Each ticket is a step that you must take. So a bigger bid gets you an earlier turn, but needs a "
                "longer route that still ends where you want."
            ),
            tr("You do not fix a route yet. Gold arrows show ways to the festival, if nobody blocks them."),
            asked=("bid",),
        ),
        article(
            tr("2a. Moving"),
            [Pawn(seats[0]), *_spaces(False)],
            tr(
                "Put a ticket from your bid on a free space of its colour on a neighbouring island, and move there. "
                "Leaving an island needs no space."
            ),
            tr("Spend your tickets in any order. You must go on for as long as any of them fits."),
            tr("You may turn back, or enter an island twice, if it has a free space each time."),
            tr("A ticket cannot be taken back, and fills its space until the round ends."),
            tr("You finish your whole trip before the next player starts."),
            asked=("sail",),
        ),
        article(
            tr("Being blocked"),
            [Pawn(seats[1]), *_spaces(True)],
            tr("You are blocked when none of the tickets left in your bid fits a free space on any neighbour."),
            tr("You stop where you are, and those tickets are lost to that island’s pile. You do not get to rest."),
            tr("You need not pick the route that spends the most, so you may walk into a dead end on purpose."),
            tr(
                "Blocked at the festival after a step or more, you score at once. If you began there and could not "
                "move at all, you score after all who move, and before those who rest."
            ),
            tr("Shown bids are public, so an early mover can fill the very spaces that a rival needs."),
        ),
        article(
            tr("2b. Resting"),
            [looks.Pile((1, 0, 1)), Picture(56, 56, "sleep"), pool],
            tr("If you bid nothing, you stay where you are and take tickets, once all the moving is done."),
            tr("Either take your island’s whole pile. Tickets that are still on its spaces are not part of it."),
            tr("Or take from the pool the tickets pictured beside “Rest”, as far as the pool still has them."),
            tr("With no pile, it must be the pool, even if that gives nothing. Everyone sees what you take."),
            tr(
                "Players rest in seat order, starting from the airplane’s holder, who also picks the order of any "
                "that share an island."
            ),
            asked=("rest",),
        ),
        article(
            tr("Scoring"),
            [looks.festival_card(box, 0, True, (seats[1],))],
            tr("End your turn on the island of the festival marked “Now”, and you take its best prize that is left."),
            tr("Each prize goes to one player. Once they are gone, later arrivals score nothing."),
            tr("Passing through scores nothing. Leaving and coming back in the same turn does score."),
            tr("Resting there scores too, but only after everyone who moved there."),
            tr("Prizes that nobody takes are lost with the card when the round ends."),
        ),
        article(
            tr("3. Refreshing"),
            [*_spaces(True), Picture(44, 44, "arrow-right"), looks.Pile((1, 1, 1))],
            tr("The tickets on each island’s spaces join its pile, so that every space is free again."),
            tr(
                "If a pile now has more tickets than are pictured beside “Rest”, the airplane’s holder chooses which "
                "to send back to the pool, until it is down to that limit."
            ),
            tr("The festival is discarded, even if nobody came. “Next” becomes “Now”, and a new “Next” is shown."),
            tr("In a game with typhoons, one of them may now be moved."),
            tr("Last, the airplane passes to the next seat. Travellers stay where they are."),
            asked=("trim",),
        ),
    )


def _ties_and_endings(box: Box, seats: Sequence[SeatStyle]) -> tuple[Topic, ...]:
    return (
        article(
            tr("The airplane and ties"),
            [Pawn(seats[0]), Badge(60, 60, "airplane", GOLD), Pawn(seats[1])],
            tr("When bids are the same size, the airplane’s holder picks who goes next. Colours do not matter."),
            tr("The holder does the same for players who rest on one island, where the first may take the pile."),
            tr("The holder need not be part of the tie. A holder who is may choose to go first."),
            tr("If several are still tied after that turn, the holder picks again."),
            tr("The airplane never settles a tie for the win. It passes on after every round."),
            asked=("break-tie",),
        ),
        article(
            tr("The end of the game"),
            [Picture(60, 60, "art/firework"), Picture(64, 64, "trophy", GOLD), Picture(60, 60, "art/firework")],
            tr(
                "When someone has {target} points or more, everyone still finishes moving and resting. Then the "
                "highest score wins.",
                target=box.seating[len(seats)].target,
            ),
            tr("If the lead is tied, everyone plays on, until a round ends with one player ahead."),
            tr(
                "The game also ends when the festivals run out, after round {rounds}, whatever the scores. The "
                "highest wins, and a tie is then shared.",
                rounds=len(box.festivals),
            ),
            tr("Leftover tickets are worth nothing."),
        ),
    )


def _typhoons(box: Box, seats: Sequence[SeatStyle]) -> tuple[Topic, ...]:
    starts = sorted((route.typhoon, at) for at, route in enumerate(box.pack.routes) if route.typhoon)
    closed = tuple(route for _, route in starts)
    return (
        article(
            tr("Typhoons"),
            [RouteMap.of(box, closed)],
            tr("Typhoons are an option for a harder game. You may start with up to {count}.", count=len(closed)),
            tr("A typhoon closes its route in both directions, for everyone. It can close a connector too."),
            tr(
                "They start on {routes}, in that order.",
                routes=spell(tuple(wording.route_name(box, route) for route in closed)),
            ),
            tr("Those starting places are ours, and the printed game’s may differ.")
            if any(box.pack.routes[route].source == "house" for route in closed)
            else "",
        ),
        article(
            tr("Moving a typhoon"),
            [Pawn(seats[0]), looks.Marker(), Picture(44, 44, "arrow-right"), looks.Marker("")],
            tr(
                "After each round, once the new festival is up, the player with the fewest points may move one typhoon."
            ),
            tr("It can go to any route that has none, however far away, so long as every island keeps an open route."),
            tr("If last place is tied, no typhoon moves."),
            tr(
                "With the option “Airplane breaks a typhoon tie”, the airplane’s holder instead picks which of the "
                "tied players may move one."
            ),
            asked=("move-typhoon", "break-typhoon-tie"),
        ),
    )
