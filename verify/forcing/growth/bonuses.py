"""Bonuses to size that other players have given any number of times.

Those that one player gives the same objects for the same time add up in any order (613.4c), so they are kept as one.
Its amounts are then numbers like any other of theirs: see `large_numbers`.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable

from apnap.model import tree as t
from apnap.model.objects import Player, Stamp
from apnap.model.state import Floating, State
from apnap.model.terms import IntTerm, Num

Size = tuple[Num, Num]


def size_of(effect: Floating) -> Size | None:
    """If it does nothing but add to a size."""
    match effect.effect:
        case t.Modify(changes=(t.AddPT(power=int() | IntTerm() as power, toughness=int() | IntTerm() as toughness),)):
            return power, toughness
    return None


def _resized(effect: Floating, power: Num, toughness: Num) -> Floating:
    return effect._replace(effect=effect.effect.but(changes=(t.AddPT(0, 0).but(power=power, toughness=toughness),)))


def add_up(state: State, claimant: Player) -> None:
    kept: dict[Hashable, Floating] = {}
    for place, effect in enumerate(state.floating):
        size = size_of(effect) if effect.context.controller != claimant else None
        kind = place if size is None else _resized(effect, 0, 0)._replace(stamp=Stamp(0))
        if size and kind in kept and (earlier := size_of(kept[kind])):
            effect = _resized(kept[kind], earlier[0] + size[0], earlier[1] + size[1])
        kept[kind] = effect
    state.floating = tuple(kept.values())


def change_amounts(state: State, change: Callable[[Floating, Num], Num]) -> None:
    def changed(effect: Floating) -> Floating:
        size = size_of(effect)
        return _resized(effect, change(effect, size[0]), change(effect, size[1])) if size else effect

    state.floating = tuple(map(changed, state.floating))
