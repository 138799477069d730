"""The way through a game's moments to its summary, with the question that each one asks."""

from dataclasses import replace

from hillfour.ai.coach.review import Review
from hillfour.features.review.moments import Moment
from hillfour.features.review.variations import Variations
from hillfour.stack.offers import Action
from hillfour.stack.walk import Walk


class Tour:
    def __init__(self, variations: Variations, review: Review, finds_the_turn: bool) -> None:
        """With `finds_the_turn` it goes to the turning point, unless the player moves first."""
        self._variations = variations
        self._review = review
        self.finds_the_turn = finds_the_turn and not variations.was_left_here
        self.asks = False
        """Whether each moment is a question until it has been answered."""
        self.question: Moment | None = None
        self._answered: set[int] = set()
        self._waiting_jumps: list[Action] = []

    @property
    def is_a_review(self) -> bool:
        """If not, it is an analysis, and has no summary."""
        game = self._variations.game
        return bool(game.result or self.asks) and not game.was_set_up

    @property
    def is_at_the_summary(self) -> bool:
        return self._variations.place.is_the_end_of_the_game and self.is_a_review

    @property
    def keeps_quiet(self) -> bool:
        """Until the moments are known, any verdict might be the answer to one."""
        return self.asks and not self._review.complete

    @property
    def wants_verdicts(self) -> bool:
        """Whether those of the place on show are worth a search yet."""
        is_on_its_way = self.finds_the_turn and not self._review.complete
        return not (is_on_its_way or self.keeps_quiet or self.question)

    @property
    def walk(self) -> Walk | None:
        """While the player is stepping through a moment's best play, which the board then shows."""
        if self.question and self.question.walk and self.question.walk.at:
            return self.question.walk
        return None

    @property
    def stops(self) -> list[int]:
        """The places of the moments and of what is only shown, and last of the summary."""
        review = self._review
        moves = review.moments + review.shown if review.complete else []
        return [*sorted(move.before.discs for move in moves), self._variations.game.position.discs]

    def after_a_move(self) -> None:
        """The player has taken the board to a place, which may have a question."""
        self.finds_the_turn = False
        self._waiting_jumps = []
        if self.question and self.question.is_answered:
            self._answered.add(self.question.move.disc)
        self._pose_the_question()

    def after_a_verdict(self) -> None:
        """Another of the game's discs has been judged."""
        if self.finds_the_turn and (turn := self._review.turning_point):
            self._variations.place = replace(self._variations.place, at=turn.before.discs)
        if self._review.complete:
            self._pose_the_question()
            jumps = self._waiting_jumps
            self._waiting_jumps = []
            for jump in jumps:
                jump()

    def step(self, by: int) -> None:
        """Step along a moment's best play if that goes this way, and else along the line."""
        if not (self.question and self.question.step(by)):
            self._variations.go(self._variations.place.at + by)

    def ask_the_moments(self) -> None:
        self.asks = True
        self.question = None
        self._answered = set()
        first = -1 if self._review.is_the_players_win else 0  # a winner hears the good news first
        self._once_gone_over(lambda: self._variations.go_in_the_game(self.stops[first]))

    def show_the_answers(self) -> None:
        self.asks = False
        self.question = None

    def next_stop(self) -> None:
        def jump() -> None:
            stops = self.stops
            later = [at for at in stops if at > self._variations.place.at]
            after_the_last = stops[0 if self._review.is_the_players_win else -1]
            self._variations.go_in_the_game(min(later, default=after_the_last))

        self._once_gone_over(jump)

    def previous_stop(self) -> None:
        def jump() -> None:
            here = self._variations.place.at
            earlier = [at for at in self.stops if at < here]
            self._variations.go_in_the_game(max(earlier, default=here))

        self._once_gone_over(jump)

    def next_fault(self) -> None:
        """Go to either side's next fault, and from the last one round to the first."""

        def jump() -> None:
            if faults := [move.before.discs for move in self._review.faults]:
                later = [at for at in faults if at > self._variations.place.at]
                self._variations.go_in_the_game(min(later or faults))

        self._once_gone_over(jump)

    def _once_gone_over(self, jump: Action) -> None:
        """The place to jump to may not have been found yet. Any step meanwhile cancels it."""
        if self._review.complete:
            jump()
        else:
            self._waiting_jumps.append(jump)

    def _pose_the_question(self) -> None:
        self.question = None
        if not self.asks or not self._review.complete:
            return
        moves = self._variations.place.position.moves
        for move in self._review.moments:
            if move.before.moves == moves and move.disc not in self._answered:
                self.question = Moment(move, self._review.decided_by(move))
