"""What each file holds, and how it is changed."""
