"""The rules, and the state of a match. Standard library only, and no I/O."""
