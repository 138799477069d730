"""What the player sees: the full screen, and plain mode."""
