"""The table screen: its observable model, and the frame round every game."""
