"""The `.festival` format."""
