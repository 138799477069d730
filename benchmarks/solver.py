"""The exact solver's speed, on one thread."""

import argparse
import json
import subprocess
import time
from pathlib import Path
from random import Random

from common import BUILD, random_positions, spread
from screen import HILLFOUR

from hillfour import CLASSIC, HILL, Position, Rules
from hillfour.ai.levels import FALLBACK_TIME, MARGIN, unrefuted
from hillfour.ai.limit import THINKING_TIME, Limit
from hillfour.ai.solver.book import books
from hillfour.ai.solver.oracle import Oracle, forget

# Run by the peer's own Python, so that nothing of it is loaded here. One table serves a set.
PEER = """
import json, sys, time
from bitbully.bitbully_core import BitBullyCore, BoardCore
solver, scores, began = BitBullyCore(), [], time.perf_counter()
for moves in json.load(sys.stdin):
    board = BoardCore()
    for column in moves:
        board.play(int(column) - 1)
    scores.append(solver.mtdf(board, 0))
print(json.dumps([scores, time.perf_counter() - began, solver.getNodeCounter()]))
"""


def analyze(count: int) -> None:
    books(HILL)
    times = []
    for position in random_positions(HILL, count):
        began = time.perf_counter()
        Oracle(HILL).analyze(position)  # making the empty table is timed too
        times.append(time.perf_counter() - began)
    print(f"hill, {BUILD}: analyze, {count} positions: {spread(times)}")


def proved(rules: Rules, count: int) -> None:
    books(rules)
    rng, times, proofs = Random(1), [], 0
    for position in random_positions(rules, count):
        forget()
        columns = rng.sample(position.legal_columns, len(position.legal_columns))
        began = time.perf_counter()
        if len(unrefuted(position, columns, Limit(THINKING_TIME - FALLBACK_TIME - MARGIN))) == 1:
            proofs += 1
        times.append(time.perf_counter() - began)
    print(f"{rules.name}, {BUILD}: perfect's move proved in {proofs} of {count}: {spread(times)}")


def empty_hill() -> None:
    oracle, began = Oracle(HILL, use_books=False), time.perf_counter()
    verdict = oracle.verdict(Position.from_moves("", HILL))
    seconds = time.perf_counter() - began
    print(f"hill, {BUILD}, no book: {verdict}, {oracle.solver.nodes:,} nodes, {seconds:.2f} s")


def beside_the_peer(path: Path, count: int, python: str) -> None:
    lines = [line.split() for line in path.read_text().splitlines()[:count]]
    games, expected = [moves for moves, _ in lines], [int(score) for _, score in lines]
    oracle, began = Oracle(CLASSIC, use_books=False), time.perf_counter()
    scores = [oracle.verdict(Position.from_moves(moves, CLASSIC)).score for moves in games]
    seconds = time.perf_counter() - began
    answer = subprocess.check_output([python, "-c", PEER], input=json.dumps(games), text=True)
    peer_scores, peer_seconds, peer_nodes = json.loads(answer)
    if not scores == peer_scores == expected:
        raise SystemExit(f"{path}: the scores differ")
    size = len(games)
    print(
        f"{path.stem}, {size} positions, {BUILD}, no book:"
        f" {seconds / size * 1000:.2f} ms and {oracle.solver.nodes // size:,} nodes each;"
        f" BitBully {peer_seconds / size * 1000:.2f} ms and {peer_nodes // size:,};"
        f" {seconds / peer_seconds:.2f}x the time",
        flush=True,
    )


def solving(command: str, *options: str) -> "subprocess.Popen[str]":
    arguments = [command, "solve", "--game", "classic", "--no-book", *options]
    return subprocess.Popen(arguments, 1, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def beside_a_build(path: Path, count: int, hillfour: str) -> None:
    """The two commands take each line in turn, so that a busy machine slows both alike."""

    def seconds(process: "subprocess.Popen[str]", line: str) -> float:
        began = time.perf_counter()
        print(line, file=process.stdin)
        if not process.stdout or process.stdout.readline().strip() != line:
            raise SystemExit(f"{path}: the scores differ")
        return time.perf_counter() - began

    with solving(HILLFOUR) as one, solving(hillfour) as other:
        warm_up = "121212 18"
        lines = [warm_up, *path.read_text().splitlines()[:count]]
        times = [(seconds(one, line), seconds(other, line)) for line in lines][1:]
    ours, theirs = map(sum, zip(*times, strict=True))
    print(f"{path.stem}, {len(times)} lines: {ours:.2f} s, {ours / theirs:.2f}x that of {hillfour}")


def with_jobs(path: Path, count: int) -> None:
    def seconds(jobs: str) -> float:
        began = time.perf_counter()
        solving(HILLFOUR, "--jobs", jobs).communicate(
            "\n".join(path.read_text().splitlines()[:count])
        )
        return time.perf_counter() - began

    two, one, again = map(seconds, "212")
    print(
        f"{path.stem}: {one:.1f} s, and {2 * one / (two + again):.2f} times as fast with --jobs 2"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["hill", "classic", "peer", "build", "jobs"])
    parser.add_argument("sets", nargs="*", type=Path, help="files of MOVES SCORE lines")
    parser.add_argument("--count", type=int, default=2000, help="positions to take")
    parser.add_argument("--peer-python", default="python3", help="one that has bitbully installed")
    parser.add_argument("--beside", metavar="HILLFOUR", help="for build: another build's command")
    args = parser.parse_args()
    if args.what == "hill":
        proved(HILL, args.count)
        if BUILD == "compiled":
            analyze(args.count)
            empty_hill()
    elif args.what == "classic":
        proved(CLASSIC, args.count)
    for path in args.sets:
        if args.what == "build":
            beside_a_build(path, args.count, args.beside)
        elif args.what == "jobs":
            with_jobs(path, args.count)
        else:
            beside_the_peer(path, args.count, args.peer_python)


if __name__ == "__main__":
    main()
