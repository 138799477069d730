"""The one board for looking back at a game: its moments, its summary and its variations."""
