"""What the full screen and plain mode share: the one way in which anything happens."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Mapping
from functools import partial

from hillfour.stack.activity import Stack
from hillfour.stack.jobs import Job
from hillfour.stack.offers import Action, Offer


class FrontEnd(ABC):
    def __init__(self, stack: Stack) -> None:
        self.stack = stack

    def carry_out(self, action: Action, may_fall: bool = False) -> None:
        """Every key, click, paste, typed line and search's finding comes through here.

        With `may_fall`, a disc that the action adds is being played, and not merely shown.
        """
        action()
        self.redraw(may_fall)
        self.run_searches(self.stack.jobs())
        self.once_drawn(self.stack.profile.save)

    def take(self, offer: Offer) -> None:
        self.carry_out(partial(self.stack.take, offer), may_fall=offer.drops_a_disc)

    def do(self, command: Action, may_fall: bool = False) -> None:
        """Carry out a command that is no offer, such as a row's or a paste."""
        self.carry_out(partial(self.stack.do, command), may_fall)

    @abstractmethod
    def redraw(self, may_fall: bool) -> None:
        """Show the top activity as it now is."""

    @abstractmethod
    def run_searches(self, jobs: Mapping[Hashable, Job]) -> None:
        """Start those that are new, and cancel any that is no longer listed."""

    @abstractmethod
    def once_drawn(self, save: Action) -> None:
        """Call this when the player has seen the change, so that the disk cannot delay that."""
