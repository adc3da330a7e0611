"""The rules in full. The numbers come from the pack in play and the number of seats."""

from festival_desktop.engine.messages import say, say_count
from festival_desktop.engine.presenter import Topic, article
from festival_desktop.games.festival.cards import FEMALE, MALE
from festival_desktop.games.festival.presenter.gallery import ours
from festival_desktop.games.festival.rules import wording
from festival_desktop.games.festival.rules.box import Box


def articles(box: Box, players: int) -> tuple[Topic, ...]:
    return *_on_the_road(box, players), *_scoring(box), *_festivals(box, players)


def _on_the_road(box: Box, players: int) -> tuple[Topic, ...]:
    basics, palace = box.basics, box.pack.palace
    return (
        article(
            "goal",
            say("The goal"),
            say("Draw singers and instruments, and perform them for points. Whole sets are worth far more."),
            say("At Festivals you also win Finale cards, which score at the end."),
            say("After Festival number {last}, the most points wins.", last=basics.festivals),
            say("Everyone starts with no cards, on the road between the City and the Village."),
            say("Hands and discards are secret. Scores, hand sizes, troupes, and Palace and Finale cards are public."),
        ),
        article(
            "turn",
            say("Your turn"),
            say("In each round everyone takes one turn, clockwise from the seat with the turn marker, the gold flag."),
            say("Move one step along the road: Palace, City, Village, Country. You may never end where you began."),
            say(
                "Then use that place: gain a power in the Palace, perform or draw in the City, or draw in the Village "
                "or the Country."
            ),
            say(
                "The start and the stages are one step from both the City and the Village, which are also one step "
                "from each other."
            ),
            say("Only the Palace and the stages can be full. A Captain or a Caravan takes you further."),
            asked=("travel",),
        ),
        article(
            "drawing-discarding",
            say("Drawing and discarding"),
            say(
                "Draw {village} from the Ensemble deck in the Village, or {country} in the Country.",
                village=wording.cards(basics.village_draw),
                country=wording.cards(basics.country_draw),
            ),
            say(
                "In the City you may draw {city} instead of performing, or {patroness} with a Patroness.",
                city=wording.cards(basics.city_draw),
                patroness=wording.cards(basics.patroness_draw),
            ),
            say(
                "You may hold {limit}, or {governor} with a Governor. After any draw, discard down to that, face down.",
                limit=wording.cards(basics.hand_limit),
                governor=palace.governor_hand_limit,
            ),
            say(
                "At the Village, the Country or the Palace, the round button by the sign goes there and draws nothing."
            ),
            say("When the deck runs out, the discards are shuffled into a new one. With none, you draw what there is."),
            ours(palace, say("The Governor’s power is ours, not the printed game’s.")),
            asked=("discard",),
        ),
        article(
            "dragons",
            say("Dragons"),
            say("A Dragon counts as one of the cards that you draw, but goes straight to the discards."),
            say(
                "Finish drawing, and discard down to your hand limit. Then lose as many cards as the Dragon shows, "
                "at random. Several Dragons add up."
            ),
            say("Cards that you have performed are safe."),
            say("With a Knight, each Dragon that you draw leaves the game, and you draw another card in its place."),
        ),
        article(
            "palace",
            say("The Palace"),
            say("Take the top Palace card, face up. Its power is yours for the rest of the game."),
            say("If you have that card already, the new one is discarded for good. An empty deck gives nothing."),
            say_count(
                "At this table, the Palace has room for {n} pawn at a time.",
                "At this table, the Palace has room for {n} pawns at a time.",
                2 if players >= basics.second_palace_seat_from else 1,
            ),
            say("Until the first Festival begins, each player may visit only once."),
            say(
                "The powers let you travel further, hold or draw more, slay Dragons, or steal. “Cards” shows them all."
            ),
        ),
    )


def _scoring(box: Box) -> tuple[Topic, ...]:
    prices, members = box.prices, box.kinds.members
    choirs = (len(members[FEMALE]) + len(members[MALE])) * prices.card + prices.bonuses[FEMALE] + prices.bonuses[MALE]
    house = any(entry.source == "house" for entry in box.pack.sets)
    our_sets = say("The cards in each set and their bonuses are ours, not the printed game’s.") if house else ""
    return (
        article(
            "performing",
            say("Performing"),
            say("In the City or on a stage, play any number of cards from your hand, or none. They score at once."),
            say(
                "An exotic instrument scores {exotic}, and any other card {card}. Each whole set adds its bonus.",
                exotic=wording.points(prices.exotic),
                card=wording.points(prices.card),
            ),
            say("The cards stay face up in your troupe, below the road. A loose card there never joins a set."),
            say("In the City you perform or draw, never both. There is no drawing on a stage."),
            asked=("perform",),
        ),
        article(
            "sets",
            say("Sets"),
            say("A set earns its bonus only if all of it is performed in one turn. You may perform several at once."),
            *map(wording.set_text, box.sets),
            our_sets,
        ),
        article(
            "supersets",
            say("Supersets"),
            say(
                "A female and a male choir set performed in the same turn are a superset, which earns {bonus} more.",
                bonus=wording.points(prices.superset),
            ),
            say(
                "So these cards score {together} together, but {apart} as two sets in different turns.",
                together=wording.points(choirs + prices.superset),
                apart=wording.points(choirs),
            ),
            say("A superset still counts as two choir sets. Each further pair in that turn is another superset."),
            our_sets,
        ),
        article(
            "minstrels",
            say("Minstrels"),
            say("A Minstrel stands in for any card of a set, and scores {points}.", points=wording.points(prices.card)),
            say("It is performed only in a whole set. A set may have several, but needs at least one real card."),
            say("It is given the role that scores most, unless you choose another. It keeps that role for good."),
            say("It cannot be stolen. Its set counts for Symmetry, but the Minstrel does not count for Grandeur."),
        ),
    )


def _festivals(box: Box, players: int) -> tuple[Topic, ...]:
    basics, deck, stages = box.basics, box.pack.festival_deck, players - 1
    return (
        article(
            "when-festival",
            say("When a Festival comes"),
            say(
                "From round {round}, each round starts by turning a card of the Festival deck. Preparation means an "
                "ordinary round, and Festival opens the stages for that round.",
                round=basics.quiet_rounds + 1,
            ),
            say("No card is turned in the round after a Festival."),
            say(
                "Festivals in the deck: {festivals} of its {cards}.",
                festivals=deck.festivals,
                cards=wording.cards(len(box.festival_deck)),
            ),
            ours(deck, say("That mix is ours, not the printed game’s.")),
        ),
        article(
            "stages",
            say("The stages"),
            say_count(
                "A Festival opens {n} stage, one fewer than there are players.",
                "A Festival opens {n} stages, one fewer than there are players.",
                stages,
            ),
            say(
                "As your move, you may take the leftmost free stage from the City or the Village, or from anywhere "
                "with a Caravan. Otherwise take an ordinary turn."
            ),
            say("On a stage, perform if you wish. Then steal, if you have a Principal."),
            say(
                "After the round, those on stages pick Finale cards, and the lowest score takes the turn marker. In "
                "a tie it goes to whoever of them moved earliest."
            ),
            say("On your next turn, step down to the City or the Village."),
        ),
        article(
            "stealing",
            say("Stealing"),
            say(
                "These Palace cards are the Principals. The Arranger steals {arranger} cards, the Composer "
                "{composer} cards, and the Director {director} cards.",
                arranger=wording.FAMILY_NAMES[box.pack.palace.arranger_steals],
                composer=wording.FAMILY_NAMES[box.pack.palace.composer_steals],
                director=wording.FAMILY_NAMES[box.pack.palace.director_steals],
            ),
            say(
                "After you perform on a stage, each of yours may take one card from the troupe of someone who is "
                "already on a stage. Minstrels and hands are safe."
            ),
            say("The card joins your troupe as a loose card, and counts for your Grandeur. No points change hands."),
            say("A set that loses a card is broken, and so is its superset. Neither counts for Symmetry any more."),
            ours(box.pack.palace, say("Which Principal steals what is our choice, not the printed game’s.")),
            asked=("steal",),
        ),
        article(
            "finale-cards",
            say("Finale cards"),
            say(
                "After a Festival round, one is turned up for each player on a stage. They pick one each, starting "
                "at the leftmost stage, even if they performed nothing."
            ),
            say("They score when the game ends, by your troupe as it is then. Equal cards each score in full."),
            say("First Place and Second Place pay a fixed sum. Prestige pays for your Governor and each Principal."),
            say("Grandeur pays for each card of one sort, except Minstrels. Symmetry pays for each unbroken set."),
            say("Their values are ours, not the printed game’s.")
            if any(card.source == "house" for card in box.finale)
            else "",
            asked=("pick-finale",),
        ),
        article(
            "end-game",
            say("The end of the game"),
            say(
                "Festival number {last} is the last round. It is played in full, and its Finale cards are picked.",
                last=basics.festivals,
            ),
            say("You still need a stage or the City to perform. Cards left in a hand score nothing."),
            say("Everyone adds their Finale cards to their score, and the most points wins."),
            say("A tie goes to whoever has more Palace cards. If that is equal too, the win is shared."),
        ),
    )
