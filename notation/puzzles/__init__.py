"""Forge's puzzle files, read as scenarios."""
