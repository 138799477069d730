"""The analysis board, line by line."""

from collections.abc import Callable
from itertools import takewhile

from hillfour.core.match import Match
from hillfour.core.notation import COLUMN_KEYS, IllegalMove
from hillfour.core.words import listed, quoted
from hillfour.session.collections import practice
from hillfour.session.session import Session
from hillfour.session.setup.board import Setup
from hillfour.session.work import finish
from hillfour.ui.plain.lines import Lines, say
from hillfour.ui.plain.practice import practise
from hillfour.ui.words import aloud, coach
from hillfour.ui.words import analysis as says

USAGE = (
    "Type a column to try it, or: back, next, start, end, fault, best, other (line), delete,"
    " verdicts, board, copy, open GAME, setup, retry, play OPPONENT, practise, leave, quit."
)
PICTURE = (
    "Type its rows, top first: X and O for the sides, a dot for a hole. End with a blank line."
)
_LETTERS = {"u": "back", "r": "next", "b": "board", "c": "copy", "h": "verdicts", "?": "help"}


class PlainAnalysis:
    def __init__(self, session: Session, game: Match, lines: Lines, review: bool = False) -> None:
        self._session, self._lines = session, lines
        self._open(game, review)

    def run(self) -> None:
        """Until the player leaves, or plays on."""
        say(f"Analysis. {USAGE}")
        self._describe()
        for line in self._lines:
            word, _, rest = line.partition(" ")
            if line == "leave" or (word in ("retry", "play") and self._play_on(rest.strip())):
                return
            try:
                if word not in ("retry", "play", ""):
                    self._obey(_LETTERS.get(line, word), rest)
            except IllegalMove as refusal:
                say(says.refusal(refusal))

    def _obey(self, word: str, rest: str) -> None:
        analysis = self._analysis
        moves: dict[str, Callable[[], object]] = {
            "back": lambda: analysis.go(analysis.at - 1),
            "next": lambda: analysis.go(analysis.at + 1),
            "start": lambda: analysis.go(0),
            "end": lambda: analysis.go(len(analysis.line)),
            "fault": lambda: analysis.jump(1),
            "best": lambda: finish(analysis.best_line()),
            "other": lambda: say("" if analysis.other_line() else says.NO_VARIATION),
            "delete": lambda: say("" if analysis.delete() else says.OWN_LINE),
            "open": lambda: self._read(rest),
            "setup": self._set_up,
            "practise": self._practise,
        }
        if word in moves or (word in COLUMN_KEYS and not rest):
            moves[word]() if word in moves else analysis.play(COLUMN_KEYS[word])
            self._describe()
        elif word == "verdicts":
            say(*coach.overlay(analysis.match, analysis.hint.verdicts if analysis.hint else {}))
        elif word == "board":
            say(*aloud.board(analysis.match))
        else:
            say(analysis.whole_line.shared if word == "copy" else USAGE)

    def _open(self, game: Match, review: bool = False) -> None:
        self._analysis = self._session.analyse(game, review)
        finish(self._analysis.go_over)

    def _describe(self) -> None:
        analysis = self._analysis
        finish(analysis.work())
        move, hint = analysis.move, analysis.hint
        line = move.line if move and move.is_fault else hint and hint.line
        where = f"{says.heading(analysis)}. {aloud.moves(analysis.match)}"
        say(
            where,
            says.status(analysis),
            *says.comment(analysis, "Type practise."),
            coach.line_aloud(line or None),
        )

    def _read(self, text: str) -> None:
        found = self._analysis.read(text)
        self._find(found) if isinstance(found, Setup) else self._open(found, bool(found.result))

    def _practise(self) -> None:
        way = practice(self._analysis.game.rules, self._analysis.review.to_practise)
        practise(way, self._session.profile, self._lines)

    def _set_up(self) -> None:
        say(PICTURE)
        setup = Setup(self._analysis.match)
        setup.paste("\n".join(takewhile(bool, self._lines)))
        self._find(setup)

    def _find(self, setup: Setup) -> None:
        finish(setup.find_order())
        games = setup.games
        if len(games) > 1:
            say(says.setup_status(setup))
            last = COLUMN_KEYS.get(next(self._lines, ""))
            games = {column: game for column, game in games.items() if column == last}
        if not games:
            raise IllegalMove(setup.refusal or f"the last disc is in {listed(setup.games)}")
        self._open(next(iter(games.values())))

    def _play_on(self, opponent: str) -> bool:
        opponents = self._analysis.game.rules.opponents
        if opponent and opponent not in opponents:
            say(f"There is no opponent {quoted(opponent)}: try {listed(opponents)}.")
        elif match := self._analysis.play_on(opponent or None):
            self._session.retry(match)
            return True
        else:
            say(says.NOTHING_TO_PLAY)
        return False
