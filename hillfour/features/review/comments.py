"""What the analysis board says."""

from dataclasses import replace

from hillfour.core.rules import TWO_PLAYER
from hillfour.core.words import as_shown, listed
from hillfour.features.review.analysis import Analysis
from hillfour.session.guard import AtStake, Spoils
from hillfour.ui.words import game
from hillfour.ui.words.coaching import coach, review, summary
from hillfour.ui.words.text import Tone, Words, words

_PRICES = {
    Spoils.GAME_IN_PLAY: "This game is rated. If you see its verdicts, a win will not be.",
    Spoils.GAME_PUT_ASIDE: "A rated game of yours waits here. Its verdicts would make a win"
    " unrated.",
    Spoils.PUZZLE: "The verdicts give this puzzle away, so it would not count as solved.",
}


def heading(analysis: Analysis) -> str:
    departs = analysis.fork is not None and analysis.fork < analysis.game.position.discs
    if analysis.fork is not None and departs and analysis.is_main_line:
        return f"Main line from disc {analysis.fork + 1}"
    if analysis.fork is not None:
        return f"Variation from disc {analysis.fork + 1}"
    return "Review" if analysis.game.result else "Analysis"


def status(analysis: Analysis, hidden: bool = False) -> Words:
    match, column = analysis.match, analysis.next_column
    if column:
        return review.played(analysis.at + 1, column, match, None if hidden else analysis.move)
    return game.status(replace(match, opponent=TWO_PLAYER))


def comment(analysis: Analysis, onward: str = "Press\xa0t.") -> list[Words]:
    """On the next disc if it was a fault, on the whole game at its end, and else the hint."""
    match, move, hint = analysis.match, analysis.move, analysis.hint
    if analysis.at_the_end_of_the_game and match.result:
        return summary.summary(analysis.review, onward)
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


def say_the_position(analysis: Analysis) -> list[Words | str]:
    """What plain mode says where the board would show the comment and its reason."""
    said: list[Words | str] = [*comment(analysis, "Type practise.")]
    if analysis.move and analysis.move.is_fault:
        said.append(review.reason_aloud(analysis.move))
    elif analysis.hint:
        said.append(coach.hint_aloud(analysis.hint))
    return said


def note(analysis: Analysis) -> Words:
    """The player's own words, which stay text."""
    return words(f"Note: {as_shown(analysis.note)}", Tone.GOOD) if analysis.note else Words()


def cost(at_stake: list[AtStake], how: str) -> list[Words]:
    """Why no verdict is shown. `how` says how to agree."""
    prices = dict.fromkeys(_PRICES[stake.what] for stake in at_stake)
    return [*map(words, prices), words(f"{how} to see them.", Tone.GOOD)]
