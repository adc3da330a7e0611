"""A picture of the real window."""

from pathlib import Path
from tempfile import TemporaryDirectory

from festival_desktop.bots import make_bot
from festival_desktop.engine.driver import Driver
from festival_desktop.engine.game import Setup
from festival_desktop.engine.language import tr
from festival_desktop.storage.folder import DataFolder
from festival_desktop.storage.party import Party
from festival_desktop.storage.sitting import Sitting
from festival_desktop.ui.app import application
from festival_desktop.ui.paint.photos import look_in
from festival_desktop.ui.runtime.localising import use_language
from festival_desktop.ui.unattended.robot import Robot, faults_raised
from festival_desktop.ui.window.main import MainWindow


def screenshot(setup: Setup, seed: int, moves: int, size: tuple[int, int], out: Path, language: str) -> None:
    """The table after that many bot moves, as the seat to act sees it, or the results if the game is over by then."""
    driver, bot = Driver.start(setup, seed), make_bot("casual", seed)
    while driver.to_act and len(driver.moves) < moves:
        driver.play(driver.to_act[0], bot.choose(driver.view(driver.to_act[0])).notation)
    application()
    use_language(language)
    with TemporaryDirectory() as folder, faults_raised():
        window = MainWindow(DataFolder(Path(folder)))
        look_in(DataFolder.of_user().photos)
        try:
            window.shell.settings.animation, window.shell.settings.pace = "off", "none"
            window.setFixedSize(*size)
            window.playing.sit_down(Sitting(driver, Party.unnamed(setup.players)))
            if window.table:
                window.table.laptop.lift_curtain()
            window.show()
            Robot(window).wait_for_turn()
            picture = window.grab().toImage()
        finally:
            window.close()
    if not picture.save(str(out)):
        raise ValueError(tr("Cannot write {file}. Check that its folder exists and that it ends in .png.", file=out))
