"""Following every line of play."""
