"""Solving a puzzle of any kind."""

from functools import partial

from hillfour.core.match import Match
from hillfour.core.words import listed
from hillfour.features.train.puzzle import PuzzleExercise
from hillfour.features.train.remarks import remark, status
from hillfour.page.coaching import best_play
from hillfour.page.page import Marks, Page
from hillfour.page.text import Run
from hillfour.stack.activity import GO_ON, BoardActivity, Stack
from hillfour.stack.guard import AtStake, Spoils
from hillfour.stack.offers import Key, Offer
from hillfour.ui.plain import aloud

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

    def page(self, marks: Marks, width: int) -> Page:
        attempt, match, said = self.attempt, self.match, remark(self.attempt)
        banner = [
            Run(attempt.heading, bold=True),
            Run(f" · {attempt.source}", "soft"),
            Run(" ✓ solved" if attempt.is_solved else "", "good"),
        ]
        coach = [said] if said else []
        advice = ["Enter to try again"] if attempt.missed else []
        if walk := attempt.walk:
            marks = walk.marks(marks)
            if attempt.has_stepped:
                banner[1:] = [Run(f" · best play after {walk.line.column}", "soft")]
            else:
                advice.append("→ shows why")
        title = match.rules.title
        return Page(title, banner, match, marks, status(attempt), advice=advice, coach=coach)

    def offers(self) -> list[Offer]:
        attempt, missed = self.attempt, self.attempt.missed
        hint = Key("h", "hint", "a nudge, then the move")
        may_go_on = missed or (attempt.finished and self._is_in_a_list)
        return [
            *self.dropping(self.takes_drops),
            *self.aiming(),
            Offer(self._try_again if missed else self.stack.leave, GO_ON, now=may_go_on),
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
        self.ask(judging, self._say_the_remark, paced=not self.match.result)

    def greet(self, usage: str) -> None:
        title = f"{self.match.rules.title} puzzle, {self.attempt.source}."
        self.stack.say(title, *aloud.board(self.match), usage)

    def prompt(self) -> None:
        attempt = self.attempt
        if attempt.players_turn:
            self.stack.say(
                status(attempt) + f": column {listed(self.match.position.legal_columns)}"
            )
        elif attempt.finished and not attempt.helped:
            self.stack.say(status(attempt))

    def go_on_alone(self) -> bool:
        if self.attempt.finished and not self.attempt.helped:
            return self.stack.do(self.stack.leave)
        return self.attempt.missed and self.stack.do(self._try_again)

    def _say_the_remark(self) -> None:
        attempt = self.attempt
        self.stack.say(remark(attempt))
        if attempt.walk and not attempt.helped:
            self.stack.say(*best_play.aloud(attempt.walk.lines[0], attempt.turn))

    def _try_again(self) -> None:
        self.wind_up()
        self.attempt.try_again()

    def _nudge(self) -> None:
        search = self.attempt.ask_for_help()
        self.ask(search, self._aim_at_the_answer)
        if not search:
            self._say_the_remark()

    def _aim_at_the_answer(self) -> None:
        self.aim = self.attempt.answer
        self._say_the_remark()

    def _another(self) -> None:
        self.wind_up()
        if attempt := self.attempt.another():
            self.stack.leave()
            self.stack.open(PuzzleBoard(self.stack, attempt))
        else:
            self.stack.answer(NONE_DUE)
