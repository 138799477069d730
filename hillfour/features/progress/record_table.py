"""The record, as lines of a table."""

from hillfour.core.record import Record, Tally
from hillfour.core.rules import FRIEND, GAMES, RIVAL, TWO_PLAYER, Rules
from hillfour.core.words import counted
from hillfour.page.sentences import opponent_name


def record_table(record: Record) -> list[list[str]]:
    """For each game, its heading and a row for every opponent, since a script may look for any."""
    tables = [_rows(record, rules) for rules in GAMES.values()]
    columns = zip(*(row for table in tables for row in table), strict=True)
    first, *widths = (max(map(len, column)) for column in columns)
    sections = []
    for rules, table in zip(GAMES.values(), tables, strict=True):
        lines = [
            "  ".join([name.ljust(first), *map(str.rjust, row, widths)]) for name, *row in table
        ]
        sections.append([*lines, f" {two_players(rules, record[rules, TWO_PLAYER])}"])
    return sections


def _rows(record: Record, rules: Rules) -> list[list[str]]:
    rows = [[rules.name.capitalize(), "Won", "Lost", "Drawn", "With help", "Streak", "Best"]]
    for opponent in *rules.levels, RIVAL, FRIEND:
        t = record[rules, opponent]
        counts = t.wins, t.losses, t.draws, t.assisted, t.streak, t.best_streak
        rows.append([f" {opponent_name(opponent)}", *map(str, counts)])
    return rows


def two_players(rules: Rules, tally: Tally) -> str:
    first, second = rules.colours
    return f"Two players: {first} {tally.wins}, {second} {tally.losses}, drawn {tally.draws}"


def reset_warning(record: Record) -> str:
    games = counted(sum(tally.games for tally in record.values()), "game")
    return (
        f"This removes the wins, losses, draws and streaks of {games}, and your ratings."
        " Past games, puzzle progress, settings and unfinished games are kept."
    )
