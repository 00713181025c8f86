"""Short cuts in ordering replacement effects."""
