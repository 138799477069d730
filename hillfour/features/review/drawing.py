"""The review's labels under the columns, and its discs in the list of moves and the graph."""

from hillfour.ai.coach.faults import Move
from hillfour.ai.coach.hint import Hint
from hillfour.ai.coach.line import Line
from hillfour.ai.coach.review import Review
from hillfour.core.match import Match
from hillfour.core.position import Position
from hillfour.core.rules import Side
from hillfour.core.verdict import best_columns
from hillfour.page.coaching.marks import sign_of, verdict_labels
from hillfour.page.page import Label, ListedDisc


def column_labels(
    position: Position, move: Move | None, hint: Hint | None, review: Review
) -> dict[int, Label]:
    """Each column's verdict, with its sign if it is the one that was played and was a fault."""
    judged = move or hint
    if not judged:
        return verdict_labels(position, {}, [])
    labels = verdict_labels(position, judged.verdicts, best_columns(judged.verdicts))
    if move and (sign := sign_of(move, review.decided_by(move))):
        label = labels[move.played]
        labels[move.played] = Label(label.short + sign.sign, label.long + sign.sign, label.ink)
    return labels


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
