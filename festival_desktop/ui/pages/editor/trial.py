"""Trying a pack with bots, beside the built-in one. It imports pyqtgraph and NumPy, so it is imported late."""

from collections import Counter, deque
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from statistics import fmean

import pyqtgraph as pg
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QProgressBar, QWidget

from festival_desktop.bots.trial import Played, Refit, TrialGame
from festival_desktop.engine.chance import derive_seed, fresh_seed
from festival_desktop.engine.game import Pack, Setup
from festival_desktop.engine.language import tr
from festival_desktop.engine.pack import FittedJudge
from festival_desktop.storage.packs.draft import Draft
from festival_desktop.storage.packs.files import built_in_pack
from festival_desktop.ui.looks.controls import Chip
from festival_desktop.ui.pages.editor.glossary import Glossary
from festival_desktop.ui.pages.widgets.boxes import Column, Row, gap, panel, sized
from festival_desktop.ui.pages.widgets.controls import Choice, PushButton
from festival_desktop.ui.pages.widgets.labels import Text, heading, still
from festival_desktop.ui.pages.widgets.page import SidePage
from festival_desktop.ui.pages.widgets.plots import Plot
from festival_desktop.ui.paint.lettering import BOLD
from festival_desktop.ui.paint.theme import CREAM, GOLD, INK, MUTED, NIGHT
from festival_desktop.ui.runtime.job_runner import JobRunner

GAMES_EACH = 200
_BUILT_IN = "#7fd0d8"
_MOST_BARS, _MOST_NAMES = 9, 12


class PairedBars(Plot):
    """For each label, the pack's bar is filled, and the built-in pack's beside it is hollow."""

    def __init__(self, name: str, ours: Mapping[str, float], usual: Mapping[str, float]) -> None:
        super().__init__(name)
        for offset, values, style in (
            (-0.2, ours, {"brush": GOLD, "pen": GOLD}),
            (0.2, usual, {"brush": NIGHT, "pen": pg.mkPen(_BUILT_IN, width=2)}),
        ):
            places = [at + offset for at in range(len(values))]
            self.plot.addItem(pg.BarGraphItem(x=places, height=list(values.values()), width=0.34, **style))
        top = max(4, round(1.15 * max([0, *ours.values(), *usual.values()])))
        self.mark_scores(0, top)
        self.plot.getAxis("bottom").setTicks([list(enumerate(ours))])
        self.plot.setRange(xRange=(-0.7, len(ours) - 0.3), yRange=(-0.05 * top, 1.08 * top), padding=0)
        told = (
            tr("{label}: {ours}, built-in {usual}", label=label, ours=round(ours[label]), usual=round(usual[label]))
            for label in ours
        )
        self.setAccessibleDescription("; ".join(told))


class TrialPage(SidePage):
    fitted = Signal(object)
    """A judge to keep in the pack."""

    def __init__(self, draft: Draft, pack: Pack, glossary: Glossary) -> None:
        super().__init__(tr("Try it with bots"))
        self._draft, self._pack, self._glossary = draft, pack, glossary
        self._runners = JobRunner(self), JobRunner(self)
        self._jobs: deque[tuple[int, TrialGame]] = deque()
        self._played: tuple[list[Played], list[Played]] = [], []
        self._judge: FittedJudge | None = None
        counts = [count for count in draft.game.seats if count > 1]
        self._setup = Setup.checked(draft.game, min(4, counts[-1]), {}, pack)
        self._bar, self._status, self._plots = QProgressBar(), Text("", 19, CREAM, BOLD), Row(space=12)
        self._bar.setAccessibleName(tr("Games played"))
        self._bar.setTextVisible(False)
        self._bar.setRange(0, 2 * GAMES_EACH)
        self._cancel = PushButton(tr("Cancel"), "close", self._give_up)
        self._fit = PushButton(tr("Fit it again"), "robot", self._keep_judge, "main", (44, 52))
        seats = Choice(tr("Seats"), {count: str(count) for count in counts}, self._setup.players, self._start)
        key = (
            still(Chip(draft.path.stem[:24], "square", GOLD, INK, "")),
            still(Chip(tr("Built-in pack"), "square-outline", NIGHT, _BUILT_IN, _BUILT_IN)),
        )
        controls = Row(
            Text(tr("Seats"), 20, CREAM, BOLD), seats, sized(self._bar, 300, 22, 1), self._cancel, gap(), *key, space=14
        )
        verdict = Row(sized(self._status, 500, grow=1), self._fit)
        self.lay_out(Column(controls, verdict, pad=14, draw=panel), sized(self._plots, tall=True))
        self._start(self._setup.players)

    def stop(self) -> None:
        for runner in self._runners:
            runner.close()

    def _start(self, players: int) -> None:
        """Both packs get the same luck."""
        self._setup, seed = replace(self._setup, players=players), fresh_seed()
        setups = self._setup, replace(self._setup, pack=built_in_pack(self._draft.game.id))
        self._jobs = deque(
            (side, TrialGame(setups[side], derive_seed(seed, n))) for n in range(GAMES_EACH) for side in (0, 1)
        )
        self._played = [], []
        self._plots.fill([])
        self._fit.hide()
        self._cancel.setEnabled(True)
        self._bar.setValue(0)
        self._status.tell(tr("Bots are playing {count} games with each pack…", count=GAMES_EACH))
        for runner in self._runners:
            self._go_on(runner)

    def _go_on(self, runner: JobRunner) -> None:
        def arrive(side: int, game: Played) -> None:
            self._played[side].append(game)
            self._bar.setValue(sum(map(len, self._played)))
            self._go_on(runner)

        if self._jobs:
            side, job = self._jobs.popleft()
            runner.ask(job, partial(arrive, side))
        elif self._bar.value() == self._bar.maximum():
            self._show_plots()
            self._status.tell(tr("Checking whether the expert still understands this pack…"))
            runner.ask(Refit(self._setup, [game.record for game in self._played[0]]), self._judged)

    def _give_up(self) -> None:
        for runner in self._runners:
            runner.cancel()
        self._cancel.setEnabled(False)
        self._status.tell(tr("Stopped after {count} games with this pack.", count=len(self._played[0])))
        if all(self._played):
            self._show_plots()

    def _judged(self, judge: FittedJudge | None) -> None:
        self._judge = judge
        self._cancel.setEnabled(False)
        self._fit.setHidden(judge is None)
        fits = tr("The expert’s judge still fits this pack.")
        stale = tr(
            "The expert’s judge no longer fits this pack, so the expert, hints and reviews will be weaker with it."
        )
        self._status.tell(stale if judge else fits)

    def _keep_judge(self) -> None:
        self.fitted.emit(self._judge)
        self._fit.hide()
        self._status.tell(tr("The judge has been fitted to these games, and is kept in the pack."))

    def _show_plots(self) -> None:
        sides, seats = self._played, range(self._setup.players)
        rounds = [[float(game.rounds) for game in games] for games in sides]
        scores = [[score for game in games for score in game.scores] for games in sides]
        wins = [
            {str(seat + 1): 100 * fmean(game.record.shares[seat] for game in games) for seat in seats}
            for games in sides
        ]
        unused = [self._unused(side) for side in (0, 1)]
        counts = [
            {self._glossary.field((deck,)): float(len(places)) for deck, places in each.items()} for each in unused
        ]
        names = [
            self._glossary.entry((deck, at), self._draft.get((deck, at)))
            for deck, places in unused[0].items()
            for at in places
        ]
        never = ", ".join(names[:_MOST_NAMES]) + "…" * (len(names) > _MOST_NAMES) or tr("Every card was used.")
        self._plots.fill(
            [
                _panel(tr("Rounds, % of games"), _spread(rounds), _means(rounds)),
                _panel(tr("Scores, % of seats"), _spread(scores), _means(scores)),
                _panel(tr("Wins by seat, %"), wins, tr("The first seat starts, where the players choose who does.")),
                _panel(
                    tr("Cards never used"), counts, never if counts[0] else tr("Nobody chooses cards in this game.")
                ),
            ]
        )

    def _unused(self, side: int) -> dict[str, list[int]]:
        data = built_in_pack(self._draft.game.id).data if side else self._pack.data
        used = {card for game in self._played[side] for card in game.used}
        return {
            deck: [at for at in range(len(data[deck])) if (deck, at) not in used] for deck in self._setup.rules.decks
        }


def _spread(sides: Sequence[Sequence[float]]) -> list[dict[str, float]]:
    """Each bar is labelled with the least value in it."""
    least, most = int(min(map(min, sides))), int(max(map(max, sides)))
    step = (most - least) // _MOST_BARS + 1
    counts = [Counter((int(value) - least) // step for value in side) for side in sides]
    bars = range((most - least) // step + 1)
    return [
        {f"{least + bar * step}{'+' * (step > 1)}": 100 * each[bar] / each.total() for bar in bars} for each in counts
    ]


def _means(sides: Sequence[Sequence[float]]) -> str:
    return tr("On average {ours}; built-in {usual}.", ours=round(fmean(sides[0]), 1), usual=round(fmean(sides[1]), 1))


def _panel(title: str, sides: Sequence[Mapping[str, float]], note: str) -> QWidget:
    plot = sized(PairedBars(title, sides[0], sides[1]), height=180, tall=True)
    return sized(Column(heading(title, 22), plot, Text(note, 17, MUTED), space=2, pad=12, draw=panel), 700, grow=1)
