"""How to Play, and what we decided or made up. Its numbers come from the pack in play."""

from festival_desktop.engine.messages import Words, listed, say
from festival_desktop.engine.presenter import Guide, Topic, article, house_parts
from festival_desktop.games.banner_festival.presenter.articles import articles, own_stunts
from festival_desktop.games.banner_festival.presenter.gallery import gallery
from festival_desktop.games.banner_festival.rules import wording
from festival_desktop.games.banner_festival.rules.box import Box


def guide(box: Box, players: int) -> Guide:
    basics, seating = box.basics, box.seating[players]
    goal = say(
        "Earn the most profit in {rounds} rounds of {bouts} bouts. "
        "Profit comes from banners, feasts, your boat’s laps and kept cards.",
        rounds=basics.rounds,
        bouts=seating.hand,
    )
    cards = gallery(box, players)
    return Guide(goal, _topics(box, players), _rulings(box), _house_parts(box), articles(box, players), cards)


def _topics(box: Box, players: int) -> tuple[Topic, ...]:
    basics, seating = box.basics, box.seating[players]
    ranking = say(
        "Everyone plays one card face down, and all turn over together. The gate’s colour is the highest suit, "
        "and the others follow clockwise. Within a suit, the bigger number is higher."
    )
    dummies = say("Extra “dummy” cards from the deck take a rank too.") if seating.open_dummies else ""
    drift = say("After a dummy, it moves {spaces}.", spaces=basics.gate_drift) if seating.open_dummies else ""
    majority = say(
        "After each round, each half of the board pays {rewards} profit to those with the most banners there. "
        "Then the docks are cleared; towers keep their banners.",
        rewards=listed(seating.majority),
    )
    neutral = say("You must match the {count} neutral banners.", count=box.neutral_banners(players))
    return (
        article("how-play-card", say("Play a card, all at once"), ranking, dummies),
        article(
            "how-highest-race",
            say("Highest: race"),
            say(
                "Your boat sails clockwise to the gate, or a full lap if it is there already. Each lap raises your "
                "racer’s profit: {profits}. Stopping on your racer’s stunt space brings {fruit}.",
                profits=", ".join(str(character.profit) for character in box.characters),
                fruit=wording.fruit(basics.stunt_fruit),
            ),
            say("Some racers have their own reward.") if own_stunts(box) else "",
        ),
        article(
            "how-middle-hang",
            say("Middle: hang a banner"),
            say(
                "Go out along the gate’s dock to the first free space that fits your card’s number or suit. "
                "Hang a banner there and take what it shows. If none fits, your banner goes on the tower."
            ),
        ),
        article(
            "how-lowest-use",
            say("Lowest: use the ability"),
            say(
                "Only the lowest card does what its text says. You also take the lead: before the next bout, "
                "you move the gate 1 to {reach} spaces clockwise, and so choose which suit is high.",
                reach=basics.gate_reach,
            ),
            drift,
        ),
        article(
            "how-feasts",
            say("Feasts"),
            say(
                "Fruit comes from a pool of {pool}. When it runs out, and once more at the end, everyone feasts. "
                "Whoever has the most earns 1 profit a fruit; the others earn half, rounded up.",
                pool=seating.pool,
            ),
        ),
        article(
            "how-banner-majorities", say("Banner majorities"), majority, neutral if seating.neutral_banners else ""
        ),
    )


def _rulings(box: Box) -> tuple[Words, ...]:
    return (
        say("No character card is face up at the start, so a boat that never finishes a lap scores nothing."),
        say(
            "Moves from abilities earn laps and stunts too. A stunt is judged by the card on top before the move. "
            "Each lap turns a card, or brings {fruit} when none is left.",
            fruit=wording.fruit(box.basics.spare_lap_fruit),
        ),
        say(
            "Dock spaces are judged as they stood when the bout began, so seats can share one. "
            "An ability that takes a space earns its bonus."
        ),
        say(
            "Each seat has {banners}. With too few it hangs what it has; with none it gets no bonus either.",
            banners=wording.banners(box.basics.banners),
        ),
        say("A feast is checked once, after the whole bout. Fruit that the pool lacks comes from an endless supply."),
        say("In a region, your rank is one more than the number of rivals with more banners. No banners, no reward."),
        say("With two or three seats, the neutral colour has 2 banners in each region, and ranks like a rival."),
        say(
            "With two or three seats the gate moves, then the open dummy turns up, then seats choose. "
            "A dummy is never kept."
        ),
        say("A tie goes to the most banners after the last clearing, so only those on towers count."),
    )


def _house_parts(box: Box) -> tuple[Words, ...]:
    pack = box.pack
    stunts = listed(tuple(character.stunt for character in pack.characters if character.stunt))
    ours = house_parts(
        ((pack.ring,), say("Ours: which colour lies beside each space of the track.")),
        (pack.docks, say("Ours: the order of the spaces on each dock, and which suits bring how much fruit.")),
        (pack.characters, say("Ours: the stunt spaces on the character cards ({spaces}).", spaces=stunts)),
        ((pack.basics, *pack.seating, *pack.cards), say("Ours: some of this pack’s counts or card abilities.")),
    )
    inferred = say(
        "Inferred from the rulebook: which number has which ability, and the fourth character card’s profit."
    )
    return (*ours, inferred) if any(card.source == "inferred" for card in pack.cards) else ours
