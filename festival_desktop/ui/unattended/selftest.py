"""Checks an installation from end to end, in a temporary data folder."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from festival_desktop.bots.coach.hints import advise
from festival_desktop.engine.game import Game
from festival_desktop.engine.language import SOURCE_LANGUAGE, TRANSLATIONS, languages, set_language, tr
from festival_desktop.games import GAMES
from festival_desktop.storage.folder import DataFolder
from festival_desktop.storage.party import Party
from festival_desktop.storage.puzzles import built_in_puzzles
from festival_desktop.storage.saves.files import read_save
from festival_desktop.ui.app import application
from festival_desktop.ui.pages.editor.pictures import as_photo, read_picture
from festival_desktop.ui.pages.results.page import Results
from festival_desktop.ui.unattended.phone_check import check_phone
from festival_desktop.ui.unattended.robot import Robot, RobotError, faults_raised
from festival_desktop.ui.window.main import MainWindow


def selftest(report: Callable[[str], None]) -> None:
    """Raises `RobotError` at the first thing that does not work."""
    application()
    for code in TRANSLATIONS:
        _check_language(code)
    report(tr("Languages: {codes}.", codes=", ".join(languages())))
    for game in GAMES.values():
        with TemporaryDirectory() as folder:
            _play_through(game, DataFolder(Path(folder)))
        report(tr("{game}: played, saved, resumed and finished.", game=game.title))
    with TemporaryDirectory() as folder, _opened(DataFolder(Path(folder))) as robot:
        _check_editor(robot)
        check_phone(robot)
    report(tr("Phones: one joined, and was dealt a hand."))


def _check_editor(robot: Robot) -> None:
    for button in (tr("Play {game}", game=next(iter(GAMES.values())).title), tr("Packs"), tr("Edit")):
        robot.press(button)
    picture = robot.window.grab().toImage()
    try:
        read_picture(as_photo(picture, picture.rect()))
    except ValueError as error:
        raise RobotError(f"a photo could not be read back: {error}") from error
    robot.window.shell.perform("home")


def _check_language(code: str) -> None:
    english = tr("About")
    set_language(code)
    try:
        if tr("About") == english:
            raise RobotError(f"the translation into “{code}” is missing")
        with TemporaryDirectory() as folder, _opened(DataFolder(Path(folder))) as robot:
            robot.press(tr("Settings"))
    finally:
        set_language(SOURCE_LANGUAGE)


@contextmanager
def _opened(folder: DataFolder) -> Iterator[Robot]:
    with faults_raised(), closing(MainWindow(folder)) as window:
        window.shell.settings.animation, window.shell.settings.pace = "off", "none"
        window.shell.host.steady_ms = 0
        window.resize(1280, 720)
        window.lobby.show_home()
        window.show()
        robot = Robot(window)
        robot.wait_until(window.windowHandle().isExposed, "the window")
        yield robot


def _play_through(game: Game, folder: DataFolder) -> None:
    with _opened(folder) as robot:
        for page in (
            tr("About"),
            tr("Settings"),
            tr("Rules of {game}", game=game.title),
            tr("Puzzles: {game}", game=game.title),
        ):
            robot.press(page)
            robot.press(tr("Back"))
        riddle = built_in_puzzles(game.id)[0].open()
        advise(riddle.sitting.driver.view(riddle.seat), iterations=1)
        robot.window.shell.settings.party = Party.unnamed(min(max(3, game.seats[0]), game.seats[-1]), ("skilled",))
        robot.press(tr("Play {game}", game=game.title))
        robot.press(tr("Start"))
        robot.play(12)
        robot.wait_for_turn()
        played = [made.notation for made in robot.table.game.sitting.driver.moves]
    with _opened(folder) as robot:
        robot.press(tr("Resume game"))
        sitting = robot.table.game.sitting
        if [made.notation for made in sitting.driver.moves][: len(played)] != played:
            raise RobotError("the resumed game is not the one that was saved")
        robot.play()
        if not isinstance(robot.window.page, Results):
            raise RobotError("the results did not open")
        if not robot.window.shell.host.bots.worker.answered:
            raise RobotError("the bots' process did not answer")
        robot.window.grab()
        robot.press(tr("Family"))
    if [read_save(path).scores for path in folder.finished.glob("*.festival")] != [sitting.scores]:
        raise RobotError("the finished game was not saved")
