"""How plain mode speaks and listens."""

from collections.abc import Iterable, Iterator

from hillfour.core.notation import TOO_LONG
from hillfour.session.profile import Profile
from hillfour.ui.words.text import Words

QUIT = ("q", "quit", "exit")


def say(*lines: Words | str) -> None:
    if any(lines):
        print(*filter(None, lines), sep="\n", flush=True)


def listen(lines: Iterable[str | None], profile: Profile) -> Iterator[str]:
    """Each line that is typed, until one quits. None stands for a line that was too long."""
    profile.save()
    for line in lines:
        if line is None:
            say(f"That line is ignored: {TOO_LONG}")
        typed = (line or "").strip().lower()
        if typed in QUIT:
            return
        yield typed
        profile.save()
