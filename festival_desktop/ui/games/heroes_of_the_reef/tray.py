"""The dice tray, in which everyone watches a challenge or a fight."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction

from PySide6.QtCore import QRectF

from festival_desktop.engine.language import capital, joined, tr, tr_count
from festival_desktop.engine.steps import NOBODY, Move
from festival_desktop.games.heroes_of_the_reef.pack import Effect
from festival_desktop.games.heroes_of_the_reef.presenter import best_dice, card_texts, gists, odds
from festival_desktop.games.heroes_of_the_reef.presenter.previews import matched, stakes
from festival_desktop.games.heroes_of_the_reef.rules import wording
from festival_desktop.games.heroes_of_the_reef.rules.moves import (
    ADD,
    BLOCK,
    COMPLETE,
    REROLL,
    ROLL,
    STOP,
    Choice,
    numbered,
)
from festival_desktop.games.heroes_of_the_reef.rules.state import State
from festival_desktop.games.heroes_of_the_reef.rules.steps import attempts
from festival_desktop.games.heroes_of_the_reef.rules.steps.extras import ChooseFace, TurnDie
from festival_desktop.games.heroes_of_the_reef.terms import BOOSTS
from festival_desktop.ui.games.heroes_of_the_reef import dice, faces, layout, looks
from festival_desktop.ui.games.heroes_of_the_reef.symbols import SHELL, Aim, Spot
from festival_desktop.ui.looks.controls import Button
from festival_desktop.ui.looks.panels import Note
from festival_desktop.ui.looks.piece import Piece
from festival_desktop.ui.looks.preview import DashedFrame
from festival_desktop.ui.paint.shapes import grown, middle
from festival_desktop.ui.paint.theme import CREAM, GOLD, SeatStyle
from festival_desktop.ui.runtime.localising import decimal

_Z = layout.TRAY_LAYER + 2
_CARD = QRectF(288, 198, 296, 468)
_HEADING = QRectF(606, 194, 596, 30)
_AIMS = QRectF(602, 242, 604, 60)
UPPER, LOWER = QRectF(604, 328, 600, 164), QRectF(604, 502, 600, 164)
_DANGER = QRectF(1224, 196, 284, 70)
_CHANCES = QRectF(1224, 276, 284, 236)
_MAIN, _SECOND = QRectF(1228, 536, 276, 56), QRectF(1228, 616, 276, 48)
_GOOD, _EXTRA, _BAD = "#2aa574", "#e0963c", "#c9393a"


def attempt(state: State, seats: Sequence[SeatStyle], legal: Sequence[Move]) -> Iterator[Piece]:
    """All but the chances, which follow the pointer, and the dice while a choice lies in their place."""
    yield Piece("tray", looks.Felt(*layout.size(layout.TRAY)), middle(layout.TRAY), layout.TRAY_LAYER, public=True)
    yield from _opponent(state, seats)
    yield from _aims(state, seats, legal)
    yield from _danger(state)
    yield from _buttons(state, legal)


def is_at_the_side(piece: Piece) -> bool:
    """It is the card that is attempted, the danger or the chances."""
    return piece.z == _Z and not UPPER.left() < piece.at[0] < UPPER.right()


def _opponent(state: State, seats: Sequence[SeatStyle]) -> Iterator[Piece]:
    name = seats[state.turn].name
    if state.foe != NOBODY:
        look, home = faces.foe(state, seats, layout.size(_CARD)), middle(layout.MONSTERS[state.foe])
        zoom = None if look.text else faces.full_monster(state, state.foe, seats)
        yield Piece("foe", look, middle(_CARD), _Z, zoom=zoom, enter=home, public=True)
        heading = tr("{name} hits with any of these", name=name)
    else:
        card, home = _CARD.adjusted(0, 0, 0, -110), middle(layout.HERO_BOARD)
        face = faces.challenge(state.box, state.challenge, layout.size(card))
        whole = faces.if_larger(faces.challenge(state.box, state.challenge))
        yield Piece(("challenge", state.challenge), face, middle(card), _Z, zoom=whole, enter=home, leave=home)
        note = looks.Label(_CARD.width(), 104, "\n".join(map(str, stakes(state, state.turn, state.challenge))), CREAM)
        yield Piece("stakes", note, (_CARD.center().x(), _CARD.bottom() - 50), _Z, public=True)
        heading = tr("{name} has to match these", name=name)
    yield Piece(
        "aim", looks.Label(*layout.size(_HEADING), heading, GOLD, heading=True), middle(_HEADING), _Z, public=True
    )


def _aims(state: State, seats: Sequence[SeatStyle], legal: Sequence[Move]) -> Iterator[Piece]:
    if state.foe == NOBODY:
        spots, second_side = faces.challenge_spots(state.box.challenges[state.challenge]), -1
    else:
        spots, sides = faces.monster_spots(state, state.foe, seats), state.box.bodies[state.monsters[state.foe]].sides
        second_side = sides[-1][0] or -1
    covered, split = matched(state), 18 * (second_side > 0)
    cells = layout.grid(_AIMS.adjusted(split, 0, -split, 0), len(spots), 58, 58, 14 if len(spots) < 9 else 4)
    for at, (spot, cell) in enumerate(zip(spots, cells, strict=True)):
        x, y = middle(cell)
        move = numbered("match", at)
        yield Piece(
            ("aim", at),
            Aim(cell.width(), cell.width(), spot, at in covered),
            (x + (split if at >= second_side else -split), y),
            _Z,
            move=move.notation if move in legal else "",
            about=_about_spot(spot),
            public=True,
        )
        if at == second_side:
            yield Piece("or", looks.Label(22, 22, tr("or")), (cell.left() - 4, y), _Z, public=True)


def _about_spot(spot: Spot) -> str:
    trait = wording.TRAIT_NAMES[spot.trait]
    if spot.covered:
        return tr("This spot is already covered.")
    if spot.push:
        return tr("Push It: {trait}, or a wild. It counts only if all the others are matched.", trait=trait)
    about = tr("{trait}, or a wild.", trait=trait)
    if spot.level > 1:
        die = wording.A_DIE_OF_LEVEL[spot.level - 1]
        about += " " + tr("It is armoured: it takes {die} of its colour, or a better one.", die=die)
    if spot.partner:
        about += f" {card_texts.PAIRED}"
    return about + " " + tr("Hitting it climbs the Champion track.") if spot.trophy else about


def _danger(state: State) -> Iterator[Piece]:
    step, level = state.agenda[-1], state.danger_level
    look = dice.DangerDie(60, level, None if state.danger == NOBODY else state.danger, state.rolls)
    at, zoom = (_DANGER.left() + 32, _DANGER.center().y()), dice.danger_faces(state.box, level)
    yield Piece("danger-roll", look, at, _Z, zoom=zoom, flips=True, public=True)
    if isinstance(step, attempts.FaceDanger):
        text = tr_count("Danger! Pay {n} shell, or lose a die.", "Danger! Pay {n} shells, or lose a die.", step.marks)
    elif isinstance(step, attempts.Reroll):
        text = tr("The danger die is not rolled.")
    elif not state.rolls:
        text = tr("The danger die joins every roll.")
    else:
        text = tr("The danger has been dealt with.") if state.danger > 0 else tr("No danger this time.")
    label = looks.Label(204, 66, text, GOLD if isinstance(step, attempts.FaceDanger) else CREAM)
    yield Piece("danger-note", label, (_DANGER.right() - 102, at[1]), _Z, public=True)


def _buttons(state: State, legal: Sequence[Move]) -> Iterator[Piece]:
    step = state.agenda[-1]
    if not legal:
        return
    if isinstance(step, attempts.FaceDanger):
        label = tr_count("Block with {n} shell", "Block with {n} shells", step.marks)
        yield _button(BLOCK, _MAIN, label, SHELL, legal)
    elif isinstance(step, attempts.Reroll):
        label = tr_count("Roll {n} die", "Roll {n} dice", len(state.draft)) if state.draft else tr("Roll")
        yield _button(REROLL, _MAIN, label, "dice-multiple", legal)
    elif isinstance(step, attempts.Commit | attempts.RollAgain):
        count = (
            len(state.tray) + len(state.draft) if not state.faces else len(state.tray) - len(attempts.kept_dice(state))
        )
        label = tr_count("Roll {n} die", "Roll {n} dice", count) if count else tr("Roll")
        if COMPLETE in legal:
            yield _button(ROLL, _MAIN, label, "dice-multiple", legal, urged=False)
            yield _button(COMPLETE, _SECOND, tr("Complete it"), "check-bold", legal)
            return
        yield _button(ROLL, _MAIN, label, "dice-multiple", legal)
        if STOP in legal:
            hits = len(matched(state))
            strike = (
                tr_count("Stop and deal {n} hit", "Stop and deal {n} hits", hits) if hits else tr("Stop, with no hit")
            )
            fights = state.foe != NOBODY
            label, icon = (strike, "sword") if fights else (tr("Withdraw"), "exit-run")
            yield _button(STOP, _SECOND, label, icon, legal, urged=ROLL not in legal and bool(state.rolls))


def _button(move: Move, rect: QRectF, text: str, icon: str, legal: Sequence[Move], urged: bool = True) -> Piece:
    look = Button(*layout.size(rect), text, icon, "main" if urged and move in legal else "dark", move in legal)
    return Piece(("button", move.notation), look, middle(rect), _Z, move=move.notation, public=True)


def dice_in_play(state: State, legal: Sequence[Move]) -> Iterator[Piece]:
    yield from _rolled(state, legal) if state.rolls else _committed(state, legal)


def _well(rect: QRectF, title: str, note: str) -> Piece:
    look = looks.Well(*layout.size(rect), title, note)
    return Piece(
        ("well", "upper" if rect == UPPER else "lower"), look, middle(rect), layout.TRAY_LAYER + 1, public=True
    )


def _cells(well: QRectF, count: int) -> list[QRectF]:
    cells = layout.grid(well.adjusted(4, 40, -4, -8), count, 78, 78, 16 if count < 8 else 8)
    return [cell.adjusted(0, 0, 0, min(0, cell.width() - cell.height())) for cell in cells]


def _die(state: State, key: object, kind: int, cell: QRectF, face: int = NOBODY) -> Piece:
    look = dice.Die(min(cell.width(), cell.height()), kind, None if face == NOBODY else state.box.faces[kind][face])
    zoom = dice.faces_of(state.box, kind) if cell.top() > LOWER.top() else None  # Higher up it would hide the symbols.
    return Piece(key, look, middle(cell), _Z, zoom=zoom, public=True)


def _committed(state: State, legal: Sequence[Move]) -> Iterator[Piece]:
    """Each die has a column, and rises into the upper well when it is chosen."""
    seat = state.turn
    draft, ready = state.draft if isinstance(state.agenda[-1], attempts.Commit) else (), state.active[seat]
    eaten = attempts.fruit_needed(state, seat, len(draft))
    note = tr_count("{n} fruit will be eaten", "{n} fruit will be eaten", eaten) if eaten else ""
    if not note and state.foe != NOBODY:
        note = tr("Dice rolled in a fight are lost")
    yield _well(UPPER, tr("To roll"), note)
    yield _well(
        LOWER, tr("Ready dice"), tr("{most} for free; each extra die costs 1 fruit", most=state.most_dice(seat))
    )
    bonus = len(state.tray)
    upper, lower = _cells(UPPER, bonus + len(ready)), _cells(LOWER, bonus + len(ready))
    for at, kind in enumerate(state.tray):
        piece = _die(state, ("rolled", at), kind, upper[at])
        piece.about = tr("The bonus die for your fighting style. It does not count against your Focus.")
        yield piece
    for at, kind in enumerate(ready):
        nth = ready[:at].count(kind)
        chosen = nth < draft.count(kind)
        piece = _die(state, ("die", seat, kind, nth), kind, (upper if chosen else lower)[bonus + at])
        if not chosen:
            piece.move = ADD[kind].notation
        elif legal:
            piece.retracts = ADD[kind].notation
        yield piece


def _rolled(state: State, legal: Sequence[Move]) -> Iterator[Piece]:
    step, count = state.agenda[-1], len(state.tray)
    turning = isinstance(step, ChooseFace)
    kept = range(count) if turning else attempts.kept_dice(state) if count else []
    boosts = [
        Effect(do=boost, n=min(6, n))
        for boost, n in zip(BOOSTS, state.boosts, strict=True)
        if n and boost in ("guard", "calm", "pierce", "salvage")
    ]
    if isinstance(step, attempts.FaceDanger):
        kept = range(count)
        yield _well(UPPER, tr("Give up a die?"), tr("The die that you pick is lost") if legal else "")
    else:
        yield _well(UPPER, tr("Rolled") if turning else tr("Kept"), capital(str(gists.gist(boosts[:2]))))
        picking = legal and isinstance(step, attempts.RollAgain | attempts.Reroll)
        note = tr("Pick a die to keep it, or not") if picking else ""
        yield _well(LOWER, tr("Its new face") if turning else tr("To roll again"), note)
    upper, lower = _cells(UPPER, count), _cells(LOWER, count)
    for at, (kind, face) in enumerate(zip(state.tray, state.faces, strict=True)):
        piece = _die(state, ("rolled", at), kind, (upper if at in kept else lower)[at], face)
        piece.label = joined((piece.look.spoken, tr("Kept") if at in kept else tr("To roll again")))
        piece.flips, piece.enter = True, (LOWER.right() - 40, LOWER.bottom() - 20)
        piece.angle = 0 if at in kept else (5, -7, 3, -4, 8)[(2 * at + state.rolls) % 5]
        if isinstance(step, attempts.FaceDanger):
            piece.move = numbered("lose", attempts.first_twin(state, at)).notation
        elif isinstance(step, TurnDie):
            piece.move = numbered("turn", at).notation
        elif isinstance(step, attempts.Reroll) and at in kept:
            piece.move = numbered("again", at).notation
        elif isinstance(step, attempts.Reroll) and legal:
            piece.retracts = numbered("again", at).notation
        elif isinstance(step, attempts.RollAgain) and at not in state.draft:
            piece.move = numbered("free" if at in kept else "keep", at).notation
        elif isinstance(step, attempts.RollAgain) and legal:
            piece.retracts = numbered("keep" if at in kept else "free", at).notation
        yield piece
    if isinstance(step, ChooseFace):
        frame = grown(upper[step.die], 7)
        yield Piece("turning", DashedFrame(*layout.size(frame)), middle(frame), _Z, solid=False, public=True)
        options: Sequence[Choice] = step.options(state, step.seat)
        for move, cell in zip(options, _cells(LOWER, len(options)), strict=True):
            piece = _die(state, ("face", move.item), state.tray[step.die], cell, move.item)
            yield replace(piece, move=move.notation, zoom=None, enter=middle(upper[step.die]))


def _why_no_chances(state: State) -> tuple[str, str] | None:
    if isinstance(state.agenda[-1], attempts.FaceDanger):
        return tr("Danger comes first"), tr("The chances of another roll depend on how it is paid for.")
    if state.rolls and not state.tray:
        return tr("No dice are left"), tr("The attempt is over.")
    if state.faces and len(attempts.kept_dice(state)) == len(state.tray):
        return tr("Every die is kept"), tr("Pick one to roll it again.")
    return None


def chances(state: State, previewed: bool) -> Piece:
    """The exact chances of the next roll. With `previewed`, the state is as it would be after a click on a die."""
    if reason := _why_no_chances(state):
        return Piece(
            "chances",
            Note(_CHANCES.width(), 120, *reason),
            (_CHANCES.center().x(), _CHANCES.top() + 60),
            _Z,
            public=True,
        )
    found = odds.next_roll(state)
    assert found is not None
    title = tr("If you click that die") if previewed else tr("The next roll")
    if not (state.tray or state.draft) and state.foe != NOBODY:
        count, found = best_dice.top_dice(state, state.turn, attempts.aim(state))
        title = tr_count("With the highest die", "With the {n} highest dice", count) if count else title
    elif not (state.tray or state.draft):
        count, found = best_dice.best_dice(state, state.turn, attempts.aim(state))
        title = tr_count("With the best die", "With the best {n} dice", count) if count else title

    def row(label: str, chance: Fraction, colour: str) -> tuple[str, str, str, float, str]:
        return label, str(gists.percent(chance)), str(gists.exactly(chance)), float(chance), colour

    if state.foe == NOBODY:
        rows = [row(tr("Completes it"), found.complete, _GOOD)]
        if attempts.aim(state).push:
            rows.append(row(tr("With the Push It"), found.push, _EXTRA))
    else:
        left = max(1, *map(len, attempts.aim(state).sides))
        spots = tr_count("of {n} spot left", "of {n} spots left", left)
        if len(attempts.aim(state).sides) > 1:
            spots = tr_count("of {n} in one row", "of {n} in one row", left)
        rows = [(tr("Expected hits"), decimal(f"{float(found.hits):.2f}"), spots, float(found.hits / left), _GOOD)]
    look = looks.Chances(*layout.size(_CHANCES), title, (*rows, row(tr("Danger"), found.danger, _BAD)))
    return Piece("chances", look, middle(_CHANCES), _Z, public=True)
