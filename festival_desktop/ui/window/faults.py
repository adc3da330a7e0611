"""When the app itself fails: the game is kept, the fault is logged, and a plain message offers a way on."""

from __future__ import annotations

import traceback
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from PySide6 import __version__ as pyside_version
from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QApplication

from festival_desktop import __version__
from festival_desktop.engine.language import tr
from festival_desktop.storage.sitting import Sitting
from festival_desktop.ui.pages.widgets import dialogs

if TYPE_CHECKING:
    from festival_desktop.storage.fault_log import Scene
    from festival_desktop.ui.window.main import MainWindow


class Faults(QObject):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window
        self._logged: set[tuple[object, ...]] = set()
        """The faults since the message came up. One in a paint comes again with every frame."""
        self._last_position = ""
        window.saver.autosave.faulted.connect(self.report)

    def report(self, error: BaseException) -> None:
        from festival_desktop.storage.fault_log import Scene, log_fault
        from festival_desktop.ui.pages.replay.page import ReplayPage

        window, is_first = self._window, not self._logged
        where = (type(error), *((frame.f_code, line) for frame, line in traceback.walk_tb(error.__traceback__)))
        if where in self._logged:
            return
        self._logged.add(where)
        page = window.screens.currentWidget()
        circumstances = (
            f"Festival Desktop {__version__}, PySide {pyside_version} on {QApplication.platformName()}, "
            f"{type(page).__name__} at {window.width()}x{window.height()}"
        )
        if isinstance(page, ReplayPage):
            circumstances += f", step {page.slider.value()} for viewer {page.viewer}"
        scene = Scene(window.saver.kept) if window.saver.kept else None
        with suppress(Exception):  # A second fault here must not cost the log or the message.
            scene = Scene(page.timeline.sitting) if isinstance(page, ReplayPage) else self._scene() or scene
        logged = log_fault(window.folder, error, circumstances, scene)
        window.saver.halted = True
        if is_first:  # Later, as this may be the middle of a paint.
            QTimer.singleShot(0, self, partial(self._tell, logged))
        if window.table:
            window.table.controller.halt()

    def _scene(self) -> Scene | None:
        from festival_desktop.storage.fault_log import Scene
        from festival_desktop.ui.runtime.job_runner import seed_for

        kept, table = self._window.saver.kept, self._window.table
        if table is None:
            return None
        controller = table.controller
        now, kept = controller.sitting, kept or controller.sitting
        moves = [(made.seat, made.notation) for made in now.driver.moves[len(kept.driver.moves) :]]
        moves += filter(None, [controller.attempt])
        steps = [f"match.play({seat}, {notation!r})" for seat, notation in moves]
        for seat in () if controller.attempt else now.driver.to_act:
            if level := now.party.players[seat].bot:
                choice = f"make_bot({level!r}, {seed_for(now.driver, seat)}).choose(match.view({seat}))"
                steps.append(f"match.copy().play({seat}, {choice})")
        return Scene(kept, steps)

    def _tell(self, logged: bool) -> None:
        window, kept = self._window, self._window.saver.kept
        text = tr("Something went wrong inside the app. Your saved games are safe.")
        answers: dict[str, Callable[[], object]] = {}
        if kept:
            text = tr(
                "Something went wrong inside the app. Your game has been kept, as it was at the last good decision."
            )
            answers[tr("Reopen the game")] = partial(window.sit_down, kept.copy(), window.saver.slot)
            if kept.fingerprint == self._last_position:
                text = tr(
                    "It went wrong again at the same point. Your game is still kept, and there may be a way round."
                )
                with suppress(Exception):  # Finding them runs the rules, which may be what fails.
                    answers |= self._ways_round(kept)
            self._last_position = kept.fingerprint
        if window.table or not window.screens.count():
            answers[tr("Home")] = partial(window.saver.leave, window.show_home)
        else:
            answers[tr("OK")] = window.saver.let_go
        log = tr("The details are in {file}.", file=window.folder.log) if logged else tr("No log could be written.")
        dialogs.insist(window, f"{text}\n\n{log}", {label: partial(self._go_on, way) for label, way in answers.items()})

    def _ways_round(self, kept: Sitting) -> dict[str, Callable[[], object]]:
        from festival_desktop.live.history import History

        window, sitting = self._window, kept.copy()

        def go_back() -> None:
            sitting.driver = history.position(sitting.driver.moves[:choice])
            sitting.assisted, sitting.ended_early, sitting.looked = True, False, {}
            window.sit_down(sitting, window.saver.slot)

        def change_seats() -> None:
            window.sit_down(sitting, window.saver.slot)
            window.perform("change-players")

        history = History(sitting.driver, sitting.party.people, sitting.origin)
        choice = history.last_choice(sitting.driver.moves)
        ways: dict[str, Callable[[], object]] = {} if choice is None else {tr("Go back a decision"): go_back}
        return ways if sitting.is_over else ways | {tr("Change who plays…"): change_seats}

    def _go_on(self, way: Callable[[], object]) -> None:
        self._logged.clear()
        way()
