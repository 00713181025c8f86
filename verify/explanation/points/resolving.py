"""Spells and abilities as they resolve: their targets, what they read and when, and what they could not do (608)."""

from __future__ import annotations

from collections.abc import Iterator

from apnap.game.core.interpreter import Scope
from apnap.game.game import Game
from apnap.game.query import references
from apnap.game.stack import announcing, resolving
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone
from apnap.model.node import Node, children, descendants, find
from apnap.model.objects import Entity, Oid
from apnap.verify.explanation.account import Account, Instruction, Resolution, if_known
from apnap.verify.explanation.bearing import Bearing
from apnap.verify.explanation.clauses import Clause, listed
from apnap.verify.explanation.points.legality import why_not
from apnap.verify.explanation.points.point import Point, Points
from apnap.verify.explanation.telling import in_words, names, results

_NESTED = (t.Effect, t.Ability, t.Target, t.Replacement)
_OF_THE_GAME = (t.Count, t.Stat, t.CountersOn, t.Greatest, t.Distinct, t.Devotion, t.PartySize, t.Happened)
_STRUCTURE = (t.Steps, t.If, t.May, t.MayPay, t.Modal, t.Attempt, t.ForEach, t.Repeat, t.EachMay, t.PricedMode, t.OneOf)


def resolved(a: Account, b: Bearing) -> Points:
    for each in a.chief_resolutions:
        name, done = a.name(each.item), results(a, each.at, each.end)
        own = [it for it in a.instructions if it.within is each and not isinstance(it.node, _STRUCTURE)]
        if each.how == "resolved" and own and done:
            builds = len(own) > 1 and _builds_on_itself(a, own)
            weight = 5.8 if builds else 2 if isinstance(each.obj.ability, t.Triggered) else 3.4
            yield Point("608.2c", weight, f"as {name} resolves, {done}")
            yield from _going_on(a, each, own)
        elif each.how == "resolved" and each.obj.card and not own and done:
            yield Point("608.3", 2, f"{name} resolves and enters the battlefield")
        source = each.source
        if (now := a.game(each.at).controller(each.item)) != each.obj.controller:
            yield Point("613.1b", 7.5, f"{now} has gained control of {name}, and is its controller as it resolves")
        if each.how == "resolved" and not each.obj.card and source and not a.game(each.at).exists(source):
            since = a.stacked(each.item)
            weight = 6.4 if a.game(a.settled(since)).exists(source) else 2.5
            yield Point("113.7a", weight, f"{name} still resolves, though {a.name(source)} is no longer there")


def _going_on(a: Account, each: Resolution, own: list[Instruction]) -> Points:
    """One instruction came to nothing, or turned on a payment, and a later one does not hang on it."""
    offers = [it for it in a.instructions if it.within is each and isinstance(it.node, t.MayPay) and it.node.otherwise]
    failed = [
        it for it in own if any(a.of_kind("attempted", it.at, it.end)) and not any(a.events(start=it.at, end=it.end))
    ]
    for first in [*offers, *failed][:1]:
        if later := [it for it in own if it.at > first.end]:
            what = "whether or not the cost is paid" if offers else "though the one before it came to nothing"
            rest = results(a, later[0].at, each.end)
            text = f"the next instruction of {a.name(each.item)} is followed {what}" + f": {rest}" * bool(rest)
            yield Point("608.2c", 7.1, text)


def _builds_on_itself(a: Account, own: list[Instruction]) -> bool:
    """Whether a later instruction acts on a card that an earlier one moved."""
    moved: set[Entity | None] = set()
    for each in own:
        moves = [event for _, event in a.events(EventKind.MOVE, start=each.at, end=each.end)]
        begun = [it for it in a.facts[each.end].state.floating if it not in a.facts[each.at].state.floating]
        if not moved.isdisjoint([*(event.subject for event in moves), *(oid for it in begun for oid in it.affected)]):
            return True
        moved.update(event.result for event in moves)
    return False


def _lost_targets(a: Account, each: Resolution) -> list[tuple[Entity, str]]:
    g, scope = a.game(each.at), Scope.of(each.context)
    lost = []
    for target in announcing.targets_of(resolving.instructions(g, each.item), each.context.modes):
        for entity in scope.targets.get(target.slot, ()):
            if not g.exists(entity):
                lost.append((entity, _where_it_went(a, entity, each.at)))
                continue
            guards = announcing.target_guards(g, each.item, scope, target.filter, entity)
            broken = [guard for guard in guards if if_known(g.verdict, guard) is False]
            lost += [
                (entity, why_not(a, g, guard) or f"{a.name(entity)} is no longer a legal target")
                for guard in broken[:1]
            ]
    return lost


def _where_it_went(a: Account, entity: Entity, at: int) -> str:
    if isinstance(entity, str):
        return f"{entity} has left the game"
    origin = a.game(at).obj(entity).zone
    moves = [it for _, it in a.events(EventKind.MOVE, end=at) if it.subject and a.card(it.subject) == a.card(entity)]
    if moves and moves[-1].destination == origin:
        return f"{a.name(entity)} has left and come back as a new object"
    return f"{a.name(entity)} has left {'exile' if origin == Zone.EXILE else f'the {origin}'}"


def targets(a: Account, b: Bearing) -> Points:
    for each in a.chief_resolutions:
        lost = _lost_targets(a, each) if each.how != "no condition" and "overload" not in each.context.paid else []
        name, why = a.name(each.item), listed(dict.fromkeys(why for _, why in lost))
        effect = resolving.instructions(a.game(each.at), each.item)
        is_divided = bool(effect and find(effect, t.Divided, t.Ability))
        if each.how == "no target":
            is_permanent = each.obj.card and a.game(each.at).is_a(each.item, "aura")
            yield Point(
                "608.3b" if is_permanent else "608.2b",
                10,
                f"{name} does not resolve, since {why or 'it has no legal target'}",
                "",
                Clause(name, "not resolve"),
            )
        elif lost:
            yield Point(
                "608.2b",
                9,
                f"{name} still resolves, but does nothing to {names(a, (it for it, _ in lost))}, since {why}",
                "some",
            )
        if is_divided and each.how == "resolved":
            shares = [
                it
                for slot, chosen in each.context.targets
                for it in zip(chosen, dict(each.context.notes).get(f"shares {slot}", ()), strict=False)
            ]
            division = listed(f"{share} to {a.name(entity)}" for entity, share in shares)
            stays = ", and a lost target's share is not given to another" * bool(lost)
            yield Point(
                "601.2d", 9.4 if lost else 6, f"{name} was divided in advance ({division or 'among nothing'}){stays}"
            )
        if each.context.modes and effect and find(effect, t.Modal, t.Ability):
            modes = listed(str(mode + 1) for mode in each.context.modes)
            is_fresh = any(it.fresh for it in find(effect, t.Modal, t.Ability))
            yield Point(
                "700.2", 6.5 if is_fresh else 4.6, f"mode {modes} of {name} was chosen as it was put on the stack"
            )
        chosen = [entity for _, entities in each.context.targets for entity in entities]
        if chosen and not lost and each.obj.card and a.game(each.at).is_a(each.item, "aura"):
            yield Point("303.4a", 4.2, f"{name} targets {names(a, chosen)}, and enters attached")
        elif chosen and not lost and isinstance(each.obj.ability, t.Triggered):
            yield Point("603.3d", 3.4, f"{name} targets {names(a, chosen)}", "choice")
        elif chosen and not lost:
            yield Point("115.1", 2.8, f"{name} can target {names(a, chosen)}")


def _readings(node: Node) -> Iterator[Node]:
    """The amounts and conditions of the game that an instruction reads itself."""
    for child in children(node):
        if isinstance(child, (*_OF_THE_GAME, t.Condition)):
            yield child
        elif not isinstance(child, (*_NESTED, t.Chosen)):
            yield from _readings(child)


def _value(g: Game, scope: Scope, node: Node) -> object:
    if isinstance(node, t.Condition):
        return if_known(g.holds, node, scope.copy())
    return if_known(g.amount, node, scope.copy()) if isinstance(node, t.Quantity) else None


def _departed(g: Game, scope: Scope, node: Node) -> list[Oid]:
    """The objects that it asks about, and that have left the battlefield or the stack."""
    refs = [
        part
        for part in descendants(node, _NESTED)
        if isinstance(part, t.This | t.Host | t.Role | t.ThisWay | t.Targeted)
    ]
    found = (entity for ref in refs for entity in if_known(references.read, g, scope.copy(), ref) or ())
    gone = (each for each in found if isinstance(each, Oid) and not g.exists(each) and each in g.state.last_known)
    return [oid for oid in dict.fromkeys(gone) if g.obj(oid).zone in (Zone.BATTLEFIELD, Zone.STACK)]


def _called(a: Account, g: Game, scope: Scope, node: Node) -> str:
    if isinstance(node, t.Stat) and (of := if_known(references.read, g, scope.copy(), node.of)):
        return f"the {node.name.replace('_', ' ')} of {names(a, of)}"
    if isinstance(node, t.CountersOn) and (of := if_known(references.read, g, scope.copy(), node.of)):
        return f"the number of {f'{node.kind} ' if node.kind else ''}counters on {names(a, of)}"
    words = in_words(a, node, scope)
    if isinstance(node, t.Condition):
        return f"whether {words}" if words else "its condition"
    return words.replace("the number of each", "the number of") if words else "the game"


def _last_known(node: Node, what: str) -> str:
    return f"its last known {node.name.replace('_', ' ')}" if isinstance(node, t.Stat) else f"{what} as that last was"


def information(a: Account, b: Bearing) -> Points:
    """What an instruction reads, it reads as it is followed, and of what has gone as that last was."""
    for each in a.chief_instructions:
        if each.within is None:
            continue
        g, scope, name = a.game(each.at), each.scope, a.name(each.within.item)
        earlier = a.game(a.stacked(each.within.item))
        for node in _readings(each.node):
            if (now := _value(g, scope, node)) is None or find(node, t.TimesPaid):
                continue
            shown, what = ("yes" if now else "no") if isinstance(now, bool) else now, _called(a, g, scope, node)
            is_its_own_doing = bool(find(node, t.ThisWay) or find(node, t.AmountThisWay))
            if gone := _departed(g, scope, node):
                weight = 8.3 if not is_its_own_doing else 5.5
                yield Point(
                    "608.2h",
                    weight,
                    f"with {names(a, gone)} gone, {name} uses {_last_known(node, what)}: {shown}",
                    "gone",
                )
            elif not is_its_own_doing and _value(earlier, scope, node) not in (None, now):
                was = _value(earlier, scope, node)
                before = "the other way" if isinstance(now, bool) else was
                yield Point(
                    "608.2h", 8.7, f"{name} looks at {what} only as it resolves: {shown}, where it had been {before}"
                )
            else:
                yield Point(
                    "608.2h", 3.5 if is_its_own_doing else 4.7, f"{name} looks at {what} as it resolves: {shown}"
                )
            if isinstance(now, int) and now < 0 and not isinstance(each.node, t.Apply | t.SetLife):
                yield Point("107.1b", 9, f"for {name}, {what} is {now}, which counts as 0")
            if find(node, t.Happened):
                is_late = scope.source not in a.facts[0].state.objects and not each.within.obj.card
                yield Point("608.2i", 6 if is_late else 4, f"{name} counts all that has happened this turn")
        yield from _of_what_has_gone(a, each, name)


def _of_what_has_gone(a: Account, each: Instruction, name: str) -> Points:
    g, node = a.game(each.at), each.node
    if isinstance(node, t.Damage) and (gone := _departed(g, each.scope, node.source)):
        if done := results(a, each.at, each.end):
            was_there = each.within and a.game(a.settled(a.stacked(each.within.item))).exists(gone[0])
            yield Point("608.2h", 6.8 if was_there else 3, f"{done}, though {names(a, gone)} has left by then", "gone")
    elif isinstance(node, t.CopyOnStack | t.CreateTokens) and (gone := _departed(g, each.scope, node)):
        if isinstance(node, t.CopyOnStack) or isinstance(node.token, t.Ref):
            yield Point("608.2h", 8.3, f"{name} copies {names(a, gone)} as it last was", "gone")
    elif t.Host() in descendants(node, _NESTED) and each.scope.source and not g.exists(each.scope.source):
        host = g.obj(each.scope.source).host
        yield Point("608.2h", 8.3, f"{name} acts on {a.name(host)}, to which its source was last attached", "gone")
    elif each.within and not isinstance(node, _STRUCTURE):
        earlier = a.game(a.stacked(each.within.item))
        for ref in (part for part in descendants(node, _NESTED) if isinstance(part, t.Each | t.Host)):
            was, now = (if_known(references.named, game, each.scope.copy(), ref) for game in (earlier, g))
            if was is not None and now is not None and set(now) - set(was) and not find(node, t.Quantity):
                yield Point("608.2h", 6.9, f"{name} finds {names(a, set(now) - set(was))} only as it resolves")
            elif (
                was is not None and now is not None and (spared := [it for it in was if it not in now and g.exists(it)])
            ):
                yield Point("608.2h", 6.9, f"by the time that {name} resolves, {names(a, spared)} no longer qualifies")
            elif now and isinstance(ref, t.Each) and find(ref, t.ResultOf):
                yield Point("608.2h", 6, f"{name} finds {names(a, now)} as it resolves")


def shortfalls(a: Account, b: Bearing) -> Points:
    for each in a.chief_instructions:
        if each.within is None or isinstance(each.node, _STRUCTURE):
            continue
        name, g, done = a.name(each.within.item), a.game(each.at), results(a, each.at, each.end)
        if isinstance(each.node, t.Fight) and not any(a.events(EventKind.DAMAGE, start=each.at, end=each.end)):
            yield Point(
                "701.14b",
                9.6,
                f"with {name}, one of the two cannot fight, so neither deals damage",
                "",
                Clause("there is no fight"),
            )
        elif isinstance(each.node, t.Move) and each.node.until_this_leaves and not g.exists(each.scope.source):
            rule = "610.3b" if isinstance(each.within.obj.ability, t.Triggered) else "610.3a"
            yield Point(rule, 9, f"{a.name(each.scope.source)} has already left, so nothing is exiled")
        elif isinstance(each.node, t.Sacrifice) and not done and (held := _anothers(g, each)):
            yield Point(
                "701.21a", 9, f"{each.scope.controller} does not control {names(a, held)}, and so cannot sacrifice it"
            )
        elif each.fell_short and isinstance(each.node, t.Mill):
            yield Point("701.17b", 7, f"{name} finds too few cards in a library, so all of them are milled")
        elif each.fell_short and isinstance(each.node, t.Tap | t.Untap | t.Search):
            is_followed = any(it.within is each.within and it.at > each.end for it in a.instructions)
            if is_followed and isinstance(each.node, t.Tap) and isinstance(each.node.what, t.Target) and not done:
                yield Point("609.3", 6.6, f"{name} has nothing untapped to tap, and still does the rest")
        elif each.fell_short and not _lost_targets(a, each.within):
            named = (
                it
                for ref in find(each.node, t.Ref, _NESTED)
                if isinstance(ref, t.This | t.Role | t.ThisWay | t.Host)
                for it in if_known(references.named, g, each.scope.copy(), ref) or ()
            )
            gone = [it for it in named if not g.exists(references.latest(each.scope, it))]
            rest = results(a, each.within.at, each.within.end)
            part = f"cannot find {names(a, gone)}" if gone else "finds less than it asks for"
            was_optional = find(each.node, t.ThisWay, _NESTED) or () in each.scope.targets.values()
            if (rest and gone) or not (gone or was_optional) or find(each.node, t.Attach):
                yield Point(
                    "609.3", 6.6 if rest else 5, f"{name} {part}, and does what it can" + f": {rest}" * bool(rest)
                )
            if gone:
                is_delayed = any(
                    it.ability is each.within.obj.ability for fact in a.facts[: each.at] for it in fact.state.delayed
                )
                yield Point(
                    "603.7c" if is_delayed else "400.7",
                    6.5,
                    f"{name} cannot find {names(a, gone)}, which has changed zones since",
                )


def _anothers(g: Game, each: Instruction) -> list[Oid]:
    what = getattr(each.node, "what", None)
    found = (
        if_known(references.objects, g, each.scope.copy(), what)
        if isinstance(what, t.This | t.Role | t.ThisWay | t.Targeted)
        else ()
    )
    return [
        oid for oid in found or () if g.in_zone(oid, Zone.BATTLEFIELD) and g.controller(oid) != each.scope.controller
    ]


def new_objects(a: Account, b: Bearing) -> Points:
    left: dict[Entity, tuple[int, Oid]] = {}
    for at, event in a.events(EventKind.MOVE):
        if not isinstance(event.subject, Oid):
            continue
        card = a.card(event.subject)
        if event.origin == Zone.BATTLEFIELD:
            left[card] = (at, event.subject)
        elif event.destination == Zone.BATTLEFIELD and card in left:
            when, old = left[card]
            was, floating = a.game(when).obj(old), a.facts[a.before(when)].state.floating
            past = [
                *["counters"] * bool(was.counters),
                *["damage"] * (was.damage != 0),
                *["record of abilities used"] * bool(was.uses),
                *["effects"] * any(old in each.affected for each in floating),
            ]
            lost = f", without its old {listed(past)}" if past else ""
            yield Point("400.7", 7.6 if past else 4.4, f"{a.name(card)} comes back as a new object{lost}")


FINDERS = (resolved, targets, information, shortfalls, new_objects)
