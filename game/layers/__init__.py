"""The layer system (613)."""
