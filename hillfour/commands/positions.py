"""The lines of a file for `solve`: a position each, perhaps followed by a score to ignore."""

import re

from hillfour.core.notation import IllegalMove, read

_SCORE = r"""["']?(?P<score>[-+−]?(?:1?[0-9]|2[01])(?:\.0+)?)["']?"""
# Each row is a form that the moves may take, and what may part them from the score.
_WITH_SCORE = [
    re.compile(rf"(?P<moves>{moves})\s*{between}\s*{_SCORE}")
    for moves, between in [
        (r"""\"[^"]*"|'[^']*'|\[[^]]*\]""", r"[\s,;]"),
        (r"[^;]+?", ";"),
        (r"[^\t]*[^\s,]", r"\t"),
        (r"[^,]+?", ","),
        (r"\S*[^\s,]|(?:1\.\s*)?[a-iA-I].*[^\s,]", r"\s"),
    ]
]
_TWO_COLUMNS = re.compile(r"""["']?([1-9])["']?\s*[\s,;]\s*["']?([1-9])["']?""")
_WORDS = re.compile(r"(?!.*(?::[0-9]|pos=))(?:.*[^\W\d_]{3}.*|\D*)")
"""A header or a title: it has a word or has no digit, and is not a named game or an address."""


class Positions:
    """Finds the position on each line. It needs them in order, as one line can explain the next."""

    def __init__(self) -> None:
        self.headers: list[tuple[int, IllegalMove]] = []
        """The lines skipped above the first position, each with the reason that it is not one."""
        self.begun = False
        self._scored = False
        """Whether the last clear line had a score. If so, `7 2` is a column and a score."""

    def on_line(self, number: int, line: str) -> str | None:
        """The text of the position, or None. Raises IllegalMove if it is not a move string."""
        text = line.partition("#")[0].strip().rstrip(",;\t ")
        if not text.strip("\"'`,;\t "):
            return None
        if either := _TWO_COLUMNS.fullmatch(text):
            self.begun = True
            return either[1] if self._scored else either[1] + either[2]
        scored = next(filter(None, (form.fullmatch(text) for form in _WITH_SCORE)), None)
        moves = scored["moves"] if scored else text
        try:
            read(moves)
        except IllegalMove as refusal:
            in_fields = scored is not None and any(mark in text for mark in ",;\t")
            if self.begun or in_fields or not _WORDS.fullmatch(text):
                raise
            self.headers = [*self.headers[:9], (number, refusal)]
            return None
        self.begun, self._scored = True, scored is not None
        return moves
