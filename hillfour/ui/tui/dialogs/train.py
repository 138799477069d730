"""Train: the next thing to do, then the lessons and the puzzles."""

from hillfour.core.rules import other_game
from hillfour.features.offers import Command
from hillfour.features.rows import Row
from hillfour.features.train.training import KINDS, Training
from hillfour.ui.tui.dialogs.dialog import Choice, Choose
from hillfour.ui.tui.ordered_input import Shell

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
    rules, suggestion = training.rules, training.suggestion
    first = suggestion or Row("Back to the board", None, note=training.all_done)
    choices, above = [Choice[Order](first.label, (Command.START,), note=first.note)], ""
    for row in (row for kind in KINDS for row in kind.rows(shell.sitting, rules)):
        label, heading = f"{row.label} ✓" if row.done else row.label, row.heading or "Puzzles"
        order = Command.PRACTISE, lambda _, action=row.action: action()
        shown = heading if heading != above else ""
        choices.append(Choice(label, order, row.detail, shown, dimmed=not row.action))
        above = heading
    choices.append(Choice(f"Switch to {other_game(rules).title}", (Command.OTHER_GAME,)))
    return Choose(shell, f"Train: {rules.title}", choices, width=54)
