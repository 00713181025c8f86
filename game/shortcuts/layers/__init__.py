"""Short cuts in working out the layers."""
