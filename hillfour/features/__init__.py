"""What the player can do. Each package has its state, its keys and its words, and no Textual."""
