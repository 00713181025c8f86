"""What happens: events, replacement, layers, effects, the stack, turns, combat.

The sub-packages stand in the order that pyproject.toml lists, and each imports only from those below it. Importing a
module changes nothing elsewhere: `rulebook` puts the rules together, and a `Game` is given them.
"""
