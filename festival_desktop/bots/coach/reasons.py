"""Puts a duel into words: the part of the forecast that separates the two choices, and a fact that shows it."""

from collections.abc import Callable
from statistics import fmean
from typing import Any, NamedTuple

from festival_desktop.bots.coach.duel import Duel, Trial
from festival_desktop.bots.search import mean_and_error
from festival_desktop.engine.coaching import LEAST_GAIN, Comparison, Fact, Side
from festival_desktop.engine.driver import Driver
from festival_desktop.engine.messages import Message, Words, say, say_count
from festival_desktop.engine.presenter import presenter_of
from festival_desktop.engine.strategy import Parts
from festival_desktop.engine.view import View

LEAST_SHARE, LEAST_AMOUNT, SURE = 0.15, 0.6, 2.2
"""A fact separates two choices by at least that share of the worlds or that amount, and that many standard errors."""
AS_GOOD_A_THEME = 0.6
"""A theme with a fact to show may stand in for a weightier one that has none, if it weighs that much of it."""
MANY_WORLDS, PLAIN = 40, 0.5
"""Between close choices in fewer worlds, a weaker fact than that may well be chance."""
CLEAR_CHANCE = 0.03
TRIFLE = 0.004
"""Where two chances to win are this near, as in a game that is already decided, the points decide."""
FACTS_SHOWN = 3


class Named(NamedTuple):
    name: Message
    odds: tuple[Words, Words] | None


def named(view: View[Any], parts: Parts) -> Named:
    """A whole choice in words, and its exact odds if it has any."""
    assert view.seat is not None
    seat, presenter, driver, labels = view.seat, presenter_of(view.setup.game), Driver.imagine(view, 0), []
    for part in parts:
        move = driver.move(seat, part)
        labels.append(presenter.label(view, move))
        if move.draft:
            driver.make(seat, move)
            view = driver.view(seat)
    name = labels[0] if len(labels) == 1 else presenter.whole_choice(view, move, labels)
    return Named(
        name if isinstance(name, Message) else Message("{parts}", {"parts": name}), presenter.exact_odds(view, move)
    )


def gap(duel: Duel, figure: Callable[[Trial], float]) -> tuple[float, float]:
    """How much more of it the first choice has than the second, and the standard error of that."""
    return mean_and_error([figure(first) - figure(second) for first, second in duel.trials])


def compared(duel: Duel) -> Comparison:
    """The duel's first choice is the better."""
    strengths = {outcome: _strength(duel, outcome) for outcome in duel.outcomes}
    theme, shown = _theme_and_fact(duel, strengths)
    (gain, error), (chance, doubt) = gap(duel, lambda trial: trial.lead), gap(duel, lambda trial: trial.chance)
    is_clear = gain >= max(LEAST_GAIN, 2 * error)
    is_close = not is_clear and chance < max(CLEAR_CHANCE, 2 * doubt)
    if shown and is_close and len(duel.trials) < MANY_WORLDS and strengths[shown] < PLAIN:
        shown = ""
    # That each choice saves the other's card goes without saying.
    others = [
        each for each in strengths if strengths[each] and each != shown and "card" not in duel.outcomes[each][1].args
    ]
    others.sort(key=lambda each: -abs(strengths[each]))
    listed = [*filter(None, [shown]), *others][:FACTS_SHOWN]
    names, sides = [named(duel.view, parts) for parts in duel.choices], []
    for parts, name, trials in zip(duel.choices, names, zip(*duel.trials, strict=True), strict=True):
        facts = (Fact(duel.outcomes[each][1], fmean(t.outcomes.get(each, 0) for t in trials)) for each in listed)
        sides.append(Side(parts, name.name, fmean(trial.chance for trial in trials), tuple(facts)))
    reason = _from_fact(duel, shown, sides[0].facts[0], sides[1].facts[0]) if shown else None
    return Comparison(
        sides[0],
        sides[1],
        duel.themes[theme],
        _with_odds(reason, names[0].odds, names[1].odds),
        abs(gain) + error if is_close else gain * is_clear,
        is_close,
    )


def _strength(duel: Duel, outcome: str) -> float:
    """How well it shows that the first choice is the better, from 1 down to -1."""
    mean, error = gap(duel, lambda trial: trial.outcomes.get(outcome, 0))
    error = max(error, 0.5 / len(duel.trials))  # A few worlds may agree by chance.
    is_amount = bool(duel.outcomes[outcome][1].plural)
    if abs(mean) < max(SURE * error, LEAST_AMOUNT if is_amount else LEAST_SHARE):
        return 0
    return max(-0.75, min(0.75, 0.5 * mean)) if is_amount else mean


def _theme_and_fact(duel: Duel, strengths: dict[str, float]) -> tuple[str, str]:
    """The fact is empty if the theme has none that separates the choices."""

    def weight(theme: str) -> float:
        mean, error = gap(duel, lambda trial: trial.ledger.get(theme, 0))
        return max(mean - error, 0.1 * mean)

    weights = {theme: weight(theme) for theme in duel.themes}
    ranked = sorted(weights, key=lambda theme: -weights[theme])
    for theme in (each for each in ranked if weights[each] >= AS_GOOD_A_THEME * weights[ranked[0]] > 0):
        if facts := [each for each, (its, _) in duel.outcomes.items() if its == theme and strengths[each] > 0]:
            return theme, max(facts, key=lambda each: round(strengths[each], 1))
    return ranked[0], ""


def _from_fact(duel: Duel, outcome: str, own: Fact, other: Fact) -> Message | None:
    does, figure, against = own.phrase, own.spoken_figure, other.spoken_figure
    if figure == against:
        return None
    is_sure = len({(first.outcomes.get(outcome), second.outcomes.get(outcome)) for first, second in duel.trials}) == 1
    if own.is_amount and is_sure:
        return say("It {does} (against {against})", does=does, against=against)
    if own.is_amount:
        return say("It {does} on average (against {against})", does=does, against=against)
    if is_sure:
        return say("It {does}", does=does)
    return say_count(
        "It {does} ({n} time in 10, against {against})",
        "It {does} ({n} times in 10, against {against})",
        figure,
        does=does,
        against=against,
    )


def _with_odds(
    reason: Message | None, own: tuple[Words, Words] | None, other: tuple[Words, Words] | None
) -> Message | None:
    if own is None:
        return reason
    odds = say("It {does}", does=own[0])
    if other and other[1] != own[1]:
        odds = say("It {does} (against {against})", does=own[0], against=other[1])
    return say("{first}. {second}", first=odds, second=reason) if reason else odds
