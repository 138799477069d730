"""What the board for looking back draws, besides its words."""

from dataclasses import replace

from hillfour.ai.coach.faults import Move
from hillfour.ai.coach.ideas import winning_cells
from hillfour.ai.coach.line import Line
from hillfour.ai.coach.review import Review
from hillfour.core.match import Match
from hillfour.core.rules import Side
from hillfour.core.verdict import best_columns
from hillfour.features.review.variations import Analysis
from hillfour.page.coaching.marks import sign_of, verdict_labels, with_fault, with_reason
from hillfour.page.page import Label, ListedDisc, Marks


def analysis_marks(marks: Marks, analysis: Analysis) -> Marks:
    position, move, hint = analysis.position, analysis.move, analysis.hint
    if analysis.question:
        return analysis.question.marks(marks)
    if position.outcome or analysis.keeps_quiet:
        return marks
    judged = move or hint
    verdicts = judged.verdicts if judged else {}
    labels = verdict_labels(position, verdicts, best_columns(verdicts) if verdicts else [])
    if move and (mark := sign_of(move, analysis.review.decided_by(move))):
        short, long, ink, _ = labels[move.played]
        labels[move.played] = Label(short + mark.sign, long + mark.sign, ink)
    marks = replace(marks, labels=labels, threats=winning_cells(position))
    if move and move.is_fault:
        return with_fault(marks, move)
    return marks if analysis.at_the_summary else with_reason(marks, hint)


def listed_disc(game: Match, disc: int, move: Move | None, review: Review) -> ListedDisc:
    listed = ListedDisc(int(game.position.moves[disc - 1]), game.seat(Side((disc - 1) % 2)))
    if move is None:
        return listed
    return listed._replace(
        proved=True,
        leader=game.seat(move.stands_to_win) if move.stands_to_win else None,
        distance=move.got.moves - 1 if move.got.result > 0 else move.got.moves,
        mark=sign_of(move, review.decided_by(move)),
    )


def walked_discs(game: Match, line: Line) -> list[ListedDisc]:
    """Play is best from the line's first disc on, so its end tells who stands to win."""
    leader = game.seat(line.winner) if line.four else None
    return [
        ListedDisc(
            int(position.moves[-1]),
            game.seat(position.turn.other),
            proved=line.end.outcome is not None,
            leader=leader,
            distance=(line.end.discs - position.discs + 1) // 2,
        )
        for position in line.positions[1:]
    ]
