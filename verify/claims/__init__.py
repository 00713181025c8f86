"""Claims, evaluated in a game."""
