"""Solving a puzzle of any kind."""

from functools import partial

from hillfour.core.match import Match
from hillfour.features.train.puzzle import PuzzleExercise
from hillfour.features.train.remarks import remark, status
from hillfour.page.page import Marks, Page
from hillfour.page.text import by_key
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
