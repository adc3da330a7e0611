"""What every game shares: the agenda driver, chance, events, messages and the protocol that rules follow."""
