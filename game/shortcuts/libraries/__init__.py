"""Short cuts in what libraries hold."""
