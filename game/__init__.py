"""What happens: events, replacement, layers, effects, the stack, turns, combat.

The rules call on each other in circles, so modules here import each other whole (`from apnap.game import moving`)
and use what is inside only when called. Importing the package loads them all, which fills the interpreter's tables.
"""

import importlib
import pkgutil

importlib.import_module(f"{__name__}.stack.actions")
for _module in pkgutil.walk_packages(__path__, f"{__name__}."):
    importlib.import_module(_module.name)
