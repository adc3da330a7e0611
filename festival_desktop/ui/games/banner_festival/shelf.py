"""What lies on the shelf: the viewer's hand and racer, and the cards of the latest bout in their ranks."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from PySide6.QtCore import QRectF

from festival_desktop.engine.language import tr
from festival_desktop.games.banner_festival.rules import wording
from festival_desktop.games.banner_festival.rules.actions import Rank
from festival_desktop.games.banner_festival.rules.box import CARD_MOVES, number_of
from festival_desktop.games.banner_festival.rules.state import State, ranking
from festival_desktop.ui.games.banner_festival import layout, looks
from festival_desktop.ui.games.banner_festival.close_ups import card_close_up, racer_close_up
from festival_desktop.ui.games.banner_festival.racers import RacerPanel
from festival_desktop.ui.looks.cards import Fan
from festival_desktop.ui.looks.panels import Tray
from festival_desktop.ui.looks.piece import Drop, Layer, Piece
from festival_desktop.ui.looks.preview import Outcomes, Row
from festival_desktop.ui.looks.tokens import Badge, SeatToken
from festival_desktop.ui.paint.shapes import middle
from festival_desktop.ui.paint.theme import MUTED, SeatStyle


def hand(state: State, seat: int, quadrant: int, widest: float = 138) -> Iterator[Piece]:
    """From highest to lowest as `quadrant` ranks them, like the suit order above the board."""
    cards = state.hands[seat]
    fan = Fan(layout.HAND, len(cards), widest)
    faces = [looks.full_card(state.box, card, fan.card_width) for card in cards]
    lines = max((face.lines for face in faces), default=0)
    for position, index in enumerate(ranking(cards, quadrant)):
        card, (at, angle) = cards[index], fan.place(position)
        move, zoom = CARD_MOVES[card].notation, card_close_up(state.box, card)
        yield Piece(
            ("card", card),
            replace(faces[index], lines=lines),
            at,
            Layer.HAND + position,
            angle,
            move=move,
            label=str(wording.CARD_NAMES[card]),
            about="" if zoom else str(wording.if_lowest(state.box.cards[number_of(card)])),
            zoom=zoom,
            lifts=True,
            drops=(Drop(layout.BOARD, move),),
            enter=layout.stall(layout.DECK_STALL),
        )


def racer(state: State, seat: int, style: SeatStyle) -> Piece:
    box, laps = state.box, state.laps(seat)
    if laps < len(box.characters):
        next_lap = tr("The next lap lifts this to {profit}.", profit=box.racer_profit(laps + 1))
    else:
        next_lap = tr("The next lap brings {fruit}.", fruit=wording.fruit(box.basics.spare_lap_fruit))
    space = box.stunt_space(laps)
    stunt = tr("No stunt on this card.") if space is None else tr("Stunt: stop on space {space}.", space=space + 1)
    rect, top = layout.RACER, box.top_character(laps)
    profit, photo = (top.profit, top.photo) if top else (0, "")
    look = RacerPanel(rect.width(), rect.height(), style, tr("Your racer"), profit, next_lap, stunt, photo)
    about = tr(
        "Each lap turns up a better character card, and the top one is your racer’s profit. A stunt brings {fruit}.",
        fruit=wording.fruit(box.basics.stunt_fruit),
    )
    zoom = racer_close_up(box, laps, style)
    return Piece("racer", look, middle(rect), Layer.FRAME, about="" if zoom else about, zoom=zoom)


def legend() -> Piece:
    texts = (
        tr("Your boat races to the gate"),
        tr("Hang a banner on the gate’s dock"),
        tr("Use the card’s ability, then move the gate"),
    )
    rows = tuple(Row(chip.text, chip.icon, text) for chip, text in zip(map(looks.rank_chip, Rank), texts, strict=True))
    rect = layout.SIDE_PANEL
    return Piece(
        "bout",
        Outcomes(rect.width(), rect.height(), tr("Every card can do three things"), rows),
        middle(rect),
        Layer.FRAME,
    )


def ranked_bout(state: State, seats: Sequence[SeatStyle], area: QRectF) -> Iterator[Piece]:
    """This bout's cards once they are face up, and until then the last bout's.

    Its key is not "side", which a lesson or a tip would cover: the ranks and previews here are what they teach.
    """
    cards, quadrant = (state.played, state.quadrant) if state.face_up else (state.last_bout, state.last_quadrant)
    suit = wording.SUIT_NAMES[quadrant]
    title = (
        tr("This bout, with the gate in {suit}", suit=suit)
        if state.face_up
        else tr("Last bout, with the gate in {suit}", suit=suit)
    )
    yield Piece("bout", Tray(area.width(), area.height(), title), middle(area), Layer.FRAME)
    step = min(150, (area.width() - 12) / len(cards))
    for at, position in enumerate(ranking(cards, quadrant)):
        card, style = cards[position], seats[position] if position < state.players else None
        x, y = area.center().x() + step * (at - (len(cards) - 1) / 2), area.top() + 88
        width = 68 if step < 140 else 104
        yield Piece(
            ("ranked", card),
            looks.small_card(state.box, card, width, 96),
            (x, y),
            Layer.FRAME + 1,
            label=str(wording.CARD_NAMES[card]),
            about=tr("Played by {name}.", name=style.name) if style else tr("A dummy card."),
            zoom=card_close_up(state.box, card) or looks.full_card(state.box, card),
            enter=layout.stall(position) if state.face_up else None,
            public=True,
        )
        owner = SeatToken(30, 30, style) if style else Badge(28, 28, "drama-masks", MUTED)
        yield Piece(("ranked-owner", at), owner, (x + width / 2 - 8, y - 38), Layer.FRAME + 2, solid=False)
        name = (tr("Highest"), tr("Middle"), tr("Lowest"))[Rank.at(at, len(cards))]
        yield Piece(("rank", at), looks.RankLabel(step, 24, style, name), (x, y + 66), Layer.FRAME + 1, solid=False)
