"""The row of a game or a study, and what can be done with it."""

from datetime import datetime
from functools import partial

from hillfour.core.discarded import MOST_DISCARDED, Discarded
from hillfour.core.match import Match
from hillfour.core.progress import AbandonedCourse
from hillfour.core.record import DatedGame
from hillfour.core.study import LONGEST_NAME, Study
from hillfour.core.words import as_shown, counted
from hillfour.features.game.board import game_in_play
from hillfour.features.review.board import ReviewBoard
from hillfour.features.your_games.descriptions import (
    against,
    game_line,
    in_brief,
    name_of,
    study_line,
)
from hillfour.stack.activity import Stack
from hillfour.stack.boxes import Question, Row
from hillfour.stack.offers import Key, Offer, within_limit

YOUR_TURN = "Your turn"
UNFINISHED = "Unfinished"
THEIR_TURN = "Your friend's turn"
WAITING_GROUPS = YOUR_TURN, UNFINISHED, THEIR_TURN
"""In the order that they are listed."""


def row_of(stack: Stack, item: DatedGame | Study) -> Row:
    discarding = Offer(partial(stack.discard, item), Key("x delete", "discard"))
    if isinstance(item, Study):
        name = as_shown(name_of(item))
        return Row(
            _label(item.date, item.game, name),
            lambda: stack.open(ReviewBoard(stack, item.game)),
            heading="Studies",
            offers=[Offer(partial(_ask_for_a_name, stack, item), Key("e", "name")), discarding],
            short_label=name,
            in_full=study_line(item),
            game=item.game,
        )

    match = item.match
    state = in_brief(match)
    row = Row(
        _label(item.date, match, against(match)),
        partial(ReviewBoard.review, stack, match),
        str(state),
        heading="Finished",
        verb="review",
        short_label=against(match),
        in_full=f"{game_line(item)} {match.tag or ''}".rstrip(),
        tone=state.tone,
        game=match,
    )
    if match.result:
        return row
    return row._replace(
        action=partial(_resume, stack, match),
        verb="resume",
        heading=waiting_group(match),
        offers=[discarding],
    )


def waiting_group(match: Match) -> str:
    if not match.by_message:
        return UNFINISHED
    return YOUR_TURN if match.players_turn else THEIR_TURN


def _label(when: datetime | None, game: Match, name: str) -> str:
    day = f"{when:%Y-%m-%d}" if when else ""
    return f"{day:10}  {game.rules.name:7}  {name}"


def discarded_row(stack: Stack, discarded: Discarded) -> Row:
    bring_back = partial(stack.restore, discarded)
    if isinstance(discarded.item, AbandonedCourse):
        course = discarded.item
        cards = f"Your {course.rules.name} Summit, with {counted(len(course.cards), 'card')}"
        day = f"{discarded.when.astimezone():%Y-%m-%d}"
        row = Row(f"{day}  {cards}", bring_back, short_label=cards)
    else:
        row = row_of(stack, discarded.item)
    return row._replace(
        action=bring_back,
        verb="restore",
        heading=f"Discarded ({MOST_DISCARDED} are kept)",
        offers=[Offer(bring_back, Key("u"))],
    )


def name_study(stack: Stack, study: Study, name: str) -> None:
    stack.profile.studies.name(study, within_limit("name", name, LONGEST_NAME))


def _ask_for_a_name(stack: Stack, study: Study) -> None:
    rule = f"Up to {LONGEST_NAME} characters."
    then = partial(name_study, stack, study)
    stack.open(Question(stack, "Name the study", rule, then, study.name))


def _resume(stack: Stack, match: Match) -> None:
    game_in_play(stack).resume(match)
    stack.back_to_the_game()
