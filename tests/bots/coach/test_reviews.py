"""Grading in real worker processes, and keeping what they find."""

import fcntl
import os
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

from bots.coach.grading.verdicts import played_in
from bots.coach.progress import Progress
from bots.coach.reviews import workers
from bots.coach.reviews.coach import Coach
from bots.coach.reviews.hands import in_room
from bots.coach.reviews.report import Report
from table.errors import Failed
from table.storage.folder import RoomFolder, lock_file
from tests.support.evening import history_of, play
from tests.support.holdem import stacked
from tests.support.processes import eventually


def running_workers():
    children = (each for each in psutil.Process().children() if each.status() != psutil.STATUS_ZOMBIE)
    return [each for each in children if "bots.coach.reviews.worker" in each.cmdline()]


@pytest.fixture
def folder(night):
    """Ann folds aces, wins Bo's blind without a move, and then folds rags."""
    play(night.start(stacked("7c2d AhAd", "Qh9h4c2hJd"), Ann=500, Bo=500), "Ann fold")
    play(night, "Bo fold")
    night.shuffle = stacked("AhAd 7c2d", "Qh9h4c2hJd")
    play(night, "Ann fold")
    return RoomFolder(night.path.parent)


def anns(night, newest_first=False):
    return list(in_room(history_of(night, "Ann"), {}, newest_first).each)


def grades_of(graded):
    return [[played_in(each)["grade"] for each in hand.verdicts] for hand in graded]


def test_a_hand_is_graded_once_and_kept_where_only_the_owner_can_read_it(night, folder):
    with Coach(folder) as coach:
        first = list(coach.review(anns(night)))
    assert grades_of(first) == [["blunder"], [], ["best"]] and not running_workers()
    with Coach(folder) as coach:
        assert list(coach.review(anns(night))) == first and not running_workers()
    assert (folder.path / "grades.sqlite").stat().st_mode & 0o077 == 0
    report, progress = Report(), Progress()
    for graded in reversed(first):
        report.add(graded), progress.add_poker(graded)
    assert (report.tally.hands, report.net, report.tally.errors, report.tally.accuracy) == (3, -5, 1, 0.5)
    assert report.costliest_first()[0].hand.number == "1"
    assert progress.results() == [(0, 0), (1, -0.5), (2, 0), (3, -0.5)] and progress.accuracy() == [
        (2, 0),
        (3, 1),
    ]


def test_a_guest_waits_for_the_one_place_and_gives_way_to_play(night, folder):
    other_guest = lock_file(folder.file("reviews.lock"), fcntl.LOCK_EX)
    with Coach(folder, for_guest=True) as coach, ThreadPoolExecutor() as threads:
        review = coach.review(anns(night))
        first = threads.submit(next, review)
        eventually(first.running)
        assert not running_workers()
        other_guest.close()
        first.result(60)
        [worker] = running_workers()
        assert worker.nice() == min(19, os.nice(0) + workers.GUESTS_NICENESS)
        assert grades_of(threads.submit(list, review).result(60)) == [[], ["best"]] and not running_workers()
    lock_file(folder.file("reviews.lock"), fcntl.LOCK_EX | fcntl.LOCK_NB).close()


def test_closing_ends_a_review_that_is_still_waiting(night, folder):
    with lock_file(folder.file("reviews.lock"), fcntl.LOCK_EX), ThreadPoolExecutor() as threads:
        coach = Coach(folder, for_guest=True)
        review = threads.submit(list, coach.review(anns(night)))
        coach.close()
        with pytest.raises(Failed, match="The coach has stopped"):
            review.result(60)


def test_closing_ends_a_review_of_kept_hands_too(night, folder):
    with Coach(folder) as coach:
        list(coach.review(anns(night)))
        review = coach.review(anns(night))
        next(review)
    with pytest.raises(Failed, match="The coach has stopped"):
        next(review)


def test_a_hand_that_breaks_the_grader_spoils_no_other(night, folder):
    odd, _, plain = anns(night)
    odd.known["cards"] = ["Zz", "Yy"]
    with Coach(folder) as coach:
        assert grades_of(coach.review([odd, plain])) == [["ungraded"], ["best"]]
    assert "Traceback" in folder.file("coach.log").read_text()


def test_damaged_grades_are_refused_with_advice(night, folder):
    folder.file("grades.sqlite").write_text("not a database" * 20)
    with Coach(folder) as coach, pytest.raises(Failed, match="delete it"):
        list(coach.review(anns(night)))
