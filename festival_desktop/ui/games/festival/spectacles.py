"""The big moments."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from festival_desktop.engine.events import Entry
from festival_desktop.engine.language import tr
from festival_desktop.engine.steps import HIDDEN
from festival_desktop.games.festival.cards import KNIGHT
from festival_desktop.games.festival.rules.box import FESTIVAL
from festival_desktop.games.festival.rules.drawing import LoseCards
from festival_desktop.games.festival.rules.finale import finale_worth
from festival_desktop.games.festival.rules.state import State
from festival_desktop.ui.games.festival import cards
from festival_desktop.ui.looks.cards import CardBack, CardFace
from festival_desktop.ui.looks.spectacle import Account, Exhibit, Figure, Ledger, Spectacle, dishonour
from festival_desktop.ui.looks.tokens import Picture
from festival_desktop.ui.paint.theme import SeatStyle


def _dragon(before: State, state: State, seats: Sequence[SeatStyle], news: Entry) -> Spectacle:
    seat = news.seat or 0
    if news.kind == "dragon-slain":
        toll = max(Counter(state.slain) - Counter(before.slain)) - state.box.kinds.dragon + 1
        slain = Exhibit(_beast(state, toll), dishonour(tr("Slain"), "sword"))
        knight = Exhibit(
            replace(cards.palace_card(state.box.pack.palace, KNIGHT), width=180, height=210),
            seat=seats[seat],
            shines=True,
        )
        return Spectacle(tr("The Knight saves the day!"), (knight, slain))
    toll = next((step.count for step in reversed(before.agenda) if isinstance(step, LoseCards)), 1)
    lost = (Counter(before.hands[seat]) - Counter(state.hands[seat])).elements()
    faces = (CardBack(110, 146) if card == HIDDEN else cards.ensemble_card(state.box, card) for card in lost)
    burnt = [Exhibit(card, dishonour(tr("Burnt"), "fire")) for card in faces][:5]
    return Spectacle(tr("A Dragon!"), (Exhibit(_beast(state, toll), seat=seats[seat]), *burnt))


def _beast(state: State, toll: int) -> CardFace:
    """Several Dragons at once are shown as the one that takes as many cards, or the greatest."""
    card = cards.dragon_card(state.box.pack.ensemble, min(toll, 3))
    return replace(card, width=210, height=210, caption="", text="", lines=0)


def _festival(_before: State, state: State, _seats: Sequence[SeatStyle], news: Entry) -> Spectacle:
    stages = Figure(240, 200, str(state.players - 1), tr("stages, for {players} troupes", players=state.players))
    title = tr("The last Festival!") if news.kind == "last-festival-began" else tr("A Festival!")
    card = replace(cards.day_card(state.box.pack.festival_deck, FESTIVAL), width=340, height=360, text="")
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
