"""The big moments and the everyday sounds, by the kinds of their events."""

from festival_desktop.engine.billing import SCORES, WINNER, Billing, Noise
from festival_desktop.games.banner_festival.rules.state import State


def who_lapped(before: State, after: State) -> list[int]:
    return [seat for seat in range(after.players) if after.laps(seat) > before.laps(seat)]


_LAP = Billing("lap", "lap", when=lambda before, after: bool(who_lapped(before, after)))
_FEAST = Billing("feast", "feast", is_grand=True)
BILLINGS = {
    "ranked": Billing("bout", "reveal", is_reveal=True),
    "highest": _LAP,
    "lowest": _LAP,
    "feast-began": _FEAST,
    "closing-feast-began": _FEAST,
    "docks-cleared": SCORES,
    "won": WINNER,
}
NOISES: dict[Noise, tuple[str, ...]] = {
    "card": ("card-played", "dummy-shown"),
    "deal": ("dealt",),
    "piece": ("gate-moved", "gate-drifted", "highest", "middle", "lowest", "pool-refilled"),
}
