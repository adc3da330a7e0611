"""The big moments."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from festival_desktop.engine.events import Entry
from festival_desktop.engine.language import tr
from festival_desktop.engine.steps import HIDDEN
from festival_desktop.games.festival.cards import DRAGON, KNIGHT
from festival_desktop.games.festival.rules.box import FESTIVAL
from festival_desktop.games.festival.rules.drawing import LoseCards
from festival_desktop.games.festival.rules.finale import finale_worth
from festival_desktop.games.festival.rules.state import State
from festival_desktop.ui.games.festival import looks
from festival_desktop.ui.looks.cards import CardBack, CardFace
from festival_desktop.ui.looks.spectacle import Account, Exhibit, Figure, Ledger, Spectacle, dishonour
from festival_desktop.ui.looks.tokens import Picture
from festival_desktop.ui.paint.theme import EMBER, SeatStyle


def _dragon(before: State, state: State, seats: Sequence[SeatStyle], news: Entry) -> Spectacle:
    seat = news.seat or 0
    if news.kind == "dragon-slain":
        toll = max(Counter(state.slain) - Counter(before.slain)) - DRAGON + 1
        slain = Exhibit(_beast(toll), dishonour(tr("Slain"), "sword"))
        knight = Exhibit(replace(looks.palace_card(KNIGHT), width=180, height=210), seat=seats[seat], shines=True)
        return Spectacle(tr("The Knight saves the day!"), (knight, slain))
    toll = next((step.count for step in reversed(before.agenda) if isinstance(step, LoseCards)), 1)
    lost = (Counter(before.hands[seat]) - Counter(state.hands[seat])).elements()
    cards = (CardBack(110, 146) if card == HIDDEN else looks.ensemble_card(state.box, card) for card in lost)
    burnt = [Exhibit(card, dishonour(tr("Burnt"), "fire")) for card in cards][:5]
    return Spectacle(tr("A Dragon!"), (Exhibit(_beast(toll), seat=seats[seat]), *burnt))


def _beast(toll: int) -> CardFace:
    return CardFace(210, 210, EMBER, "fire", art=looks.dragon_art(toll))


def _festival(_before: State, state: State, _seats: Sequence[SeatStyle], news: Entry) -> Spectacle:
    stages = Figure(240, 200, str(state.players - 1), tr("stages, for {players} troupes", players=state.players))
    title = tr("The last Festival!") if news.kind == "last-festival-began" else tr("A Festival!")
    card = replace(looks.day_card(FESTIVAL), width=340, height=360, text="")
    player = Picture(240, 240, "art/festival/minstrel")
    why = tr("Hurry to a stage: perform there, and then pick a Finale card.")
    return Spectacle(title, (Exhibit(player), Exhibit(card, shines=True), Exhibit(stages)), why, "stages")


def _finale(_before: State, state: State, seats: Sequence[SeatStyle], _news: Entry) -> Spectacle:
    worths = [finale_worth(state, seat) for seat in range(state.players)]
    rows = (
        Account(seats[seat], (state.score(seat), len(state.finales[seat])), f"+{worths[seat]}", False)
        for seat in sorted(range(state.players), key=lambda seat: -worths[seat])
    )
    ledger = Ledger((tr("So far"), tr("Finale cards"), tr("They pay")), tuple(rows), 52)
    why = tr("Each Finale card now pays for what is in its troupe.")
    return Spectacle(
        tr("The Finale"), (Exhibit(Picture(340, 340, "art/festival/director")), Exhibit(ledger)), why, "finale-cards"
    )


SPECTACLES = {"dragon": _dragon, "festival": _festival, "finale": _finale}
