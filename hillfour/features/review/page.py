"""The page of the review and of the analysis board."""

from dataclasses import replace

from hillfour.ai.coach.faults import Move
from hillfour.ai.coach.ideas import winning_cells
from hillfour.core.match import Match
from hillfour.core.words import as_shown, listed, named_columns
from hillfour.features.review.drawing import column_labels, listed_disc, walked_discs
from hillfour.features.review.moments import Moment
from hillfour.features.review.proofs import Proofs
from hillfour.features.review.tour import Tour
from hillfour.features.review.variations import Variations
from hillfour.features.summit.hint import CourseHint
from hillfour.page import sentences
from hillfour.page.coaching import best_play, coach, review, summary
from hillfour.page.coaching.marks import sign_of, with_fault, with_reason
from hillfour.page.coaching.winning_disc import with_its_star
from hillfour.page.page import STAR, Marks, Page
from hillfour.page.text import Tone, Words, by_key, press, words
from hillfour.stack.guard import AtStake, Guard, cost
from hillfour.stack.walk import Walk


class ReviewPage:
    """Works out one page. `at_stake` is what its verdicts would spoil, and hides them all."""

    def __init__(
        self,
        variations: Variations,
        proofs: Proofs,
        tour: Tour,
        guard: Guard,
        at_stake: list[AtStake],
        by_the_course: CourseHint | None,
    ) -> None:
        self._variations = variations
        self._place = variations.place
        self._game = variations.game
        self._proofs = proofs
        self._tour = tour
        self._guard = guard
        self._at_stake = at_stake
        self._by_the_course = by_the_course

    def of_the_place(
        self, match: Match, marks: Marks, new_game: Words | str, on_the_course: list[Words]
    ) -> Page:
        """`new_game` says how to start one, and `on_the_course` joins a moment or the summary."""
        place = self._place
        question = self._tour.question
        line = place.whole_line
        forks = self._variations.forks
        steps = []
        for disc, move in enumerate(self._judged(), 1):
            step = listed_disc(line, disc, move, self._proofs.review)
            steps.append(step._replace(forks=disc - 1 in forks))
        page = Page(
            self._game.rules.title,
            self._game.at(place.position),
            marks,
            self._status(match),
            is_a_headline=True,
            heading="Review" if self._tour.is_a_review else "Analysis",
            place=self._where(),
            is_a_task=question is not None,
            steps=steps,
            graph_for_banner=question is None,
            present=place.present,
        )
        notes = [note(self._variations)] if self._variations.note else []
        if self._at_stake:
            return replace(page, coach=notes + cost(self._at_stake))
        if question:
            return self._with_the_question(page, question, notes, on_the_course)
        if told := self._disc_in_the_story():
            return self._with_the_story(page, told, notes)
        if self._tour.keeps_quiet or self._tour.is_at_the_summary:
            said = self._summary(new_game, on_the_course)
        else:
            said = self._comment(match)
        return replace(page, marks=self._marks(marks), coach=notes + said)

    def of_the_walk(self, walk: Walk) -> Page:
        place = self._place
        match = self._game.at(walk.position)
        shared = place.at + 1 if walk.line.column == place.next_column else place.at
        steps = []
        for disc, move in enumerate(self._judged()[:shared], 1):
            steps.append(listed_disc(self._game, disc, move, self._proofs.review))
        return Page(
            self._game.rules.title,
            match,
            walk.marks(Marks()),
            walk.status(match),
            is_a_headline=True,
            heading="Review",
            place=[f"best play after {walk.line.column}"],
            coach=_on_the_walk(walk, match),
            steps=steps + walked_discs(self._game, walk.line)[shared - place.at :],
            present=match.position.discs,
        )

    def _judged(self) -> list[Move | None]:
        """Each disc of the line, if it has been judged and that may be shown."""
        line = self._place.line
        if self._at_stake:
            return [None] * len(line)
        return self._guard.hiding(self._proofs.move(line, at + 1) for at in range(len(line)))

    def _where(self) -> list[str]:
        """What follows the heading. That a disc is a moment is a verdict too."""
        place = self._place
        if place.fork is not None:
            departs = place.fork < self._game.position.discs
            line = "main variation" if departs and self._variations.is_main_line else "variation"
            return [f"{line} from disc {place.fork + 1}"]
        *moments, _ = self._tour.stops
        if place.at in moments and not self._at_stake:
            return [f"moment {moments.index(place.at) + 1} of {len(moments)}"]
        if self._tour.is_at_the_summary and not self._tour.keeps_quiet:
            return ["summary"]
        return []

    def _status(self, match: Match) -> Words:
        question = self._tour.question
        column = question.move.played if question else self._place.next_column
        if not column:
            return sentences.ending(match) if match.result else sentences.to_play(match)
        move = None
        if not self._at_stake and not self._tour.keeps_quiet:
            move = self._proofs.next_move(self._place)
        decided = bool(move and self._proofs.review.decided_by(move))
        if question and not question.is_answered:
            move = None
        return review.played(self._place.at + 1, column, match, move, decided)

    def _with_the_question(
        self, page: Page, question: Moment, notes: list[Words], on_the_course: list[Words]
    ) -> Page:
        said = notes + on_the_course + question.comment(page.match)
        page = replace(page, marks=question.marks(page.marks), coach=said)
        if not question.is_answered:
            columns = listed(page.match.position.legal_columns)
            return replace(page, advice=[by_key("", f"column {columns}, or h for the answer")])
        ways_on = f"→ shows why. p plays it out against perfect. {self._onward()}"
        lines = question.walk.lines if question.walk else ()
        return replace(page, coach=[*said, by_key(ways_on, tone=Tone.QUIET)], best_play=lines)

    def _disc_in_the_story(self) -> Move | None:
        """The next disc, if the review stops at it and asks nothing."""
        review = self._proofs.review
        if not self._tour.asks or not review.complete:
            return None
        move = self._proofs.next_move(self._place)
        return move if move in review.shown else None

    def _with_the_story(self, page: Page, move: Move, notes: list[Words]) -> Page:
        review = self._proofs.review
        sign = sign_of(move, review.decided_by(move))
        label = sign.label if sign else STAR
        marks = replace(page.marks, labels={move.played: label})
        if move.short_line or move not in (review.decider, review.taking_the_chance):
            marks = with_fault(marks, move)
        onward = by_key(self._onward(), "Type next to go on.", Tone.QUIET)
        said = [*notes, *summary.in_the_story(review, move), onward]
        return replace(page, marks=marks, coach=said, graph_for_banner=False)

    def _onward(self) -> str:
        is_the_last = self._place.at == self._tour.stops[-2]
        return "Enter: the summary." if is_the_last else "Enter: the next moment."

    def _comment(self, match: Match) -> list[Words]:
        """On the next disc if it was a fault, and else the hint."""
        place = self._place
        move = self._proofs.next_move(place)
        hint = self._proofs.hint(place)
        last = self._proofs.move(place.line, place.at)
        said = []
        if not place.next_column and last and last.is_fault:
            said.append(words(review.played(last.disc, last.played, match, last) + ".", Tone.BAD))
        if move and move.is_fault:
            said.append(review.fault(move, match))
        elif hint:
            by_the_course = self._by_the_course
            said.append(by_the_course.said if by_the_course else coach.hint_sentence(hint, match))
            if move:
                said.append(words(review.sound(move, match), Tone.QUIET))
        elif not match.result:
            said.append(words(coach.WORKING, Tone.QUIET))
        if others := [one for one in self._variations.branches if one != place.next_column]:
            said.append(words(f"Also tried here: {named_columns(others, 'and')}.", Tone.QUIET))
        return list(filter(None, said))

    def _summary(self, new_game: Words | str, on_the_course: list[Words]) -> list[Words]:
        review = self._proofs.review
        said = summary.summary(review, press("t", "practise"), new_game) + on_the_course
        if review.is_the_players_win and len(self._tour.stops) > 1:
            said.append(by_key("Enter walks you through it.", "Type next to see it.", Tone.QUIET))
        return said

    def _marks(self, marks: Marks) -> Marks:
        position = self._place.position
        if self._tour.is_at_the_summary:
            marks = with_its_star(marks, self._game)
        if position.outcome or self._tour.keeps_quiet:
            return marks
        move = self._proofs.next_move(self._place)
        hint = self._proofs.hint(self._place)
        labels = column_labels(position, move, hint, self._proofs.review)
        marks = replace(marks, labels=labels, threats=winning_cells(position))
        if move and move.is_fault:
            return with_fault(marks, move)
        if self._tour.is_at_the_summary:
            return marks
        if self._by_the_course:
            return replace(self._by_the_course.marks, cursor=marks.cursor, labels=labels)
        return with_reason(marks, hint)


def note(variations: Variations) -> Words:
    """The player's own words, which stay text."""
    if not variations.note:
        return Words()
    return words(f"Note: {as_shown(variations.note)}", Tone.GOOD)


def _on_the_walk(walk: Walk, match: Match) -> list[Words]:
    other = next(line for line in walk.lines if line is not walk.line)
    said = [walk.sentence(match)]
    if not said[0] or walk.position.discs == walk.line.start.discs + 1:
        said.insert(0, words(best_play.outcome(walk.line, match), Tone.QUIET))
    return [*filter(None, said), words(f"Tab shows column {other.column} instead.", Tone.QUIET)]
