"""The one rule for confirming: a move takes a second click if it could not be undone, unless it has a button."""

from collections.abc import Container

from festival_desktop.engine.steps import Move
from festival_desktop.live.beats import play_in_beats
from festival_desktop.storage.sitting import Sitting


def is_final(sitting: Sitting, seat: int, move: Move, unasked: Container[int], is_called: bool) -> bool:
    """Settling a draft is a confirmation already. With `is_called`, a reveal can be undone until everyone looks."""
    trial = sitting.driver.trial()
    if move not in trial.options(seat):
        trial.redraft(seat, ())
    if move.deliberate or move.draft or trial.draft(seat) or sitting.party.teaching:
        return False
    made: tuple[int, str] | None = seat, move.notation
    while made:
        beats = play_in_beats(trial, *made)
        if is_called and any(beat.is_for_everyone and not beat.before.is_revealed for beat in beats):
            return False
        if trial.moves[-1].revealed or trial.moves[-1].binds:
            return True
        made = trial.any_forced_move() or trial.any_usual_move(unasked)
    return not any(each in sitting.party.people for each in trial.to_act)
