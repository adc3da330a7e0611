"""The big moments and the everyday sounds, by the kinds of their events."""

from dataclasses import replace

from festival_desktop.engine.billing import BRIEF_SCORES, WINNER, Billing, Noise

BILLINGS = {
    "bids-shown": Billing("bids", "reveal", is_reveal=True),
    "festival-changed": replace(BRIEF_SCORES, when=lambda _, after: after.round > 0),
    "won": WINNER,
}
NOISES: dict[Noise, tuple[str, ...]] = {
    "card": ("bid", "pile-trimmed", "blocked"),
    "deal": ("rested", "tickets-gathered"),
    "piece": ("sailed", "typhoon-moved", "airplane", "tie-broken"),
}
