"""The main window, and what its commands do."""
