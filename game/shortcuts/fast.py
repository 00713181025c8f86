"""The engine with every short cut."""

from __future__ import annotations

from apnap.game.reference import Reference
from apnap.game.shortcuts.blind_triggers import BlindTriggers
from apnap.game.shortcuts.cost_orders import CostOrders
from apnap.game.shortcuts.creature_types import CreatureTypes
from apnap.game.shortcuts.entering_order import EnteringOrder
from apnap.game.shortcuts.idle_mana import IdleMana
from apnap.game.shortcuts.layer_cache import LayerCache
from apnap.game.shortcuts.layer_trials import LayerTrials
from apnap.game.shortcuts.lazy_piles import LazyPiles
from apnap.game.shortcuts.lazy_triggers import LazyTriggers
from apnap.game.shortcuts.library_keys import LibraryKeys
from apnap.game.shortcuts.listed_order import ListedOrder
from apnap.game.shortcuts.mentions import Mentions
from apnap.game.shortcuts.payment_plans import PaymentPlans
from apnap.game.shortcuts.replacement_order import ReplacementOrder
from apnap.game.shortcuts.roaming import Roaming
from apnap.game.shortcuts.symmetry import Symmetry
from apnap.game.shortcuts.timestamps import Timestamps
from apnap.game.shortcuts.written_mana import WrittenMana


class Fast(
    BlindTriggers,
    CostOrders,
    CreatureTypes,
    EnteringOrder,
    IdleMana,
    LayerCache,
    LayerTrials,
    LazyPiles,
    LazyTriggers,
    LibraryKeys,
    ListedOrder,
    Mentions,
    PaymentPlans,
    ReplacementOrder,
    Roaming,
    Symmetry,
    Timestamps,
    WrittenMana,
):
    """No two of them answer the same question."""


class Counting(Fast):
    """Objects that look alike are not interchangeable once a claim can ask how often each has triggered."""

    takes_like_triggers_for_one = False
    classes = Reference.classes
    shuffled_classes = Reference.shuffled_classes
    unlike_orders = Reference.unlike_orders
