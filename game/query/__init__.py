"""Questions about the game: which objects, how many, what has happened, which effects are in force."""
