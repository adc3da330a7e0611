"""The table screen: a game's scene and the frame, bound to the observable model."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain

from PySide6.QtCore import QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QWheelEvent

from festival_desktop.engine.language import tr
from festival_desktop.engine.steps import Move
from festival_desktop.live.game import Controller
from festival_desktop.storage.party import Party
from festival_desktop.ui.access.transcript import joined, words_on
from festival_desktop.ui.games import table_type
from festival_desktop.ui.input.picker import Group
from festival_desktop.ui.input.skipping import Skipping
from festival_desktop.ui.looks.controls import Tip
from festival_desktop.ui.looks.piece import Layer, Piece
from festival_desktop.ui.pages.setup.party_editor import seat_styles
from festival_desktop.ui.paint import scenery
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.shapes import around
from festival_desktop.ui.paint.theme import SHELF_TOP, WIDTH
from festival_desktop.ui.scene.piece_cache import PieceCache
from festival_desktop.ui.scene.scene_view import Press, SceneView
from festival_desktop.ui.table.bar import draw_bar
from festival_desktop.ui.table.camera import Squeeze
from festival_desktop.ui.table.coach import Coach
from festival_desktop.ui.table.curtain import curtain_pieces
from festival_desktop.ui.table.frame import Frame
from festival_desktop.ui.table.journal import Journal, clear_of, news
from festival_desktop.ui.table.model import Moment

_CALLS = (("button", "lift"), ("button", "go-on"), "coach")


class TableScreen(SceneView):
    requested = Signal(str)
    """A button that the window answers: menu, rules, results, save-as, or one of a lesson's."""

    def __init__(self, controller: Controller, party: Party) -> None:
        super().__init__()
        self.controller = controller
        self.model = controller.model
        self.confirm_moves = True
        self._party = party
        setup = self.model.moment.view.setup
        self.table = table_type(setup.game)(setup, seat_styles(party))
        self._frame = Frame(self.table, party, controller.is_practice)
        self._on_table, self._bar, self._news = (
            PieceCache(self.table.pieces),
            PieceCache(self._frame.bar),
            PieceCache(self._lay_news),
        )
        self._coach, self._skipping = Coach(), Skipping()
        self._journal = Journal(self.table.seats, self.table.wide)
        self._journal.show(self.model.moment.journal)
        self._save_problem = self._notice = ""
        self._deeds: dict[str, str] = {}
        self._occasion: object = None
        self._committed = False
        """The last press played a move or moved the curtain, so the rest of a double click must do nothing."""
        self._closes = not controller.is_practice
        """The tick on "Then end turn"."""
        self._actions: dict[str, Callable[[], None]] = {
            "lift": controller.lift_curtain,
            "go-on": controller.skip,
            "hide": controller.hide_hand,
            "look": controller.show_hand,
            "heed": controller.heed,
            "hint": controller.ask_for_hint,
            "undo": controller.undo,
            "confirm": lambda: self._commit(self.picker.selected),
            "shortcut": self._take_shortcut,
            "closes": self._tick_closes,
            "unasked": controller.switch_asking,
            "cancel": self.picker.forget,
            "fold": self._fold_journal,
            "newer": partial(self._journal.page, -1),
            "older": partial(self._journal.page, 1),
        }
        self.model.changed.connect(self._follow)

    @property
    def _squeeze(self) -> Squeeze:
        return Squeeze.of(self.table, self._journal)

    def cover_secrets(self) -> None:
        if self.controller.keeps_secrets:
            self.controller.hide_hand()

    def show_save_problem(self, problem: str) -> None:
        if problem != self._save_problem:
            self._save_problem = problem
            self.refresh()

    def notify(self, text: str) -> None:
        """Say something that needs no answer, for a few seconds."""
        self._notice = text
        self.refresh()
        if text:
            QTimer.singleShot(3500, self, partial(self.notify, ""))

    def draw_backdrop(self, canvas: Canvas, visible: QRectF) -> None:
        self._squeeze.draw_backdrop(self.table, canvas, visible)
        scenery.shelf(canvas, QRectF(visible.left(), SHELF_TOP, visible.width(), visible.bottom() - SHELF_TOP))
        draw_bar(canvas, visible)

    def pieces(self) -> Iterator[Piece]:
        moment, picker = self.model.moment, self.picker
        pieces = list(self._table_and_frame())
        if moment.advice:
            coaching = list(self._coach.pieces(moment.advice, pieces, picker.moves))
            pieces = [*(clear_of(piece, self._coach.place) for piece in pieces), *coaching]
        yield from pieces

    def _table_and_frame(self) -> Iterator[Piece]:
        moment, picker = self.model.moment, self.picker
        yield from self._squeeze.pieces(self._on_table(moment.view, moment.actor, picker.preview))
        if moment.narration:
            yield from self._squeeze.pieces(self.table.illustration(moment.view, moment.narration))
        yield from self._bar(moment, self._save_problem, self.controller.can_hint)
        selected = picker.moves.get(picker.selected)
        asked = moment.actor in self.controller.sitting.asked
        yield from self._frame.prompt(moment, selected, self._journal.rect.left() - 12, self._closes, asked)
        yield from self._frame.seat_panels(moment, (picker.hovered, picker.opened))
        yield from self._journal.pieces()
        yield from self._news(moment)
        if self._notice:
            yield Piece("notice", Tip(self._notice), (WIDTH / 2, 140), Layer.TIP, solid=False)
        if moment.curtain:
            alone = len(self._party.people) == 1
            yield from curtain_pieces(moment.curtain, self.table.seats, self.fit.visible, alone, moment.undoer)

    def _lay_news(self, moment: Moment) -> Iterator[Piece]:
        if room := self.table.room_for_news(moment.view, moment.actor):
            yield news(moment.journal, self.table.seats, room)

    def deeds(self) -> dict[str, str]:
        """A table has a question only for the moves that are confirmed."""
        view, is_final = self.model.moment.view, self.controller.is_final
        self._deeds = self._deeds or {
            notation: self.table.question(view, move) if is_final(notation) else ""
            for notation, move in self.picker.moves.items()
        }
        return self._deeds

    def foresight(self) -> str:
        moment, move = self.model.moment, self.picker.preview
        if move is None:
            return ""
        usual = {piece.key: piece.look for piece in self.table.pieces(moment.view, moment.actor, None)}
        shown = self.table.pieces(moment.view, moment.actor, move)
        new = [piece for piece in shown if usual.get(piece.key) != piece.look and piece.move != move.notation]
        panels = [piece for piece in new if piece.solid] or new
        return joined(dict.fromkeys(words_on(piece.look) for piece in panels))

    def wanted_in_sight(self) -> QRectF | None:
        """A curtain's button, a note or the first of new choices is shown once. Then the person may pan away."""
        pieces, moment = self.picker.pieces, self.model.moment
        call = next(chain((pieces[key] for key in _CALLS if key in pieces), self.picker.choices()), None)
        occasion = moment.actor, len(moment.journal), moment.curtain, moment.advice, moment.waits
        is_new, self._occasion = occasion != self._occasion, occasion
        return super().wanted_in_sight() or (call.bounds if call and is_new else None)

    def pressed(self, press: Press) -> bool:
        moment, piece = self.model.moment, self.picker.pieces.get(press.key)
        lifts = (piece is not None and piece.action == "lift") or (press.point is None and moment.curtain is not None)
        if press.repeat and (self._committed or lifts):
            return False
        if lifts and (press.point or not piece) and self._skipping.goes_on(press.point):
            why = tr("That was taken for a skip. Wait a moment, or press Tab and then Enter.")
            self.picker.refusal = why, self.picker.pieces["button", "lift"].bounds
            self.refresh()
            return False
        self._committed = False
        if moment.waits and (press.point is None or (piece and piece.action == "go-on")):
            self._skipping.skipped(press.point)
        if moment.narration and not moment.waits and not (piece and (piece.action or piece.contents)):
            self._skipping.skipped(press.point)
            self.controller.skip()
            self._committed = not (piece and piece.move in self.picker.moves)
            return not self._committed
        return True

    def picked(self, piece: Piece | None, press: Press) -> None:
        moment = self.model.moment
        bare_enter = press.point is None and not (piece and (piece.action or piece.contents))
        if bare_enter and moment.curtain:
            self._do("lift")
        elif bare_enter and moment.waits:
            self._do("go-on")
        elif (
            bare_enter
            and moment.advice
            and moment.advice.kind in ("tip", "read", "last")
            and not (moment.advice.kind == "tip" and (press.key or self.picker.selected))
        ):
            self._do("play-on" if moment.advice.kind == "last" else "heed")
        elif self.picker.open(piece):
            self.picker.hover(None)
        elif piece and piece.action:
            self._do(piece.action)
        elif piece and (piece.retracts or piece.switches) and not self.controller.may_retract():
            part = piece.switches[0] if piece.switches else piece.retracts
            self.picker.refusal = self.controller.refusal(part), piece.bounds
        elif piece and piece.retracts:
            self.picker.just_played = True
            self.controller.retract(piece.retracts)
        elif piece and piece.switches:
            self._switch(*piece.switches)
        elif piece and piece.move:
            self._try(piece, piece.move)
        elif press.point is None:
            if piece:
                self.picker.tip_shown = True
            elif self.picker.selected:
                self._commit(self.picker.selected)
        elif self.picker.selected:
            self.picker.selected = ""
        elif piece and (piece.about or piece.zoom):
            self.picker.tip_shown = True
        elif moment.moves and not (piece and piece.key == "coach"):
            self.picker.refusal = (
                tr("That is not a move. Choose something that has a green outline and an arrow."),
                around(press.point, 40, 40),
            )
        if self.model.moment is moment:
            self.refresh()

    def picked_up(self, piece: Piece) -> None:
        """Where a piece has to be picked before it can be put anywhere, lifting it picks it."""
        move = self.picker.moves.get(piece.move)
        if piece.switches and self.controller.may_retract():
            self._switch(*piece.switches)
        elif move and move.draft and not any(drop.move in self.picker.moves for drop in piece.drops):
            self._commit(piece.move)

    def dropped(self, piece: Piece, move: str) -> None:
        """A drag is deliberate enough to need no confirming."""
        if move in self.picker.moves:
            self._commit(move)
        else:
            self._try(piece, move)
        self.refresh()

    def wheelEvent(self, event: QWheelEvent) -> None:
        if self._journal.rect.contains(*self.fit.to_design(event.position())):
            self._journal.roll(event.angleDelta().y())
            self.refresh()
        else:
            event.ignore()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_PageUp, Qt.Key.Key_PageDown):
            if self._journal.folded:
                self._fold_journal()
            else:
                self._journal.page(-1 if event.key() == Qt.Key.Key_PageUp else 1)
            self.refresh()
        else:
            super().keyPressEvent(event)

    def _fold_journal(self) -> None:
        self._journal.fold()
        self.repaint_backdrop()

    def _do(self, action: str) -> None:
        if action in self._actions:
            self._committed = action in ("lift", "go-on", "hide", "look", "heed")
            if self._committed and self.picker.by_keyboard:
                self.picker.hover(None)
            self._actions[action]()
        else:
            self.picker.hover(None)
            self.requested.emit(action)

    def _try(self, piece: Piece, move: str) -> None:
        if move not in self.picker.moves:
            self.picker.refusal = self.controller.refusal(move), piece.bounds
        elif move != self.picker.selected and self.confirm_moves and self.controller.is_final(move):
            self.picker.selected = move
        else:
            self._commit(move)

    def _switch(self, old: str, new: str) -> None:
        self.controller.retract(old)
        if new in self.picker.moves:
            self._commit(new)

    def _commit(self, move: str) -> None:
        before, made = self.model.moment, self.picker.moves[move]
        self.picker.just_played, self.picker.selected = True, ""
        if not made.draft:
            self._committed = True
            self.picker.forget()
        self.controller.choose(move)
        if self._closes and not made.draft:
            self._close_turn(before, made)

    def _close_turn(self, before: Moment, made: Move) -> None:
        """It never takes away an Undo, except after a move with a button of its own."""
        now = self.model.moment
        if now.actor is None or now.actor != before.actor or not (made.deliberate or now.undoer is None):
            return
        last = self.table.closing(before.view, now.view, self.controller.keeps_secrets)
        if last and self.table.prompt(before.view, now.actor).closes:
            self.controller.choose(last)

    def _tick_closes(self) -> None:
        self._closes = not self._closes

    def _take_shortcut(self) -> None:
        """A move that the rules have made by themselves on the way is left out."""
        moment = self.model.moment
        if moment.actor is not None and (shortcut := self.table.prompt(moment.view, moment.actor).shortcut):
            for move in shortcut[1]:
                if move in self.picker.moves and self.model.moment.actor == moment.actor:
                    self._commit(move)

    def _follow(self) -> None:
        before, now = self.model.previous, self.model.moment
        was_reading = self.picker.group is Group.REST
        self.picker.offer(now.moves)
        self.picker.tip_shown = False  # A pointer left lying on the board must not hide what happens there.
        new_viewer = now.view.seat != before.view.seat
        if new_viewer or len(now.journal) != len(before.journal):
            self._journal.show(now.journal)
        self._deeds.clear()
        if now.curtain and not before.curtain:
            self._skipping.curtain_fell(before.narration is not None)
            self.picker.hover(None)
        elif now.actor is not None:
            self._skipping.end()
        strayed = before.plays_on and bool(now.moves) and self.picker.by_keyboard and not was_reading
        self.refresh(new_viewer, [str(entry) for entry in now.journal[len(before.journal) :]] if self.narrator else ())
        if strayed:  # With no choices to move among, the arrows went to the buttons.
            self.focus.go_to_first()
            self.refresh()
        if len(now.journal) > len(before.journal):
            flights = map(self._squeeze.flight, self.table.flights(before.view, now.view))
            self.sprite_scene.launch([*flights, *self._frame.score_flights(before.view, now.view)])
