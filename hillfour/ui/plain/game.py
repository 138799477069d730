"""The game line by line, for screen readers, dumb terminals and pipes."""

from collections.abc import Callable, Iterable

from hillfour.ai.limit import THINKING_TIME, Limit
from hillfour.core.match import Match
from hillfour.core.notation import TOO_LONG, IllegalMove
from hillfour.core.position import Position
from hillfour.core.words import listed, quoted
from hillfour.session.session import Session
from hillfour.ui.tui.terminal.presses import COLUMNS
from hillfour.ui.words import game as phrases

COMMANDS = "u undo, r redo, n new game, h hint, v review, b board, ? help, q quit"


def say(*lines: str) -> None:
    print(*filter(None, lines), sep="\n", flush=True)


def describe(match: Match) -> list[str]:
    """The board as it would be read aloud."""
    position = match.position
    lines = []
    for column, room in enumerate(match.rules.heights, 1):
        owners = (position.owner((column, row + 1)) for row in range(room))
        discs = [match.colour(owner) for owner in owners if owner]
        left = f"room for {room - len(discs)}" if len(discs) < room else "full"
        stack = f", from the floor: {', '.join(discs)};" if discs else ": empty;"
        lines.append(f"Column {column}{stack} {left}.")
    if cell := position.last_cell:
        colour = match.colour(position.turn.other)
        lines.append(f"The last disc is {colour}'s, in column {cell[0]}, row {cell[1]}.")
    return lines


class PlainGame:
    def __init__(self, session: Session) -> None:
        self.session = session
        self._hinted: Position | None = None
        self._commands: dict[str, Callable[[], None]] = {
            "u": lambda: self._step(session.undo, "undo"),
            "r": lambda: self._step(session.redo, "redo"),
            "n": self._new_game,
            "h": self._hint,
            "v": self._review,
            "b": lambda: say(*describe(session.match)),
            "?": self._help,
        }

    def run(self, lines: Iterable[str | None]) -> None:
        """Play until `q` or the end of the lines. None stands for a line that was too long."""
        self._introduce()
        say(f"Type a column number, or {COMMANDS}.")
        self.session.opened()
        self._next_turn()
        for line in lines:
            word = None if line is None else line.strip().lower()
            if word == "q":
                return
            if word is None:
                say(f"That line is ignored: {TOO_LONG}")
            elif word in self._commands:
                self._commands[word]()
            elif word in COLUMNS:
                self._play(COLUMNS[word])
            elif word:
                say(f"{quoted(word)} is not a column. Type one, or {COMMANDS}.")
            self._next_turn()

    def _introduce(self) -> None:
        match = self.session.match
        players = f"You are {match.rules.colours[0]}, against {match.opponent}"
        say(f"{match.rules.title}. {'Two players' if match.two_player else players}.")
        self._say_score()
        if match.position.moves:
            say(f"Moves so far: {' '.join(match.position.moves)}")

    def _say_score(self) -> None:
        tally, (mine, theirs) = self.session.tally, phrases.players(self.session.match)
        parts = f"{mine} {tally.wins}", f"{theirs} {tally.losses}", phrases.draws(tally)
        say(f"Score: {', '.join(filter(None, parts))}")

    def _next_turn(self) -> None:
        session = self.session
        match = session.match
        if match.computer_to_play:
            say(phrases.free_move(match), phrases.status(match))
            self._play(session.computer_move(match.position, match.opponent, Limit(THINKING_TIME)))
        more = ". Type v to review it, or n for a new game." if match.position.outcome else ""
        say(phrases.free_move(match), phrases.status(match) + more)

    def _play(self, column: int) -> None:
        match = self.session.match
        colour = match.colour(match.position.turn)
        try:
            self.session.play(column)
        except IllegalMove as refusal:
            say(str(refusal))
            return
        say(f"{colour} plays column {column}, row {match.position.height(column)}")
        if outcome := match.position.outcome:
            for line in outcome.lines:
                cells = (f"column {column} row {row}" for column, row in line)
                say(f"Four in a row: {listed(cells, 'and')}")
            self._say_score()

    def _step(self, step: Callable[[], bool], name: str) -> None:
        if step():
            moves = " ".join(self.session.match.position.moves) or "none"
            say(f"{name.capitalize()}ne. Moves so far: {moves}")
        else:
            say(f"Nothing to {name}")

    def _new_game(self) -> None:
        self.session.new_game()
        say("New game.")
        self._introduce()

    def _hint(self) -> None:
        from hillfour.ui.plain.puzzle import hint_lines

        match = self.session.match
        if not match.position.outcome:
            self.session.assist()
            again = self._hinted is match.position
            self._hinted = None if again else match.position
            say(*hint_lines(match, in_full=again))

    def _review(self) -> None:
        from hillfour.ui.plain.puzzle import review_lines

        session = self.session
        say(*(review_lines(session.match) if session.may_review else [phrases.NO_REVIEW_YET]))

    def _help(self) -> None:
        game = self.session.match.rules.name
        say(*phrases.RULES[game], *phrases.STRATEGY[game], f"Type a column number, or {COMMANDS}.")
