"""A game, the variations that grow from it, what has been proved, and the place on show."""

from collections.abc import Callable, Iterator
from functools import partial

from hillfour.ai.coach.faults import Move, go_over, judged
from hillfour.ai.coach.hint import Hint, hint
from hillfour.ai.coach.review import Review
from hillfour.ai.limit import Limit
from hillfour.ai.solver.oracle import consult
from hillfour.core.match import Match
from hillfour.core.notation import in_common
from hillfour.core.position import Position
from hillfour.core.rules import TWO_PLAYER
from hillfour.core.study import Node
from hillfour.features.review.moments import Moment
from hillfour.features.review.saved_study import SavedStudy
from hillfour.stack.jobs import Finding, Work
from hillfour.stack.walk import Walk


class Analysis:
    def __init__(self, opened: SavedStudy, review: bool = False) -> None:
        """With `review` it finds its way to the turning point, unless the player moves first."""
        self._opened, self.study, self.game = opened, opened.study, opened.study.game
        self._invented = self.game.position.moves if self.game.was_set_up else ""
        start = self.game.at(self.game.position.history()[0])
        self.review = Review(start if self._invented else self.game)
        self._line = self.game.position.history()
        self.at = self.game.position.discs
        """How many discs of the line are on the board."""
        self.asks = False
        """Whether each moment is a question until it has been answered."""
        self.question: Moment | None = None
        self._answered: set[int] = set()
        self._steered = not review
        self._waiting_jumps: list[Callable[[], None]] = []
        line, at = self.study.left_at or ("", 0)
        if self.study.left_at and self.study.path(line)[-1].moves == line:
            self._enter(line, at)
        self._moves: dict[str, Move] = {}
        self._hints: dict[tuple[str, int | None], Hint] = {}

    @property
    def line(self) -> str:
        """The moves of the game, or of the variation that the board is in."""
        return self._line[-1].moves

    @property
    def position(self) -> Position:
        return self._line[self.at]

    @property
    def walk(self) -> Walk | None:
        """While the player is stepping through a moment's best play, which the board then shows."""
        walk = self.question.walk if self.question else None
        return walk if walk and walk.at else None

    @property
    def match(self) -> Match:
        if self.walk:
            return self.game.at(self.walk.position)
        return self.game if self.at_the_end_of_the_game else self.game.at(self.position)

    @property
    def whole_line(self) -> Match:
        return self.game.ending_at(self._line[-1])

    @property
    def finding_its_way(self) -> bool:
        """Whether the board is still waiting for the review to find the turning point."""
        return not self._steered and not self.review.complete

    @property
    def keeps_quiet(self) -> bool:
        """Until the moments are known, any verdict might be the answer to one."""
        return self.asks and not self.review.complete

    @property
    def stops(self) -> list[int]:
        """The places of the moments, and last of the summary."""
        moments = self.review.moments if self.review.complete else []
        return [*(move.before.discs for move in moments), self.game.position.discs]

    @property
    def fork(self) -> int | None:
        """How many discs the line shares with the game; None if it is the game."""
        own = self.game.position.moves
        return None if self.line == own else in_common(self.line, own)

    @property
    def explored(self) -> list[Position]:
        """Where an unfinished game stands, and where the player has steered the line.

        The game's earlier positions are left out, since many games share their first discs.
        """
        stands = [] if self.game.result else [self.game.position]
        return stands if self.fork is None else stands + self._line[self.fork :]

    @property
    def at_the_end_of_the_game(self) -> bool:
        return self.fork is None and self.at == len(self.line)

    @property
    def is_a_review(self) -> bool:
        return bool(self.game.result or self.asks) and not self._invented

    @property
    def at_the_summary(self) -> bool:
        return self.at_the_end_of_the_game and self.is_a_review

    @property
    def next_column(self) -> int | None:
        return int(self.line[self.at]) if self.at < len(self.line) else None

    @property
    def branches(self) -> list[int]:
        """The columns that have been tried from here, the main line's first."""
        return [int(column) for column in self.study.path(self.position.moves)[-1].children]

    @property
    def has_variations(self) -> bool:
        own = self.study.path(self.game.position.moves)
        return bool(own[-1].children) or any(len(node.children) > 1 for node in own)

    @property
    def is_main_line(self) -> bool:
        return self.study.root.main_line.startswith(self.line)

    @property
    def present(self) -> int:
        """The disc in question: the next one, or at the line's end the last."""
        return min(self.at + 1, len(self.line))

    @property
    def note(self) -> str:
        return self.study.path(self.line[: self.present])[-1].note

    @property
    def forks(self) -> list[int]:
        """Where the line has another way to go, as the number of discs before each such place."""
        return [len(node.moves) for node in self.study.path(self.line) if len(self._ways(node)) > 1]

    @property
    def move(self) -> Move | None:
        """The next disc of the line, once it has been judged."""
        return self.move_at(self.at + 1)

    @property
    def hint(self) -> Hint | None:
        return self._hints.get((self.position.moves, self.next_column))

    def move_at(self, disc: int) -> Move | None:
        return self._moves.get(self.line[:disc]) if self._was_chosen(disc) else None

    def go_over(self, limit: Limit) -> Iterator[Finding]:
        with consult(self.game.rules, limit) as oracle:
            for move in go_over(self.game.position, oracle):
                yield partial(self.learn, move)

    def learn(self, move: Move) -> None:
        """Take in a disc of the game that has been judged."""
        self._judged(move)
        self.review.learn(move)
        if not self._steered and (turn := self.review.turning_point):
            self.at = turn.before.discs
        if self.review.complete:
            self._pose_the_question()
            jumps, self._waiting_jumps = self._waiting_jumps, []
            for jump in jumps:
                jump()

    def work(self) -> Work | None:
        """The verdicts and the reason, here. While it finds its own way, the review comes first."""
        position, played, known = self.position, self.next_column, self.move
        is_due = self._was_chosen(self.at) and not self.move_at(self.at)
        last = self._line[self.at - 1] if is_due else None

        def search(limit: Limit) -> Iterator[Finding]:
            with consult(position.rules, limit) as oracle:
                if not position.outcome:
                    verdicts = known.verdicts if known else oracle.analyze(position)
                    if played and not known:
                        yield partial(self._judged, judged(position, played, verdicts, oracle))
                    found = hint(position, verdicts, oracle, played)
                    yield partial(keep_the_hint, found)
                if last:
                    column = int(position.moves[-1])
                    yield partial(self._judged, judged(last, column, oracle.analyze(last), oracle))

        def keep_the_hint(found: Hint) -> None:
            self._hints[position.moves, played] = found

        proved = not last and (self.hint or position.outcome)
        waits = self.finding_its_way or self.keeps_quiet or self.question
        return None if proved or waits else search

    def best_line(self, stops_at: Callable[[Position], bool] = lambda _: False) -> Work | None:
        """Plays it out as a variation. On a tie it starts with the move that was played."""
        position, played, self._steered = self.position, self.next_column, True

        def search(limit: Limit) -> Iterator[Finding]:
            with consult(position.rules, limit) as oracle:
                first = hint(position, oracle.analyze(position), oracle, played).column
                end = oracle.best_line(position.play(first))
            yield partial(add, end.history()[position.discs + 1 :])

        def add(line: list[Position]) -> None:
            self._add(next(filter(stops_at, line), line[-1]).moves, position.discs + 1)

        return None if position.outcome else search

    def play(self, column: int) -> None:
        """Follow the line that has this disc next, or start one."""
        moves = self.position.play(column).moves
        if self.line.startswith(moves):
            self.go(len(moves))
        elif self._opened.add(moves):
            self._enter(self._line_through(self.study.add(moves)), len(moves))

    def step(self, by: int) -> None:
        if not (self.question and self.question.step(by)):
            self.go(self.at + by)

    def go(self, at: int) -> None:
        self.at, self._steered = max(0, min(at, len(self.line))), True
        self._waiting_jumps = []
        self._opened.visit(self.line, self.at)
        if self.question and self.question.is_answered:
            self._answered.add(self.question.move.disc)
        self._pose_the_question()

    def ask_the_moments(self) -> None:
        self.asks, self.question, self._answered = True, None, set()
        self._once_gone_over(lambda: self._enter(self.game.position.moves, self.stops[0]))

    def show_the_answers(self) -> None:
        self.asks, self.question = False, None

    def next_stop(self) -> None:
        def jump() -> None:
            later = [at for at in self.stops if at > self.at]
            self._enter(self.game.position.moves, min(later, default=self.stops[-1]))

        self._once_gone_over(jump)

    def previous_stop(self) -> None:
        def jump() -> None:
            earlier = [at for at in self.stops if at < self.at]
            self._enter(self.game.position.moves, max(earlier, default=self.at))

        self._once_gone_over(jump)

    def next_fault(self) -> None:
        """Of either side, and from the last round to the first."""

        def jump() -> None:
            if faults := [move.before.discs for move in self.review.faults]:
                later = [at for at in faults if at > self.at]
                self._enter(self.game.position.moves, min(later or faults))

        self._once_gone_over(jump)

    def other_line(self, by: int = 1) -> None:
        """Go to the next branch of the nearest fork, and show its first disc."""
        if not self.forks:
            return
        # The fork of the disc that was just dropped is nearest, so that Tab goes round one fork.
        fork = min(self.forks, key=lambda fork: (abs(fork + 0.5 - self.at), fork))
        node = self.study.path(self.line)[fork]
        ways = self._ways(node)
        way = ways[(ways.index(self.line[fork : fork + 1]) + by) % len(ways)]
        self._enter(self._line_through(node.children[way]) if way else node.moves, fork + 1)

    def make_main_line(self) -> None:
        line = self.line
        self._opened.edit(lambda study: study.make_main(line))

    def write_note(self, note: str) -> None:
        """On the disc in question. An empty note removes the one that is there."""
        self._opened.write_note(self.line[: self.present], note)
        self.go(self.at)

    def back_to_the_game(self) -> None:
        self._enter(
            self.game.position.moves, self.at if self.fork is None else min(self.at, self.fork)
        )

    def delete(self) -> None:
        """Delete this variation, back to where it parts from another line."""
        line = self.line
        self._opened.edit(lambda study: study.delete(line))
        left = self.study.path(line)[-1]
        self._enter(self._line_through(left), min(self.at, len(left.moves)))

    def bring_back(self) -> None:
        """The variation that was deleted last."""
        *_, line = self.study.deleted
        self._opened.edit(lambda study: study.bring_back(line))
        self._enter(self._line_through(self.study.add(line)), len(line))

    def play_on(self, opponent: str | None = None) -> Match | None:
        """Off the record: the same players again, or you to move against this opponent."""
        if self.position.outcome:
            return None
        if opponent:
            seats = self.game.opener if opponent == TWO_PLAYER else None
            return Match.from_position(self.position, opponent, seats)
        return Match.from_position(self.position, self.game.opponent, self.game.opener)

    def _was_chosen(self, disc: int) -> bool:
        """Whether the line has this disc, and a set-up did not invent it."""
        return 0 < disc <= len(self.line) and not self._invented.startswith(self.line[:disc])

    def _once_gone_over(self, jump: Callable[[], None]) -> None:
        """The place to jump to may not have been found yet. Any step meanwhile cancels it."""
        if self.review.complete:
            jump()
        else:
            self._waiting_jumps.append(jump)

    def _pose_the_question(self) -> None:
        self.question = None
        if self.asks and self.review.complete:
            for move in self.review.moments:
                if move.before.moves == self.position.moves and move.disc not in self._answered:
                    self.question = Moment(move, self.review.decided_by(move))

    def _ways(self, node: Node) -> list[str]:
        """The columns that go on from here. The empty string stands for a line that stops."""
        ends_here = node.moves in (self.game.position.moves, self.line)
        return ["", *node.children] if ends_here else list(node.children)

    def _line_through(self, node: Node) -> str:
        """The main line from this node, which stops at the game's end if it comes to it."""
        line, own = node.main_line, self.game.position.moves
        return own if own.startswith(node.moves) and line.startswith(own) else line

    def _add(self, moves: str, at: int) -> None:
        if self._opened.add(moves):
            self._enter(moves, at)

    def _enter(self, moves: str, at: int) -> None:
        self._line = Position.from_moves(moves, self.game.rules).history()
        self.go(at)

    def _judged(self, move: Move) -> None:
        self._moves[f"{move.before.moves}{move.played}"] = move
