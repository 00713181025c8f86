"""Costs and mana (106, 118, 601.2f-h)."""
