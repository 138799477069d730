"""Arguments in, one command out. Each command imports what it needs when it runs."""

import argparse
import sys
import warnings
from argparse import SUPPRESS
from collections.abc import Callable
from datetime import date
from typing import Any, NoReturn

from hillfour import __version__
from hillfour.commands.signals import sure_interrupts
from hillfour.commands.streams import (
    UnreadableInput,
    complain,
    discard_output,
    is_a_closed_pipe,
    prepare_output,
)
from hillfour.core.match import Match
from hillfour.core.notation import IllegalMove, read
from hillfour.core.notation.chat import game_in_message
from hillfour.core.rules import COLOUR_KEYS, FRIEND, GAMES, HILL, RIVAL, TWO_PLAYER, Rules
from hillfour.core.words import listed, printable, quoted
from hillfour.ui.display.abilities import detect
from hillfour.ui.display.flags import Flags
from hillfour.ui.display.surroundings import look_around

LEVELS = sorted(
    dict.fromkeys(level for rules in GAMES.values() for level in (*rules.levels, RIVAL)),
    key=lambda level: (level == RIVAL, level == "perfect"),
)
EXAMPLES = """examples:
  hillfour                         go on with your game, or start one
  hillfour --level sharp           play classic against the computer
  hillfour summit                  learn to beat perfect play
  hillfour hill:565/kemuto         take the line that a friend has sent
  hillfour review classic:4455667  find out where a game went wrong"""
MOST_JOBS = 256
_PASTED = "--pasted"
"""A hidden option, since argparse cannot take either a command or a game in one place."""
_TAKE_A_VALUE = "--game", "--level", "--opener", "--moves", "--seed"
DISPLAY = {
    "--ascii": ("unicode", False, "draw in ASCII only"),
    "--unicode": ("unicode", True, "draw in Unicode, whatever the terminal seems to be"),
    "--pixels": ("pixels", True, "draw the board in real pixels, if the terminal says that it can"),
    "--no-pixels": ("pixels", False, "draw the board in characters"),
    "--plain": ("plain", True, "play line by line, with no graphics"),
}
"""Each option sets one of the display's flags to a value."""

OPENER: dict[str, Any] = {
    "choices": [colour for colours in COLOUR_KEYS.values() for colour in colours],
    "type": str.lower,
    "metavar": "COLOUR",
}

Command = Callable[[argparse.Namespace, Rules | None], int]


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        super().error(printable(message))  # it may quote an argument


def build_parser(file_completion: object = None) -> Parser:
    parser = Parser(
        prog="hillfour",
        usage="%(prog)s [OPTION ...] [GAME | COMMAND ...]",
        description="Four on the Hill and classic four in a row.",
        epilog=EXAMPLES,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    parser.set_defaults(run=_play)
    parser.add_argument(
        "-V", "--version", action="store_true", help="show the version and the build"
    )
    parser.add_argument(
        "--completion", choices=["bash", "zsh"], help="print a completion script for that shell"
    )
    parser.add_argument("--game", choices=GAMES, help="start a new game of this (default: hill)")
    who = parser.add_mutually_exclusive_group()
    who.add_argument("--level", choices=LEVELS, metavar="NAME", help=f"play {listed(LEVELS)}")
    who.add_argument("--two-player", action="store_true", help="play a friend at this keyboard")
    who.add_argument("--friend", action="store_true", help="play a friend by message")
    parser.add_argument("--opener", **OPENER, help="who starts: blue, amber, red or yellow")
    parser.add_argument("--moves", help="start from this position, off the record")
    parser.add_argument("--seed", type=int, metavar="N", help="make the opponent repeatable")
    parser.add_argument(_PASTED, nargs="+", dest="pasted", default=[], help=SUPPRESS)
    _add_display_options(parser)
    commands = parser.add_subparsers(prog="hillfour", title="commands", metavar="COMMAND")

    def command(name: str, run: Command, summary: str, *options: str) -> Parser:
        sub = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        sub.set_defaults(run=run)
        # SUPPRESS leaves in force the same option given before the command's name.
        if "--game" in options:
            sub.add_argument("--game", choices=GAMES, default=SUPPRESS, help="default: hill")
        if "--opener" in options:
            sub.add_argument(
                "--opener", **OPENER, default=SUPPRESS, help="whose the first disc was"
            )
        output = sub.add_mutually_exclusive_group() if "--open" in options else sub
        if "--json" in options:
            output.add_argument("--json", action="store_true", help="print JSON")
        if "--open" in options:
            output.add_argument(
                "--open", action="store_true", help="open the analysis board instead"
            )
        if "--plain" in options:
            _add_display_options(sub)
        return sub

    solve = command("solve", _solve, "print each position's exact score", "--game")
    solve.add_argument("--no-book", action="store_true", help="search, with no opening book")
    solve.add_argument("--jobs", type=_jobs, default=1, metavar="N", help="use N processes")
    solve.add_argument(
        "positions",
        nargs="*",
        metavar="MOVES",
        help="move strings, or - for the empty board (default: each line of standard input)",
    )

    studying = "--game", "--opener", "--json", "--open", "--plain"
    analyze = command("analyze", _analyze, "show each column's verdict, and why", *studying)
    analyze.add_argument("columns", nargs="*", metavar="MOVES", help="default: the empty board")
    grid = analyze.add_argument(
        "--grid", metavar="FILE", help="a picture of the board; - is standard input"
    )
    vars(grid)["complete"] = file_completion  # where shtab looks for it
    analyze.add_argument(
        "--last", type=int, metavar="COLUMN", help="of the last disc in the picture"
    )

    review = command("review", _review, "explain a game's blunders and mistakes", *studying)
    review.add_argument("columns", nargs="+", metavar="MOVES", help="the game")

    puzzle = command("puzzle", _puzzle, "open the daily puzzle", "--game", "--json", "--plain")
    puzzle.add_argument("--date", type=_date, metavar="YYYY-MM-DD", help="default: today")

    train = command("train", _train, "open today's five minutes of training", "--plain")
    train.add_argument("--game", choices=GAMES, default=SUPPRESS, help="default: your last")

    summit = "open the course that teaches you to beat perfect play"
    command("summit", _summit, summit, "--game", "--json", "--plain")
    command("games", _games, "list the unfinished games, then the past ones", "--json")
    command("studies", _studies, "list the saved studies, newest first", "--json")

    stats = command(
        "stats", _stats, "show the record and your progress, or reset the record", "--json"
    )
    stats.add_argument("--reset", action="store_true", help="remove every result, and the ratings")
    stats.add_argument("--yes", action="store_true", help="reset without asking")
    return parser


def _add_display_options(parser: Parser) -> None:
    for option, (flag, value, meaning) in DISPLAY.items():
        parser.add_argument(
            option, dest=flag, action="store_const", const=value, default=SUPPRESS, help=meaning
        )


def _with_the_game_marked(argv: list[str]) -> list[str]:
    """The first word that is no option and no option's value is a game, if it has a colon."""
    for at, word in enumerate(argv):
        is_a_value = at > 0 and argv[at - 1] in _TAKE_A_VALUE
        if word.startswith("-") or is_a_value:
            continue
        if ":" in word:
            return [*argv[:at], _PASTED, *argv[at:]]
        break
    return argv


def _flags(args: argparse.Namespace) -> Flags:
    return Flags(**{flag: getattr(args, flag) for flag, _, _ in DISPLAY.values() if flag in args})


def _date(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise argparse.ArgumentTypeError(f"{quoted(text)} is not a date like 2027-01-31") from None


def _jobs(text: str) -> int:
    if text not in map(str, range(1, MOST_JOBS + 1)):
        raise argparse.ArgumentTypeError(f"{quoted(text)} is not a number from 1 to {MOST_JOBS}")
    return int(text)


def _rules(parser: Parser, args: argparse.Namespace) -> Rules | None:
    """The game that the options name or imply, if they do. A move string may name one too."""
    if "grid" in args:
        moves_and_picture = args.grid and args.columns
        last_without_picture = args.last is not None and not args.grid
        if moves_and_picture or last_without_picture:
            parser.error("give either MOVES, or --grid FILE with --last if the hill needs it")
    if args.friend and args.moves is not None:
        parser.error("a game by message starts from the empty board: --friend takes no --moves")
    with_level = [rules for rules in GAMES.values() if args.level in (None, *rules.opponents)]
    with_both = [rules for rules in with_level if args.opener in (None, *COLOUR_KEYS[rules.name])]
    rules = GAMES[args.game] if args.game else (with_both or with_level)[0]
    if rules not in with_level:
        parser.error(f"{rules.name} has no level {args.level}: try {listed(rules.levels)}")
    if rules not in with_both:
        parser.error(
            f"{rules.name} has no colour {args.opener}: try {listed(COLOUR_KEYS[rules.name])}"
        )
    return rules if args.game or len(with_both) == 1 else None


def _opener(args: argparse.Namespace, rules: Rules | None) -> int | None:
    return COLOUR_KEYS[rules.name].index(args.opener) if rules and args.opener else None


def _play(args: argparse.Namespace, rules: Rules | None) -> int:
    from hillfour.commands.play import play
    from hillfour.features.game.in_play import Request

    opponent = args.level
    if args.two_player:
        opponent = TWO_PLAYER
    elif args.friend:
        opponent = FRIEND
    opener = _opener(args, rules)
    position = None
    if args.moves is not None:
        written = game_in_message(args.moves)
        position = Match.from_text(written, rules, opener).position
        rules = position.rules
        if opener is None:
            opener = read(written).opener
    if opponent and not rules:
        rules = HILL
    request = Request(rules, opponent, position, opener, args.seed)
    return play(request, _flags(args), args.abilities, pasted=" ".join(args.pasted))


def _solve(args: argparse.Namespace, rules: Rules | None) -> int:
    from hillfour.commands.solve import solve

    return solve(rules, args.positions, not args.no_book, args.jobs)


def _analyze(args: argparse.Namespace, rules: Rules | None) -> int:
    from hillfour.commands.analyze import analyze, from_picture

    if args.grid:
        game = from_picture(args.grid, rules, _opener(args, rules), args.last)
    else:
        game = Match.from_text(" ".join(args.columns), rules, _opener(args, rules))
    if args.open:
        return _open(args, game, as_review=False)
    return analyze(game, args.json, args.ascii)


def _review(args: argparse.Namespace, rules: Rules | None) -> int:
    from hillfour.commands.coach import review

    game = Match.from_text(" ".join(args.columns), rules, _opener(args, rules))
    if args.open:
        return _open(args, game, as_review=True)
    return review(game, args.json)


def _open(args: argparse.Namespace, game: Match, as_review: bool) -> int:
    from hillfour.commands.coach import open_board

    return open_board(game, as_review, _flags(args), args.abilities)


def _puzzle(args: argparse.Namespace, rules: Rules | None) -> int:
    from hillfour.commands.coach import puzzle

    return puzzle(rules or HILL, args.date or date.today(), args.json, _flags(args), args.abilities)


def _train(args: argparse.Namespace, rules: Rules | None) -> int:
    from hillfour.commands.train import train

    return train(rules, args.seed, _flags(args), args.abilities)


def _summit(args: argparse.Namespace, rules: Rules | None) -> int:
    from hillfour.commands.summit import summit

    return summit(rules or HILL, args.json, args.seed, _flags(args), args.abilities)


def _games(args: argparse.Namespace, rules: Rules | None) -> int:
    from hillfour.commands.games import games

    return games(args.json)


def _studies(args: argparse.Namespace, rules: Rules | None) -> int:
    from hillfour.commands.studies import studies

    return studies(args.json)


def _stats(args: argparse.Namespace, rules: Rules | None) -> int:
    from hillfour.commands.stats import stats

    return stats(args.json, args.reset, args.yes, args.ascii)


def _version() -> int:
    from hillfour.ai.grid import COMPILED

    print(f"hillfour {__version__} ({'compiled' if COMPILED else 'interpreted'})")
    return 0


def _completion(shell: str) -> int:
    import shtab

    print(shtab.complete(build_parser(shtab.FILE), shell))
    return 0


def _run(parser: Parser, args: argparse.Namespace) -> int:
    if args.version:
        return _version()
    if args.completion:
        return _completion(args.completion)
    command: Command = args.run
    return command(args, _rules(parser, args))


def main(argv: list[str] | None = None) -> int:
    parser = build_parser()
    args = parser.parse_args(_with_the_game_marked(sys.argv[1:] if argv is None else argv))
    args.abilities = detect(look_around())  # before the output's encoding is changed
    args.ascii = not getattr(args, "unicode", args.abilities.unicode)
    if args.ascii:
        prepare_output("ascii")
    else:
        prepare_output(None if args.abilities.unicode else "utf-8")
    warnings.showwarning = lambda message, *_, **__: complain(message)
    try:
        with sure_interrupts():
            status = _run(parser, args)
        if sys.stdout:
            sys.stdout.flush()
        return status
    except KeyboardInterrupt:
        return 130
    except (IllegalMove, UnreadableInput) as error:
        complain(error)
    except OSError as error:
        discard_output()
        if is_a_closed_pipe(error):
            return 0  # the reader has all that it wants
        complain(f"hillfour: {error.strerror or error}")
    return 1
