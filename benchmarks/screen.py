"""Start-up, memory, idle CPU, key latency, pixels and quitting, in a pseudo-terminal (Linux)."""

import argparse
import fcntl
import os
import signal
import statistics
import struct
import sys
import tempfile
import termios
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import pexpect
from common import BUILD, percentile, spread

HILLFOUR = str(Path(sys.executable).with_name("hillfour"))
BARE = """
from textual.app import App
from textual.widgets import Static
class Bare(App):
    def compose(self): yield Static("to play")
Bare().run()
"""
RUNS, KEYS = 15, 80
WON = "5555544443233211122"


@contextmanager
def started(*command: str, config: str = "") -> Iterator["pexpect.spawn[bytes]"]:
    """The program, once it has drawn its first frame."""
    with tempfile.TemporaryDirectory() as empty:
        terminal = {"TERM": "xterm-256color", "COLORTERM": "truecolor", "LC_ALL": "C.UTF-8"}
        os.environ.update(terminal, XDG_CONFIG_HOME=config or empty)
        child: pexpect.spawn[bytes] = pexpect.spawn(command[0], list(command[1:]), cwd=empty)
        child.delaybeforesend = None
        if "--pixels" in command:  # be a terminal that has them
            fcntl.ioctl(child.child_fd, termios.TIOCSWINSZ, struct.pack("4H", 24, 80, 720, 456))
            child.expect_exact(b"\x1b[c")
            child.send("\x1b[?62c")
            child.expect(b"a=q")
            child.send("\x1b_Gi=31;OK\x1b\\\x1b[?62c")
        child.expect(b"to play")
        yield child
        child.close(force=True)


@contextmanager
def running(*command: str, config: str = "") -> Iterator["pexpect.spawn[bytes]"]:
    """The program, once it has wholly loaded."""
    with started(*command, config=config) as child:
        child.send("\x1b[?62c")
        drain(child, 1)
        yield child


def first_frame(*command: str, config: str = "") -> float:
    began = time.perf_counter()
    with started(*command, config=config):
        return time.perf_counter() - began


def first_move(hillfour: str) -> float:
    """Until a disc that is typed at first sight of the board has been played."""
    began = time.perf_counter()
    with started(hillfour, "--level", "medium") as child:
        child.send("5")
        child.expect(b"is thinking")
        return time.perf_counter() - began


def drain(child: "pexpect.spawn[bytes]", seconds: float) -> None:
    child.expect(pexpect.TIMEOUT, timeout=seconds)
    child.buffer = b""


def peak_memory(*command: str, keys: str = "") -> float:
    with running(*command) as child:
        for key in keys + " ":
            child.send(key)
            drain(child, 0.9)
        status = Path(f"/proc/{child.pid}/status").read_text()
        return int(status.partition("VmHWM:")[2].split()[0]) / 1024


def idle_cpu(seconds: float) -> float:
    with running(HILLFOUR, "--level", "medium") as child:

        def used() -> float:
            tasks = Path(f"/proc/{child.pid}/task").glob("*/schedstat")
            return sum(int(task.read_text().split()[0]) for task in tasks) / 1e9

        child.send("5")
        drain(child, 2)
        before = used()
        drain(child, seconds)
        return used() - before


def key_latency(thinking: bool) -> list[float]:
    """Times `r`, which with nothing to redo shows a note, in your turn or in the computer's."""
    delays = []
    with running(HILLFOUR, "--game", "hill", "--level", "hard") as child:
        for _ in range(KEYS):
            child.send("5")
            child.expect(b"is thinking")
            if not thinking:
                child.send("n")  # the computer opens this one
                child.send("n")
                child.expect(b"to play")
            drain(child, 0.3)
            began = time.perf_counter()
            child.send("r")
            child.expect(b"Nothing to redo")
            delays.append(time.perf_counter() - began)
            child.send("nn")
            drain(child, 0.05)
    return delays


def move(child: "pexpect.spawn[bytes]", key: str) -> tuple[float, int]:
    """The time until the screen has changed, and the bytes of the whole animation."""
    began, size, delay = time.perf_counter(), 0, 0.0
    child.send(key)
    with suppress(pexpect.TIMEOUT):
        size += len(child.read_nonblocking(1 << 20, 1))
        while True:  # the rest of that frame, its pictures included
            delay = time.perf_counter() - began
            size += len(child.read_nonblocking(1 << 20, 0.015))
    with suppress(pexpect.TIMEOUT):
        while True:
            size += len(child.read_nonblocking(1 << 20, 1.1))
    return delay, size


def compare_painters() -> None:
    """The two take each disc in turn, so that a busy machine slows both alike."""
    with (
        running(HILLFOUR, "--two-player", "--pixels") as pixels,
        running(HILLFOUR, "--two-player") as characters,
    ):
        discs = []
        for key in (WON + "nn") * 2:
            both = *move(pixels, key), *move(characters, key)
            if key != "n":
                discs.append(both)
    in_pixels, sent, in_characters, written = zip(*discs, strict=True)
    for mark, share in ("median", 0.5), ("most", 1.0):
        ours, theirs = percentile(in_pixels, share) * 1000, percentile(in_characters, share) * 1000
        compare(f"a disc, key to screen, {mark}, in pixels", "ms", ours, theirs, "in characters")
        ours, theirs = percentile(sent, share) / 1000, percentile(written, share) / 1000
        compare(
            f"a move with its animation, {mark}, in pixels", "kB", ours, theirs, "in characters"
        )


def leaving(how: str | int) -> float:
    """From a key or a signal during hard's search, to the end of the process."""
    with running(HILLFOUR, "--level", "hard") as child:
        child.send("5")
        drain(child, 0.2)
        began = time.perf_counter()
        if isinstance(how, str):
            child.send(how)
        else:
            child.kill(how)
        child.expect_exact(b"\x1b[c")  # a terminal says what it is, and the game waits for that
        child.send("\x1b[?62c")
        child.expect(pexpect.EOF)
        child.wait()
        return time.perf_counter() - began


def compare(what: str, unit: str, ours: float, theirs: float, against: str) -> None:
    print(f"{what}: {ours:.1f} {unit}, {against} {theirs:.1f}: {ours / theirs:.2f}x", flush=True)


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    print(BUILD)
    bare = sys.executable, "-c", BARE
    medium = HILLFOUR, "--level", "medium"
    runs = [
        (first_frame(*medium), first_move(HILLFOUR), first_frame(*bare)) for _ in range(4 * RUNS)
    ]
    # The machine's speed drifts, so each time is set against the bare app's of the same moment.
    for what, column in ("first frame", 0), ("first move", 1):
        took = statistics.median(run[column] for run in runs) * 1000
        ratio = statistics.median(run[column] / run[2] for run in runs)
        print(f"{what}: {took:.1f} ms, {ratio:.2f}x a bare Textual app's first frame")
    compare("memory", "MB", peak_memory(*medium, keys=" " * 9), peak_memory(*bare), "bare Textual")
    print(f"CPU in 10 s idle: {idle_cpu(10) * 1000:.1f} ms")
    busy, idle = key_latency(thinking=True), key_latency(thinking=False)
    for mark, share in ("median", 0.5), ("p95", 0.95):
        busy_ms, idle_ms = percentile(busy, share) * 1000, percentile(idle, share) * 1000
        compare(f"key to screen, {mark}, hard thinking", "ms", busy_ms, idle_ms, "idle")
    compare_painters()
    for game in "hill", "classic":
        peak = peak_memory(
            HILLFOUR, "--game", game, "--level", "perfect", keys="hh" + " " * 22 + "v"
        )
        print(f"memory, {game} against perfect with the overlay, then the review: {peak:.0f} MB")
    ways: list[str | int] = ["q", "\x03", signal.SIGTERM, signal.SIGHUP]
    print(f"leaving during a search: {spread([leaving(how) for how in ways * 5])}")


if __name__ == "__main__":
    main()
