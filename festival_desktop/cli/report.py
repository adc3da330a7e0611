"""A simulation's report as text."""

from collections.abc import Mapping, Sequence
from typing import Any

from festival_desktop.engine.language import tr, tr_count

_ROW = "{:<12}{:>12}{:>18}{:>13}"


def report_text(report: Mapping[str, Any]) -> str:
    title = tr_count(
        "{game}, {players} seats, {n} game, seed {seed}",
        "{game}, {players} seats, {n} games, seed {seed}",
        report["games"],
        game=report["game"],
        players=report["players"],
        seed=report["seed"],
    )
    seats = {tr("seat {number}", number=seat + 1): record for seat, record in enumerate(report["by_seat"])}
    if "medals" in report:
        lines = [title, "", *_medal_table(report["medals"]), ""]
    else:
        lines = [title, "", *_table(tr("Bot"), report["by_bot"]), "", *_table(tr("Seat"), seats), ""]
    spreads = {
        "scores": tr("Score"),
        "winning_scores": tr("Winning score"),
        "rounds": tr("Rounds"),
        "decisions": tr("Decisions"),
    }
    for key, label in spreads.items():
        lines.append(f"{label:<14}" + tr("mean {mean}, deviation {sd}, from {min} to {max}", **report[key]))
    return "\n".join(lines)


def _medal_table(medals: Sequence[Mapping[str, Any]]) -> list[str]:
    """A lone seat always wins, so these take the place of the wins."""
    lines = [_ROW.format(tr("Medal"), tr("Reached"), tr("95% interval"), tr("Least score"))]
    for medal in medals:
        lines.append(_ROW.format(medal["name"], f"{medal['rate']:.1%}", _interval(medal), medal["points"]))
    return lines


def _interval(record: Mapping[str, Any]) -> str:
    return "{:.1%} - {:.1%}".format(*record["interval"])


def _table(heading: str, records: Mapping[str, Mapping[str, Any]]) -> list[str]:
    lines = [_ROW.format(heading, tr("Wins a seat"), tr("95% interval"), tr("Mean score"))]
    for name, record in records.items():
        lines.append(_ROW.format(name, f"{record['win_rate']:.1%}", _interval(record), f"{record['mean_score']:.1f}"))
    return lines
