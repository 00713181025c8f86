"""Measures apnap beside its baselines: `python -m benchmarks`. docs/speed.md gives the method."""
