"""The library and the records."""
