"""What the review says of a whole game."""

from hillfour.ai.coach.faults import Move
from hillfour.ai.coach.review import Review
from hillfour.core.match import Match
from hillfour.core.rules import Side
from hillfour.core.words import listed
from hillfour.page.coaching import topics
from hillfour.page.coaching.review import change, fault, played, reason
from hillfour.page.coaching.winning_disc import what_won_it
from hillfour.page.text import Tone, Words, about, words

GOING_OVER = words("Going over the game…", Tone.QUIET)


def summary(review: Review, practise: Words | str = "", new_game: Words | str = "") -> list[Words]:
    """How it was decided, and what to do next, with how to ask for it."""
    if not review.complete:
        return [GOING_OVER]
    winner = review.game.winner
    if winner is None:
        lines = [_undecided(review)]
    elif winner is review.player:
        lines = _how_you_won(review, winner)
    else:
        lines = _how_it_was_lost(review, winner.other)
    if topic := review.to_practise:
        advice = f"To practise: {topics.name_of(topic)}. {topics.TIPS[topic]}"
        lines.append(_advice(advice, practise))
    elif winner is Side.FIRST and review.pupil is Side.SECOND and not review.mistakes(Side.SECOND):
        lines.append(_advice("The opener can always win, so open the next game.", new_game))
    return list(filter(None, lines))


def report(review: Review) -> list[Words]:
    """The whole review: each fault, which of them are the moments, and the summary."""
    match = review.game
    lines = []
    for move in review.faults:
        disc = played(move.disc, move.played, match, move, review.decided_by(move))
        lines.append(disc + ". " + fault(move, match))
    if review.moments:
        noun = "moments" if len(review.moments) > 1 else "moment"
        lines.append(words(f"The {noun} to learn from: {_discs(review.moments)}."))
    lines = lines or [words("No mistakes: no disc changed the result.")]
    if match.winner:  # on the board, the status says so
        lines.append(about(match, match.winner, "{who} won."))
    return lines + summary(review)


def in_the_story(review: Review, move: Move) -> list[Words]:
    """What is said at a disc that is shown, and not asked."""
    game = review.game
    if move == review.taking_the_chance:
        return [words("You took your chance.", Tone.GOOD), words(_how_hard_it_was(move))]
    if move == review.decider:
        what = "This was your chance." if game.winner else "This let you off."
        return [words(what, Tone.GOOD), reason(move, game)]
    return [words("You let a win slip here."), fault(move, game)]


def _advice(what: str, how: Words | str) -> Words:
    said = words(what, Tone.GOOD)
    return said + " " + how + "." if how else said


def _discs(moves: list[Move]) -> str:
    noun = "discs" if len(moves) > 1 else "disc"
    return f"{noun} {listed([move.disc for move in moves], 'and')}"


def _how_you_won(review: Review, you: Side) -> list[Words]:
    game = review.game
    if gift := _resigned_too_soon(review, you.other):
        return [gift]
    chance = words("You opened, and never let the win go.")
    if review.decider:
        chance = about(game, you, f"{{other}} gave you a chance on disc {review.decider.disc}")
        taken = review.taking_the_chance
        chance += f", and you took it on disc {taken.disc}." if taken else ", and resigned."
    lines = [words("Here is how you won it.", Tone.GOOD), chance, what_won_it(game)]
    if slips := review.wins_let_slip(you):
        lines.append(words(f"You let a win slip on {_discs(slips)}."))
    return lines


def _how_hard_it_was(move: Move) -> str:
    winning = [column for column, verdict in move.verdicts.items() if verdict.result > 0]
    if len(winning) == 1:
        return f"Column {move.played} was the only one that won for you."
    return f"Column {move.played} won for you, and you never let go after that."


def _how_it_was_lost(review: Review, loser: Side) -> list[Words]:
    game = review.game
    if gift := _resigned_too_soon(review, loser):
        return [gift]
    said = Words()
    if game.resigned is not None:
        said = about(game, loser, "{who} resigned a lost game. ")
    if mistakes := review.mistakes(loser):
        thrown = [move for move in mistakes if move.lets_a_win_go]
        if thrown and thrown[-1] is not mistakes[-1]:
            said += about(game, loser, f"{{who}} let a win go on disc {thrown[-1].disc}. ")
        said += _changed(game, mistakes[-1])
    else:
        never = "{who} never had a chance: the opener can force a win, and {other} never let it go."
        said += about(game, loser, never)
    lines = [said, what_won_it(game)]
    if oversights := [move for move in review.blunders(loser) if move.is_an_oversight]:
        lines.append(f"On disc {oversights[-1].disc}, " + _overlooked(oversights[-1], game))
    return lines


def _overlooked(move: Move, game: Match) -> Words:
    if move.misses_a_win and not move.passes_up_a_four:  # its reason would be that win
        return about(game, move.before.turn, "{who} let {other} make four.")
    return reason(move, game)


def _resigned_too_soon(review: Review, loser: Side) -> Words:
    """Empty unless they gave up a game that was not lost."""
    game = review.game
    standing = review.moves[game.position.discs].stands_to_win
    if game.resigned is None or standing is loser.other:
        return Words()
    result = "drawn" if standing is None else "won"
    return about(game, loser, f"{{who}} resigned a game that best play would have {result}.")


def _changed(game: Match, move: Move) -> Words:
    return about(game, move.before.turn, f"{{who}} turned {change(move)} on disc {move.disc}.")


def _undecided(review: Review) -> Words:
    so_far = "It was a draw. " if review.game.result else "The game is unfinished. "
    if turn := review.decider:
        return so_far + _changed(review.game, turn)
    return words(so_far + "No disc changed the result.")
