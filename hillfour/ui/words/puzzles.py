"""What a puzzle says."""

from datetime import date

from hillfour.ai.coach.puzzles import Judgement, Mark
from hillfour.session.attempt import Attempt
from hillfour.session.collections import Collection, Daily
from hillfour.session.profile import Profile
from hillfour.ui.words import game
from hillfour.ui.words.coaching import coach, ideas
from hillfour.ui.words.text import Tone, Words, name, words

OWN = "From your games"


def name_of(among: Daily | Collection) -> str:
    if isinstance(among, Daily):
        return "Today's"
    if among.own:
        return OWN
    return (among.grade or ideas.NAMES[among.theme]).capitalize()


def count(among: Daily | Collection, profile: Profile) -> str:
    if isinstance(among, Daily):
        attempt = Attempt.daily(profile, among.rules, among.day)
        return "solved" if attempt.marked else attempt.puzzle.grade
    every, to_do = len(among.puzzles(profile)), len(among.to_do(profile))
    if among.own:
        return f"{to_do} of {every} due" if every else "none yet"
    return f"{every - to_do} of {every} solved"


def heading(attempt: Attempt) -> str:
    if attempt.day is None:
        return "Puzzle"
    return "Today's puzzle" if attempt.day == date.today() else f"Puzzle of {attempt.day}"


def kind(attempt: Attempt) -> str:
    """The theme would be a hint, unless the player chose by it."""
    return name_of(attempt.among).lower()


def status(attempt: Attempt) -> Words:
    if attempt.judgement and attempt.missed:
        return words("Not that one" if attempt.judgement.mark is Mark.WRONG else "A slower win")
    if attempt.players_turn:
        return name(attempt.turn, attempt.turn.position.turn) + f" to play and {_task(attempt)}"
    if attempt.finished and not attempt.helped:
        how = "after a miss" if attempt.slipped else "with a nudge"
        return words("A clean solve" if attempt.clean else f"Solved {how}")
    return game.status(attempt.match) if not attempt.finished else words("With help")


def remark(attempt: Attempt) -> Words:
    """On the last thing that the player did."""
    if attempt.answer:
        return words(f"Play column {attempt.answer}.", Tone.GOOD)
    if attempt.judgement:
        return _judgement(attempt, attempt.judgement)
    return words(_nudge(attempt)) if attempt.nudged and attempt.players_turn else Words()


def _nudge(attempt: Attempt) -> str:
    theme = attempt.puzzle.theme
    if theme is None and attempt.puzzle.length > 1:
        return "Look for a threat that leaves no good answer. Ask again for the column."
    return f"Think of {ideas.NAMES[theme]}. {ideas.TIPS[theme]} Ask again for the column."


def _task(attempt: Attempt) -> str:
    if not attempt.puzzle.length:
        return "save the game"
    discs = attempt.puzzle.discs_left(attempt.turn.position)
    return "win now" if discs == 1 else f"win in {discs} discs"


def _why(attempt: Attempt, judgement: Judgement) -> Words:
    line, match = judgement.why, attempt.turn
    if line and not attempt.puzzle.length:
        return f"In your game you played {line.column}. " + coach.losing(line, match)
    if line and line.tactic:
        return ideas.shown(line.tactic.idea, match, line.winner) + "."
    return words("It makes four." if line else "It holds.")


def _judgement(attempt: Attempt, judgement: Judgement) -> Words:
    column, position = f"Column {judgement.column}", attempt.turn.position
    other = name(attempt.turn, position.turn.other)
    reply = judgement.sequel.moves[position.discs + 1 : position.discs + 2]
    match judgement.mark:
        case Mark.SOLVED if attempt.helped:
            return words("That is the way. Press u to solve it without help.")
        case Mark.SOLVED:
            return words("Solved! " + _why(attempt, judgement), Tone.GOOD)
        case Mark.RIGHT:
            defence = f" holds out with {position.last_column}."
            return words(f"{column} is right. " + other + defence, Tone.GOOD)
        case Mark.SLOWER:
            slower = coach.result(judgement.verdict)
            return words(f"{column} {slower}. There is a quicker way.")
        case _ if not reply:
            return words(f"{column} only draws.")
        case _:
            result = coach.result(judgement.verdict) if judgement.verdict.result else "only draws"
            return f"{column} {result}. " + other + f" answers with {reply}."
