"""What comes from the terminal, and when."""
