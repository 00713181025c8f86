"""Setting up a listed board."""
