"""The keywords, creature types and groups of types that a custom set or a scenario defines for itself."""
