"""Bringing a game from a save of format 1 up to today's rules. Its journal and scores stay as they are."""

from contextlib import suppress

from festival_desktop.engine.driver import Driver, Made


def upgraded(driver: Driver, origin: Driver | None) -> tuple[Driver, Driver | None]:
    origin = origin and _in_todays_terms(origin)
    driver = _in_todays_terms(driver)
    if start := origin or (driver.seed is not None and Driver.start(driver.setup, driver.seed)):
        driver.moves = _with_implied_answers(start.copy(), driver.moves)
    return driver, origin


def _in_todays_terms(old: Driver) -> Driver:
    """A draft that is no longer allowed is taken back."""
    drafted = sum(len(old.draft(seat)) for seat in old.to_act)
    old.setup.rules.upgrade(old.state, old.context.chance)
    new = Driver(old.setup, old.state, old.context, old.seed, old.moves)
    if drafted and not any(map(new.draft, new.to_act)):
        del new.moves[-drafted:]
    return new


def _with_implied_answers(replay: Driver, moves: list[Made]) -> list[Made]:
    """From wherever a corrected rule makes a move impossible, the rest are kept as they were."""
    left = moves[len(replay.moves) :][::-1]
    with suppress(Exception):  # An origin from a file may be no position that the rules can play from.
        while replay.to_act:
            if move := replay.setup.rules.implied(replay.state, replay.to_act[0]):
                replay.play(replay.to_act[0], move.notation)
            elif left:
                replay.play(left[-1].seat, replay.as_offered(left[-1]))
                left.pop()
            else:
                break
    return replay.moves + left[::-1]
