"""Short cuts in ordering and announcing triggers."""
