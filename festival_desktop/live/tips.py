"""Tips for the seats that are marked as new: each is shown once in a game, at that seat's own decision."""

from festival_desktop.engine.language import tr
from festival_desktop.live.moment import Advice, Moment
from festival_desktop.storage.lessons import Tip, read_course
from festival_desktop.storage.sitting import Sitting


class Tips:
    def __init__(self, sitting: Sitting) -> None:
        self._sitting = sitting
        self._shown: dict[int, tuple[int | None, Tip]] = {}
        """For each actor, with the viewer that it came up for. It stays while they put a choice together."""

    def advice(self, moment: Moment) -> Advice | None:
        seat, viewer, decision = moment.actor, moment.view.seat, moment.view.decision
        if seat is None or decision is None or not self._sitting.party.players[seat].new:
            return None
        if seat not in self._shown or self._shown[seat][0] != viewer:
            seen = self._sitting.tips.get(seat, ())
            tips = (tip for tip in read_course(moment.view.setup.game.id).tips if tip.id not in seen)
            self._shown.pop(seat, None)
            if (due := next((t for t in tips if t.matters(decision.tag, moment.moves, moment.journal)), None)) is None:
                return None
            self._shown[seat] = viewer, due
        _, tip = self._shown[seat]
        return Advice(tr("A tip for {name}", name=self._sitting.party.names[seat]), tr(tip.say), "tip", tip.point)

    def put_away(self, seat: int) -> None:
        """That seat has read its tip, or has moved on."""
        if shown := self._shown.pop(seat, None):
            self._sitting.tips[seat] = (*self._sitting.tips.get(seat, ()), shown[1].id)
