"""Plays the real app, and saves what it draws as the README's pictures."""

import asyncio
import os
import tempfile
from collections.abc import Iterator
from html import escape
from itertools import groupby
from pathlib import Path

from hillfour import HILL, Position
from hillfour.core.match import Match
from hillfour.session.profile import Profile
from hillfour.session.session import Request, Session
from hillfour.ui.render.canvas import EIGHTHS, Canvas
from hillfour.ui.render.palette import Palette
from hillfour.ui.tui.app import Hillfour
from hillfour.ui.tui.screens.board import BoardScreen

DOCS = Path(__file__).resolve().parent.parent / "docs"
SIZE = 120, 40
GAME = "5434567655667677678999888443"
FONTS = "DejaVu Sans Mono, Menlo, Consolas, monospace"
WIDE, HIGH = 9, 18
"""A character, in pixels."""
BLOCKS = {
    **{char: (0, 1 - fill / 8, 1, fill / 8) for fill, char in enumerate(EIGHTHS) if fill},
    "▀": (0, 0, 1, 0.5),
    "▌": (0, 0, 0.5, 1),
    "▐": (0.5, 0, 0.5, 1),
}
"""Terminals fill these to the cell's edge and fonts do not, so they are drawn: x, y, w and h."""


def shapes(canvas: Canvas, inks: dict[str, str]) -> Iterator[str]:
    def box(x: float, y: float, width: float, height: float, ink: str) -> str:
        size = f'width="{width * WIDE:g}" height="{height * HIGH:g}"'
        return f'<rect x="{x * WIDE:g}" y="{y * HIGH:g}" {size} fill="{inks[ink]}"/>'

    yield box(-1, -0.5, canvas.width + 2, canvas.height + 1, "sky")
    for y, row in enumerate(canvas.rows):
        for paper, run in groupby(enumerate(row), lambda placed: placed[1].paper):
            xs = [x for x, _ in run]
            if paper != "sky":
                yield box(xs[0], y, len(xs), 1, paper)
    for y, row in enumerate(canvas.rows):
        for x, dot in enumerate(row):
            if dot.char in BLOCKS:
                left, top, width, height = BLOCKS[dot.char]
                yield box(x + left, y + top, width, height, dot.ink)
            elif dot.char != " ":
                style = f'fill="{inks[dot.ink]}"' + ' font-weight="bold"' * dot.bold
                yield f'<text x="{x * WIDE}" y="{y * HIGH + 14}" {style}>{escape(dot.char)}</text>'


async def shoot(name: str, moves: str, keys: str) -> None:
    session = Session(Profile(print), Request())
    session.match = Match(Position.from_moves(moves, HILL), "medium", recorded=True)
    app = Hillfour(session)
    app.palette = Palette()
    async with app.run_test(size=SIZE) as pilot:
        await pilot.press(*keys.split())
        await pilot.pause(5)  # for the analysis
        assert isinstance(app.screen, BoardScreen)
        body = "\n".join(shapes(app.screen.lay_out(*SIZE).canvas, app.palette.inks))
    frame = f"{-WIDE} {-HIGH / 2:g} {(SIZE[0] + 2) * WIDE} {(SIZE[1] + 1) * HIGH}"
    (DOCS / f"{name}.svg").write_text(
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{frame}" shape-rendering="crispEdges"'
        f' font-family="{FONTS}" font-size="15">\n{body}\n</svg>\n',
        encoding="utf-8",
    )


def main() -> None:
    with tempfile.TemporaryDirectory() as config:
        os.environ["XDG_CONFIG_HOME"] = os.environ["WIN_PD_OVERRIDE_LOCAL_APPDATA"] = config
        asyncio.run(shoot("review", GAME, "v"))
        asyncio.run(shoot("play", GAME[:12], "right"))


if __name__ == "__main__":
    main()
