"""What the exact answers mean to a player: hints, the review and puzzles."""
