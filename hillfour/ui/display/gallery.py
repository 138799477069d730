"""Keeps the terminal's pictures up to date, by the kitty graphics protocol."""

import zlib
from binascii import b2a_base64
from collections.abc import Sequence
from typing import TYPE_CHECKING

from hillfour.ui.render.geometry import Area

if TYPE_CHECKING:
    from hillfour.ui.render.pixels.painter import Picture
    from hillfour.ui.render.pixels.tiles import Tile

CHUNK = 4096
"""The most that one command may carry."""
ANCHOR = 1
"""The number of one transparent pixel, which stays up while the board's pictures come and go.

With no picture left, Konsole does not repaint where they were, and kitty skips the next ones.
"""


class Gallery:
    """Each method returns what must be written to the terminal."""

    def __init__(self) -> None:
        self._sent: dict[Tile, int] = {}
        """The number by which the terminal knows each tile."""
        self._shown: dict[Picture, int] = {}
        self._last: tuple[Sequence[Picture], tuple[int, int]] = (), (0, 0)
        self._placed = 0

    @property
    def in_use(self) -> bool:
        return bool(self._sent)

    def show(self, pictures: Sequence["Picture"], origin: tuple[int, int]) -> str:
        """These, and no others. Their places count from the origin."""
        if (pictures, origin) == self._last:
            return ""
        self._last, (left, top) = (pictures, origin), origin
        wanted = dict.fromkeys(one._replace(x=left + one.x, y=top + one.y) for one in pictures)
        new = [picture for picture in wanted if picture not in self._shown]
        old = [picture for picture in self._shown if picture not in wanted]
        commands = [_anchor()] if new and not self.in_use else []
        # Tiles go first: they take a while, and the board should change all at once.
        commands += [self._send(picture.tile) for picture in new]
        return "".join([*commands, *map(self._place, new), *map(self._take_down, old)])

    def clear(self) -> str:
        """The tiles go too, since a terminal that clears or resizes its screen may drop them."""
        numbers = [ANCHOR, *self._sent.values()] if self.in_use else []
        self._sent = {}
        self._shown = {}
        self._last = ((), (0, 0))
        return "".join(_command(f"a=d,d=I,i={number}") for number in numbers)

    def _send(self, tile: "Tile") -> str:
        if tile in self._sent:
            return ""
        self._sent[tile] = number = ANCHOR + 1 + len(self._sent)
        bitmap = tile.bitmap()
        data = b2a_base64(zlib.compress(bitmap.rgba), newline=False).decode()
        keys = f"a=t,i={number},f=32,s={bitmap.width},v={bitmap.height},o=z,"
        commands = []
        for start in range(0, len(data), CHUNK):
            more = 1 if start + CHUNK < len(data) else 0
            commands.append(_command(f"{keys}m={more}", data[start : start + CHUNK]))
            keys = ""
        return "".join(commands)

    def _place(self, picture: "Picture") -> str:
        tile, x, y, layer, part = picture
        self._shown[picture] = self._placed = self._placed + 1
        left, top, right, bottom = part or (0, 0, tile.columns, tile.rows)
        columns = right - left
        rows = bottom - top
        keys = f"a=p,i={self._sent[tile]},p={self._placed},c={columns},r={rows}"
        if part and tile.palette.pixels:
            wide, tall = tile.palette.pixels
            keys += f",x={left * wide},y={top * tall},w={columns * wide},h={rows * tall}"
        return f"\x1b[{y + top + 1};{x + left + 1}H" + _command(f"{keys},z={layer.value},C=1")

    def _take_down(self, picture: "Picture") -> str:
        return _command(f"a=d,d=i,i={self._sent[picture.tile]},p={self._shown.pop(picture)}")


def around(pictures: Sequence["Picture"], holes: Sequence[Area]) -> Sequence["Picture"]:
    """The same pictures, cut away from these places, since a picture hides any text under it."""
    if not holes:
        return pictures
    cut = []
    for picture in pictures:
        x = picture.x
        y = picture.y
        whole = Area(0, 0, picture.tile.columns, picture.tile.rows)
        parts = [whole]
        for hole in holes:
            on_the_tile = Area(hole.left - x, hole.top - y, hole.right - x, hole.bottom - y)
            parts = [rest for part in parts for rest in part.without(on_the_tile)]
        cut += [picture if part == whole else picture._replace(part=part) for part in parts]
    return cut


def _anchor() -> str:
    pixel = _command(f"a=t,i={ANCHOR},f=32,s=1,v=1", "AAAAAA==")
    return pixel + "\x1b[H" + _command(f"a=p,i={ANCHOR},p=1,c=1,r=1,C=1")


def _command(keys: str, data: str = "") -> str:
    """The terminal is told not to answer."""
    return f"\x1b_G{keys},q=2;{data}\x1b\\"
