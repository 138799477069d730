"""What the review says of a whole game."""

from hillfour.ai.coach.faults import Move
from hillfour.ai.coach.review import Review
from hillfour.core.rules import Side
from hillfour.core.words import listed
from hillfour.page.coaching import topics
from hillfour.page.coaching.review import change, fault, played
from hillfour.page.text import Tone, Words, about, name, words

GOING_OVER = words("Going over the game…", Tone.QUIET)


def summary(review: Review, practise: Words | str = "", new_game: Words | str = "") -> list[Words]:
    """How it was decided, the winner's best disc, and what to do next, with how to ask for it."""
    if not review.complete:
        return [GOING_OVER]
    lines = [_decided(review)]
    winner = review.game.winner
    if winner and review.player in (None, winner):
        lines.append(_best_disc(review, winner))
    if topic := review.to_practise:
        advice = f"To practise: {topics.name_of(topic)}. {topics.TIPS[topic]}"
        lines.append(_advice(advice, practise))
    elif winner is Side.FIRST and review.pupil is Side.SECOND and not review.mistakes(Side.SECOND):
        lines.append(_advice("The opener can always win, so open the next game.", new_game))
    return list(filter(None, lines))


def _advice(what: str, how: Words | str) -> Words:
    said = words(what, Tone.GOOD)
    return said + " " + how + "." if how else said


def report(review: Review) -> list[Words]:
    """The whole review: each fault, which of them are the moments, and the summary."""
    match = review.game
    lines = []
    for move in review.faults:
        disc = played(move.disc, move.played, match, move, review.decided_by(move))
        lines.append(disc + ". " + fault(move, match))
    if review.moments:
        discs = listed([f"disc {move.disc}" for move in review.moments], "and")
        noun = "moments" if len(review.moments) > 1 else "moment"
        lines.append(words(f"The {noun} to learn from: {discs}."))
    return [*(lines or [words("No mistakes: no disc changed the result.")]), *summary(review)]


def _decided(review: Review) -> Words:
    match = review.game
    winner = review.game.winner
    if winner is None:
        return _undecided(review)
    loser = winner.other
    if match.resigned is None:
        return name(review.game, winner) + " won. " + _how_it_was_lost(review, loser)
    standing = review.moves[match.position.discs].stands_to_win
    if standing is winner:
        return (
            name(review.game, loser) + " resigned a lost game. " + _how_it_was_lost(review, loser)
        )
    result = "drawn" if standing is None else "won"
    return name(review.game, loser) + f" resigned a game that best play would have {result}."


def _how_it_was_lost(review: Review, loser: Side) -> Words:
    mistakes = review.mistakes(loser)
    if not mistakes:
        mistake = "mistake that changed the result" if review.blunders(loser) else "mistake"
        return (
            name(review.game, loser)
            + f" made no {mistake}, but played second against perfect play."
        )
    last = mistakes[-1]
    if review.game.resigned is None:
        said = _changed(review, last)
    else:
        said = about(review.game, loser, f"It had been lost since {{who:'s}} disc {last.disc}.")
    thrown = [move for move in mistakes if move.possible.result > 0]
    if thrown and thrown[-1] is not last:
        said += about(review.game, loser, f" {{who}} had let a win go on disc {thrown[-1].disc}.")
    return said


def _changed(review: Review, move: Move) -> Words:
    return name(review.game, move.before.turn) + f" turned {change(move)} on disc {move.disc}."


def _undecided(review: Review) -> Words:
    so_far = "It was a draw. " if review.game.result else "The game is unfinished. "
    if turn := review.decider:
        return so_far + _changed(review, turn)
    return words(so_far + "No disc changed the result.")


def _best_disc(review: Review, winner: Side) -> Words:
    move = review.best_move(winner)
    if move is None:
        return Words()
    whose = words("Your") if winner is review.player else name(review.game, winner) + "'s"
    as_good = [c for c, verdict in move.verdicts.items() if verdict.result == move.got.result]
    did = "won" if move.got.result else "held the draw"
    if len(as_good) == 1:
        merit = f"column {move.played} was the only one that {did}"
    else:
        worse = listed([column for column in move.verdicts if column not in as_good])
        merit = f"column {move.played} {did}, and {worse} would not have"
    return whose + f" best was disc {move.disc}: {merit}."
