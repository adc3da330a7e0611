import threading
from types import SimpleNamespace

import pytest

from festival_desktop.games.bones_and_banners.rules.moves import AIM_ATTACK, BOLSTER
from festival_desktop.ui.runtime import bot_runner
from festival_desktop.ui.runtime.bot_runner import STEADY_MS, BotRunner


def question(answer):
    return SimpleNamespace(answer=answer, level="skilled", view=SimpleNamespace(legal_moves=(AIM_ATTACK, BOLSTER)))


def test_bots_think_off_the_interfaces_thread_and_a_late_answer_is_dropped(qtbot):
    runner, answers, threads = BotRunner(), [], set()
    began, release = threading.Event(), threading.Event()

    def think(question):
        threads.add(threading.current_thread())
        began.set()
        release.wait(10)
        return question.answer

    runner.worker.ask = think
    runner.answered.connect(lambda seat, move: answers.append((seat, move)))
    runner.ask(1, question("stale"))
    assert began.wait(10)
    runner.ask(2, question("fresh"))
    release.set()
    qtbot.waitUntil(lambda: not runner.is_thinking)
    runner.close()
    assert answers == [(2, "fresh")]
    assert threading.current_thread() not in threads


@pytest.mark.parametrize("parts", [{"attack": 1}, {"attack": 150}, {"bolster": 60, "attack": 45}])
def test_a_choice_takes_the_same_time_however_long_its_parts_took_to_think_of(qtbot, monkeypatch, parts):
    """The clock is the test's own: only thinking and the runner's timer move it on."""
    runner, now, answers = BotRunner(), [0], []
    monkeypatch.setattr(bot_runner, "perf_counter", lambda: now[0] / 1000)

    def think(question):
        now[0] += parts[question.answer]
        return question.answer

    runner.worker.ask = think
    runner.answered.connect(lambda _, move: answers.append(now[0] + runner._clock.interval()))
    for notation in parts:
        with qtbot.waitSignal(runner.answered):
            runner.ask(1, question(notation))
    runner.close()
    assert answers[-1] == STEADY_MS


def test_an_answer_that_is_being_held_is_dropped_too(qtbot):
    runner, answers = BotRunner(), []
    runner.worker.ask, runner.steady_ms = lambda question: question.answer, 60_000
    runner.answered.connect(lambda _, move: answers.append(move))
    runner.ask(1, question("stale"))
    qtbot.waitUntil(runner._clock.isActive)
    assert runner.is_thinking
    runner.cancel()
    assert not runner.is_thinking
    runner.close()
    assert not answers
