"""What a puzzle says."""

from hillfour.ai.coach.plan import RuleOfThumb
from hillfour.ai.coach.puzzles import DRILL_TURNS, Judgement, Ruling
from hillfour.ai.coach.topics import topic_named
from hillfour.core.words import counted
from hillfour.features.train.attempt import Attempt, Kind
from hillfour.features.train.puzzle_sets import Collection, Daily, Drill
from hillfour.store.profile import Profile
from hillfour.ui.words import game
from hillfour.ui.words.coaching import coach, ideas, review, topics
from hillfour.ui.words.text import Tone, Words, name, words

SOLVED = "solved"
OWN = "From your games"


def name_of(among: Daily | Collection | Drill) -> str:
    if isinstance(among, Daily):
        return "Today's"
    if isinstance(among, Drill):
        return "Your opening"
    if among.own:
        return OWN
    if among.theme:
        return ideas.NAMES[among.theme].capitalize()
    return (among.grade or "at your level").capitalize()


def count(among: Daily | Collection | Drill, profile: Profile) -> str:
    if isinstance(among, Daily):
        attempt = Attempt.daily(profile, among.rules, among.day)
        return SOLVED if attempt.marked else attempt.puzzle.grade
    if isinstance(among, Drill):
        return f"wrong in {counted(len(among.games), 'game')}"
    every, to_do = len(among.puzzles(profile)), len(among.to_do(profile))
    if among.own:
        return f"{to_do} of {every} due" if every else "none yet"
    return f"{every - to_do} of {every} solved"


def heading(attempt: Attempt) -> str:
    if attempt.day is None:
        return "Drill" if attempt.kind is Kind.DRILL else "Puzzle"
    return "Today's puzzle" if attempt.kind is Kind.DAILY else f"Puzzle of {attempt.day}"


def kind(attempt: Attempt) -> str:
    """The theme would be a hint, unless the player chose by it."""
    return name_of(attempt.among).lower()


def status(attempt: Attempt) -> Words:
    if attempt.judgement and attempt.missed:
        return words("Not that one" if attempt.judgement.ruling is Ruling.WRONG else "A slower win")
    if attempt.players_turn:
        return name(attempt.turn, attempt.turn.position.turn) + f" to play and {_task(attempt)}"
    if attempt.finished and not attempt.helped:
        return words(_how_solved(attempt))
    return game.status(attempt.match) if not attempt.finished else words("With help")


def remark(attempt: Attempt) -> Words:
    """On the last thing that the player did."""
    if attempt.answer:
        return words(f"Play column {attempt.answer}.", Tone.GOOD)
    if attempt.judgement:
        return _judgement(attempt, attempt.judgement)
    if not attempt.players_turn:
        return Words()
    if attempt.trace.nudged:
        return words(_nudge(attempt))
    mistake = attempt.puzzle.own or attempt.puzzle.opening
    if mistake and attempt.turn.position.moves == mistake.moves:
        return words(f"In your game you played {mistake.played}.", Tone.QUIET)
    return Words()


def _how_solved(attempt: Attempt) -> str:
    if attempt.trace.missed:
        return "Solved after a miss"
    if attempt.trace.shown:
        return "Solved after seeing the answer"
    return "Solved with a nudge" if attempt.trace.nudged else "A clean solve"


def _nudge(attempt: Attempt) -> str:
    theme, own = attempt.puzzle.theme, attempt.puzzle.own
    if own and not own.length:
        return f"{topics.tip(topic_named(own.theme))} Ask again for the column."
    if attempt.puzzle.opening:
        return f"{topics.tip(RuleOfThumb.OPEN_LINES)} Ask again for the column."
    if theme is None and attempt.puzzle.length > 1:
        return "Look for a threat that leaves no good answer. Ask again for the column."
    return f"Think of {ideas.NAMES[theme]}. {ideas.TIPS[theme]} Ask again for the column."


def _task(attempt: Attempt) -> str:
    if opening := attempt.puzzle.opening:
        turn = (attempt.turn.position.discs - len(opening.moves)) // 2 + 1
        return f"{'keep the win' if opening.result else 'hold the draw'}, {turn} of {DRILL_TURNS}"
    if not attempt.puzzle.length:
        return "do better"
    discs = attempt.puzzle.discs_left(attempt.turn.position)
    return "win now" if discs == 1 else f"win in {discs} discs"


def _why(attempt: Attempt, judgement: Judgement) -> Words:
    line, match = judgement.why, attempt.turn
    if judgement.fault and judgement.fault.is_fault:
        played = f"In your game you played {judgement.fault.played}. "
        return played + review.reason(judgement.fault, match)
    if attempt.puzzle.opening:
        return words("That is how to play this opening.")
    if line and line.tactic:
        return ideas.shown(line.tactic.idea, match, line.winner) + "."
    return words("It makes four." if line else "It holds.")


def _judgement(attempt: Attempt, judgement: Judgement) -> Words:
    column, position = f"Column {judgement.column}", attempt.turn.position
    other = name(attempt.turn, position.turn.other)
    reply = judgement.sequel.moves[position.discs + 1 : position.discs + 2]
    match judgement.ruling:
        case Ruling.SOLVED if attempt.helped:
            return words("That is the way. Press u to solve it without help.")
        case Ruling.SOLVED:
            return words("Solved! " + _why(attempt, judgement), Tone.GOOD)
        case Ruling.RIGHT:
            verb = "answers" if attempt.puzzle.opening else "holds out"
            defence = f" {verb} with {position.last_column}."
            return words(f"{column} is right. " + other + defence, Tone.GOOD)
        case Ruling.SLOWER:
            slower = coach.result(judgement.verdict)
            return words(f"{column} {slower}. There is a quicker way.")
        case _ if not reply:
            return words(f"{column} only draws.")
        case _:
            result = coach.result(judgement.verdict) if judgement.verdict.result else "only draws"
            return f"{column} {result}. " + other + f" answers with {reply}."
