"""Solving a puzzle of any kind."""

from functools import partial

from hillfour.ai.coach.judgement import Judgement, Ruling
from hillfour.core.match import Match
from hillfour.core.words import listed
from hillfour.features.train.puzzle import PuzzleExercise
from hillfour.page import sentences
from hillfour.page.coaching import coach
from hillfour.page.page import Marks, Page
from hillfour.page.text import Tone, Words, by_key, name, words
from hillfour.stack.activity import GO_ON, BoardActivity, Stack
from hillfour.stack.guard import AtStake, Spoils
from hillfour.stack.offers import Key, Offer

STEP = Key("right", "step", "after a try, see why", 4)
NONE_DUE = (
    "None of your own is due. A mistake against the computer becomes a puzzle here, and comes back"
    " until you have solved it cleanly twice."
)


class PuzzleBoard(BoardActivity):
    def __init__(self, stack: Stack, attempt: PuzzleExercise) -> None:
        super().__init__(stack)
        self.attempt = attempt
        self._is_in_a_list = stack.top is not stack.board

    @property
    def match(self) -> Match:
        return self.attempt.match

    @property
    def takes_drops(self) -> bool:
        return self.attempt.players_turn

    def page(self) -> Page:
        attempt, match, said = self.attempt, self.match, remark(self.attempt)
        marks, place = Marks(self.cursor), attempt.source
        advice = [by_key("Enter to try again")] if attempt.missed else []
        if walk := attempt.walk:
            marks = walk.marks(marks)
            if attempt.has_stepped:
                place = f"best play after {walk.line.column}"
            else:
                advice.append(by_key("→ shows why"))
        return Page(
            match.rules.title,
            match,
            marks,
            status(attempt),
            is_a_headline=attempt.missed,
            heading=attempt.heading,
            place=[place],
            subject=f"{match.rules.title} puzzle, {attempt.source}",
            is_solved=attempt.is_solved and not attempt.has_stepped,
            is_a_task=True,
            advice=advice,
            coach=[said] if said else [],
            best_play=walk.lines if walk else (),
        )

    def offers(self) -> list[Offer]:
        attempt, missed = self.attempt, self.attempt.missed
        hint = Key("h", "hint", "a nudge, then the move")
        may_go_on = missed or (attempt.finished and self._is_in_a_list)
        return [
            *self.dropping(self.takes_drops),
            *self.aiming(),
            Offer(
                self._try_again if missed else self.stack.leave,
                GO_ON,
                now=may_go_on,
                leads_on=missed,
            ),
            Offer(self.stack.leave, leads_on=attempt.finished and not attempt.helped),
            Offer(partial(attempt.step, 1), STEP, now=attempt.walk is not None),
            Offer(partial(attempt.step, -1), Key("left"), now=attempt.walk is not None),
            Offer(self._nudge, hint, "hint, h", self.takes_drops),
            Offer(
                self._try_again,
                Key("u", "undo", "undo a miss; start again", 2),
                "restart, undo, u",
            ),
            Offer(self._another, Key("down", "another", "another puzzle", 1)),
            *super().offers(),
        ]

    def stakes(self) -> list[AtStake]:
        attempt = self.attempt
        if attempt.finished or attempt.helped:
            return []
        # After a miss the board shows where it leads, and the player's turn is still to be solved.
        return [
            AtStake(Spoils.PUZZLE, match, attempt.give_away) for match in (attempt.turn, self.match)
        ]

    def wind_up(self) -> None:
        self.ask(None)
        self.attempt.count_the_last_disc()

    def play(self, column: int) -> None:
        judging = self.attempt.play(column)
        self.ask(judging, paced=not self.match.result)

    def _try_again(self) -> None:
        self.wind_up()
        self.attempt.try_again()

    def _nudge(self) -> None:
        search = self.attempt.ask_for_help()
        self.ask(search, self._aim_at_the_answer)

    def _aim_at_the_answer(self) -> None:
        self.aim = self.attempt.answer

    def _another(self) -> None:
        self.wind_up()
        if attempt := self.attempt.another():
            self.stack.leave()
            self.stack.open(PuzzleBoard(self.stack, attempt))
        else:
            self.stack.answer(NONE_DUE)


def status(attempt: PuzzleExercise) -> Words:
    if attempt.walk and attempt.has_stepped:
        return attempt.walk.status(attempt.turn)
    if attempt.judgement and attempt.missed:
        return words("Not that one" if attempt.judgement.ruling is Ruling.WRONG else "A slower win")
    if attempt.players_turn:
        position = attempt.turn.position
        task = name(attempt.turn, position.turn) + f" to play and {attempt.task()}"
        return task + by_key("", f": column {listed(position.legal_columns)}")
    if attempt.finished:
        return words(_how_solved(attempt))
    return sentences.status(attempt.match)


def remark(attempt: PuzzleExercise) -> Words:
    """On the last thing that the player did."""
    if attempt.walk and attempt.has_stepped:
        return attempt.walk.sentence(attempt.turn)
    if attempt.answer:
        return words(f"Play column {attempt.answer}.", Tone.GOOD)
    if attempt.judgement:
        return _judgement(attempt, attempt.judgement)
    if not attempt.players_turn:
        return Words()
    if attempt.tries.nudged:
        return words(f"{attempt.nudge()} Ask again for the column.")
    if attempt.turn.position.discs == attempt.start.discs:
        return words(attempt.opening_remark, Tone.QUIET)
    return Words()


def _how_solved(attempt: PuzzleExercise) -> str:
    if attempt.helped:
        return "With help"
    if attempt.tries.missed:
        return "Solved after a miss"
    if attempt.tries.shown:
        return "Solved after seeing the answer"
    return "Solved with a nudge" if attempt.tries.nudged else "A clean solve"


def _judgement(attempt: PuzzleExercise, judgement: Judgement) -> Words:
    column, position = f"Column {judgement.column}", attempt.turn.position
    other = name(attempt.turn, position.turn.other)
    reply = judgement.sequel.moves[position.discs + 1 : position.discs + 2]
    match judgement.ruling:
        case Ruling.SOLVED if attempt.helped:
            return words("That is the way. Press u to solve it without help.")
        case Ruling.SOLVED:
            return words(attempt.why(judgement), Tone.GOOD)
        case Ruling.RIGHT:
            defence = f" {attempt.defence} with {position.last_column}."
            return words(f"{column} is right. " + other + defence, Tone.GOOD)
        case Ruling.SLOWER:
            return words(f"{column} {coach.result(judgement.verdict)}. There is a quicker way.")
        case _ if not reply:
            return words(f"{column} only draws.")
        case _:
            result = coach.result(judgement.verdict) if judgement.verdict.result else "only draws"
            return f"{column} {result}. " + other + f" answers with {reply}."
