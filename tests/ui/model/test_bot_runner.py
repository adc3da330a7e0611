import threading

from festival_desktop.ui.model.bot_runner import BotRunner


def test_bots_think_off_the_interfaces_thread_and_a_late_answer_is_dropped(qtbot):
    runner, answers, threads = BotRunner(), [], set()
    began, release = threading.Event(), threading.Event()

    def think(question):
        threads.add(threading.current_thread())
        began.set()
        release.wait(10)
        return question

    runner.worker.ask = think
    runner.answered.connect(lambda seat, move: answers.append((seat, move)))
    runner.ask(1, "stale")
    assert began.wait(10)
    runner.ask(2, "fresh")
    release.set()
    qtbot.waitUntil(lambda: not runner.is_thinking)
    runner.close()
    assert answers == [(2, "fresh")]
    assert threading.current_thread() not in threads
