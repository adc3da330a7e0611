"""The big moments and the everyday sounds, by the kinds of their events."""

from festival_desktop.engine.billing import BRIEF_SCORES, WINNER, Billing, Noise
from festival_desktop.games.bones_and_banners.rules.state import State


def _was_fought(_before: State, after: State) -> bool:
    """Both sides came to the village, or the loser was caught bluffing there."""
    return all(unit.face_up for unit in after.units if unit.village == after.contested)


_REVEAL = Billing("units", "reveal", is_reveal=True)
BILLINGS = {
    "scuffle-revealed": _REVEAL,
    "showdown-revealed": _REVEAL,
    "duel-ended": Billing("duel", "duel", is_grand=True),
    "bluff-caught": Billing("bluff", "bluff"),
    "cube-won": Billing("showdown", "showdown", is_grand=True, when=_was_fought),
    "stalemate": Billing("showdown", "showdown", is_grand=True),
    "round-ended": BRIEF_SCORES,
    "won": WINNER,
}
NOISES: dict[Noise, tuple[str, ...]] = {
    "card": ("unit-played", "recruited", "swapped", "kept", "building-started", "unit-lost", "revived", "paid"),
    "deal": ("drew", "shuffled", "units-returned", "retreated"),
    "dice": ("rolled",),
    "piece": ("die-picked", "building-finished", "building-captured"),
}
