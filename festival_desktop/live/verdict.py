"""How a game came out, in words."""

from festival_desktop.engine.game import best_medal
from festival_desktop.engine.language import tr
from festival_desktop.engine.messages import spell
from festival_desktop.storage.sitting import Sitting


def verdict(sitting: Sitting) -> tuple[str, str]:
    """A headline, and a line to go under it."""
    setup, scores, names, early = sitting.driver.setup, sitting.scores, sitting.party.names, sitting.ended_early
    if medals := setup.rules.medals(setup.pack.box, setup.players):
        if early:
            return tr("Ended early"), tr("A medal takes a finished game.")
        medal = best_medal(medals, scores[0])
        headline = tr("{medal} medal!", medal=medal.name) if medal else tr("No medal")
        if better := next((medal for medal in medals if medal.points > scores[0]), None):
            return headline, tr("{margin} short of {medal}.", margin=better.points - scores[0], medal=better.name)
        return headline, tr("There is none higher.")
    if len(sitting.winners) != 1:
        return tr("All level") if early else tr("A shared win!"), spell(tuple(names[seat] for seat in sitting.winners))
    first, second, *_ = sitting.places
    headline = tr("{name} leads", name=names[first]) if early else tr("{name} wins!", name=names[first])
    if margin := scores[first] - scores[second]:
        return headline, tr("{margin} clear of {name}.", margin=margin, name=names[second])
    return headline, tr("Level with {name} on points, and ahead on the tie-break.", name=names[second])
