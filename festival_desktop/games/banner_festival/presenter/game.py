"""Banner Festival in words."""

from collections.abc import Mapping

from festival_desktop.engine.game import Setup
from festival_desktop.engine.messages import Who, Words, say, together
from festival_desktop.engine.pack import PackEntry
from festival_desktop.engine.presenter import Guide, Presenter, Preview, Prompt, ScoreWords, SeatSummary
from festival_desktop.engine.steps import NOBODY, Move
from festival_desktop.engine.view import View
from festival_desktop.games.banner_festival.pack import Card, Character
from festival_desktop.games.banner_festival.presenter import guide, previews
from festival_desktop.games.banner_festival.presenter.billings import BILLINGS, NOISES
from festival_desktop.games.banner_festival.presenter.pack_words import PACK_WORDS
from festival_desktop.games.banner_festival.rules import wording
from festival_desktop.games.banner_festival.rules.actions import Rank
from festival_desktop.games.banner_festival.rules.bout import ChooseGate
from festival_desktop.games.banner_festival.rules.box import Box, MoveGate, PlayCard
from festival_desktop.games.banner_festival.rules.state import State


class BannerPresenter(Presenter[State]):
    score_words = ScoreWords(
        say("profit"), say("profit"), say("Where the profit came from"), say("Profit, bout by bout")
    )

    billings, noises = BILLINGS, NOISES

    def prompt(self, view: View[State], actor: int) -> Prompt:
        who = Who(actor)
        if isinstance(view.decision, ChooseGate):
            return Prompt(
                say("{name}, move the gate to a marked space.", name=who), say("Its colour becomes the highest suit.")
            )
        return Prompt(
            say("{name}, choose a card to play face down.", name=who),
            say("Point at or tap one to see what it could bring."),
        )

    def label(self, view: View[State], move: Move) -> Words:
        if isinstance(move, MoveGate):
            return say("Move the gate to space {space}", space=move.space + 1)
        assert isinstance(move, PlayCard)
        return say("Play {card}", card=wording.CARD_NAMES[move.card])

    def question(self, view: View[State], move: Move) -> Words:
        if isinstance(move, PlayCard):
            return say("Play {card} face down?", card=wording.CARD_NAMES[move.card])
        return super().question(view, move)

    def preview(self, view: View[State], actor: int, move: Move) -> Preview:
        title, texts = previews.by_rank(view.state, actor, move)
        rows = (say("{rank}: {gains}", rank=previews.IF_RANKED[rank], gains=texts[rank]) for rank in Rank)
        return Preview(title, together(rows, "\n"))

    def summary(self, view: View[State], seat: int) -> SeatSummary:
        state = view.state
        stats = (
            (state.fruit[seat], say("fruit")),
            (state.supply[seat], say("banners")),
            (state.racer_profit(seat), say("racer")),
        )
        stunt = state.box.stunt_space(state.laps(seat))
        about = say(
            "Fruit: {fruit}. Banners left to hang: {banners}. Cards in hand: {cards}.",
            fruit=state.fruit[seat],
            banners=state.supply[seat],
            cards=len(state.hands[seat]),
        )
        stop = "" if stunt is None else say("Stunt space: {space}.", space=stunt + 1)
        status: Words = ""
        if state.played[seat] != NOBODY and not state.face_up:
            status = say("Has played")
        elif state.lead == seat and (state.face_up or isinstance(view.decision, ChooseGate)):
            status = say("Picks gate")
        return SeatSummary(stats, status, together((about, stop)))

    def pack_words(self) -> Mapping[str, Words]:
        return PACK_WORDS

    def card_text(self, entry: PackEntry, box: Box) -> Words:
        if isinstance(entry, Card):
            return wording.if_lowest(entry)
        return wording.stunt(box, entry) if isinstance(entry, Character) else ""

    def guide(self, setup: Setup) -> Guide:
        return guide.guide(setup.pack.box, setup.players)


PRESENTER = BannerPresenter()
