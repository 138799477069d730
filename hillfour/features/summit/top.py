"""What the player sees on passing the exam."""

from hillfour.core.progress import EXAM, EXAM_GAMES
from hillfour.core.rules import Rules
from hillfour.features.summit.picture import sunrise
from hillfour.features.summit.progress import CourseProgress
from hillfour.page.text import Run, Text
from hillfour.stack.activity import Stack
from hillfour.stack.boxes import Reading

_IN_DISCS = [
    "●●● ● ● ●   ● ●   ● ● ●●●",
    "●   ● ● ●● ●● ●● ●● ●  ● ",
    "●●● ● ● ● ● ● ● ● ● ●  ● ",
    "  ● ● ● ●   ● ●   ● ●  ● ",
    "●●● ●●● ●   ● ●   ● ●  ● ",
]


class OnTheTop(Reading):
    title = "You have passed the exam"
    width = 60

    def __init__(self, stack: Stack, rules: Rules) -> None:
        super().__init__(stack)
        self.in_colours_of = rules
        self._progress = CourseProgress(self.profile, rules)

    def lines(self, room: int, flat: bool) -> list[Text]:
        is_wide = room >= 2 * len(_IN_DISCS[0])
        word: list[Text] = []
        for row in _IN_DISCS:
            # With no gaps between them, round discs make no letters.
            text = " ".join(row) if is_wide else row.replace("●", "█")
            word.append([Run(text, "them disc", True)])
        title, *rest = self.paragraphs()
        said: list[Text] = [[Run(title, "good", True)]]
        if is_wide:
            said = [[], *said, *([Run(sentence)] for sentence in rest)]
        centred = [
            [run._replace(text=run.text.center(room)) for run in line] for line in word + said
        ]
        gap: list[Text] = [[]] if is_wide else []
        return [*sunrise(room, 8 if is_wide else 6, flat), *gap, *centred]

    def paragraphs(self) -> list[str]:
        progress = self._progress
        day = progress.milestones[EXAM]
        return [
            "You stand on the Summit.",
            f"You won {EXAM_GAMES} in a row, on the cards you knew least.",
            f"Your flag has flown here since {day.day} {day:%B %Y}.",
        ]
