"""The menu, and the dialogs that it leads to."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from hillfour.core.match import Match
from hillfour.core.rules import GAMES, Rules
from hillfour.store.formats import Settings
from hillfour.ui.render.canvas import Run
from hillfour.ui.tui.dialogs import past_games as shelves
from hillfour.ui.tui.dialogs.dialog import Choice, Dialog
from hillfour.ui.tui.dialogs.help import help_text
from hillfour.ui.tui.screens.board import BoardPage
from hillfour.ui.words import game as phrases

if TYPE_CHECKING:
    from hillfour.ui.tui.app import Hillfour


def main_menu(app: "Hillfour", at: str = "Opponent") -> None:
    match, settings = app.session.match, app.settings
    other_theme = "light" if settings.theme == "dark" else "dark"

    def shelf(label: str, show: Callable[["Hillfour", Callable[[], None]], None]) -> Choice:
        return Choice(label, partial(show, app, partial(main_menu, app, label)))

    def switch(label: str, now: str, to: Settings) -> Choice:
        def change() -> None:
            app.change_settings(to)
            main_menu(app, label)

        return Choice(label, change, now)

    opponent, animation = phrases.opponent_name(match.opponent), settings.animation
    choices = [
        Choice("Opponent", partial(_opponents, app, match.rules), opponent),
        Choice("Game", partial(_games, app), match.rules.title),
        shelf("Puzzles", shelves.puzzle_list),
        shelf("Past games", shelves.past_games),
        Choice("Lesson", app.play_page.lesson),
        Choice("Record", partial(_record, app)),
        Choice("Reset record", partial(_confirm_reset, app)),
        switch("Theme", settings.theme, replace(settings, theme=other_theme)),
        switch(
            "Animation", "on" if animation else "off", replace(settings, animation=not animation)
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
