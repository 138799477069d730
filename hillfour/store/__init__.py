"""The player's record, games, settings and puzzles. Only this package touches their files."""
