"""The rules in full. The numbers come from the pack in play and the number of seats."""

from collections.abc import Sequence

from festival_desktop.engine.language import tr, tr_count
from festival_desktop.games.festival.rules import wording
from festival_desktop.games.festival.rules.box import FESTIVAL, PREPARATION, Box
from festival_desktop.games.festival.rules.cards import (
    CAPTAIN,
    CARAVAN,
    EXOTIC,
    FEMALE,
    GOVERNOR,
    KNIGHT,
    MALE,
    MELODIC,
    MEMBERS,
    MINSTREL,
    PATRONESS,
    PERCUSSION,
    PRINCIPALS,
)
from festival_desktop.ui.games.festival import looks
from festival_desktop.ui.games.festival.gallery import ours, set_text
from festival_desktop.ui.looks.cards import CardBack
from festival_desktop.ui.looks.piece import Look
from festival_desktop.ui.looks.tokens import Badge, Pawn, Picture
from festival_desktop.ui.paint.theme import GOLD, SeatStyle
from festival_desktop.ui.scene.game_table import Topic, article


def articles(box: Box, seats: Sequence[SeatStyle]) -> tuple[Topic, ...]:
    return *_on_the_road(box, seats), *_scoring(box), *_festivals(box, seats)


def _cards(box: Box, *kinds: int) -> list[Look]:
    return [looks.ensemble_card(box, kind) for kind in kinds]


def _on_the_road(box: Box, seats: Sequence[SeatStyle]) -> tuple[Topic, ...]:
    basics, palace = box.basics, box.pack.palace
    tolls = [toll for toll, copies in enumerate(box.pack.ensemble.dragons, 1) if copies]
    return (
        article(
            tr("The goal"),
            [*_cards(box, *MEMBERS[PERCUSSION]), Badge(72, 72, "trophy", GOLD)],
            tr("Draw singers and instruments, and perform them for points. Whole sets are worth far more."),
            tr("At Festivals you also win Finale cards, which score at the end."),
            tr("After Festival number {last}, the most points wins.", last=basics.festivals),
            tr("Everyone starts with no cards, on the road between the City and the Village."),
            tr("Hands and discards are secret. Scores, hand sizes, troupes, and Palace and Finale cards are public."),
        ),
        article(
            tr("Your turn"),
            [Picture(90, 90, "art/castle"), *map(Pawn, seats), Picture(70, 70, "art/windmill")],
            tr("In each round everyone takes one turn, clockwise from the seat with the turn marker, the gold flag."),
            tr("Move one step along the road: Palace, City, Village, Country. You may never end where you began."),
            tr(
                "Then use that place: gain a power in the Palace, perform or draw in the City, or draw in the Village "
                "or the Country."
            ),
            tr(
                "The start and the stages are one step from both the City and the Village, which are also one step "
                "from each other."
            ),
            tr("Only the Palace and the stages can be full. A Captain or a Caravan takes you further."),
            asked=("travel",),
        ),
        article(
            tr("Drawing and discarding"),
            [CardBack(72, 96)] * basics.country_draw,
            tr(
                "Draw {village} from the Ensemble deck in the Village, or {country} in the Country.",
                village=wording.cards(basics.village_draw),
                country=wording.cards(basics.country_draw),
            ),
            tr(
                "In the City you may draw {city} instead of performing, or {patroness} with a Patroness.",
                city=wording.cards(basics.city_draw),
                patroness=wording.cards(basics.patroness_draw),
            ),
            tr(
                "You may hold {limit}, or {governor} with a Governor. After any draw, discard down to that, face down.",
                limit=wording.cards(basics.hand_limit),
                governor=palace.governor_hand_limit,
            ),
            tr("At the Village, the Country or the Palace, the round button by the sign goes there and draws nothing."),
            tr("When the deck runs out, the discards are shuffled into a new one. With none, you draw what there is."),
            ours(palace, tr("The Governor’s power is ours, not the printed game’s.")),
            asked=("discard",),
        ),
        article(
            tr("Dragons"),
            [*map(looks.dragon_card, tolls), looks.palace_card(KNIGHT)],
            tr("A Dragon counts as one of the cards that you draw, but goes straight to the discards."),
            tr(
                "Finish drawing, and discard down to your hand limit. Then lose as many cards as the Dragon shows, "
                "at random. Several Dragons add up."
            ),
            tr("Cards that you have performed are safe."),
            tr("With a Knight, each Dragon that you draw leaves the game, and you draw another card in its place."),
        ),
        article(
            tr("The Palace"),
            map(looks.palace_card, (CAPTAIN, CARAVAN, GOVERNOR, KNIGHT, PATRONESS)),
            tr("Take the top Palace card, face up. Its power is yours for the rest of the game."),
            tr("If you have that card already, the new one is discarded for good. An empty deck gives nothing."),
            tr_count(
                "At this table, the Palace has room for {n} pawn at a time.",
                "At this table, the Palace has room for {n} pawns at a time.",
                2 if len(seats) >= basics.second_palace_seat_from else 1,
            ),
            tr("Until the first Festival begins, each player may visit only once."),
            tr("The powers let you travel further, hold or draw more, slay Dragons, or steal. “Cards” shows them all."),
        ),
    )


def _scoring(box: Box) -> tuple[Topic, ...]:
    prices, (soprano, alto), (tenor, bass) = box.prices, MEMBERS[FEMALE], MEMBERS[MALE]
    choirs = (len(MEMBERS[FEMALE]) + len(MEMBERS[MALE])) * prices.card + prices.bonuses[FEMALE] + prices.bonuses[MALE]
    house = any(entry.source == "house" for entry in box.pack.sets)
    our_sets = tr("The cards in each set and their bonuses are ours, not the printed game’s.") if house else ""
    return (
        article(
            tr("Performing"),
            _cards(box, *MEMBERS[PERCUSSION], EXOTIC),
            tr("In the City or on a stage, play any number of cards from your hand, or none. They score at once."),
            tr(
                "An exotic instrument scores {exotic}, and any other card {card}. Each whole set adds its bonus.",
                exotic=wording.points(prices.exotic),
                card=wording.points(prices.card),
            ),
            tr("The cards stay face up in your troupe, below the road. A loose card there never joins a set."),
            tr("In the City you perform or draw, never both. There is no drawing on a stage."),
            asked=("perform",),
        ),
        article(
            tr("Sets"),
            _cards(box, *MEMBERS[MELODIC]),
            tr("A set earns its bonus only if all of it is performed in one turn. You may perform several at once."),
            *(set_text(box, category) for category in range(len(MEMBERS))),
            our_sets,
        ),
        article(
            tr("Supersets"),
            _cards(box, soprano, alto, tenor, bass),
            tr(
                "A female and a male choir set performed in the same turn are a superset, which earns {bonus} more.",
                bonus=wording.points(prices.superset),
            ),
            tr(
                "So these cards score {together} together, but {apart} as two sets in different turns.",
                together=wording.points(choirs + prices.superset),
                apart=wording.points(choirs),
            ),
            tr("A superset still counts as two choir sets. Each further pair in that turn is another superset."),
            our_sets,
        ),
        article(
            tr("Minstrels"),
            _cards(box, soprano, MINSTREL),
            tr("A Minstrel stands in for any card of a set, and scores {points}.", points=wording.points(prices.card)),
            tr("It is performed only in a whole set. A set may have several, but needs at least one real card."),
            tr("It is given the role that scores most, unless you choose another. It keeps that role for good."),
            tr("It cannot be stolen. Its set counts for Symmetry, but the Minstrel does not count for Grandeur."),
        ),
    )


def _festivals(box: Box, seats: Sequence[SeatStyle]) -> tuple[Topic, ...]:
    basics, deck, stages = box.basics, box.pack.festival_deck, len(seats) - 1
    samples = {card.card: card for card in box.finale if card.copies}
    return (
        article(
            tr("When a Festival comes"),
            [looks.day_card(PREPARATION), looks.day_card(FESTIVAL)],
            tr(
                "From round {round}, each round starts by turning a card of the Festival deck. Preparation means an "
                "ordinary round, and Festival opens the stages for that round.",
                round=basics.quiet_rounds + 1,
            ),
            tr("No card is turned in the round after a Festival."),
            tr(
                "Festivals in the deck: {festivals} of its {cards}.",
                festivals=deck.festivals,
                cards=wording.cards(len(box.festival_deck)),
            ),
            ours(deck, tr("That mix is ours, not the printed game’s.")),
        ),
        article(
            tr("The stages"),
            [looks.StageBooth(True)] * stages,
            tr_count(
                "A Festival opens {n} stage, one fewer than there are players.",
                "A Festival opens {n} stages, one fewer than there are players.",
                stages,
            ),
            tr(
                "As your move, you may take the leftmost free stage from the City or the Village, or from anywhere "
                "with a Caravan. Otherwise take an ordinary turn."
            ),
            tr("On a stage, perform if you wish. Then steal, if you have a Principal."),
            tr(
                "After the round, those on stages pick Finale cards, and the lowest score takes the turn marker. In "
                "a tie it goes to whoever of them moved earliest."
            ),
            tr("On your next turn, step down to the City or the Village."),
        ),
        article(
            tr("Stealing"),
            map(looks.palace_card, PRINCIPALS),
            tr(
                "These Palace cards are the Principals. The Arranger steals {arranger} cards, the Composer "
                "{composer} cards, and the Director {director} cards.",
                arranger=wording.FAMILY_NAMES[box.pack.palace.arranger_steals],
                composer=wording.FAMILY_NAMES[box.pack.palace.composer_steals],
                director=wording.FAMILY_NAMES[box.pack.palace.director_steals],
            ),
            tr(
                "After you perform on a stage, each of yours may take one card from the troupe of someone who is "
                "already on a stage. Minstrels and hands are safe."
            ),
            tr("The card joins your troupe as a loose card, and counts for your Grandeur. No points change hands."),
            tr("A set that loses a card is broken, and so is its superset. Neither counts for Symmetry any more."),
            ours(box.pack.palace, tr("Which Principal steals what is our choice, not the printed game’s.")),
            asked=("steal",),
        ),
        article(
            tr("Finale cards"),
            [looks.finale_card(card, 160) for card in samples.values()] or [CardBack(72, 96)],
            tr(
                "After a Festival round, one is turned up for each player on a stage. They pick one each, starting "
                "at the leftmost stage, even if they performed nothing."
            ),
            tr("They score when the game ends, by your troupe as it is then. Equal cards each score in full."),
            tr("First Place and Second Place pay a fixed sum. Prestige pays for your Governor and each Principal."),
            tr("Grandeur pays for each card of one sort, except Minstrels. Symmetry pays for each unbroken set."),
            tr("Their values are ours, not the printed game’s.")
            if any(card.source == "house" for card in box.finale)
            else "",
            asked=("pick-finale",),
        ),
        article(
            tr("The end of the game"),
            [looks.day_card(FESTIVAL), Badge(72, 72, "trophy", GOLD)],
            tr(
                "Festival number {last} is the last round. It is played in full, and its Finale cards are picked.",
                last=basics.festivals,
            ),
            tr("You still need a stage or the City to perform. Cards left in a hand score nothing."),
            tr("Everyone adds their Finale cards to their score, and the most points wins."),
            tr("A tie goes to whoever has more Palace cards. If that is equal too, the win is shared."),
        ),
    )
