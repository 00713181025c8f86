"""What things are: terms, ability trees, objects, state, events."""
