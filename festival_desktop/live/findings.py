"""What a review's findings are called."""

from collections.abc import Sequence

from festival_desktop.engine.coaching import Finding, in_points
from festival_desktop.engine.game import Game
from festival_desktop.engine.language import capital, tr


def is_good(finding: Finding) -> bool:
    return not finding.is_fault and finding.swing[1] > finding.swing[0]


def kind_of(finding: Finding) -> str:
    if finding.kind == "luck":
        return tr("Good luck") if is_good(finding) else tr("Bad luck")
    return tr("Best move") if finding.kind == "best" else tr("Mistake")


def effect_of(finding: Finding, game: Game) -> str:
    if finding.kind == "slip":
        return tr("Cost about {points}", points=in_points(game, finding.size))
    return tr("Chance {swing}", swing=swing_of(*finding.swing))


def title_of(finding: Finding) -> str:
    return tr("Not your doing") if finding.kind == "luck" else capital(str(finding.comparison.theme))


def swing_of(before: float, after: float) -> str:
    return tr("{before}% to {after}%", before=round(100 * before), after=round(100 * after))


def explained(finding: Finding, game: Game, names: Sequence[str]) -> str:
    found = finding.comparison
    if finding.kind != "luck":
        return found.text(game, names)
    return tr(
        "“{choice}” was sound, and could be expected to leave you {hoped}%. "
        "The rest was luck, or others’ choices that you could not see.",
        choice=found.better.name.text(names),
        hoped=round(100 * found.better.chance),
    )
