"""`hillfour train`."""

from hillfour.commands.play import play
from hillfour.core.rules import Rules
from hillfour.features.game.in_play import Request
from hillfour.features.train.training import Training
from hillfour.ui.display.abilities import Abilities
from hillfour.ui.display.flags import Flags


def train(rules: Rules | None, seed: int | None, flags: Flags, abilities: Abilities) -> int:
    """With no `rules`, it is for the game on the board, as it is from the menu."""
    request = Request(seed=seed)
    return play(request, flags, abilities, lambda stack: stack.open(Training(stack, rules)))
