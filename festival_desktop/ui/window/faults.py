"""When the app itself fails: the game is kept, the fault is logged, and a plain message offers a way on."""

import traceback
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from PySide6 import __version__ as pyside_version
from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QApplication

from festival_desktop import __version__
from festival_desktop.engine.language import tr
from festival_desktop.live.bot_seats import seed_for
from festival_desktop.live.history import History
from festival_desktop.storage.fault_log import Scene, log_fault
from festival_desktop.storage.sitting import Sitting
from festival_desktop.ui.pages.replay.page import ReplayPage
from festival_desktop.ui.pages.widgets import dialogs
from festival_desktop.ui.window.lobby import Lobby
from festival_desktop.ui.window.playing import Playing
from festival_desktop.ui.window.shell import Shell


class Faults(QObject):
    def __init__(self, shell: Shell, playing: Playing, lobby: Lobby) -> None:
        super().__init__(shell.window)
        self._shell, self._playing, self._lobby = shell, playing, lobby
        self._logged: set[tuple[object, ...]] = set()
        """The faults since the message came up. One in a paint comes again with every frame."""
        self._last_position = ""
        shell.saver.autosave.faulted.connect(self.report)

    def report(self, error: BaseException) -> None:
        shell, is_first = self._shell, not self._logged
        where = (type(error), *((frame.f_code, line) for frame, line in traceback.walk_tb(error.__traceback__)))
        if where in self._logged:
            return
        self._logged.add(where)
        page = shell.screens.currentWidget()
        circumstances = (
            f"Festival Desktop {__version__}, PySide {pyside_version} on {QApplication.platformName()}, "
            f"{type(page).__name__} at {shell.screens.width()}x{shell.screens.height()}"
        )
        if isinstance(page, ReplayPage):
            circumstances += f", step {page.slider.value()} for viewer {page.viewer}"
        scene = Scene(shell.saver.kept) if shell.saver.kept else None
        with suppress(Exception):  # A second fault here must not cost the log or the message.
            scene = Scene(page.timeline.sitting) if isinstance(page, ReplayPage) else self._scene() or scene
        logged = log_fault(shell.folder, error, circumstances, scene)
        shell.saver.halted = True
        if is_first:  # Later, as this may be the middle of a paint.
            QTimer.singleShot(0, self, partial(self._tell, logged))
        if self._playing.table:
            self._playing.table.game.halt()

    def _scene(self) -> Scene | None:
        kept, table = self._shell.saver.kept, self._playing.table
        if table is None:
            return None
        game = table.game
        now, kept = game.sitting, kept or game.sitting
        moves = [(made.seat, made.notation) for made in now.driver.moves[len(kept.driver.moves) :]]
        moves += filter(None, [game.attempt])
        steps = [f"match.play({seat}, {notation!r})" for seat, notation in moves]
        for seat in () if game.attempt else now.driver.to_act:
            if level := now.party.players[seat].bot:
                choice = f"make_bot({level!r}, {seed_for(now.driver, seat)}).choose(match.view({seat}))"
                steps.append(f"match.copy().play({seat}, {choice})")
        return Scene(kept, steps)

    def _tell(self, logged: bool) -> None:
        shell, kept = self._shell, self._shell.saver.kept
        text = tr("Something went wrong inside the app. Your saved games are safe.")
        answers: dict[str, Callable[[], object]] = {}
        if kept:
            text = tr(
                "Something went wrong inside the app. Your game has been kept, as it was at the last good decision."
            )
            answers[tr("Reopen the game")] = partial(self._playing.sit_down, kept.copy(), shell.saver.slot)
            if kept.fingerprint == self._last_position:
                text = tr(
                    "It went wrong again at the same point. Your game is still kept, and there may be a way round."
                )
                with suppress(Exception):  # Finding them runs the rules, which may be what fails.
                    answers |= self._ways_round(kept)
            self._last_position = kept.fingerprint
        if self._playing.table or not shell.screens.count():
            answers[tr("Home")] = partial(shell.saver.leave, self._lobby.show_home)
        else:
            answers[tr("OK")] = shell.saver.let_go
        log = tr("The details are in {file}.", file=shell.folder.log) if logged else tr("No log could be written.")
        dialogs.insist(
            shell.window, f"{text}\n\n{log}", {label: partial(self._go_on, way) for label, way in answers.items()}
        )

    def _ways_round(self, kept: Sitting) -> dict[str, Callable[[], object]]:
        shell, sitting = self._shell, kept.copy()

        def go_back() -> None:
            sitting.driver = history.position(sitting.driver.moves[:choice])
            sitting.assisted, sitting.ended_early, sitting.looked = True, False, {}
            self._playing.sit_down(sitting, shell.saver.slot)

        def change_seats() -> None:
            self._playing.sit_down(sitting, shell.saver.slot)
            shell.perform("change-players")

        history = History(sitting.driver, sitting.party.people, sitting.origin)
        choice = history.last_choice(sitting.driver.moves, sitting.party.people)
        ways: dict[str, Callable[[], object]] = {} if choice is None else {tr("Go back a decision"): go_back}
        return ways if sitting.is_over else ways | {tr("Change who plays…"): change_seats}

    def _go_on(self, way: Callable[[], object]) -> None:
        self._logged.clear()
        way()
