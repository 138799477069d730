"""The guided review: up to three moments, each asked before it is told, and then a summary."""

from collections.abc import Iterator
from functools import partial

from hillfour.ai.coach.faults import Move, go_over
from hillfour.ai.coach.review import Review
from hillfour.ai.limit import Limit
from hillfour.ai.solver.oracle import consult
from hillfour.core.match import Match
from hillfour.core.words import listed
from hillfour.features.activity import BoardActivity, Stack
from hillfour.features.offers import COLUMNS, Key, Offer
from hillfour.features.review import comments
from hillfour.features.review.drawing import listed_disc
from hillfour.features.review.looking_back import NOT_AGREED, Analysing
from hillfour.features.review.moments import Moment
from hillfour.features.train.next_up import practise
from hillfour.session.guard import AtStake
from hillfour.session.work import Finding, Job
from hillfour.ui.render.canvas import Run
from hillfour.ui.render.page import Marks, Page
from hillfour.ui.words import aloud, game
from hillfour.ui.words.coaching.summary import summary
from hillfour.ui.words.text import Words, name, words


class Reviewing(BoardActivity):
    can_be_analysed = False

    def __init__(self, stack: Stack, game: Match) -> None:
        super().__init__(stack)
        self.review = Review(game)
        self.moments: list[Moment] = []
        self.at = 0
        self._guard = stack.guard()
        self._said: object = None
        self._answered = False

    @property
    def moment(self) -> Moment | None:
        return self.moments[self.at] if self.at < len(self.moments) else None

    @property
    def at_stake(self) -> list[AtStake]:
        return self._guard.at(self.moment.move.before) if self.moment else []

    @property
    def judged(self) -> list[Move | None]:
        discs = range(self.review.game.position.discs)
        return self._guard.hiding(self.review.moves.get(disc + 1) for disc in discs)

    @property
    def match(self) -> Match:
        return self.review.game.at(self.moment.move.before) if self.moment else self.review.game

    @property
    def takes_drops(self) -> bool:
        return self.moment is not None and not self.moment.told and not self.at_stake

    @property
    def to_copy(self) -> Match:
        return self.review.game

    def page(self, marks: Marks, width: int) -> Page:
        whole, moment = self.review.game, self.moment
        return Page(
            whole.rules.title,
            [Run(self._heading(), bold=True)],
            self.match,
            moment.marks(marks) if moment and not self.at_stake else marks,
            self._status(),
            coach=self._comment("Press\xa0y", "Press\xa0t."),
            steps=[listed_disc(whole, disc, move) for disc, move in enumerate(self.judged, 1)],
            present=moment.move.disc if moment else whole.position.discs,
        )

    def offers(self) -> list[Offer]:
        at_stake, asking, any_moment = self.at_stake, self.takes_drops, bool(self.moments)
        why_not, told = NOT_AGREED if at_stake else "", bool(self.moment and self.moment.told)
        has_a_topic = not self.moment and self.review.to_practise is not None
        moments = Key("down", "moments", "previous, next moment", 6, "↑↓")
        return [
            Offer(
                lambda: self._guard.agree(at_stake), Key("y", "verdicts"), "yes, y", bool(at_stake)
            ),
            *self.dropping(asking, Key("enter space", "try", "try a column", 4, COLUMNS), why_not),
            *self.aiming(),
            Offer(
                self._tell,
                Key("h", "answer", "show the answer"),
                "answer, hint, h",
                asking,
                why_not,
            ),
            Offer(partial(self._turn, 1), Key("enter space right", "next"), now=told),
            Offer(partial(self._turn, 1), moments, "next", any_moment),
            Offer(partial(self._turn, -1), Key("up left"), "back", any_moment),
            Offer(partial(self._turn, -3), Key("home"), "", any_moment),
            Offer(partial(self._turn, 3), Key("end"), "end", any_moment),
            Offer(self._practise, Key("t", "practise", "practise it", 1), "practise", has_a_topic),
            Offer(self._analyse, Key("a", "analyse", "the analysis board", 1), "analysis, a"),
            Offer(self._retry, Key("r", "retry", "retry from here", 2), "retry", bool(self.moment)),
            Offer(self._new_game, Key("n", "new", "new game", 2), "new game, new, n"),
            *super().offers(),
            Offer(self.stack.leave, Key("v")),
        ]

    def jobs(self) -> list[Job]:
        return super().jobs() if self.review.complete else [Job("review", self._go_over)]

    def play(self, column: int) -> None:
        self._answered = True
        self.ask(self.moments[self.at].try_column(column))

    def greet(self, usage: str) -> None:
        self._said = None
        self.stack.say(
            "Review. Type a column to try it, h for the answer, next, a analysis, or leave."
        )

    def prompt(self) -> None:
        if self._said != self.at and self.moment:
            self.stack.say(f"{self._heading()}.", *aloud.board(self.match), self._status() + ".")
        self._said = self.at
        self.stack.say(*self._comment("Type yes", "Type practise."))
        if self.moment and not self.at_stake:
            self.stack.say(self.moment.marks_aloud())
        if self.takes_drops:
            self.stack.say(f"Type column {listed(self.match.position.legal_columns)}.")

    def go_on_alone(self) -> bool:
        told = bool(self._answered and self.moment and self.moment.told)
        return told and self.stack.do(partial(self._turn, 1))

    def _heading(self) -> str:
        if self.moment:
            return f"Moment {self.at + 1} of {len(self.moments)}"
        return "Summary" if self.review.complete else "Review"

    def _status(self) -> Words:
        if self.moment is None:
            return game.status(self.match) if self.match.result else words("The game so far")
        move = self.moment.move
        mover = move.before.turn
        who = words("you") if mover is self.review.player else name(self.match, mover)
        return f"Disc {move.disc}: " + who + f" played {move.played}"

    def _comment(self, agreeing: str, onward: str) -> list[Words]:
        if self.at_stake:
            return comments.cost(self.at_stake, agreeing)
        return self.moment.comment(self.match) if self.moment else summary(self.review, onward)

    def _go_over(self, limit: Limit) -> Iterator[Finding]:
        review = Review(self.review.game)
        with consult(review.game.rules, limit) as oracle:
            for move in go_over(review.game.position, oracle):
                review.learn(move)
        yield partial(self._gone_over, review, review.moments)

    def _gone_over(self, review: Review, moments: list[Move]) -> None:
        self.review, self.moments = review, [Moment(move) for move in moments]

    def _tell(self) -> None:
        self._turn(0)
        self.moments[self.at].tell()
        self._answered = True

    def _turn(self, by: int) -> None:
        self.ask(None)
        if self.moment:
            self.moment.guess = None
        self.at = max(0, min(self.at + by, len(self.moments)))
        self.aim, self._answered = None, False

    def _practise(self) -> None:
        if topic := self.review.to_practise:
            practise(self.stack, self.match.rules, topic)

    def _analyse(self) -> None:
        board = Analysing(self.stack, self.review.game)
        for move in self.review.moves.values():
            board.analysis.learn(move)
        board.analysis.back_to_the_game()
        board.analysis.go(self.match.position.discs)
        self.stack.open(board)

    def _retry(self) -> None:
        whole = self.review.game
        self.session.retry(Match.from_position(self.match.position, whole.opponent, whole.opener))
        self.stack.back_to_the_game()

    def _new_game(self) -> None:
        self.session.new_game()
        self.stack.back_to_the_game()
