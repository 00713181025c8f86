"""Casting, activating and resolving (405, 601-603, 608)."""
