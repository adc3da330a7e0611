"""The table screen: a game's scene and the frame, bound to the observable model."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain

from PySide6.QtCore import QRectF, QTimer, Signal

from festival_desktop.engine.language import tr
from festival_desktop.engine.messages import together
from festival_desktop.live.client import SHORTCUTS
from festival_desktop.live.laptop import Laptop
from festival_desktop.live.moment import Moment
from festival_desktop.ui.input.picker import Group
from festival_desktop.ui.input.skipping import Skipping
from festival_desktop.ui.looks.controls import Tip
from festival_desktop.ui.looks.piece import Layer, Piece, pointed_at
from festival_desktop.ui.paint.fit import Fit
from festival_desktop.ui.paint.shapes import around
from festival_desktop.ui.paint.theme import WIDTH
from festival_desktop.ui.scene.piece_cache import PieceCache
from festival_desktop.ui.scene.scene_view import Press
from festival_desktop.ui.table import stage, standings
from festival_desktop.ui.table.coach import Coach
from festival_desktop.ui.table.curtain import curtain_pieces
from festival_desktop.ui.table.echo import Echo
from festival_desktop.ui.table.framed_view import FramedView
from festival_desktop.ui.table.journal import clear_of
from festival_desktop.ui.table.model import TableModel


class TableScreen(FramedView):
    requested = Signal(str)
    """A button that the window answers: menu, rules, results, save-as, or one of a lesson's."""

    def __init__(self, laptop: Laptop) -> None:
        game = laptop.game
        super().__init__(laptop.moment.view.setup, game.sitting.party, game.mode.is_practice)
        self.laptop, self.game, self.model = laptop, game, TableModel(laptop, self)
        self.confirm_moves = True
        self.topic = ""
        """The article in the rules that explains the big moment on the stage."""
        self._locked, self._staged, self._echo = PieceCache(self._moves_to_confirm), PieceCache(self._stage), Echo()
        self._bar, self._coach, self._skipping = PieceCache(self.frame.bar), Coach(), Skipping()
        self.journal.show(self.model.moment.journal)
        self._save_problem = self._notice = ""
        self._occasion: object = None
        self._committed = False
        """The last press played a move or moved the curtain, so the rest of a double click must do nothing."""
        self._actions: dict[str, Callable[[], None]] = {
            "lift": laptop.lift_curtain,
            "go-on": game.go_on,
            "hide": laptop.hide_hand,
            "look": laptop.show_hand,
            "heed": lambda: game.heed(laptop.moment.actor),
            "hint": laptop.ask_for_hint,
            "undo": partial(game.undo, laptop),
            "confirm": lambda: self._commit(self.picker.selected),
            **{action: partial(laptop.take_shortcut, number) for number, action in enumerate(SHORTCUTS)},
            "closes": lambda: setattr(laptop, "closes_turn", not laptop.closes_turn),
            "unasked": lambda: game.switch_asking(laptop.moment.actor or 0),
            "cancel": self.picker.forget,
            **{action: partial(self.turn_journal, action) for action in ("fold", "newer", "older")},
        }
        self.model.changed.connect(self._follow)

    def cover_secrets(self) -> None:
        if self.laptop.seat is not None and self.laptop.hides(self.laptop.seat):
            self.laptop.hide_hand()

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

    def pieces(self) -> Iterator[Piece]:
        moment, pieces = self.model.moment, list(self._table_and_frame())
        self.picker.locked = self._locked(moment) if self.confirm_moves else ()
        if moment.occasion or moment.calls:
            pieces += self._staged(moment, self.fit)
        if moment.advice:
            coaching = list(
                self._coach.pieces(moment.advice, pieces, self.picker.moves, self.magnifier, self.fit.visible)
            )
            covered = self._coach.place if self.magnifier.power == 1 else QRectF()
            pieces = [*(clear_of(piece, covered) for piece in pieces), *coaching]
        yield from pieces

    def _table_and_frame(self) -> Iterator[Piece]:
        moment, picker, lens, laptop = self.model.moment, self.picker, self.magnifier, self.laptop
        yield from (board := list(self.board(moment, picker.preview)))
        if moment.narration:
            yield from lens.pieces(self.squeeze.pieces(self.table.illustration(moment.view, moment.narration)))
        width = WIDTH if lens.power == 1 else WIDTH / lens.power
        yield from lens.pinned(self._bar(moment, self._save_problem, laptop.can_hint, width))
        selected, asked = picker.moves.get(picker.selected), moment.actor in self.game.sitting.asked
        yield from lens.pinned(self.frame.prompt(moment, selected, self.prompt_place(), laptop.closes_turn, asked))
        yield from self.side_panels(moment)
        if self._notice:
            yield from lens.pinned([Piece("notice", Tip(self._notice), (width / 2, 140), Layer.TIP, solid=False)])
        if lens.power > 1 and all(piece.z < Layer.TIP for piece in board) and (words := self.preview_words()):
            yield self._large_preview(Tip(words))
        if moment.curtain:
            alone = len(self.game.sitting.party.people) == 1
            yield from curtain_pieces(moment.curtain, self.table.seats, self.fit.visible, alone, moment.undoer)

    def _moves_to_confirm(self, moment: Moment) -> Iterator[str]:
        return (move.notation for move in moment.moves if self.laptop.needs_confirming(move))

    def _stage(self, moment: Moment, fit: Fit) -> Iterator[Piece]:
        if not (moment.occasion and moment.narration):
            return stage.call()
        shown = standings.spectacle(self.table, moment.occasion, moment.view, moment.narration)
        self.topic = shown.topic
        return stage.pieces(shown, moment, fit.visible)

    def _large_preview(self, look: Tip) -> Piece:
        """The shelf's own keeps its size. This one is in the corner of the board that is further from the pointer."""
        pointed, power = self.picker.pieces.get(self.picker.hovered), self.magnifier.power
        room = self.magnifier.window.adjusted(8, 0, -8, -8)
        across, down = look.size[0] * power / 2, look.size[1] * power / 2
        x = room.left() + across if pointed and pointed.at[0] > WIDTH / 2 else room.right() - across
        return Piece("large-preview", look, (x, max(down, room.bottom() - down)), Layer.TIP, scale=power, solid=False)

    def deeds(self) -> dict[str, str]:
        view, presenter = self.model.moment.view, self.table.presenter
        return {notation: self.table.text(presenter.label(view, move)) for notation, move in self.picker.moves.items()}

    def preview_words(self) -> str:
        moment, move = self.model.moment, self.picker.preview
        told = move and moment.actor is not None and self.table.presenter.preview(moment.view, moment.actor, move)
        return self.table.text(together((told.title, told.text), "\n")) if told else ""

    def wanted_in_sight(self) -> Piece | None:
        """What a note speaks of, or the first of new choices, is shown once. Then the person may pan away."""
        pieces, moment = list(self.picker.pieces.values()), self.model.moment
        pointed = pointed_at(pieces, moment.advice.point if moment.advice else ())
        calls = chain(filter(self.picker.is_choice, pointed), self.picker.choices(), pointed)
        occasion = moment.actor, len(moment.journal), moment.advice
        is_new, self._occasion = occasion != self._occasion, occasion
        return super().wanted_in_sight() or next((piece for piece in calls if is_new and piece.pans), None)

    def pressed(self, press: Press) -> bool:
        moment, piece = self.model.moment, self.picker.pieces.get(press.key)
        lifts = (piece is not None and piece.action == "lift") or (press.point is None and moment.curtain is not None)
        if press.repeat and (self._committed or lifts):
            return False
        if self._echo.is_heard(press) and (lifts or not (piece and (piece.action or self.picker.is_choice(piece)))):
            return False
        if lifts and (press.point or not piece) and self._skipping.goes_on(press.point):
            why = tr("That was taken for a skip. Wait a moment, or press Tab and then Enter.")
            self.picker.refusal = why, self.picker.pieces["button", "lift"].bounds
            self.refresh()
            return False
        self._committed = False
        if moment.waits and (press.point is None or (piece and piece.action == "go-on")):
            self._skipping.skipped(press.point)
        if (
            moment.narration
            and not (moment.waits or moment.advice)
            and not (piece and (piece.action or piece.contents))
        ):
            self._skipping.skipped(press.point)
            self.game.skip()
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
        elif piece and (piece.retracts or piece.switches) and not self.laptop.may_retract:
            part = piece.switches[0] if piece.switches else piece.retracts
            self.picker.refusal = self.laptop.refusal(part), piece.bounds
        elif piece and piece.retracts:
            self.picker.just_played = True
            self.laptop.retract(piece.retracts)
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
        elif moment.calls:
            self.picker.refusal = self.laptop.refusal(""), around(press.point, 40, 40)
        elif moment.moves and not (piece and piece.key == "coach"):
            self.picker.refusal = (
                tr("That is not a move. Choose something that has a green outline."),
                around(press.point, 40, 40),
            )
        if self.model.moment is moment:
            self.refresh()

    def picked_up(self, piece: Piece) -> None:
        """Where a piece has to be picked before it can be put anywhere, lifting it picks it."""
        move = self.picker.moves.get(piece.move)
        if piece.switches and self.laptop.may_retract:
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

    def _do(self, action: str) -> None:
        if action in self._actions:
            self._committed = action in ("lift", "go-on", "hide", "look", "heed", *SHORTCUTS)
            if self._committed and self.picker.by_keyboard:
                self.picker.hover(None)
            self._actions[action]()
        else:
            self.picker.hover(None)
            self.requested.emit(action)

    def _try(self, piece: Piece, move: str) -> None:
        if move not in self.picker.moves:
            self.picker.refusal = self.laptop.refusal(move), piece.bounds
        elif move != self.picker.selected and move in self.picker.locked:
            self.picker.selected = move
        else:
            self._commit(move)

    def _switch(self, old: str, new: str) -> None:
        self.laptop.retract(old)
        if new in self.picker.moves:
            self._commit(new)

    def _commit(self, move: str) -> None:
        self.picker.just_played, self.picker.selected = True, ""
        if not self.picker.moves[move].draft:
            self._committed = True
            self._echo.expect(self._press)
            self.picker.forget()
        self.laptop.choose(move)

    def _follow(self) -> None:
        before, now = self.model.previous, self.model.moment
        was_reading = self.picker.group is Group.REST
        self.picker.offer(now.moves)
        self.picker.tip_shown = False  # A pointer left lying on the board must not hide what happens there.
        new_viewer = now.view.seat != before.view.seat
        if new_viewer or len(now.journal) != len(before.journal):
            self.journal.show(now.journal)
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
        if len(now.journal) > len(before.journal) and not (now.occasion and now.occasion.billing.is_grand):
            flights = map(self.squeeze.flight, self.table.flights(before.view, now.view))
            scores = self.frame.score_flights(before.view, now.view)
            self.sprite_scene.launch(map(self.magnifier.flight, chain(flights, scores)))
