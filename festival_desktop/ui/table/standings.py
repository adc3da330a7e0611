"""The big moments that every game has: a round's scoreboard, and the winner."""

from typing import Any

from festival_desktop.engine.events import Entry
from festival_desktop.engine.game import best_medal
from festival_desktop.engine.language import capital, tr
from festival_desktop.engine.view import View
from festival_desktop.live.moment import Occasion
from festival_desktop.ui.looks.piece import Sized
from festival_desktop.ui.looks.spectacle import Account, Exhibit, Ledger, Spectacle, honour
from festival_desktop.ui.looks.tokens import Picture
from festival_desktop.ui.paint import shapes
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.medals import draw_medal
from festival_desktop.ui.paint.theme import GOLD
from festival_desktop.ui.scene.game_table import Table


class _Medal(Sized):
    rank: int

    def draw(self, canvas: Canvas) -> None:
        canvas.glow(shapes.middle(self.rect), self.width / 2, GOLD, 0.3)
        draw_medal(canvas, (self.width / 2, 0.6 * self.height), self.width * 0.42, self.rank)


def spectacle(table: Table[Any], occasion: Occasion, view: View[Any], news: Entry) -> Spectacle:
    billing = occasion.billing
    if billing.name == "winner":
        return _winner(table, view)
    if billing.name == "scores":
        ledger = _ledger(table, view, 58 if billing.is_grand else 38)
        return Spectacle(tr("The scores so far"), (Exhibit(ledger),), _who_leads(table, view))
    return table.spectacle(billing.name, occasion.before, view, news)


def _ledger(table: Table[Any], view: View[Any], row_height: float) -> Ledger:
    """A part of the score that nobody has anything from yet is left out."""
    rules, scores = view.setup.rules, view.scores
    parts, leaders = [part for part in rules.all_parts(view.state) if any(part.points)], rules.leaders(view.state)
    rows = (
        Account(table.seats[seat], tuple(part.points[seat] for part in parts), str(scores[seat]), seat in leaders)
        for seat in sorted(range(len(scores)), key=lambda seat: (seat not in leaders, -scores[seat]))
    )
    unit = capital(str(table.presenter.score_words.unit))
    return Ledger((*(str(part.label) for part in parts), unit), tuple(rows), row_height)


def _who_leads(table: Table[Any], view: View[Any]) -> str:
    first, second, *_ = *sorted(view.scores, reverse=True), 0
    if len(view.scores) == 1:
        return str(view.setup.rules.progress(view.state))
    if first == second:
        return tr("It is level at the top.")
    return tr("{name} is ahead by {margin}.", name=table.seats[view.scores.index(first)].name, margin=first - second)


def _winner(table: Table[Any], view: View[Any]) -> Spectacle:
    setup, winners = view.setup, view.setup.rules.leaders(view.state)
    prize, title = Exhibit(Picture(300, 300, "art/trophy")), tr("{name} wins!", name=table.seats[winners[0]].name)
    if medals := setup.rules.medals(setup.pack.box, setup.players):
        medal = best_medal(medals, view.scores[0])
        title = tr("{medal} medal!", medal=medal.name) if medal else tr("No medal")
        prizes = [Exhibit(_Medal(220, 320, medals.index(medal)))] if medal else []
    else:
        prizes = [prize]
    if len(winners) > 1:
        title = tr("A shared win!")
    elif portrait := table.portrait(view, winners[0]):
        badge = None if medals else honour(tr("Winner"))
        prizes = [Exhibit(portrait, badge, table.seats[winners[0]], shines=bool(prizes)), *prizes[: bool(medals)]]
    level = [seat for seat, score in enumerate(view.scores) if score == max(view.scores) and seat not in winners]
    why = (
        tr("Level with {name} on points, and ahead on the tie-break.", name=table.seats[level[0]].name) if level else ""
    )
    return Spectacle(title, (*prizes, Exhibit(_ledger(table, view, 58))), why)
