import pytest
from support import at

from hillfour import analyze
from hillfour.ai.coach.hint import Line
from hillfour.ai.coach.ideas import pocket
from hillfour.ai.solver.oracle import consult
from hillfour.core.verdict import best_columns
from hillfour.session.lesson import COURSES, Lesson
from hillfour.ui.words.lessons import remark


@pytest.mark.parametrize("course", COURSES, ids=lambda course: course.idea)
def test_a_wrong_column_drops_no_disc_and_the_right_one_leads_on(course):
    lesson = Lesson(course)
    while True:
        step, legal = lesson.step, lesson.match.position.legal_columns
        for wrong in set(legal) - set(step.right or legal):
            assert not lesson.play(wrong) and lesson.missed and lesson.players_turn
            assert remark(lesson)
        assert lesson.play((step.right or legal)[0]) and not (lesson.missed or lesson.players_turn)
        if lesson.at_last_step:
            break
        lesson.next()


@pytest.mark.parametrize("course", COURSES[1:], ids=lambda course: course.idea)
def test_the_answers_are_right_and_the_first_shows_the_idea(course):
    for step in course.steps:
        position = at(step.moves, course.rules.name)
        if step.key == "keep out":
            assert step.right == position.safe_columns()
            line = Line(position, position.play(4).play(4))
        elif position.winning_columns():
            assert step.right == position.winning_columns()
        else:
            verdicts = analyze(position)
            holding = [c for c, v in verdicts.items() if not (v.result < 0 and v.moves <= 2)]
            assert list(step.right) == (
                holding if step.key == "stop two" else best_columns(verdicts)
            )
            with consult(course.rules) as oracle:
                line = Line.after(position, step.right[0], verdicts[step.right[0]], oracle)
        if step is course.steps[0]:
            assert line.tactic.idea.value == course.idea


def test_the_pocket_has_six_cells():
    assert len(pocket(at(COURSES[1].steps[0].moves + "2"))) + 1 == 6
