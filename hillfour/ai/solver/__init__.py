"""Exact answers: the search, its tables and the opening books."""
