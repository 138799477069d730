"""Two ways to run a command with no terminal. Each gives its status and what it printed."""

import os
import signal
import subprocess
import sys
import sysconfig
import warnings
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryFile
from unittest.mock import patch

from hillfour.cli import main

HILLFOUR = os.environ.get("HILLFOUR_TESTED") or str(Path(sysconfig.get_path("scripts"), "hillfour"))
PYTHON = str(Path(HILLFOUR).with_name("python"))


def run(*args, stdin="", env=None, **options):
    """The installed program: for tests of its start, its surroundings or several at once."""
    done = subprocess.run(
        [HILLFOUR, *args],
        input=_as_bytes(stdin),
        capture_output=True,
        env=os.environ | (env or {}),
        timeout=120,
        **{"cwd": "/", **options},
    )
    return _finished(args, done.returncode, done.stdout, done.stderr)


def call(*args, stdin=""):
    """Its `main`, in this process, which has already paid for the imports and the books."""
    with TemporaryFile() as typed, TemporaryFile() as out, TemporaryFile() as err:
        typed.write(_as_bytes(stdin))
        typed.seek(0)
        with _streams(stdin=typed, stdout=out, stderr=err), _handlers_restored():
            try:
                status = main(list(args))
            except SystemExit as leaving:
                status = leaving.code
        out.seek(0)
        err.seek(0)
        return _finished(args, status, out.read(), err.read())


@contextmanager
def _streams(**files):
    """The commands use both the descriptors and `sys`'s names for them."""
    with ExitStack() as undo:
        for number, (name, file) in enumerate(files.items()):
            before = os.dup(number)
            undo.callback(os.close, before)
            undo.callback(os.dup2, before, number)
            os.dup2(file.fileno(), number)
            mode = "r" if name == "stdin" else "w"
            stream = undo.enter_context(open(number, mode, encoding="utf-8", closefd=False))
            undo.enter_context(patch.object(sys, name, stream))
        yield


@contextmanager
def _handlers_restored():
    with ExitStack() as undo, warnings.catch_warnings():
        for name in "SIGINT", "SIGTERM", "SIGHUP":
            if number := getattr(signal, name, None):
                undo.callback(signal.signal, number, signal.getsignal(number))
        yield


def _as_bytes(text):
    return text if isinstance(text, bytes) else text.encode()


def _finished(args, status, *printed):
    stdout, stderr = (stream.decode().replace(os.linesep, "\n") for stream in printed)
    assert "Traceback" not in stderr, stderr
    return subprocess.CompletedProcess(args, status, stdout, stderr)
