"""Any number of players, and any card."""
