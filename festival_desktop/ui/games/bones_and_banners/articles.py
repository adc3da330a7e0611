"""The rules in full, and every card. The numbers come from the pack in play."""

from collections.abc import Iterable, Sequence

from festival_desktop.engine.language import tr, tr_count
from festival_desktop.engine.messages import spell
from festival_desktop.engine.provenance import provenance
from festival_desktop.games.bones_and_banners.rules import wording
from festival_desktop.games.bones_and_banners.rules.box import Box
from festival_desktop.games.bones_and_banners.rules.card_text import KEYWORDS, card_lines
from festival_desktop.games.bones_and_banners.rules.terms import ADVISOR, BUILDING, KINDS, SYMBOLS, UNIT
from festival_desktop.ui.games.bones_and_banners import looks
from festival_desktop.ui.games.bones_and_banners.cards import Back, Face, Fielded, Print
from festival_desktop.ui.looks.piece import Look
from festival_desktop.ui.looks.tokens import Picture
from festival_desktop.ui.paint.theme import GOLD, SAND, SeatStyle
from festival_desktop.ui.scene.game_table import Topic, article


def gallery(box: Box) -> tuple[tuple[str, tuple[Topic, ...]], ...]:
    loyalists = len(box.pack.loyalists)
    groups = (
        (tr("Loyalists"), range(loyalists)),
        (tr("Reserve units"), range(loyalists, len(box.faces))),
        (tr("Buildings"), box.buildings),
        (tr("Advisors"), box.advisors),
    )
    return tuple((title, tuple(_card(box, card) for card in cards)) for title, cards in groups if cards)


def _card(box: Box, card: int) -> Topic:
    entry, lines = box.cards[card], [*map(str, card_lines(box, card))]
    if box.kinds[card] == UNIT:
        face = box.faces[card]
        dice = spell(tuple(wording.SYMBOL_NAMES[symbol] for symbol in face.symbols))
        lines.insert(0, tr("{banners}. It suits {dice} dice.", banners=wording.banners(face.banners[1]), dice=dice))
    if card in box.army:
        lines.append(tr_count("Each Army Deck starts with {n}.", "Each Army Deck starts with {n}.", entry.copies))
    else:
        lines.append(tr_count("The box has {n} copy.", "The box has {n} copies.", entry.copies))
    return article(
        str(box.names[card]), [Face(132, 160, Print.of(box, card))], *lines, provenance("bones-and-banners", entry)
    )


def articles(box: Box, seats: Sequence[SeatStyle]) -> tuple[Topic, ...]:
    return *_before_the_fight(box, seats), *_the_fight(seats)


def _faces(box: Box, cards: Iterable[int]) -> list[Look]:
    return [Face(132, 160, Print.of(box, card)) for card in list(cards)[:4]]


def _before_the_fight(box: Box, seats: Sequence[SeatStyle]) -> tuple[Topic, ...]:
    basics, dice = box.basics, [looks.Die(symbol, 52) for symbol in range(len(SYMBOLS))]
    return (
        article(
            tr("The goal"),
            [looks.Village(130, 128, seats[0]), Picture(56, 56, "cube", GOLD), looks.Village(130, 128, seats[1])],
            tr("Each round a cube can be won at each village: by defending your own, or by attacking the rival’s."),
            tr(
                "Whoever has {cubes} cubes or more when a round ends wins. If both have {cubes}, each gives one back "
                "and play goes on.",
                cubes=basics.cubes_to_win,
            ),
            tr(
                "A round has seven phases, which the strip above the board follows. The initiative changes hands "
                "after each round."
            ),
        ),
        article(
            tr("Reading a unit"),
            _faces(box, range(len(box.pack.loyalists))),
            tr("The number on the flag is its banners: its strength at a village and in a duel."),
            tr("The small dice show which symbols suit it. One such die is enough."),
            tr(
                "The words under its name say what it can do, and so what it can honestly aim at. Point at a card to "
                "read the rest."
            ),
            tr("Both Army Decks start with the same {count} loyalists.", count=len(box.army)),
        ),
        article(
            tr("1. Rally"),
            [Back(104, 132, UNIT, len(box.army))],
            tr("First you may send any units from your hand under your Army Deck."),
            tr(
                "Then draw up to {draw}, but never past a hand of {limit} units. Buildings and advisors do not "
                "count, and you never have to discard.",
                draw=basics.rally_draw,
                limit=basics.hand_limit,
            ),
            tr(
                "Whatever goes under the deck lies beneath its Shuffle card. When you draw down to that, those cards "
                "are shuffled into a new deck."
            ),
            asked=("rally",),
        ),
        article(
            tr("2. Strategy"),
            dice,
            tr(
                "{count} dice are rolled. The seat with the initiative picks one, and you take turns until each has "
                "{each}.",
                count=2 * basics.dice_each,
                each=basics.dice_each,
            ),
            tr("Pick symbols that suit the units in your hand, or that the rival would like."),
            tr("A symbol that acts late lets you see more of the rival’s plan first."),
            asked=("pick-die",),
        ),
        article(
            tr("3. Tactical"),
            [Fielded(96, 124, seats[0], 1, 0, 2), Fielded(96, 124, seats[1], 2, 3, 1)],
            tr(
                "Dice act by symbol: {order}. Within a symbol, whoever has more of them left goes next; in a tie, "
                "the initiative.",
                order=spell(wording.SYMBOL_NAMES),
            ),
            tr(
                "A die sends a unit from your hand, face down, at a village, at a unit on the table or at the Lost "
                "Pile. Its die and its target are public."
            ),
            tr("Two dice of one symbol may go on one unit together. This bolsters a unit whose card says so."),
            tr("Or a die recruits a card instead."),
            asked=("activate",),
        ),
        article(
            tr("Bluffing"),
            [looks.verdict(True), looks.verdict(False)],
            tr(
                "A play is a bluff if the die does not suit the unit, if the unit cannot do anything to that target, "
                "or if it has two dice and cannot be bolstered."
            ),
            tr(
                "Bluffing is allowed, and only you see the mark. A bluff that is turned over goes to the Lost Pile "
                "at once."
            ),
            tr(
                "A bluff at a village wins the cube if the rival has no unit there. One aimed at a unit or the Lost "
                "Pile is always found out."
            ),
        ),
        article(
            tr("Recruiting"),
            [Back(72, 96, kind) for kind in KINDS],
            tr("Any die may draw the top card of the unit, building or advisor pile."),
            tr("Keep it in secret, or swap it openly for a face-up card of the same kind."),
            tr("The card goes to your hand, so a later die can play a new unit in the same round."),
            tr("If a pile is empty, the die takes one of its face-up cards."),
            asked=("keep-or-swap",),
        ),
        article(
            tr("4. Building"),
            _faces(box, box.buildings) or [Back(72, 96, BUILDING)],
            tr("You may start one building from your hand, face down. It costs no die."),
            tr(
                "If the rival wins at your village this round, it goes into their hand. Otherwise it is finished "
                "when the round ends, and stays for good."
            ),
            tr(
                "Most work by themselves. One with an action can be used at any of your decisions, as often as you "
                "can pay for it."
            ),
            asked=("build",),
        ),
        article(
            tr("Advisors"),
            _faces(box, box.advisors) or [Back(72, 96, ADVISOR)],
            tr("An advisor does one thing, once, and then goes to the Lost Pile. It costs no die to play."),
            tr(
                "Play it at your own decisions, but not in the middle of a recruit or a revive. Or play it in a "
                "window: before the scuffle, after its last action, and whenever it or a showdown turns units over."
            ),
            tr("A window closes when both have passed in a row. You may also pass for the rest of the round."),
            asked=("intervene",),
        ),
    )


def _the_fight(seats: Sequence[SeatStyle]) -> tuple[Topic, ...]:
    def keywords(*words: str) -> list[str]:
        return [str(KEYWORDS[word]) for word in words]

    return (
        article(
            tr("5. Scuffle"),
            [Picture(64, 64, "sword-cross"), Picture(64, 64, "bow-arrow")],
            tr("All units that aim at a unit or at the Lost Pile are turned over, and the bluffs among them are lost."),
            tr(
                "The rest act one at a time. A unit waits while an enemy that has yet to act is aimed at it, so it "
                "may never get its turn."
            ),
            tr("An attack turns its target over, unless a protector takes a slay for it. A bluff is lost at once."),
            *keywords("slay", "duel"),
        ),
        article(
            tr("Protection and revival"),
            [Picture(64, 64, "shield"), Picture(64, 64, "skull", SAND)],
            *keywords("immune", "protect"),
            tr(
                "A protector is lost, or retreats, in its ward’s place, whoever began the duel. A duel is still fought "
                "with the ward’s banners."
            ),
            *keywords("revive", "elusive", "piercing"),
            asked=("revive",),
        ),
        article(
            tr("6. Showdown"),
            [looks.Village(130, 128, seats[0]), looks.Tally(((seats[0], 4), (seats[1], 3)))],
            tr("If only one seat has units at a village, it takes a cube, and they retreat unseen."),
            tr(
                "If both do, all are turned over and bluffs are lost. The side with more banners takes a cube. The "
                "beaten units are not lost."
            ),
            tr(
                "Equal banners are a stalemate. Nobody scores, and the units stay face up for the next round, "
                "without their dice."
            ),
            tr("A unit that could contest the village only when bolstered retreats instead."),
        ),
        article(
            tr("7. Round end"),
            [Picture(56, 56, "cube", GOLD), Picture(56, 56, "flag-variant", GOLD)],
            tr("If someone has won, the game ends."),
            tr(
                "Otherwise all units retreat, except those in a stalemate. Buildings are finished, the dice go back, "
                "and the initiative passes."
            ),
            *keywords("retreat"),
        ),
    )
