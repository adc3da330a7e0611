"""The agenda carries dice, effects nested in effects, and cards played out of turn. A toy game shows it."""

from dataclasses import dataclass, replace

import pytest

from festival_desktop import GAMES
from festival_desktop.engine.driver import Driver
from festival_desktop.engine.errors import IllegalMove
from festival_desktop.engine.game import Option
from festival_desktop.engine.messages import say
from festival_desktop.engine.steps import Automatic, BaseState, Context, Decision, Move
from tests.kit import Scripted


@dataclass(slots=True)
class Duel(BaseState):
    log: list[str]

    def copy(self):
        return Duel(self.box, self.agenda[:], self.log[:])


class Respond(Decision):
    """A seat may answer, and its answer can be answered in turn before it takes effect."""

    seat: int
    depth: int

    def seats(self, state):
        return (self.seat,) if self.depth < 3 else ()

    def options(self, state, seat):
        return [Move("answer"), Move("pass")]

    def resolve(self, state, seat, move, context):
        if move.notation == "answer":
            state.push(Respond(1 - seat, self.depth + 1), Roll(seat))


class Roll(Automatic):
    seat: int

    def run(self, state, context):
        state.log.append(f"{self.seat} rolled {context.chance.below(6) + 1}")


def duel(*dice):
    return Driver(None, Duel(None, [Respond(0, 0)], []), Context(Scripted(*dice)))


def test_nested_effects_resolve_innermost_first_with_scripted_dice():
    driver = duel(5, 0)
    driver.play(0, "answer")
    assert driver.to_act == (1,)
    driver.play(1, "answer")
    driver.play(0, "pass")
    assert driver.state.log == ["1 rolled 6", "0 rolled 1"]
    assert driver.is_over


def test_a_question_to_nobody_is_dropped():
    driver = duel(0, 1, 2)
    for seat in (0, 1, 0):
        driver.play(seat, "answer")
    assert len(driver.state.log) == 3


def test_a_game_can_be_copied_in_the_middle_of_an_effect():
    driver = duel(3)
    driver.play(0, "answer")
    copy = driver.copy()
    copy.play(1, "pass")
    assert (driver.state.log, copy.state.log) == ([], ["0 rolled 4"])
    assert driver.to_act == (1,)


def test_a_move_that_rolls_dice_counts_as_revealing():
    driver = duel(3)
    driver.play(0, "answer")
    driver.play(1, "pass")
    assert [made.revealed for made in driver.moves] == [False, True]


def test_an_unknown_move_is_refused_with_the_legal_ones():
    driver = Driver(type("Setup", (), {"players": 2}), Duel(None, [Respond(0, 0)], []), Context(Scripted()))
    with pytest.raises(IllegalMove, match="The legal moves are answer and pass"):
        driver.play(0, "dance")


def test_options_take_their_defaults_and_refuse_a_value_of_another_type():
    game = replace(GAMES["festival"], options=(Option("storms", say("Storms"), (0, 1, 2), say("")),))
    assert game.complete_options({}) == {"storms": 0}
    assert game.complete_options({"storms": 2}) == {"storms": 2}
    with pytest.raises(ValueError, match="0, 1 and 2, not True"):
        game.complete_options({"storms": True})
