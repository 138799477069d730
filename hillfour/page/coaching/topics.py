"""What there is to practise, in the same words everywhere."""

from hillfour.ai.coach.ideas import Idea
from hillfour.ai.coach.topics import Basics, Topic

TIPS: dict[Topic, str] = {
    Idea.TWO_THREATS: "Look for the one disc that would make two threes at once.",
    Idea.STACKED_THREATS: "Watch for two winning cells, one on top of the other.",
    Idea.CELL_ABOVE: "Before you drop a disc, look at the cell that it opens.",
    Idea.FORCING_RUN: "Follow each threat and its forced block to see where they lead.",
    Idea.STEERING: "Ask which three columns your disc hands over, and what is in them.",
    Idea.FREE_MOVE: "Before you fill a column, see if its neighbours are full too.",
    Idea.POCKET: "When play is walled in, count the empty cells: the last frees the other side.",
    Idea.NO_SAFE_COLUMN: "Once a threat stands, count the safe discs left to each side.",
    Basics.THREES: "Before each disc, check whether either side can make four.",
    Basics.OPEN_LINES: "When nothing is urgent, play the cell on the most possible fours.",
    Basics.OPENING: "Some early positions are best learnt by heart.",
    Basics.AHEAD: "Before you drop a disc, picture their best answer, and then yours.",
}


def name_of(topic: Topic) -> str:
    return "counting open lines" if topic is Basics.OPEN_LINES else topic.value
