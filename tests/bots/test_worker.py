import multiprocessing

from festival_desktop import Match
from festival_desktop.bots.worker import Question, Worker


def test_it_answers_from_a_process_outlives_its_death_and_leaves_none_behind():
    question, worker = Question("skilled", 1, Match.new("banner-festival", 4, seed=1).view(0)), Worker()
    others = set(multiprocessing.active_children())
    assert (worker.ask(question), worker.answered) == (question.answer(), 1)
    (process,) = set(multiprocessing.active_children()) - others
    process.kill()
    process.join()
    assert (worker.ask(question), worker.answered) == (question.answer(), 1)
    assert (worker.ask(question), worker.answered) == (question.answer(), 2)
    worker.close()
    assert set(multiprocessing.active_children()) <= others
