"""The game in play: its board, its opponents, and a friend by message."""
