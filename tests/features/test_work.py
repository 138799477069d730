from datetime import date

import pytest
from support import analysed, keep, played, search_due

from hillfour import CLASSIC
from hillfour.ai.coach.puzzles import daily
from hillfour.ai.limit import Cancelled, Limit
from hillfour.features.review.proofs import best_play_from
from hillfour.features.train.puzzle_sets import SetPuzzle


def test_every_search_heeds_its_ticket(monkeypatch):
    class Watched:
        def __init__(self, *_):
            self.limit = None

        def __getattr__(self, name):
            self.limit.poll()
            raise AssertionError("the limit was not cancelled")

    monkeypatch.setattr("hillfour.ai.solver.oracle.Solver", Watched)
    monkeypatch.setattr("hillfour.ai.solver.oracle._idle", {})
    helped, replying = keep("56"), keep("5", "perfect")
    helped.ask_for_help()
    attempt, review = (
        SetPuzzle(helped.profile, daily(CLASSIC, date(2027, 1, 1))),
        analysed(played("56")),
    )
    attempt.ask_for_help()
    attempt.ask_for_help()
    answering = attempt.job().work
    attempt.play(attempt.puzzle.solutions[0])
    works = [search_due(helped), search_due(replying), answering, attempt.job().work]
    works += [review.proofs.go_over, review.proofs.work_at(review.place)]
    for work in *works, best_play_from(review.place, print):
        limit = Limit()
        limit.cancel()
        with pytest.raises(Cancelled):
            list(work(limit))
