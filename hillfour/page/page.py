"""All that a board screen has to say, before it is laid out."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple

from hillfour.core.match import Match
from hillfour.core.record import Tally
from hillfour.core.rules import Cell, Four, Side
from hillfour.core.verdict import Verdicts
from hillfour.page.text import Run, Words

if TYPE_CHECKING:
    from hillfour.ai.coach.line import Line  # it loads the solver

LINES_SIGN = "≡"
"""It stands before a count of open lines, so that the count is not taken for a column."""
OPEN_LINES = f"{LINES_SIGN} counts a cell's open lines"
ODD_ROWS = "The odd rows show their numbers"
"""What the digits in the cells may mean."""
WIDE_LABELS = 10
"""The width of a column from which its label is in words."""


class Label(NamedTuple):
    """What is written under a column: the long form where the columns are wide enough."""

    short: str
    long: str
    ink: str
    best: bool = False
    """It is drawn in reverse, which unlike a star takes no more room."""

    def fitted(self, width: int) -> Run:
        text = self.long if width >= WIDE_LABELS else self.short
        if not self.best:
            return Run(text, self.ink)
        padded = f" {text} "
        return Run(padded if len(padded) < width else text, "sky", True, self.ink)


STAR = Label("★", "★", "good")
"""Under a column that the player should play."""


@dataclass(frozen=True)
class Marks:
    """What is drawn on the board besides its discs."""

    cursor: int | None = None
    falling: int | None = None
    """The row that the last disc is passing on its way down."""
    gleam: int | None = None
    """Which disc of a winning line the flourish has reached."""
    labels: Mapping[int, Label] = field(default_factory=dict)
    """By column. They go under the numbers, in place of the marks for the other side's replies."""
    threats: Mapping[tuple[Cell, Side], bool] = field(default_factory=dict)
    """Winning cells to show, and whether each is in reach."""
    line: tuple[Cell, ...] = ()
    """Where the next discs would land, in order."""
    line_is_in_the_words: bool = False
    """The page's words list its columns, so it need not be read aloud as well."""
    four: Four = ()
    """The four that the coach is speaking of."""
    starred: Cell | None = None
    """The disc that made the win."""
    counts: Mapping[Cell, int] = field(default_factory=dict)
    """A number to write in each of these empty cells."""
    chosen: Cell | None = None
    """The cell that counting picks."""
    open_lines: tuple[Four, ...] = ()
    """The open lines through that cell."""
    spots: Mapping[Cell, Side | None] = field(default_factory=dict)
    """Other empty cells that the words speak of, and whose they would be, if anyone's."""
    light: frozenset[Cell] = frozenset()
    """The cells to show as light, while they are empty."""
    digits: str = ""
    """What the digits in the cells mean, where the words are about something else."""
    placing: int | None = None
    """The seat of the next disc, while a position is set up out of turn."""


class FaultSign(NamedTuple):
    """A fault's sign, which is the same in the list, in the graph and under the board."""

    sign: str
    ink: str
    meaning: str

    @property
    def label(self) -> Label:
        return Label(self.sign, self.sign, self.ink)


DECIDED = FaultSign("×", "bad", "decided it")
MISTAKE = FaultSign("?", "text", "mistake")
BLUNDER = FaultSign("~", "soft", "blunder")
"""One that left the result as it was."""
FAULT_SIGNS = DECIDED, MISTAKE, BLUNDER
"""The strongest first."""


class ListedDisc(NamedTuple):
    """A disc in the list of moves, and in the graph."""

    column: int
    seat: int
    proved: bool = False
    leader: int | None = None
    """The seat that stands to win after it."""
    distance: int = 0
    """How many moves away that win is."""
    mark: FaultSign | None = None
    forks: bool = False
    """Another line has a different disc here."""


class Rated(Enum):
    """What the game in play can do to the player's rating."""

    YES = auto()
    IF_LOST = auto()
    """It is assisted, so a win or a draw leaves the rating as it is."""
    NO = auto()


class Scoreboard(NamedTuple):
    """What stands over the game in play."""

    tally: Tally
    this_sitting: Tally | None
    rated: Rated
    game_number: int
    """It changes when another game takes the board."""
    is_resumed: bool


class EndCard(NamedTuple):
    """What stands under the board of a game that has ended. The page's status is its title."""

    lines: Sequence[Words]
    cheers: int | None
    """The winner's seat, unless it is the player who lost."""
    next_step: str
    """What Enter does, as in `play Medium`."""


@dataclass(frozen=True)
class Page:
    """The full screen draws it, and plain mode reads it aloud."""

    title: str
    match: Match
    marks: Marks
    status: Words
    is_a_headline: bool = False
    """The status leads the coach's words, where otherwise it is the cue for the next disc."""
    scoreboard: Scoreboard | None = None
    end_card: EndCard | None = None
    heading: str = ""
    """It stands over any board that has no scoreboard."""
    place: Sequence[str] = ()
    """It follows the heading, as in `chapter 2` and `line 1 of 3`."""
    subject: str = ""
    """The activity's name in full, for which the banner has no room."""
    is_solved: bool = False
    is_a_task: bool = False
    """The player is asked about a position that they have not just played up to."""
    note: Words = field(default_factory=Words)
    """A brief message under the status."""
    advice: Sequence[Words] = ()
    """The ways on. They follow the status, as far as there is room."""
    coach: Sequence[Words] = ()
    """Paragraphs: in the panel where there is one, and else in the note's place."""
    best_play: Sequence["Line"] = ()
    """The lines that there are to step through."""
    verdicts: Verdicts = field(default_factory=dict)
    """Each column's, while the overlay is on."""
    legends: Sequence[Words] = ()
    """Two forms of a legend that replaces `coach`: one for short labels, and one for long."""
    ratings: Sequence[tuple[str, str]] = ()
    """Each seat's name and rating, in a game against the computer."""
    steps: Sequence[ListedDisc] | None = None
    """The line that is being studied. A page that has one gets a graph and a panel."""
    graph_for_banner: bool = False
    """With no room for a panel, a graph of one row stands in the banner's place."""
    present: int = 0
    """The number of the disc in `steps` that is being looked at."""
