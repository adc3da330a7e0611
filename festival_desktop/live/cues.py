"""Which sounds go with a new moment. They follow only what everyone knows: the kinds of events, and the scores."""

from typing import Any

from festival_desktop.engine.presenter import Presenter
from festival_desktop.live.moment import Moment


def cues(before: Moment, now: Moment, presenter: Presenter[Any]) -> list[str]:
    """Two at most. Putting a choice together makes none, or the others could count its parts."""
    if now.calls:
        return [] if before.calls else ["call"]
    kinds = [entry.kind for entry in now.journal[len(before.journal) :]]
    if now.occasion and kinds:
        return [now.occasion.billing.sound]
    heard: list[str] = [noise for kind in kinds for noise, makers in presenter.noises.items() if kind in makers]
    del heard[:-1]
    if kinds and sum(now.view.scores) > sum(before.view.scores):
        heard.append("points")
    elif _awaited(now) not in (None, _awaited(before)) and not (before.occasion and before.view.seat == now.actor):
        heard.append("turn")
    return heard


def _awaited(moment: Moment) -> int | None:
    return moment.curtain.seat if moment.curtain else moment.actor
