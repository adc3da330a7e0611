"""The family: its people, their results, and what follows from those."""
