"""`hillfour stats`."""

import json

from hillfour.commands.streams import complain, input_lines
from hillfour.core.rules import GAMES
from hillfour.store.formats import tally_data
from hillfour.store.store import Store
from hillfour.ui.words import game as phrases


def stats(as_json: bool, reset: bool, yes: bool) -> int:
    store = Store(complain)
    if reset:
        if not yes:
            complain(f"{phrases.reset_warning(store.record())} Reset the record? [y/N]")
            answer = next(input_lines(), None)
            if (answer or "").strip().lower() not in ("y", "yes"):
                complain("The record is kept." + ("" if answer else " Add --yes to reset it."))
                return 0 if answer else 1
        if not store.reset_record():
            complain("The record could not be reset.")
            return 1
    record = store.record()
    if as_json:
        data: dict[str, dict[str, dict[str, int]]] = {name: {} for name in GAMES}
        for (rules, opponent), tally in record.items():
            results = list(tally_data(tally, rules, opponent).items())[:3]  # not the streaks
            data[rules.name][opponent] = dict(results)
        print(json.dumps(data))
    else:
        print("The record is reset." if reset else "\n".join(phrases.record_table(record)))
    return 0
