"""What the lessons on the first discs say."""

from hillfour.ui.words.lessons.script import Script

NAMES: dict[str, str] = {}
"""By the lesson's key."""
SCRIPTS: dict[str, Script] = {}
