"""Static abilities and lasting effects (604, 611)."""
