"""The card at the end of a game: what it meant, and the natural next step."""

from typing import NamedTuple

from hillfour.core.match import Match
from hillfour.features.game.in_play import GameInPlay
from hillfour.features.game.score import Score
from hillfour.page import sentences
from hillfour.page.coaching.winning_disc import what_won_it
from hillfour.page.page import EndCard, Rated
from hillfour.page.text import Tone, Words, about, by_key, words


class NextStep(NamedTuple):
    label: str
    """It ends the sentence "Press Enter to"."""
    level: str | None = None
    """The opponent of the next game, if it is a stronger one."""
    is_the_review: bool = False


def next_step(in_play: GameInPlay) -> NextStep:
    match = in_play.match
    levels = match.rules.levels
    if in_play.score.is_a_first_win(match) and match.opponent in levels[:-1]:
        level = levels[levels.index(match.opponent) + 1]
        return NextStep(f"play {sentences.opponent_name(level)}", level)
    if match.result == "loss" and not match.hotseat:
        return NextStep("see why", is_the_review=True)
    return NextStep("go back" if in_play.parked else "play again")


def end_card(in_play: GameInPlay) -> EndCard:
    match = in_play.match
    score = in_play.score
    lines = [_first_or_streak(score, match), _rating(score, match), _how_it_ended(match)]
    if score.suggests_the_rival(match):
        advice = "For an even game, try the rival: " + by_key("m, Opponent.", "type play rival.")
        lines.append(words(advice, Tone.QUIET))
    cheers = None
    if match.winner and match.player in (None, match.winner):
        cheers = match.seat(match.winner)
    return EndCard(list(filter(None, lines)), cheers, next_step(in_play).label)


def _first_or_streak(score: Score, match: Match) -> Words:
    if not score.has_just_won(match):
        return Words()
    tally = score.tally(match)
    if score.milestone:
        return words(sentences.milestone(score.milestone, match.rules), Tone.GOOD)
    if tally.wins == 1:
        first = about(match, match.side(match.you), "Your first win against {other}!")
        return words(first, Tone.GOOD)
    if score.is_a_first_win(match):
        return words("Your first win here with no help!", Tone.GOOD)
    if tally.streak > 1:
        return words(f"That is {tally.streak} wins running!", Tone.GOOD)
    return Words()


def _rating(score: Score, match: Match) -> Words:
    if not score.rating_change:
        return Words()
    before, after = (rating.points for rating in score.rating_change)
    if after > before:
        return words(f"Your rating is up {after - before}, to {after}.")
    if after < before:
        return words(f"Your rating is down {before - after}, to {after}.")
    if score.rated(match) is Rated.IF_LOST:
        return words(f"With help, your rating stays at {after}.")
    return words(f"Your rating stays at {after}.")


def _how_it_ended(match: Match) -> Words:
    if match.resigned is not None and not match.hotseat:  # there the title says so
        return about(match, match.side(match.resigned), "{who} resigned.")
    if match.result == "draw":
        return words("The board is full, with no four.")
    return what_won_it(match)
