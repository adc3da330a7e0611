"""The big moments and the everyday sounds, by the kinds of their events."""

from festival_desktop.engine.billing import BRIEF_SCORES, WINNER, Billing, Noise

_DRAGON, _FESTIVAL = Billing("dragon", "dragon"), Billing("festival", "festival", is_grand=True)
BILLINGS = {
    "burnt": _DRAGON,
    "nothing-burnt": _DRAGON,
    "dragon-slain": Billing("dragon", "cheer"),
    "festival-began": _FESTIVAL,
    "last-festival-began": _FESTIVAL,
    "marker-moved": BRIEF_SCORES,
    "finale-began": Billing("finale", "festival", is_grand=True),
    "won": WINNER,
}
NOISES: dict[Noise, tuple[str, ...]] = {
    "card": ("discarded", "preparation", "finale-taken", "power-gained", "power-repeated", "performed", "stole"),
    "deal": ("drew", "shuffled", "finales-offered"),
    "piece": ("travelled", "stage-taken"),
}
