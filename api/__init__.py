"""A verifier for Magic: The Gathering rules."""
