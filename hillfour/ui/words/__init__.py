"""What the game says, on the full screen and in plain mode alike."""
