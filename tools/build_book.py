"""Builds a game's opening book with the project's own solver. Run it with a compiled install.

Positions are solved from the deepest up, each layer with the one below as its book. Every batch is
added to a journal as it is done, so a run that is stopped carries on where it was.
"""

import argparse
import json
import sys
from contextlib import suppress
from multiprocessing import Pool
from pathlib import Path

from hillfour import CLASSIC, Position, Rules
from hillfour.ai.solver.book import OwnBook, twelve_disc_book
from hillfour.ai.solver.exact import Solver, key_of
from hillfour.core.rules import GAMES

ROOT = Path(__file__).resolve().parent.parent
MOST_DISCS = {"hill": 12, "classic": 6}
BATCH = 500
QUICK = 3
"""A deepest position that ends within about this many moves is cheap, and is left out."""

_solver: Solver


def layers(rules: Rules, most_discs: int) -> list[dict[int, str]]:
    """For each number of discs, the moves of every position that needs a search, by key."""
    found = []
    layer = [Position.from_moves("", rules)]
    for discs in range(most_discs + 1):
        if discs:
            # By key, not by equality: equal positions can differ in their last column.
            after = (p.play(column) for p in layer for column in p.legal_columns)
            layer = list({key_of(p): p for p in after if not p.outcome}.values())
        found.append({key_of(p): p.moves for p in layer if not p.winning_columns()})
    return found


def start_worker(rules: Rules, known: bytes) -> None:
    global _solver
    deeper = [twelve_disc_book()] if rules == CLASSIC else []
    _solver = Solver(rules, 22, [*deeper, OwnBook(rules, known)])


def solve_batch(batch: list[tuple[int, str]]) -> list[tuple[int, int]]:
    return [(key, _solver.score(Position.from_moves(moves, _solver.rules))) for key, moves in batch]


def build(rules: Rules, most_discs: int, journal: Path, processes: int | None) -> bytes:
    scores: dict[int, int] = {}
    journal.parent.mkdir(parents=True, exist_ok=True)
    with journal.open("a+") as log:
        log.seek(0)
        for line in log:
            with suppress(ValueError):  # the line that was being written when a run was stopped
                scores.update(json.loads(line))
        print(file=log)
        every = layers(rules, most_discs)
        for discs, layer in reversed(list(enumerate(every))):
            todo = [(key, moves) for key, moves in layer.items() if key not in scores]
            print(f"{discs} discs: {len(todo):,} of {len(layer):,} to solve", file=sys.stderr)
            batches = [todo[at : at + BATCH] for at in range(0, len(todo), BATCH)]
            known = OwnBook.pack(rules, most_discs, scores)
            with Pool(processes, start_worker, (rules, known)) as pool:
                for solved in pool.imap_unordered(solve_batch, batches):
                    print(json.dumps(solved), file=log, flush=True)
                    scores.update(solved)
    kept = {key: scores[key] for layer in every for key in layer}
    quick = (len(rules.cells) - most_discs) // 2 - QUICK
    for key in every[-1]:
        if abs(kept[key]) > quick:
            del kept[key]
    return OwnBook.pack(rules, most_discs, kept)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--discs", type=int, help="the most discs that a position in it has")
    parser.add_argument("--processes", type=int, help="default: one for each core")
    parser.add_argument("--journal", type=Path, help="default: journal/GAME.jsonl")
    parser.add_argument("--out", type=Path, help="default: the book in hillfour/ai/data")
    args = parser.parse_args()
    journal = args.journal or ROOT / "journal" / f"{args.game}.jsonl"
    out = args.out or ROOT / "hillfour" / "ai" / "data" / f"{args.game}.book"
    discs = MOST_DISCS[args.game] if args.discs is None else args.discs
    out.write_bytes(build(GAMES[args.game], discs, journal, args.processes))
    print(f"{out}: {out.stat().st_size:,} bytes")


if __name__ == "__main__":
    main()
