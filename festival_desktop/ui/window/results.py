"""What follows a game: its results, its review, and a second try at a decision."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from festival_desktop.storage.settings import Settings
from festival_desktop.storage.sitting import Sitting
from festival_desktop.ui.pages.settings import TEMPO
from festival_desktop.ui.window.stack import ScreenStack

if TYPE_CHECKING:
    from festival_desktop.bots.coach import Mistake
    from festival_desktop.live.review import Review
    from festival_desktop.ui.runtime.bot_runner import BotRunner
    from festival_desktop.ui.scene.game_table import Table
    from festival_desktop.ui.table.screen import TableScreen


class Aftermath:
    def __init__(
        self, screens: ScreenStack, bots: BotRunner, settings: Settings, perform: Callable[[str], None]
    ) -> None:
        self._screens, self._bots, self._settings, self._perform = screens, bots, settings, perform
        self.review: Review | None = None
        self._table: Table[Any] | None = None
        self.commands: dict[str, Callable[[], object]] = {"review": self._show_review}
        """The window performs these along with its own."""

    def show_results(self, table: TableScreen) -> None:
        from festival_desktop.live.review import Review
        from festival_desktop.ui.pages.results.page import Results

        sitting = table.controller.sitting
        results = Results(sitting, table.table.score_words(), table.controller.can_replay)
        results.requested.connect(self._perform)
        self.review, self._table = Review(sitting, self._bots.adviser, results), table.table
        self._screens.push(results)

    def _show_review(self) -> None:
        from festival_desktop.ui.pages.results.review import ReviewPage

        review = self.review
        assert review
        assert self._table
        page = self._screens.open(ReviewPage(review, self._table))
        page.tried.connect(lambda mistake: self._try_again(review.sitting, mistake))

    def _try_again(self, sitting: Sitting, mistake: Mistake) -> None:
        from festival_desktop.live.review import SecondTry
        from festival_desktop.ui.table.screen import TableScreen

        controller = SecondTry(sitting, mistake, self._bots)
        screen = TableScreen(controller, controller.sitting.party)
        controller.setParent(screen)
        screen.requested.connect(self._perform)
        screen.sprite_scene.tempo = TEMPO[self._settings.animation]
        self._screens.push(screen)
        controller.resume()
