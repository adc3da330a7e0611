"""Heroes of the Reef in words."""

from collections.abc import Mapping, Sequence

from festival_desktop.engine.game import Options, Setup
from festival_desktop.engine.messages import Who, Words, listed, say, say_count, together
from festival_desktop.engine.pack import PackEntry
from festival_desktop.engine.presenter import Guide, Presenter, Preview, Prompt, SeatSummary
from festival_desktop.engine.steps import NOBODY, Move
from festival_desktop.engine.view import View
from festival_desktop.games.heroes_of_the_reef.presenter import (
    card_texts,
    guide,
    labels,
    pack_words,
    previews,
    prompts,
    shortcuts,
)
from festival_desktop.games.heroes_of_the_reef.presenter.billings import BILLINGS, NOISES
from festival_desktop.games.heroes_of_the_reef.presenter.labels import dice_named
from festival_desktop.games.heroes_of_the_reef.rules import wording
from festival_desktop.games.heroes_of_the_reef.rules.box import Box
from festival_desktop.games.heroes_of_the_reef.rules.moves import ROLL, Choice
from festival_desktop.games.heroes_of_the_reef.rules.state import State


class HeroesPresenter(Presenter[State]):
    billings, noises = BILLINGS, NOISES

    def prompt(self, view: View[State], actor: int) -> Prompt:
        assert view.decision is not None
        return prompts.prompt(view.state, view.decision, Who(actor), view.decision.options(view.state, actor))

    def label(self, view: View[State], move: Move) -> Words:
        assert isinstance(move, Choice)
        return labels.label(view.state, move)

    def whole_choice(self, view: View[State], move: Move, labels: Sequence[Words]) -> Words:
        state = view.state
        if move != ROLL or state.faces:
            return super().whole_choice(view, move, labels)
        return say("Roll {dice}", dice=dice_named(state.tray + state.draft))

    def exact_odds(self, view: View[State], move: Move) -> tuple[Words, Words] | None:
        assert isinstance(move, Choice)
        return previews.exact_odds(view.state, move)

    def preview(self, view: View[State], actor: int, move: Move) -> Preview | None:
        assert isinstance(move, Choice)
        title, lines = previews.explain(view.state, actor, move)
        return Preview(title, together(lines, "\n")) if lines else None

    def closing(self, before: View[State], after: View[State], shared: bool) -> str:
        return shortcuts.closing(before.state, after.state, shared)

    def summary(self, view: View[State], seat: int) -> SeatSummary:
        state = view.state
        stats = (
            (state.fruit[seat], say("fruit")),
            (state.shells[seat], say_count("shell", "shells", state.shells[seat])),
            (state.discs(seat), say_count("disc", "discs", state.discs(seat))),
        )
        hero = "" if state.heroes[seat] == NOBODY else wording.HERO_NAMES[state.heroes[seat]]
        dials = tuple((state.level(seat, trait), name) for trait, name in enumerate(wording.TRAIT_NAMES))
        figures = (say("{label} {points}", label=label, points=value) for value, label in (*stats, *dials))
        about = together((listed(tuple(figures)), say("Pick it to see this seat’s dials, dice and cards.")), "\n")
        return SeatSummary(stats, hero, about, gauges=dials)

    def pack_words(self) -> Mapping[str, Words]:
        return pack_words.WORDS

    def card_text(self, entry: PackEntry, box: Box) -> Words:
        return together(card_texts.lines(entry, box), "\n")

    def setup_note(self, players: int, options: Options) -> Words:
        note = (
            say("Each hero has a set character card and an open goal, and the easy monsters come first.")
            if options["first_game"]
            else say("You choose a character card, your goal is secret, and a hard monster comes sooner.")
        )
        lines = [note, say("Heroes are chosen at the table, in seat order.")]
        if players <= 2:
            lines.append(
                say("One seat plays our house variant, for a medal.")
                if players == 1
                else say("Two seats play our house variant.")
            )
        return together(lines)

    def guide(self, setup: Setup) -> Guide:
        return guide.guide(setup.pack.box, setup.players)


PRESENTER = HeroesPresenter()
