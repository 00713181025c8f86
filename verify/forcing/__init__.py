"""What a player can force: the game as a graph, the search for a strategy, and its replay on the reference."""
