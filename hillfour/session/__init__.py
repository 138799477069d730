"""What the player is doing, with no screen. It alone talks to the store."""
