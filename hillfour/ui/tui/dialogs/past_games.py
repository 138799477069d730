"""The menu's lists of puzzles and of past games."""

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import TYPE_CHECKING

from hillfour.ai.coach.puzzles import GRADES, Puzzle, daily, next_unsolved, puzzles
from hillfour.core.rules import GAMES, Rules
from hillfour.store.formats import PastGame
from hillfour.ui.render.canvas import Run
from hillfour.ui.tui.dialogs.dialog import Choice, Dialog
from hillfour.ui.tui.screens.puzzle import PuzzlePage
from hillfour.ui.tui.screens.review import ReviewPage
from hillfour.ui.words import game as phrases

if TYPE_CHECKING:
    from hillfour.ui.tui.app import Hillfour


def puzzle_list(app: "Hillfour", back: Callable[[], None], rules: Rules | None = None) -> None:
    rules = rules or app.session.match.rules
    solved, today = app.session.store.solved(rules), daily(rules, date.today())

    def start(puzzle: Puzzle, name: str = "Puzzle") -> None:
        app.open(PuzzlePage(puzzle, name))

    detail = "solved" if today.moves in solved else today.grade
    choices = [Choice("Today's", partial(start, today, "Today's puzzle"), detail)]
    for grade in GRADES:
        graded = {puzzle.moves for puzzle in puzzles(rules) if puzzle.grade == grade}
        progress = f"{len(graded & solved)} of {len(graded)} solved"
        first = next_unsolved(rules, grade, solved)
        choices.append(Choice(grade.capitalize(), partial(start, first), progress))
    for other in GAMES.values():
        if other != rules:
            choices.append(Choice("Switch to", partial(puzzle_list, app, back, other), other.title))
    app.show(Dialog(f"Puzzles: {rules.title}", back, choices=choices, width=36))


def past_games(app: "Hillfour", back: Callable[[], None], age: int = 0, chosen: int = 0) -> None:
    """One page of them, newest first. `age` counts pages back from the newest."""
    store = app.session.store
    pages = store.pages()[::-1]
    games = store.past_games(pages[age])[::-1] if age < len(pages) else []
    narrow = app.size.width < 64

    def review(index: int) -> None:
        def leave() -> None:
            app.open(None)
            past_games(app, back, age, index)

        app.open(ReviewPage(games[index].match, leave))

    def copy(index: int) -> None:
        if index < len(games):
            moves = games[index].match.position.moves
            app.copy_to_clipboard(moves)
            app.notify(f"Copied {moves}", markup=False)

    choices = [Choice(_line(game, narrow), partial(review, at)) for at, game in enumerate(games)]
    for label, other in ("Older games", age + 1), ("Newer games", age - 1):
        if 0 <= other < len(pages):
            choices.append(Choice(label, partial(past_games, app, back, other)))
    text = [] if choices else [[Run("Each game that you finish will be listed here.")]]
    hint = "Enter review · c copy" if games else ""
    chosen = min(chosen, max(len(choices) - 1, 0))
    app.show(Dialog("Past games", back, text, choices, chosen, 58, {"c": copy}, hint))


def _line(game: PastGame, narrow: bool) -> str:
    match = game.match
    result = {"win": "won", "loss": "lost"}.get(match.result or "", "drawn")
    if match.two_player and match.result != "draw":
        result = phrases.status(match).replace("wins", "won")
    assisted = match.assisted and match.result == "win" and not match.two_player
    if narrow:
        opponent = "2p" if match.two_player else match.opponent
        return f"{game.date:%m-%d} {match.rules.name:7} {opponent:8} {result}{'*' * assisted}"
    result += ", assisted" * assisted
    return f"{game.date:%Y-%m-%d %H:%M}  {match.rules.name:7}  {match.opponent:10}  {result}"
