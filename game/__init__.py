"""What happens: events, replacement, layers, effects, the stack, turns, combat.

Importing a module changes nothing elsewhere. `rulebook` puts the rules together, and a `Game` is given them.
"""

import importlib

importlib.import_module(f"{__name__}.stack.actions")
