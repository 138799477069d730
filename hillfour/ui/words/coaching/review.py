"""What the review says of a move, and of a whole game."""

from hillfour.ai.coach.review import Move, Review
from hillfour.core.match import Match
from hillfour.core.rules import Side
from hillfour.core.words import listed
from hillfour.ui.words.coaching import coach, ideas
from hillfour.ui.words.text import Tone, Words, name, words

_RESULTS = {1: "a win", 0: "a draw", -1: "a loss"}


def played(disc: int, column: int, match: Match, move: Move | None) -> Words:
    kind = ""
    if move and move.is_blunder:
        kind = ", a blunder"
    elif move and move.is_mistake:
        kind = ", a mistake"
    return f"Disc {disc}: " + name(match, Side((disc - 1) % 2)) + f" played {column}{kind}"


def fault(move: Move, match: Match) -> Words:
    """What happened, and what to play instead."""
    best, got = f"Column {listed(move.best)}", move.got
    if move.line and move.misses_a_win:
        worse = f", and {got}" if got.result else ""
        return f"It misses a win{worse}. Column {move.line.column} " + coach.wins(move.line, match)
    if move.possible.result < 0:
        instead = f" {best} loses too, but holds out for {move.possible.moves} moves."
    else:
        instead = f" {best} {'keeps the win' if move.possible.result else 'holds the draw'}."
    if move.line:
        return "It " + coach.loses(move.line, match) + instead
    change = f"It turns {_RESULTS[move.possible.result]} into {_RESULTS[got.result]}"
    distance = got.moves or move.possible.moves
    if distance > 6:
        depth = f", but {distance} moves off: too deep to see"
    else:
        depth = f", {distance} moves off"
    return words(f"{change}{depth}.{instead}")


def sound(move: Move) -> str:
    """A sentence about a move that is no mistake or blunder. The best move gets none."""
    return "" if move.played in move.best else f"It still {move.got}."


def story(review: Review) -> Words:
    """A sentence about the threat that decided the game."""
    found, match, winner = review.story, review.game, review.game.winner
    if not found or not winner:
        return Words()
    threat = name(match, winner) + f"'s threat in {ideas.place(found.cell)}"
    told = f"Disc {found.made_by} made " + threat
    if found.tactic:
        return told + ", and in the end " + ideas.how(found.tactic, match, winner) + "."
    return told + ", and it was not blocked."


def summary(review: Review, onward: str = "") -> list[Words]:
    """How it was decided, each side's blunders, and one thing to practise."""
    if not review.complete:
        return [words("Going over the game…", Tone.QUIET)]
    sides = [name(review.game, side) + _count(review.blunders(side)) for side in Side]
    lines = [_decided(review), "Blunders: " + sides[0] + "; " + sides[1] + "."]
    if review.has_a_lesson:
        idea = review.to_practise
        advice = f"To practise: {ideas.NAMES[idea]}. {ideas.TIPS[idea]} {onward}"
        lines.append(words(advice.rstrip(), Tone.GOOD))
    return lines


def report(review: Review, onward: str = "") -> list[Words]:
    """The whole review: a line for each blunder and mistake, then the summary."""
    match = review.game
    lines = [played(m.disc, m.played, match, m) + ". " + fault(m, match) for m in review.faults]
    return [
        *(lines or [words("No mistakes: no move changed the result.")]),
        *summary(review, onward),
    ]


def _count(blunders: list[Move]) -> str:
    if not blunders:
        return " none"
    noun = "disc" if len(blunders) == 1 else "discs"
    discs = listed([move.disc for move in blunders], "and")
    return f" {len(blunders)} ({noun} {discs})"


def _decided(review: Review) -> Words:
    match, turn, winner = review.game, review.turning_point, review.game.winner
    if match.resigned is not None and winner:
        last = review.moves[match.position.discs].stands_to_win
        if not last:
            state = "that best play would have drawn"
        elif last is winner:
            state = "that was lost"
        else:
            state = "that was won"
        since = f", since disc {turn.disc}" if turn and last is winner else ""
        return name(match, winner.other) + f" resigned a game {state}{since}."
    if not winner:
        so_far = "Drawn" if match.result else "Unfinished"
        if not turn or turn.possible.result <= 0:
            return words(f"{so_far}, and no win was thrown away.")
        return f"{so_far}: " + name(match, turn.before.turn) + f" let a win go on disc {turn.disc}."
    won, loser = name(match, winner) + " won", name(match, winner.other)
    if turn and turn.is_blunder:
        about = f", which overlooked {ideas.NAMES[turn.idea]}" if turn.idea else ""
        return won + " after " + loser + f"'s blunder on disc {turn.disc}{about}."
    if turn:
        lead = f" with no blunder to decide it; the game turned on disc {turn.disc}. "
    else:
        lead = " by force from the first disc. "
    return won + lead + story(review)
