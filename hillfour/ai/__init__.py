"""The opponents, the solver and the coach.

On x86-64 the engine is compiled twice: for any processor, and in `modern/` for those that can count
bits in one instruction. Whichever is first on this package's path is the one that is loaded.
"""

from contextlib import suppress
from pathlib import Path

with suppress(ImportError):
    from hillfour.ai.processor import MODERN

    if MODERN:
        __path__.insert(0, str(Path(__file__).with_name("modern")))
