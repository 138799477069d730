"""The Summit: the course that teaches the hill's opener to beat every defence."""
