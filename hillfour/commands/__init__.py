"""What each command does. Each returns its exit status."""
