"""A finished game's results, for a phone."""

from festival_desktop.engine.language import joined, tr
from festival_desktop.live.verdict import verdict
from festival_desktop.phones.screens import Parts
from festival_desktop.storage.sitting import Sitting


def results(sitting: Sitting) -> Parts:
    parts, (headline, detail) = sitting.driver.setup.rules.all_parts(sitting.driver.state), verdict(sitting)
    rows = [
        {
            "seat": seat,
            "place": place,
            "won": seat in sitting.winners,
            "score": sitting.scores[seat],
            "parts": joined(
                (tr("{label} {points}", label=part.label, points=part.points[seat]) for part in parts), ","
            ),
        }
        for seat, place in sitting.places.items()
    ]
    return {"headline": headline, "detail": detail, "rows": rows}
