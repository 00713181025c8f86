"""The engine for free play, and for what a player can force.

There it matters who chooses, when, and knowing what. A short cut that postpones a choice lets its chooser see the
future, and one that makes several players' choices at once, or drops a line because another ends alike, loses who
could have brought that line about. So only those are kept that work out facts sooner, or that leave out an option of
one player's for another of the same player's which comes to the same at that very moment.
"""

from __future__ import annotations

from apnap.game.reference import Reference
from apnap.game.shortcuts.at_rest import AtRest
from apnap.game.shortcuts.creature_types import CreatureTypes
from apnap.game.shortcuts.free_play.engines import FreePlay, LikeTriggers
from apnap.game.shortcuts.idle_hooks import IdleHooks
from apnap.game.shortcuts.layers.layer_cache import LayerCache
from apnap.game.shortcuts.layers.layer_trials import LayerTrials
from apnap.game.shortcuts.layers.timestamps import Timestamps
from apnap.game.shortcuts.libraries.library_keys import LibraryKeys
from apnap.game.shortcuts.mentions import Mentions
from apnap.game.shortcuts.paying.cost_orders import CostOrders
from apnap.game.shortcuts.paying.idle_mana import IdleMana
from apnap.game.shortcuts.paying.written_mana import WrittenMana
from apnap.game.shortcuts.symmetry import Symmetry
from apnap.game.shortcuts.wary import Wary, WaryCounting, is_needed
from apnap.game.shortcuts.winnowing import Winnowing
from apnap.game.vocabulary import Vocabulary


class Timely(
    AtRest,
    CostOrders,
    CreatureTypes,
    FreePlay,
    IdleHooks,
    IdleMana,
    LayerCache,
    LayerTrials,
    LibraryKeys,
    LikeTriggers,
    Mentions,
    Symmetry,
    Timestamps,
    Winnowing,
    WrittenMana,
):
    wary: type[Reference] = Wary

    @classmethod
    def suited_to(cls, vocabulary: Vocabulary) -> type[Reference]:
        return cls.wary if is_needed(vocabulary) else cls


class TimelyCounting(Timely):
    """As `fast.Counting`."""

    wary = WaryCounting
    classes = Reference.classes
    shuffled_classes = Reference.shuffled_classes
    unlike_orders = Reference.unlike_orders
