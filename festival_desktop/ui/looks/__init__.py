"""Pieces, and the pictures that every game shares."""
