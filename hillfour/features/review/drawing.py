"""What the board for looking back draws, besides its words."""

from dataclasses import replace

from hillfour.ai.coach.faults import Move
from hillfour.ai.coach.ideas import winning_cells
from hillfour.core.match import Match
from hillfour.core.rules import Side
from hillfour.core.verdict import best_columns
from hillfour.features.review.analysis import Analysis
from hillfour.ui.render.coach import verdict_labels, with_line, with_plan, with_reason
from hillfour.ui.render.page import ListedDisc, Marks


def analysis_marks(marks: Marks, analysis: Analysis) -> Marks:
    position, move, hint = analysis.position, analysis.move, analysis.hint
    if analysis.question:
        return analysis.question.marks(marks)
    if position.outcome or analysis.keeps_quiet:
        return marks
    judged = move or hint
    verdicts = judged.verdicts if judged else {}
    labels = verdict_labels(position, verdicts, best_columns(verdicts) if verdicts else [])
    marks = replace(marks, labels=labels, threats=winning_cells(position))
    if move and move.line:
        return with_line(marks, move.line)
    if move and move.plan:
        return with_plan(marks, move.plan)
    speaks_of_the_hint = not analysis.at_the_summary and not (move and move.is_mistake)
    return with_reason(marks, hint) if speaks_of_the_hint else marks


def listed_disc(game: Match, disc: int, move: Move | None, fork: int | None = None) -> ListedDisc:
    listed = ListedDisc(int(game.position.moves[disc - 1]), game.seat(Side((disc - 1) % 2)))
    listed = listed._replace(variation=fork is not None and disc > fork)
    if move is None:
        return listed
    return listed._replace(
        proved=True,
        leader=game.seat(move.stands_to_win) if move.stands_to_win else None,
        distance=move.got.moves - 1 if move.got.result > 0 else move.got.moves,
        mistake=move.is_mistake,
        blunder=move.is_blunder,
    )
