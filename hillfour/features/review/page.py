"""What the board for looking back says."""

from dataclasses import replace

from hillfour.core.match import Match
from hillfour.core.rules import TWO_PLAYER
from hillfour.core.words import as_shown, listed
from hillfour.features.review.variations import Analysis
from hillfour.page import sentences
from hillfour.page.coaching import best_play, coach, review, summary
from hillfour.page.text import Tone, Words, by_key, press, words
from hillfour.stack.guard import AtStake, Spoils
from hillfour.stack.walk import Walk

_PRICES = {
    Spoils.GAME_IN_PLAY: "This game is rated. If you see the answers, a win will not raise your"
    " rating.",
    Spoils.GAME_PUT_ASIDE: "A rated game of yours waits here. If you see the answers, a win in it"
    " will not raise your rating.",
    Spoils.PUZZLE: "If you see the answers, this puzzle will not count as solved.",
    Spoils.SUMMIT: "If you see the answers, the Summit will count that as help.",
}


def heading(analysis: Analysis) -> str:
    return "Review" if analysis.is_a_review else "Analysis"


def place(analysis: Analysis, hidden: bool) -> str:
    """What follows the heading. That a disc is a moment is a verdict too."""
    if analysis.fork is not None:
        departs = analysis.fork < analysis.game.position.discs
        line = "main variation" if departs and analysis.is_main_line else "variation"
        return f"{line} from disc {analysis.fork + 1}"
    *moments, _ = analysis.stops
    if analysis.at in moments and not hidden:
        return f"moment {moments.index(analysis.at) + 1} of {len(moments)}"
    return "summary" if analysis.at_the_summary and not analysis.keeps_quiet else ""


def status(analysis: Analysis, hidden: bool) -> Words:
    match, column = analysis.match, analysis.next_column
    if analysis.question:
        column = analysis.question.move.played
    if column:
        move = None if hidden or analysis.keeps_quiet else analysis.move
        decided = bool(move and analysis.review.decided_by(move))
        is_asked = analysis.question and not analysis.question.is_answered
        return review.played(analysis.at + 1, column, match, None if is_asked else move, decided)
    return sentences.status(replace(match, opponent=TWO_PLAYER))


def comment(analysis: Analysis, new_game: Words | str = "") -> list[Words]:
    """On the next disc if it was a fault, on the whole game at its end, and else the hint."""
    match, move, hint = analysis.match, analysis.move, analysis.hint
    if analysis.question:
        return analysis.question.comment(match)
    if analysis.keeps_quiet or analysis.at_the_summary:
        return summary.summary(analysis.review, press("t", "practise"), new_game)
    said = []
    if move and move.is_fault:
        said.append(review.fault(move, match))
    elif hint:
        said.append(coach.hint_sentence(hint, match))
        if move:
            said.append(words(review.sound(move), Tone.QUIET))
    elif not match.result:
        said.append(words(coach.WORKING, Tone.QUIET))
    last = analysis.move_at(analysis.at)
    if not analysis.next_column and last and last.is_fault:
        said.insert(0, words(review.played(last.disc, last.played, match, last) + ".", Tone.BAD))
    if others := [column for column in analysis.branches if column != analysis.next_column]:
        said.append(words(f"Also tried here: {listed(others, 'and')}.", Tone.QUIET))
    return list(filter(None, said))


def way_on(analysis: Analysis) -> list[Words]:
    """Once the question on show has been answered."""
    if not analysis.question or not analysis.question.is_answered:
        return []
    onward = "the summary" if analysis.at == analysis.stops[-2] else "the next moment"
    return [
        by_key(f"→ shows why. p plays it out against perfect. Enter: {onward}.", tone=Tone.QUIET)
    ]


def ways_to_answer(analysis: Analysis) -> list[Words]:
    if not analysis.question or analysis.question.is_answered:
        return []
    columns = listed(analysis.position.legal_columns)
    return [by_key("", f"column {columns}, or h for the answer")]


def on_the_walk(walk: Walk, match: Match) -> list[Words]:
    other = next(line for line in walk.lines if line is not walk.line)
    said = [walk.sentence(match)]
    if not said[0] or walk.position.discs == walk.line.start.discs + 1:
        said.insert(0, words(best_play.outcome(walk.line, match), Tone.QUIET))
    return [*filter(None, said), words(f"Tab: after {other.column} instead.", Tone.QUIET)]


def note(analysis: Analysis) -> Words:
    """The player's own words, which stay text."""
    return words(f"Note: {as_shown(analysis.note)}", Tone.GOOD) if analysis.note else Words()


def cost(at_stake: list[AtStake]) -> list[Words]:
    """Why no verdict is shown."""
    prices = dict.fromkeys(_PRICES[stake.what] for stake in at_stake)
    return [*map(words, prices), words(press("y", "yes") + " to see them.", Tone.GOOD)]
