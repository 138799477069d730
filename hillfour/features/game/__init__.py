"""The game in play: its board, its score, its opponents, and a friend by message."""
