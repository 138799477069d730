"""The one menu. Typed words are shortcuts into it."""

from functools import partial
from itertools import islice

from hillfour.features.game.board import GameBoard, game_in_play
from hillfour.features.game.opponents import (
    Games,
    Opponents,
    choose_the_game_named,
    choose_the_opponent_named,
)
from hillfour.features.game.page import resigning
from hillfour.features.game.past_faults import catch_up
from hillfour.features.lessons import LESSONS
from hillfour.features.lessons.board import LessonBoard
from hillfour.features.progress.page import Progress
from hillfour.features.progress.record_table import reset_warning
from hillfour.features.summit.card_board import CardBoard
from hillfour.features.summit.map import chapter_rows
from hillfour.features.summit.overview import Summit, course_on_show, course_to_open
from hillfour.features.summit.progress import CourseProgress, cards_due
from hillfour.features.train.training import Training, puzzle_rows
from hillfour.features.your_games import entries
from hillfour.features.your_games.descriptions import NO_STUDIES
from hillfour.features.your_games.to_analyse import ToAnalyse
from hillfour.features.your_games.your_games import YourGames
from hillfour.page import sentences
from hillfour.stack.activity import Stack
from hillfour.stack.boxes import Confirm, ListBox, Row, Shortcut
from hillfour.stack.offers import Action, Phrase

LATEST_PAST = 20


class Menu(ListBox):
    title = "Menu"

    def __init__(self, stack: Stack, settings: Action | None, leave_the_program: Action) -> None:
        """With no `settings`, there is no look to choose."""
        super().__init__(stack)
        self._settings = settings
        self._leave_the_program = leave_the_program

    def rows(self) -> list[Row]:
        stack = self.stack
        board = stack.board
        match = stack.game.match
        opponent = sentences.opponent_name(match.opponent)
        course = course_to_open(stack)
        due = cards_due(CourseProgress(self.profile, course))
        rows = [
            Row("Opponent", lambda: stack.open(Opponents(stack, match.rules)), opponent),
            Row("Game", lambda: stack.open(Games(stack)), match.rules.title),
            Row("Train", lambda: stack.open(Training(stack)), "puzzles and lessons"),
            Row("The Summit", partial(Summit.open, stack, course), due or "beat perfect play"),
            Row("Analysis", lambda: stack.open(ToAnalyse(stack))),
            Row("Your games", lambda: stack.open(YourGames(stack))),
            Row("Progress", partial(_open_progress, stack)),
            Row("Reset record", self._ask_to_reset),
        ]
        if self._settings:
            rows.append(Row("Settings", self._settings))
        if isinstance(board, GameBoard) and board.match.resign():
            rows.append(Row("Resign", partial(self._ask_to_resign, board)))
        return [*rows, Row("Quit", self._leave_the_program)]

    def _ask_to_reset(self) -> None:
        def reset() -> None:
            game_in_play(self.stack).score.reset()
            self.stack.close_the_boxes()
            self.stack.answer("The record is reset")

        cost = reset_warning(self.profile.record.tallies())
        self.stack.open(
            Confirm(self.stack, "Reset the record?", cost, "keep it", "reset it", reset)
        )

    def _ask_to_resign(self, board: GameBoard) -> None:
        def resign() -> None:
            self.stack.close_the_boxes()
            board.resign()

        cost = resigning(board.game)
        self.stack.open(Confirm(self.stack, "Resign?", cost, "play on", "resign", resign))


def phrases(stack: Stack) -> list[Phrase]:
    """The words that choose something by its name."""
    return [
        Phrase("play", "OPPONENT", partial(choose_the_opponent_named, stack)),
        Phrase("game", "NAME", partial(choose_the_game_named, stack)),
        Phrase("summit", "", lambda _: Summit.open(stack, course_to_open(stack))),
        Phrase("card", "NUMBER", partial(CardBoard.open_by_number, stack, course_on_show(stack))),
        Phrase("progress", "", lambda _: _open_progress(stack)),
    ]


def shortcuts(stack: Stack) -> list[Shortcut]:
    """The words that choose a row by its number. Of two that begin alike, the longer is first."""
    games = Shortcut(
        "games, resume",
        partial(_waiting_rows, stack),
        "unfinished game",
        "resume NUMBER, or discard NUMBER",
        "No unfinished game is waiting.",
    )
    studies = Shortcut(
        "studies, study",
        partial(_study_rows, stack),
        "study",
        "study NUMBER, name NUMBER NAME, or discard study NUMBER",
        NO_STUDIES,
    )
    past = Shortcut(
        "past, review",
        partial(_past_rows, stack),
        "past game",
        "review NUMBER",
        "No game has been finished yet.",
    )
    discarded = Shortcut(
        "discarded, restore",
        partial(_discarded_rows, stack),
        "discarded game or study",
        "restore NUMBER",
        "Nothing has been discarded.",
    )
    gone = "Discarded: restore 1 brings it back."
    return [
        games,
        studies,
        past,
        discarded,
        studies._replace(words="discard study", key="x", afterwards=gone),
        games._replace(words="discard", key="x", afterwards=gone),
        studies._replace(words="name", key="e", takes_text=True),
        Shortcut("puzzles, puzzle", partial(_puzzle_rows, stack), "puzzle", "puzzle and a number"),
        Shortcut(
            "cards",
            partial(chapter_rows, stack, course_on_show(stack)),
            "chapter",
            "card NUMBER, or cards CHAPTER",
        ),
        Shortcut("lessons, lesson", partial(_lesson_rows, stack), "lesson", "lesson and a number"),
    ]


def _open_progress(stack: Stack) -> None:
    stack.open(Progress(stack, stack.game.match.rules))


def _waiting_rows(stack: Stack) -> list[Row]:
    """Newest first, whoever is to play, so that `resume 1` is the game last put aside."""
    rows = [entries.row_of(stack, game) for game in game_in_play(stack).others.waiting()]
    return [row._replace(heading=entries.UNFINISHED) for row in rows]


def _study_rows(stack: Stack) -> list[Row]:
    return [entries.row_of(stack, study) for study in stack.profile.studies.newest_first()]


def _past_rows(stack: Stack) -> list[Row]:
    latest = islice(stack.profile.record.past_games(), LATEST_PAST)
    return [entries.row_of(stack, game) for game in latest]


def _discarded_rows(stack: Stack) -> list[Row]:
    return [entries.discarded_row(stack, one) for one in stack.profile.discarded()]


def _puzzle_rows(stack: Stack) -> list[Row]:
    catch_up(stack.profile)
    return puzzle_rows(stack, stack.game.match.rules)


def _lesson_rows(stack: Stack) -> list[Row]:
    """Both games' lessons, since a typed number has no Train around it to say which."""
    rows = []
    for lesson in LESSONS:
        row = LessonBoard.row(stack, lesson)
        rows.append(row._replace(label=f"{lesson.name} ({lesson.rules.name})"))
    return rows
