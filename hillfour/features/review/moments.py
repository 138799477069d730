"""What the guided review says at each of its moments."""

from hillfour.ai.coach.faults import Move
from hillfour.ai.coach.hint import Line
from hillfour.ai.coach.plan import Plan
from hillfour.core.match import Match
from hillfour.core.words import listed
from hillfour.features.review.reviewing import Guess, Reviewing
from hillfour.ui.words import game
from hillfour.ui.words.coaching import coach, plan, review, summary
from hillfour.ui.words.text import Tone, Words, name, words


def heading(walk: Reviewing) -> str:
    if walk.moment:
        return f"Moment {walk.at + 1} of {len(walk.moments)}"
    return "Summary" if walk.review.complete else "Review"


def status(walk: Reviewing) -> Words:
    moment = walk.moment
    if moment is None:
        return game.status(walk.match) if walk.match.result else words("The game so far")
    mover = moment.before.turn
    who = words("you") if mover is walk.review.player else name(walk.match, mover)
    return f"Disc {moment.disc}: " + who + f" played {moment.played}"


def comment(walk: Reviewing, onward: str) -> list[Words]:
    """`onward` says how to start practising."""
    moment, guess, match = walk.moment, walk.guess, walk.match
    if moment is None:
        return summary.summary(walk.review, onward)
    if guess and walk.told:
        return _right(moment, guess, match)
    if walk.told:
        return [review.fault(moment, match)]
    if guess:
        return [_wrong(moment, guess, match), words("Try another column.", Tone.QUIET)]
    return [words("Find a better column.", Tone.GOOD), words(_clue(moment))]


def line_on_show(walk: Reviewing) -> Line | None:
    """The line that the comment is about."""
    moment, guess = walk.moment, walk.guess
    if guess and not walk.told:
        return guess.line
    if moment and guess and _wins_in_sight(moment, guess):
        return guess.line
    return moment.line if moment and walk.told else None


def plan_on_show(walk: Reviewing) -> Plan | None:
    """The rule of thumb whose numbers go with the comment, once the player has tried or asked."""
    if walk.moment and (walk.told or walk.guess) and not line_on_show(walk):
        return walk.moment.plan
    return None


def _clue(moment: Move) -> str:
    if moment.line and moment.line.column != moment.played:
        return "There was a win here."
    if moment.is_blunder:
        lost = "It was lost already, but not so soon. " if moment.possible.result < 0 else ""
        return f"{lost}What did column {moment.played} allow?"
    if moment.plan:
        return plan.QUESTIONS[moment.plan.rule]
    return "No rule of thumb helps here, so this is one to remember."


def _wins_in_sight(moment: Move, guess: Guess) -> bool:
    return guess.line is not None and moment.verdicts[guess.column].result > 0


def _right(moment: Move, guess: Guess, match: Match) -> list[Words]:
    if guess.line and _wins_in_sight(moment, guess):
        return [words("Yes. " + coach.winning(guess.line, match), Tone.GOOD)]
    praise = f"Yes: {guess.column} {review.keeps(moment.possible)}."
    if others := [column for column in moment.better if column != guess.column]:
        praise += f" So would {listed(others)}."
    return [words(praise, Tone.GOOD), review.reason(moment, match)]


def _wrong(moment: Move, guess: Guess, match: Match) -> Words:
    if guess.line:
        return "No. " + coach.losing(guess.line, match)
    result = "loses" if moment.verdicts[guess.column].result < 0 else "only draws"
    said = f"No. Column {guess.column} {result} against best play."
    if moment.plan:
        said += f" {plan.TIPS[moment.plan.rule]}"
    return words(said)
