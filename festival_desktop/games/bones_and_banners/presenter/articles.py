"""The rules in full, and every card. The numbers come from the pack in play."""

from festival_desktop.engine.messages import Words, listed, say, say_count
from festival_desktop.engine.presenter import Topic, article
from festival_desktop.engine.provenance import provenance
from festival_desktop.games.bones_and_banners.rules import wording
from festival_desktop.games.bones_and_banners.rules.box import Box
from festival_desktop.games.bones_and_banners.rules.card_text import KEYWORDS, card_lines
from festival_desktop.games.bones_and_banners.terms import UNIT


def gallery(box: Box) -> tuple[tuple[Words, tuple[Topic, ...]], ...]:
    loyalists = len(box.pack.loyalists)
    groups = (
        (say("Loyalists"), range(loyalists)),
        (say("Reserve units"), range(loyalists, len(box.faces))),
        (say("Buildings"), box.buildings),
        (say("Advisors"), box.advisors),
    )
    return tuple((title, tuple(_card(box, card) for card in cards)) for title, cards in groups if cards)


def _card(box: Box, card: int) -> Topic:
    entry, lines = box.cards[card], list[Words](card_lines(box, card))
    if box.kinds[card] == UNIT:
        face = box.faces[card]
        dice = listed(tuple(wording.SYMBOL_NAMES[symbol] for symbol in face.symbols))
        lines.insert(0, say("{banners}. It suits {dice} dice.", banners=wording.banners(face.banners[1]), dice=dice))
    lines.append(entry.note)
    if card in box.army:
        lines.append(say_count("Each Army Deck starts with {n}.", "Each Army Deck starts with {n}.", entry.copies))
    else:
        lines.append(say_count("The box has {n} copy.", "The box has {n} copies.", entry.copies))
    return article(f"card {card}", box.names[card], *lines, provenance("bones-and-banners", entry))


def articles(box: Box) -> tuple[Topic, ...]:
    return *_before_the_fight(box), *_the_fight()


def _before_the_fight(box: Box) -> tuple[Topic, ...]:
    basics = box.basics
    return (
        article(
            "goal",
            say("The goal"),
            say("Each round a cube can be won at each village: by defending your own, or by attacking the rival’s."),
            say(
                "Whoever has {cubes} cubes or more when a round ends wins. If both have {cubes}, each gives one back "
                "and play goes on.",
                cubes=basics.cubes_to_win,
            ),
            say(
                "A round has seven phases, which the strip above the board follows. The initiative changes hands "
                "after each round."
            ),
        ),
        article(
            "reading-unit",
            say("Reading a unit"),
            say("The number on the flag is its banners: its strength at a village and in a duel."),
            say("The small dice show which symbols suit it. One such die is enough."),
            say(
                "The words under its name say what it can do, and so what it can honestly aim at. Point at a card to "
                "read the rest."
            ),
            say("Both Army Decks start with the same {count} loyalists.", count=len(box.army)),
        ),
        article(
            "rally",
            say("1. Rally"),
            say("First you may send any units from your hand under your Army Deck."),
            say(
                "Then draw up to {draw}, but never past a hand of {limit} units. Buildings and advisors do not "
                "count, and you never have to discard.",
                draw=basics.rally_draw,
                limit=basics.hand_limit,
            ),
            say(
                "Whatever goes under the deck lies beneath its Shuffle card. When you draw down to that, those cards "
                "are shuffled into a new deck."
            ),
            asked=("rally",),
        ),
        article(
            "strategy",
            say("2. Strategy"),
            say(
                "{count} dice are rolled. The seat with the initiative picks one, and you take turns until each has "
                "{each}.",
                count=2 * basics.dice_each,
                each=basics.dice_each,
            ),
            say("Pick symbols that suit the units in your hand, or that the rival would like."),
            say("A symbol that acts late lets you see more of the rival’s plan first."),
            asked=("pick-die",),
        ),
        article(
            "tactical",
            say("3. Tactical"),
            say(
                "Dice act by symbol: {order}. Within a symbol, whoever has more of them left goes next; in a tie, "
                "the initiative.",
                order=listed(wording.SYMBOL_NAMES),
            ),
            say(
                "A die sends a unit from your hand, face down, at a village, at a unit on the table or at the Lost "
                "Pile. Its die and its target are public."
            ),
            say("Two dice of one symbol may go on one unit together. This bolsters a unit whose card says so."),
            say("Or a die recruits a card instead."),
            asked=("activate",),
        ),
        article(
            "bluffing",
            say("Bluffing"),
            say(
                "A play is a bluff if the die does not suit the unit, if the unit cannot do anything to that target, "
                "or if it has two dice and cannot be bolstered."
            ),
            say(
                "Bluffing is allowed, and only you see the mark. A bluff that is turned over goes to the Lost Pile "
                "at once."
            ),
            say(
                "A bluff at a village wins the cube if the rival has no unit there. One aimed at a unit or the Lost "
                "Pile is always found out."
            ),
        ),
        article(
            "recruiting",
            say("Recruiting"),
            say("Any die may draw the top card of the unit, building or advisor pile."),
            say("Keep it in secret, or swap it openly for a face-up card of the same kind."),
            say("The card goes to your hand, so a later die can play a new unit in the same round."),
            say("If a pile is empty, the die takes one of its face-up cards."),
            asked=("keep-or-swap",),
        ),
        article(
            "building",
            say("4. Building"),
            say("You may start one building from your hand, face down. It costs no die."),
            say(
                "If the rival wins at your village this round, it goes into their hand. Otherwise it is finished "
                "when the round ends, and stays for good."
            ),
            say(
                "Most work by themselves. One with an action can be used at any of your decisions, as often as you "
                "can pay for it."
            ),
            asked=("build",),
        ),
        article(
            "advisors",
            say("Advisors"),
            say("An advisor does one thing, once, and then goes to the Lost Pile. It costs no die to play."),
            say(
                "Play it at your own decisions, but not in the middle of a recruit or a revive. Or play it in a "
                "window: before the scuffle, after its last action, and whenever it or a showdown turns units over."
            ),
            say("A window closes when both have passed in a row. You may also pass for the rest of the round."),
            asked=("intervene", "choose-part"),
        ),
    )


def _the_fight() -> tuple[Topic, ...]:
    def keywords(*words: str) -> list[Words]:
        return [KEYWORDS[word] for word in words]

    return (
        article(
            "scuffle",
            say("5. Scuffle"),
            say(
                "All units that aim at a unit or at the Lost Pile are turned over, and the bluffs among them are lost."
            ),
            say(
                "The rest act one at a time. A unit waits while an enemy that has yet to act is aimed at it, so it "
                "may never get its turn."
            ),
            say("An attack turns its target over, unless a protector takes a slay for it. A bluff is lost at once."),
            *keywords("slay", "duel"),
        ),
        article(
            "protection-revival",
            say("Protection and revival"),
            *keywords("immune", "protect"),
            say(
                "A protector is lost, or retreats, in its ward’s place, whoever began the duel. A duel is still fought "
                "with the ward’s banners."
            ),
            *keywords("revive", "elusive", "piercing"),
            asked=("revive",),
        ),
        article(
            "showdown",
            say("6. Showdown"),
            say("If only one seat has units at a village, it takes a cube, and they retreat unseen."),
            say(
                "If both do, all are turned over and bluffs are lost. The side with more banners takes a cube. The "
                "beaten units are not lost."
            ),
            say(
                "Equal banners are a stalemate. Nobody scores, and the units stay face up for the next round, "
                "without their dice."
            ),
            say("A unit that could contest the village only when bolstered retreats instead."),
        ),
        article(
            "round-end",
            say("7. Round end"),
            say("If someone has won, the game ends."),
            say(
                "Otherwise all units retreat, except those in a stalemate. Buildings are finished, the dice go back, "
                "and the initiative passes."
            ),
            *keywords("retreat"),
        ),
    )
