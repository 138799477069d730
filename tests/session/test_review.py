from support import played

from hillfour.session.review import Review
from hillfour.session.work import finish


def reviewed():
    review = Review(played("4455667", "two-player"))
    finish(review.go_over)
    return review


def test_it_opens_on_the_turning_point_unless_the_player_has_moved():
    assert reviewed().at == 3 and reviewed().complete
    review = Review(played("4455667"))
    review.step(-1)
    finish(review.go_over)
    assert review.at == 6


def test_steps_stop_at_the_ends_and_jumps_go_round():
    review, seen = reviewed(), []
    for move, by in (review.jump, 1), (review.jump, 1), (review.step, -9), (review.step, 99):
        move(by)
        seen.append(review.at)
    assert seen == [2, 3, 0, 7] and review.retry() is None


def test_the_best_line_is_walked_apart_from_the_game():
    review = reviewed()
    finish(review.find_line(show=True))
    review.step(1)
    assert review.match.position.discs == 5 and review.match.position.moves[3] == "6"
    assert review.retry().position.moves == "445"
