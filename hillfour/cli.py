"""Arguments in, one command out. Each command imports what it needs when it runs."""

import argparse
import sys
import warnings
from argparse import SUPPRESS
from collections.abc import Callable
from datetime import date
from typing import Any, NoReturn

from hillfour import __version__
from hillfour.commands.streams import complain, discard_output, needs_ascii, prepare_output
from hillfour.core.notation import IllegalMove
from hillfour.core.position import Position
from hillfour.core.rules import COLOUR_KEYS, GAMES, TWO_PLAYER, Rules
from hillfour.core.words import listed, printable, quoted

LEVELS = sorted(
    dict.fromkeys(level for rules in GAMES.values() for level in rules.levels),
    key=lambda level: level == "perfect",
)
DISPLAY = {"--ascii": "draw in ASCII only", "--plain": "play line by line, with no graphics"}

OPENER: dict[str, Any] = {
    "choices": [colour for colours in COLOUR_KEYS.values() for colour in colours],
    "type": str.lower,
    "metavar": "COLOUR",
}

Command = Callable[[argparse.Namespace, Rules], int]


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        super().error(printable(message))  # it may quote an argument


def build_parser() -> Parser:
    parser = Parser(
        prog="hillfour",
        description="Four on the Hill and classic four in a row. With no arguments, it opens your"
        " unfinished game, or a new one against your last opponent.",
        allow_abbrev=False,
    )
    parser.set_defaults(run=_play)
    parser.add_argument("--version", action="store_true", help="show the version and the build")
    parser.add_argument("--game", choices=GAMES, help="start a new game of this (default: hill)")
    who = parser.add_mutually_exclusive_group()
    who.add_argument("--level", choices=LEVELS, metavar="NAME", help=f"play {listed(LEVELS)}")
    who.add_argument("--two-player", action="store_true", help="play a friend at this keyboard")
    parser.add_argument("--opener", **OPENER, help="who starts: blue, amber, red or yellow")
    parser.add_argument("--moves", help="start from this position, off the record")
    parser.add_argument("--seed", type=int, metavar="N", help="make the opponent repeatable")
    for option, meaning in DISPLAY.items():
        parser.add_argument(option, action="store_true", help=meaning)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")

    def command(name: str, run: Command, summary: str, *options: str) -> Parser:
        sub = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        sub.set_defaults(run=run)
        # SUPPRESS leaves in force the same option given before the command's name.
        if "--game" in options:
            sub.add_argument("--game", choices=GAMES, default=SUPPRESS, help="default: hill")
        if "--json" in options:
            sub.add_argument("--json", action="store_true", help="print JSON")
        for option in filter(DISPLAY.__contains__, options):
            sub.add_argument(option, action="store_true", default=SUPPRESS, help=DISPLAY[option])
        return sub

    solve = command("solve", _solve, "print each position's exact score", "--game")
    solve.add_argument("--no-book", action="store_true", help="search, with no opening book")
    solve.add_argument(
        "positions",
        nargs="*",
        metavar="MOVES",
        help="move strings, or - for the empty board (default: each line of standard input)",
    )

    summary = "show the board, and each column's verdict"
    analyze = command("analyze", _analyze, summary, "--game", "--json", "--ascii")
    analyze.add_argument("columns", nargs="*", metavar="MOVES", help="default: the empty board")

    review = command(
        "review", _review, "list each move that changed the result", "--game", "--json"
    )
    review.add_argument("columns", nargs="+", metavar="MOVES", help="the game")

    puzzle = command("puzzle", _puzzle, "open the daily puzzle", "--game", "--json", *DISPLAY)
    puzzle.add_argument("--date", type=_date, metavar="YYYY-MM-DD", help="default: today")

    command("games", _games, "list the unfinished games, then the past ones", "--json")

    stats = command("stats", _stats, "show or reset the record", "--json")
    stats.add_argument("--reset", action="store_true", help="remove every result from the record")
    stats.add_argument("--yes", action="store_true", help="reset without asking")
    return parser


def _date(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise argparse.ArgumentTypeError(f"{quoted(text)} is not a date like 2027-01-31") from None


def _rules(parser: Parser, args: argparse.Namespace) -> Rules:
    """The game that the arguments name or imply."""
    fitting = [rules for rules in GAMES.values() if args.level in (None, *rules.levels)]
    fitting.sort(key=lambda rules: args.opener not in COLOUR_KEYS[rules.name])
    rules = GAMES[args.game] if args.game else fitting[0]
    if rules not in fitting:
        parser.error(f"{rules.name} has no level {args.level}: try {listed(rules.levels)}")
    if args.opener not in (None, *(colours := COLOUR_KEYS[rules.name])):
        parser.error(f"{rules.name} has no colour {args.opener}: try {listed(colours)}")
    return rules


def _opener(args: argparse.Namespace, rules: Rules) -> int | None:
    return COLOUR_KEYS[rules.name].index(args.opener) if args.opener else None


def _play(args: argparse.Namespace, rules: Rules) -> int:
    from hillfour.commands.play import play
    from hillfour.session.session import Request

    opponent = TWO_PLAYER if args.two_player else args.level
    position = None if args.moves is None else Position.from_moves(args.moves, rules)
    new = args.game or opponent or position or args.opener
    request = Request(rules if new else None, opponent, position, _opener(args, rules), args.seed)
    return play(request, args.plain, args.ascii)


def _solve(args: argparse.Namespace, rules: Rules) -> int:
    from hillfour.commands.solve import solve

    return solve(rules, args.positions, not args.no_book)


def _analyze(args: argparse.Namespace, rules: Rules) -> int:
    from hillfour.commands.solve import analyze

    return analyze(Position.from_moves(" ".join(args.columns), rules), args.json, args.ascii)


def _review(args: argparse.Namespace, rules: Rules) -> int:
    from hillfour.commands.coach import review

    return review(Position.from_moves(" ".join(args.columns), rules), args.json)


def _puzzle(args: argparse.Namespace, rules: Rules) -> int:
    from hillfour.commands.coach import puzzle

    return puzzle(rules, args.date or date.today(), args.json, args.plain, args.ascii)


def _games(args: argparse.Namespace, rules: Rules) -> int:
    from hillfour.commands.games import games

    return games(args.json)


def _stats(args: argparse.Namespace, rules: Rules) -> int:
    from hillfour.commands.stats import stats

    return stats(args.json, args.reset, args.yes)


def _version() -> int:
    from hillfour.ai.grid import COMPILED

    print(f"hillfour {__version__} ({'compiled' if COMPILED else 'interpreted'})")
    return 0


def main(argv: list[str] | None = None) -> int:
    parser = build_parser()
    args = parser.parse_args(argv)
    args.ascii |= needs_ascii()
    prepare_output(args.ascii)
    warnings.showwarning = lambda message, *_, **__: complain(message)
    try:
        status: int = _version() if args.version else args.run(args, _rules(parser, args))
        if sys.stdout:
            sys.stdout.flush()
        return status
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        discard_output()
        return 0  # the reader has all that it wants
    except IllegalMove as error:
        complain(error)
    except OSError as error:
        discard_output()
        complain(f"hillfour: {error.strerror or error}")
    return 1
