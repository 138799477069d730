"""Progress: whether the player is improving, and the record."""
