"""Train: the next thing to do, then the lessons and the puzzles."""

from hillfour.core.rules import other_game
from hillfour.features.commands import Command
from hillfour.features.train.puzzle_sets import (
    Collection,
    Daily,
    Drill,
    drill,
    lessons_in,
    puzzle_sets,
)
from hillfour.features.train.training import Training
from hillfour.store.profile import Profile
from hillfour.ui.tui.dialogs.dialog import Choice, Choose
from hillfour.ui.tui.shell import Shell
from hillfour.ui.words import puzzles
from hillfour.ui.words import train as says

Order = tuple[Command, *tuple[object, ...]]


async def train(shell: Shell) -> bool:
    if not isinstance(shell.sitting.top, Training):
        shell.do(Command.TRAIN)
    training = shell.sitting.top
    assert isinstance(training, Training)
    while shell.sitting.top is training:
        with shell.session.profile.snapshot():
            dialog = _dialog(shell, training)
        order = await shell.ask(dialog)
        if order is None:
            shell.do(Command.LEAVE)
            return False
        shell.do(*order)
    return True


def _dialog(shell: Shell, training: Training) -> Choose[Order]:
    profile, rules, suggestion = shell.session.profile, training.rules, training.suggestion
    first = says.title(suggestion.way) if suggestion else says.BACK
    why = says.reason(suggestion) if suggestion else says.done(profile)
    taken = profile.puzzles.lessons()
    taught = [
        Choice[Order](_ticked(one.name, one.key in taken), (Command.PRACTISE, one))
        for one in lessons_in(rules)
    ]
    opening = drill(profile, rules)
    sets = [_puzzles(one, profile) for one in puzzle_sets(rules)]
    if opening:
        sets.insert(2, _puzzles(opening, profile))
    taught[0], sets[0] = taught[0]._replace(heading="Lessons"), sets[0]._replace(heading="Puzzles")
    other = other_game(rules)
    choices = [
        Choice[Order](first, (Command.START,), note=why),
        *taught,
        *sets,
        Choice[Order](f"Switch to {other.title}", (Command.OTHER_GAME,)),
    ]
    return Choose(shell, f"Train: {rules.title}", choices, width=54)


def _puzzles(among: Daily | Collection | Drill, profile: Profile) -> Choice[Order]:
    count = puzzles.count(among, profile)
    if isinstance(among, Collection):
        to_do = bool(among.to_do(profile))
        done, empty = not to_do and bool(among.puzzles(profile)), among.own and not to_do
    else:
        done, empty = isinstance(among, Daily) and count == puzzles.SOLVED, False
    label = _ticked(puzzles.name_of(among), done)
    return Choice(label, (Command.PRACTISE, among), count, dimmed=empty)


def _ticked(label: str, done: bool) -> str:
    return f"{label} ✓" if done else label
