"""What happens: events, replacement, layers, effects, the stack, turns, combat."""
