"""The record and the past games, as lines of a table."""

from hillfour.core.record import Record
from hillfour.core.rules import FRIEND, GAMES, RIVAL, TWO_PLAYER, Rules
from hillfour.core.words import counted
from hillfour.ui.words.game import opponent_name


def record_table(record: Record, narrow: bool = False, whole: bool = False) -> list[list[str]]:
    """For each game, its heading and its rows. Unless `whole`, only opponents that were played."""
    heads = ["Won", "Lost", "Drawn", "Assisted", "Streak", "Best"]
    if narrow:
        heads = ["W", "L", "D", "Ast", "Run", "Top"]
    tables = [_record_rows(record, rules, heads, whole) for rules in GAMES.values()]
    columns = zip(*(row for table in tables for row in table), strict=True)
    first, *widths = (max(map(len, column)) for column in columns)
    gap = " " if narrow else "  "
    sections = []
    for rules, table in zip(GAMES.values(), tables, strict=True):
        lines = [
            gap.join([name.ljust(first), *map(str.rjust, row, widths)]) for name, *row in table
        ]
        if len(lines) == 1:
            lines = [rules.name.capitalize()]
        if whole or record[rules, TWO_PLAYER].games:
            lines += _two_players(record, rules, narrow)
        if len(lines) > 1:
            sections.append(lines)
    if narrow and any(len(table) > 1 for table in tables):
        sections[-1] += ["", "Ast: assisted wins. Run: wins in a", "row now. Top: the best run."]
    return sections


def _record_rows(record: Record, rules: Rules, heads: list[str], whole: bool) -> list[list[str]]:
    rows = [[rules.name.capitalize(), *heads]]
    for level in *rules.levels, RIVAL, FRIEND:
        t = record[rules, level]
        if whole or t.games:
            counts = t.wins, t.losses, t.draws, t.assisted, t.streak, t.best_streak
            rows.append([f" {opponent_name(level)}", *map(str, counts)])
    return rows


def _two_players(record: Record, rules: Rules, narrow: bool) -> list[str]:
    both, (one, other) = record[rules, TWO_PLAYER], rules.colours
    scores = f"{one} {both.wins}, {other} {both.losses}, drawn {both.draws}"
    name = f" {opponent_name(TWO_PLAYER)}:"
    return [name, f"   {scores}"] if narrow else [f"{name} {scores}"]


def reset_warning(record: Record) -> str:
    games = counted(sum(tally.games for tally in record.values()), "game")
    return (
        f"This removes the wins, losses, draws and streaks of {games}, and your ratings."
        " Past games, puzzle progress, settings and unfinished games are kept."
    )
