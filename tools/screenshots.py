"""Plays the real app, and saves what it draws as the README's pictures."""

import asyncio
import os
import tempfile
import time
from collections import defaultdict
from html import escape
from itertools import groupby
from pathlib import Path
from random import Random

from textual.events import Key

from hillfour import HILL, best_move, solve
from hillfour.session.activities.sitting import Sitting
from hillfour.session.profile import Profile
from hillfour.session.session import Request, Session
from hillfour.ui.display.view import View
from hillfour.ui.render.canvas import EIGHTHS, Dot
from hillfour.ui.render.palette import Palette
from hillfour.ui.tui.app import Hillfour

DOCS = Path(__file__).resolve().parent.parent / "docs"
WIDTH, HEIGHT = 120, 40
SEED = 28
REVIEWED = "555543443444566788988991112223"
FONTS = "DejaVu Sans Mono, Menlo, Consolas, monospace"
WIDE, HIGH = 8, 16
"""A character, in pixels."""
PALETTE = Palette(aspect=HIGH / WIDE)

Box = tuple[int, int, int, int]
Rows = list[list[Dot]]
_QUARTERS = {"▘": (0, 0, 4, 4), "▝": (4, 0, 4, 4), "▖": (0, 4, 4, 4), "▗": (4, 4, 4, 4)}
BLOCKS: dict[str, list[Box]] = {
    **{char: [(0, 8 - n, 8, n)] for n, char in enumerate(EIGHTHS) if n},
    **{char: [(0, 0, n, 8)] for n, char in enumerate("▏▎▍▌▋▊▉", 1)},
    **{char: [box] for char, box in _QUARTERS.items()},
    **{
        char: [_QUARTERS[q] for q in _QUARTERS if q != gap]
        for char, gap in zip("▟▙▜▛", _QUARTERS, strict=True)
    },
    "▀": [(0, 0, 8, 4)],
    "▐": [(4, 0, 4, 8)],
}
"""Terminals fill these to the cell's edge and fonts do not, so they are drawn, in eighths."""


def drawn(rows: Rows, before: Rows | None = None) -> str:
    """The characters that differ from those before."""
    papers: dict[str, list[str]] = defaultdict(list)
    blocks: dict[str, list[str]] = defaultdict(list)
    texts = []

    def box(x: int, y: int, width: int, height: int) -> str:
        return f"M{x} {y}h{width}v{height}h-{width}z"

    for y, row in enumerate(rows):
        changed = [(x, dot) for x, dot in enumerate(row) if not before or dot != before[y][x]]
        for (_, paper), group in groupby(
            enumerate(changed), lambda n: (n[1][0] - n[0], n[1][1].paper)
        ):
            run = [x for _, (x, _) in group]
            papers[paper].append(box(run[0] * WIDE, y * HIGH, len(run) * WIDE, HIGH))
        for x, dot in changed:
            for left, top, width, height in BLOCKS.get(dot.char, []):
                blocks[dot.ink].append(box(x * WIDE + left, y * HIGH + 2 * top, width, 2 * height))
        written = [(x, dot) for x, dot in changed if dot.char not in BLOCKS and dot.char.strip()]
        for (ink, bold), same in groupby(written, lambda placed: (placed[1].ink, placed[1].bold)):
            style = f'fill="{PALETTE.inks[ink]}"' + ' font-weight="bold"' * bold
            chars = (
                f'<text x="{x * WIDE}" y="{y * HIGH + 12}">{escape(d.char)}</text>' for x, d in same
            )
            texts.append(f"<g {style}>{''.join(chars)}</g>")
    paths = [*papers.items(), *blocks.items()]
    return "".join(
        [*(f'<path fill="{PALETTE.inks[ink]}" d="{"".join(d)}"/>' for ink, d in paths), *texts]
    )


def save(name: str, frames: list[tuple[float, Rows]], seconds: float = 1) -> None:
    """Each frame is laid over the last at its time, and then it all starts again."""
    styles, groups = [], [drawn(frames[0][1])]
    for at, (when, rows) in enumerate(frames[1:]):
        styles.append(f"@keyframes f{at}{{0%{{opacity:0}}{when / seconds:.2%}{{opacity:1}}}}")
        timing = f"animation:f{at} {seconds:.1f}s step-end infinite"
        groups.append(f'<g style="{timing}">{drawn(rows, frames[at][1])}</g>')
    (DOCS / f"{name}.svg").write_text(
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH * WIDE} {HEIGHT * HIGH}"'
        f' shape-rendering="crispEdges" font-family="{FONTS}" font-size="13">\n'
        f"<style>{''.join(styles)}</style>\n" + "\n".join(groups) + "\n</svg>\n",
        encoding="utf-8",
    )


def screen(app: Hillfour) -> Rows:
    return app.view.lay_out(WIDTH, HEIGHT).canvas.rows


def start(session: Session) -> Hillfour:
    return Hillfour(View(Sitting(session)))


async def play() -> None:
    """A steady player against easy, who asks for a hint when there is a win to find."""
    session = Session(Profile(print), Request(HILL, "easy", seed=SEED))
    session.first_run, app, rng = False, start(session), Random(SEED)
    frames: list[tuple[float, Rows]] = []

    async def watch(seconds: float) -> None:
        end = time.monotonic() + seconds
        while time.monotonic() < end:
            if not frames or frames[-1][1] != screen(app):
                frames.append((time.monotonic() - began, screen(app)))
            await asyncio.sleep(0.015)

    async with app.run_test(size=(WIDTH, HEIGHT)):
        began, hinted = time.monotonic(), False
        await watch(1)
        while not session.match.result:
            position = session.match.position
            if not hinted and solve(position).result > 0 and 1 < solve(position).moves <= 3:
                hinted = True
                app.post_message(Key("h", "h"))
                await watch(4)
            column = str(best_move(position, "perfect" if hinted else "medium", rng))
            app.post_message(Key(column, column))
            await watch(1.1)
        await watch(3)
    save("play", frames, time.monotonic() - began)


async def review() -> None:
    session = Session(Profile(print), Request(HILL, "medium"))
    for column in REVIEWED:
        session.play(int(column))
    app = start(session)
    async with app.run_test(size=(WIDTH, HEIGHT)) as pilot:
        await pilot.press("v")
        await pilot.pause(3)  # for the analysis
        save("review", [(0, screen(app))])


def main() -> None:
    for shoot in play, review:
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as config:
            os.environ["XDG_CONFIG_HOME"] = os.environ["WIN_PD_OVERRIDE_LOCAL_APPDATA"] = config
            asyncio.run(shoot())


if __name__ == "__main__":
    main()
