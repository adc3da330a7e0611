"""Hints and reviews: the search's findings, put to a person. Each sees only what that seat knew."""
