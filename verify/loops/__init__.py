"""Mandatory loops (104.4b)."""
