"""Arguments in, one command out. Each command imports what it needs when it runs."""

import argparse
import io
import os
import sys
import warnings
from typing import NoReturn

from hillfour import __version__
from hillfour.commands.streams import complain
from hillfour.core.notation import IllegalMove
from hillfour.core.position import Position
from hillfour.core.rules import GAMES, TWO_PLAYER, Rules
from hillfour.core.words import listed, printable

LEVELS = sorted(
    dict.fromkeys(level for rules in GAMES.values() for level in rules.levels),
    key=lambda level: level == "perfect",
)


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
    parser.add_argument("--moves", help="start from this position, off the record")
    parser.add_argument("--seed", type=int, metavar="N", help="make the opponent repeatable")
    parser.add_argument("--ascii", action="store_true", help="draw in ASCII only")
    parser.add_argument("--plain", action="store_true", help="play line by line, with no graphics")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")

    stats = commands.add_parser("stats", help="show or reset the record", allow_abbrev=False)
    stats.add_argument("--json", action="store_true", help="print JSON")
    stats.add_argument(
        "--reset", action="store_true", help="remove wins, losses, draws and streaks"
    )
    stats.add_argument("--yes", action="store_true", help="reset without asking")
    stats.set_defaults(run=_stats)
    return parser


def _rules(parser: Parser, args: argparse.Namespace) -> Rules:
    """The game that the arguments name or imply."""
    fitting = [rules for rules in GAMES.values() if args.level in (None, *rules.levels)]
    rules = GAMES[args.game] if args.game else fitting[0]
    if rules not in fitting:
        parser.error(f"{rules.name} has no level {args.level}: try {listed(rules.levels)}")
    return rules


def _play(args: argparse.Namespace, rules: Rules) -> int:
    from hillfour.commands.play import play
    from hillfour.ui.session import Request

    opponent = TWO_PLAYER if args.two_player else args.level
    position = None if args.moves is None else Position.from_moves(args.moves, rules)
    request = Request(
        rules if args.game or opponent or position else None, opponent, position, args.seed
    )
    return play(request, args.plain, args.ascii)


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
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="ascii" if args.ascii else None, errors="backslashreplace")
    warnings.showwarning = lambda message, *_, **__: complain(message)
    try:
        status: int = _version() if args.version else args.run(args, _rules(parser, args))
        if sys.stdout:
            sys.stdout.flush()
        return status
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        _discard_output()
        return 0  # the reader has all that it wants
    except IllegalMove as error:
        complain(error)
    except OSError as error:
        _discard_output()
        complain(f"hillfour: {error.strerror or error}")
    return 1


def _discard_output() -> None:
    """Or Python would try to flush it again on the way out, and complain."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
