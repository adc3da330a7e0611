"""Shows how a period might have gone after another choice: with the real cards, and bots making the later choices."""

from collections.abc import Sequence

from festival_desktop.bots.judge import Judge
from festival_desktop.engine.chance import Chance
from festival_desktop.engine.driver import Made
from festival_desktop.engine.language import tr
from festival_desktop.engine.strategy import strategy_of
from festival_desktop.live.mode import Mode
from festival_desktop.live.moment import Advice
from festival_desktop.storage.puzzles import Riddle, alone_at
from festival_desktop.storage.sitting import Sitting


class PlayOut(Mode):
    is_practice = True
    may_retract = False

    def __init__(self, riddle: Riddle, played: Sequence[Made], came_to: float) -> None:
        """`played` has all the game's moves, and `came_to` is the seat's chance after that period in the game."""
        self._riddle, self._came_to, self._has_begun = riddle, came_to, False
        driver, strategy = riddle.sitting.driver.copy(), strategy_of(riddle.sitting.driver.setup.game)
        start, period, chance = len(driver.moves), strategy.period(driver.state), Chance(0)
        waiting = set(driver.to_act) - {riddle.seat}
        for part in riddle.comparison.better.parts:
            driver.play(riddle.seat, part)
        for made in played[start:]:  # Rivals who chose at the same time choose the same again.
            if made.seat in waiting and made.notation in map(str, driver.options(made.seat)):
                driver.play(made.seat, made.notation)
                waiting -= set() if driver.moves[-1].draft else {made.seat}
        while driver.to_act and strategy.period(driver.state) == period:
            view = driver.view(seat := driver.to_act[0])
            driver.play(seat, str(strategy.skilled(view, chance) if view.legal_moves[1:] else view.legal_moves[0]))
        self._line = [(made.seat, made.notation) for made in driver.moves]
        self._chance = Judge.at(driver.setup).chances(driver.setup, driver.state)[riddle.seat]

    def begin(self) -> Sitting:
        return alone_at(self._riddle.sitting, self._riddle.seat)

    def automatic_move(self, sitting: Sitting, in_play: bool) -> tuple[int, str] | None:
        made = len(sitting.driver.moves)
        return self._line[made] if self._has_begun and made < len(self._line) else None

    def refusal(self, sitting: Sitting, notation: str) -> str:
        return tr("This is only for watching.")

    def advice(self, sitting: Sitting) -> Advice:
        better, title = self._riddle.comparison.better, tr("Watch it play out")
        if not self._has_begun:
            text = tr(
                "See what follows “{choice}”, with the cards as they really lay. Bots make the later choices.",
                choice=better.name.text(sitting.party.names),
            )
            return Advice(title, text, "read", tuple(f"move {part}" for part in better.parts))
        text = tr(
            "This time it leaves you a chance of {chance}%. In the game you had {real}%. But one deal proves little.",
            chance=round(100 * self._chance),
            real=round(100 * self._came_to),
        )
        return Advice(title, text, "answer")

    def heed(self, sitting: Sitting) -> None:
        self._has_begun = True
