"""What is chosen, paid, counted or left to chance as a spell or ability resolves."""
# ruff: noqa: F403

from apnap.model.tree.resolution.chance import *
from apnap.model.tree.resolution.counters import *
from apnap.model.tree.resolution.handling import *
from apnap.model.tree.resolution.offers import *
from apnap.model.tree.resolution.picks import *
from apnap.model.tree.resolution.provenance import *
