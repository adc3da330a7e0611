"""The rules in full. The numbers come from the pack in play and the number of seats."""

from collections.abc import Iterable, Sequence

from festival_desktop.engine.language import tr, tr_count
from festival_desktop.engine.messages import spell
from festival_desktop.games.banner_festival.pack import TRACK, Seating
from festival_desktop.games.banner_festival.rules import wording
from festival_desktop.games.banner_festival.rules.box import TOWERS, Box, dock_of, number_of, suit_order
from festival_desktop.games.banner_festival.rules.feast import feast_profits
from festival_desktop.games.banner_festival.rules.rounds import majority_profits
from festival_desktop.ui.games.banner_festival import layout, looks
from festival_desktop.ui.looks.cards import CardBack
from festival_desktop.ui.looks.piece import Look
from festival_desktop.ui.looks.tokens import Badge, Picture
from festival_desktop.ui.paint.theme import GOLD, MUTED, SeatStyle
from festival_desktop.ui.scene.game_table import Topic, article

_COIN, _FRUIT = Picture(56, 56, "art/coin"), Picture(56, 56, "art/fruit")


def articles(box: Box, seats: Sequence[SeatStyle]) -> tuple[Topic, ...]:
    return (
        *_the_table(box, seats),
        *_a_bout(box, seats),
        *_the_actions(box, seats),
        *_the_scoring(box, seats),
        _small_tables(box, len(seats)),
    )


def _dock(box: Box) -> list[Look]:
    return [looks.dock_tile(box, place) for place in dock_of(0)]


def _tower(seats: Iterable[SeatStyle], counts: Iterable[int]) -> Look:
    """With those counts in the region, half of each of them on the tower."""
    rows = tuple((seat, count // 2, count) for seat, count in zip(seats, counts, strict=False))
    rect = layout.place_rect(TOWERS)
    return looks.TowerPlaque(rect.width(), rect.height(), 0, rows)


def _the_table(box: Box, seats: Sequence[SeatStyle]) -> tuple[Topic, ...]:
    basics, seating, deck = box.basics, box.seating[len(seats)], box.deck(len(seats))
    return (
        article(
            tr("The goal"),
            [looks.Boat(seats[0]), looks.Banner(seats[0]), _FRUIT, _COIN],
            tr_count(
                "Whoever has the most profit after {n} round wins.",
                "Whoever has the most profit after {n} rounds wins.",
                basics.rounds,
            ),
            tr(
                "A round is a run of bouts, one for each card in your hand. In a bout the gate moves, everyone plays "
                "a card, and the cards are ranked."
            ),
            tr("The highest card races a boat, the middle cards hang banners, and the lowest uses its ability."),
            tr("Profit comes from your boat’s laps, from having the most banners, from feasts and from kept cards."),
        ),
        article(
            tr("The board"),
            [looks.Gate(), *_dock(box), _tower(seats, [0] * len(seats))],
            tr(
                "The ring is a race track of {spaces} spaces. Boats and the gate go round it clockwise, and the fruit "
                "pool lies inside it.",
                spaces=TRACK,
            ),
            tr("Each suit has a quarter of the board, called a quadrant: its colour on the ring, and its dock."),
            tr(
                "Two quadrants and the tower that they share make a region. Teal and purple are on the right; orange "
                "and yellow are on the left."
            ),
            tr("“This quadrant” and “this region” always mean the one where the gate stands."),
            tr("Which colour lies beside each space is our choice, not the printed board’s.")
            * (box.pack.ring.source == "house"),
        ),
        article(
            tr("Setting up"),
            [CardBack(50, 70, str(len(deck))), *map(looks.Boat, seats), looks.Gate()],
            tr(
                "With {seats} seats the deck has {cards} merchandise cards: the numbers {numbers} in each suit.",
                seats=len(seats),
                cards=len(deck),
                numbers=spell(tuple(sorted(set(map(number_of, deck))))),
            ),
            tr_count(
                "Each seat is dealt {n} card a round. The rest stay face down.",
                "Each seat is dealt {n} cards a round. The rest stay face down.",
                seating.hand,
            ),
            tr(
                "Each seat has {banners}, a boat on space 1, and a pile of character cards with none face up.",
                banners=wording.banners(basics.banners),
            ),
            tr(
                "The gate starts on space {space}, and the pool holds {fruit}.",
                space=basics.gate_start,
                fruit=wording.fruit(seating.pool),
            ),
        ),
    )


def _a_bout(box: Box, seats: Sequence[SeatStyle]) -> tuple[Topic, ...]:
    basics, has_dummies = box.basics, box.seating[len(seats)].cards_in_bout > len(seats)
    numbers, quadrant = sorted(map(number_of, box.deck(len(seats)))), box.quadrants[basics.gate_start - 1]
    order = suit_order(quadrant)
    high, low = 10 * order[0] + numbers[0], 10 * order[1] + numbers[-1]
    return (
        article(
            tr("1. Moving the gate"),
            [looks.Gate(), looks.SuitOrder(quadrant)],
            tr(
                "Whoever was lowest in the last bout has the lead, and must move the gate 1 to {reach} spaces "
                "clockwise. The lead carries over into a new round.",
                reach=basics.gate_reach,
            ),
            tr("In the game’s first bout the gate stays where it is."),
            _drift(box) * has_dummies,
            tr(
                "The gate’s place settles which suit is highest, where the highest card’s boat goes, and which dock "
                "takes the banners."
            ),
            asked=("choose-gate",),
        ),
        article(
            tr("2. Playing and ranking cards"),
            [looks.SuitOrder(quadrant), looks.small_card(high), looks.small_card(low)],
            tr("Everyone plays any one card from their hand, face down. Then all are turned over together."),
            tr("Dummy cards from the deck are ranked with them, but do nothing.") * has_dummies,
            tr("The gate’s colour is the highest suit, and the others follow it clockwise round the ring."),
            tr(
                "Numbers matter only within a suit, where the bigger is higher. With the gate in {suit}, {high} beats "
                "{low}.",
                suit=wording.SUIT_NAMES[quadrant],
                high=wording.CARD_NAMES[high],
                low=wording.CARD_NAMES[low],
            ),
            tr(
                "One card is highest and races. One is lowest and uses its ability. All the others are in the middle, "
                "and hang banners."
            ),
            tr("These actions count as happening at once. Played cards are then out until the next round."),
            asked=("choose-cards",),
        ),
    )


def _the_actions(box: Box, seats: Sequence[SeatStyle]) -> tuple[Topic, ...]:
    basics, cards, characters = box.basics, [card for card in box.deck(len(seats)) if card < 10], box.characters
    return (
        article(
            tr("3a. Highest: race"),
            [looks.Boat(seats[0]), Picture(44, 44, "arrow-right", GOLD), looks.Gate()],
            tr("Your boat sails clockwise to the gate’s space. If it is there already, it sails a full lap."),
            tr("Boats never block each other, and they stay where they are between rounds."),
            tr("A lap is finished whenever a boat crosses the chequered line, from space {last} to 1.", last=TRACK),
        ),
        article(
            tr("Laps and stunts"),
            [looks.CharacterCard(seats[0], card.profit, card.stunt) for card in characters[:7]],
            tr(
                "Each lap turns up your next character card. Only the top one counts as your racer’s profit: "
                "{profits}.",
                profits=", ".join(str(card.profit) for card in characters),
            ),
            tr("When no card is left to turn, a lap brings {fruit}.", fruit=wording.fruit(basics.spare_lap_fruit)),
            tr(
                "Stopping exactly on your top card’s stunt space brings {fruit}. If that move also finishes a lap, go "
                "by the card that was on top before it.",
                fruit=wording.fruit(basics.stunt_fruit),
            ),
            tr("A move from an ability earns laps and stunts too."),
            tr("The stunt spaces are ours, not the printed cards’.")
            * any(card.stunt and card.source == "house" for card in characters),
        ),
        article(
            tr("3b. Middle: hang banners"),
            [*_dock(box), looks.Banner(seats[0])],
            tr(
                "Go along the gate’s dock, away from the ring, to the first free space that fits your card: Even or "
                "Odd by its number, or one that shows its suit."
            ),
            tr("Hang a banner there, and take the bonus that it shows: a second banner on that space, or fruit."),
            tr(
                "Cards that reach a space in the same bout share it, and each gets the bonus. After that it is taken "
                "for the rest of the round."
            ),
            tr("If no free space fits, hang one banner on the tower. It has room for all, and no bonus."),
            tr("If you are short of banners, hang what you have. With none, you get no bonus either."),
            tr("The docks’ layout is ours, not the printed board’s.")
            * any(dock.source == "house" for dock in box.pack.docks),
        ),
        article(
            tr("3c. Lowest: use the ability"),
            [looks.full_card(box, 10 * suit + number) for suit, number in enumerate(cards[::-2][:4])],
            tr("Only the lowest card does what its text says. Cards of one number have the same ability in all suits."),
            tr(
                "An ability that counts banners counts only yours. The tower belongs to its region, and to both of "
                "its quadrants."
            ),
            tr("An ability that takes the dock’s first free space goes to the tower if the dock is full."),
            tr("You also take the lead, and so move the gate in the next bout."),
            tr("The Cards page has every ability in full, with its limits."),
        ),
    )


def _the_scoring(box: Box, seats: Sequence[SeatStyle]) -> tuple[Topic, ...]:
    players, seating = len(seats), box.seating[len(seats)]
    fruit, banners = (5, 3, 2, 1, 0)[:players], (4, 4, 3, 1, 0)[:players]
    neutral = box.neutral_banners(players)
    return (
        article(
            tr("Fruit and feasts"),
            [looks.FruitPool(120, 120, seating.pool, seating.pool), _COIN],
            tr("Fruit is taken from the pool. If the pool has too little, you still get all that you are owed."),
            tr("When a bout ends with the pool empty, there is a feast."),
            tr(
                "Whoever has the most fruit, alone or tied, earns 1 profit for each. Everyone else earns half of "
                "their fruit, rounded up."
            ),
            tr(
                "For example, seats with {fruit} fruit earn {profits} profit.",
                fruit=spell(fruit),
                profits=spell(tuple(feast_profits(fruit))),
            ),
            tr("Then everyone’s fruit is gone, and the pool is filled to {pool} again.", pool=seating.pool),
        ),
        article(
            tr("Scoring a round"),
            [_tower(seats, banners), _COIN],
            tr("When the hands are empty, each region is scored. Count your banners on both its docks and its tower."),
            tr(
                "From the most banners down, it pays {rewards} profit. You need at least {banners} there to be paid.",
                rewards=spell(seating.majority),
                banners=wording.banners(max(1, neutral)),
            ),
            tr("Tied seats each get the better reward, and use up the places below it."),
            tr(
                "For example, seats with {banners} banners earn {profits} profit.",
                banners=spell(banners),
                profits=spell(tuple(majority_profits(banners, neutral, seating.majority))),
            ),
        ),
        article(
            tr("Between rounds"),
            [looks.Banner(seats[0]), looks.Banner(seats[1]), CardBack(50, 70)],
            tr("Your banners on the docks come back to you. Those on towers stay for the whole game."),
            tr("All merchandise cards are shuffled and dealt again, except those that were kept for profit."),
            tr("Boats, fruit, the pool, the gate and the lead all stay as they are."),
        ),
        article(
            tr("The end of the game"),
            [_FRUIT, _COIN, Picture(56, 56, "trophy", GOLD)],
            tr("After the last round is scored there is a closing feast, however much is left in the pool."),
            tr(
                "Your total is your profit from banners and feasts, your top character card, and any cards that you "
                "kept. Your panel adds these up as you go."
            ),
            tr("The most profit wins. A tie goes to the most banners on the towers, and after that it is shared."),
        ),
    )


def _drift(box: Box) -> str:
    return tr_count(
        "If a dummy card was lowest, nobody has the lead, and the gate moves {n} space by itself.",
        "If a dummy card was lowest, nobody has the lead, and the gate moves {n} spaces by itself.",
        box.basics.gate_drift,
    )


def _dummies(seating: Seating) -> str:
    shown, hidden = seating.open_dummies, seating.hidden_dummies
    kinds = (
        tr_count(
            "{n} dummy card that is shown before you choose", "{n} dummy cards that are shown before you choose", shown
        ),
        tr_count(
            "{n} dummy card that is turned over with yours", "{n} dummy cards that are turned over with yours", hidden
        ),
    )
    cards = spell(tuple(kind for kind, count in zip(kinds, (shown, hidden), strict=True) if count))
    return tr("With {seats} seats, each bout has {cards}.", seats=seating.seats, cards=cards)


def _small_tables(box: Box, players: int) -> Topic:
    seatings = [seating for _, seating in sorted(box.seating.items())]
    dummies = [_dummies(seating) for seating in seatings if seating.cards_in_bout > seating.seats]
    neutral, own = tuple(seating.seats for seating in seatings if seating.neutral_banners), box.seating[players]
    points = []
    if own.cards_in_bout == players and not own.neutral_banners:
        points.append(tr("This game has {seats} seats, so it uses neither dummies nor neutral banners.", seats=players))
    if dummies:
        points += [*dummies, tr("A dummy is ranked like any card, but does nothing. If it is highest, nobody races.")]
        points.append(_drift(box))
    if neutral:
        points.append(
            tr(
                "With {seats} seats, neutral banners close every Even and Odd space all game. They count as a rival "
                "with {banners} in each region, whom you must match to be paid.",
                seats=spell(neutral),
                banners=wording.banners(box.neutral_banners(neutral[0])),
            )
        )
    pictures = Badge(56, 56, "drama-masks", MUTED), CardBack(50, 70), looks.NeutralBanner(137, 44)
    return article(tr("Dummies and neutral banners"), pictures, *points)
