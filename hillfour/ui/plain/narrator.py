"""Reads the top activity aloud. Of a page that it has read before, it says what has changed."""

from collections.abc import Callable
from weakref import WeakKeyDictionary

from hillfour.core.match import Match
from hillfour.page import sentences
from hillfour.page.page import Page, Scoreboard
from hillfour.page.text import Words
from hillfour.stack.activity import Activity, BoardActivity, Stack
from hillfour.stack.boxes import Box, ListBox, Reading
from hillfour.ui.plain import aloud


class Narrator:
    def __init__(self, stack: Stack, say: Callable[[str], object]) -> None:
        self._stack = stack
        self._say = say
        self.has_had_news = False
        """It is set by anything that is said, apart from the cue."""
        self._greeted: Activity | None = None
        self._page: Page | None = None
        """The top board's, as it was last read."""
        self._paragraphs: list[str] = []
        """What that page, or the top box, then had to say."""
        self._paragraphs_of_the_game: list[str] = []
        """What the game had to say when it was last covered."""
        self._rows: WeakKeyDictionary[Activity, list[str]] = WeakKeyDictionary()
        """Each list as it was last read, which may be before an exercise covered it."""
        self._remark = Words()
        self._a_disc_may_fall = False

    def notice(self, usage: Callable[[], str], may_fall: bool) -> None:
        """Something has happened. An activity that has come to the top is named at once."""
        self._a_disc_may_fall |= may_fall
        top = self._stack.top
        if top is self._greeted or isinstance(top, Reading):  # that is read and closed at once
            return
        if self._greeted is self._stack.game:
            self._paragraphs_of_the_game = self._paragraphs
        self._greeted = top
        self._page = None
        self._paragraphs = []
        if isinstance(top, Box):
            ending = "" if top.title.endswith("?") else "."
            self._tell([f"{top.title}{ending} {top.introduction()}".rstrip()])
            return
        page = self._stack.board.page()
        if page.scoreboard:
            self._tell([*aloud.introduction(page.match, page.scoreboard), usage()])
            self._page = page
            self._paragraphs = self._paragraphs_of_the_game
        elif self._stack.board.wants_a_picture:
            self._tell([f"{page.heading}."])
        else:
            self._tell([f"{page.subject or page.heading}. {usage()}"])

    def read(self) -> None:
        """Say whatever is new."""
        top = self._stack.top
        if isinstance(top, BoardActivity):
            self._read_the_board(top)
            return
        self._read_the_remark()
        if isinstance(top, ListBox):
            self._read_the_rows(top)

    def read_again(self) -> None:
        """Say the page's words once more, for a player who has asked for them."""
        self._paragraphs = []
        self._rows.clear()
        self.read()

    def cue(self) -> None:
        """Say what is waited for. This alone is said after every line."""
        top = self._stack.top
        if question := self._stack.pending_question:
            self._say(question.question.aloud)
        elif isinstance(top, ListBox):
            self._cue_for_a_list(top)
        elif isinstance(top, BoardActivity) and (cue := _cue(top.page())):
            self._say(cue)

    def _read_the_board(self, board: BoardActivity) -> None:
        page = board.page()
        if page.scoreboard and self._page:
            self._tell(self._news_of_the_game(self._page, page, page.scoreboard))
        elif board.to_copy:  # a set-up has no moves to tell
            self._tell(self._news_of_the_board(self._page, page))
        self._page = page
        self._a_disc_may_fall = False
        if self._read_the_remark():  # it stands in the note's place, as on the screen
            self._paragraphs.append(page.note.aloud)
        self._read_the_paragraphs(_paragraphs(page, board.takes_drops))

    def _news_of_the_game(self, before: Page, page: Page, scoreboard: Scoreboard) -> list[str]:
        match = page.match
        if not before.scoreboard or before.scoreboard.game_number != scoreboard.game_number:
            self._paragraphs = []
            return _another_game(match, scoreboard)
        was = before.match
        added = _discs_added(was, match)
        if added and was.undone.startswith(added) and not self._a_disc_may_fall:
            news = [f"Redone. {aloud.moves(match)}"]
        elif added:
            news = _landings(match, len(added))
        elif len(match.undone) > len(was.undone) or (was.result and not match.result):
            news = [f"Undone. {aloud.moves(match)}"]
        elif match.position.moves != was.position.moves:
            news = [aloud.moves(match)]
        else:
            news = []
        if match.result and not was.result:
            news += [*aloud.fours(match), aloud.score(match, scoreboard)]
        return news

    def _news_of_the_board(self, before: Page | None, page: Page) -> list[str]:
        match = page.match
        is_a_study = page.steps is not None
        if before and list(before.place) == list(page.place):
            if before.match.position.moves == match.position.moves:
                return []
            if not is_a_study:
                added = _discs_added(before.match, match)
                return _landings(match, len(added)) if added else [aloud.moves(match)]
        self._paragraphs = []
        news = [f"{', '.join([page.heading, *page.place])}. {aloud.moves(match)}"]
        if page.is_a_task and match.position.discs:
            news += aloud.board(match)
        return news

    def _read_the_remark(self) -> bool:
        """False if there is no new one. A question is left to the cue."""
        remark = self._stack.remark
        is_new = bool(remark) and remark is not self._remark
        self._remark = remark
        if is_new and not self._stack.pending_question:
            self._tell([remark.aloud])
        self.has_had_news |= is_new
        return is_new

    def _read_the_paragraphs(self, paragraphs: list[str]) -> None:
        self._tell([one for one in paragraphs if one not in self._paragraphs])
        self._paragraphs = paragraphs

    def _read_the_rows(self, box: ListBox) -> None:
        lines = aloud.numbered(box.rows())
        known = self._rows.get(box, [])
        self._rows[box] = lines
        if len(known) != len(lines):  # the numbers have moved
            known = []
        self._tell([line for line in lines if line not in known])

    def _cue_for_a_list(self, box: ListBox) -> None:
        for row in box.rows():
            if row.is_suggested:
                self._read_the_paragraphs([f"Next: {row.label}. {row.note}".rstrip()])
                self._say("Press Enter to start it, or type a row's number, or leave.")
                return
        self._say("Type a row's number, or leave.")

    def _tell(self, lines: list[str]) -> None:
        for line in filter(None, lines):
            self._say(line)
            self.has_had_news = True


def _another_game(match: Match, scoreboard: Scoreboard) -> list[str]:
    news = ["Resumed." if scoreboard.is_resumed else "New game."]
    news += aloud.introduction(match, scoreboard)
    if match.by_message and match.position.discs:  # a friend's disc may have brought it here
        news += [aloud.landing(match), *aloud.fours(match)]
    return news


def _discs_added(before: Match, after: Match) -> str:
    """Empty unless the one game goes on from the other."""
    if after.position.moves.startswith(before.position.moves):
        return after.position.moves[before.position.discs :]
    return ""


def _landings(match: Match, count: int) -> list[str]:
    return [aloud.landing(match.at(position)) for position in match.position.history()[-count:]]


def _paragraphs(page: Page, takes_drops: bool) -> list[str]:
    """All that the page has to say, apart from its discs and its cue."""
    is_a_study = page.steps is not None
    lines = []
    if page.is_a_headline:
        lines.append(page.status.aloud if is_a_study else f"{page.status.aloud}.")
    lines += [said.aloud for said in (page.note, *page.coach)]
    if page.end_card:
        lines += [said.aloud for said in page.end_card.lines]
    if takes_drops or is_a_study:  # or else the marks are of a turn that is over
        lines += aloud.marks(page)
    lines += aloud.findings(page)
    if page.scoreboard:
        lines.append(sentences.free_move(page.match).aloud)
    return lines


def _cue(page: Page) -> str:
    parts = [] if page.is_a_headline else [page.status.aloud]
    if page.end_card:
        parts.append(f"Press Enter to {page.end_card.next_step}")
    if ways_on := [advice.aloud for advice in page.advice if advice.aloud]:
        parts.append(f"Type {', or '.join(ways_on)}.")
    return ". ".join(parts)
