"""A simulation's report as text."""

from collections.abc import Mapping
from typing import Any

from festival_desktop.engine.language import tr, tr_count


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


def _table(heading: str, records: Mapping[str, Mapping[str, Any]]) -> list[str]:
    lines = ["{:<12}{:>12}{:>18}{:>13}".format(heading, tr("Wins a seat"), tr("95% interval"), tr("Mean score"))]
    for name, record in records.items():
        interval = "{:.1%} - {:.1%}".format(*record["interval"])
        lines.append(f"{name:<12}{record['win_rate']:>12.1%}{interval:>18}{record['mean_score']:>13.1f}")
    return lines
