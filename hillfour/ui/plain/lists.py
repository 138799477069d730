"""Plain mode's stand-in for the menu: the same rows, read out and picked by number.

Start-up does not wait for what these words import.
"""

from collections.abc import Sequence
from itertools import islice

from hillfour.core.match import THEM, YOU
from hillfour.core.record import DatedGame
from hillfour.core.rules import GAMES
from hillfour.core.study import Study
from hillfour.core.words import quoted
from hillfour.features.game.board import game_in_play
from hillfour.features.your_games.descriptions import NO_STUDIES, study_line
from hillfour.page import sentences
from hillfour.stack.activity import Stack
from hillfour.stack.boxes import Row, read_out
from hillfour.stack.offers import Phrase

MORE = (
    "There is also c copy, games, resume NUMBER, discard NUMBER, discarded, restore NUMBER,"
    " past, review NUMBER, play OPPONENT, game hill, game classic, studies, puzzles, lessons,"
    " summit and progress."
)
LATEST_PAST = 20
_OPENERS = {"": None, "first": YOU, "second": THEM}
_FOR_A_GAME = "resume NUMBER, or discard NUMBER"
_FOR_A_STUDY = "study NUMBER, name NUMBER NAME, or discard study NUMBER"
_NONE = {
    "unfinished game": "No unfinished game is waiting.",
    "past game": "No game has been finished yet.",
    "study": NO_STUDIES,
    "discarded game or study": "Nothing has been discarded.",
}


class Lists:
    def __init__(self, stack: Stack) -> None:
        self._stack, self._session, self._profile = stack, game_in_play(stack), stack.profile

    def phrases(self) -> list[Phrase]:
        words = {
            "games resume": self._resume,
            "past review": self._review,
            "discard": self._discard,
            "discarded restore": self._restore,
            "studies study": self._study,
            "name": self._name,
            "play": self._play,
            "game": self._game,
            "puzzles puzzle": self._puzzle,
            "lessons lesson": self._lesson,
            "summit": self._summit,
            "progress": self._progress,
        }
        return [Phrase(word, "", action) for some, action in words.items() for word in some.split()]

    def _choose(self, rows: Sequence[Row], number: str, noun: str, how: str) -> int | None:
        """The place of the row that has this number. With none, it reads them out."""
        places = {str(at + 1): at for at in range(len(rows))}
        if (number := number.strip()) in places:
            return places[number]
        if number:
            self._stack.say(f"There is no {noun} {quoted(number)}.")
        self._stack.say(*read_out(rows), f"Type {how}." if rows else _NONE[noun])
        return None

    def _open(self, rows: Sequence[Row], number: str, noun: str, how: str) -> None:
        if (at := self._choose(rows, number, noun, how)) is not None:
            if action := rows[at].action:
                action()
            else:
                self._stack.say(f"Not now: {rows[at].detail}.")

    def _rows(self, items: Sequence[DatedGame | Study]) -> list[Row]:
        from hillfour.features.your_games.entries import row_of

        return [row_of(self._stack, item) for item in items]

    def _resume(self, number: str) -> None:
        self._open(
            self._rows(self._session.others.waiting()), number, "unfinished game", _FOR_A_GAME
        )

    def _review(self, number: str) -> None:
        past = list(islice(self._profile.record.past_games(), LATEST_PAST))
        self._open(self._rows(past), number, "past game", "review NUMBER")

    def _study(self, number: str) -> None:
        self._open(self._rows(self._profile.studies.newest_first()), number, "study", _FOR_A_STUDY)

    def _discard(self, rest: str) -> None:
        from hillfour.features.your_games.entries import discard

        items: Sequence[DatedGame | Study] = self._session.others.waiting()
        number, noun, how = rest.strip().lower(), "unfinished game", _FOR_A_GAME
        if number.startswith("study"):
            items = self._profile.studies.newest_first()
            number, noun, how = number.removeprefix("study"), "study", _FOR_A_STUDY
        if (at := self._choose(self._rows(items), number, noun, how)) is not None:
            discard(self._stack, items[at])

    def _restore(self, number: str) -> None:
        from hillfour.features.your_games.entries import discarded_row

        rows = [discarded_row(self._stack, one) for one in self._profile.discarded()]
        self._open(rows, number, "discarded game or study", "restore NUMBER")

    def _name(self, rest: str) -> None:
        from hillfour.features.your_games.entries import name_study

        number, _, name = rest.strip().partition(" ")
        studies = self._profile.studies.newest_first()
        if (at := self._choose(self._rows(studies), number, "study", _FOR_A_STUDY)) is None:
            return
        if name:
            name_study(self._stack, studies[at], name)
        else:
            self._stack.say(study_line(studies[at]), "Type name, the number and then the new name.")

    def _play(self, rest: str) -> None:
        from hillfour.features.game.opponents import strength

        rules = self._session.match.rules
        opponent, _, order = " ".join(rest.lower().split()).partition(" ")
        if opponent in rules.opponents and order in _OPENERS:
            self._session.choose_opponent(rules, opponent, _OPENERS[order])
            self._stack.back_to_the_game()
            return
        rating = self._profile.record.rating(rules)
        how = "Type play and one of these, and then first or second to choose your turn."
        self._stack.say(f"{sentences.your_rating(rating)} {how}")
        for name in rules.opponents:
            self._stack.say(f"{name}: {strength(rules, name, rating).strip()}")

    def _game(self, name: str) -> None:
        if rules := GAMES.get(name.strip().lower()):
            opponent = rules.opponent_or_first(self._session.match.opponent)
            self._session.choose_opponent(rules, opponent)
            self._stack.back_to_the_game()
        else:
            self._stack.say("Type game hill, or game classic.")

    def _puzzle(self, number: str) -> None:
        from hillfour.features.game.past_faults import catch_up
        from hillfour.features.train.training import puzzle_rows

        catch_up(self._profile)
        rows = puzzle_rows(self._stack, self._session.match.rules)
        self._open(rows, number, "puzzle", "puzzle and a number")

    def _lesson(self, number: str) -> None:
        from hillfour.features.lessons import LESSONS
        from hillfour.features.lessons.board import LessonBoard

        rows = [
            LessonBoard.row(self._stack, one)._replace(label=f"{one.name} ({one.rules.name})")
            for one in LESSONS
        ]
        self._open(rows, number, "lesson", "lesson and a number")

    def _summit(self, _: str) -> None:
        from hillfour.features.summit.overview import Summit

        Summit.open(self._stack)

    def _progress(self, _: str) -> None:
        from hillfour.features.progress.report import report

        lines = report(self._profile, first=self._session.match.rules)
        self._stack.say(*lines, "Type train for what to work on next.")
