import threading

from festival_desktop.ui.runtime.job_runner import JobRunner
from festival_desktop.ui.runtime.qt_host import QtClock


def test_bots_think_off_the_interfaces_thread_and_a_late_answer_is_dropped(qtbot):
    runner, answers, threads = JobRunner(), [], set()
    began, release = threading.Event(), threading.Event()

    def think(job):
        threads.add(threading.current_thread())
        began.set()
        release.wait(10)
        return job

    runner.worker.ask = think
    runner.ask("stale", answers.append)
    assert began.wait(10)
    runner.ask("fresh", answers.append)
    release.set()
    qtbot.waitUntil(lambda: not runner.is_busy)
    runner.close()
    assert answers == ["fresh"]
    assert threading.current_thread() not in threads


def test_the_clock_rings_once_unless_it_is_called_off(qtbot):
    clock, rung = QtClock(), []
    clock.after(0, lambda: rung.append("called off"))()
    call_off = clock.after(1, lambda: rung.append("kept"))
    qtbot.waitUntil(lambda: bool(rung))
    call_off()
    assert rung == ["kept"]
