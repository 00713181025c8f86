"""Ability trees: what the grammar makes of a card's text, and what the engine interprets.

Use as `from apnap.model import tree as t`.
"""
# ruff: noqa: F403

from apnap.model.tree.abilities import *
from apnap.model.tree.actions import *
from apnap.model.tree.amounts import *
from apnap.model.tree.base import *
from apnap.model.tree.casting import *
from apnap.model.tree.combat import *
from apnap.model.tree.conjuring import *
from apnap.model.tree.continuous import *
from apnap.model.tree.costs import *
from apnap.model.tree.designations import *
from apnap.model.tree.effects import *
from apnap.model.tree.events import *
from apnap.model.tree.faces import *
from apnap.model.tree.filters import *
from apnap.model.tree.frames import *
from apnap.model.tree.gaining import *
from apnap.model.tree.groups import *
from apnap.model.tree.hidden_cards import *
from apnap.model.tree.history import *
from apnap.model.tree.identity import *
from apnap.model.tree.keywords import *
from apnap.model.tree.links import *
from apnap.model.tree.mana import *
from apnap.model.tree.melding import *
from apnap.model.tree.piles import *
from apnap.model.tree.refs import *
from apnap.model.tree.replacements import *
from apnap.model.tree.resolution import *
from apnap.model.tree.turns import *
