"""The turn and its steps (500-514), and state-based actions (704)."""
