"""What the game says, on the full screen and in plain mode alike."""

from hillfour.core.match import Match
from hillfour.core.record import Tally
from hillfour.core.rules import GAMES, TWO_PLAYER, Rules
from hillfour.core.words import counted, listed
from hillfour.store.store import Record

OPPONENTS = {
    "easy": "often slips",
    "medium": "sees two moves ahead",
    "hard": "thinks for 0.8 s",
    "casual": "sees one move ahead",
    "sharp": "sees two moves ahead",
    "ruthless": "sees three moves ahead",
    "perfect": "plays exactly",
    TWO_PLAYER: "share the keyboard",
}

NO_REVIEW_YET = "The review opens when the game is over; until then, h gives a hint"

_COMMON = "A disc falls to the lowest empty cell. Four in a row wins: across, up or diagonally."
RULES = {
    "hill": [
        _COMMON,
        "Follow the last disc: play in its column, or in one next to it. If all of those are full,"
        " you are free to play anywhere.",
    ],
    "classic": [_COMMON, "Play in any column that has room. A full board with no line is a draw."],
}
STRATEGY = {
    "hill": [
        "The peak lies on the most lines.",
        "A disc on an edge leaves only two replies.",
        "Before you block a threat, see if it is in reach: playing two columns away stops it too.",
        "Fill the last cell among full neighbours, and you set the other side free.",
    ],
    "classic": [
        "Fight for the centre: it lies on the most lines.",
        "Two threats at once cannot both be blocked.",
        "Look at the cell that your disc makes playable above it.",
    ],
}


def opponent_name(opponent: str) -> str:
    return "Two players" if opponent == TWO_PLAYER else opponent.capitalize()


def status(match: Match) -> str:
    position = match.position
    if position.outcome:
        winner = position.outcome.winner
        return f"{match.colour(winner)} wins" if winner else "Draw"
    colour = match.colour(position.turn)
    if match.computer_to_play:
        return f"{colour} is thinking"
    if position.is_free or position.rules.reach(position.last_column) == position.rules.columns:
        return f"{colour} to play: any column"
    return f"{colour} to play: column {listed(position.legal_columns)}"


def free_move(match: Match) -> str:
    """The announcement of a free move, if this is one."""
    position = match.position
    if not position.is_free:
        return ""
    full = listed(position.rules.reach(position.last_column), "and")
    return f"Free move for {match.colour(position.turn)}: columns {full} are full"


def players(match: Match) -> tuple[str, str]:
    """What the running score calls each seat."""
    return match.rules.colours if match.two_player else ("You", opponent_name(match.opponent))


def draws(tally: Tally) -> str:
    return counted(tally.draws, "draw") if tally.draws else ""


def record_table(record: Record, narrow: bool = False) -> list[str]:
    """Each game's heading and rows, with a blank line between the games."""
    heads = ["Won", "Lost", "Drawn", "Assisted", "Streak", "Best"]
    if narrow:
        heads = ["W", "L", "D", "Ast", "Run", "Top"]
    tables = [_record_rows(record, rules, heads) for rules in GAMES.values()]
    columns = zip(*(row for table in tables for row in table), strict=True)
    first, *widths = (max(map(len, column)) for column in columns)
    gap = " " if narrow else "  "
    lines = []
    for rules, table in zip(GAMES.values(), tables, strict=True):
        for name, *cells in table:
            lines.append(gap.join([name.ljust(first), *map(str.rjust, cells, widths)]))
        both, (one, other) = record[rules, TWO_PLAYER], rules.colours
        scores = f"{one} {both.wins}, {other} {both.losses}, drawn {both.draws}"
        name = f" {opponent_name(TWO_PLAYER)}:"
        lines += [name, f"   {scores}", ""] if narrow else [f"{name} {scores}", ""]
    if narrow:
        lines += ["Ast: assisted wins. Run: wins in a", "row now. Top: the best run.", ""]
    return lines[:-1]


def _record_rows(record: Record, rules: Rules, heads: list[str]) -> list[list[str]]:
    rows = [[rules.name.capitalize(), *heads]]
    for level in rules.levels:
        t = record[rules, level]
        counts = t.wins, t.losses, t.draws, t.assisted, t.streak, t.best_streak
        rows.append([f" {opponent_name(level)}", *map(str, counts)])
    return rows


def reset_warning(record: Record) -> str:
    games = counted(sum(tally.games for tally in record.values()), "game")
    return (
        f"This removes the wins, losses, draws and streaks of {games}."
        " Past games, puzzle progress, settings and the game in play are kept."
    )
