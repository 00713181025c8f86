"""What may be a target, and what is affected without being one (115)."""

from __future__ import annotations

from apnap.game.stack import announcing, resolving
from apnap.model import tree as t
from apnap.model.enums import EventKind
from apnap.model.node import find
from apnap.model.objects import Entity
from apnap.verify.explanation.account import Account, Resolution, if_known
from apnap.verify.explanation.bearing import Bearing
from apnap.verify.explanation.points.point import Point, Points

_HARMFUL = (t.Damage, t.Destroy, t.LoseLife, t.Forbid, t.Discard, t.Sacrifice)
_ELUSIVE = ("hexproof", "shroud")
_NOT_DONE_TO_IT = (EventKind.TARGET, EventKind.TRIGGER, EventKind.MANA, EventKind.ACTIVATE)


def _targets(each: Resolution) -> list[Entity]:
    return [entity for _, chosen in each.context.targets for entity in chosen]


def unlikely_targets(a: Account, b: Bearing) -> Points:
    """Those that nobody would pick in play, and that the text does not rule out."""
    for each in a.chief_resolutions:
        g, name, you = a.game(each.at), a.name(each.item), each.context.controller
        effect = resolving.instructions(g, each.item)
        slots = announcing.targets_of(effect, each.context.modes)
        if effect is None or each.how != "resolved" or any(t.You() in find(it, t.Ref) for it in slots):
            continue
        for target in _targets(each):
            is_own = target == you if isinstance(target, str) else g.controller(target) == you
            if target == each.source:
                yield Point("115.1", 6.2, f'{name} may target its own source, since it does not say "another"')
            elif is_own and any(find(effect, kind, t.Ability) for kind in _HARMFUL) and _was_open(a, each, target):
                whom = you if target == you else f"{you}'s own {a.name(target)}"
                yield Point("115.1", 5.3, f"{name} may target {whom}, since its text does not say whose")


def _was_open(a: Account, each: Resolution, target: Entity) -> bool:
    """A step that names its own creature is most often setting the scene for something else."""
    return len(_targets(each)) > 1 or isinstance(target, str) or isinstance(each.obj.ability, t.Triggered)


def untargeted(a: Account, b: Bearing) -> Points:
    for each in a.chief_instructions:
        if each.within is None or each.scope.paying:
            continue
        g = a.game(each.at)
        events = [it for _, it in a.events(start=each.at, end=each.end) if it.kind not in _NOT_DONE_TO_IT]
        hosts = [a.game(each.end).obj(it.subject).host for it in events if it.kind == EventKind.ATTACH]  # type: ignore[arg-type]
        for entity in dict.fromkeys([*(it.subject for it in events), *hosts]):
            if entity is None or entity in (*_targets(each.within), each.scope.source) or not g.exists(entity):
                continue
            is_theirs = (entity if isinstance(entity, str) else g.controller(entity)) != each.scope.controller
            for keyword in _ELUSIVE[not is_theirs :]:
                if b.includes(entity) and if_known(g.has, entity, keyword):
                    name = a.name(each.within.item)
                    yield Point("115.10", 8, f"{name} does not target {a.name(entity)}, so {keyword} is no help")


FINDERS = (unlikely_targets, untargeted)
