"""The Festivals: travellers bid tickets in secret, and race across Indonesia to each festival."""
