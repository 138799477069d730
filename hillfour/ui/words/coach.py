"""The coach's sentences. Each fits one line of 80 columns."""

from hillfour.ai.coach.hint import Hint, Reason
from hillfour.ai.coach.puzzles import Judgement, Mark, Puzzle
from hillfour.ai.coach.review import Move
from hillfour.core.match import Match
from hillfour.core.position import Position
from hillfour.core.verdict import Verdict
from hillfour.core.words import counted, listed
from hillfour.ui.render.board import Label

UNKNOWN = Label("?", "?", "soft")


def hint_sentence(hint: Hint, match: Match) -> str:
    other, column = match.colour(match.position.turn.other), f"Column {hint.column}"
    result = str(hint.verdict) if hint.verdict.result else "holds the draw"
    match hint.reason:
        case Reason.WINS_NOW:
            return f"{column} wins now."
        case Reason.LOST:
            return f"{other} can force a win; {column.lower()} holds out longest, and {result}."
        case Reason.TWO_THREATS:
            count = ("two", "three", "several")[min(len(hint.about) - 2, 2)]
            return f"{column} makes {count} threats, in {listed(hint.about, 'and')}, and {result}."
        case Reason.BLOCKS:
            return f"{column} blocks {other}'s four, and {result}."
        case Reason.STEERS:
            return (
                f"{column} steers {other} away from winning in {listed(hint.about)}, and {result}."
            )
        case Reason.ONLY_DRAW:
            return f"{column} is the only move that holds the draw."
        case Reason.DRAWS | Reason.WINS:
            return f"{column} {result}."


def brief(verdict: Verdict) -> str:
    """`win in 3`, `draw` or `loss in 3`."""
    if not verdict.result:
        return "draw"
    return f"{'win' if verdict.result > 0 else 'loss'} in {verdict.moves}"


def label(verdict: Verdict, best: bool = False) -> Label:
    words = brief(verdict)
    short = f"{words[0].upper()}{verdict.moves or ''}"
    return Label(short, words.replace(" in", ""), ("bad", "text", "good")[verdict.result + 1], best)


def played(move: Move, match: Match) -> str:
    return f"Disc {move.disc}: {match.colour(move.before.turn)} played column {move.played}"


def comparison(move: Move) -> str:
    """What the move got, beside the best that was there."""
    got = f"Column {move.played} {move.got}"
    if move.played in move.best:
        return f"{got}: {'it was forced' if len(move.verdicts) == 1 else 'nothing is better'}."
    return f"{got}; column {listed(move.best)} {move.possible}."


def mistake(move: Move, match: Match) -> str:
    return f"{played(move, match)}. {comparison(move)}"


def no_turning_point(match: Match) -> str:
    outcome = match.position.outcome
    if outcome and outcome.winner:
        loser, winner = match.colour(outcome.winner.other), match.colour(outcome.winner)
        return f"{loser} made no mistake: {winner} had a forced win from the first disc."
    return "No mistakes: no move changed the result."


def task(puzzle: Puzzle, position: Position) -> str:
    return f"win in {counted(puzzle.moves_left(position), 'move')}"


def judgement_sentence(judgement: Judgement, before: Match, puzzle: Puzzle) -> str:
    column, position = f"Column {judgement.column}", before.position
    other = before.colour(position.turn.other)
    reply = judgement.sequel.moves[position.discs + 1 : position.discs + 2]
    match judgement.mark:
        case Mark.SOLVED:
            return "Solved!"
        case Mark.RIGHT:
            return f"{column} is right. {other} holds out with {reply}."
        case Mark.SLOWER:
            slower = counted(judgement.verdict.moves, "move")
            return f"{column} wins too, but in {slower}: there is a {task(puzzle, position)}."
        case Mark.WRONG if judgement.verdict.result < 0:
            return f"{column} {judgement.verdict}: {other} answers with {reply}."
        case _:
            return f"{column} only draws{f': {other} answers with {reply}' if reply else ''}."
