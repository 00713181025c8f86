"""Placeholders, and the passes after parsing that settle them: zones, pronouns, targets and X."""
