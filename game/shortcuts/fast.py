"""The engine with every short cut."""

from __future__ import annotations

from apnap.game.reference import Reference
from apnap.game.shortcuts.bystanders.engine import Bystanders
from apnap.game.shortcuts.creature_types import CreatureTypes
from apnap.game.shortcuts.idle_hooks import IdleHooks
from apnap.game.shortcuts.layers.layer_cache import LayerCache
from apnap.game.shortcuts.layers.layer_trials import LayerTrials
from apnap.game.shortcuts.layers.timestamps import Timestamps
from apnap.game.shortcuts.libraries.early_shuffle import EarlyShuffle
from apnap.game.shortcuts.libraries.lazy_piles import LazyPiles
from apnap.game.shortcuts.libraries.leafing import Leafing
from apnap.game.shortcuts.libraries.library_keys import LibraryKeys
from apnap.game.shortcuts.libraries.wide_choices import WideChoices
from apnap.game.shortcuts.mentions import Mentions
from apnap.game.shortcuts.paying.cost_orders import CostOrders
from apnap.game.shortcuts.paying.idle_mana import IdleMana
from apnap.game.shortcuts.paying.open_payments import OpenPayments
from apnap.game.shortcuts.paying.open_statuses import OpenStatuses
from apnap.game.shortcuts.paying.payment_plans import PaymentPlans
from apnap.game.shortcuts.paying.written_mana import WrittenMana
from apnap.game.shortcuts.repeats import Repeats
from apnap.game.shortcuts.replacing.entering_order import EnteringOrder
from apnap.game.shortcuts.replacing.listed_order import ListedOrder
from apnap.game.shortcuts.replacing.replacement_order import ReplacementOrder
from apnap.game.shortcuts.symmetry import Symmetry
from apnap.game.shortcuts.triggers.blind_triggers import BlindTriggers
from apnap.game.shortcuts.triggers.lazy_triggers import LazyTriggers
from apnap.game.shortcuts.triggers.many_triggers import ManyTriggers
from apnap.game.shortcuts.wary import Wary, WaryCounting, is_needed
from apnap.game.vocabulary import Vocabulary


class Fast(
    WideChoices,
    Bystanders,
    BlindTriggers,
    CostOrders,
    CreatureTypes,
    EarlyShuffle,
    EnteringOrder,
    IdleHooks,
    IdleMana,
    LayerCache,
    LayerTrials,
    LazyPiles,
    LazyTriggers,
    Leafing,
    LibraryKeys,
    ListedOrder,
    ManyTriggers,
    Mentions,
    OpenPayments,
    OpenStatuses,
    PaymentPlans,
    Repeats,
    ReplacementOrder,
    Symmetry,
    Timestamps,
    WrittenMana,
):
    """No two of them answer the same question, but for the first, which adds to the answers of others."""

    wary: type[Reference] = Wary

    @classmethod
    def suited_to(cls, vocabulary: Vocabulary) -> type[Reference]:
        return cls.wary if is_needed(vocabulary) else cls


class Counting(Fast):
    """Objects that look alike are not interchangeable once a claim can ask how often each has triggered."""

    wary = WaryCounting
    takes_like_triggers_for_one = False
    classes = Reference.classes
    repeating = Reference.repeating
    shuffled_classes = Reference.shuffled_classes
    unlike_orders = Reference.unlike_orders
