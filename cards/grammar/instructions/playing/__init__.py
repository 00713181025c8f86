"""Instructions and permissions to cast or play cards from other zones, and on other terms."""
