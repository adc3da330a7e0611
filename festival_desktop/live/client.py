"""A viewer that plays: it turns what a person picks into moves, with the shortcuts that save clicks."""

from collections.abc import Callable

from festival_desktop.engine.errors import IllegalMove
from festival_desktop.engine.language import tr
from festival_desktop.engine.messages import Who, spell
from festival_desktop.engine.presenter import presenter_of
from festival_desktop.engine.steps import Move
from festival_desktop.live.game import LiveGame
from festival_desktop.live.moment import Moment
from festival_desktop.live.viewer import Viewer

SHORTCUTS = "shortcut", "shortcut-2", "shortcut-3"
"""The actions of their buttons."""


class Client(Viewer):
    def __init__(self, game: LiveGame, seat: int | None) -> None:
        super().__init__(seat)
        self.game, self.presenter = game, presenter_of(game.sitting.driver.setup.game)
        self.on_moment: Callable[[Moment], None] = lambda _: None
        self.closes_turn = not game.mode.is_practice
        """Whether a turn ends along with its last choice."""
        game.viewers.append(self)
        self.show(game.moment_for(self))

    @property
    def can_hint(self) -> bool:
        return self.moment.actor is not None and self.takes_advice and not self.game.mode.is_practice

    @property
    def may_retract(self) -> bool:
        return bool(self.moment.moves) and self.game.mode.may_retract

    def show(self, moment: Moment) -> None:
        self.moment = moment
        self.on_moment(moment)

    def choose(self, notation: str, revision: int | None = None) -> None:
        """Play a move, in answer to the question of that `revision` or else the one on screen. Raises `IllegalMove`."""
        before = self.moment
        if (actor := self.seat if before.actor is None else before.actor) is None:
            raise IllegalMove(self.refusal(notation))
        self.game.play(actor, notation, before.revision if revision is None else revision)
        made = next((move for move in before.moves if move.notation == notation), None)
        if made and self.closes_turn and not (made.draft or before.stands_in):
            self._close_turn(before, made)

    def retract(self, notation: str, revision: int | None = None) -> None:
        if (actor := self.moment.actor) is not None:
            self.game.retract(actor, notation, self.moment.revision if revision is None else revision)

    def needs_confirming(self, move: Move) -> bool:
        return self.moment.actor is not None and self.game.needs_confirming(self.moment.actor, move)

    def take_shortcut(self, number: int) -> None:
        """A move that the rules have made by themselves on the way is left out."""
        first = self.moment
        shortcuts = () if first.actor is None else self.presenter.prompt(first.view, first.actor).shortcuts
        for notation in shortcuts[number].moves if number < len(shortcuts) else ():
            if self.moment.actor == first.actor and notation in map(str, self.moment.moves):
                self.choose(notation)

    def ask_for_hint(self) -> None:
        if self.can_hint and self.moment.actor is not None:
            self.game.ask_for_hint(self.moment.actor)

    def refusal(self, notation: str) -> str:
        moment, sitting = self.moment, self.game.sitting
        if moment.actor is not None:
            return self.game.refusal(moment.actor, notation)
        if moment.is_over:
            return tr("The game is over.")
        if moment.calls:
            return tr("Press “Everyone, look” when they are ready.")
        if moment.waits:
            return tr("Your turn is over. Press “Done looking” when you are ready.")
        if moment.curtain:
            return tr("{name} has to lift the curtain first.", name=sitting.party.names[moment.curtain.seat])
        waiting = spell(tuple(map(Who, sitting.driver.to_act)), sitting.party.names)
        why = "" if moment.narration else self.game.mode.refusal(sitting, notation)
        return why or tr("Not yet: it is up to {names} now.", names=waiting)

    def _close_turn(self, before: Moment, made: Move) -> None:
        """It never takes away an Undo, except after a move with a button of its own."""
        now, always_undoes = self.moment, len(self.game.sitting.party.people) == 1
        if (
            now.actor is None
            or now.actor != before.actor
            or not (made.deliberate or now.undoer is None or always_undoes)
        ):
            return
        last = self.presenter.closing(before.view, now.view, self.is_shared)
        if last and self.presenter.prompt(before.view, now.actor).closes:
            self.game.play(now.actor, last, now.revision)
