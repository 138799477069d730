"""A moment of the review: a question about one disc, and what has come of the tries at it."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from hillfour.ai.coach.claims import discs_to_end
from hillfour.ai.coach.faults import Move, sound_columns
from hillfour.ai.coach.judgement import Judgement, Ruling
from hillfour.ai.coach.line import SHORT, Line
from hillfour.ai.limit import Limit
from hillfour.ai.solver.oracle import consult
from hillfour.core.match import Match
from hillfour.core.position import Position
from hillfour.core.words import named_columns
from hillfour.page.coaching import coach, plan, review
from hillfour.page.coaching.marks import sign_of, with_counts, with_fault, with_line
from hillfour.page.page import STAR, Marks
from hillfour.page.text import Tone, Words, about, words
from hillfour.stack.exercise import Exercise
from hillfour.stack.jobs import Finding, Work
from hillfour.stack.walk import Walk


class Moment(Exercise):
    """Nothing of it is kept: going over the game makes the player's own puzzles."""

    takes_guesses = True
    knows_the_answer = True

    def __init__(self, move: Move, decided: bool) -> None:
        super().__init__(move.before)
        self.move = move
        self._decided = decided
        self._early_steps = 0
        """The steps that were taken before the walk had been found."""

    @property
    def is_answered(self) -> bool:
        """The player has found a better column, or has asked for the answer."""
        return self.finished or self.told

    @property
    def has_had_the_nudge(self) -> bool:
        """The clue is always on show."""
        return True

    def judge(self, position: Position, column: int, limit: Limit) -> Judgement:
        """It has a line if one side then wins soon enough to see."""
        ruling = Ruling.SOLVED if column in self.move.better else Ruling.WRONG
        verdict = self.move.verdicts[column]
        if not verdict.result or discs_to_end(verdict) > SHORT:
            return Judgement(ruling, column)
        with consult(position.rules, limit) as oracle:
            return Judgement(ruling, column, lines=(Line.after(position, column, verdict, oracle),))

    def find_the_walk(self, is_guarded: Callable[[Position], bool]) -> Work:
        """Best play after a better column, and then after the one that was played.

        A line stops where it would give away the best column in a guarded position.
        """
        before = self.move.before
        verdicts = self.move.verdicts
        if self.judgement:
            better = self.judgement.column
        elif _is_found_by_counting(self.move):
            better = self.move.habit.picks[0]
        else:
            better = sound_columns(before, verdicts)[0]

        def search(limit: Limit) -> Iterator[Finding]:
            with consult(before.rules, limit) as oracle:
                columns = better, self.move.played
                lines = [Line.after(before, one, verdicts[one], oracle) for one in columns]
            yield partial(keep, lines)

        def keep(lines: list[Line]) -> None:
            ends = [next(filter(is_guarded, line.positions[1:]), line.end) for line in lines]
            self.walk = Walk([Line(before, end) for end in ends], self._early_steps)

        return search

    def step(self, by: int) -> bool:
        if self.walk:
            return self.walk.step(by)
        can_step = self.is_answered and self._early_steps + by >= 0
        if can_step:
            self._early_steps += by
        return can_step

    def comment(self, match: Match) -> list[Words]:
        move = self.move
        guess = self.judgement
        if guess and self.finished:
            return _right(move, guess, match)
        if self.told:
            return [review.fault(move, match)]
        if guess:
            again = "Try another column."
            if _is_found_by_counting(move) and not guess.lines:
                again = "Each cell now shows its open lines: try the highest."
            return [_wrong(move, guess, match), words(again, Tone.QUIET)]
        return [words("Find a better column.", Tone.GOOD), _clue(move, match)]

    def marks(self, marks: Marks) -> Marks:
        move = self.move
        guess = self.judgement
        if guess and guess.lines and (not self.finished or _wins_in_sight(move, guess)):
            marks = with_line(marks, guess.lines[0])
        elif self.is_answered:
            marks = with_fault(marks, move)
        elif guess and _is_found_by_counting(move):
            marks = with_counts(marks, move.habit)
        labels = {}
        tried = [move.played]
        if guess:
            tried.append(guess.column)
        for column in tried:
            decided = self._decided and column == move.played
            if sign := sign_of(replace(move, played=column), decided):
                labels[column] = sign.label
        if self.is_answered:
            labels |= dict.fromkeys(move.better, STAR)
        return replace(marks, labels=labels)


def _clue(moment: Move, match: Match) -> Words:
    """It says whose turn it is, since a review goes back and forth."""
    line = moment.short_line
    if moment.passes_up_a_four:
        clue = "{who} could have made four here."
    elif line and line.column != moment.played:
        clue = "{who} had a win here."
    elif moment.lets_in_a_four:
        clue = "{who:'s} disc let {other} make four. What would have stopped that?"
    elif line:
        clue = f"What did {{who:'s}} disc in column {moment.played} allow?"
    elif moment.habit_avoids_it and moment.played in moment.habit.highest:
        clue = "{who:'s} best cells tie on open lines. Where does a tie go?"
    elif moment.habit_avoids_it:
        clue = "Which of {who:'s} cells lies on the most possible fours?"
    else:
        clue = "This one was hard for {who} to see. Take a guess, and then see why."
    if moment.possible.result < 0 and not moment.lets_in_a_four:
        clue = "{who:was} losing already, but could have held out longer. " + clue
    return about(match, moment.before.turn, clue)


def _is_found_by_counting(moment: Move) -> bool:
    return moment.habit_avoids_it and not moment.short_line


def _wins_in_sight(moment: Move, guess: Judgement) -> bool:
    return bool(guess.lines) and moment.verdicts[guess.column].result > 0


def _right(moment: Move, guess: Judgement, match: Match) -> list[Words]:
    if _wins_in_sight(moment, guess):
        return [words("Yes. " + coach.winning(guess.lines[0], match), Tone.GOOD)]
    keeps = plan.keeps(moment.possible, match, moment.before.turn)
    praise = f"Yes: column {guess.column} " + keeps + "."
    if others := [column for column in moment.better if column != guess.column]:
        praise += f" So would {named_columns(others)}."
    why = review.reason(moment, match) + f" {plan.on_a_fault(moment)}".rstrip()
    return [words(praise, Tone.GOOD), why]


def _wrong(moment: Move, guess: Judgement, match: Match) -> Words:
    if moment.passes_up_a_four:
        return about(match, moment.before.turn, "No. Look for {who:'s} three.")
    if guess.lines:
        return "No. " + coach.losing(guess.lines[0], match)
    verdict = moment.verdicts[guess.column]
    gives = coach.gives(verdict, match, moment.before.turn)
    return f"No. With best play, column {guess.column} " + gives + "."
