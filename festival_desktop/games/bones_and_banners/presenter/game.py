"""Bones & Banners in words."""

from collections.abc import Mapping

from festival_desktop.engine.game import Setup
from festival_desktop.engine.messages import Who, Words, say, say_count, together
from festival_desktop.engine.pack import PackEntry
from festival_desktop.engine.presenter import Guide, Presenter, Preview, Prompt, ScoreWords, SeatSummary, Shortcut
from festival_desktop.engine.steps import NOBODY, Move
from festival_desktop.engine.view import View
from festival_desktop.games.bones_and_banners.pack import CardEntry
from festival_desktop.games.bones_and_banners.presenter import guide, labels, previews
from festival_desktop.games.bones_and_banners.presenter.billings import BILLINGS, NOISES
from festival_desktop.games.bones_and_banners.presenter.choice import Choosing
from festival_desktop.games.bones_and_banners.presenter.pack_words import PACK_WORDS
from festival_desktop.games.bones_and_banners.rules import moves, wording
from festival_desktop.games.bones_and_banners.rules.box import Box
from festival_desktop.games.bones_and_banners.rules.card_text import entry_lines
from festival_desktop.games.bones_and_banners.rules.moves import CardMove, Invoke
from festival_desktop.games.bones_and_banners.rules.state import State
from festival_desktop.games.bones_and_banners.rules.steps.building import Build
from festival_desktop.games.bones_and_banners.rules.steps.rally import Rally
from festival_desktop.games.bones_and_banners.rules.steps.scuffle import Revive
from festival_desktop.games.bones_and_banners.rules.steps.showdown import Showdown
from festival_desktop.games.bones_and_banners.rules.steps.strategy import PickDie
from festival_desktop.games.bones_and_banners.rules.steps.tactical import Activate, KeepOrSwap
from festival_desktop.games.bones_and_banners.terms import SCUFFLE, SHOWDOWN, UNIT


class BonesPresenter(Presenter[State]):
    score_words = ScoreWords(say("cubes"), say("cube"), say("Where the cubes were won"), say("Cubes, round by round"))
    label = staticmethod(labels.label)

    billings, noises = BILLINGS, NOISES

    def prompt(self, view: View[State], actor: int) -> Prompt:
        who, state, choice = Who(actor), view.state, Choosing(view, actor, None)
        if choice.deed:
            return self._deed_prompt(choice, who)
        match view.decision:
            case Rally():
                hint = say("You may return units first.") if state.hands[actor][UNIT] else ""
                return Prompt(say("{name}, draw from your Army Deck.", name=who), hint)
            case PickDie():
                return Prompt(say("{name}, pick a die.", name=who), say("Each will play a unit or recruit a card."))
            case Activate() if choice.aiming:
                text = say("{name}, aim {card}.", name=who, card=state.box.names[choice.aiming.card])
                bolster = ((say("Bolster"), moves.BOLSTER.notation),) * (moves.BOLSTER in view.legal_moves)
                return Prompt(
                    text,
                    say("Pick a village, a unit or the Lost Pile. Each is marked with what your play would be."),
                    bolster,
                )
            case Activate():
                text = say(
                    "{name}, use your {symbol} die.", name=who, symbol=wording.SYMBOL_NAMES[state.ready_dice(actor)[0]]
                )
                hint = say("Send a unit face down, or draw from a pile. Only you see the Honest and Bluff marks.")
                return Prompt(
                    text, hint, ((say("Pass the die"), moves.PASS.notation),) * (moves.PASS in view.legal_moves)
                )
            case KeepOrSwap():
                text = say("{name}, keep {card}, or swap it.", name=who, card=state.box.names[state.drawn])
                swaps = (move for move in view.legal_moves if isinstance(move, CardMove))
                answers = tuple(Shortcut(labels.label(view, move), (move.notation,)) for move in swaps)
                return Prompt(text, say("Pick the card that you want."), shortcuts=answers)
            case Build():
                text = say("{name}, you may start a building.", name=who)
                return Prompt(text, say("Pick one in your hand."), ((say("Build nothing"), moves.PASS.notation),))
            case Revive():
                return Prompt(say("{name}, choose a unit to revive.", name=who), say("It goes under your Army Deck."))
        next_up = {
            SCUFFLE: say("The units that were turned over act next."),
            SHOWDOWN: say("Banners are counted next."),
        }
        when = next_up.get(state.phase, say("The scuffle is next."))
        if isinstance(state.agenda[-2], Showdown):
            when = say("The showdown is next.")
        if view.seat != actor:
            when = say("To use one, press “Show hand”.")
        buttons = (
            (say("Pass"), moves.PASS.notation),
            (say("Pass for the rest of this round"), moves.PASS_ROUND.notation),
        )
        if state.box.actions.isdisjoint(state.built[actor]):
            return Prompt(say("{name}, play an advisor?", name=who), when, buttons)
        return Prompt(say("{name}, use an advisor or a building’s action?", name=who), when, buttons)

    @staticmethod
    def _deed_prompt(choice: Choosing, who: Who) -> Prompt:
        card, chosen = choice.box.names[choice.card], choice.state.subject != NOBODY
        if choice.paying:
            text = say("{name}, pick a unit from your hand to pay for {card}.", name=who, card=card)
        elif choice.deed == "turn-die":
            text = (
                say("{name}, pick its new symbol.", name=who)
                if chosen
                else say("{name}, pick one of your dice to turn.", name=who)
            )
        elif chosen:
            text = say("{name}, pick its new target.", name=who)
        elif choice.deed in ("draw", "peek"):
            text = say("{name}, use {card}?", name=who, card=card)
        else:
            text = say("{name}, pick a unit for {card}.", name=who, card=card)
        if choice.state.invoked == NOBODY:
            return Prompt(text, say("This is the next part of {card}.", card=card))
        return Prompt(text, say("Or pick {card} again to put it back.", card=card))

    def preview(self, view: View[State], actor: int, move: Move) -> Preview | None:
        choice = Choosing(view, actor, move)
        return previews.note(choice, actor) if choice.has_note or isinstance(move, Invoke | CardMove) else None

    def summary(self, view: View[State], seat: int) -> SeatSummary:
        units, buildings, advisors = map(len, view.state.hands[seat])
        stats = (
            (units, say_count("unit", "units", units)),
            (buildings, say_count("building", "buildings", buildings)),
            (advisors, say_count("advisor", "advisors", advisors)),
        )
        waiting = seat not in view.to_act and seat == view.state.initiative
        return SeatSummary(stats, say("Initiative") if waiting else "", say("The three counts are of cards in hand."))

    def pack_words(self) -> Mapping[str, Words]:
        return PACK_WORDS

    def card_text(self, entry: PackEntry, box: Box) -> Words:
        return together(entry_lines(box, entry)) if isinstance(entry, CardEntry) else ""

    def guide(self, setup: Setup) -> Guide:
        return guide.guide(setup.pack.box)


PRESENTER = BonesPresenter()
