"""Casual and skilled play, and what the search needs."""
