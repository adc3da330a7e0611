"""The note beside the hand: what the step is for, or what the move under the pointer would do."""

from collections.abc import Iterator
from dataclasses import dataclass

from PySide6.QtCore import QRectF

from festival_desktop.engine.language import tr, tr_as
from festival_desktop.engine.messages import spell
from festival_desktop.engine.steps import NOBODY
from festival_desktop.games.bones_and_banners.rules import moves, wording
from festival_desktop.games.bones_and_banners.rules.card_text import bare_effect, card_lines
from festival_desktop.games.bones_and_banners.rules.moves import CardMove, Invoke, Numbered, PickCard
from festival_desktop.games.bones_and_banners.rules.state import Unit
from festival_desktop.games.bones_and_banners.rules.steps import deeds
from festival_desktop.games.bones_and_banners.rules.steps.building import Build
from festival_desktop.games.bones_and_banners.rules.steps.rally import Rally, hand_limit, most_drawn
from festival_desktop.games.bones_and_banners.rules.steps.strategy import PickDie
from festival_desktop.games.bones_and_banners.rules.steps.tactical import Activate, KeepOrSwap
from festival_desktop.games.bones_and_banners.rules.strength import action, banners, flaw, suits
from festival_desktop.games.bones_and_banners.rules.terms import UNIT
from festival_desktop.ui.games.bones_and_banners import layout, looks
from festival_desktop.ui.games.bones_and_banners.hand import honest_dice
from festival_desktop.ui.games.bones_and_banners.sight import Sight
from festival_desktop.ui.looks.panels import Note, move_button
from festival_desktop.ui.looks.piece import Layer, Look, Piece, Sized
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.lettering import HEADING
from festival_desktop.ui.paint.shapes import middle
from festival_desktop.ui.paint.theme import INK

_SIZE = layout.SIDE.width(), layout.SIDE.height()
_BESIDE = 5
"""The most buttons for a smaller draw that fit beside the main one. Any more lie above the panel."""
_FOOT = QRectF(layout.SIDE.left() + 12, layout.SIDE.bottom() - 50, layout.SIDE.width() - 24, 42)


@dataclass(frozen=True)
class Legend(Sized):
    title: str

    def draw(self, canvas: Canvas) -> None:
        canvas.paper(self.rect)
        canvas.text(QRectF(14, 7, self.width - 24, 28), self.title, 20, INK, HEADING)
        meanings = (
            tr("Die and target suit the unit, so it can act."),
            tr("Allowed, but the unit is lost if it is turned over."),
        )
        for row, meaning in enumerate(meanings):
            looks.verdict(not row).draw_at(canvas, (70, 68 + 58 * row))
            canvas.text(QRectF(134, 42 + 58 * row, self.width - 144, 52), meaning, colour=INK)


def has_note(sight: Sight) -> bool:
    """Otherwise the journal's last lines take its place."""
    return bool(sight.deed) or isinstance(sight.asked, (Rally, PickDie, Activate, KeepOrSwap, Build))


def side(sight: Sight, seat: int) -> Iterator[Piece]:
    buttons = list(_buttons(sight, seat))
    yield Piece("side", _note(sight, seat, 56 * bool(buttons)), middle(layout.SIDE), Layer.FRAME)
    yield from buttons


def _buttons(sight: Sight, seat: int) -> Iterator[Piece]:
    state = sight.state
    if sight.deed == "turn-die" and state.subject != NOBODY:
        for move in moves.TURN_TO:
            at = _FOOT.left() + 28 + 60 * move.number, _FOOT.center().y() - 2
            yield Piece(("face", move.number), looks.Die(move.number), at, Layer.FRAME + 5, move=move.notation)
    elif sight.deed:
        if not sight.paying and moves.APPLY in deeds.options(state, seat, state.invoked, state.subject):
            yield move_button(
                moves.APPLY.notation, _FOOT, tr("Use {card}", card=sight.box.names[state.invoked]), "check-bold"
            )
    elif isinstance(sight.asked, Rally):
        most = most_drawn(state, seat, len(state.picked))
        beside = most * (most <= _BESIDE)
        for count in range(most):
            row, column = divmod(count, 7)
            top = _FOOT.top() if beside else layout.SIDE.top() - 52 * (-(-most // 7) - row)
            place = QRectF(_FOOT.left() + 50 * column, top, 42, _FOOT.height())
            yield move_button(moves.draw(count).notation, place, str(count), kind="outline" if beside else "dark")
        yield move_button(
            moves.draw(most).notation, _FOOT.adjusted(50 * beside, 0, 0, 0), tr("Draw {count}", count=most)
        )


def _note(sight: Sight, seat: int, foot: float) -> Look:
    state, box, preview = sight.state, sight.box, sight.preview
    if unit := sight.aimed(preview):
        return _outcome(sight, unit)
    if sight.deed:
        return Note(*_SIZE, str(box.names[state.invoked]), str(bare_effect(box, box.effects[state.invoked])), foot=foot)
    if isinstance(preview, Invoke | CardMove):
        text = " ".join(map(str, card_lines(box, preview.card)))
        return Note(*_SIZE, str(box.names[preview.card]), text, foot=foot)
    match sight.asked:
        case Rally():
            text = tr(
                "Click any units to send them under your deck. Then draw, up to a hand of {limit} units.",
                limit=hand_limit(state, seat),
            )
            return Note(*_SIZE, tr("Rally"), text, foot=foot)
        case PickDie():
            return _die_note(sight, seat)
        case KeepOrSwap():
            text = tr(
                "A card that you keep stays secret. If you swap, both cards are seen, and the one that you drew "
                "stays on offer."
            )
            return Note(*_SIZE, tr("Keep or swap"), text)
        case Build():
            text = tr(
                "It goes face down, and works from the next round. If the rival wins at your village first, they "
                "carry it off."
            )
            return Note(*_SIZE, tr_as("phase", "Building"), text)
    symbol = wording.SYMBOL_NAMES[state.ready_dice(seat)[0]]
    if preview in moves.RECRUIT:
        text = tr(
            "Your {symbol} die draws the top card. Keep it, or swap it for a face-up one of its kind. It goes to "
            "your hand.",
            symbol=symbol,
        )
        return Note(*_SIZE, tr("Recruit"), text)
    if preview == moves.BOLSTER:
        text = tr(
            "Both {symbol} dice go on this unit. That is a bluff unless its card says “Bolstered”.", symbol=symbol
        )
        return Note(*_SIZE, tr("Bolster"), text)
    if isinstance(preview, PickCard) and not honest_dice(state, seat, preview.card):
        if suits(state, seat, preview.card, state.ready_dice(seat)[0]):
            why = tr(
                "The {symbol} die suits this unit, but there is nothing yet that it could honestly aim at.",
                symbol=symbol,
            )
        else:
            why = tr("The {symbol} die does not suit this unit.", symbol=symbol)
        return Note(*_SIZE, tr("Only as a bluff"), tr("{why} It is lost if it is turned over.", why=why), True)
    if sight.aiming:
        return Legend(*_SIZE, tr("If you aim there, it is…"))
    return Legend(*_SIZE, tr("With the {symbol} die", symbol=symbol))


def _die_note(sight: Sight, seat: int) -> Note:
    state, move = sight.state, sight.preview
    if not isinstance(move, Numbered):
        text = tr(
            "Each die will play one unit or recruit one card. A unit is honest only with a symbol that its card shows."
        )
        return Note(*_SIZE, tr("Picking dice"), text)
    title = tr("The {symbol} die", symbol=wording.SYMBOL_NAMES[move.number])
    if sight.viewer != seat:
        return Note(*_SIZE, title, tr("To see which of your units it suits, press “Show hand” at the top."))
    names = tuple(
        state.box.names[card]
        for card in dict.fromkeys(state.hands[seat][UNIT])
        if suits(state, seat, card, move.number)
    )
    if not names:
        return Note(
            *_SIZE, title, tr("It suits no unit in your hand. It could still recruit a card, or carry a bluff.")
        )
    return Note(*_SIZE, title, tr("It suits your {cards}.", cards=spell(names)))


def _outcome(sight: Sight, unit: Unit) -> Note:
    state, card = sight.state.copy(), sight.box.names[unit.card]
    state.units = [*(other for other in state.units if other.number != unit.number), unit]
    target = wording.target(state, unit).text([seat.name for seat in sight.seats])
    if found := flaw(state, unit):
        why = wording.flaw_text(unit, found)
        if unit.village == NOBODY:
            risk = tr("The scuffle is sure to turn it over.")
        elif state.at_village(unit.village, 1 - unit.seat):
            risk = tr("The rival is there already, so it is turned over unless their units fall in the scuffle.")
        else:
            risk = tr("It wins a cube unseen if the rival stays away, but is turned over if they come or attack it.")
        elusive = sight.box.faces[unit.card].entry.trait == "elusive"
        then = tr("Being elusive, it then retreats.") if elusive else tr("It is then lost.")
        return Note(
            *_SIZE, tr("A bluff"), tr("{card}: {why}. {risk} {then}", card=card, why=why, risk=risk, then=then), True
        )
    values = {"card": card, "target": target, "banners": wording.banners(banners(state, unit))}
    text = {
        "attack": tr("{card} will attack {target} with {banners}.", **values),
        "defend": tr("{card} will defend your village with {banners}.", **values),
        "slay": tr("{card} will slay {target}, unless that is immune or protected.", **values),
        "duel": tr("{card} will duel {target}, starting from {banners}. The weaker is lost.", **values),
        "protect": tr("{card} will take the blow if {target} is attacked.", **values),
        "revive": tr("{card} will put a unit from the Lost Pile under your Army Deck.", **values),
    }[action(state, unit)]
    return Note(*_SIZE, tr("An honest play"), text)
