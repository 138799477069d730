from hillfour.session.lesson import Lesson


def test_a_wrong_column_drops_no_disc_and_the_right_one_leads_on():
    lesson = Lesson()
    while True:
        step, legal = lesson.step, lesson.match.position.legal_columns
        for wrong in set(legal) - set(step.right or legal):
            assert not lesson.play(wrong) and lesson.missed and lesson.players_turn
        assert lesson.play((step.right or legal)[0]) and not (lesson.missed or lesson.players_turn)
        if lesson.at_last_step:
            break
        lesson.next()
    assert lesson.match.result == "win"
