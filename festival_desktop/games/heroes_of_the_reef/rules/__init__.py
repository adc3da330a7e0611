"""The state, steps, secrets and scoring."""
