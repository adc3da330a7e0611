"""The big moments and the everyday sounds, by the kinds of their events."""

from festival_desktop.engine.billing import BRIEF_SCORES, WINNER, Billing, Noise

BILLINGS = {
    "challenge-completed": Billing("challenge", "cheer"),
    "invasion": Billing("invasion", "roar", is_grand=True),
    "monster-killed": Billing("kill", "showdown", is_grand=True),
    **dict.fromkeys(("lead-scored", "lead-tied", "rival-led"), BRIEF_SCORES),
    "won": WINNER,
    "solo-ended": WINNER,
}
NOISES: dict[Noise, tuple[str, ...]] = {
    "card": ("challenge-began", "stunt-played", "power-learnt", "monster-appeared", "bought", "ware-used", "withdrew"),
    "deal": ("challenges-taken", "challenge-kept", "drew", "pool-discarded"),
    "dice": ("rolled", "no-invasion"),
    "piece": ("placed", "visited", "hero-picked", "blocked", "hit", "die-gained", "die-upgraded", "boat-moved"),
}
