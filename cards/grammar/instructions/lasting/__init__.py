"""Instructions that begin a continuous effect, and the ways in which they say how long it lasts (611.2)."""
