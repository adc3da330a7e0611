"""The constants of one pack, in the form that the rules look them up. A card is its place in `cards`."""

from festival_desktop.engine.messages import say
from festival_desktop.games.bones_and_banners.pack import DEEDS, BonesPack, CardEntry, Part, UnitEntry
from festival_desktop.games.bones_and_banners.rules.moves import CardMove, Invoke, PickCard
from festival_desktop.games.bones_and_banners.terms import ADVISOR, AIM_OF, BUILDING, SYMBOLS, UNIT, Action

DECKS = "loyalists", "reserves", "buildings", "advisors"


class Face:
    """A unit's card. `actions`, `banners` and `immune` are looked up by the number of dice on it."""

    __slots__ = ("actions", "banners", "bolsters", "bonuses", "elusive", "entry", "immune", "piercing", "symbols")

    def __init__(self, entry: UnitEntry) -> None:
        self.entry = entry
        self.symbols = tuple(map(SYMBOLS.index, entry.dice))
        self.bolsters = entry.bolstered is not None
        plain: dict[int, Action] = {AIM_OF[action]: action for action in entry.actions}
        more = entry.bolstered.actions if entry.bolstered else ()
        self.actions = plain, plain, plain | {AIM_OF[action]: action for action in more}
        """For each aim that suits it, what it does there."""
        bolstered = entry.banners + (entry.bolstered.banners if entry.bolstered else 0)
        self.banners = entry.banners, entry.banners, bolstered
        self.immune = entry.immune, entry.immune, entry.immune + (entry.bolstered.immune if entry.bolstered else ())
        self.bonuses = entry.bonuses
        self.elusive, self.piercing = "elusive" in entry.traits, "piercing" in entry.traits


class Box:
    def __init__(self, pack: BonesPack) -> None:
        self.pack, self.basics, self.cards = pack, pack.basics, pack.cards
        self.faces = tuple(map(Face, (*pack.loyalists, *pack.reserves)))
        self.buildings = dict(enumerate(pack.buildings, len(self.faces)))
        self.advisors = dict(enumerate(pack.advisors, len(self.faces) + len(self.buildings)))
        self.actions = frozenset(card for card, building in self.buildings.items() if building.cost)
        self.effects = self.buildings | self.advisors
        self.deeds: dict[int, tuple[Part, ...]] = {
            card: deeds
            for card, effect in self.effects.items()
            if (deeds := tuple(part for part in effect.parts if part.does in DEEDS))
        }
        """The parts of each advisor, and of each building's action."""
        self.benefits = {
            card: tuple(part for part in building.parts if part.does not in DEEDS)
            for card, building in self.buildings.items()
        }
        self.kinds = (UNIT,) * len(self.faces) + (BUILDING,) * len(self.buildings) + (ADVISOR,) * len(self.advisors)
        self.names = tuple(say(card.title) for card in self.cards)
        self.army = self._copies(pack.loyalists)
        """The Army Deck with which each seat starts."""
        self.piles = self._copies(pack.reserves), self._copies(pack.buildings), self._copies(pack.advisors)
        self.everything = sorted(card for cards in (self.army, self.army, *self.piles) for card in cards)
        self.tableau = self.basics.tableau_units, self.basics.tableau_buildings, self.basics.tableau_advisors
        ids = tuple(enumerate(card.id for card in self.cards))
        self.returns, self.chooses, self.pays = (
            tuple(PickCard(f"{verb} {name}", card) for card, name in ids) for verb in ("return", "choose", "pay")
        )
        self.takes, self.swaps, self.builds, self.revives = (
            tuple(CardMove(f"{verb} {name}", card) for card, name in ids)
            for verb in ("take", "swap", "build", "revive")
        )
        self.invokes = tuple(Invoke(f"use {name}", card) for card, name in ids)

    def listed_as(self, card: int) -> tuple[str, int]:
        """The card's list in the pack, and its place there."""
        for deck in DECKS:
            if card < (count := len(getattr(self.pack, deck))):
                break
            card -= count
        return deck, card

    def _copies(self, entries: tuple[CardEntry, ...]) -> tuple[int, ...]:
        return tuple(self.cards.index(entry) for entry in entries for _ in range(entry.copies))
