"""The page of the game in play, and what is said of it."""

from dataclasses import replace

from hillfour.core.match import Match
from hillfour.features.game.in_play import GameInPlay
from hillfour.page import sentences
from hillfour.page.page import STAR, Marks, Page, Rated, Scoreboard
from hillfour.page.sentences import ASSISTED, ASSISTED_ANOTHER
from hillfour.page.text import Tone, Words, by_key, words

_NEW_HERE = "New here? Press l for a one-minute lesson."
_PUT_AWAY = by_key(
    "The last game waits in Your games: u brings it back.",
    "The last game waits: undo brings it back, and games lists it.",
    Tone.QUIET,
)
_BY_MESSAGE = by_key(
    "Each disc of yours copies a line for you to send. Paste your friend's answer here.",
    "Each disc of yours prints a line for you to send. Type your friend's answer here.",
    Tone.QUIET,
)
_WHILE_IT_IS_FREE = "Leave this on, and a win will not be rated."
_FRIEND_OPENS = "Your friend opens. Paste their line here, or copy an invitation with c."


def _to_do_by_message(match: Match) -> Words:
    """What there is to do, for a player who comes back to the game days later."""
    if match.friend_to_play and match.position.discs:
        return words(f"Send {match.shared} to your friend, and paste their answer.", Tone.QUIET)
    if match.friend_to_play:
        return words(_FRIEND_OPENS, Tone.QUIET)
    if not match.position.discs:
        return _BY_MESSAGE
    return Words()


def resigning(in_play: GameInPlay) -> str:
    """What it would cost."""
    match = in_play.match
    if match.hotseat:
        return f"{match.colour(match.position.turn)} gives up, and loses the game."
    if match.by_message:
        return "You give up this game. The line that is copied tells your friend."
    if in_play.rated is Rated.NO:
        return "You give up this game. It is not rated."
    return "You give up this game. It counts as a loss, and lowers your rating."


def cost_of_a_hint(in_play: GameInPlay) -> str:
    """Empty if it is free."""
    match = in_play.match
    if in_play.help_marks_it and match.counts:
        if match.by_message:
            return "A win will go on your record as won with help."
        return ASSISTED
    if in_play.others.rated_at_this_position():
        return ASSISTED_ANOTHER
    return ""


def page(in_play: GameInPlay, marks: Marks) -> Page:
    match = in_play.match
    scoreboard = Scoreboard(
        in_play.score.tally(match),
        in_play.score.this_sitting(match),
        in_play.rated,
        in_play.game_number,
        in_play.is_resumed,
    )
    unaided = Page(
        sentences.title(match),
        match,
        marks,
        sentences.status(match),
        scoreboard=scoreboard,
        note=_note(in_play),
        ratings=_ratings(in_play),
    )
    if match.result:
        return _with_the_end_card(unaided, in_play)
    if match.players_turn and (in_play.hints.asked or in_play.hints.overlay):
        return _with_help(unaided, in_play)
    return unaided


def _with_the_end_card(page: Page, in_play: GameInPlay) -> Page:
    from hillfour.features.game.ending import end_card  # start-up does not wait for these
    from hillfour.page.coaching.winning_disc import with_its_star

    onward = "n for your game" if in_play.parked else "n for a new game"
    return replace(
        page,
        marks=with_its_star(page.marks, page.match),
        is_a_headline=True,
        end_card=end_card(in_play),
        advice=[by_key("", "v to review it"), by_key("", onward)],
    )


def _ratings(in_play: GameInPlay) -> list[tuple[str, str]]:
    match = in_play.match
    if match.two_player:
        return []
    you, them = sentences.players(match)
    yours, theirs = in_play.score.ratings(match)
    if match.opponent == "perfect":
        return [(you, str(yours)), (them, sentences.NEVER_ERRS)]
    return [(you, str(yours)), (them, str(theirs))]


def _note(in_play: GameInPlay) -> Words:
    match = in_play.match
    if in_play.just_assisted:
        return words(ASSISTED, Tone.BAD)
    to_do = _to_do_by_message(match) if match.by_message else Words()
    if in_play.first_run and not match.position.discs and not in_play.profile.puzzles.lessons():
        return by_key(_NEW_HERE, to_do.aloud, Tone.QUIET)
    if to_do:
        return to_do
    if in_play.can_bring_back:
        return _PUT_AWAY
    return Words()


def _with_help(page: Page, in_play: GameInPlay) -> Page:
    from hillfour.page.coaching import coach  # these load the solver
    from hillfour.page.coaching.marks import with_overlay, with_reason

    hints = in_play.hints
    if hints.overlay:
        advised = hints.advised(in_play.profile, page.match)
        cost = _cost_of_the_overlay(in_play)
        marks = with_overlay(page.marks, page.match.position, hints.verdicts, advised)
        legends = [f"{cost} " + legend if cost else legend for legend in coach.LEGENDS]
        return replace(page, marks=marks, note=Words(), legends=legends, verdicts=hints.verdicts)

    if by_the_course := hints.on_the_course(in_play.profile, page.match):
        marks = replace(by_the_course.marks, cursor=page.marks.cursor)
        return replace(page, marks=marks, note=Words(), coach=[by_the_course.said])
    labels = {hints.hint.advised: STAR} if hints.hint else {}
    marks = with_reason(replace(page.marks, labels=labels), hints.hint)
    said = coach.hint_sentence(hints.hint, page.match) if hints.hint else words(coach.WORKING)
    beyond = hints.beyond_the_course(in_play.profile, page.match)
    return replace(page, marks=marks, note=Words(), coach=[*beyond, said])


def _cost_of_the_overlay(in_play: GameInPlay) -> str:
    """A hint asks first, but the overlay stays on from turn to turn."""
    if in_play.just_assisted:
        return ASSISTED
    if in_play.just_assisted_another:
        return ASSISTED_ANOTHER
    return _WHILE_IT_IS_FREE if in_play.rated is Rated.YES else ""
