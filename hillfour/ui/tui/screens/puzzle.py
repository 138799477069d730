"""Solving a puzzle."""

import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from hillfour.ai.coach.puzzles import Judgement, Mark, Puzzle, judge, next_unsolved
from hillfour.ai.limit import Limit
from hillfour.ai.solver.oracle import consult
from hillfour.core.match import Match
from hillfour.core.position import Position
from hillfour.ui.render.canvas import Run
from hillfour.ui.render.layout import Key, View
from hillfour.ui.tui.screens.board import PACE, BoardPage
from hillfour.ui.words import coach as advice
from hillfour.ui.words import game as phrases


class PuzzlePage(BoardPage):
    def __init__(self, puzzle: Puzzle, name: str = "Puzzle") -> None:
        super().__init__()
        self._puzzle, self._heading = puzzle, name
        self._judge = self.background()
        self._turn = Match.from_position(puzzle.position, "perfect")
        """The player's present turn, or the one that they have just answered."""
        self._shown = self._turn.position
        self._missed: Judgement | None = None
        self._helped = False
        self._solved = puzzle.moves in self.game.session.store.solved(puzzle.rules)

    @property
    def match(self) -> Match:
        return replace(self._turn, position=self._shown)

    @property
    def takes_drops(self) -> bool:
        return self._shown is self._turn.position

    def commands(self) -> dict[str, Callable[[], object]]:
        commands: dict[str, Callable[[], object]] = {
            "u": self._try_again,
            "n": self._next,
            "h": self._show_answer,
            "escape": partial(self.game.open, None),
        }
        if self._missed:
            commands |= dict.fromkeys(("enter", "space"), self._try_again)
            commands["right"] = partial(self._follow_refutation, self._missed.sequel)
        return commands

    def view(self) -> View:
        puzzle, match = self._puzzle, self.match
        tick = Run(" ✓ solved" if self._solved else "", "good")
        banner = [Run(self._heading, bold=True), Run(f" · {puzzle.grade}", "soft"), tick]
        keys = [Key("n", "next"), Key("Esc", "back", "escape"), Key("q", "quit", spare=True)]
        note = self.shown_note()
        if self._missed:
            status = "Not that one" if self._missed.mark is Mark.WRONG else "A slower win"
            keys = [
                Key("Enter", "try again", "enter"),
                Key("→", "see on", "right"),
                keys[0]._replace(spare=True),
                *keys[1:],
            ]
            note = Run(advice.judgement_sentence(self._missed, self._turn, puzzle))
        elif self.takes_drops:
            status = (
                f"{match.colour(self._shown.turn)} to play and {advice.task(puzzle, self._shown)}"
            )
            keys = [Key("h", "show me"), Key("u", "restart", spare=True), *keys]
        else:
            status = phrases.status(match)
        return View(puzzle.rules.title, [banner], self.scene(), status, note, keys)

    def drop(self, column: int) -> None:
        position, due = self._shown, time.monotonic() + PACE
        self._show(position.play(column))

        def judged(limit: Limit) -> Iterator[Judgement]:
            with consult(position.rules, limit) as oracle:
                judgement = judge(self._puzzle, position, column, oracle)
            limit.rest(0 if judgement.mark is Mark.SOLVED else due - time.monotonic())
            yield judgement

        self._judge.start(judged, self._answer)

    def _answer(self, judgement: Judgement) -> None:
        words = advice.judgement_sentence(judgement, self._turn, self._puzzle)
        if judgement.mark is Mark.RIGHT:
            self._turn = replace(self._turn, position=judgement.sequel)
            self._show(judgement.sequel, reply=True)
            self.say(words, "good")
        elif judgement.mark is not Mark.SOLVED:
            self._missed = judgement
            self._follow_refutation(judgement.sequel)
        elif self._helped:
            self.say("That is the way. Press u to solve it without help.")
        else:
            self._solved = True
            self.game.session.store.keep_solved(self._puzzle.rules, self._puzzle.moves)
            self.say(f"{words} Press n for the next.", "good")

    def _show(self, position: Position, reply: bool = False) -> None:
        dropped, self._shown = position.discs > self._shown.discs, position
        self.board_changed(dropped, reply)

    def _follow_refutation(self, end: Position) -> None:
        self._show(Position.from_moves(end.moves[: self._shown.discs + 1], end.rules))

    def _try_again(self) -> None:
        """Take back a miss; with none to take back, start from the beginning."""
        self._judge.cancel()
        if not self._missed:
            self._turn, self._helped = replace(self._turn, position=self._puzzle.position), False
        self._missed = None
        self._show(self._turn.position)

    def _show_answer(self) -> None:
        position = self._shown

        def answer(limit: Limit) -> Iterator[int]:
            with consult(position.rules, limit) as oracle:
                yield oracle.column_for(position, self._puzzle.score)

        def point_at(column: int) -> None:
            self.aim, self._helped = column, True
            self.say(f"Play column {column}.", "good")

        if self.takes_drops:
            self._judge.start(answer, point_at)

    def _next(self) -> None:
        puzzle = self._puzzle
        solved = self.game.session.store.solved(puzzle.rules)
        self.game.open(PuzzlePage(next_unsolved(puzzle.rules, puzzle.grade, solved, puzzle)))
