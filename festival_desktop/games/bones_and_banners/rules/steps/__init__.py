"""The steps, by the rulebook's sections."""
