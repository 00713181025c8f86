"""The passes after parsing: zones, pronouns, targets, and checks against the rest of the card."""
