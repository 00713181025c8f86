"""Instructions of which a player follows one, chosen on resolution (608.2d)."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import Subject, bare
from apnap.cards.grammar.parser import rule
from apnap.model import tree as t
from apnap.model.node import find


def _on_a_group(effect: t.Effect) -> bool:
    if isinstance(effect, t.Damage):
        return isinstance(bare(effect.to), t.Each)
    return isinstance(effect, t.Destroy | t.Tap | t.Untap) and isinstance(bare(effect.what), t.Each)


@rule("order", "<order> [,] or <order>", penalty=2)
def one_or_the_other(one: t.Effect, other: t.Effect) -> t.Effect | None:
    """What is done to all of a kind can be chosen even if there are none."""
    if find(other, t.Target):
        return None
    if _on_a_group(one) and _on_a_group(other):
        return t.OneOf((one, other), Subject(), always=True)
    counts = all(isinstance(option, t.PutCounters | t.RemoveCounters) for option in (one, other))
    return t.OneOf((one, other), Subject()) if counts else None


@rule("order", "destroy <objects> or <objects>", penalty=2)
def destroy_these_or_those(these: t.Ref, those: t.Ref) -> t.Effect | None:
    return one_or_the_other(t.Destroy(these), t.Destroy(those))


@rule("instruction", "<clause> or <clause>", penalty=2)
def either_damage(one: t.Effect, other: t.Effect) -> t.Effect | None:
    is_damage = all(isinstance(option, t.Damage) and _on_a_group(option) for option in (one, other))
    return t.OneOf((one, other), always=True) if is_damage else None
