"""The adapter for phase.rs, through phase-python. What it cannot do is skipped, and never held against the engine."""
