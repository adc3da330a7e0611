"""How to Play, and what we decided or made up. Its numbers come from the pack in play."""

from collections.abc import Sequence

from festival_desktop.engine.language import tr
from festival_desktop.engine.messages import spell
from festival_desktop.games.banner_festival.rules import wording
from festival_desktop.games.banner_festival.rules.box import Box
from festival_desktop.ui.games.banner_festival import looks
from festival_desktop.ui.games.banner_festival.articles import articles
from festival_desktop.ui.games.banner_festival.gallery import gallery
from festival_desktop.ui.looks.tokens import Picture
from festival_desktop.ui.paint.theme import SeatStyle
from festival_desktop.ui.scene.game_table import Guide, Topic, house_parts


def guide(box: Box, seats: Sequence[SeatStyle]) -> Guide:
    basics, seating = box.basics, box.seating[len(seats)]
    goal = tr(
        "Earn the most profit in {rounds} rounds of {bouts} bouts. "
        "Profit comes from banners, feasts, your boat’s laps and kept cards.",
        rounds=basics.rounds,
        bouts=seating.hand,
    )
    cards = gallery(box, len(seats), seats[0])
    return Guide(goal, _topics(box, seats), _rulings(box), _house_parts(box), articles(box, seats), cards)


def _topics(box: Box, seats: Sequence[SeatStyle]) -> tuple[Topic, ...]:
    basics, seating, numbers = box.basics, box.seating[len(seats)], sorted(box.cards)
    ranking = tr(
        "Everyone plays one card face down, and all turn over together. The gate’s colour is the highest suit, "
        "and the others follow clockwise. Within a suit, the bigger number is higher."
    )
    if seating.open_dummies:
        ranking += " " + tr("Extra “dummy” cards from the deck take a rank too.")
    drift = tr("After a dummy, it moves {spaces}.", spaces=basics.gate_drift) if seating.open_dummies else ""
    majority = tr(
        "After each round, each half of the board pays {rewards} profit to those with the most banners there. "
        "Then the docks are cleared; towers keep their banners.",
        rewards=spell(seating.majority),
    )
    if seating.neutral_banners:
        majority += " " + tr("You must match the {count} neutral banners.", count=box.neutral_banners(len(seats)))
    return (
        Topic(
            tr("Play a card, all at once"), ranking, (looks.small_card(numbers[1]), looks.small_card(30 + numbers[-2]))
        ),
        Topic(
            tr("Highest: race"),
            tr(
                "Your boat sails clockwise to the gate, or a full lap if it is there already. Each lap raises your "
                "racer’s profit: {profits}. Stopping on your racer’s stunt space brings {fruit}.",
                profits=", ".join(str(character.profit) for character in box.characters),
                fruit=wording.fruit(basics.stunt_fruit),
            ),
            (looks.Boat(seats[0]), looks.Gate()),
        ),
        Topic(
            tr("Middle: hang a banner"),
            tr(
                "Go out along the gate’s dock to the first free space that fits your card’s number or suit. "
                "Hang a banner there and take what it shows. If none fits, your banner goes on the tower."
            ),
            (looks.dock_tile(box, 3), looks.Banner(seats[0])),
        ),
        Topic(
            tr("Lowest: use the ability"),
            tr(
                "Only the lowest card does what its text says. You also take the lead: before the next bout, "
                "you move the gate 1 to {reach} spaces clockwise, and so choose which suit is high.",
                reach=basics.gate_reach,
            )
            + f" {drift}",
            (looks.full_card(box, 10 + numbers[-1], 116, 160),),
        ),
        Topic(
            tr("Feasts"),
            tr(
                "Fruit comes from a pool of {pool}. When it runs out, and once more at the end, everyone feasts. "
                "Whoever has the most earns 1 profit a fruit; the others earn half, rounded up.",
                pool=seating.pool,
            ),
            (Picture(56, 56, "art/fruit"), Picture(50, 50, "art/coin")),
        ),
        Topic(
            tr("Banner majorities"), majority, (looks.Banner(seats[0]), looks.Banner(seats[0]), looks.Banner(seats[1]))
        ),
    )


def _rulings(box: Box) -> tuple[str, ...]:
    return (
        tr("No character card is face up at the start, so a boat that never finishes a lap scores nothing."),
        tr(
            "Moves from abilities earn laps and stunts too. A stunt is judged by the card on top before the move. "
            "Each lap turns a card, or brings {fruit} when none is left.",
            fruit=wording.fruit(box.basics.spare_lap_fruit),
        ),
        tr(
            "Dock spaces are judged as they stood when the bout began, so seats can share one. "
            "An ability that takes a space earns its bonus."
        ),
        tr(
            "Each seat has {banners}. With too few it hangs what it has; with none it gets no bonus either.",
            banners=wording.banners(box.basics.banners),
        ),
        tr("A feast is checked once, after the whole bout. Fruit that the pool lacks comes from an endless supply."),
        tr("In a region, your rank is one more than the number of rivals with more banners. No banners, no reward."),
        tr("With two or three seats, the neutral colour has 2 banners in each region, and ranks like a rival."),
        tr(
            "With two or three seats the gate moves, then the open dummy turns up, then seats choose. "
            "A dummy is never kept."
        ),
        tr("A tie goes to the most banners after the last clearing, so only those on towers count."),
    )


def _house_parts(box: Box) -> tuple[str, ...]:
    pack = box.pack
    stunts = spell(tuple(character.stunt for character in pack.characters if character.stunt))
    ours = house_parts(
        ((pack.ring,), tr("Ours: which colour lies beside each space of the track.")),
        (pack.docks, tr("Ours: the order of the spaces on each dock, and which suits bring how much fruit.")),
        (pack.characters, tr("Ours: the stunt spaces on the character cards ({spaces}).", spaces=stunts)),
        ((pack.basics, *pack.seating, *pack.cards), tr("Ours: some of this pack’s counts or card abilities.")),
    )
    inferred = tr("Inferred from the rulebook: which number has which ability, and the fourth character card’s profit.")
    return (*ours, inferred) if any(card.source == "inferred" for card in pack.cards) else ours
