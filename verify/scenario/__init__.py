"""From what a scenario says to a game: its cards, families, board and steps."""
