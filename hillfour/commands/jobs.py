"""Other processes for `solve --jobs`. Each runs this module: a game and moves in, a score out."""

import os
import signal
import subprocess
import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress
from functools import cache
from queue import Empty, Queue
from typing import TypeVar

from hillfour.ai.limit import Limit
from hillfour.ai.solver.oracle import Oracle
from hillfour.core.position import Position
from hillfour.core.rules import GAMES

AHEAD = 1000
"""How many lines may be read but not yet answered. It keeps memory constant."""
GLANCE = 0.05
"""Seconds between looks at the progress bar and the output."""

T = TypeVar("T")


class Jobs:
    """A thread for each process hands it positions, and waits for its answers."""

    def __init__(self, count: int, use_books: bool) -> None:
        command = [sys.executable, "-P", "-m", __name__, str(int(use_books)), str(os.getpid())]
        pipe = subprocess.PIPE
        self._threads = ThreadPoolExecutor(count)
        self._processes = [
            subprocess.Popen(
                command, bufsize=1, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL, text=True
            )
            for _ in range(count)
        ]
        self._idle: Queue[subprocess.Popen[str]] = Queue()
        for process in self._processes:
            self._idle.put(process)

    def ask(self, position: Position, limit: Limit) -> Callable[[], int]:
        """Start solving. The function returned waits for the score, and polls the limit."""
        future: Future[int] = self._threads.submit(self._score, position)

        def answer() -> int:
            while not wait([future], GLANCE).done:
                limit.poll()
            return future.result()

        return answer

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
        for process in self._processes:
            process.kill()
            process.wait()

    def _score(self, position: Position) -> int:
        process = self._idle.get()
        try:
            with suppress(OSError, ValueError):
                print(f"{position.rules.name}:{position.moves}", file=process.stdin, flush=True)
                return int(process.stdout.readline() if process.stdout else "")
            raise OSError("one of the solving processes has ended")
        finally:
            self._idle.put(process)


def read_ahead(items: Iterable[T], limit: Limit) -> Iterator[T]:
    """The same items, drawn by another thread, so that waiting for input holds up no answer."""
    queue: Queue[tuple[T] | Exception | None] = Queue(AHEAD)

    def draw() -> None:
        try:
            for item in items:
                queue.put((item,))
            queue.put(None)
        except Exception as error:
            queue.put(error)

    threading.Thread(target=draw, daemon=True).start()
    while True:
        try:
            drawn = queue.get(timeout=GLANCE)
        except Empty:
            limit.poll()
            continue
        if isinstance(drawn, Exception):
            raise drawn
        if drawn is None:
            return
        yield drawn[0]


class _WhileTheParentLives(Limit):
    def __init__(self, parent: int) -> None:
        super().__init__()
        self._parent = parent

    def poll(self) -> None:
        if sys.platform != "win32" and os.getppid() != self._parent:
            raise SystemExit


def _serve(use_books: bool, parent: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent hears it too, and ends this process
    oracles = cache(Oracle)
    for line in sys.stdin:
        game, _, moves = line.strip().partition(":")
        oracle = oracles(GAMES[game], use_books)
        oracle.solver.limit = _WhileTheParentLives(parent)
        print(oracle.verdict(Position.from_moves(moves, GAMES[game])).score, flush=True)


if __name__ == "__main__":
    _serve(sys.argv[1] == "1", int(sys.argv[2]))
