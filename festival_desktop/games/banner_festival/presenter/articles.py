"""The rules in full. The numbers come from the pack in play and the number of seats."""

from festival_desktop.engine.messages import Words, listed, say, say_count
from festival_desktop.engine.presenter import Topic, article
from festival_desktop.games.banner_festival.pack import TRACK, Seating
from festival_desktop.games.banner_festival.rules import wording
from festival_desktop.games.banner_festival.rules.box import Box, number_of, suit_order
from festival_desktop.games.banner_festival.rules.feast import feast_profits
from festival_desktop.games.banner_festival.rules.rounds import majority_profits

EXAMPLE_BANNERS = 4, 4, 3, 1, 0


def articles(box: Box, players: int) -> tuple[Topic, ...]:
    return (
        *_the_table(box, players),
        *_a_bout(box, players),
        *_the_actions(box),
        *_the_scoring(box, players),
        _small_tables(box, players),
    )


def _the_table(box: Box, players: int) -> tuple[Topic, ...]:
    basics, seating, deck = box.basics, box.seating[players], box.deck(players)
    return (
        article(
            "goal",
            say("The goal"),
            say_count(
                "Whoever has the most profit after {n} round wins.",
                "Whoever has the most profit after {n} rounds wins.",
                basics.rounds,
            ),
            say(
                "A round is a run of bouts, one for each card in your hand. In a bout the gate moves, everyone plays "
                "a card, and the cards are ranked."
            ),
            say("The highest card races a boat, the middle cards hang banners, and the lowest uses its ability."),
            say("Profit comes from your boat’s laps, from having the most banners, from feasts and from kept cards."),
        ),
        article(
            "board",
            say("The board"),
            say(
                "The ring is a race track of {spaces} spaces. Boats and the gate go round it clockwise, and the fruit "
                "pool lies inside it.",
                spaces=TRACK,
            ),
            say("Each suit has a quarter of the board, called a quadrant: its colour on the ring, and its dock."),
            say(
                "Two quadrants and the tower that they share make a region. Teal and purple are on the right; orange "
                "and yellow are on the left."
            ),
            say("“This quadrant” and “this region” always mean the one where the gate stands."),
            say("Which colour lies beside each space is our choice, not the printed board’s.")
            if box.pack.ring.source == "house"
            else "",
        ),
        article(
            "setting-up",
            say("Setting up"),
            say(
                "With {seats} seats the deck has {cards} merchandise cards: the numbers {numbers} in each suit.",
                seats=players,
                cards=len(deck),
                numbers=listed(tuple(sorted(set(map(number_of, deck))))),
            ),
            say_count(
                "Each seat is dealt {n} card a round. The rest stay face down.",
                "Each seat is dealt {n} cards a round. The rest stay face down.",
                seating.hand,
            ),
            say(
                "Each seat has {banners}, a boat on space 1, and a pile of character cards with none face up.",
                banners=wording.banners(basics.banners),
            ),
            say(
                "The gate starts on space {space}, and the pool holds {fruit}.",
                space=basics.gate_start,
                fruit=wording.fruit(seating.pool),
            ),
        ),
    )


def _a_bout(box: Box, players: int) -> tuple[Topic, ...]:
    basics, has_dummies = box.basics, box.seating[players].cards_in_bout > players
    numbers, quadrant = sorted(map(number_of, box.deck(players))), box.quadrants[basics.gate_start - 1]
    order = suit_order(quadrant)
    high, low = 10 * order[0] + numbers[0], 10 * order[1] + numbers[-1]
    return (
        article(
            "moving-gate",
            say("1. Moving the gate"),
            say(
                "Whoever was lowest in the last bout has the lead, and must move the gate 1 to {reach} spaces "
                "clockwise. The lead carries over into a new round.",
                reach=basics.gate_reach,
            ),
            say("In the game’s first bout the gate stays where it is."),
            _drift(box) if has_dummies else "",
            say(
                "The gate’s place settles which suit is highest, where the highest card’s boat goes, and which dock "
                "takes the banners."
            ),
            asked=("choose-gate",),
        ),
        article(
            "playing-ranking",
            say("2. Playing and ranking cards"),
            say("Everyone plays any one card from their hand, face down. Then all are turned over together."),
            say("Dummy cards from the deck are ranked with them, but do nothing.") if has_dummies else "",
            say("The gate’s colour is the highest suit, and the others follow it clockwise round the ring."),
            say(
                "Numbers matter only within a suit, where the bigger is higher. With the gate in {suit}, {high} beats "
                "{low}.",
                suit=wording.SUIT_NAMES[quadrant],
                high=wording.CARD_NAMES[high],
                low=wording.CARD_NAMES[low],
            ),
            say(
                "One card is highest and races. One is lowest and uses its ability. All the others are in the middle, "
                "and hang banners."
            ),
            say("These actions count as happening at once. Played cards are then out until the next round."),
            asked=("choose-cards",),
        ),
    )


def _the_actions(box: Box) -> tuple[Topic, ...]:
    basics, characters = box.basics, box.characters
    return (
        article(
            "highest-race",
            say("3a. Highest: race"),
            say("Your boat sails clockwise to the gate’s space. If it is there already, it sails a full lap."),
            say("Boats never block each other, and they stay where they are between rounds."),
            say("A lap is finished whenever a boat crosses the chequered line, from space {last} to 1.", last=TRACK),
        ),
        article(
            "laps-stunts",
            say("Laps and stunts"),
            say(
                "Each lap turns up your next character card. Only the top one counts as your racer’s profit: "
                "{profits}.",
                profits=", ".join(str(card.profit) for card in characters),
            ),
            say("When no card is left to turn, a lap brings {fruit}.", fruit=wording.fruit(basics.spare_lap_fruit)),
            say(
                "Stopping exactly on your top card’s stunt space brings {fruit}. If that move also finishes a lap, go "
                "by the card that was on top before it.",
                fruit=wording.fruit(basics.stunt_fruit),
            ),
            own_stunts(box),
            say("A move from an ability earns laps and stunts too."),
            say("The stunt spaces are ours, not the printed cards’.")
            if any(card.stunt and card.source == "house" for card in characters)
            else "",
        ),
        article(
            "b-middle",
            say("3b. Middle: hang banners"),
            say(
                "Go along the gate’s dock, away from the ring, to the first free space that fits your card: Even or "
                "Odd by its number, or one that shows its suit."
            ),
            say("Hang a banner there, and take the bonus that it shows: a second banner on that space, or fruit."),
            say(
                "Cards that reach a space in the same bout share it, and each gets the bonus. After that it is taken "
                "for the rest of the round."
            ),
            say("If no free space fits, hang one banner on the tower. It has room for all, and no bonus."),
            say("If you are short of banners, hang what you have. With none, you get no bonus either."),
            say("The docks’ layout is ours, not the printed board’s.")
            if any(dock.source == "house" for dock in box.pack.docks)
            else "",
        ),
        article(
            "c-lowest",
            say("3c. Lowest: use the ability"),
            say(
                "Only the lowest card does what its text says. Cards of one number have the same ability in all suits."
            ),
            say(
                "An ability that counts banners counts only yours. The tower belongs to its region, and to both of "
                "its quadrants."
            ),
            say("An ability that takes the dock’s first free space goes to the tower if the dock is full."),
            say("You also take the lead, and so move the gate in the next bout."),
            say("The Cards page has every ability in full, with its limits."),
        ),
    )


def _the_scoring(box: Box, players: int) -> tuple[Topic, ...]:
    players, seating = players, box.seating[players]
    fruit, banners = (5, 3, 2, 1, 0)[:players], EXAMPLE_BANNERS[:players]
    neutral = box.neutral_banners(players)
    return (
        article(
            "fruit-feasts",
            say("Fruit and feasts"),
            say("Fruit is taken from the pool. If the pool has too little, you still get all that you are owed."),
            say("When a bout ends with the pool empty, there is a feast."),
            say(
                "Whoever has the most fruit, alone or tied, earns 1 profit for each. Everyone else earns half of "
                "their fruit, rounded up."
            ),
            say(
                "For example, seats with {fruit} fruit earn {profits} profit.",
                fruit=listed(fruit),
                profits=listed(tuple(feast_profits(fruit))),
            ),
            say("Then everyone’s fruit is gone, and the pool is filled to {pool} again.", pool=seating.pool),
        ),
        article(
            "scoring-round",
            say("Scoring a round"),
            say("When the hands are empty, each region is scored. Count your banners on both its docks and its tower."),
            say(
                "From the most banners down, it pays {rewards} profit. You need at least {banners} there to be paid.",
                rewards=listed(seating.majority),
                banners=wording.banners(max(1, neutral)),
            ),
            say("Tied seats each get the better reward, and use up the places below it."),
            say(
                "For example, seats with {banners} banners earn {profits} profit.",
                banners=listed(banners),
                profits=listed(tuple(majority_profits(banners, neutral, seating.majority))),
            ),
        ),
        article(
            "between-rounds",
            say("Between rounds"),
            say("Your banners on the docks come back to you. Those on towers stay for the whole game."),
            say("All merchandise cards are shuffled and dealt again, except those that were kept for profit."),
            say("Boats, fruit, the pool, the gate and the lead all stay as they are."),
        ),
        article(
            "end-game",
            say("The end of the game"),
            say("After the last round is scored there is a closing feast, however much is left in the pool."),
            say(
                "Your total is your profit from banners and feasts, your top character card, and any cards that you "
                "kept. Your panel adds these up as you go."
            ),
            say("The most profit wins. A tie goes to the most banners on the towers, and after that it is shared."),
        ),
    )


def own_stunts(box: Box) -> Words:
    if not any(card.effects for card in box.characters):
        return ""
    return say("Some character cards bring their own reward instead. A move from a stunt earns laps, but no stunt.")


def _drift(box: Box) -> Words:
    return say_count(
        "If a dummy card was lowest, nobody has the lead, and the gate moves {n} space by itself.",
        "If a dummy card was lowest, nobody has the lead, and the gate moves {n} spaces by itself.",
        box.basics.gate_drift,
    )


def _dummies(seating: Seating) -> Words:
    shown, hidden = seating.open_dummies, seating.hidden_dummies
    kinds = (
        say_count(
            "{n} dummy card that is shown before you choose", "{n} dummy cards that are shown before you choose", shown
        ),
        say_count(
            "{n} dummy card that is turned over with yours", "{n} dummy cards that are turned over with yours", hidden
        ),
    )
    cards = listed(tuple(kind for kind, count in zip(kinds, (shown, hidden), strict=True) if count))
    return say("With {seats} seats, each bout has {cards}.", seats=seating.seats, cards=cards)


def _small_tables(box: Box, players: int) -> Topic:
    seatings = [seating for _, seating in sorted(box.seating.items())]
    dummies = [_dummies(seating) for seating in seatings if seating.cards_in_bout > seating.seats]
    neutral, own = tuple(seating.seats for seating in seatings if seating.neutral_banners), box.seating[players]
    points: list[Words] = []
    if own.cards_in_bout == players and not own.neutral_banners:
        points.append(
            say("This game has {seats} seats, so it uses neither dummies nor neutral banners.", seats=players)
        )
    if dummies:
        points += [*dummies, say("A dummy is ranked like any card, but does nothing. If it is highest, nobody races.")]
        points.append(_drift(box))
    if neutral:
        points.append(
            say(
                "With {seats} seats, neutral banners close every Even and Odd space all game. They count as a rival "
                "with {banners} in each region, whom you must match to be paid.",
                seats=listed(neutral),
                banners=wording.banners(box.neutral_banners(neutral[0])),
            )
        )
    return article("dummies-neutral", say("Dummies and neutral banners"), *points)
