"""Sweeps: cards of a pool are added to scenarios, to find where rulings stop holding. `running.sweep` is the way in."""
