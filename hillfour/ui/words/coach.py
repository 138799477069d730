"""The coach's sentences."""

from hillfour.ai.coach.hint import Hint, Reason, winning_cells
from hillfour.ai.coach.review import Move
from hillfour.core.match import Match
from hillfour.core.verdict import Verdict, Verdicts
from hillfour.core.words import listed
from hillfour.session.review import Review
from hillfour.ui.words import game
from hillfour.ui.words.text import Tone, Words, name, words

WORKING = "Working it out…"
LEGEND = "W3 win in 3, L3 loss in 3, D draw. Winning cell: ●! in reach, (●) not."
NOTHING_TO_RETRY = "Step back to the disc that you want to play again"
LINE_SHOWN = 10
"""Discs of the best line that are spelled out."""


def hint_sentence(hint: Hint, match: Match) -> Words:
    other, column = name(match, match.position.turn.other), f"Column {hint.column}"
    result = str(hint.verdict) if hint.verdict.result else "holds the draw"
    match hint.reason:
        case Reason.WINS_NOW:
            return words(f"{column} wins now.")
        case Reason.LOST:
            return (
                other + f" can force a win; column {hint.column} holds out longest, and {result}."
            )
        case Reason.TWO_THREATS:
            count = ("two", "three", "several")[min(len(hint.about) - 2, 2)]
            where = listed(hint.about, "and")
            return words(f"{column} makes {count} threats, in {where}, and {result}.")
        case Reason.BLOCKS:
            return f"{column} blocks " + other + f"'s four, and {result}."
        case Reason.STEERS:
            where = listed(hint.about)
            return f"{column} steers " + other + f" away from winning in {where}, and {result}."
        case Reason.ONLY_DRAW:
            return words(f"{column} is the only move that holds the draw.")
        case Reason.DRAWS | Reason.WINS:
            return words(f"{column} {result}.")


def overlay(match: Match, verdicts: Verdicts) -> list[str]:
    """What the overlay shows, as it would be read aloud."""
    lines = [f"Column {column} {verdict}." for column, verdict in verdicts.items()]
    for ((column, row), side), near in winning_cells(match.position).items():
        reach = "in reach" if near else "out of reach"
        lines.append(f"{match.colour(side)} would win in column {column}, row {row}: {reach}.")
    return lines


def labels(verdict: Verdict) -> tuple[str, str]:
    """What is written under a column: where it is narrow, and where it is wide."""
    short, long = {1: ("W", "win"), 0: ("D", "draw"), -1: ("L", "loss")}[verdict.result]
    return (
        (f"{short}{verdict.moves}", f"{long} {verdict.moves}") if verdict.moves else (short, long)
    )


def comparison(move: Move) -> str:
    """What the move got, beside the best that was there."""
    got = f"Column {move.played} {move.got}"
    if move.played in move.best:
        return f"{got}: {'it was forced' if len(move.verdicts) == 1 else 'nothing is better'}."
    return f"{got}; column {listed(move.best)} {move.possible}."


def report(review: Review) -> list[Words]:
    """The whole review, a line for each mistake."""
    return [
        f"Disc {move.disc}: "
        + name(review.game, move.before.turn)
        + f" played column {move.played}. {comparison(move)}"
        for move in review.mistakes
    ] or [_no_turning_point(review.game)]


def review_words(review: Review) -> tuple[Words, Words]:
    """The status and the note, for where the review stands."""
    match, move = review.match, review.moves.get(review.at)
    position = match.position
    if review.along:
        end = review.line[-1]
        return (
            "Best line: " + name(match, position.turn.other) + f" plays {position.last_column}",
            words(game.status(match.at(end)) + f" on disc {end.discs}.", Tone.QUIET),
        )
    if review.at == review.game.position.discs:
        status = game.status(match) if position.outcome else words("The game so far")
        return status, words(_summary(review), Tone.QUIET)
    column = review.game.position.moves[review.at]
    status = f"Disc {review.at + 1}: " + name(match, position.turn) + f" played {column}"
    if move is None:
        return status, words("Not yet proved…", Tone.QUIET)
    status += ", a mistake" if move.is_mistake else ""
    return status, words(comparison(move), Tone.BAD if move.is_mistake else Tone.QUIET)


def best_line(review: Review) -> str:
    line = review.line[-1].moves[review.at :] if review.line and not review.along else ""
    return line and f"best line {' '.join(line[:LINE_SHOWN])}{' …' * (len(line) > LINE_SHOWN)}"


def _summary(review: Review) -> Words | str:
    if not review.complete:
        return "Going over the game…"
    move = review.turning_point
    return f"The game turned on disc {move.disc}." if move else _no_turning_point(review.game)


def _no_turning_point(match: Match) -> Words:
    outcome = match.position.outcome
    if outcome and outcome.winner:
        loser, winner = name(match, outcome.winner.other), name(match, outcome.winner)
        return loser + " made no mistake: " + winner + " had a forced win from the first disc."
    return words("No mistakes: no move changed the result.")
