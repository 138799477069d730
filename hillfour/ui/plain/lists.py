"""Plain mode's stand-in for the menu: lists that are read out, and picked from by number.

Each function takes what was typed after its word. It returns the command that was picked, or None
if it has only spoken.
"""

import re
from collections.abc import Callable

from hillfour.core.record import DatedGame
from hillfour.core.study import Study
from hillfour.core.words import quoted
from hillfour.features.activity import Stack
from hillfour.features.games import descriptions as studies
from hillfour.features.offers import Command, Remark
from hillfour.features.progress import record_table as record
from hillfour.session.session import Session
from hillfour.ui.plain.voice import say
from hillfour.ui.words import aloud, game

Picked = tuple[Command, tuple[object, ...]] | None
MORE = (
    "There is also c copy, games, resume NUMBER, discard NUMBER, discarded, restore NUMBER,"
    " play OPPONENT, studies, puzzles, lessons and progress."
)


def _line(item: DatedGame | Study) -> str:
    """As the menu has it, but without the spaces that keep its columns in line."""
    if isinstance(item, Study):
        return re.sub(" +", " ", studies.line(item)).lstrip()
    return f"{' '.join(record.game_line(item).split())}: {item.match.position.moves or '-'}"


def _games(session: Session, _: str = "") -> None:
    lines = [f"{at}. {_line(one)}" for at, one in enumerate(session.waiting(), 1)]
    if lines:
        say(f"{record.WAITING}:", *lines)
    else:
        say(record.NONE_WAITING)


def _waiting(session: Session, number: str, question: str) -> DatedGame | None:
    """The game that `games` gives this number; with none, it lists them."""
    waiting = {str(at): one for at, one in enumerate(session.waiting(), 1)}
    if number not in waiting:
        say(f"There is no unfinished game {quoted(number)}." if number else question)
        _games(session)
    return waiting.get(number)


def _resume(session: Session, number: str) -> Picked:
    chosen = _waiting(session, number, "Resume which?")
    return (Command.RESUME, (chosen.match,)) if chosen else None


def _discard(session: Session, number: str) -> Picked:
    if number.startswith("study"):
        study = _numbered_study(session, number.removeprefix("study").strip())
        if study:
            say(aloud.DISCARDED)
        return (Command.DISCARD, (study,)) if study else None
    chosen = _waiting(session, number, "Discard which?")
    if chosen is None:
        return None
    say(f"{aloud.DISCARDED} {aloud.moves(chosen.match)}")
    return Command.DISCARD, (chosen,)


def _discarded(session: Session, _: str = "") -> None:
    found = session.profile.discarded()
    lines = [f"{at}. {_line(one.item)}" for at, one in enumerate(found, 1)]
    if lines:
        say(f"{record.DISCARDED}:", *lines, "Type restore NUMBER.")
    else:
        say(record.NONE_DISCARDED)


def _restore(session: Session, number: str) -> Picked:
    numbered = {str(at): one for at, one in enumerate(session.profile.discarded(), 1)}
    if number in numbered:
        return Command.RESTORE, (numbered[number],)
    say(f"There is no discarded game or study {quoted(number)}." if number else "Restore which?")
    _discarded(session)
    return None


def _numbered_study(session: Session, number: str) -> Study | None:
    """The study that has this number; with none, it lists them."""
    numbered = {
        str(at): study for at, study in enumerate(session.profile.studies.newest_first(), 1)
    }
    if not numbered:
        say(studies.NONE_YET)
    elif number not in numbered:
        say(*(f"{at}. {_line(one)}" for at, one in numbered.items()))
        say("Type study NUMBER, name NUMBER NAME, or discard study NUMBER.")
    return numbered.get(number)


def _study(session: Session, number: str) -> Picked:
    study = _numbered_study(session, number)
    return (Command.OPEN_GAME, (study.game, False)) if study else None


def _name(session: Session, rest: str) -> Picked:
    number, _, name = rest.partition(" ")
    study = _numbered_study(session, number)
    if study and not name:
        say(_line(study), studies.TYPE_A_NAME)
    return (Command.NAME_STUDY, (study, name)) if study and name else None


def _play(session: Session, opponent: str) -> Picked:
    rules = session.match.rules
    if opponent in rules.opponents:
        return Command.CHOOSE_OPPONENT, (rules, opponent)
    rating = session.profile.record.rating(rules)
    choices = (f"{o}: {game.opponent_rating(rules, o, rating).strip()}" for o in rules.opponents)
    say(f"{game.your_rating(rating)} Type play and one of these.", *choices)
    return None


def _puzzles(session: Session, number: str) -> Picked:
    from hillfour.features.train.daily import DailyPuzzle  # start-up does not wait for the solver
    from hillfour.features.train.own import OwnMoment
    from hillfour.features.train.puzzle_sets import SetPuzzle
    from hillfour.session.past_faults import catch_up

    def pick(stack: Stack) -> None:
        kinds = DailyPuzzle, OwnMoment, SetPuzzle
        rows = [row for kind in kinds for row in kind.rows(stack, session.match.rules)]
        sets = {str(at): row for at, row in enumerate(rows, 1)}
        if number not in sets:
            named = (f"{at}. {row.label}: {row.detail}" for at, row in sets.items())
            say("Type puzzle and a number.", *named)
        elif action := sets[number].action:
            action()
        else:
            stack.remark = Remark.NONE_DUE

    catch_up(session.profile)
    return Command.PRACTISE, (pick,)


def _lessons(session: Session, number: str) -> Picked:
    from hillfour.features.lessons import LESSONS
    from hillfour.features.lessons.learning import Learning

    lessons = {str(at): lesson for at, lesson in enumerate(LESSONS, 1)}
    if number in lessons:
        return Command.PRACTISE, (lambda stack: Learning.open(stack, lessons[number]),)
    named = (f"{at}. {one.name} ({one.rules.name})" for at, one in lessons.items())
    say("Type lesson and a number.", *named)
    return None


def _progress(session: Session, _: str) -> None:
    from hillfour.features.progress import trends as progress
    from hillfour.features.progress.standing import daily_streak, longest_streak, standings
    from hillfour.session.past_faults import catch_up

    catch_up(session.profile)
    profile = session.profile
    every = standings(profile, session.match.rules)
    for now in every:
        if now.played or now is every[0]:
            say(progress.verdict(now))
        say(f"{now.rules.title}. {progress.rating(now)}", *progress.details(now))
    say(progress.streak(daily_streak(profile), longest_streak(profile)), progress.TYPE_TRAIN)


LISTS: dict[str, Callable[[Session, str], Picked]] = {
    "games": _games,
    "resume": _resume,
    "discard": _discard,
    "discarded": _discarded,
    "restore": _restore,
    "study": _study,
    "studies": _study,
    "name": _name,
    "play": _play,
    "puzzle": _puzzles,
    "puzzles": _puzzles,
    "lesson": _lessons,
    "lessons": _lessons,
    "progress": _progress,
}
