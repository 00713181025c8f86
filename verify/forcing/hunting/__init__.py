"""Guesses at a winning strategy. They choose what the graph plays next, and no value rests on them."""
