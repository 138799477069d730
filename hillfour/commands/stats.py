"""`hillfour stats`."""

import json
from textwrap import fill

from hillfour.commands.streams import complain, input_lines
from hillfour.core.record import Tally
from hillfour.core.rules import COLOUR_KEYS, GAMES, RIVAL, TWO_PLAYER, Rules
from hillfour.features.progress.record_table import record_table, reset_warning
from hillfour.store.profile import Profile
from hillfour.ui.render.palette import ASCII


def stats(as_json: bool, reset: bool, yes: bool, ascii_only: bool) -> int:
    profile = Profile(complain)
    if reset:
        if not yes:
            complain(f"{reset_warning(profile.record.tallies())} Reset the record? [y/N]")
            answer = next(input_lines(), None)
            if not answer:
                complain("The record is kept. Add --yes to reset it.")
                return 1
            if answer.strip().lower() not in ("y", "yes"):
                complain("The record is kept.")
                return 0
        profile.record.reset()
        if not profile.close():
            complain("The record could not be reset.")
            return 1
    record = profile.record.tallies()
    if as_json:
        data: dict[str, dict[str, dict[str, int]]] = {name: {} for name in GAMES}
        for (rules, opponent), tally in record.items():
            data[rules.name][opponent] = _results(tally, rules, opponent)
        for rules in GAMES.values():
            data[rules.name][RIVAL]["rating"] = profile.record.rating(rules).points
        print(json.dumps(data))
    elif reset:
        print("The record is reset.")
    else:
        tables = map("\n".join, record_table(record))
        print(_progress(profile, ascii_only), *tables, sep="\n\n")
    return 0


def _results(tally: Tally, rules: Rules, opponent: str) -> dict[str, int]:
    first, second = COLOUR_KEYS[rules.name] if opponent == TWO_PLAYER else ("wins", "losses")
    return {first: tally.wins, second: tally.losses, "draws": tally.draws}


def _progress(profile: Profile, ascii_only: bool) -> str:
    from hillfour.features.game.past_faults import catch_up  # these load the solver
    from hillfour.features.progress.report import report

    catch_up(profile)
    lines = report(profile, chart_in="ascii" if ascii_only else "braille")
    profile.close()
    text = "\n".join(fill(line, 79) for line in lines)
    return text.translate(ASCII) if ascii_only else text
