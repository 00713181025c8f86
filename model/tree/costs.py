"""Costs (118)."""

from __future__ import annotations

from apnap.model.tree.base import Amount, Cost, Effect


class ManaCost(Cost):
    """Symbols without braces, as in ("X", "2", "G", "W/U", "B/P"), paid `times` over."""

    symbols: tuple[str, ...]
    times: Amount = 1


class TapSymbol(Cost):
    pass


class UntapSymbol(Cost):
    pass


class PayLife(Cost):
    amount: Amount


class LoyaltyCost(Cost):
    """Counters added or, if negative, removed (606.4)."""

    change: Amount


class Perform(Cost):
    """An instruction that must be followed in full: sacrifice, discard, exile, tap, remove counters, ..."""

    action: Effect
