"""The Oracle grammar."""
