"""Ability trees: what the grammar makes of a card's text, and what the engine interprets.

Use as `from apnap.model import tree as t`.
"""
# ruff: noqa: F403, F405

import importlib
import pkgutil

from apnap.model.tree.abilities import *
from apnap.model.tree.amounts import *
from apnap.model.tree.base import *
from apnap.model.tree.continuous import *
from apnap.model.tree.costs import *
from apnap.model.tree.effects import *
from apnap.model.tree.events import *
from apnap.model.tree.faces import *
from apnap.model.tree.filters import *
from apnap.model.tree.mana import *
from apnap.model.tree.refs import *
from apnap.model.tree.replacements import *

# The nodes of further topics are imported from their own modules, but every kind must be known by name.
for _module in pkgutil.iter_modules(__path__):
    importlib.import_module(f"{__name__}.{_module.name}")
