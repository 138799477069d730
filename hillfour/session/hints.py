"""Hints and the overlay, for the game in play."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from hillfour.ai.coach.hint import Hint, hint, winning_cells
from hillfour.ai.limit import Limit
from hillfour.ai.solver.oracle import consult
from hillfour.core.match import Match
from hillfour.core.verdict import Verdict, Verdicts
from hillfour.ui.render.board import Label
from hillfour.ui.render.canvas import Run, Text
from hillfour.ui.render.layout import View
from hillfour.ui.render.palette import DISCS
from hillfour.ui.tui.lane import Background
from hillfour.ui.words import coach as advice

LEGEND = f"W3 win in 3, L3 loss in 3, D draw. Winning cell: {DISCS[0]}! in reach, ({DISCS[0]}) not."


def verdict_list(verdicts: Verdicts) -> list[Text]:
    return [
        [Run(f"{column} ", "soft"), Run(advice.brief(verdict), advice.label(verdict).ink)]
        for column, verdict in sorted(verdicts.items())
    ]


class Coach:
    def __init__(self, background: Background, on_progress: Callable[[Hint | None], None]) -> None:
        self.overlay = False
        self._background, self._on_progress = background, on_progress
        self._asked = False
        self._verdicts: dict[int, Verdict] = {}
        self._hint: Hint | None = None

    def ask(self, match: Match) -> None:
        """The first press is a hint, the second the overlay, and the third puts both away."""
        if self.overlay:
            self.overlay = False
            self.follow(match)
        elif self._asked:
            self.overlay = True
        else:
            self._analyze(match)

    def follow(self, match: Match) -> None:
        """The position has changed."""
        self._background.cancel()
        self._asked, self._verdicts, self._hint = False, {}, None
        if self.overlay and not match.position.outcome and not match.computer_to_play:
            self._analyze(match)

    def annotated(self, view: View) -> View:
        if not self._asked:
            return view
        match, best = view.scene.match, self._hint and self._hint.column
        if not self.overlay:
            words = advice.hint_sentence(self._hint, match) if self._hint else "Working it out…"
            scene = replace(view.scene, labels={best: Label("★", "★", "good")} if best else {})
            refused = view.note.ink == "bad"
            return replace(view, scene=scene, note=view.note if refused else Run(words))
        labels = dict.fromkeys(match.position.legal_columns, advice.UNKNOWN)
        labels |= {c: advice.label(verdict, c == best) for c, verdict in self._verdicts.items()}
        scene = replace(view.scene, labels=labels, threats=winning_cells(match.position))
        note = view.note if view.note.text else Run(LEGEND, "soft")
        return replace(view, scene=scene, note=note, aside=verdict_list(self._verdicts))

    def _analyze(self, match: Match) -> None:
        position, self._asked = match.position, True

        def verdicts(limit: Limit) -> Iterator[tuple[int, Verdict]]:
            with consult(position.rules, limit) as oracle:
                for column in position.legal_columns:
                    yield column, oracle.verdict_of(position, column)

        def learn(answer: tuple[int, Verdict]) -> None:
            self._verdicts.update([answer])
            if len(self._verdicts) == len(position.legal_columns):
                self._hint = hint(position, self._verdicts)
            self._on_progress(None if self.overlay else self._hint)

        self._background.start(verdicts, learn)
