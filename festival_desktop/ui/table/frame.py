"""The frame's pieces for one moment: bar, prompt and seat panels."""

from collections.abc import Container, Hashable, Iterator
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QRectF

from festival_desktop.engine.events import Weight
from festival_desktop.engine.language import tr
from festival_desktop.engine.messages import spell
from festival_desktop.engine.presenter import Prompt
from festival_desktop.engine.steps import Move
from festival_desktop.engine.view import View
from festival_desktop.live.client import SHORTCUTS
from festival_desktop.live.moment import Moment
from festival_desktop.storage.party import Party
from festival_desktop.ui.looks.controls import Button, ButtonKind, Chip
from festival_desktop.ui.looks.piece import Flight, Layer, Piece
from festival_desktop.ui.paint.shapes import middle
from festival_desktop.ui.paint.theme import BAR_HEIGHT, GOLD, INK, NIGHT
from festival_desktop.ui.scene.game_table import Table
from festival_desktop.ui.scene.piece_cache import PieceCache
from festival_desktop.ui.table.bar import Heading, PromptLine, button, row_of_buttons
from festival_desktop.ui.table.seats import SeatPanel, Stat


def _tick(action: str, label: str, ticked: bool, about: str) -> Piece:
    return button(
        action, Button.snug(label, "checkbox-marked" if ticked else "checkbox-blank-outline", "outline"), about
    )


class Frame:
    def __init__(self, table: Table[Any], party: Party, is_practice: bool) -> None:
        self._is_practice = is_practice
        self._undoes = bool(party.people) and not is_practice
        self._table = table
        self._party = party
        self._seats = table.seats
        self._panels = PieceCache(self._closed_panels)

    def bar(self, moment: Moment, save_problem: str, can_hint: bool, width: float) -> Iterator[Piece]:
        setup, y = self._table.setup, BAR_HEIGHT / 2
        yield replace(button("menu", Button(44, 40, "", "menu", "bare"), tr("Menu")), at=(32, y), z=Layer.FRAME)
        progress = tr("Game over") if moment.is_over else str(setup.rules.progress(moment.view.state))
        if moment.view.state.last_round and not moment.is_over:
            progress = tr("{progress} · Ends after round {n}", progress=progress, n=moment.view.state.last_round)
        buttons = []
        if save_problem:
            about = tr("{problem} Click to save the game somewhere else.", problem=save_problem)
            buttons.append(button("save-as", Button.snug(tr("Not saved"), "alert", "main"), about))
        if moment.view.seat is not None and not moment.is_over:
            buttons.append(button("hide", Button.snug(tr("Hide"), "eye-off"), tr("Hide your hand (H)")))
        elif moment.actor is not None and not moment.stands_in:
            about = tr("Look at your hand. The others will have to look away.")
            buttons.append(button("look", Button.snug(tr("Show hand"), "eye"), about))
        if self._undoes and not moment.curtain:
            about = self.why_no_undo() if moment.undoer is None else ""
            if moment.undo_assists:
                about = tr("This goes back past what has been revealed, so the game is then marked as assisted.")
            buttons.append(button("undo", Button.snug(tr("Undo"), "undo", enabled=moment.undoer is not None), about))
        if moment.phones is not None and not moment.is_over:
            about = tr("Show the picture to scan, or move a seat.")
            buttons.append(button("phones", Button.snug(tr("Phones"), "cellphone"), about))
        is_here = set(self._party.people).difference(moment.phones or ())
        if is_here and not (self._is_practice or moment.curtain or moment.is_over):
            about = tr("Ask what the expert would do. The game is then marked as assisted.")
            about = about if can_hint else tr("A hint can be had at your own decision.")
            buttons.append(button("hint", Button.snug(tr("Hint"), "lightbulb-on", enabled=can_hint), about))
        buttons.append(button("rules", Button.snug(tr("Rules"), "book-open-page-variant")))
        room = min(820, width - 80 - sum(piece.look.size[0] + 8 for piece in buttons))
        title = setup.game.title if room > 480 else ""
        heading = Heading(room, 40, title, progress, *self._table.lanterns(moment.view))
        yield Piece("heading", heading, (64 + room / 2, y), Layer.FRAME, solid=False)
        yield from row_of_buttons(buttons, width - 16, y)

    def why_no_undo(self) -> str:
        if self._party.teaching or len(self._party.people) == 1:
            return tr("There is nothing to undo yet.")
        return tr("Nothing to undo. A move stands once something hidden is revealed, or someone else acts in the open.")

    def prompt(self, moment: Moment, selected: Move | None, rect: QRectF, closes: bool, asked: bool) -> Iterator[Piece]:
        (seat, prompt), text = self.words(moment, selected), self._table.text
        buttons = [
            Piece(("button", move), Button.snug(text(label), kind="outline"), (0, 0), move=move)
            for label, move in prompt.buttons
        ]
        for action, shortcut in zip(SHORTCUTS, () if self._is_practice else prompt.shortcuts, strict=False):
            kind: ButtonKind = "main" if shortcut.is_urged else "outline"
            buttons.append(button(action, Button.snug(text(shortcut.label), kind=kind)))
        if prompt.closes and not self._is_practice:
            about = tr("Your turn ends with this choice, unless it brings more to do or to see. Untick this to stay.")
            buttons.append(_tick("closes", tr("Then end turn"), closes, about))
        if prompt.unasked and not self._is_practice:
            about = tr("While this is ticked, it is done for you. Untick it to be asked each time.")
            buttons.append(_tick("unasked", text(prompt.unasked), not asked, about))
        if selected:
            buttons[:0] = [
                button("cancel", Button.snug(tr("Cancel"), kind="outline")),
                button("confirm", Button.snug(tr("Confirm"), "check-bold", "main")),
            ]
        elif moment.unreachable is not None and (moment.actor is None or moment.stands_in) and not moment.curtain:
            label = tr("{name} plays here", name=self._seats[moment.unreachable].name)
            about = tr("That phone is asleep or out of reach. Its seat can go on here, behind the curtain.")
            buttons.insert(0, button("to-laptop", Button.snug(label, "laptop", "outline"), about))
        elif moment.waits and not moment.calls:
            buttons.append(button("go-on", Button.snug(tr("Done looking"), "eye-off", "main")))
        elif moment.is_over and not self._is_practice:
            buttons.append(button("results", Button.snug(tr("Results"), "trophy", "main")))
        reserved = sum(piece.look.size[0] + 8 for piece in buttons)
        rows = 2 if rect.width() < 1050 and rect.width() - reserved < 560 else 1
        style = None if seat is None else self._seats[seat]
        look = PromptLine(rect.width(), 46 * rows, style, text(prompt.text), text(prompt.hint), reserved * (rows == 1))
        yield Piece("prompt", look, (rect.center().x(), rect.top() + 23 * rows), Layer.FRAME)
        yield from row_of_buttons(buttons, rect.right() - 10, rect.top() + 46 * rows - 23)

    def words(self, moment: Moment, selected: Move | None) -> tuple[int | None, Prompt]:
        view = moment.view
        if moment.narration and moment.calls:
            return None, Prompt(str(moment.narration), tr("No hand is on screen now."))
        if moment.narration:
            hint = tr("Click to skip ahead.") if moment.narration.weight in (Weight.NORMAL, Weight.MAJOR) else ""
            hint = tr("Read the note, then press Next.") if moment.advice else hint
            return moment.narration.seat, Prompt(
                str(moment.narration), tr("Only you see this.") if moment.waits else hint
            )
        if moment.is_over:
            return None, Prompt(tr("The game is over."))
        if moment.curtain:
            name = self._seats[moment.curtain.seat].name
            if moment.curtain.passing:
                return moment.curtain.seat, Prompt(tr("Pass the laptop to {name}.", name=name))
            return moment.curtain.seat, Prompt(
                tr("{name}, show your hand when you are ready.", name=name), tr("Enter does it too.")
            )
        if moment.advice and moment.advice.kind == "read":
            return None, Prompt(tr("Read the note, then press Next."), tr("Enter does it too."))
        if moment.advice and moment.advice.kind == "last":
            return None, Prompt(tr("You have finished the lesson."))
        if moment.advice and moment.advice.kind == "answer" and not moment.moves:
            return None, Prompt(tr("That is how it could have gone."))
        if moment.actor is None:
            names = spell(tuple(self._seats[seat].name for seat in view.to_act))
            hint = "" if view.seat is None else tr("You have nothing to do just now.")
            return next(iter(view.to_act), None), Prompt(tr("Waiting for {names}…", names=names), hint)
        prompt = self._table.presenter.prompt(view, moment.actor)
        if selected:
            hint = tr("Click it again to confirm, or pick another.")
            return moment.actor, replace(
                prompt, text=self._table.presenter.question(view, selected), hint=hint, shortcuts=(), unasked=""
            )
        if moment.stands_in:
            prompt = replace(prompt, hint=tr("On your phone, or here."), shortcuts=(), closes=False, unasked="")
        return moment.actor, prompt

    def seat_panels(self, moment: Moment, watched: Container[Hashable]) -> Iterator[Piece]:
        """Only a panel whose key is `watched` is given its board, as laying them all would slow every move."""
        for seat, panel in enumerate(self._panels(moment)):
            yield (
                replace(panel, contents=tuple(self._table.board_of(moment.view, seat)))
                if panel.key in watched
                else panel
            )

    def _closed_panels(self, moment: Moment) -> Iterator[Piece]:
        view, words = moment.view, self._table.presenter.score_words
        text, icons = self._table.text, self._table.stat_icons
        parts, scores = view.setup.rules.all_parts(view.state), view.scores
        active = moment.narration.seat if moment.narration else moment.curtain.seat if moment.curtain else moment.actor
        for seat, (style, player) in enumerate(zip(self._seats, self._party.players, strict=True)):
            summary, rect = self._table.presenter.summary(view, seat), self._table.panel_of(seat)
            status = text(summary.status) if summary.status and seat != moment.actor else self._status(moment, seat)
            if not (moment.phones or {}).get(seat, True):
                status = tr("No signal")
            look = SeatPanel(
                rect.width(),
                rect.height(),
                style,
                player.bot is not None,
                status,
                scores[seat],
                text(words.unit_of_one if scores[seat] == 1 else words.unit),
                tuple(
                    Stat(icon, str(value), text(label))
                    for icon, (value, label) in zip(icons, summary.stats, strict=False)
                ),
                seat == active,
                text(summary.title),
                tuple(
                    Stat(icon, str(value), text(label), colour)
                    for (icon, colour), (value, label) in zip(self._table.gauge_icons, summary.gauges, strict=False)
                ),
            )
            sources = spell(tuple(tr("{label} {points}", label=part.label, points=part.points[seat]) for part in parts))
            about = "\n".join(filter(None, (style.name, text(summary.about), tr("Score: {parts}.", parts=sources))))
            yield Piece(("seat", seat), look, middle(rect), Layer.FRAME + 1, about=about, public=True)

    def _status(self, moment: Moment, seat: int) -> str:
        if moment.is_over or moment.narration:
            return ""
        if seat == moment.actor or (seat in moment.view.to_act and seat in (moment.phones or ())):
            return tr("Choosing")
        if moment.curtain and seat == moment.curtain.seat:
            return tr("Up next")
        thinks = seat in moment.view.to_act and self._party.players[seat].bot and not self._is_practice
        return tr("Thinking…") if thinks else tr("Waiting")

    def score_flights(self, before: View[Any], after: View[Any]) -> Iterator[Flight]:
        for seat, (old, new) in enumerate(zip(before.scores, after.scores, strict=True)):
            if new != old:
                rect = self._table.panel_of(seat)
                chip = Chip(f"{new - old:+}", "art/coin", GOLD, INK, NIGHT)
                yield Flight(chip, (rect.right() - 86, rect.top() + 64), (rect.right() - 86, rect.top() + 22))
