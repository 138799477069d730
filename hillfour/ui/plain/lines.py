"""How plain mode speaks and listens."""

from collections.abc import Iterator

from hillfour.core.notation import TOO_LONG
from hillfour.session.profile import Profile
from hillfour.ui.words.text import Words

QUIT = ("q", "quit", "exit")


def say(*lines: Words | str) -> None:
    if any(lines):
        print(*filter(None, lines), sep="\n", flush=True)


class Lines(Iterator[str]):
    """Each line that is typed, until one quits. Before it waits for the next, it saves."""

    def __init__(self, source: Iterator[str | None], profile: Profile) -> None:
        """In the source, None stands for a line that was too long."""
        self.ended = False
        self._source, self._profile = source, profile

    def __next__(self) -> str:
        self._profile.save()
        line = QUIT[0] if self.ended else next(self._source, QUIT[0])
        if line is None:
            say(f"That line is ignored: {TOO_LONG}")
        typed = (line or "").strip().lower()
        self.ended = typed in QUIT
        if self.ended:
            raise StopIteration
        return typed
