"""Choices whose pieces are not on the board: a hero, a character card, a drawn challenge, or a die."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from PySide6.QtCore import QRectF

from festival_desktop.engine.language import tr, tr_name
from festival_desktop.engine.messages import say
from festival_desktop.engine.steps import NOBODY
from festival_desktop.games.heroes_of_the_reef.pack import Goal
from festival_desktop.games.heroes_of_the_reef.presenter import gists
from festival_desktop.games.heroes_of_the_reef.rules import wording
from festival_desktop.games.heroes_of_the_reef.rules.box import Box
from festival_desktop.games.heroes_of_the_reef.rules.moves import HERO, DieChoice
from festival_desktop.games.heroes_of_the_reef.rules.state import State
from festival_desktop.games.heroes_of_the_reef.rules.steps.dice import ChooseDie
from festival_desktop.ui.games.heroes_of_the_reef import dice, faces, layout, looks, tray
from festival_desktop.ui.games.heroes_of_the_reef.cards import Face, fits
from festival_desktop.ui.looks.controls import Button, Chip
from festival_desktop.ui.looks.panels import Note
from festival_desktop.ui.looks.piece import Piece, Sized
from festival_desktop.ui.paint.shapes import around, middle
from festival_desktop.ui.paint.theme import GOLD, INK, NIGHT, SeatStyle

_Z = layout.TRAY_LAYER + 10
PORTRAITS = (
    say("A daredevil racer, at home on the water and happiest in the middle of a stunt."),
    say("A tough croc who likes long odds, and is never short of friends with shells."),
    say("A swordfighter from the desert, who learns by watching others compete."),
    say("A scholar of the Citadel, whose staff bends time and turns the dice."),
)


def _tray(title: str, width: float, height: float) -> tuple[QRectF, list[Piece]]:
    """A tray over the upper islands, and the room inside it."""
    rect = around(
        (layout.TRAY.center().x(), layout.TRAY.top() + height / 2), min(max(width, 480), layout.TRAY.width()), height
    )
    heading = looks.Label(rect.width() - 56, 30, title, GOLD, heading=True)
    return rect.adjusted(18, 68, -18, -24), [
        Piece("choice", looks.Felt(*layout.size(rect)), middle(rect), _Z, public=True),
        Piece("choice-title", heading, (rect.center().x(), rect.top() + 34), _Z + 1, public=True),
    ]


def heroes(state: State, seats: Sequence[SeatStyle]) -> Iterator[Piece]:
    room, pieces = _tray(tr("The heroes"), layout.TRAY.width(), layout.TRAY.height())
    yield from pieces
    for move, cell in zip(HERO, layout.grid(room, len(HERO), 284, 424, 22), strict=True):
        look = faces.hero(move.item, layout.size(cell), str(PORTRAITS[move.item]))
        yield Piece(("pick", move.item), look, middle(cell), _Z + 2, move=move.notation, public=True)
        if move.item in state.heroes:
            seat = seats[state.heroes.index(move.item)]
            chip = Chip(seat.name, "check-bold", seat.colour, INK, NIGHT)
            yield Piece(("picked", move.item), chip, (cell.center().x(), cell.top()), _Z + 3, solid=False, public=True)


def welcome() -> Piece:
    text = tr(
        "Send your hero to the islands for dice, fruit and shells. Then roll those dice in the arenas’ challenges, "
        "and against the monsters of the Fold. Rules, at the top right, has the whole game on one page."
    )
    return Piece("welcome", Note(860, 96, tr("Welcome to the tournament"), text), (800, 806), _Z, public=True)


def starting_cards(state: State, hero: int) -> Iterator[Piece]:
    """On the shelf, while heroes are chosen: what that one would begin with."""
    box = state.box
    title = tr("{hero} begins with", hero=wording.HERO_NAMES[hero])
    yield Piece("begins", looks.Label(150, 90, title, GOLD, heading=True), (110, 804), _Z)
    row = [faces.challenge(box, card, (134, 168)) for card in box.starting_challenges[hero][:4]]
    for at, look in enumerate(row):
        yield Piece(("starting", at), look, (280 + 146 * at, 806), _Z)
    x = 226 + 146 * len(row)
    if state.first_game:
        power = box.powers[box.starting_power[hero]]
        goal = next(box.goals[card] for card in box.goals_of[hero] if box.goals[card].first_game)
        notes = (
            (tr("Character card: {name}", name=tr_name(power.name)), str(wording.power_text(power))),
            (tr("Goal: {name}", name=tr_name(goal.name)), _goal_in_full(box, goal)),
        )
    else:
        notes = (
            (
                tr("A character card"),
                tr("The starting card, or one of {count} that are drawn.", count=box.basics.opening_powers),
            ),
            (tr("A secret goal"), tr("It is drawn from this hero’s own.")),
        )
    width = (1584 - x) // 2 - 12
    for at, (heading, text) in enumerate(notes):
        centre = x + (width + 12) * (at + 0.5), 806
        shown = text if fits(text, width - 28, 104) else tr("Its full text is under Rules.")
        yield Piece(("begins", at), Note(width, 150, heading, shown), centre, _Z)


def _goal_in_full(box: Box, goal: Goal) -> str:
    levels = (
        tr("Reach {count} for {points}.", count=count, points=gists.points(points))
        for count, points in zip(goal.levels, box.basics.goal_points, strict=True)
    )
    text = " ".join((str(wording.goal_text(goal)), *levels))
    return text + " " + tr("The Push It is a challenge’s optional, dashed symbol.") if "push" in goal.count else text


def powers(state: State) -> Iterator[Piece]:
    is_wordy = any(faces.if_larger(faces.power(state.box, card)) for card in state.offer)
    width, height = (340, 424) if is_wordy else (248, 320)
    room, pieces = _tray(tr("Character cards"), 60 + (width + 24) * len(state.offer), height + 96)
    yield from pieces
    for card, cell in zip(state.offer, layout.grid(room, len(state.offer), width, height, 24), strict=True):
        look = faces.power(state.box, card, layout.size(cell))
        zoom = faces.if_larger(faces.power(state.box, card))
        yield Piece(("power", card), look, middle(cell), _Z + 2, move=state.box.learn[card].notation, zoom=zoom)


def offered_power(state: State, card: int) -> Iterator[Piece]:
    """Over the stalls, so that the boat and the dice stay in sight."""
    look = faces.power(state.box, card)
    yield Piece(("offered", card), look, (layout.STALLS.center().x(), 680 - look.height / 2), _Z + 2, public=True)


def drawn_challenges(state: State) -> Iterator[Piece]:
    room, pieces = _tray(tr("Drawn challenges"), 60 + 232 * len(state.drawn), 384)
    yield from pieces
    for card, cell in zip(state.drawn, layout.grid(room, len(state.drawn), 212, 288, 18, 110), strict=True):
        look = faces.challenge(state.box, card, layout.size(cell))
        printed = state.box.challenges[card]
        zoom = faces.challenge(state.box, card) if printed.reward or printed.note else None
        yield Piece(("challenge", card), look, middle(cell), _Z + 2, move=state.box.keep[card].notation, zoom=zoom)


def dice_to_choose(state: State, question: ChooseDie, title: str) -> Iterator[Piece]:
    """A bonus die is chosen in the dice tray, beside its monster."""
    options = question.options(state, question.seat)
    if question.deed == "bonus":
        rect = tray.UPPER.united(tray.LOWER)
        room = rect.adjusted(4, 46, -4, -10)
        yield Piece("bonus", looks.Well(*layout.size(rect), title), middle(rect), _Z, public=True)
    else:
        columns = len(options) if len(options) <= 6 else (len(options) + 1) // 2
        room, pieces = _tray(title, 60 + 222 * columns, 244 if len(options) <= 6 else 404)
        yield from pieces
    for move, cell in zip(options, layout.grid(room, len(options), 204, 148, 18, 176), strict=True):
        look = _tile(state, move, cell)
        yield Piece(("tile", move.notation), look, middle(cell), _Z + 2, move=move.notation, public=True)


def _tile(state: State, move: DieChoice, cell: QRectF) -> dice.DieTile:
    side, result = 58 if cell.height() > 140 else 42, move.item if move.becomes == NOBODY else move.becomes
    shown = [dice.Die(side, move.item, spent=move.spent)]
    if move.verb in ("upgrade", "refresh"):
        shown.append(dice.Die(side, result))
    faces_of_it = tuple(dice.Die(30, result, face) for face in state.box.faces[result])
    return dice.DieTile(*layout.size(cell), tuple(shown), str(wording.DIE_NAMES[result]), faces_of_it)


def narrow(piece: Piece) -> Piece:
    """For a phone: two cards or tiles fit across it, and three dice across half of it."""
    look = piece.look
    if isinstance(look, dice.Die):
        return replace(piece, scale=min(1, 56 / look.size[0]))
    if isinstance(look, Sized) and piece.move and look.width > 184 and not isinstance(look, Button):
        look = replace(look, width=184, height=min(look.height, 330))
        if isinstance(look, Face) and not fits(look.foot, look.width - 8, 22):
            look = replace(look, foot="")
        return replace(piece, look=look)
    return piece
