"""Photographs the installed game in kitty, for the docs. Run it under `xvfb-run -a`.

It needs Debian's kitty, xvfb, xdotool, x11-apps and netpbm.
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from hillfour import HILL
from hillfour.features.game.in_play import GameInPlay, Request
from hillfour.store.profile import Profile

DOCS = Path(__file__).resolve().parent.parent / "docs"
HILLFOUR = str(Path(sys.executable).with_name("hillfour"))
WINDOW = {
    "remember_window_size": "no",
    "initial_window_width": "80c",
    "initial_window_height": "24c",
    "font_size": "14",
    "background": "#0e1621",
}
WINNING, LOST = "677767667665432212343334", "555543443444566788988991112223"
SUMMITS_LESSON = "Return 5 Return 6 Return 5 Return 7 Return 4 Return 5 Return 7 Return"
# The game so far, the keys to press, and the command's options.
PHOTOGRAPHS = {
    "summit": ("", f"{SUMMITS_LESSON} Return 5 5 6 7 7", ["--seed=1", "summit"]),
    "review": (LOST, "m Down Down Down Down Down Return Return h", []),
    "characters": (WINNING, "h", ["--no-pixels"]),
}


def output_of(*command: str, given: bytes | None = None) -> bytes:
    return subprocess.run(command, input=given, capture_output=True, check=True).stdout


def photograph(moves: str, keys: str, options: list[str]) -> bytes:
    session = GameInPlay(Profile(print), Request(HILL, "medium"))
    for column in moves:
        session.play(int(column))
    session.assist()  # so that the hint is not preceded by what it costs
    session.profile.close()
    settings = [f"--override={name}={value}" for name, value in WINDOW.items()]
    with subprocess.Popen(["kitty", "--config=NONE", *settings, HILLFOUR, *options]) as kitty:
        try:
            found = output_of("xdotool", "search", "--sync", "--onlyvisible", "--class", "kitty")
            window = found.split()[-1].decode()
            time.sleep(3)
            output_of("xdotool", "mousemove", "--window", window, "1", "1", "windowfocus", window)
            for key in keys.split():
                output_of("xdotool", "key", key)
                time.sleep(1)
            dump = output_of("xwd", "-silent", "-id", window)
        finally:
            kitty.terminate()
    return output_of("pnmtopng", "-compression=9", given=output_of("xwdtopnm", given=dump))


def main() -> None:
    for name, scene in PHOTOGRAPHS.items():
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as config:
            os.environ["XDG_CONFIG_HOME"] = config
            (DOCS / f"{name}.png").write_bytes(photograph(*scene))


if __name__ == "__main__":
    main()
