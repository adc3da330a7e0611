"""Bones & Banners as the frame sees it."""

from collections import Counter
from collections.abc import Iterator

from PySide6.QtCore import QRectF

from festival_desktop.engine.language import tr, tr_count
from festival_desktop.engine.steps import NOBODY, Move
from festival_desktop.engine.view import View
from festival_desktop.games.bones_and_banners.rules import moves, wording
from festival_desktop.games.bones_and_banners.rules.moves import CardMove, Numbered
from festival_desktop.games.bones_and_banners.rules.state import State
from festival_desktop.games.bones_and_banners.rules.steps.building import Build
from festival_desktop.games.bones_and_banners.rules.steps.rally import Rally
from festival_desktop.games.bones_and_banners.rules.steps.scuffle import Revive
from festival_desktop.games.bones_and_banners.rules.steps.showdown import Showdown
from festival_desktop.games.bones_and_banners.rules.steps.strategy import PickDie
from festival_desktop.games.bones_and_banners.rules.steps.tactical import Activate, KeepOrSwap, next_die
from festival_desktop.games.bones_and_banners.rules.terms import KINDS, SCUFFLE, SEATS, SHOWDOWN, TACTICAL, UNIT
from festival_desktop.ui.games.bones_and_banners import backdrop, camps, guide, layout, looks, notes, stores
from festival_desktop.ui.games.bones_and_banners.cards import Back
from festival_desktop.ui.games.bones_and_banners.field import Field, Rows, unit_look
from festival_desktop.ui.games.bones_and_banners.hand import hand
from festival_desktop.ui.games.bones_and_banners.sight import Sight
from festival_desktop.ui.looks.piece import Flight, Layer, Piece
from festival_desktop.ui.looks.tokens import Picture
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.shapes import middle
from festival_desktop.ui.paint.theme import GOLD
from festival_desktop.ui.scene.game_table import Guide, Prompt, ScoreWords, SeatSummary, Stat, Table


class BonesTable(Table[State]):
    wide = True
    draw_cover = staticmethod(backdrop.draw_cover)

    def panel_of(self, seat: int) -> QRectF:
        return layout.panel(seat)

    def draw_backdrop(self, canvas: Canvas, visible: QRectF) -> None:
        backdrop.draw_meadow(canvas, visible)

    def pieces(self, view: View[State], actor: int | None, preview: Move | None) -> Iterator[Piece]:
        sight, state = Sight(view, actor, preview, self.seats), view.state
        field = Field(sight)
        if view.seat is not None:
            yield from hand(sight, view.seat, field.drops(view.seat))
        yield from field.pieces()
        for part in (camps.strip, camps.camps, camps.pool, stores.in_the_lane, stores.lost_pile, stores.reserve):
            yield from part(sight)
        yield camps.initiative(self.corner_of(state.initiative))
        turn = next_die(state) if state.phase == TACTICAL else None
        order = looks.DiceOrder(layout.ORDER.width(), layout.ORDER.height(), turn[1] if turn else NOBODY)
        about = tr("Within a symbol, whoever has more such dice left acts next. In a tie, the initiative does.")
        yield Piece("order", order, middle(layout.ORDER), Layer.FRAME, about=about, public=True)
        if actor is not None and notes.has_note(sight):
            yield from notes.side(sight, actor)

    def room_for_news(self, view: View[State], actor: int | None) -> QRectF | None:
        has_note = notes.has_note(Sight(view, actor, None, self.seats))
        if view.seat is None:
            return layout.HAND.adjusted(0, -2, 0, 0) if has_note else layout.HAND.united(layout.SIDE)
        return None if has_note else layout.SIDE

    def prompt(self, view: View[State], actor: int) -> Prompt:
        name, state, sight = self.seats[actor].name, view.state, Sight(view, actor, None, self.seats)
        if sight.deed:
            return self._deed_prompt(sight, name)
        match view.decision:
            case Rally():
                hint = tr("You may return units first.") if state.hands[actor][UNIT] else ""
                return Prompt(tr("{name}, draw from your Army Deck.", name=name), hint)
            case PickDie():
                return Prompt(tr("{name}, pick a die.", name=name), tr("Each will play a unit or recruit a card."))
            case Activate() if sight.aiming:
                text = tr("{name}, aim {card}.", name=name, card=state.box.names[sight.aiming.card])
                bolster = ((tr("Bolster"), moves.BOLSTER.notation),) * (moves.BOLSTER in view.legal_moves)
                return Prompt(
                    text,
                    tr("Click a village, a unit or the Lost Pile. Each is marked with what your play would be."),
                    bolster,
                )
            case Activate():
                text = tr(
                    "{name}, use your {symbol} die.", name=name, symbol=wording.SYMBOL_NAMES[state.ready_dice(actor)[0]]
                )
                hint = tr("Send a unit face down, or draw from a pile. Only you see the Honest and Bluff marks.")
                return Prompt(
                    text, hint, ((tr("Pass the die"), moves.PASS.notation),) * (moves.PASS in view.legal_moves)
                )
            case KeepOrSwap():
                text = tr("{name}, keep {card}, or swap it.", name=name, card=state.box.names[state.drawn])
                return Prompt(text, tr("Click the card that you want."))
            case Build():
                text = tr("{name}, you may start a building.", name=name)
                return Prompt(text, tr("Click one in your hand."), ((tr("Build nothing"), moves.PASS.notation),))
            case Revive():
                return Prompt(tr("{name}, choose a unit to revive.", name=name), tr("It goes under your Army Deck."))
        stages = {SCUFFLE: tr("The units that were turned over act next."), SHOWDOWN: tr("Banners are counted next.")}
        when = stages.get(state.phase, tr("The scuffle is next."))
        if isinstance(state.agenda[-2], Showdown):
            when = tr("The showdown is next.")
        if view.seat != actor:
            when = tr("To use one, press “Show hand”.")
        buttons = (tr("Pass"), moves.PASS.notation), (tr("Pass for the rest of this round"), moves.PASS_ROUND.notation)
        if state.box.actions.isdisjoint(state.built[actor]):
            return Prompt(tr("{name}, play an advisor?", name=name), when, buttons)
        return Prompt(tr("{name}, use an advisor or a building’s action?", name=name), when, buttons)

    @staticmethod
    def _deed_prompt(sight: Sight, name: str) -> Prompt:
        card, chosen = sight.box.names[sight.state.invoked], sight.state.subject != NOBODY
        if sight.paying:
            text = tr("{name}, pick a unit from your hand to pay for {card}.", name=name, card=card)
        elif sight.deed == "turn-die":
            text = (
                tr("{name}, pick its new symbol.", name=name)
                if chosen
                else tr("{name}, pick one of your dice to turn.", name=name)
            )
        elif chosen:
            text = tr("{name}, pick its new target.", name=name)
        elif sight.deed in ("draw", "peek"):
            text = tr("{name}, use {card}?", name=name, card=card)
        else:
            text = tr("{name}, pick a unit for {card}.", name=name, card=card)
        return Prompt(text, tr("Or click {card} again to put it back.", card=card))

    def question(self, view: View[State], move: Move) -> str:
        state = view.state
        match view.decision, move:
            case Rally(), Numbered(number=count):
                return tr("Draw {units}?", units=wording.units(count))
            case PickDie(), Numbered(number=symbol):
                return tr("Pick {die}?", die=wording.dice(symbol, 1))
            case _, Numbered(number=kind):
                return tr("Spend the die to draw {kind}?", kind=wording.ONE_OF_KIND[kind])
            case Build(), CardMove(card=card):
                return tr("Start building {card}?", card=state.box.names[card])
            case Revive(), CardMove(card=card):
                return tr("Revive {card}?", card=state.box.names[card])
            case _, CardMove(card=card):
                return tr("Take {card}?", card=state.box.names[card])
            case KeepOrSwap(), _:
                return tr("Keep {card}?", card=state.box.names[state.drawn])
            case Build(), _:
                return tr("Build nothing?")
        return tr("Pass for the rest of this round?") if move == moves.PASS_ROUND else tr("Pass?")

    def summary(self, view: View[State], seat: int) -> SeatSummary:
        units, buildings, advisors = map(len, view.state.hands[seat])
        labels = (
            tr_count("unit", "units", units),
            tr_count("building", "buildings", buildings),
            tr_count("advisor", "advisors", advisors),
        )
        stats = tuple(map(Stat, looks.KIND_ICONS, map(str, (units, buildings, advisors)), labels))
        waiting = seat not in view.to_act and seat == view.state.initiative
        return SeatSummary(stats, tr("Initiative") if waiting else "", tr("The three counts are of cards in hand."))

    def lanterns(self, view: View[State]) -> tuple[int, int]:
        return 0, 0

    def flights(self, before: View[State], after: View[State]) -> Iterator[Flight]:
        old, new = before.state, after.state
        rows, lost = Rows(old.units), Counter(new.lost) - Counter(old.lost)
        for unit in old.units:
            if not new.unit(unit.number):
                is_lost = unit.card in lost if unit.face_up else any(card < len(old.box.faces) for card in lost)
                look = unit_look(old, unit, rows.widths[unit.seat], self.seats[unit.seat])
                yield Flight(look, rows.places[unit.number], middle(layout.LOST) if is_lost else layout.deck(unit.seat))
        for seat in SEATS:
            if new.cubes[seat] > old.cubes[seat] and new.contested != NOBODY:
                yield Flight(
                    Picture(64, 64, "cube", GOLD), middle(layout.village(new.contested)), middle(layout.camp(seat))
                )
            for kind in KINDS:
                if len(new.hands[seat][kind]) > len(old.hands[seat][kind]) and seat != after.seat:
                    carried_off = old.sites[1 - seat] != NOBODY == new.sites[1 - seat]
                    source = middle(layout.village(1 - seat)) if carried_off else layout.LANE
                    yield Flight(Back(64, 84, kind), source, self.home_of(seat))

    def guide(self) -> Guide:
        return guide.guide(self.setup.pack.box, self.seats)

    def score_words(self) -> ScoreWords:
        return ScoreWords(
            tr("cubes"),
            tr("Where the cubes were won"),
            tr("Cubes, round by round"),
            ("sword-cross", "shield"),
            tr("cube"),
        )


TABLE = BonesTable
