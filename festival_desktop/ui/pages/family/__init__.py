"""The family's pages: its people, their results and their badges."""
