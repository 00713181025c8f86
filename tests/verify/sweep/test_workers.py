"""A crew outlasts workers that die, hang or take too much memory."""

import os
import signal
import sys
import time
import tracemalloc
from contextlib import closing
from pathlib import Path

import pytest

from apnap.verify.sweep.folder import Folder
from apnap.verify.sweep.tasks import Answer, Cause, Hits, Recipe, Task
from apnap.verify.sweep.workers import Crew, Lost, _Queue


def work(task, pulse):
    """Plays three boards, of which the second may go wrong. Gives those that it was let play."""
    played = []
    for board in (1, 2, 3):
        if pulse(board):
            if board == 2:
                go_wrong(task)
            played.append(board)
    return played


def deadly(boards, pulse):
    for board in range(boards):
        if pulse(board + 1):
            go_wrong("dies")
    return "all passed over"


def go_wrong(how):
    if isinstance(how, Path) and not how.exists():  # only the first time
        how.touch()
        how = "dies"
    if how == "dies":
        os.kill(os.getpid(), signal.SIGKILL)
    if how == "hangs":
        time.sleep(3600)
    if how == "grows":
        bytearray(1 << 30)


def answers(tasks, **limits):
    with closing(Crew(work, 2, **{"patience": 600, **limits})) as crew:
        return dict(crew.run(tasks))


def test_the_task_of_a_killed_worker_is_done_again_in_full(tmp_path):
    assert answers([tmp_path / "once", "fine"]) == {tmp_path / "once": [1, 2, 3], "fine": [1, 2, 3]}


def test_only_the_board_that_kills_every_worker_is_passed_over():
    assert answers(["dies", "fine"]) == {"dies": [1, 3], "fine": [1, 2, 3]}


def test_a_task_outlasts_any_number_of_such_boards():
    with closing(Crew(deadly, 1, 600)) as crew:
        assert dict(crew.run([8])) == {8: "all passed over"}


def test_a_worker_that_hangs_is_ended():
    assert answers(["hangs"], patience=3) == {"hangs": [1, 3]}


@pytest.mark.skipif(sys.platform != "linux", reason="other systems have no such limit")
def test_a_task_cannot_take_more_memory_than_its_share():
    assert answers(["grows", "fine"], memory=200 << 20) == {
        "grows": Lost("the memory limit was reached"),
        "fine": [1, 2, 3],
    }


def answer_to(task, pulse):
    cause = Cause("exception", f"scenario {task.board}", "a cause", 4, 1)
    names = [([f"Card {number}" for number in range(50)],)]
    return Answer({cause: Hits(names, Recipe([1], 0, (), "", None), ["Card 0"], {"title": "x" * 2000})}, 50, 1)


def peak_memory(path, tasks):
    with closing(Folder(path)) as folder, closing(Crew(answer_to, 1, 600)) as crew:
        next(crew.run([Task("singles", -1)]))  # the worker starts here, so that it is not traced
        tracemalloc.start()
        try:
            for task, answer in crew.run(Task("singles", number) for number in range(tasks)):
                folder.store(task, answer)
            folder.write_findings()
            assert folder.totals()[0] == tasks
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()


def test_memory_is_flat_at_ten_times_the_work(tmp_path):
    peak_memory(tmp_path / "first", 5)  # which fills caches
    assert peak_memory(tmp_path / "more", 500) < 2 * peak_memory(tmp_path / "less", 50)


def test_kindred_tasks_stay_with_one_worker_until_another_has_nothing_else():
    queue = _Queue(["a1", "a2", "a3", "a4", "b1", "c1"], lambda task: task[0])
    taken = [queue.take(place) for place in (0, 1, 1, 0, 1, 0, 1)]
    assert [each and each.task for each in taken] == ["a1", "b1", "c1", "a2", "a3", "a4", None]


@pytest.mark.parametrize(("jobs", "times"), [(1, 0), (3, 1)])
def test_a_chore_is_done_once_and_only_where_a_job_is_free(jobs, times):
    done = []
    with closing(Crew(work, jobs, 600)) as crew:
        found = dict(crew.run(["one", "other"], lambda: done.append(os.getpid())))
    assert (set(found), done) == ({"one", "other"}, [os.getpid()] * times)
