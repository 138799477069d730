"""Runs the installed program in a real pseudo-terminal, and shows what a user would see."""

import os
import re
import select
import signal
import struct
import subprocess
import sys
import time
from contextlib import suppress
from functools import cache

import pexpect
import pyte
import pytest
from command import HILLFOUR

from hillfour.ui.display.gallery import ANCHOR

ENVIRONMENT = {"TERM": "xterm-256color", "COLORTERM": "truecolor", "LC_ALL": "C.UTF-8"}
UP, DOWN, RIGHT, LEFT, ENTER, ESCAPE = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D", "\r", "\x1b"
PAGE_DOWN = "\x1b[6~"
ANSWERS = {b"\x1b[c": b"\x1b[?62;22;52c"}
_KEYBOARD_PROTOCOL = re.compile(rb"\x1b\[[<>?][0-9]*u")  # pyte would print these
_GRAPHICS = re.compile(rb"\x1b_G([^\x1b]*)\x1b\\")
_UNFINISHED = re.compile(rb"\x1b(?:_[^\x1b]*\x1b?)?\Z")
_STYLE = re.compile(rb"(\x1b\[[0-9;]*m)")


@cache
def _restyled(style, sequence):
    screen = pyte.Screen(1, 1)
    screen.cursor.attrs = style
    pyte.ByteStream(screen).feed(sequence)
    return screen.cursor.attrs


@cache
def _cell(style, character):
    return style._replace(data=character)


@cache
def _is_narrow(text):
    return all(pyte.screens.wcwidth(character) == 1 for character in text)


class Screen(pyte.Screen):
    """pyte's screen, made quick for what most of a frame is: the same styles and runs again."""

    def __init__(self, columns, lines):
        super().__init__(columns, lines)
        self._stream = pyte.ByteStream(self)
        self._rows, self._unfinished = {}, b""
        self.tiles, self.pictures, self.tiles_sent = {}, {}, 0
        """By the kitty graphics protocol: each tile's keys, and each picture's box of cells."""

    def feed(self, data):
        data = self._unfinished + data
        cut = _UNFINISHED.search(data)
        data, self._unfinished = (data[: cut.start()], cut[0]) if cut else (data, b"")
        for at, piece in enumerate(_GRAPHICS.split(data)):
            if at % 2:
                self._graphics(piece.decode())
            else:
                self._text(piece)

    def _graphics(self, command):
        keys = dict(pair.split("=") for pair in command.partition(";")[0].split(","))
        tile, action = keys.get("i"), keys.get("a")
        if action == "t":
            self.tiles[tile], self.tiles_sent = keys, self.tiles_sent + 1
        elif action == "p":
            assert tile in self.tiles
            box = self.cursor.x, self.cursor.y, int(keys["c"]), int(keys["r"])
            self.pictures[tile, keys["p"]] = box
        elif action == "d" and keys["d"] == "i":
            del self.pictures[tile, keys["p"]]
        elif action == "d":
            del self.tiles[tile]
            self.pictures = {name: box for name, box in self.pictures.items() if name[0] != tile}

    @property
    def hidden_text(self):
        rows = self.display
        boxes = [box for (tile, _), box in self.pictures.items() if tile != str(ANCHOR)]
        return "".join(row[x : x + c] for x, y, c, r in boxes for row in rows[y : y + r]).strip()

    def _text(self, data):
        for piece in _STYLE.split(_KEYBOARD_PROTOCOL.sub(b"", data)):
            if _STYLE.match(piece):
                self.cursor.attrs = _restyled(self.cursor.attrs, piece)
            elif piece:
                self._stream.feed(piece)

    def draw(self, text):
        cursor = self.cursor
        if cursor.x + len(text) > self.columns or not _is_narrow(text):
            super().draw(text)
            return
        row = self.buffer[cursor.y]
        for x, character in enumerate(text, cursor.x):
            row[x] = _cell(cursor.attrs, character)
        cursor.x += len(text)
        self.dirty.add(cursor.y)

    @property
    def display(self):
        for y in self.dirty:
            row = self.buffer[y]
            self._rows[y] = "".join([row[x].data for x in range(self.columns)])
        self.dirty.clear()
        return [self._rows[y] for y in range(self.lines)]


class Terminal:
    def __init__(self, *args, size=(80, 24), env=None, command=HILLFOUR, answers=ANSWERS):
        """`answers` has what this terminal replies to each question, as soon as it has read it."""
        if sys.platform == "win32":
            pytest.skip("it needs a pseudo-terminal")
        self.screen = Screen(*size)
        self.raw, self._answers = b"", answers
        env = os.environ | ENVIRONMENT | (env or {})
        self.child = pexpect.spawn(command, list(args), env=env, dimensions=size[::-1], cwd="/")
        self.child.delaybeforesend = None
        self._must_exit_0 = command == HILLFOUR  # unless the test asks for the status itself

    def __enter__(self):
        return self

    def __exit__(self, failure, *_):
        if self.child.isalive():  # closing would kill it, perhaps before it has saved
            self.child.kill(signal.SIGHUP)
            end = time.monotonic() + 5
            while self.child.isalive() and time.monotonic() < end and self.read():
                pass
        self.child.close(force=True)
        if self._must_exit_0 and not failure:
            assert not self.child.exitstatus, f"status {self.child.exitstatus} after\n{self.text}"

    @property
    def text(self):
        return "\n".join(self.screen.display)

    @property
    def echoes(self):
        return self.child.getecho()

    def read(self, seconds=0.02):
        """Take in what has been drawn, waiting this long for it. False once there is no more."""
        try:
            data = self.child.read_nonblocking(1 << 20, seconds)
        except pexpect.TIMEOUT:
            return True
        except pexpect.EOF:
            return False
        for question, answer in self._answers.items():
            with suppress(OSError):  # the program has ended
                self.child.send(answer * (self.raw[1 - len(question) :] + data).count(question))
        self.raw += data
        self.screen.feed(data)
        return True

    def pause(self, seconds):
        end = time.monotonic() + seconds
        while (left := end - time.monotonic()) > 0 and self.read(left):
            pass

    def see(self, pattern, patience=30):
        """Wait until the screen matches a regular expression."""
        end = time.monotonic() + patience
        while not (found := re.search(pattern, self.text)):
            assert self.read() and time.monotonic() < end, f"no {pattern!r} in\n{self.text}"
        return found

    def type(self, keys, then=None, patience=30):
        self.child.send(keys)
        return then and self.see(then, patience)

    def glimpse(self, keys, pattern):
        """Type, and wait for passing words to be drawn: one read may hold the next frame too."""
        start, end = len(self.raw), time.monotonic() + 30
        self.type(keys)
        while not re.search(pattern.encode(), _STYLE.sub(b"", self.raw[start:])):
            assert self.read() and time.monotonic() < end, f"no {pattern!r} before\n{self.text}"

    def send(self, *steps):
        """Bytes to write, and seconds to wait once the program has read them.

        Nothing is drawn meanwhile: the emulator is slow enough to stretch the waits.
        """
        name = subprocess.check_output(["ps", "-o", "tty=", "-p", str(self.child.pid)], text=True)
        unread = os.open(f"/dev/{name.strip()}", os.O_RDONLY | os.O_NOCTTY)
        for step in steps:
            if isinstance(step, bytes):
                os.write(self.child.child_fd, step)
            else:
                time.sleep(step)
            while select.select([unread], [], [], 0)[0] and self.child.isalive():
                time.sleep(0.001)
        os.close(unread)

    def find(self, pattern):
        """Where a match begins, as (x, y)."""
        start = self.see(pattern).start()
        y, x = divmod(start, self.screen.columns + 1)
        return x, y

    def click(self, x, y):
        self.type(f"\x1b[<0;{x + 1};{y + 1}M\x1b[<0;{x + 1};{y + 1}m")

    def settle(self):
        """Wait until drawing has stopped, so that no frame is seen half drawn."""
        drawn = None
        while drawn != len(self.raw):
            drawn = len(self.raw)
            self.pause(0.1)

    def choose(self, label, then=None):
        """Walk to one of a dialog's choices, and pick it."""
        line = rf"[│|] +[▸> ] {label}"
        self.see(line)
        self.settle()
        rows = re.findall(r"[│|] {1,2}(?:[▸>] |  )\w.*", self.text)  # a heading is not indented
        (now,) = (at for at, row in enumerate(rows) if re.match(r". +[▸>] ", row))
        steps = next(at for at, row in enumerate(rows) if re.match(line, row)) - now
        self.type(DOWN * steps + UP * -steps, rf"[▸>] {label}")
        self.type(ENTER, then)

    def walk_to(self, label, then=None):
        """Pick a choice that is further down than the dialog shows."""
        self.settle()
        for _ in range(40):
            if re.search(rf"[▸>] {label}", self.text):
                return self.type(ENTER, then)
            self.type(DOWN)
            self.settle()
        raise AssertionError(f"no {label!r} in\n{self.text}")

    def resize(self, width, height, cell=(0, 0)):
        """`cell` is a character's size in pixels."""
        import fcntl
        import termios

        self.screen.resize(height, width)
        size = struct.pack("4H", height, width, width * cell[0], height * cell[1])
        fcntl.ioctl(self.child.child_fd, termios.TIOCSWINSZ, size)

    def hang_up(self):
        """Close our end of the terminal. Returns the exit status."""
        null = os.open(os.devnull, os.O_RDWR)
        os.dup2(null, self.child.child_fd)
        os.close(null)
        return self._status()

    def finish(self, keys="q", patience=30):
        """The exit status."""
        self.type(keys)
        end = time.monotonic() + patience
        while self.read():
            assert time.monotonic() < end, f"still running:\n{self.text}"
        return self._status()

    def _status(self):
        self._must_exit_0 = False
        return self.child.wait()
