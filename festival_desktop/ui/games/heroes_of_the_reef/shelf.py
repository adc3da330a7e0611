"""A seat's own things: its dials, dice and shield, its goal and character cards, and its hand."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from PySide6.QtCore import QRectF

from festival_desktop.engine.language import tr, tr_count
from festival_desktop.engine.steps import HIDDEN, NOBODY
from festival_desktop.engine.view import View
from festival_desktop.games.heroes_of_the_reef.presenter import gists
from festival_desktop.games.heroes_of_the_reef.rules import wording
from festival_desktop.games.heroes_of_the_reef.rules.moves import LEAP, MEMORY, TRAIN
from festival_desktop.games.heroes_of_the_reef.rules.state import State
from festival_desktop.games.heroes_of_the_reef.terms import CHRONOSSEUM, TRAITS
from festival_desktop.ui.games.heroes_of_the_reef import dice, faces, layout, looks
from festival_desktop.ui.games.heroes_of_the_reef.cards import Face, Slip, Strip
from festival_desktop.ui.looks.cards import CardBack
from festival_desktop.ui.looks.panels import Note
from festival_desktop.ui.looks.piece import Drop, Layer, Look, Piece
from festival_desktop.ui.paint.shapes import Point, middle
from festival_desktop.ui.paint.theme import CREAM

_DIALS_WIDTH = 392
_SIDEWAYS = range(6, 9)
"""The sizes of a hand that lies in two rows of wide cards."""


def _meaning(trait: int, level: int) -> tuple[str, str]:
    """What a dial's level gives: in brief, and in full."""
    return (
        (tr("Roll {n}", n=level), tr("Focus is how many dice you may roll. Each one more costs 1 fruit.")),
        (tr("Stunts ×{n}", n=level), tr("Spirit multiplies what your stunts do.")),
        (tr("Rest {n}", n=level), tr("Resilience is how many dice you refresh and upgrade each night.")),
        (tr_count("{n} card", "{n} cards", level), tr("Each level of Synergy brings a character card.")),
    )[trait]


def _dial(state: State, seat: int, trait: int) -> tuple[looks.Dial, str]:
    printed, notch, level = state.box.dials[trait], state.notch(seat, trait), state.level(seat, trait)
    (brief, about), notches = _meaning(trait, level), len(printed.points) - 1
    about += "\n" + tr(
        "Notch {notch} of {notches}, for {points}.",
        notch=notch,
        notches=notches,
        points=gists.points(printed.points[notch]),
    )
    if rise := next((rise for rise in sorted(printed.rises) if rise > notch), 0):
        about += " " + tr("The next level is at notch {notch}.", notch=rise)
    name = str(wording.TRAIT_NAMES[trait])
    return looks.Dial(90, 156, trait, name, notch, notches, printed.rises, level, brief), about


def hero_board(state: State, seat: int, area: QRectF, z: float, away: Sequence[int] = ()) -> Iterator[Piece]:
    """`away` are the ready dice that lie in the tray."""
    yield Piece("mat", looks.Mat(*layout.size(area)), middle(area), z, public=True)
    for trait in range(len(TRAITS)):
        look, about = _dial(state, seat, trait)
        at = area.left() + 54 + 96 * trait, area.center().y() + 2
        yield Piece(("dial", trait), look, at, z + 1, move=TRAIN[trait].notation, about=about, public=True)
    side = area.adjusted(_DIALS_WIDTH + 8, 4, -10, -6)
    yield from _own_dice(state, seat, side, z + 1, away)
    shield, zoom = state.box.shield, faces.shield(state.box)
    gauge = looks.Shield(side.width(), 34, tr("Shield"), state.shields[seat], shield.limit)
    yield Piece("shield", gauge, (side.center().x(), side.top() + 95), z + 1, zoom=zoom, public=True)
    leap = state.leap_cost if seat == state.turn else shield.leap_cost
    _, *uses = wording.shield_text(shield)
    for move, look_of_it, x, text in (
        (LEAP, looks.Ability(116, 40, tr("Leap"), leap), side.left() + 58, uses[0]),
        (MEMORY, looks.Ability(140, 40, tr("Memory"), shield.memory_cost), side.right() - 70, uses[1]),
    ):
        yield Piece(
            move.verb, look_of_it, (x, side.bottom() - 20), z + 2, move=move.notation, about=str(text), public=True
        )


def _own_dice(state: State, seat: int, area: QRectF, z: float, away: Sequence[int]) -> Iterator[Piece]:
    ready = list((Counter(state.active[seat]) - Counter(away)).elements())
    resting = state.tray if state.turn == NOBODY and seat == busy_seat(state) else ()
    held = [(die, False) for die in (*ready, *resting)] + [(die, True) for die in state.spent[seat]]
    text = tr(
        "Dice: {ready} ready, {spent} spent", ready=len(state.active[seat]) + len(resting), spent=len(state.spent[seat])
    )
    yield Piece("dice", looks.Label(area.width(), 22, text), (area.center().x(), area.top() + 13), z, public=True)
    step = min(44, (area.width() - 40) / max(1, len(held) - 1))
    for at, (die, spent) in enumerate(held):
        nth = sum(other == die for other, _ in held[:at]) + away.count(die)
        yield Piece(
            ("die", seat, die, nth),
            dice.Die(40, die, spent=spent),
            (area.left() + 20 + step * at, area.top() + 49),
            z,
            about=tr("Spent: it cannot be rolled until it is refreshed.") if spent else "",
            zoom=dice.faces_of(state.box, die),
            enter=(area.left() + 20 + step * at, area.top() - 30),
            public=True,
        )


def busy_seat(state: State) -> int:
    """The seat that the next step concerns."""
    seat: int = getattr(state.agenda[-1], "seat", state.turn) if state.agenda else NOBODY
    return state.opener if seat == NOBODY else seat


def character(state: State, seat: int) -> Iterator[Piece]:
    """The goal, over the character cards."""
    area, box, cards = layout.CHARACTER, state.box, state.powers[seat]
    named = len(cards) <= 2
    foot = 46 * len(cards) if named else 52
    slip = area.adjusted(0, 0, 0, -foot)
    yield goal(state, seat, slip, Layer.FRAME)
    row = QRectF(area.left() - 1, slip.bottom() + 8, area.width() + 3, 44)
    cells = (
        [QRectF(area.left(), slip.bottom() + 6 + 46 * at, area.width(), 40) for at in range(len(cards))]
        if named
        else layout.grid(row, len(cards), 70, 44, 3)
    )
    for card, cell in zip(cards, cells, strict=True):
        face = faces.power(box, card)
        yield Piece(
            ("power", card),
            Strip(*layout.size(cell), face.colour, face.icon, face.name, face.photo),
            middle(cell),
            Layer.FRAME + 1,
            move=box.use[card].notation if box.powers[card].cost else "",
            zoom=face,
            about="" if box.powers[card].cost else tr("This card works by itself."),
            public=True,
        )


def goal(state: State, seat: int, area: QRectF, z: float) -> Piece:
    card = state.goals[seat]
    zoom = None if card in (HIDDEN, NOBODY) else faces.full_goal(state.box, card)
    about = tr("This goal is face up.") if seat in state.open_goals else tr("A secret goal is scored at the end.")
    return Piece(("goal", seat), faces.goal(state, seat, layout.size(area)), middle(area), z, zoom=zoom, about=about)


def _hand_cells(count: int) -> list[QRectF]:
    if count in _SIDEWAYS:
        return layout.grid(layout.HAND.adjusted(-2, -2, 2, 4), count, 160, 82, 8, 150)
    return layout.grid(layout.HAND, count, 134, 168, 10 if count < 6 else 6, 64)


def _in_hand(face: Face, whole: Face, count: int) -> Look:
    """Every card of a hand shows its name, or none does."""
    if count in _SIDEWAYS:
        return Slip(*face.size, replace(face, name=whole.name))
    return face if count < _SIDEWAYS.start else replace(face, name="")


def hand(state: State, seat: int) -> Iterator[Piece]:
    """Challenges by arena, then stunts, and then kept market cards. Copies are one card."""
    box, stunts, spirit = state.box, Counter(state.stunts[seat]), state.stunt_power(seat)
    challenges = sorted(state.hands[seat], key=lambda card: (box.arena_of[card], box.challenges[card].points))
    kept = Counter(state.kept_by(seat))
    count = len(challenges) + len(stunts) + len(kept)
    cells = _hand_cells(count)
    for card, cell in zip(challenges, cells, strict=False):
        face, zoom = faces.challenge(box, card, layout.size(cell)), faces.challenge(box, card)
        piece = Piece(
            ("challenge", card), _in_hand(face, zoom, count), middle(cell), move=box.attempt[card].notation, zoom=zoom
        )
        yield _held(piece, middle(layout.CHALLENGE_DECK))
    for (card, copies), cell in zip(stunts.items(), cells[len(challenges) :], strict=False):
        face = faces.stunt(box, card, spirit, copies, layout.size(cell))
        zoom = faces.stunt(box, card, spirit, copies)
        piece = Piece(
            ("stunt", card), _in_hand(face, zoom, count), middle(cell), move=box.perform[card].notation, zoom=zoom
        )
        piece.leave = middle(layout.BOARD)
        yield _held(piece, layout.SITES[CHRONOSSEUM].berth)
    for (card, copies), cell in zip(kept.items(), cells[count - len(kept) :], strict=True):
        face, zoom = faces.kept_ware(box, card, copies, layout.size(cell)), faces.kept_ware(box, card, copies)
        piece = Piece(
            ("kept", card), _in_hand(face, zoom, count), middle(cell), move=box.play[card].notation, zoom=zoom
        )
        piece.leave = middle(layout.BOARD)
        yield _held(piece, middle(layout.MARKET))
    if not count:
        text = tr("Take challenges at the Citadel of Time, and stunts at the Chronosseum.")
        yield Piece("no-cards", Note(360, 96, tr("Your hand is empty"), text), middle(layout.HAND), Layer.FRAME)


def whole_card(view: View[State], piece: Piece) -> Piece:
    """A card of the hand as it is when there is room, however many there are. Any other piece stays as it is."""
    state, size = view.state, (118, 160)
    match piece.key:
        case ("challenge", int(card)):
            return replace(piece, look=faces.challenge(state.box, card, size))
        case ("stunt", int(card)) if view.seat is not None:
            copies = state.stunts[view.seat].count(card)
            return replace(piece, look=faces.stunt(state.box, card, state.stunt_power(view.seat), copies, size))
        case ("kept", int(card)) if view.seat is not None:
            return replace(piece, look=faces.kept_ware(state.box, card, state.kept.count((view.seat, card)), size))
    return piece


def _held(card: Piece, source: Point) -> Piece:
    card.z = Layer.HAND + (card.at[1] - layout.HAND.top()) / 100  # A lower row's arrows lie on the row above.
    card.enter, card.drops = source, (Drop(layout.BOARD, card.move),)
    if card.look.size[1] > 100:
        card.lifts = True
        card.angle = round((card.at[0] - layout.HAND.center().x()) / 240) if card.look.size[0] > 110 else 0
    return card


def closed_hand(state: State, seat: int, name: str) -> Iterator[Piece]:
    """What an onlooker sees of a hand. Kept market cards lie face up."""
    x, y = middle(layout.HAND)
    kept = Counter(state.kept_by(seat))
    title = looks.Label(220, 60 if kept else 90, tr("{name}’s board", name=name), CREAM, heading=True)
    yield Piece("owner", title, (layout.HAND.left() + 130, y - 56 * bool(kept)), Layer.FRAME, public=True)
    row = QRectF(layout.HAND.left(), y - 24, 250, 108)
    for (card, copies), cell in zip(kept.items(), layout.grid(row, len(kept), 214, 44, 4), strict=True):
        face, move = faces.kept_ware(state.box, card, copies), state.box.play[card].notation
        strip = Strip(*layout.size(cell), face.colour, face.icon, face.name, face.photo)
        yield Piece(("kept", card), strip, middle(cell), Layer.FRAME, move=move, zoom=face, public=True)
    for offset, label, cards in ((20, tr("Challenges"), state.hands[seat]), (190, tr("Stunts"), state.stunts[seat])):
        yield Piece(
            ("back", offset), CardBack(100, 128, str(len(cards))), (x + offset, y - 16), Layer.FRAME, public=True
        )
        look = looks.Label(150, 24, label, CREAM, "cards")
        yield Piece(("back-label", offset), look, (x + offset, y + 68), Layer.FRAME, public=True)
