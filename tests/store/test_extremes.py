"""A value edited by hand to the edge of what is allowed still works after it has been changed."""

import json
import shutil
from datetime import date, datetime

import pytest
from support import BLUE_WINS, TESTS, answer, play, window

from hillfour import HILL
from hillfour.ai.summit.course import course_of
from hillfour.features.joins import begin
from hillfour.features.progress.report import report
from hillfour.features.summit.progress import CourseProgress
from hillfour.features.train.own import OwnMoment
from hillfour.features.train.training import Training
from hillfour.features.your_games.descriptions import game_line, study_line
from hillfour.store.shapes import MAX_COUNT

TIMES = "9999-12-31T23:59:59.999999+00:00", "9999-06-01T12:00:00", "0001-01-01T00:00:00+00:00"
COUNTS = "wins losses draws streak best_streak slump games tries clean habit kept place at"
EDITS = [
    {"stability": 1_000_000},
    {"stability": 0.001, "difficulty": 10},
    *({"when": time, "date": time} for time in TIMES),
    *(dict.fromkeys(["due", "last", "day", "medium"], str(day)) for day in (date.min, date.max)),
    *({key: MAX_COUNT} for key in COUNTS.split()),
]


def edited(value, edit):
    if isinstance(value, list):
        return [edited(item, edit) for item in value]
    if not isinstance(value, dict):
        return value
    own = {key: edit[key] for key in edit if isinstance(value.get(key), str | int | float)}
    return {key: edited(inner, edit) for key, inner in value.items()} | own


@pytest.mark.parametrize("edit", EDITS, ids=str)
def test_the_game_goes_on_and_saves_nothing_that_it_would_refuse(config, edit, time_machine):
    time_machine.move_to("2027-02-01")
    shutil.copytree(TESTS / "samples" / "v4", config)
    for path in config.rglob("*.json"):
        path.write_text(json.dumps(edited(json.loads(path.read_text()), edit)))
    session = window()
    profile = session.profile

    for card in profile.summits[HILL].record().cards:
        CourseProgress(profile, HILL).keep_try(
            course_of(HILL).card_at(card.position), recalled=True
        )
        CourseProgress(profile, HILL).keep_habit(found=True)
    for own in profile.progress.own_puzzles():
        answer(OwnMoment(profile, own), own.solutions[0])
    (game,), (study,) = session.others.waiting(), profile.studies.newest_first()
    assert game_line(game) and study_line(study)
    session.profile.discard(game, datetime.now().astimezone())
    assert profile.discarded()[0].item.match == game.match
    session.profile.discard(study, datetime.now().astimezone())
    assert profile.discarded()[0].item.notes == study.notes
    for discarded in profile.discarded():
        profile.restore(discarded)
    session.choose_opponent(HILL, "medium")
    play(session, BLUE_WINS)

    later = window()  # a warning would fail the test
    assert report(later.profile) and Training(begin(later)).rows()
    assert len(later.others.waiting()) == 3
