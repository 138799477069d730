"""The menu, and the dialogs that it leads to."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from hillfour.core.match import Match
from hillfour.core.rules import GAMES, Rules
from hillfour.store.formats import Settings
from hillfour.ui import phrases, shelves
from hillfour.ui.board_page import BoardPage
from hillfour.ui.canvas import Run
from hillfour.ui.dialog import Choice, Dialog
from hillfour.ui.help import help_text

if TYPE_CHECKING:
    from hillfour.ui.app import Hillfour


def main_menu(app: "Hillfour", at: str = "Opponent") -> None:
    match, settings = app.session.match, app.settings
    theme = replace(settings, theme="light" if settings.theme == "dark" else "dark")
    animation = replace(settings, animation=not settings.animation)

    def change(label: str, to: Settings) -> None:
        app.change_settings(to)
        main_menu(app, label)

    choices = [
        Choice(
            "Opponent", partial(_opponents, app, match.rules), phrases.opponent_name(match.opponent)
        ),
        Choice("Game", partial(_games, app), match.rules.title),
        Choice("Puzzles", partial(shelves.puzzle_list, app, partial(main_menu, app, "Puzzles"))),
        Choice(
            "Past games", partial(shelves.past_games, app, partial(main_menu, app, "Past games"))
        ),
        Choice("Lesson", app.play_page.lesson),
        Choice("Record", partial(_record, app)),
        Choice("Reset record", partial(_confirm_reset, app)),
        Choice("Theme", partial(change, "Theme", theme), settings.theme),
        Choice(
            "Animation",
            partial(change, "Animation", animation),
            "on" if settings.animation else "off",
        ),
        Choice("Quit", app.exit),
    ]
    chosen = [choice.label for choice in choices].index(at)
    app.show(Dialog("Menu", partial(app.show, None), choices=choices, chosen=chosen, width=36))


def show_help(page: BoardPage) -> None:
    app, rules = page.game, page.match.rules
    app.show(Dialog(rules.title, partial(app.show, None), help_text(rules), width=72))


def _games(app: "Hillfour") -> None:
    games = list(GAMES.values())
    choices = [Choice(rules.title, partial(_opponents, app, rules)) for rules in games]
    chosen = games.index(app.session.match.rules)
    app.show(Dialog("Game", partial(main_menu, app, "Game"), (), choices, chosen, width=36))


def _opponents(app: "Hillfour", rules: Rules) -> None:
    match = app.session.match

    def begin(opponent: str) -> None:
        if (rules, opponent) != (match.rules, match.opponent) or match.position.outcome:
            app.session.begin(Match.new(rules, opponent))
            app.play_page.begin()
        else:
            app.open(None)

    choices = [
        Choice(phrases.opponent_name(name), partial(begin, name), phrases.OPPONENTS[name])
        for name in rules.opponents
    ]
    chosen = rules.opponents.index(match.opponent) if match.opponent in rules.opponents else 0
    text = [[Run("A change starts a new game.", "soft")]]
    app.show(Dialog(rules.title, partial(main_menu, app), text, choices, chosen, width=38))


def _record(app: "Hillfour") -> None:
    lines = phrases.record_table(app.session.store.record(), narrow=app.size.width < 64)
    headings = tuple(name.capitalize() for name in GAMES)
    text = [[Run(line, bold=line.startswith(headings))] for line in lines]
    width = max(map(len, lines)) + 1
    app.show(Dialog("Record", partial(main_menu, app, "Record"), text, width=width))


def _confirm_reset(app: "Hillfour") -> None:
    session, back = app.session, partial(main_menu, app, "Reset record")

    def reset() -> None:
        session.store.reset_record()
        session.record = session.store.record()
        app.play_page.redraw()
        _record(app)

    text = [[Run(phrases.reset_warning(session.store.record()))]]
    choices = [Choice("No, keep it", back), Choice("Yes, reset it", reset)]
    keys = {"n": lambda _: back(), "y": lambda _: reset()}
    app.show(Dialog("Reset the record?", back, text, choices, keys=keys))
