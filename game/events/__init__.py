"""Events: zone changes, damage, counters, and what triggers on them."""
