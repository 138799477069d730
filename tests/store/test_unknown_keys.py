"""A key that this release does not know survives a save, in every object of every file."""

import json
import shutil
from dataclasses import replace
from datetime import date

from support import BLUE_WINS, TESTS, play, played, window

from hillfour import HILL
from hillfour.core.progress import DoneToday, Memory, PuzzleTries
from hillfour.core.settings import Settings
from hillfour.features.review.saved_study import SavedStudy


def objects(value):
    if isinstance(value, dict):
        yield value
        value = list(value.values())
    if isinstance(value, list):
        for inner in value:
            yield from objects(inner)


def test_they_survive_every_kind_of_change(config):
    shutil.copytree(TESTS / "samples" / "v4", config)
    marks = []
    for path in config.rglob("*.json"):
        data = json.loads(path.read_text())
        for holder in list(objects(data)):
            marks.append(f"mark {len(marks)} in {path.name}, beside {', '.join(holder)}")
            holder[marks[-1]] = True
        path.write_text(json.dumps(data))

    session = window()
    profile, day = session.profile, date(2027, 1, 2)
    SavedStudy(played("5654", "two-player"), profile, print).write_note("56543", "Again")
    for discarded in profile.discarded():
        profile.restore(discarded)
    profile.puzzles.keep_tries(HILL, *profile.puzzles.results(HILL).tries, PuzzleTries(nudged=True))
    profile.puzzles.keep_exercise(day, DoneToday("lesson", "another"))
    for own in profile.progress.own_puzzles():
        profile.progress.keep_own_puzzle(replace(own, memory=Memory(2.0, 5.0, day)))
    for card in profile.summits[HILL].record().cards:
        profile.summits[HILL].keep_card(card._replace(memory=Memory(2.0, 5.0, day)))
    profile.summits[HILL].reach("hard", day)
    profile.settings.change(Settings("dark"))
    session.resume(session.others.waiting()[-1].match)
    play(session, "5").choose_opponent(HILL, "medium")
    play(session, BLUE_WINS)

    stored = "".join(path.read_text() for path in config.rglob("*.json"))
    assert len(marks) > 20 and [mark for mark in marks if mark not in stored] == []
