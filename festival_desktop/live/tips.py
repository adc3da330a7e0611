"""Tips for the seats that are marked as new: each is shown once in a game, at that seat's own decision."""

from festival_desktop.engine.language import tr
from festival_desktop.storage.lessons import Tip, read_course
from festival_desktop.storage.sitting import Sitting
from festival_desktop.ui.table.model import Advice, Moment


class Tips:
    def __init__(self, sitting: Sitting) -> None:
        self._sitting = sitting
        self._shown: tuple[int, int | None, Tip] | None = None
        """To which actor and viewer. It stays while they put a choice together."""

    def advice(self, moment: Moment) -> Advice | None:
        seat, viewer, decision = moment.actor, moment.view.seat, moment.view.decision
        if seat is None or decision is None or not self._sitting.party.players[seat].new:
            return None
        if not self._shown or self._shown[:2] != (seat, viewer):
            seen = self._sitting.tips.get(seat, ())
            tips = (tip for tip in read_course(moment.view.setup.game.id).tips if tip.id not in seen)
            tip = next((tip for tip in tips if tip.matters(decision.tag, moment.moves, moment.journal)), None)
            self._shown = (seat, viewer, tip) if tip else None
        if not self._shown:
            return None
        title = tr("A tip for {name}", name=self._sitting.party.names[seat])
        return Advice(title, tr(self._shown[2].say), "tip", self._shown[2].point)

    def put_away(self, seat: int | None) -> None:
        """That seat has read its tip, or has moved on."""
        if seat is not None and self._shown and self._shown[0] == seat:
            self._sitting.tips[seat] = (*self._sitting.tips.get(seat, ()), self._shown[2].id)
            self._shown = None
