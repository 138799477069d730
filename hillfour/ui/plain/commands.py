"""What a typed line asks for, in a list or of the menu. Each is answered in the stack's remark."""

import re
from collections.abc import Sequence
from functools import partial

from hillfour.core.words import quoted
from hillfour.features.joins import offers
from hillfour.stack.activity import Stack
from hillfour.stack.boxes import ListBox, Question, Row, Shortcut
from hillfour.stack.offers import Action, offer_for_key
from hillfour.ui.plain import aloud

MORE = (
    "There is also m menu, c copy, games, resume NUMBER, discard NUMBER, discarded,"
    " restore NUMBER, past, review NUMBER, play OPPONENT, game hill, game classic, studies,"
    " puzzles, lessons, summit, cards, card NUMBER and progress."
)


def usage(stack: Stack) -> str:
    """The words that are taken now."""
    taken = []
    for offer in offers(stack.top):
        if offer.now and offer.words and not offer.drops_a_disc:
            first, *others = offer.words.split(", ")
            letters = [word for word in others if len(word) == 1]
            taken.append(" ".join([*letters, first]))
    taken += [f"{phrase.word} {phrase.takes}" for phrase in stack.top.phrases()]
    number = "a row's number" if isinstance(stack.top, ListBox) else "a column number"
    return f"Type {number}, or {', '.join(taken)}, b board, ? help, q quit."


def row_command(stack: Stack, typed: str) -> Action | None:
    """In a list, a number chooses its row, and Enter the one that is suggested."""
    if not isinstance(stack.top, ListBox):
        return None
    if typed in ("", "go"):
        return next((row.action for row in stack.top.rows() if row.is_suggested), None)
    if not typed.isdecimal():
        return None
    if row := _numbered(stack.top.rows(), typed):
        return row.action
    return partial(stack.answer, f"There is no row {quoted(typed)}.")


def phrase_command(stack: Stack, typed: str) -> Action | None:
    """A word, and the text after it. The top activity's words come before the menu's."""
    word, _, rest = typed.partition(" ")
    for phrase in stack.top.phrases():
        if phrase.word == word.lower():
            return partial(phrase.action, rest)
    from hillfour.features import menu  # it loads every feature

    for phrase in menu.phrases(stack):
        if phrase.word == word.lower():
            return partial(phrase.action, rest)
    for shortcut in menu.shortcuts(stack):
        for words in shortcut.words.split(", "):
            pattern = words.replace(" ", " +") + "(?: +(.*))?"
            if found := re.fullmatch(pattern, typed, re.IGNORECASE | re.DOTALL):
                return partial(_take_the_shortcut, stack, shortcut, found[1] or "")
    return None


def _numbered(rows: Sequence[Row], number: str) -> Row | None:
    for at, row in enumerate(rows, 1):
        if str(at) == number:
            return row
    return None


def _take_the_shortcut(stack: Stack, shortcut: Shortcut, typed: str) -> None:
    rows = shortcut.rows()
    number, _, text = typed.partition(" ")
    row = _numbered(rows, number if shortcut.takes_text else typed)
    if row is None:
        lines = [f"There is no {shortcut.noun} {quoted(typed)}."] if typed else []
        lines += aloud.numbered(rows)
        lines.append(f"Type {shortcut.how}." if rows else shortcut.if_empty)
        stack.answer("\n".join(lines))
    elif offer := offer_for_key(row.offers, shortcut.key):
        offer.action()
        _answer_any_question(stack, row, text)
        if shortcut.afterwards and row.game:
            stack.answer(f"{shortcut.afterwards} {aloud.moves(row.game)}")
    else:
        row.action()


def _answer_any_question(stack: Stack, row: Row, text: str) -> None:
    """The full screen would ask for a study's name. Here it follows the number."""
    question = stack.top
    if not isinstance(question, Question):
        return
    stack.leave()
    if text:
        question.then(text)
    else:
        stack.answer(f"{row.label}\nType name, the number and then the new name.")
