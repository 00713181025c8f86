"""Checking targets again, as a spell or ability resolves (608.2b)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.constraints import targeting
from apnap.game.core.interpreter import Scope
from apnap.game.query import groups, manners, references
from apnap.game.stack import announcing
from apnap.model import tree as t
from apnap.model.errors import Unsupported
from apnap.model.node import find
from apnap.model.objects import Oid

if TYPE_CHECKING:
    from apnap.game.game import Game


def _still_go_together(g: Game, scope: Scope, target: t.Target) -> bool:
    """If not, all are illegal. One that is gone is judged as it last was (608.2b)."""
    if g.allows(*announcing.group_guards(scope, target)):
        return True
    chosen = scope.targets[target.slot]
    if any(isinstance(demand, t.Totalling) for demand in groups.demands(target.filter)):
        is_plain = all(map(g.exists, chosen))
    else:
        is_plain = len(chosen) == 2
    if not is_plain:
        raise Unsupported("which of several targets that no longer go together are illegal is not modelled (608.2b)")
    return False


def _as_chosen(g: Game, item: Oid, scope: Scope, target: t.Target) -> tuple[targeting.Candidate, ...]:
    chosen = scope.targets.get(target.slot, ())
    if find(target.filter, t.WhenAimed):
        scope = scope.copy()
        scope.notes[manners.RESOLVING] = True
    if not manners.of(target.filter):
        return announcing.with_guards(g, item, scope, target, chosen)
    readers = [manners.judging(scope, target.slot, place) for place in range(len(chosen))]
    return tuple(
        announcing.with_guards(g, item, each, target, [one])[0] for each, one in zip(readers, chosen, strict=True)
    )


def keep_legal_targets(g: Game, item: Oid, scope: Scope, effect: t.Effect | None) -> bool:
    """Drops the targets that are now illegal, and says whether the spell or ability still resolves."""
    targets = announcing.targets_of(effect, scope.modes)
    if "overload" in scope.paid and g.obj(item).card is not None:
        scope.targets.update((target.slot, references.select(g, scope, target.filter)) for target in targets)
        return True
    if not targets:
        return True
    tried = {each.slot: _as_chosen(g, item, scope, each) for each in targets}
    legal = {
        slot: tuple([each.entity for each in chosen if g.exists(each.entity) and g.allows(*each.guards)])
        for slot, chosen in tried.items()
    }
    for each in targets:
        if groups.demands(each.filter) and legal[each.slot] and not _still_go_together(g, scope, each):
            broken = tuple(announcing.group_guards(scope, each))
            tried[each.slot] = tuple(one._replace(guards=one.guards + broken) for one in tried[each.slot])
            legal[each.slot] = ()
    for slot, kept in legal.items():
        if shares := scope.notes.get(f"shares {slot}"):
            pairs = zip(scope.targets[slot], shares, strict=True)
            scope.notes[f"shares {slot}"] = tuple(share for entity, share in pairs if entity in kept)
    scope.targets.update(legal)
    return any(legal.values()) or g.allows(targeting.has_a_legal_target(sum(tried.values(), ())))
