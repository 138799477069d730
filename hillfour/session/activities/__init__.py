"""What the player is doing now: a stack of activities, with the game at the bottom."""
