"""Your games: those that wait, the studies, the past games and what was discarded."""
