"""Short cuts in paying costs."""
