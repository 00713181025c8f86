"""One-shot effects."""
