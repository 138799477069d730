"""The opening lessons, the help's tips and `docs/strategy.md`, held to the solver."""

import re
from functools import cache

import pytest
from support import TESTS, at, sentences

from hillfour.ai.coach.habit import Habit
from hillfour.ai.coach.ideas import pocket
from hillfour.ai.coach.topics import Basics
from hillfour.ai.solver.oracle import consult
from hillfour.ai.summit.course import course_of
from hillfour.core.rules import GAMES, HILL, Side
from hillfour.core.words import listed
from hillfour.features.lessons.openings import LESSONS
from hillfour.page.sentences import STRATEGY

PAGE = (TESTS.parent / "docs" / "strategy.md").read_text(encoding="utf-8")
DIAGRAMS = re.findall(r"(?s)```text\n(\w+) (\d+)\n(.*?)\n```", PAGE)
ROWS = re.findall(r"(?m)^\| `(hill|classic):(\d*)` \|([^|]*)\|([^|]*)\|([^|]*)\|", PAGE)
NUMBER = re.compile(r"\d|\b(one|two|three|four|five|six|seven|eight|nine|ten|single)\b")


@cache
def results(position):
    """By column: W, D or L."""
    with consult(position.rules) as oracle:
        return {
            c: "LDW"[oracle.achieves(position, c, 0) + oracle.achieves(position, c, 1)]
            for c in position.legal_columns
        }


def columns(position, result):
    return [column for column, letter in results(position).items() if letter == result]


def both(pair):
    first, second = pair
    return f"{first} and {second}"


def only(things):
    (thing,) = things
    return thing


def most_open_lines(position):
    return Habit.among(position, position.legal_columns).highest


def hardest_replies(position):
    """Those that leave the winner a single winning column."""
    return [c for c in position.legal_columns if len(columns(position.play(c), "W")) == 1]


def before(position):
    return position.history()[-2]


def true_phrases(step, position):
    """What the step's words must say. What they claim without a number is asserted."""
    wins, draws, losses = (columns(position, result) for result in "WDL")
    last = position.last_column
    if f"{position.rules.name}:{step.moves}" in ("hill:4", "classic:4"):
        assert not wins and not draws
        assert list(step.right) == hardest_replies(position) == [last]
        yield f"opened in {last}"
        yield "a single winning column"
        return
    assert list(step.right) == wins
    match f"{position.rules.name}:{step.moves}":
        case "hill:":
            heights = position.rules.heights
            assert not losses
            assert min(heights[c - 1] for c in wins) > max(heights[c - 1] for c in draws)
            assert wins == list(range(wins[0], wins[-1] + 1))
            yield f"columns {wins[0]} to {wins[-1]} wins"
            yield f"opens in {only(course_of(HILL).choice(position).columns)}"
        case "hill:55":
            assert wins == most_open_lines(position) == [last] and not draws
            yield f"only {only(wins)} wins"
            yield f"{listed(losses)} loses"
        case "hill:5555":
            assert draws == [last] and not losses and position.height(last) == 4
            assert next(iter(course_of(HILL).cards.values())).position == position
            yield "four discs high"
            yield f"{both(wins)} win"
        case "hill:554":
            tower = before(position).last_column
            assert columns(before(position), "W") == [tower] and not draws
            assert [
                c for c in results(position) if tower in position.play(c).legal_columns
            ] == losses
            yield f"only {only(wins)} wins"
        case "hill:566656":
            assert wins == most_open_lines(position)
            yield f"opened in {position.moves[0]}"
        case "classic:":
            assert wins == most_open_lines(position)
            yield f"only {only(wins)} wins"
            yield f"columns {both(draws)} draw"
        case "classic:44":
            assert wins == [last] and not draws
            yield f"only {only(wins)} wins"
        case "classic:43":
            assert 4 in draws and wins == [c for c in results(position) if c > 4 + 1]
            beating = only(c for c in wins if beats(c, replies="123"))
            yield f"{both(wins)} win"
            yield f"column {beating} beats any reply on the left"
        case "classic:443":
            assert columns(before(position), "W") == [4] and not draws
            for after in map(position.play, losses):
                assert any(len(after.play(c).winning_cells(Side.FIRST)) == 2 for c in wins)
            yield f"both {both(wins)} win"
            yield "a three with both ends open"
        case "classic:46":
            beating = only(c for c in wins if beats(c, replies="567"))
            yield f"opened in {position.moves[0]}"
            yield f"both {both(wins)} win"
            yield f"column {beating} beats any reply on the right"


def beats(column, replies):
    return all(column in columns(at("4" + reply, "classic"), "W") for reply in replies)


@pytest.mark.parametrize(
    ("game", "step"),
    [pytest.param(c.rules.name, step, id=step.title) for c in LESSONS for step in c.tasks],
)
def test_what_an_opening_lesson_says_is_true(game, step):
    unchecked = " ".join([step.title, *sentences(step)]).lower()
    for phrase in true_phrases(step, at(step.moves, game)):
        unchecked, times = re.subn(rf"\b{re.escape(phrase)}\b", "...", unchecked)
        assert times, f"no {phrase!r} in {unchecked!r}"
    assert not NUMBER.search(unchecked)


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.key)
def test_an_opening_lesson_plays_both_sides_and_ends_unaided(lesson):
    assert lesson.teaches == (Basics.OPENING.value,)
    assert {at(step.moves, lesson.rules.name).turn for step in lesson.tasks} == set(Side)
    assert [step for step in lesson.tasks if step.unaided] == [lesson.tasks[-1]]


def test_the_opener_in_the_hills_lesson_is_on_the_summits_course_and_may_stay_on_it():
    positions = [(at(step.moves), step.right) for step in LESSONS[0].tasks]
    as_opener = [(position, right) for position, right in positions if position.turn is Side.FIRST]
    assert len(as_opener) == 4
    for position, right in as_opener:
        assert not course_of(HILL).left_at(position) and set(
            course_of(HILL).choice(position).columns
        ) <= {*right}


@pytest.mark.parametrize("game", GAMES)
def test_the_hardest_reply_to_a_winning_first_disc_is_on_top(game):
    empty = at("", game)
    firsts = columns(empty, "W")
    assert firsts and [hardest_replies(empty.play(c)) for c in firsts] == [[c] for c in firsts]


def test_the_tips_name_the_first_discs_that_win():
    first, *_, last = columns(at("", "hill"), "W")
    assert f"columns {first} to {last}." in STRATEGY["hill"][1]
    assert f"only column {only(columns(at('', 'classic'), 'W'))} wins" in STRATEGY["classic"][1]


def diagram(position):
    rules, lines = position.rules, []
    discs = {Side.FIRST: "X", Side.SECOND: "O", None: "."}
    for row in range(max(map(position.height, rules.columns)) + 1, 0, -1):
        cells = [(column, row) for column in rules.columns]
        lines.append([discs[position.owner(c)] if c in rules.cells else " " for c in cells])
    lines.append([str(column) for column in rules.columns])
    lines.append([results(position).get(column, " ") for column in rules.columns])
    return "\n".join(" ".join(line).rstrip() for line in lines)


@pytest.mark.parametrize(("game", "moves", "shown"), DIAGRAMS, ids=[d[1] for d in DIAGRAMS])
def test_a_diagram_shows_its_position_and_its_results(game, moves, shown):
    assert shown == diagram(at(moves, game))


@pytest.mark.parametrize("row", ROWS, ids=[f"{row[0]}:{row[1]}" for row in ROWS])
def test_a_row_of_openings_has_the_solvers_results(row):
    game, moves, *shown = row
    solved = [columns(at(moves, game), result) for result in "WDL"]
    assert [[int(column) for column in cell.split()] for cell in shown] == solved


def test_no_position_on_the_page_is_passed_over():
    assert len(DIAGRAMS) == PAGE.count("```text") > 0
    assert len(ROWS) == PAGE.count("\n| `") > 0


def test_the_words_beside_the_diagrams_are_true():
    assert [moves for _, moves, _ in DIAGRAMS] == ["554", "44556", "3343323", "443"]
    steering = at("44556")
    assert steering.winning_cells(Side.FIRST) == ((3, 1), (7, 1))
    assert steering.safe_columns() == (5, 7)
    assert len(pocket(at("33433232"))) + 1 == 6
