"""A seat that is played on a phone."""

import hashlib
from collections.abc import Callable

from festival_desktop.engine.errors import IllegalMove
from festival_desktop.engine.events import Entry, Weight
from festival_desktop.live.client import SHORTCUTS, Client
from festival_desktop.live.game import LiveGame
from festival_desktop.live.moment import Moment
from festival_desktop.phones.requests import Act
from festival_desktop.phones.screens import Parts


class PhoneSeat(Client):
    seat: int

    def __init__(self, game: LiveGame, seat: int, slot: str, changed: Callable[[], None]) -> None:
        self._slot, self._changed = slot, changed
        self._entries: tuple[Entry, ...] = ()
        self.journal: list[Parts] = []
        self.question = ""
        """Of the moment that is shown."""
        super().__init__(game, seat)

    def show(self, moment: Moment) -> None:
        super().show(moment)
        self.question, known = self._present_question(), len(self._entries)
        known *= moment.journal[:known] == self._entries
        self.journal = self.journal[:known] + list(map(_line, moment.journal[known:]))
        self._entries = moment.journal
        self._changed()

    def act(self, act: Act) -> str:
        """Returns why not, if the rules refuse. A stale or repeated request is passed over in silence."""
        if act.question != self._present_question():
            return ""
        try:
            self._carry_out(act)
        except IllegalMove as refusal:
            return str(refusal)
        return ""

    def _carry_out(self, act: Act) -> None:
        match act.do:
            case "play":
                if act.retract:
                    self.retract(act.retract)
                if act.move:
                    self.choose(act.move)
            case "shortcut" | "shortcut-2" | "shortcut-3":
                self.take_shortcut(SHORTCUTS.index(act.do))
            case "undo":
                self.game.undo(self)
            case "hint":
                self.ask_for_hint()
            case "heed":
                self.game.heed(self.seat)
            case "closes":
                self.closes_turn = not self.closes_turn
            case "unasked":
                self.game.switch_asking(self.seat)

    def _present_question(self) -> str:
        """Unlike a revision, it is the same after a restart. So a page can always send an unanswered move again."""
        sitting, seat = self.game.sitting, self.seat
        own = [made.notation for made in sitting.driver.moves if made.seat == seat]
        return hashlib.sha256(ascii((self._slot, own, self.closes_turn, seat in sitting.asked)).encode()).hexdigest()[
            :16
        ]


def _line(entry: Entry) -> Parts:
    return {"text": str(entry), "seat": entry.seat, "heading": entry.weight is Weight.HEADING}
